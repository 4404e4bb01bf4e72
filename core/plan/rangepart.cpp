#include "core/plan/rangepart.h"

namespace rowsmith {
namespace {

/// The number nearest to \a far for which \a holds is true, given that it is for \a near.
int64_t farthest(int64_t near, int64_t far, const std::function<bool(int64_t)> &holds)
{
    Int128 good = near;
    Int128 bad = Int128(far) + (far >= near ? 1 : -1);
    while (bad - good > 1 || good - bad > 1) {
        const Int128 middle = (good + bad) / 2;
        (holds(int64_t(middle)) ? good : bad) = middle;
    }
    return int64_t(good);
}

/// The order of a part such as the day of the month, if it has the same within each table of a rollover.
std::optional<Order> orderWithinPeriods(const Part &part, const Domains &domains)
{
    const Rollover &rollover = domains.table().rollover;
    const Scope &scope = domains.source().scope();
    if (!rollover.every || rollover.by != part.field)
        return {};
    const int64_t start = domains.source().timeline().start();
    const Result<std::vector<Period>> periods =
        periodsBetween(start, start + (int64_t(fiveYears) * msPerDay), *rollover.every, scope.zone);
    const Order order = lastingTraits(part, domains).order;
    const auto sortsWithin = [&](const Period &period) {
        // Traits allow for a repeated hour by looking past each end, where this table has no rows.
        const Traits times = Traits::ofNumbers(period.from + scope.zone.setBackNear(period.from),
                                               period.to - 1 - scope.zone.setBackNear(period.to - 1));
        return traitsOfPart(part, scope, times).order == order;
    };
    return periods && std::ranges::all_of(*periods, sortsWithin) ? std::optional(order) : std::nullopt;
}

/// The widest values around those of the field for which \a sorts holds.
Traits widened(Traits values, ValueType type, const std::function<bool(const Traits &)> &sorts)
{
    if (isNumeric(type)) {
        values.high = farthest(values.high, largestInt,
                               [&](int64_t high) { return sorts(Traits::ofNumbers(values.low, high)); });
        values.low = farthest(values.low, smallestInt,
                              [&](int64_t low) { return sorts(Traits::ofNumbers(low, values.high)); });
        return values;
    }
    const auto keepIfSorted = [&](size_t shortest, size_t longest, const ByteSet &alphabet) {
        if (const Traits wider = Traits::ofStrings(shortest, longest, alphabet); sorts(wider))
            values = wider;
    };
    keepIfSorted(0, values.longest, values.alphabet);
    keepIfSorted(values.shortest, std::max(values.longest, longestRowKey), values.alphabet);
    for (size_t byte = 0; byte < values.alphabet.size(); ++byte)
        keepIfSorted(values.shortest, values.longest, ByteSet(values.alphabet).set(byte));
    return values;
}

Bytes stopAfter(const RangePart &range, const Bytes &value)
{
    return range.follows ? afterPrefix(value + *range.follows) : value + '\0';
}

Bounds numberBounds(const RangePart &range, const Question &question, const std::optional<Period> &period)
{
    std::optional<int64_t> first;
    std::optional<int64_t> last;
    bool isExact = true;
    // Twice the hour that the clock repeats, so that a step that rounds down still lands outside it.
    const auto margin = [&](int64_t ms) {
        const int64_t setBack = range.isLocalTime ? range.zone.setBackNear(ms) : 0;
        isExact = isExact && setBack == 0;
        return 2 * setBack;
    };
    if (question.from.size() > 0)
        first = wrappingSubtract(question.from.numbers[0], margin(question.from.numbers[0]));
    if (question.to.size() > 0) {
        const int64_t included = std::max(question.to.numbers[0], smallestInt + 1) - 1;
        last = wrappingAdd(included, margin(included));
    }
    if (period && first && *first <= period->from)
        first.reset();
    if (period && last && *last >= period->to - 1)
        last.reset();

    Bounds bounds{.isExact = isExact};
    for (const auto &[end, outwards] : {std::pair(first, -1), {last, 1}}) {
        if (!end)
            continue;
        Column values{question.from.type};
        values.numbers = {*end, wrappingAdd(*end, outwards)};
        const Column made = runPart(range.part, range.zone, values);
        if (*end < range.sorted.low || *end > range.sorted.high || !made.missing.empty())
            return {};
        const Bytes inside(made.strings[0]);
        const Bytes outside(made.strings[1]);
        bounds.isExact = bounds.isExact && inside != outside;
        if ((outwards > 0) == range.isReversed)
            bounds.range.start = inside;
        else if (outside > inside && outside.size() == inside.size())
            bounds.range.stop = outside; // The stop row that a person would have written.
        else
            bounds.range.stop = stopAfter(range, inside);
    }
    return bounds;
}

Bounds stringBounds(const RangePart &range, const Question &question)
{
    std::optional<Bytes> low;
    std::optional<Bytes> high;
    bool isExact = range.part.steps.empty() && (!range.follows || range.width);
    for (const auto &[end, bound] : {std::pair(&question.from, &low), {&question.to, &high}}) {
        if (end->size() == 0)
            continue;
        const BytesView value = end->strings[0];
        const Column made = runPart(range.part, range.zone, *end);
        if (value.size() < range.sorted.shortest || value.size() > range.sorted.longest
            || (byteSetOf(value) & ~range.sorted.alphabet).any() || made.isMissing(0))
            return {};
        *bound = made.strings[0];
        isExact = isExact && value.size() <= range.width.value_or(value.size());
    }
    if (range.isReversed)
        std::swap(low, high);
    Bounds bounds{{low.value_or(Bytes()), {}}, isExact};
    if (!high)
        return bounds;
    // A step may give the bound's bytes to values below it too.
    const Bytes plain = range.part.steps.empty() ? *high : stopAfter(range, *high);
    Bytes &stop = bounds.range.stop = plain;
    // "Ann#" sorts after "Ann Lee", so each value that starts the stop row needs its own end.
    for (size_t length = range.shortestStart;
         length < plain.size() && length <= range.longestStart && !stop.empty(); ++length) {
        if (const Bytes shorter = plain.substr(0, length); shorter >= bounds.range.start) {
            const Bytes own = stopAfter(range, shorter);
            stop = own.empty() ? own : std::max(stop, own);
        }
    }
    return bounds;
}

} // namespace

Bytes afterPrefix(Bytes prefix)
{
    prefix.resize(prefix.find_last_not_of('\xFF') + 1);
    if (!prefix.empty())
        prefix.back() = char(uint8_t(prefix.back()) + 1);
    return prefix;
}

std::optional<RangePart> RangePart::of(const Template &rowkey, size_t place, const Domains &domains)
{
    const Scope &scope = domains.source().scope();
    RangePart range{rowkey.parts[place], scope.zone};
    const size_t field = domains.numberOf(range.part.field);
    const Traits own = domains.traitsOf(range.part);
    const std::optional<Order> byPeriod = orderWithinPeriods(range.part, domains);
    if (!byPeriod) {
        const auto sorts = [&](const Traits &values) {
            return own.sorts() && traitsOfPart(range.part, scope, values).order == own.order;
        };
        // A range's ends need not follow the field's pattern.
        const Traits &values = domains.traitsOf(field);
        const ValueType type = scope.fields[field].type;
        const Traits ends = isNumeric(type)
            ? Traits::ofNumbers(values.low, values.high)
            : Traits::ofStrings(values.shortest, values.longest, values.alphabet);
        if (!sorts(ends))
            return {};
        range.sorted = widened(ends, type, sorts);
    }
    range.isReversed = byPeriod.value_or(own.order) == Order::Reverses;
    range.isLocalTime = own.isLocalTime;
    const bool endsKey = place + 1 == rowkey.parts.size();
    if (own.endsItself())
        range.follows = Bytes();
    else if (!endsKey)
        range.follows = rowkey.parts[place + 1].literal;
    if (own.isFixed())
        range.width = own.longest;
    if (!endsKey && !traitsOfPart(range.part, scope, range.sorted).isTerminated)
        std::tie(range.shortestStart, range.longestStart) = std::pair(own.shortest, own.longest);
    // Where lengths vary, a sample may well lack the shortest and the longest.
    if (range.longestStart > range.shortestStart)
        std::tie(range.shortestStart, range.longestStart) =
            std::pair(std::min<size_t>(own.shortest, 1), longestRowKey);
    return range;
}

Bounds RangePart::between(const Question &question, const std::optional<Period> &period) const
{
    return isNumeric(question.from.type) ? numberBounds(*this, question, period)
                                         : stringBounds(*this, question);
}

} // namespace rowsmith
