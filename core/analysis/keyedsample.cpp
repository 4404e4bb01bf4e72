#include "core/analysis/keyedsample.h"

#include "core/analysis/domains.h"

namespace rowsmith {
namespace {

Error explainBadRow(const RowSource &source, const KeyProgram &program, int64_t row)
{
    Error error;
    size_t length = 0;
    for (const PartTrace &part : program.trace(source.rowAt(row, program.fields()))) {
        length += part.bytes.size();
        if (!part.problem.isEmpty())
            error.message = part.problem;
    }
    if (error.message.isEmpty())
        error.message = length == 0 ? Tr::tr("the key is empty")
                                    : fill(Tr::tr("the key is over %1 bytes"), grouped(longestRowKey));
    if (!source.file())
        return {fill(Tr::tr("row %1: %2"), grouped(row), error.message)};

    error.place = {source.file()->lineOf(row), 1};
    error.file = source.file()->path();
    for (const Unreadable::Example &cell : source.file()->unreadable().examples) {
        const auto reads = [&](size_t field) { return source.fileColumn(field) == cell.column; };
        if (cell.line == error.place.line && (!cell.column || std::ranges::any_of(program.fields(), reads)))
            error.message = cell.why;
    }
    return error;
}

/// A file's bad rows matter whichever period is on show, and a row with no time has no table at all.
Result<BadRows> badRowsOfAllPeriods(const Table &table, Template rowkey, const RowSource &source,
                                    const Job &job)
{
    rowkey.parts.push_back(Part::ofField(table.rollover.by));
    RS_TRY(const KeyProgram program, KeyProgram::compile(rowkey, source.scope()));
    const RowSet all(0, source.size());
    RS_TRY(const KeyStore keys, KeyStore::build(source, program, all, job));
    BadRows bad;
    bad.add(source, program, all, keys);
    return bad;
}

/// Whether two writes of one record could get different keys. An index's rows are meant to follow its fields.
bool mayMove(const Table &table, const Template &rowkey, bool isIndex,
             const std::shared_ptr<const RowSource> &source)
{
    if (table.identity.isEmpty())
        return false;
    const Domains domains(table, source, double(table.workload.days));
    const QStringList steady = domains.determinedBy(table.identity, false);
    const auto isUnique = [&](const QString &name) {
        return !source->file() && domains.isUnique(domains.numberOf(name));
    };
    return std::ranges::none_of(table.identity, isUnique)
        && std::ranges::any_of(rowkey.parts, [&](const Part &part) {
               return part.source == Source::Random
                   || (!isIndex && part.source == Source::Field && !steady.contains(part.field));
           });
}

KeyLengths measure(const KeyStore &keys, const Selection &selection)
{
    uint32_t leastLessOne = UINT32_MAX;
    uint32_t most = 0;
    size_t total = 0;
    size_t count = 0;
    size_t position = 0;
    for (const Strings &block : keys.blocks()) {
        for (size_t i = 0; i < block.size(); ++i) {
            const auto length = uint32_t(selection.isInSpread(position++) ? block[i].size() : 0);
            leastLessOne =
                std::min(leastLessOne, length - 1); // A row that does not count wraps out of the way.
            most = std::max(most, length);
            total += length;
            count += length > 0 ? 1 : 0;
        }
    }
    return {uint32_t(leastLessOne + 1), most, count == 0 ? 0 : double(total) / double(count)};
}

} // namespace

void BadRows::add(const RowSource &source, const KeyProgram &program, const RowSet &rows,
                  const KeyStore &keys)
{
    for (size_t position = 0; position < keys.size(); ++position) {
        if (keys[position].empty() && size_t(count++) < mostExamples)
            examples.push_back(explainBadRow(source, program, rows[position]));
    }
}

Result<std::shared_ptr<const KeyedSample>> KeyedSample::build(const Table &table, const Template &rowkey,
                                                              bool isIndex,
                                                              std::shared_ptr<const RowSource> source,
                                                              const Draw &draw, const Job &job)
{
    auto sample = std::make_shared<KeyedSample>();
    RS_TRY(sample->program, KeyProgram::compile(rowkey, source->scope()));
    RS_TRY(sample->selection, selectRows(table, *source, draw, job));
    RS_TRY(sample->keys, KeyStore::build(*source, sample->program, sample->selection.rows, job));
    RS_TRY(SortedKeys sorted, sortKeys(sample->keys, job));
    if (draw.servers && draw.period && source->file() && !draw.isBrief) {
        RS_TRY(sample->badRows, badRowsOfAllPeriods(table, rowkey, *source, job));
    } else if (sorted.order.size() < sample->keys.size()) {
        sample->badRows.add(*source, sample->program, sample->selection.rows, sample->keys);
    }
    RS_TRY(sample->records, findRecords(table, isIndex, *source, sample->selection, std::move(sorted), job));
    if (draw.servers && mayMove(table, rowkey, isIndex, source)) {
        std::vector<size_t> identity;
        for (const QString &name : table.identity)
            identity.push_back(table.findField(name).value_or(0));
        sample->movedRecord = findMovedRecord(identity, *source, sample->selection.rows, sample->keys);
    }
    sample->lengths = measure(sample->keys, sample->selection);
    sample->source = std::move(source);
    return sample;
}

size_t KeyedSample::rankOf(BytesView key) const
{
    const auto keyAt = [this](uint32_t position) { return keys[position]; };
    return size_t(std::ranges::lower_bound(records.sorted, key, {}, keyAt) - records.sorted.begin());
}

} // namespace rowsmith
