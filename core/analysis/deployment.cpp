#include "core/analysis/deployment.h"

#include "core/base/limits.h"
#include "core/base/timetext.h"
#include "core/schema/refusals.h"

namespace rowsmith {
namespace {

bool startsWithRolloverTime(const Table &table, const Template &rowkey)
{
    const auto first = std::ranges::find_if_not(rowkey.parts, &Part::isLiteral);
    return first != rowkey.parts.end() && first->field == table.rollover.by;
}

/// Splits that follow the key need rows, so the workload is run on until it has some in \a period.
Result<SplitPoints> splitPointsBeyondWorkload(Design design, LayoutId id, const Period &period,
                                              Analyzer &analyzer, const Job &job)
{
    Table &table = design.tables[id.table];
    const Layout &layout = design.layout(id);
    RS_TRY(const Scope scope, design.scopeOf(table));
    RS_TRY(const Timeline timeline, Timeline::of(table, scope.zone));
    if (period.from < timeline.start())
        table.workload.start = scope.zone.format(period.from);
    table.workload.days = ceilDiv(period.to - std::min(period.from, timeline.start()), msPerDay);
    if (table.workload.days > limits::days)
        return fail(Tr::tr("%1 is too far from its workload to fit splits for."),
                    quoted(layout.name + period.suffix));
    RS_TRY(SplitPoints points, analyzer.splitPointsFor(design, id, period, job));
    if (!points.empty() || layout.splits.regions == 1)
        return points;
    // A sample file has no rows from the future. Those that it has will do, unless they sort by their time.
    if (startsWithRolloverTime(table, layout.rowkey))
        return fail(Tr::tr("The sample has no rows for %1, and splits for a key that starts with the time "
                           "cannot be taken from another period."),
                    quoted(layout.name + period.suffix));
    return analyzer.splitPointsFor(design, id, {}, job);
}

/// All the reasons at once, at the place of the first.
Status refuseIfAny(const std::vector<Error> &refusals)
{
    if (refusals.empty())
        return {};
    QString message = Tr::tr("HBase would refuse this design, so there is nothing to export.");
    for (const Error &refusal : refusals)
        message += u"\n  "_s + refusal.message;
    return Failure(Error{message, refusals.front().place});
}

} // namespace

Result<QDate> parseDay(const QString &text)
{
    const std::string typed = text.trimmed().toStdString();
    const std::optional<WrittenTime> written = readWrittenTime(typed);
    const std::optional<CivilTime> day =
        written && !written->orderIsOpen ? std::optional(written->civil) : readCompactTime(typed);
    if (!day || !day->isValid())
        return fail(Tr::tr("%1 is not a day such as 2027-04-01."), quoted(text));
    return QDate(int(day->year), day->month, day->day);
}

Result<std::vector<Period>> chosenPeriods(const Design &design, const Table &table, const Days &days,
                                          Analyzer &analyzer, const Job &job)
{
    RS_TRY(std::vector<Period> own, analyzer.periodsFor(design, table, job));
    if (own.empty() || !days.isSet())
        return own;
    if (!days.from.isNull() && !days.to.isNull() && days.from > days.to)
        return fail(Tr::tr("The first day is after the last."));
    RS_TRY(const TimeZone zone, TimeZone::named(design.timeZone));
    const auto noonOf = [&](QDate day) { return zone.toInstant({day.year(), day.month(), day.day(), 12}); };
    const int64_t first =
        days.from.isNull() ? std::min(own.front().from, noonOf(days.to)) : noonOf(days.from);
    const int64_t last = days.to.isNull() ? std::max(own.back().from, first) : noonOf(days.to);
    return periodsBetween(first, last, *table.rollover.every, zone);
}

Result<std::vector<PhysicalTable>> chosenTables(const Design &design, LayoutId id, const Days &days,
                                                Analyzer &analyzer, const Job &job)
{
    const Table &table = design.tables[id.table];
    const Layout &layout = design.layout(id);
    if (!days.isSet() || !table.rollover.every)
        return analyzer.physicalTables(design, id, job);
    RS_TRY(const std::vector<Period> own, analyzer.periodsFor(design, table, job));
    RS_TRY(const std::vector<Period> periods, chosenPeriods(design, table, days, analyzer, job));
    std::vector<PhysicalTable> tables;
    for (const Period &period : periods) {
        RS_CHECK(job.proceed());
        const bool isSimulated = !layout.splits.followsKey() || std::ranges::count(own, period) > 0;
        RS_TRY(SplitPoints points,
               isSimulated ? analyzer.splitPointsFor(design, id, period, job)
                           : splitPointsBeyondWorkload(design, id, period, analyzer, job));
        RS_CHECK(checkRegionsInAll(int64_t((points.size() + 1) * periods.size())));
        tables.push_back({id, layout.name + period.suffix, std::move(points)});
    }
    return tables;
}

Result<std::vector<PhysicalTable>> acceptableTables(const Design &design, const std::vector<LayoutId> &ids,
                                                    const Days &days, Analyzer &analyzer, const Job &job)
{
    if (days.isSet() && !design.hasRollover())
        return fail(Tr::tr("No table has a rollover, so there are no periods to choose from."));
    std::vector<Error> refusals;
    for (const Namespace &space : design.namespaces)
        std::ranges::move(refusalsOf(space, design.cluster.hbase), std::back_inserter(refusals));
    std::vector<PhysicalTable> all;
    int64_t regions = 0;
    for (const LayoutId id : ids) {
        const Layout &layout = design.layout(id);
        RS_TRY(const std::vector<Period> periods,
               chosenPeriods(design, design.tables[id.table], days, analyzer, job));
        std::ranges::move(refusalsOf(design, id, periods), std::back_inserter(refusals));
        RS_TRY(std::vector<PhysicalTable> tables, chosenTables(design, id, days, analyzer, job));
        for (PhysicalTable &table : tables) {
            const auto tooLong = [&](const Bytes &point) {
                return point.size() > longestSplitKey(table.name);
            };
            if (layout.splits.followsKey() && std::ranges::any_of(table.splitPoints, tooLong))
                refusals.push_back(
                    {fill(Tr::tr("The keys of %1 are too long to start a region."), quoted(table.name)),
                     layout.origin.placeOf({})});
            RS_CHECK(checkRegionsInAll(regions += std::ssize(table.splitPoints) + 1));
            all.push_back(std::move(table));
        }
    }
    RS_CHECK(refuseIfAny(refusals));
    return all;
}

} // namespace rowsmith
