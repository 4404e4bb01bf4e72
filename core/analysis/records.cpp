#include "core/analysis/records.h"

#include "core/base/widesort.h"
#include "core/schema/fieldvalues.h"

namespace rowsmith {
namespace {

/// One row writing one cell. Everything is a hash: 64 bits are plenty among the rows of one key.
struct Write
{
    uint64_t cell;
    size_t rank;
    uint64_t record;
    /// What a later record must differ in to count as overwriting.
    uint64_t content;
};

uint64_t recordOf(const std::vector<size_t> &identity, const Batch &batch, size_t i)
{
    uint64_t record = identity.empty() ? uint64_t(batch.rows[i]) : 0;
    // A row that lacks part of its identity is like no other.
    for (const size_t field : identity) {
        const Column &values = batch.columns[field];
        record = values.isMissing(i) ? randomAt(~record, uint64_t(batch.rows[i]))
                                     : randomAt(record, values.hashAt(i));
    }
    return record;
}

/// How many records overwrite another, and the ranks of one such pair.
struct Overwrites
{
    int64_t count = 0;
    std::pair<size_t, size_t> ranks = {};
};

/// Tells, of rows that share a key, which are one record and which write the same cell.
class Fingerprints
{
public:
    static Result<Fingerprints> create(const Table &table, bool isIndex, const Scope &scope)
    {
        Fingerprints prints;
        for (const QString &name : table.identity)
            prints.m_identity.push_back(table.findField(name).value_or(0));
        prints.m_fields = prints.m_identity;
        const auto isWide = [](const Field &field) {
            return field.column && !field.column->qualifier.isConstant();
        };
        if (isIndex || std::ranges::none_of(table.fields, isWide))
            return prints;
        for (size_t number = 0; number < table.fields.size(); ++number) {
            const Field &field = table.fields[number];
            if (!field.column)
                continue;
            RS_TRY(CellProgram cell, cellOf(field, *field.column, scope));
            std::ranges::copy(cell.qualifier.fields(), std::back_inserter(prints.m_fields));
            // A wide row's fixed cells, such as a user's name beside each card, may be written again
            // unchanged.
            const bool comparesValue = !isWide(field);
            if (comparesValue || table.readsFromFile(field))
                prints.m_fields.push_back(number);
            prints.m_cells.push_back({number, hashBytes(field.column->family.toStdString()),
                                      std::move(cell.qualifier), comparesValue});
        }
        return prints;
    }

    /// Every row is its own record, and rows that share a key share their cells.
    bool areTrivial() const { return m_identity.empty() && m_cells.empty(); }

    /// Adds the record of each row of \a batch to \a records, and what it writes to \a writes.
    void take(const RowSource &source, Batch &batch, std::vector<uint64_t> &records,
              std::vector<Write> &writes) const
    {
        source.fill(batch, m_fields);
        const size_t first = records.size();
        for (size_t i = 0; i < batch.rows.size(); ++i) {
            const uint64_t record = recordOf(m_identity, batch, i);
            records.push_back(record);
            if (m_cells.empty())
                writes.push_back({0, first + i, record, record});
        }
        KeyProgram::Scratch scratch;
        Column qualifiers;
        for (const Cell &cell : m_cells) {
            cell.qualifier.run(batch, scratch, qualifiers);
            const Column &values = batch.columns[cell.field];
            for (size_t i = 0; i < batch.rows.size(); ++i) {
                const uint64_t record = records[first + i];
                if (!qualifiers.isMissing(i) && !values.isMissing(i))
                    writes.push_back({cell.family ^ qualifiers.hashAt(i), first + i, record,
                                      cell.comparesValue ? values.hashAt(i) : record});
            }
        }
    }

private:
    struct Cell
    {
        size_t field;
        uint64_t family;
        KeyProgram qualifier;
        bool comparesValue;
    };

