#include "core/key/stepkit.h"

#include <array>
#include <charconv>
#include <cmath>

namespace rowsmith {
namespace {

/// Steps that cut count code points on text and bytes on bytes. These two say how to step over them.
struct ByByte
{
    static size_t skip(BytesView value, size_t count) { return std::min(count, value.size()); }
    static size_t skipBack(BytesView value, size_t count) { return value.size() - skip(value, count); }
};

struct ByCodePoint
{
    static size_t skip(BytesView value, size_t count)
    {
        size_t at = 0;
        for (; at < value.size() && (count > 0 || continuesCodePoint(value[at])); ++at)
            count -= continuesCodePoint(value[at]) ? 0 : 1;
        return at;
    }

    static size_t skipBack(BytesView value, size_t count)
    {
        size_t at = value.size();
        while (at > 0 && count > 0)
            count -= continuesCodePoint(value[--at]) ? 0 : 1;
        return at;
    }
};

template<typename Unit>
void cut(const StepCall &call, size_t from, size_t count)
{
    forEachString(call, [&](BytesView value) {
        value.remove_prefix(Unit::skip(value, from));
        call.out.strings.appendHeld(value.substr(0, Unit::skip(value, count)));
    });
}

template<typename Unit>
void left(const StepCall &call)
{
    cut<Unit>(call, 0, call.count());
}

template<typename Unit>
void slice(const StepCall &call)
{
    cut<Unit>(call, call.count(0), call.count(1));
}

template<typename Unit>
void right(const StepCall &call)
{
    forEachString(call, [&, count = call.count()](BytesView value) {
        call.out.strings.appendHeld(value.substr(Unit::skipBack(value, count)));
    });
}

template<typename Unit>
void reverse(const StepCall &call)
{
    forEachString(call, [&](BytesView value) {
        char *out = call.out.strings.claim(value.size());
        while (!value.empty()) {
            const BytesView last = value.substr(Unit::skipBack(value, 1));
            for (const char byte : last)
                *out++ = byte;
            value.remove_suffix(last.size());
        }
        call.out.strings.commit(out);
    });
}

/// The most bytes that one unit of these values has.
template<typename Unit>
size_t unitBytes(const Traits &traits)
{
    return std::is_same_v<Unit, ByCodePoint> && (traits.alphabet >> 128).any() ? 4 : 1;
}

template<typename Unit>
void cutTraits(Traits &traits, size_t from, size_t count, bool keepsStart)
{
    if (from == 0 && traits.longest <= count)
        return;
    const size_t unit = unitBytes<Unit>(traits);
    const bool isLastDigits = traits.isDecimal && !keepsStart && from == 0 && traits.low >= 0;
    const double values = std::pow(double(traits.alphabet.count()), double(count));
    if (!isLastDigits || traits.span() > values) {
        // The first digits of a narrow range of numbers hardly change.
        const double dropped =
            traits.isDecimal && keepsStart ? std::pow(10, double(traits.shortest) - double(count)) : 0;
        traits.narrowTo(dropped > 0 ? std::min(values, std::ceil(traits.span() / dropped)) : values);
    }
    if (!keepsStart)
        traits.order = Order::Scrambles;
    const auto left = [&](size_t length) { return length - std::min(length, from); };
    traits.becomeStrings(std::min(left(traits.shortest / unit), count),
                         std::min(left(traits.longest), count * unit), traits.alphabet);
}

template<typename Unit>
void leftTraits(const TraitsCall &call, Traits &traits)
{
    cutTraits<Unit>(traits, 0, call.count(), true);
}

template<typename Unit>
void sliceTraits(const TraitsCall &call, Traits &traits)
{
    cutTraits<Unit>(traits, call.count(0), call.count(1), call.count(0) == 0);
}

template<typename Unit>
void rightTraits(const TraitsCall &call, Traits &traits)
{
    cutTraits<Unit>(traits, 0, call.count(), false);
}

void shuffleTraits(const TraitsCall & /*call*/, Traits &traits)
{
    traits.order = Order::Scrambles;
    traits.becomeStrings(traits.shortest, traits.longest, traits.alphabet);
}

Reach cutReach(const Reach &in, size_t from, size_t count)
{
    const auto *shape = std::get_if<Shape>(&in);
    if (!shape || (!shape->whole && from + count > shape->head.size()))
        return UnknownReach{};
    const auto at = [&](size_t i) {
        return shape->head.begin() + ptrdiff_t(std::min(i, shape->head.size()));
    };
    return Shape::fixed({at(from), at(from + count)});
}

Reach leftReach(const Step &step, const Reach &in)
{
    return cutReach(in, 0, size_t(step.numbers[0]));
}

Reach sliceReach(const Step &step, const Reach &in)
{
    return cutReach(in, size_t(step.numbers[0]), size_t(step.numbers[1]));
}

Reach reverseReach(const Step & /*step*/, const Reach &in)
{
    const auto *shape = std::get_if<Shape>(&in);
    if (!shape)
        return UnknownReach{};
    return Shape{
        {shape->tail.rbegin(), shape->tail.rend()}, {shape->head.rbegin(), shape->head.rend()}, shape->whole};
}

Reach rightReach(const Step &step, const Reach &in)
{
    return reverseReach(step, leftReach(step, reverseReach(step, in)));
}

void writePadded(Strings &out, BytesView sign, size_t zeros, BytesView rest)
{
    char *at = std::ranges::copy(sign, out.claim(sign.size() + zeros + rest.size())).out;
    out.commit(std::ranges::copy(rest, std::fill_n(at, zeros, '0')).out);
}

void padNumber(const StepCall &call)
{
    std::array<char, 20> digits{};
    for (const int64_t x : call.in.numbers) {
        const BytesView text(digits.data(),
                             std::to_chars(digits.data(), digits.data() + digits.size(), x).ptr);
        const size_t sign = x < 0 ? 1 : 0;
        writePadded(call.out.strings, text.substr(0, sign),
                    call.count() - std::min(call.count(), text.size()), text.substr(sign));
    }
}

void padNumberTraits(const TraitsCall &call, Traits &traits)
{
    traits.spellDecimal(call.count());
    if (traits.longest > call.count() && decimalWidth(traits.low < 0 ? 0 : traits.low) <= call.count())
        call.outgrow(traits);
}

void padTextTraits(const TraitsCall &call, Traits &traits)
{
    const size_t unit = unitBytes<ByCodePoint>(traits);
    if (traits.shortest / unit >= call.count())
        return;
    if (traits.longest / unit > call.count())
        call.outgrow(traits);
    if (unit > 1 || !traits.isFixed())
        traits.order = Order::Scrambles;
    traits.becomeStrings(call.count(), std::max(traits.longest, call.count() * unit),
                         traits.alphabet | byteSetOf("0"));
}

Reach padNumberReach(const Step &step, const Reach &in)
{
    return decimalReach(in, size_t(step.numbers[0]));
}

void padText(const StepCall &call)
{
    forEachString(call, [&](BytesView text) {
        const size_t length = text.size() - size_t(std::ranges::count_if(text, continuesCodePoint));
        writePadded(call.out.strings, {}, call.count() - std::min(call.count(), length), text);
    });
}

template<char First, char Last>
char swapCaseWithin(char c)
{
    return c >= First && c <= Last ? char(c ^ 0x20) : c;
}

template<char First, char Last>
void changeCase(const StepCall &call)
{
    mapBytes(call, swapCaseWithin<First, Last>);
}

template<char First, char Last>
ByteSet withOtherCase(ByteSet set)
{
    for (char c = First; c <= Last; ++c) {
        if (set[uint8_t(c)])
            set.reset(uint8_t(c)).set(uint8_t(swapCaseWithin<First, Last>(c)));
    }
    return set;
}

template<char First, char Last>
void caseTraits(const TraitsCall & /*call*/, Traits &traits)
{
    Bytes bytes = membersOf(traits.alphabet);
    std::ranges::transform(bytes, bytes.begin(), swapCaseWithin<First, Last>);
    traits.alphabet = withOtherCase<First, Last>(traits.alphabet);
    if (bytes != membersOf(traits.alphabet)) {
        traits.order = Order::Scrambles;
        traits.isTerminated = false;
    }
}

template<char First, char Last>
Reach caseReach(const Step & /*step*/, const Reach &in)
{
    if (!std::holds_alternative<Shape>(in))
        return UnknownReach{};
    Shape shape = std::get<Shape>(in);
    for (std::vector<ByteSet> *end : {&shape.head, &shape.tail})
        std::ranges::transform(*end, end->begin(), withOtherCase<First, Last>);
    return shape;
}

void reverseDomain(const StepCall &call)
{
    forEachString(call, [&](BytesView name) {
        char *out = call.out.strings.claim(name.size());
        for (size_t dot = name.rfind('.'); dot != BytesView::npos; dot = name.rfind('.')) {
            out = std::ranges::copy(name.substr(dot + 1), out).out;
            *out++ = '.';
            name = name.substr(0, dot);
        }
        call.out.strings.commit(std::ranges::copy(name, out).out);
    });
}

} // namespace

std::vector<StepType> textSteps()
{
    using enum ValueType;
    return {
        {.name = u"pad"_s,
         .example = u"pad 4"_s,
         .help = Tr::tr(
             "Zeros on the left, up to a width, so that numbers sort as text. A longer value stays whole."),
         .parameters = {keyWidth},
         .forms = {{Int,
                    Text,
                    {u"padNumber(%1, %2)"_s, u"str(%1).zfill(%2)"_s},
                    padNumber,
                    padNumberTraits,
                    padNumberReach,
                    readDecimal},
                   {Text,
                    Text,
                    {u"padText(%1, %2)"_s, u"%1.rjust(%2, \"0\")"_s},
                    padText,
                    padTextTraits,
                    nullptr,
                    passThrough}}},
        {.name = u"left"_s,
         .example = u"left 4"_s,
         .help = Tr::tr("The first code points of text, or the first bytes."),
         .parameters = {keyWidth},
         .forms = {{Text,
                    Text,
                    {u"sliceText(%1, 0, %2)"_s, u"%1[:%2]"_s},
                    left<ByCodePoint>,
                    leftTraits<ByCodePoint>,
                    leftReach},
                   {Bytes,
                    Bytes,
                    {u"sliceBytes(%1, 0, %2)"_s, u"%1[:%2]"_s},
                    left<ByByte>,
                    leftTraits<ByByte>,
                    leftReach}}},
        {.name = u"right"_s,
         .example = u"right 3"_s,
         .help = Tr::tr("The last code points of text, or the last bytes."),
         .parameters = {keyWidth},
         .forms = {{Text,
                    Text,
                    {u"lastText(%1, %2)"_s, u"%1[-%2:]"_s},
                    right<ByCodePoint>,
                    rightTraits<ByCodePoint>,
                    rightReach},
                   {Bytes,
                    Bytes,
                    {u"lastBytes(%1, %2)"_s, u"%1[-%2:]"_s},
                    right<ByByte>,
                    rightTraits<ByByte>,
                    rightReach}}},
        {.name = u"slice"_s,
         .example = u"slice 0 2"_s,
         .help = Tr::tr("From a place, counted from 0, so many code points or bytes."),
         .parameters = {{.least = 0, .most = longestRowKey}, keyWidth},
         .forms = {{Text,
                    Text,
                    {u"sliceText(%1, %2, %3)"_s, u"%1[%2:][:%3]"_s},
                    slice<ByCodePoint>,
                    sliceTraits<ByCodePoint>,
                    sliceReach},
                   {Bytes,
                    Bytes,
                    {u"sliceBytes(%1, %2, %3)"_s, u"%1[%2:][:%3]"_s},
                    slice<ByByte>,
                    sliceTraits<ByByte>,
                    sliceReach}}},
        {.name = u"reverse"_s,
         .example = u"reverse"_s,
         .help = Tr::tr("Back to front, so that the part that changes most comes first."),
         .forms = {{Text,
                    Text,
                    {u"reverseText(%1)"_s, u"%1[::-1]"_s},
                    reverse<ByCodePoint>,
                    shuffleTraits,
                    reverseReach,
                    reverse<ByCodePoint>},
                   {Bytes,
                    Bytes,
                    {u"reverseBytes(%1)"_s, u"%1[::-1]"_s},
                    reverse<ByByte>,
                    shuffleTraits,
                    reverseReach,
                    reverse<ByByte>}}},
        {.name = u"upper"_s,
         .example = u"upper"_s,
         .help = Tr::tr("ASCII letters in upper case."),
         .forms = {{Text,
                    Text,
                    {u"upperAscii(%1)"_s, u"upper_ascii(%1)"_s},
                    changeCase<'a', 'z'>,
                    caseTraits<'a', 'z'>,
                    caseReach<'a', 'z'>}}},
        {.name = u"lower"_s,
         .example = u"lower"_s,
         .help = Tr::tr("ASCII letters in lower case."),
         .forms = {{Text,
                    Text,
                    {u"lowerAscii(%1)"_s, u"lower_ascii(%1)"_s},
                    changeCase<'A', 'Z'>,
                    caseTraits<'A', 'Z'>,
                    caseReach<'A', 'Z'>}}},
        {.name = u"reverse_domain"_s,
         .example = u"reverse_domain"_s,
         .help = Tr::tr("www.example.org becomes org.example.www."),
         .forms = {{Text,
                    Text,
                    {u"reverseDomain(%1)"_s, u"reverse_domain(%1)"_s},
                    reverseDomain,
                    shuffleTraits,
                    nullptr,
                    reverseDomain}}},
    };
}

} // namespace rowsmith
