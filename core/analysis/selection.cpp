#include "core/analysis/selection.h"

#include "core/analysis/keystore.h"

namespace rowsmith {
namespace {

constexpr std::string_view shownDraw = "@spread";
constexpr std::string_view fittingDraw = "@fit";

uint64_t seedOf(const Table &table, std::string_view draw)
{
    return randomAt(hashBytes(draw), uint64_t(table.sample.seed));
}

bool followsArrival(const Table &table, const Field &field)
{
    return !table.readsFromFile(field) && field.generator() == Generator::Clock && !field.pool
        && field.per.isEmpty();
}

/// The rows that can be in the period's table, as far as their arrival tells.
RowSet rowsArriving(const Table &table, const RowSource &source, const Period &period)
{
    const Field &by = table.fields[table.findField(table.rollover.by).value_or(0)];
    if (source.file() || !followsArrival(table, by))
        return {0, source.size()};
    const auto rowAt = [&](int64_t ms) {
        return std::min(source.timeline().firstRowFrom(ms), source.size());
    };
    return {rowAt(period.from), rowAt(period.to + (by.lag * msPerSecond)) - rowAt(period.from)};
}

/// Those of \a rows that belong in the period's table. A row with no time belongs in none.
Result<RowSet> within(const RowSet &rows, const Period &period, size_t field, const RowSource &source,
                      const Job &job)
{
    Buffer<int64_t> kept;
    Batch batch;
    for (size_t first = 0; first < rows.size(); first += KeyStore::blockRows) {
        RS_CHECK(job.proceed());
        rows.copy(first, KeyStore::blockRows, batch.rows);
        source.fill(batch, {&field, 1});
        const Column &times = batch.columns[field];
        for (size_t i = 0; i < times.size(); ++i) {
            if (times.numbers[i] >= period.from && times.numbers[i] < period.to && !times.isMissing(i))
                kept.push_back(batch.rows[i]);
        }
    }
    return RowSet(std::move(kept));
}

RowSet unite(const RowSet &spread, const RowSet &all, const std::vector<Run> &moments)
{
    Buffer<int64_t> rows;
    rows.reserve(spread.size() + (moments.size() * moments.front().count));
    const auto add = [&](int64_t row) {
        if (rows.empty() || row > rows.back())
            rows.push_back(row);
    };
    size_t next = 0;
    for (const Run &moment : moments) {
        for (; next < spread.size() && spread[next] < all[moment.first]; ++next)
            add(spread[next]);
        for (size_t i = 0; i < moment.count; ++i)
            add(all[moment.first + i]);
    }
    for (; next < spread.size(); ++next)
        add(spread[next]);
    return RowSet(std::move(rows));
}

Buffer<uint8_t> markSpread(const RowSet &rows, const RowSet &spread)
{
    Buffer<uint8_t> marks(rows.size());
    size_t next = 0;
    for (size_t position = 0; position < rows.size(); ++position) {
        while (next < spread.size() && spread[next] < rows[position])
            ++next;
        marks[position] = next < spread.size() && spread[next] == rows[position] ? 1 : 0;
    }
    return marks;
}

} // namespace

Result<Selection> selectRows(const Table &table, const RowSource &source, const Draw &draw, const Job &job)
{
    const SampleFile *file = source.file();
    const size_t by = table.findField(table.rollover.by).value_or(0);
    RowSet all = draw.period ? rowsArriving(table, source, *draw.period) : RowSet(0, source.size());
    if (draw.period && file) {
        RS_TRY(all, within(all, *draw.period, by, source, job));
    }
    const bool holdsOtherPeriods =
        draw.period && !file && (!followsArrival(table, table.fields[by]) || table.fields[by].lag > 0);

    const uint64_t seed = seedOf(table, draw.servers ? shownDraw : fittingDraw);
    RowSet spread = file && !draw.isBrief ? all : drawSpread(all, size_t(draw.rows), seed);
    if (holdsOtherPeriods) {
        // More are drawn, so that about as many as were asked for are left once the others are dropped.
        constexpr int64_t mostCandidates = 4'000'000;
        RS_TRY(const RowSet kept, within(spread, *draw.period, by, source, job));
        const int64_t needed =
            mulDiv(draw.rows, int64_t(spread.size()), std::max<int64_t>(int64_t(kept.size()), 1));
        spread = drawSpread(all, size_t(std::max(std::min(needed, mostCandidates), draw.rows)), seed);
    }
    std::vector<Run> moments;
    if (draw.servers && all.size() > 0)
        moments = drawMoments(all.size(), *draw.servers, scramble(seed),
                              file && !draw.period ? file->runLength() : 1);
    if (draw.isBrief)
        std::erase_if(moments, [&](const Run &moment) { return (&moment - moments.data()) % 10 != 5; });

    Selection selection;
    const bool takesAll = spread.size() == all.size();
    selection.rows = takesAll || moments.empty() ? spread : unite(spread, all, moments);
    selection.population =
        file ? mulDiv(int64_t(all.size()), file->records(), file->size()) : int64_t(all.size());
    selection.isWhole = takesAll && (!file || file->records() == file->size());
    if (holdsOtherPeriods) {
        const auto drawn = int64_t(std::max<size_t>(selection.rows.size(), 1));
        RS_TRY(selection.rows, within(selection.rows, *draw.period, by, source, job));
        selection.population = mulDiv(selection.population, int64_t(selection.rows.size()), drawn);
    }
    if (!takesAll && !moments.empty())
        selection.inSpread = markSpread(selection.rows, spread);
    for (const Run &moment : moments) {
        const size_t first = selection.rows.lowerBound(all[moment.first]);
        selection.moments.push_back(
            {first, selection.rows.lowerBound(all[moment.first + moment.count - 1] + 1) - first});
    }
    return selection;
}

RowSet spreadOf(const Table &table, const RowSource &source, int64_t rows)
{
    const RowSet all(0, source.size());
    return source.file() ? all : drawSpread(all, size_t(rows), seedOf(table, shownDraw));
}

Reach reachDuring(const Table &table, const RowSource &source, size_t field,
                  const std::optional<Period> &period)
{
    Reach reach = source.reach(field);
    auto *range = std::get_if<NumberRange>(&reach);
    const Field &own = table.fields[field];
    if (!period || !range)
        return reach;
    NumberRange during{period->from, period->to - 1};
    if (own.name != table.rollover.by) {
        // Counters and clocks run on from one period to the next.
        const RowSet rows = rowsArriving(table, source, *period);
        if (source.file() || rows.size() == 0 || own.pool || !own.per.isEmpty()
            || (own.generator() != Generator::Counter && own.generator() != Generator::Clock))
            return reach;
        const auto valueAt = [&](size_t position) {
            return source.rowAt(rows[position], {&field, 1}).columns[field].numbers[0];
        };
        during = {std::min(valueAt(0), valueAt(rows.size() - 1)),
                  std::max(valueAt(0), valueAt(rows.size() - 1)), range->stride};
    }
    if (range->stride == during.stride && range->low <= during.high && range->high >= during.low)
        *range = {std::max(range->low, during.low), std::min(range->high, during.high), range->stride};
    return reach;
}

Result<std::vector<Period>> periodsOf(const Table &table, const RowSource &source)
{
    const std::optional<size_t> by = table.findField(table.rollover.by);
    if (!table.rollover.every || !by)
        return {};
    NumberRange times{source.timeline().start(), source.timeline().end() - 1};
    if (const std::optional<size_t> column = source.fileColumn(*by)) {
        times = source.file()->rangeOf(*column).value_or(times);
    } else if (!followsArrival(table, table.fields[*by])) {
        const Reach reach = source.reach(*by);
        if (const auto *range = std::get_if<NumberRange>(&reach))
            times = *range;
        else if (const auto *listed = std::get_if<Column>(&reach))
            times = {std::ranges::min(listed->numbers), std::ranges::max(listed->numbers)};
    }
    return table.origin.located(
        u"rollover"_s, periodsBetween(times.low, times.high, *table.rollover.every, source.scope().zone));
}

} // namespace rowsmith
