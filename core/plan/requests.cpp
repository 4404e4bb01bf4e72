#include "core/plan/requests.h"

#include "core/base/limits.h"

namespace rowsmith {
namespace {

Result<std::vector<Bytes>> prefixesOf(const Template &rowkey, const Walk &walk, const Question &question,
                                      const Scope &scope)
{
    RS_TRY(const KeyProgram program, KeyProgram::compile(rowkey, scope));
    const std::vector<PartTrace> traces = program.trace(question.known);
    std::vector<Bytes> prefixes(1);
    for (size_t part = 0; part < walk.prefix.size(); ++part) {
        const bool isKnown = walk.prefix[part].empty();
        if (isKnown && !traces[part].problem.isEmpty())
            return fail(Tr::tr("No row can have these values: %1."), traces[part].problem);
        std::vector<Bytes> longer;
        for (const Bytes &prefix : prefixes) {
            for (const Bytes &value :
                 isKnown ? std::span(&traces[part].bytes, 1) : std::span(walk.prefix[part]))
                longer.push_back(prefix + value);
        }
        prefixes = std::move(longer);
    }
    return prefixes;
}

Result<std::vector<std::optional<Period>>> periodsToVisit(const Query &query, const Question &question,
                                                          const Domains &domains,
                                                          const std::vector<Period> &all)
{
    const Rollover &rollover = domains.table().rollover;
    if (all.empty())
        return std::vector<std::optional<Period>>(1);
    int64_t first = all.front().from;
    int64_t last = all.back().to - 1;
    if (query.equals.contains(rollover.by)) {
        first = last = question.known.columns[domains.numberOf(rollover.by)].numbers[0];
    } else if (query.range == rollover.by) {
        last = question.to.size() > 0 ? std::max(question.to.numbers[0], smallestInt + 1) - 1 : last;
        first = question.from.size() > 0 ? question.from.numbers[0] : std::min(first, last);
    }
    RS_TRY(const std::vector<Period> periods,
           periodsBetween(first, std::max(first, last), rollover.every.value_or(PeriodLength::Day),
                          domains.source().scope().zone));
    std::vector<std::optional<Period>> visits(periods.begin(), periods.end());
    if (query.descending && query.order == rollover.by)
        std::ranges::reverse(visits);
    return visits;
}

/// Where one prefix starts another, rows would come twice.
std::vector<KeyRange> merged(std::vector<KeyRange> ranges)
{
    std::ranges::sort(ranges, {}, &KeyRange::start);
    std::vector<KeyRange> apart;
    for (KeyRange &range : ranges) {
        if (apart.empty() || !apart.back().contains(range.start))
            apart.push_back(std::move(range));
        else if (Bytes &stop = apart.back().stop; !stop.empty())
            stop = range.stop.empty() ? range.stop : std::max(stop, range.stop);
    }
    return apart;
}

} // namespace

Result<std::vector<Requests>> Requests::of(const Design &design, const Query &query, const Plan &plan,
                                           const Question &question, const Domains &domains,
                                           const std::vector<Period> &periods)
{
    const Template &rowkey = design.layout(plan.layout).rowkey;
    const Walk &walk = plan.walk;
    RS_TRY(const auto visits, periodsToVisit(query, question, domains, periods));
    RS_TRY(const std::vector<Bytes> prefixes, prefixesOf(rowkey, walk, question, domains.source().scope()));
    if (int64_t(prefixes.size() * visits.size()) > limits::requests)
        return fail(Tr::tr("These values need over %1 requests."), grouped(limits::requests));
    const std::optional<RangePart> part =
        walk.isBounded ? RangePart::of(rowkey, walk.prefix.size(), domains) : std::nullopt;
    std::vector<Requests> all;
    for (const std::optional<Period> &period : visits) {
        Bounds bounds{{{}, walk.isWhole ? Bytes(1, '\0') : Bytes()}, !walk.isBounded};
        if (part)
            bounds =
                part->between(question, query.range == domains.table().rollover.by ? period : std::nullopt);
        const auto &[start, stop] = bounds.range;
        std::vector<KeyRange> ranges;
        ranges.reserve(prefixes.size());
        for (const Bytes &prefix : prefixes)
            ranges.push_back({prefix + start, stop.empty() ? afterPrefix(prefix) : prefix + stop});
        all.push_back({period, merged(std::move(ranges)), bounds.isExact && !walk.needsFilter});
    }
    return all;
}

std::vector<bool> Requests::regionsTouched(const SplitPoints &points) const
{
    std::vector<bool> touched(points.size() + 1);
    for (const KeyRange &range : ranges) {
        size_t region = regionOf(points, range.start);
        touched[region] = true;
        for (; region < points.size() && range.contains(points[region]); ++region)
            touched[region + 1] = true;
    }
    return touched;
}

} // namespace rowsmith
