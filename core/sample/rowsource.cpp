#include "core/sample/rowsource.h"

#include "core/base/limits.h"
#include "core/schema/fieldvalues.h"

namespace rowsmith {
namespace {

/// The very values of a pool, unless they are too many or too long.
std::optional<Column> listPool(const ValueMaker &maker, ValueType type, int64_t pool)
{
    if (size_t(pool) > mostListedValues)
        return {};
    Column all{type};
    Column one;
    for (int64_t member = 0; member < pool; ++member) {
        one.reset(type);
        maker.make({&member, 1}, one);
        all.append(one, 0, 1);
        if (all.strings.totalBytes() > mostListedBytes)
            return {};
    }
    return all;
}

} // namespace

Result<RowSource> RowSource::create(const Table &table, Scope scope, std::shared_ptr<const SampleFile> file)
{
    RowSource rows;
    RS_TRY(rows.m_timeline, Timeline::of(table, scope.zone));
    size_t fileColumns = 0;
    for (const Field &field : table.fields) {
        FieldSource &source = rows.m_fields.emplace_back(FieldSource{});
        if (table.readsFromFile(field)) {
            source.fileColumn = fileColumns++;
            continue;
        }
        const uint64_t seed =
            randomAt(hashBytes(field.seedOrName().toStdString()), uint64_t(table.sample.seed));
        source.madeType = generatedType(field);
        RS_TRY(source.maker, makerFor(field, seed, rows.m_timeline, scope.zone));
        if (field.generator() == Generator::Derived) {
            RS_TRY(source.derivation, derivationOf(field, scope));
        }
        source.per = table.findField(field.per);
        source.pool = field.pool;
        source.inTurn = field.inTurn;
        source.drawSeed = scramble(~seed);
        if (field.pool && field.skew > 0)
            source.zipf.emplace(uint64_t(*field.pool), field.skew, scramble(source.drawSeed));
    }
    rows.m_scope = std::move(scope);
    rows.m_file = std::move(file);
    for (size_t field = 0; field < table.fields.size(); ++field) {
        if (const std::optional<size_t> owner = rows.m_fields[field].per)
            rows.tie(rows.m_fields[field], table.fields[field], table.fields[*owner]);
    }
    return rows;
}

void RowSource::fill(Batch &batch, std::span<const size_t> fields) const
{
    batch.columns.resize(m_fields.size());
    std::vector<bool> filled(m_fields.size());
    for (const size_t field : fields)
        fillField(field, batch, filled);
}

Batch RowSource::rowAt(int64_t row, std::span<const size_t> fields) const
{
    Batch batch;
    batch.rows.push_back(row);
    fill(batch, fields);
    return batch;
}

void RowSource::fillField(size_t field, Batch &batch, std::vector<bool> &filled) const
{
    if (filled[field])
        return;
    filled[field] = true;
    const FieldSource &source = m_fields[field];
    const ValueType type = m_scope.fields[field].type;
    Column &column = batch.columns[field];
    if (source.fileColumn) {
        column.reset(type);
        m_file->gather(*source.fileColumn, batch.rows, column);
        return;
    }

    if (source.per)
        fillField(*source.per, batch, filled);
    const bool borrows = source.per || source.pool;
    Batch borrowed{borrows ? borrowedRows(source, batch) : Buffer<int64_t>(), {}};
    if (source.derivation) {
        derive(source, batch, filled, borrowed, column);
    } else {
        column.reset(source.madeType);
        source.maker.make((borrows ? borrowed : batch).rows, column);
    }
    if (isNumeric(column.type) && !isNumeric(type))
        toDecimal(std::exchange(column, {}), column);
    column.type = type;
}

void RowSource::derive(const FieldSource &source, Batch &batch, std::vector<bool> &filled, Batch &borrowed,
                       Column &out) const
{
    const bool borrows = !borrowed.rows.empty();
    std::vector<bool> filledThere(m_fields.size());
    borrowed.columns.resize(m_fields.size());
    // The field that it is tied to keeps this row's value; only the other inputs are borrowed.
    if (source.per) {
        borrowed.columns[*source.per] = batch.columns[*source.per];
        filledThere[*source.per] = true;
    }
    Batch &from = borrows ? borrowed : batch;
    for (const size_t input : source.derivation->fields())
        fillField(input, from, borrows ? filledThere : filled);
    KeyProgram::Scratch scratch;
    source.derivation->run(from, scratch, out);
}

/// Decides which rows a tied field takes its values from.
void RowSource::tie(FieldSource &source, const Field &field, const Field &owner) const
{
    source.lenders = source.maker.followsRow ? size() : largestInt;
    // If both went round at every row, an owner would always meet the same few of its pool.
    if (owner.inTurn && owner.pool)
        source.rowsPerTurn = uint64_t(*owner.pool);
    if (field.generator() != Generator::Counter)
        return;
    // A counter never repeats, so each owner gets numbers of its own: by its rank if that is known, or
    // else from so many that two will not meet.
    const Reach owners = owner.per.isEmpty() ? reach(source.per.value_or(0)) : UnknownReach{};
    const auto *range = std::get_if<NumberRange>(&owners);
    const auto pool = UInt128(field.pool.value_or(1));
    if (range && range->count() * pool <= limits::pool) {
        source.owners = *range;
        source.lenders = int64_t(range->count() * pool);
    } else {
        source.lenders = int64_t(std::min<UInt128>(UInt128(size()) * UInt128(size()) * 100, limits::pool));
    }
}

/// A pooled or tied field gives each row the value that some other row would get.
Buffer<int64_t> RowSource::borrowedRows(const FieldSource &source, const Batch &batch) const
{
    const auto pool = uint64_t(source.pool.value_or(1));
    Buffer<int64_t> rows(batch.rows.size());
    for (size_t i = 0; i < rows.size(); ++i) {
        const auto row = uint64_t(batch.rows[i]);
        const uint64_t random = randomAt(source.drawSeed, row);
        uint64_t member = below(pool, random);
        if (source.inTurn)
            member = row / source.rowsPerTurn % pool;
        else if (source.zipf)
            member = (*source.zipf)(random);

        const Column *owner = source.per ? &batch.columns[*source.per] : nullptr;
        if (owner && source.owners)
            member += uint64_t(wrappingSubtract(owner->numbers[i], source.owners->low))
                / source.owners->stride * pool;
        else if (owner)
            member = below(uint64_t(source.lenders), randomAt(owner->hashAt(i) ^ source.drawSeed, member));
        else if (m_file && source.derivation)
            member %= uint64_t(size());
        rows[i] = int64_t(member);
    }
    return rows;
}

Reach RowSource::reach(size_t field) const
{
    const FieldSource &source = m_fields[field];
    const ValueType type = m_scope.fields[field].type;
    if (source.fileColumn) {
        if (!isNumeric(type))
            return UnknownReach{};
        const std::optional<NumberRange> seen = m_file->rangeOf(*source.fileColumn);
        return NumberRange{seen && seen->low < 0 ? smallestInt : 0, largestInt};
    }
    Reach made = source.maker.reach(source.per ? source.lenders : source.pool.value_or(size()));
    if (source.pool && !source.per && !source.maker.followsRow) {
        if (std::optional<Column> members = listPool(source.maker, source.madeType, *source.pool))
            made = std::move(*members);
    }
    if (isNumeric(source.madeType) && !isNumeric(type))
        return reachAsText(made);
    return made;
}

} // namespace rowsmith
