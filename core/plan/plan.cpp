#include "core/plan/plan.h"

#include "core/analysis/sizing.h"
#include "core/base/figures.h"

#include <cmath>

namespace rowsmith {
namespace {

/// Of all rows, for a range whose width is not given.
constexpr double usualShare = 0.01;

double rangeShare(const Query &query, const Domains &domains)
{
    if (query.range.isEmpty())
        return 1;
    const size_t field = domains.numberOf(query.range);
    double all =
        domains.courseOf(field) == Course::Clock ? domains.days() * msPerDay : domains.traitsOf(field).span();
    // A file's counter stops at its last row, and the workload's runs on.
    if (const SampleFile *file = domains.source().file();
        file && domains.source().fileColumn(field) && domains.courseOf(field) == Course::Counter)
        all *= domains.writes() / double(file->records());
    const auto span = double(spanOf(query, domains));
    return span == 0 ? usualShare : std::min(span / all, 1.0);
}

int64_t periodsVisited(const Query &query, const Domains &domains, int64_t periods)
{
    const Table &table = domains.table();
    if (periods <= 1 || query.equals.contains(table.rollover.by))
        return 1;
    if (query.range != table.rollover.by)
        return periods;
    return std::min(int64_t(std::ceil(double(spanOf(query, domains)) / msPerDay / daysOfPeriod(table))),
                    periods);
}

/// Whether the index holds all that the data row does.
bool covers(const Index &index, const Table &table)
{
    const auto isHeld = [&](const Field &field) {
        return !field.column || index.include.contains(field.name);
    };
    return !index.include.isEmpty() && std::ranges::all_of(table.fields, isHeld);
}

} // namespace

int64_t spanOf(const Query &query, const Domains &domains)
{
    constexpr int64_t hour = 3600;
    const size_t field = domains.numberOf(query.range);
    const ValueType type = domains.table().fields[field].type;
    if (type == ValueType::Time)
        return std::min(parseDuration(query.span).value_or(hour), largestInt / msPerSecond) * msPerSecond;
    return type == ValueType::Int
        ? parseInteger(query.span).value_or(int64_t(domains.traitsOf(field).span() * usualShare) + 1)
        : 0;
}

Plan Plan::by(const Design &design, LayoutId id, const Query &query, const Domains &domains, int64_t periods)
{
    const Template &rowkey = design.layout(id).rowkey;
    Plan plan{id, Walk::of(rowkey, query, domains)};
    const Walk &walk = plan.walk;
    plan.periods = periodsVisited(query, domains, periods);
    const bool isMany = walk.requests() > 1;
    const bool stopsEarly = query.limit && walk.isOrdered && !walk.needsFilter;
    if (walk.isWhole)
        plan.access = isMany ? Access::MultiGet : Access::Get;
    else if (walk.narrows(rowkey) || stopsEarly || isMany)
        plan.access = isMany ? Access::MultiScan : Access::Scan;

    std::vector<Part> known;
    for (size_t at = 0; at < walk.prefix.size(); ++at) {
        if (walk.prefix[at].empty())
            known.push_back(rowkey.parts[at]);
    }
    const double rows = id.index ? std::min(domains.distinct(rowkey.parts), domains.records())
                                 : domains.distinct(rowkey.parts);
    const double wanted = rangeShare(query, domains);
    double share = double(plan.periods) / double(std::max<int64_t>(periods, 1));
    double ties = 0;
    if (walk.isBounded || (!walk.isWhole && walk.isOrdered && !query.order.isEmpty()))
        ties = domains.traitsOf(rowkey.parts[walk.prefix.size()]).collision;
    if (walk.isBounded)
        share = std::min(share, wanted + ties);
    const double behindPrefix = rows / domains.oddsOf(known).values;
    plan.rowsReturned = std::max(rows / domains.oddsOf(partsOf(query.equals)).values * wanted, 1.0);
    plan.rowsRead = std::max(behindPrefix * share, plan.rowsReturned);
    if (walk.isWhole)
        plan.rowsRead = std::clamp(plan.rowsReturned, 1.0, double(walk.requests() * plan.periods));
    if (const auto limit = double(query.limit.value_or(largestInt)); limit < plan.rowsReturned) {
        if (walk.isOrdered)
            plan.rowsRead = std::min(
                plan.rowsRead, (limit * plan.overread() * double(walk.requests())) + (behindPrefix * ties));
        plan.rowsReturned = limit;
    }
    if (id.index && !covers(design.tables[id.table].indexes[*id.index], domains.table()))
        plan.followUps = walk.needsFilter ? plan.rowsRead : plan.rowsReturned;
    return plan;
}

Plan Plan::best(const Design &design, size_t table, const Query &query, const Domains &domains,
                int64_t periods)
{
    // Estimates closer than this are the same.
    constexpr double margin = 1.2;
    Plan best = by(design, {table}, query, domains, periods);
    const std::vector<Index> &indexes = design.tables[table].indexes;
    for (size_t index = 0; index < indexes.size(); ++index) {
        if (indexes[index].rowkey.isEmpty())
            continue;
        Plan other = by(design, {table, index}, query, domains, periods);
        const bool readsLess = other.rowsRead * margin < best.rowsRead;
        if (other.access != Access::FullScan
            && (readsLess
                || (other.rowsRead < best.rowsRead * margin && other.allRequests() < best.allRequests())))
            best = std::move(other);
    }
    return best;
}

QString Plan::describeRequests() const
{
    const QStringList forms = {Tr::tr("1 get"), Tr::tr("%1 gets"), Tr::tr("1 scan"), Tr::tr("%1 scans"),
                               Tr::tr("a scan of the whole table")};
    QString text = forms.at(int(access));
    if (walk.requests() > 1)
        text = fill(text, grouped(walk.requests()));
    if (periods > 1)
        text = fill(Tr::tr("%1 in each of %2 periods"), text, grouped(periods));
    if (followUps >= 1.5)
        return fill(Tr::tr("%1, then about %2 gets of data rows"), text, roughly(std::round(followUps)));
    return followUps > 0 ? fill(Tr::tr("%1, then 1 get of the data row"), text) : text;
}

QString Plan::describeReading() const
{
    return overread() < 1.05 ? Tr::tr("reads only the rows that it returns")
                             : fill(Tr::tr("reads %1 rows for each that it returns"), roughly(overread()));
}

QString accessName(Access access)
{
    return u"get multi-get scan multi-scan full-scan"_s.section(u' ', int(access), int(access));
}

} // namespace rowsmith
