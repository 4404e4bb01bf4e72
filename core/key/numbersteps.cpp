#include "core/key/stepkit.h"

#include <charconv>
#include <cmath>
#include <numeric>

namespace rowsmith {
namespace {

const NumberRange *rangeOf(const Reach &reach)
{
    return std::get_if<NumberRange>(&reach);
}

void mod(const StepCall &call)
{
    mapNumbers(call, [n = call.number()](int64_t x) { return floorMod(x, n); });
}

Reach remainders(const Reach &in, int64_t divisor)
{
    if (std::holds_alternative<Column>(in))
        return UnknownReach{};
    const NumberRange range = rangeOf(in) ? *rangeOf(in) : NumberRange{};
    const auto gap = int64_t(std::gcd(range.stride, uint64_t(divisor)));
    if (range.count() < UInt128(divisor / gap))
        return UnknownReach{};
    const int64_t low = floorMod(range.low, gap);
    return NumberRange{low, divisor - gap + low, uint64_t(gap)};
}

void shift(Traits &traits, Int128 low, Int128 high)
{
    const bool wraps = low < smallestInt || high > largestInt;
    traits.low = wraps ? smallestInt : int64_t(low);
    traits.high = wraps ? largestInt : int64_t(high);
    if (wraps)
        traits.breakOrder();
}

/// The numbers come round again after \a values, within these bounds.
void wrapInto(Traits &traits, int64_t low, int64_t high, double values)
{
    if (traits.span() > values)
        traits.narrowTo(values);
    traits.order = Order::Scrambles;
    traits.isBucket = true;
    shift(traits, low, high);
}

void takeRemainders(Traits &traits, int64_t n)
{
    if (floorDiv(traits.low, n) == floorDiv(traits.high, n))
        shift(traits, floorMod(traits.low, n), floorMod(traits.high, n));
    else
        wrapInto(traits, 0, n - 1, double(n));
}

void modTraits(const TraitsCall &call, Traits &traits)
{
    takeRemainders(traits, call.number());
}

Reach modReach(const Step &step, const Reach &in)
{
    return remainders(in, step.numbers[0]);
}

void rem(const StepCall &call)
{
    mapNumbers(call, [n = call.number()](int64_t x) { return x % n; });
}

void remTraits(const TraitsCall &call, Traits &traits)
{
    const int64_t most = call.number() - 1;
    if (traits.low >= 0)
        modTraits(call, traits);
    else if (traits.low < -most || traits.high > most)
        wrapInto(traits, -most, traits.high > 0 ? most : 0, double(call.number()));
}

Reach remReach(const Step &step, const Reach &in)
{
    const int64_t most = step.numbers[0] - 1;
    const NumberRange *range = rangeOf(in);
    if (range && range->low >= 0)
        return modReach(step, in);
    if (range && range->stride == 1 && range->low <= -most && range->high >= most)
        return NumberRange{-most, most};
    return UnknownReach{};
}

void divide(const StepCall &call)
{
    mapNumbers(call, [n = call.number()](int64_t x) { return floorDiv(x, n); });
}

void divideTraits(const TraitsCall &call, Traits &traits)
{
    divideBy(traits, call.number());
}

Reach divideReach(const Step &step, const Reach &in)
{
    const int64_t divisor = step.numbers[0];
    const NumberRange *range = rangeOf(in);
    if (!range || range->stride > uint64_t(divisor))
        return UnknownReach{};
    return NumberRange{floorDiv(range->low, divisor), floorDiv(range->high, divisor)};
}

void absolute(const StepCall &call)
{
    mapNumbers(call, [](int64_t x) { return x < 0 ? wrappingSubtract(0, x) : x; });
}

void absoluteTraits(const TraitsCall & /*call*/, Traits &traits)
{
    if (traits.low >= 0)
        return;
    const Int128 most = std::min<Int128>(-Int128(traits.low), largestInt);
    if (traits.high <= 0 && traits.low > smallestInt) {
        traits.reverseOrder();
        shift(traits, -traits.high, most);
    } else {
        traits.order = Order::Scrambles;
        shift(traits, 0, std::max<Int128>(most, traits.high));
        traits.narrowTo(traits.span());
    }
}

Reach absoluteReach(const Step & /*step*/, const Reach &in)
{
    const NumberRange *range = rangeOf(in);
    if (range && range->low >= 0)
        return in;
    if (!range || range->stride != 1 || range->high < 0)
        return UnknownReach{};
    // Long.MIN_VALUE stays negative, but one value in 2^64 deserves no bucket.
    return NumberRange{0, std::max(range->high, -std::max(range->low, -largestInt))};
}

Reach unlessWrapped(Int128 low, Int128 high, uint64_t stride)
{
    if (low < smallestInt || high > largestInt)
        return UnknownReach{};
    return NumberRange{int64_t(low), int64_t(high), stride};
}

void plus(const StepCall &call)
{
    mapNumbers(call, [n = call.number()](int64_t x) { return wrappingAdd(x, n); });
}

void minus(const StepCall &call)
{
    mapNumbers(call, [n = call.number()](int64_t x) { return wrappingSubtract(x, n); });
}

void plusTraits(const TraitsCall &call, Traits &traits)
{
    shift(traits, Int128(traits.low) + call.number(), Int128(traits.high) + call.number());
}

Reach plusReach(const Step &step, const Reach &in)
{
    const NumberRange *range = rangeOf(in);
    const Int128 n = step.numbers[0];
    return range ? unlessWrapped(range->low + n, range->high + n, range->stride) : UnknownReach{};
}

void invert(const StepCall &call)
{
    mapNumbers(call, [most = call.numberOr(largestInt)](int64_t x) { return wrappingSubtract(most, x); });
}

void invertTraits(const TraitsCall &call, Traits &traits)
{
    const Int128 most = call.step.numbers.empty() ? largestInt : call.number();
    if (most > 0 && traits.high > most)
        call.outgrow(traits);
    traits.reverseOrder();
    shift(traits, most - traits.high, most - traits.low);
}

Reach invertReach(const Step &step, const Reach &in)
{
    const NumberRange *range = rangeOf(in);
    const Int128 most = step.numbers.empty() ? largestInt : step.numbers[0];
    return range ? unlessWrapped(most - range->high, most - range->low, range->stride) : UnknownReach{};
}

void mask(const StepCall &call)
{
    mapNumbers(call, [bits = call.number()](int64_t x) { return x & bits; });
}

bool keepsLowBits(int64_t bits)
{
    return bits >= 0 && bits < largestInt && std::has_single_bit(uint64_t(bits) + 1);
}

void maskTraits(const TraitsCall &call, Traits &traits)
{
    const int64_t bits = call.number();
    if (keepsLowBits(bits)) {
        takeRemainders(traits, bits + 1);
    } else if (bits != -1 && (bits != largestInt || traits.low < 0)) {
        const double values = std::min(std::ldexp(1, std::popcount(uint64_t(bits))), traits.span());
        traits.narrowTo(values);
        wrapInto(traits, bits < 0 ? smallestInt : 0, bits < 0 ? largestInt : bits, values);
        traits.isBucket = bits >= 0;
    }
}

Reach maskReach(const Step &step, const Reach &in)
{
    const int64_t bits = step.numbers[0];
    return keepsLowBits(bits) ? remainders(in, bits + 1) : UnknownReach{};
}

void binary(const StepCall &call)
{
    Strings &out = call.out.strings;
    const size_t length = call.count();
    for (const int64_t x : call.in.numbers)
        out.commit(writeBigEndian(uint64_t(x), length, out.claim(length)));
}

void binaryTraits(const TraitsCall &call, Traits &traits)
{
    const size_t bits = 8 * call.count();
    const Int128 half = Int128(1) << (bits - 1);
    const bool fitsSigned = traits.low >= -half && traits.high < half;
    const Order before = traits.order;
    if (!fitsSigned && (traits.low < 0 || traits.high >= 2 * half))
        call.outgrow(traits);
    if (Int128(traits.low) >> bits != Int128(traits.high) >> bits)
        traits.breakOrder();
    if (Int128(traits.high) - traits.low >= 2 * half)
        traits.narrowTo(double(2 * half));
    traits.becomeStrings(call.count(), call.count(), ByteSet().set());
    traits.orderIfSignFlipped = fitsSigned ? before : std::max(before, Order::Breaks);
}

void numberTraits(const TraitsCall & /*call*/, Traits &traits)
{
    constexpr size_t mostDigits = 18;
    const bool isDigits = (traits.alphabet & ~byteSetOf("0123456789")).none() && traits.longest <= mostDigits;
    if (!isDigits || !traits.isFixed())
        traits.order = Order::Scrambles;
    if (!traits.isDecimal)
        shift(traits, isDigits ? 0 : smallestInt,
              isDigits ? QByteArray(qsizetype(traits.longest), '9').toLongLong() : largestInt);
}

Reach binaryReach(const Step &step, const Reach &in)
{
    const NumberRange *range = rangeOf(in);
    if (!range)
        return UnknownReach{};
    const auto length = size_t(step.numbers[0]);
    Shape shape;
    for (UInt128 cycle = 256; cycle <= range->count() && shape.tail.size() < length && range->stride % 2 == 1;
         cycle *= 256)
        shape.tail.push_back(ByteSet().set());
    if (shape.tail.size() == length)
        return Shape::fixed(shape.tail);
    const auto spell = [length](int64_t number) {
        Bytes bytes(length, '\0');
        writeBigEndian(uint64_t(number), length, bytes.data());
        return bytes;
    };
    if (range->low >= 0 && UInt128(range->high) >> (8 * length) == 0)
        shape.spelled = {*range, spell};
    return range->count() > mostListedValues ? Reach(shape) : UnknownReach{};
}

/// Long.parseLong, which takes the decimal digits of any script.
std::optional<int64_t> parseLong(BytesView text)
{
    std::string ascii;
    if (std::ranges::any_of(text, continuesCodePoint)) {
        for (const QChar c : toText(text))
            ascii += c.isDigit() ? char('0' + c.digitValue()) : c.toLatin1();
        text = ascii;
    }
    if (text.size() > 1 && text[0] == '+' && isDigit(text[1]))
        text.remove_prefix(1);
    int64_t value = 0;
    const std::from_chars_result read = std::from_chars(text.data(), text.data() + text.size(), value);
    if (read.ec != std::errc() || read.ptr != text.data() + text.size())
        return {};
    return value;
}

} // namespace

void divideBy(Traits &traits, int64_t divisor)
{
    shift(traits, floorDiv(traits.low, divisor), floorDiv(traits.high, divisor));
    if (divisor > 1)
        traits.narrowTo(traits.span());
}

void readDecimal(const StepCall &call)
{
    forEachString(call, [&](BytesView text) {
        if (const std::optional<int64_t> value = parseLong(text))
            call.out.numbers.push_back(*value);
        else
            call.out.appendMissing();
    });
}

std::vector<StepType> numberSteps()
{
    using enum ValueType;
    return {
        {.name = u"mod"_s,
         .example = u"mod 16"_s,
         .help = Tr::tr("The remainder, never negative: a bucket number."),
         .parameters = {positiveNumber},
         .forms = {{Int, Int, {u"Math.floorMod(%1, %2)"_s, u"%1 % %2"_s}, mod, modTraits, modReach}}},
        {.name = u"rem"_s,
         .example = u"rem 16"_s,
         .help = Tr::tr("Java's remainder, which is negative for a negative number."),
         .parameters = {positiveNumber},
         .forms = {{Int, Int, {u"%1 % %2"_s, u"remainder(%1, %2)"_s}, rem, remTraits, remReach}}},
        {.name = u"div"_s,
         .example = u"div 1000"_s,
         .help = Tr::tr("Divided, and rounded down."),
         .parameters = {positiveNumber},
         .forms =
             {{Int, Int, {u"Math.floorDiv(%1, %2)"_s, u"%1 // %2"_s}, divide, divideTraits, divideReach}}},
        {.name = u"abs"_s,
         .example = u"abs"_s,
         .help = Tr::tr("Without its sign."),
         .forms = {{Int,
                    Int,
                    {u"Math.abs(%1)"_s, u"as_long(abs(%1))"_s},
                    absolute,
                    absoluteTraits,
                    absoluteReach}}},
        {.name = u"plus"_s,
         .example = u"plus 1"_s,
         .help = Tr::tr("With a number added."),
         .parameters = {anyNumber},
         .forms = {{Int, Int, {u"%1 + %2"_s, u"as_long(%1 + %2)"_s}, plus, plusTraits, plusReach, minus}}},
        {.name = u"and"_s,
         .example = u"and 0x7FFFFFFF"_s,
         .help = Tr::tr("Only the bits of a mask."),
         .parameters = {{.kind = Parameter::Mask}},
         .forms = {{Int, Int, {u"%1 & %2"_s, u"%1 & %2"_s}, mask, maskTraits, maskReach}}},
        {.name = u"invert"_s,
         .example = u"invert"_s,
         .help = Tr::tr(
             "Subtracted from the largest long, or from a number given, so that the newest sorts first."),
         .parameters = {{.optional = true, .fallback = largestInt}},
         .forms =
             {{Int, Int, {u"%2 - %1"_s, u"as_long(%2 - %1)"_s}, invert, invertTraits, invertReach, invert}}},
        {.name = u"binary"_s,
         .example = u"binary 8"_s,
         .help = Tr::tr("The low 1 to 8 bytes, big-endian."),
         .parameters = {{.least = 1, .most = 8}},
         .forms = {{Int,
                    Bytes,
                    {u"lowBytes(%1, %2)"_s, u"low_bytes(%1, %2)"_s},
                    binary,
                    binaryTraits,
                    binaryReach,
                    readUnsigned}}},
        {.name = u"number"_s,
         .example = u"number"_s,
         .help = Tr::tr("Text read as a decimal number. Other text makes a bad row."),
         .forms = {{Text, Int, {u"Long.parseLong(%1)"_s, u"parse_long(%1)"_s}, readDecimal, numberTraits}}},
    };
}

} // namespace rowsmith
