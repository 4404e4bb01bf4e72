#include "core/sample/rowsource.h"

#include "core/schema/fieldvalues.h"

namespace rowsmith {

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
    Batch &from = borrows ? borrowed : batch;
    if (source.derivation) {
        if (borrows)
            fill(borrowed, source.derivation->fields());
        for (const size_t input : borrows ? std::vector<size_t>() : source.derivation->fields())
            fillField(input, batch, filled);
        KeyProgram::Scratch scratch;
        source.derivation->run(from, scratch, column);
    } else {
        column.reset(source.madeType);
        source.maker.make(from.rows, column);
    }
    if (isNumeric(column.type) && !isNumeric(type))
        toDecimal(std::exchange(column, {}), column);
    column.type = type;
}

/// A pooled or tied field gives each row the value that some other row would get.
Buffer<int64_t> RowSource::borrowedRows(const FieldSource &source, const Batch &batch) const
{
    const auto pool = uint64_t(source.pool.value_or(1));
    const auto lenders = uint64_t(source.maker.followsRow ? size() : largestInt);
    Buffer<int64_t> rows(batch.rows.size());
    for (size_t i = 0; i < rows.size(); ++i) {
        const auto row = uint64_t(batch.rows[i]);
        const uint64_t random = randomAt(source.drawSeed, row);
        uint64_t member = below(pool, random);
        if (source.inTurn)
            member = row % pool;
        else if (source.zipf)
            member = (*source.zipf)(random);

        if (source.per)
            member = below(lenders, randomAt(batch.columns[*source.per].hashAt(i) ^ source.drawSeed, member));
        else if (m_file && source.derivation)
            member %= lenders;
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
    const Reach made = source.maker.reach(source.pool && !source.per ? *source.pool : size());
    return isNumeric(source.madeType) && !isNumeric(type) ? reachAsText(made) : made;
}

} // namespace rowsmith
