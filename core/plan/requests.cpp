#include "core/plan/requests.h"

#include "core/key/syntax.h"

namespace rowsmith {
namespace {

/// The least and the greatest bytes that a part gives over a range. An end that is unset is open.
struct Bounds
{
    std::optional<Bytes> low = {};
    std::optional<Bytes> high = {};
    bool includesHigh = true;
    bool isExact = false;
};

Bounds numberBounds(const Part &part, const Question &question, const Domains &domains)
{
    const Scope &scope = domains.source().scope();
    const Traits domain = domains.traitsOf(domains.numberOf(part.field));
    bool hasFirst = question.from.size() > 0;
    bool hasLast = question.to.size() > 0;
    int64_t first = hasFirst ? question.from.numbers[0] : domain.low;
    int64_t last = hasLast ? std::max(question.to.numbers[0], smallestInt + 1) - 1 : domain.high;
    first = hasFirst ? first : std::min(first, last);
    last = std::max(first, last);
    Traits traits = traitsOfPart(part, scope, Traits::ofNumbers(first, last));
    if (!traits.sorts()) {
        // An end that lies past what the part can write is no bound at all.
        hasFirst = hasFirst && first >= domain.low && first <= domain.high;
        hasLast = hasLast && last <= domain.high && last >= domain.low;
        first = hasFirst ? first : domain.low;
        last = hasLast ? last : domain.high;
        traits = traitsOfPart(part, scope, Traits::ofNumbers(first, last));
    }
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
    const bool isReversed = domains.traitsOf(part).order == Order::Reverses;
    Bounds bounds;
    if (isReversed ? hasLast : hasFirst)
        bounds.low = least;
    if (isReversed ? hasFirst : hasLast)
        bounds.high = most;
    bounds.isExact = hasFirst == (question.from.size() > 0) && hasLast == (question.to.size() > 0)
        && setBack(first) == 0 && setBack(last) == 0 && (!hasFirst || bytes[4] != bytes[0])
        && (!hasLast || bytes[5] != bytes[2])
        && traitsOfPart(part, scope,
                        Traits::ofNumbers(std::min(first, domain.low), std::max(last, domain.high)))
               .sorts();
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
    for (size_t length = traits.shortest; length < high.size() && length <= traits.longest && !endsKey
         && !traits.isTerminated && !range.stop.empty();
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

Result<QStringList> suffixesOf(const Query &query, const Question &question, const Domains &domains,
                               const std::vector<Period> &all)
{
    const Rollover &rollover = domains.table().rollover;
    if (all.empty())
        return QStringList{QString()};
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
    QStringList suffixes;
    std::ranges::transform(periods, std::back_inserter(suffixes), &Period::suffix);
    if (query.descending && query.order == rollover.by)
        std::ranges::reverse(suffixes);
    return suffixes;
}

} // namespace

Bytes afterPrefix(Bytes prefix)
{
    prefix.resize(prefix.find_last_not_of('\xFF') + 1);
    if (!prefix.empty())
        prefix.back() = char(uint8_t(prefix.back()) + 1);
    return prefix;
}

Result<Requests> Requests::of(const Design &design, const Query &query, const Plan &plan,
                              const Question &question, const Domains &domains,
                              const std::vector<Period> &periods)
{
    const Template &rowkey = design.layout(plan.layout).rowkey;
    const Walk &walk = plan.walk;
    const size_t next = walk.prefix.size();
    Bounds bounds{.isExact = true};
    Traits traits;
    if (walk.isBounded) {
        const Part &part = rowkey.parts[next];
        traits = domains.traitsOf(part);
        bounds = isNumeric(question.from.type)
            ? numberBounds(part, question, domains)
            : stringBounds(part, question, domains, next + 1 == rowkey.parts.size());
    }
    Requests requests;
    requests.isExact = bounds.isExact && !walk.needsFilter;
    RS_TRY(requests.suffixes, suffixesOf(query, question, domains, periods));
    RS_TRY(const std::vector<Bytes> prefixes, prefixesOf(rowkey, walk, question, domains.source().scope()));
    std::vector<KeyRange> ranges;
    ranges.reserve(prefixes.size());
    for (const Bytes &prefix : prefixes)
        ranges.push_back(walk.isWhole ? KeyRange{prefix, prefix + '\0'}
                                      : rangeBehind(prefix, bounds, rowkey, next, traits));
    // Where one prefix starts another, rows would come twice.
    std::ranges::sort(ranges, {}, &KeyRange::start);
    for (KeyRange &range : ranges) {
        if (requests.ranges.empty() || !requests.ranges.back().contains(range.start))
            requests.ranges.push_back(std::move(range));
        else if (Bytes &stop = requests.ranges.back().stop; !stop.empty())
            stop = range.stop.empty() ? range.stop : std::max(stop, range.stop);
    }
    return requests;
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
