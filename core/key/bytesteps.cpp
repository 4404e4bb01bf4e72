#include "core/key/stepkit.h"

#include <QtEndian>

namespace rowsmith {
namespace {

void sameTraits(const TraitsCall & /*call*/, Traits & /*traits*/) { }

Reach sameShape(const Step & /*step*/, const Reach &in)
{
    return std::holds_alternative<Shape>(in) ? in : UnknownReach{};
}

void hex(const StepCall &call)
{
    static constexpr auto pairs = [] {
        std::array<std::array<char, 2>, 256> all{};
        for (size_t byte = 0; byte < all.size(); ++byte)
            all.at(byte) = {hexDigits[byte >> 4], hexDigits[byte & 15]};
        return all;
    }();
    // Hex doubles a value, and a chain of it would fill any memory.
    constexpr size_t longest = 2 * (longestRowKey + 1);
    forEachString(call, [&](BytesView value) {
        if (value.size() > longest) {
            call.out.appendMissing();
            return;
        }
        char *out = call.out.strings.claim(value.size() * 2);
        for (const char byte : value) {
            std::memcpy(out, pairs[uint8_t(byte)].data(), 2);
            out += 2;
        }
        call.out.strings.commit(out);
    });
}

void hexTraits(const TraitsCall & /*call*/, Traits &traits)
{
    const bool isTerminated = traits.isTerminated;
    traits.becomeStrings(2 * traits.shortest, 2 * traits.longest, byteSetOf(hexDigits));
    traits.isTerminated = isTerminated;
}

/// The shape of \a in if it is of a fixed length and any byte can stand anywhere, as in a digest.
const Shape *shapeOfAnyBytes(const Reach &in)
{
    const auto *shape = std::get_if<Shape>(&in);
    const bool any = shape && shape->whole
        && std::ranges::all_of(shape->head, [](const ByteSet &set) { return set.all(); });
    return any ? shape : nullptr;
}

Reach hexReach(const Step & /*step*/, const Reach &in)
{
    const Shape *shape = shapeOfAnyBytes(in);
    if (!shape)
        return UnknownReach{};
    return Shape::fixed(std::vector(shape->head.size() * 2, byteSetOf(hexDigits)));
}

Reach anyBytesStay(const Step & /*step*/, const Reach &in)
{
    return shapeOfAnyBytes(in) ? in : UnknownReach{};
}

/// Returns the end of what it wrote, or null if \a text is not pairs of hex digits.
char *writeUnhexed(BytesView text, char *out)
{
    int high = -1;
    for (const char c : text) {
        if (c == '-')
            continue;
        const int digit = hexValue(uint8_t(c));
        if (digit < 0)
            return nullptr;
        if (high >= 0)
            *out++ = char((high * 16) + digit);
        high = high >= 0 ? -1 : digit;
    }
    return high < 0 ? out : nullptr;
}

void unhex(const StepCall &call)
{
    forEachString(call, [&](BytesView text) {
        if (const char *end = writeUnhexed(text, call.out.strings.claim(text.size())))
            call.out.strings.commit(end);
        else
            call.out.appendMissing();
    });
}

void unhexTraits(const TraitsCall & /*call*/, Traits &traits)
{
    constexpr size_t uuidText = 36;
    const bool hasDashes = traits.alphabet['-'];
    const bool isUuid = hasDashes && traits.isFixed() && traits.longest == uuidText;
    if (hasDashes
        || ((traits.alphabet & byteSetOf("abcdef")).any() && (traits.alphabet & byteSetOf("ABCDEF")).any()))
        traits.order = Order::Scrambles;
    if (isUuid)
        traits.becomeStrings(16, 16, ByteSet().set());
    else
        traits.becomeStrings(hasDashes ? 0 : traits.shortest / 2, traits.longest / 2, ByteSet().set());
}

Status checkFillByte(BytesView text)
{
    if (text.size() != 1)
        return fail(Tr::tr("padright fills with one byte, such as \" \" or \"\\xFF\"."));
    return {};
}

void padRight(const StepCall &call)
{
    const char filler = call.step.text.empty() ? '\0' : call.step.text.front();
    forEachString(call, [&](BytesView value) {
        const size_t length = std::max(value.size(), call.count());
        char *out = Strings::copyHeld(value, call.out.strings.claim(length));
        call.out.strings.commit(std::fill_n(out, length - value.size(), filler));
    });
}

void padRightTraits(const TraitsCall &call, Traits &traits)
{
    if (traits.shortest >= call.count())
        return;
    const char filler = call.step.text.empty() ? '\0' : call.step.text.front();
    if (traits.longest > call.count())
        call.outgrow(traits);
    // A value must not be filled past a longer one that it starts.
    if (!traits.endsItself() && (traits.alphabet << (256 - size_t(uint8_t(filler)))).any())
        traits.breakOrder();
    traits.becomeStrings(call.count(), std::max(traits.longest, call.count()),
                         traits.alphabet | byteSetOf({&filler, 1}));
}

void unpadRight(const StepCall &call)
{
    const char filler = call.step.text.empty() ? '\0' : call.step.text.front();
    forEachString(call, [&](BytesView value) {
        call.out.strings.append(value.substr(0, value.find_last_not_of(filler) + 1));
    });
}

template<bool Signed>
void readNumber(const StepCall &call)
{
    forEachString(call, [&](BytesView value) {
        if (value.empty() || value.size() > 8) {
            call.out.appendMissing();
            return;
        }
        uint64_t number = Signed && uint8_t(value.front()) >= 0x80 ? ~uint64_t(0) : 0;
        for (const char byte : value)
            number = (number << 8) | uint8_t(byte);
        call.out.numbers.push_back(int64_t(number));
    });
}

template<bool Signed>
void readNumberTraits(const TraitsCall & /*call*/, Traits &traits)
{
    if (Signed || !traits.isFixed() || traits.longest >= 8)
        traits.order = Order::Scrambles;
    const int64_t count = int64_t(1) << (8 * std::min<size_t>(traits.longest, 7));
    traits.isBucket = false;
    traits.low = Signed ? -count / 2 : 0;
    traits.high = traits.low + count - 1;
    if (traits.longest >= 8) {
        traits.low = smallestInt;
        traits.high = largestInt;
    }
}

template<bool Signed>
Reach readNumberReach(const Step & /*step*/, const Reach &in)
{
    const Shape *shape = shapeOfAnyBytes(in);
    if (!shape || shape->head.empty() || shape->head.size() > 8)
        return UnknownReach{};
    if (shape->head.size() == 8)
        return NumberRange{};
    const int64_t count = int64_t(1) << (8 * shape->head.size());
    return Signed ? NumberRange{-count / 2, (count / 2) - 1} : NumberRange{0, count - 1};
}

void signFlip(const StepCall &call)
{
    forEachString(call, [&](BytesView value) {
        if (value.empty()) {
            call.out.appendMissing();
            return;
        }
        char *out = call.out.strings.claim(value.size());
        call.out.strings.commit(Strings::copyHeld(value, out));
        *out = char(*out ^ 0x80);
    });
}

void signFlipTraits(const TraitsCall & /*call*/, Traits &traits)
{
    const Order before = std::exchange(
        traits.order,
        std::max(traits.orderIfSignFlipped, traits.order == Order::Scrambles ? traits.order : Order::Keeps));
    traits.becomeStrings(traits.shortest, traits.longest, ByteSet().set());
    traits.orderIfSignFlipped = before;
}

void descendingTraits(const TraitsCall & /*call*/, Traits &traits)
{
    // "a" sorts before "ab" whatever its bits.
    if (!traits.endsItself())
        traits.breakOrder();
    traits.reverseOrder();
    const ByteSet before = traits.alphabet;
    for (size_t byte = 0; byte < before.size(); ++byte)
        traits.alphabet[byte] = before[255 - byte];
    traits.isDecimal = false;
}

void orderedNumberTraits(const TraitsCall & /*call*/, Traits &traits)
{
    traits.becomeStrings(9, 9, ByteSet().set());
}

void orderedTextTraits(const TraitsCall & /*call*/, Traits &traits)
{
    traits.becomeStrings(traits.shortest + 2, traits.longest + 2, traits.alphabet | byteSetOf({"4\0", 2}));
    traits.isTerminated = true;
}

void descending(const StepCall &call)
{
    mapBytes(call, [](char byte) { return char(~byte); });
}

void orderedNumber(const StepCall &call)
{
    constexpr char fixedInt64 = 0x2C;
    for (const int64_t x : call.in.numbers) {
        char *out = call.out.strings.claim(9);
        *out = fixedInt64;
        call.out.strings.commit(writeBigEndian(uint64_t(x ^ smallestInt), 8, out + 1));
    }
}

void orderedText(const StepCall &call)
{
    constexpr char textMarker = 0x34;
    forEachString(call, [&](BytesView text) {
        if (text.find('\0') != BytesView::npos) {
            call.out.appendMissing();
            return;
        }
        char *out = call.out.strings.claim(text.size() + 2);
        *out = textMarker;
        out = Strings::copyHeld(text, out + 1);
        *out = '\0';
        call.out.strings.commit(out + 1);
    });
}

void fromOrderedNumber(const StepCall &call)
{
    forEachString(call, [&](BytesView value) {
        if (value.size() == 9)
            call.out.numbers.push_back(qFromBigEndian<qint64>(value.data() + 1) ^ smallestInt);
        else
            call.out.appendMissing();
    });
}

void fromOrderedText(const StepCall &call)
{
    forEachString(call, [&](BytesView value) {
        if (value.size() >= 2)
            call.out.strings.append(value.substr(1, value.size() - 2));
        else
            call.out.appendMissing();
    });
}

} // namespace

void readUnsigned(const StepCall &call)
{
    readNumber<false>(call);
}

std::vector<StepType> byteSteps()
{
    using enum ValueType;
    return {
        {.name = u"hex"_s,
         .example = u"hex"_s,
         .help = Tr::tr("Two lower-case hex digits for each byte."),
         .forms = {{Bytes, Text, {u"Bytes.toHex(%1)"_s, u"%1.hex()"_s}, hex, hexTraits, hexReach, unhex}},
         .refusesNumbers = true},
        {.name = u"unhex"_s,
         .example = u"unhex"_s,
         .help = Tr::tr("Hex digits of either case as bytes, skipping \"-\". Other text makes a bad row."),
         .forms = {{Text, Bytes, {u"unhex(%1)"_s, u"unhex(%1)"_s}, unhex, unhexTraits, nullptr, hex}}},
        {.name = u"utf8"_s,
         .example = u"utf8"_s,
         .help = Tr::tr("Text as bytes, so that later steps count bytes."),
         .forms = {{Text,
                    Bytes,
                    {u"Bytes.toBytes(%1)"_s, u"%1.encode()"_s},
                    passThrough,
                    sameTraits,
                    sameShape,
                    passThrough}}},
        {.name = u"padright"_s,
         .example = u"padright 16"_s,
         .help = Tr::tr(
             "Filled on the right, up to a width, with 0x00 or a byte given in quotes. A longer value stays "
             "whole."),
         .parameters = {keyWidth, {.kind = Parameter::Text, .optional = true, .checkText = checkFillByte}},
         .forms = {{Bytes,
                    Bytes,
                    {u"padRight(%1, %2, %3)"_s, u"%1.ljust(%2, %3)"_s},
                    padRight,
                    padRightTraits,
                    nullptr,
                    unpadRight}}},
        {.name = u"signed"_s,
         .example = u"signed"_s,
         .help = Tr::tr("1 to 8 bytes read as a big-endian number with a sign."),
         .forms = {{Bytes,
                    Int,
                    {u"readNumber(%1, true)"_s, u"read_number(%1, signed=True)"_s},
                    readNumber<true>,
                    readNumberTraits<true>,
                    readNumberReach<true>}},
         .refusesNumbers = true},
        {.name = u"unsigned"_s,
         .example = u"unsigned"_s,
         .help = Tr::tr("1 to 8 bytes read as a big-endian number without a sign."),
         .forms = {{Bytes,
                    Int,
                    {u"readNumber(%1, false)"_s, u"read_number(%1, signed=False)"_s},
                    readUnsigned,
                    readNumberTraits<false>,
                    readNumberReach<false>}},
         .refusesNumbers = true},
        {.name = u"signflip"_s,
         .example = u"signflip"_s,
         .help = Tr::tr("The top bit flipped, so that negative numbers sort first, as in Phoenix."),
         .forms = {{Bytes,
                    Bytes,
                    {u"flipSign(%1)"_s, u"flip_sign(%1)"_s},
                    signFlip,
                    signFlipTraits,
                    anyBytesStay,
                    signFlip}},
         .refusesNumbers = true},
        {.name = u"desc"_s,
         .example = u"desc"_s,
         .help = Tr::tr("Every bit flipped, so that values of one length sort downwards."),
         .forms = {{Bytes,
                    Bytes,
                    {u"flipBits(%1)"_s, u"flip_bits(%1)"_s},
                    descending,
                    descendingTraits,
                    anyBytesStay,
                    descending}},
         .refusesNumbers = true},
        {.name = u"ordered"_s,
         .example = u"ordered"_s,
         .help = Tr::tr("HBase's OrderedBytes encoding, ascending."),
         .forms = {{Int,
                    Bytes,
                    {u"orderedNumber(%1)"_s, u"ordered_number(%1)"_s},
                    orderedNumber,
                    orderedNumberTraits,
                    nullptr,
                    fromOrderedNumber},
                   {Text,
                    Bytes,
                    {u"orderedText(%1)"_s, u"ordered_text(%1)"_s},
                    orderedText,
                    orderedTextTraits,
                    nullptr,
                    fromOrderedText}}},
    };
}

} // namespace rowsmith
