#include "core/plan/requests.h"

#include "core/base/limits.h"

namespace rowsmith {
namespace {

/// The least and the greatest bytes that a part gives over a range. An end that is unset is open.
struct Bounds
{
    std::optional<Bytes> low = {};
    std::optional<Bytes> high = {};
    bool includesHigh = true;
    bool isExact = false;
    /// A value may be the start of \c high.
    bool hasPrefixes = false;
};

/// \a period is set if the field picks the table, which then holds no value outside it.
Bounds numberBounds(const Part &part, const Question &question, const Domains &domains,
                    const std::optional<Period> &period)
{
    const Scope &scope = domains.source().scope();
    const Traits domain = period ? Traits::ofNumbers(period->from, period->to - 1)
                                 : domains.traitsOf(domains.numberOf(part.field));
    const bool hasFirst = question.from.size() > 0 && (!period || question.from.numbers[0] > period->from);
    const bool hasLast = question.to.size() > 0 && (!period || question.to.numbers[0] < period->to);
    int64_t last = hasLast ? std::max(question.to.numbers[0], smallestInt + 1) - 1 : domain.high;
    const int64_t first = hasFirst ? question.from.numbers[0] : std::min(domain.low, last);
    last = std::max(first, last);
    const Traits traits = traitsOfPart(part, scope, Traits::ofNumbers(first, last));
    const auto setBack = [&](int64_t ms) { return traits.isLocalTime ? scope.zone.setBackNear(ms) : 0; };
    Column ends{question.from.type};
    ends.numbers = {first,
                    wrappingSubtract(first, setBack(first)),
                    last,
                    wrappingAdd(last, setBack(last)),
                    wrappingSubtract(first, 1),
                    wrappingAdd(last, 1)};
    const Column made = runPart(part, scope.zone, ends);
    if (!traits.sorts() || !made.missing.empty())
        return {};
    const Strings &bytes = made.strings;
    const auto [least, most] = std::minmax({bytes[0], bytes[1], bytes[2], bytes[3]});
    const bool isReversed = traits.order == Order::Reverses;
    Bounds bounds;
    if (isReversed ? hasLast : hasFirst)
        bounds.low = least;
    if (isReversed ? hasFirst : hasLast)
        bounds.high = most;
    bounds.isExact = setBack(first) == 0 && setBack(last) == 0 && (!hasFirst || bytes[4] != bytes[0])
        && (!hasLast || bytes[5] != bytes[2])
        && traitsOfPart(part, scope,
                        Traits::ofNumbers(std::min(first, domain.low), std::max(last, domain.high)))
               .sorts();
    // The same rows, with a stop row that a person would have written.
    if (const BytesView next = bytes[isReversed ? 4 : 5];
        bounds.isExact && bounds.high && next > most && next.size() == most.size()) {
        bounds.high = next;
        bounds.includesHigh = false;
    }
    return bounds;
}

Bounds stringBounds(const Part &part, const Question &question, const Domains &domains, bool endsKey)
{
    const Scope &scope = domains.source().scope();
    Traits hull = domains.traitsOf(domains.numberOf(part.field));
    Bounds bounds;
    for (const auto &[end, bound] : {std::pair(&question.from, &bounds.low), {&question.to, &bounds.high}}) {
        if (end->size() == 0)
            continue;
        hull.include(end->strings[0]);
        const Column made = runPart(part, scope.zone, *end);
        if (made.isMissing(0))
            return {};
        *bound = made.strings[0];
    }
    const Traits traits = traitsOfPart(part, scope, hull);
    if (!traits.sorts())
        return {};
    if (traits.order == Order::Reverses)
        std::swap(bounds.low, bounds.high);
    const Traits own = domains.traitsOf(part);
    // Only steps that can be undone are sure to keep a bound apart from the values below it.
    bounds.includesHigh = !part.steps.empty();
    bounds.hasPrefixes = !endsKey && !traits.isTerminated;
    bounds.isExact = !bounds.includesHigh && (endsKey || (own.isFixed() && traits.longest == own.longest));
    return bounds;
}

KeyRange rangeBehind(const Bytes &prefix, const Bounds &bounds, const Template &rowkey, size_t part,
                     const Traits &traits)
{
    KeyRange range{prefix + bounds.low.value_or(Bytes()), afterPrefix(prefix)};
    if (!bounds.high)
        return range;
    const Bytes &high = *bounds.high;
    const bool endsKey = part + 1 == rowkey.parts.size();
    const Bytes follows = endsKey || traits.endsItself() ? Bytes() : rowkey.parts[part + 1].literal;
    range.stop = prefix + high;
    if (bounds.includesHigh || range.stop.empty())
        range.stop = endsKey && !traits.endsItself() ? range.stop + '\0' : afterPrefix(range.stop + follows);
    // "Ann#" sorts after "Ann Lee", so each value that starts the bound needs its own end.
    for (size_t length = traits.shortest;
         length < high.size() && length <= traits.longest && bounds.hasPrefixes && !range.stop.empty();
         ++length) {
        if (const Bytes shorter = high.substr(0, length); shorter >= bounds.low.value_or(Bytes())) {
            const Bytes stop = afterPrefix(Bytes(prefix).append(shorter).append(follows));
            range.stop = stop.empty() ? stop : std::max(range.stop, stop);
        }
    }
    return range;
}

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

Bytes afterPrefix(Bytes prefix)
{
    prefix.resize(prefix.find_last_not_of('\xFF') + 1);
    if (!prefix.empty())
        prefix.back() = char(uint8_t(prefix.back()) + 1);
    return prefix;
}

Result<std::vector<Requests>> Requests::of(const Design &design, const Query &query, const Plan &plan,
                                           const Question &question, const Domains &domains,
                                           const std::vector<Period> &periods)
{
    const Template &rowkey = design.layout(plan.layout).rowkey;
    const Walk &walk = plan.walk;
    const size_t next = walk.prefix.size();
    RS_TRY(const auto visits, periodsToVisit(query, question, domains, periods));
    RS_TRY(const std::vector<Bytes> prefixes, prefixesOf(rowkey, walk, question, domains.source().scope()));
    if (int64_t(prefixes.size() * visits.size()) > limits::requests)
        return fail(Tr::tr("These values need over %1 requests."), grouped(limits::requests));
    const Traits traits = walk.isBounded ? domains.traitsOf(rowkey.parts[next]) : Traits();
    std::vector<Requests> all;
    for (const std::optional<Period> &period : visits) {
        Bounds bounds{.isExact = true};
        if (walk.isBounded && isNumeric(question.from.type))
            bounds = numberBounds(rowkey.parts[next], question, domains,
                                  query.range == domains.table().rollover.by ? period : std::nullopt);
        else if (walk.isBounded)
            bounds = stringBounds(rowkey.parts[next], question, domains, next + 1 == rowkey.parts.size());
        std::vector<KeyRange> ranges;
        ranges.reserve(prefixes.size());
        for (const Bytes &prefix : prefixes)
            ranges.push_back(walk.isWhole ? KeyRange{prefix, prefix + '\0'}
                                          : rangeBehind(prefix, bounds, rowkey, next, traits));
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