    std::vector<size_t> m_identity;
    std::vector<Cell> m_cells;
    std::vector<size_t> m_fields;
};

Overwrites countOverwriting(std::vector<Write> &writes)
{
    std::ranges::sort(writes, {}, [](const Write &write) { return std::pair(write.cell, write.rank); });
    std::vector<uint64_t> overwriting;
    std::pair<size_t, size_t> example;
    const Write *first = nullptr;
    for (const Write &write : writes) {
        if (!first || write.cell != first->cell) {
            first = &write;
        } else if (write.record != first->record && write.content != first->content) {
            overwriting.push_back(write.record);
            example = {first->rank, write.rank};
        }
    }
    std::ranges::sort(overwriting);
    return {std::unique(overwriting.begin(), overwriting.end()) - overwriting.begin(), example};
}

/// Looks at the keys that repeat between two ranks. It marks updates, and returns the records that overwrite.
Overwrites examine(const Fingerprints &prints, const RowSource &source, const Selection &selection,
                   const SortedKeys &keys, Run ranks, Buffer<uint8_t> &isUpdate)
{
    std::vector<size_t> shared;
    std::vector<uint64_t> keyOf;
    for (size_t rank = ranks.first; rank < ranks.first + ranks.count; ++rank) {
        if (keys.repeats[rank] != 0 || (rank + 1 < keys.repeats.size() && keys.repeats[rank + 1] != 0)) {
            keyOf.push_back(keys.repeats[rank] != 0 ? keyOf.back() : scramble(rank + 1));
            shared.push_back(rank);
        }
    }
    std::vector<uint64_t> records;
    std::vector<Write> writes;
    Batch batch;
    for (size_t first = 0; first < shared.size(); first += KeyStore::blockRows) {
        batch.rows.clear();
        for (size_t i = first; i < std::min(first + KeyStore::blockRows, shared.size()); ++i)
            batch.rows.push_back(selection.rows[keys.order[shared[i]]]);
        prints.take(source, batch, records, writes);
    }

    // With the key mixed into every hash, all these keys can be handled together.
    std::vector<Wide> stored;
    for (size_t i = 0; i < shared.size(); ++i) {
        if (selection.isInSpread(keys.order[shared[i]]))
            stored.push_back({.lo = shared[i], .hi = randomAt(keyOf[i], records[i])});
    }
    sortWide(stored);
    for (size_t i = 1; i < stored.size(); ++i)
        isUpdate[stored[i].lo] = stored[i].hi == stored[i - 1].hi ? 1 : 0;
    for (Write &write : writes) {
        write.cell = randomAt(keyOf[write.rank], write.cell);
        write.record = randomAt(keyOf[write.rank], write.record);
    }
    Overwrites found = countOverwriting(writes);
    if (found.count > 0)
        found.ranks = {shared[found.ranks.first], shared[found.ranks.second]};
    return found;
}

} // namespace

std::optional<std::pair<size_t, size_t>> findMovedRecord(const std::vector<size_t> &identity,
                                                         const RowSource &source, const RowSet &rows,
                                                         const KeyStore &keys)
{
    std::vector<Wide> writes;
    Batch batch;
    for (size_t first = 0; first < rows.size(); first += KeyStore::blockRows) {
        rows.copy(first, KeyStore::blockRows, batch.rows);
        source.fill(batch, identity);
        for (size_t i = 0; i < batch.rows.size(); ++i) {
            if (!keys[first + i].empty())
                writes.push_back({.lo = first + i, .hi = recordOf(identity, batch, i)});
        }
    }
    sortWide(writes);
    const auto moves = [&](const Wide &a, const Wide &b) { return a.hi == b.hi && keys[a.lo] != keys[b.lo]; };
    const auto found = std::ranges::adjacent_find(writes, moves);
    return found == writes.end() ? std::nullopt
                                 : std::optional(std::pair<size_t, size_t>(found->lo, std::next(found)->lo));
}

Result<Records> findRecords(const Table &table, bool isIndex, const RowSource &source,
                            const Selection &selection, SortedKeys keys, const Job &job)
{
    RS_TRY(const Fingerprints prints, Fingerprints::create(table, isIndex, source.scope()));
    const size_t ranks = keys.order.size();
    Records records;
    Buffer<uint8_t> isUpdate(ranks, 0);
    if (prints.areTrivial()) {
        records.overwriting = std::ranges::count(keys.repeats, 1);
        if (const auto rank = size_t(std::ranges::find(keys.repeats, 1) - keys.repeats.begin()); rank < ranks)
            records.collision = {keys.order[rank - 1], keys.order[rank]};
    } else {
        // Shares of the work start where a key does.
        const auto boundary = [&](size_t share) {
            const auto from = keys.repeats.begin() + ptrdiff_t(std::min(share * KeyStore::blockRows, ranks));
            return size_t(std::find(from, keys.repeats.end(), 0) - keys.repeats.begin());
        };
        std::vector<Run> shares;
        for (size_t first = 0; first < ranks; first += shares.back().count)
            shares.push_back({first, boundary((first / KeyStore::blockRows) + 1) - first});
        std::vector<Overwrites> found(shares.size());
        RS_CHECK(parallelFor(shares.size(), job, [&](size_t share, size_t /*worker*/) {
            found[share] = examine(prints, source, selection, keys, shares[share], isUpdate);
        }));
        for (const Overwrites &some : found) {
            if (records.overwriting == 0 && some.count > 0)
                records.collision = {keys.order[some.ranks.first], keys.order[some.ranks.second]};
            records.overwriting += some.count;
        }
    }

    size_t kept = 0;
    for (size_t rank = 0; rank < ranks; ++rank) {
        const uint32_t position = keys.order[rank];
        keys.order[kept] = position;
        kept += size_t(selection.isInSpread(position)) & size_t(isUpdate[rank] == 0);
    }
    keys.order.resize(kept);
    records.earliest = kept == 0 ? 0 : std::ranges::min(keys.order);
    records.sorted = std::move(keys.order);
    return records;
}

} // namespace rowsmith
