#include "core/base/units.h"
#include "core/key/datepattern.h"
#include "core/key/stepkit.h"

namespace rowsmith {
namespace {

void seconds(const StepCall &call)
{
    mapNumbers(call, [](int64_t ms) { return floorDiv(ms, msPerSecond); });
}

void fromSeconds(const StepCall &call)
{
    mapNumbers(call, [](int64_t seconds) { return int64_t(uint64_t(seconds) * msPerSecond); });
}

void secondsTraits(const TraitsCall & /*call*/, Traits &traits)
{
    divideBy(traits, msPerSecond);
}

Reach secondsReach(const Step & /*step*/, const Reach &in)
{
    const auto *range = std::get_if<NumberRange>(&in);
    if (!range || (range->stride > msPerSecond && range->stride % msPerSecond != 0))
        return UnknownReach{};
    return NumberRange{floorDiv(range->low, msPerSecond), floorDiv(range->high, msPerSecond),
                       std::max<uint64_t>(range->stride / msPerSecond, 1)};
}

int64_t roundDown(int64_t ms, int64_t unit)
{
    return wrappingSubtract(ms, floorMod(ms, unit));
}

void floorTime(const StepCall &call)
{
    mapNumbers(call, [unit = call.number() * msPerSecond](int64_t ms) { return roundDown(ms, unit); });
}

void floorTraits(const TraitsCall &call, Traits &traits)
{
    const int64_t unit = call.number() * msPerSecond;
    const bool wraps = traits.low < smallestInt + unit;
    divideBy(traits, unit);
    traits.low = wraps ? smallestInt : traits.low * unit;
    traits.high = wraps ? largestInt : traits.high * unit;
    if (wraps)
        traits.breakOrder();
}

Reach floorReach(const Step &step, const Reach &in)
{
    const int64_t unit = step.numbers[0] * msPerSecond;
    const auto *range = std::get_if<NumberRange>(&in);
    if (!range || range->stride > uint64_t(unit) || range->low < smallestInt + unit)
        return UnknownReach{};
    return NumberRange{roundDown(range->low, unit), roundDown(range->high, unit), uint64_t(unit)};
}

Status checkDatePattern(BytesView text)
{
    RS_CHECK(DatePattern::parse(text));
    return {};
}

void date(const StepCall &call)
{
    const DatePattern pattern = DatePattern::parse(call.step.text).value();
    Strings &out = call.out.strings;
    for (const int64_t ms : call.in.numbers)
        out.commit(pattern.write(call.zone.toCivil(ms), out.claim(pattern.longestOutput())));
}

void dateTraits(const TraitsCall &call, Traits &traits)
{
    const DatePattern pattern = DatePattern::parse(call.step.text).value();
    // A clock that is set back shows a time again, so the ends are taken as wide as that can make them.
    const CivilTime first =
        call.zone.toCivil(wrappingSubtract(traits.low, call.zone.setBackNear(traits.low)));
    const CivilTime last = call.zone.toCivil(wrappingAdd(traits.high, call.zone.setBackNear(traits.high)));
    const bool isUsual = first.year >= 1 && last.year <= 9999 && first.year <= last.year;
    if (!isUsual || !pattern.sortsBetween(first, last))
        traits.order = std::max(traits.order, pattern.units() > 1 ? Order::Breaks : Order::Scrambles);
    traits.isLocalTime = !call.zone.isUtc();
    if (const double values = pattern.valuesWithin(traits.span()); values < traits.span())
        traits.narrowTo(values);
    Bytes example(pattern.longestOutput(), '\0');
    example.resize(size_t(pattern.write({}, example.data()) - example.data()));
    traits.becomeStrings(example.size(), isUsual ? example.size() : pattern.longestOutput(),
                         byteSetOf(example + (isUsual ? "0123456789" : "+0123456789")));
}

void fromDate(const StepCall &call)
{
    const DatePattern pattern = DatePattern::parse(call.step.text).value();
    // Without a year there is no instant to give.
    const bool hasYear = call.step.text.find("yy") != Bytes::npos;
    forEachString(call, [&](BytesView text) {
        if (const std::optional<CivilTime> time = hasYear ? pattern.read(text) : std::nullopt)
            call.out.numbers.push_back(call.zone.toInstant(*time));
        else
            call.out.appendMissing();
    });
}

} // namespace

std::vector<StepType> timeSteps()
{
    using enum ValueType;
    return {
        {.name = u"date"_s,
         .example = u"date \"yyyyMMdd\""_s,
         .help = Tr::tr("The time as text, in the design's time zone."),
         .parameters = {{.kind = Parameter::Text, .checkText = checkDatePattern}},
         .forms = {{Time,
                    Text,
                    {u"formatDate(%1, %2)"_s, u"format_date(%1, %2)"_s},
                    date,
                    dateTraits,
                    nullptr,
                    fromDate}}},
        {.name = u"seconds"_s,
         .example = u"seconds"_s,
         .help = Tr::tr("Whole seconds since 1970."),
         .forms = {{Time,
                    Int,
                    {u"Math.floorDiv(%1, 1000L)"_s, u"%1 // 1000"_s},
                    seconds,
                    secondsTraits,
                    secondsReach,
                    fromSeconds}}},
        {.name = u"floor"_s,
         .example = u"floor 1h"_s,
         .help = Tr::tr("Rounded down to a multiple of the duration since 1970, in UTC."),
         .parameters = {{.kind = Parameter::Duration, .least = 1}},
         .forms = {{Time,
                    Time,
                    {u"floorTime(%1, %2)"_s, u"floor_time(%1, %2)"_s},
                    floorTime,
                    floorTraits,
                    floorReach,
                    passThrough}}},
    };
}

} // namespace rowsmith
