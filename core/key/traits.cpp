#include "core/key/traits.h"

namespace rowsmith {

size_t decimalWidth(int64_t number)
{
    return size_t(QByteArray::number(qlonglong(number)).size());
}

Traits Traits::ofNumbers(int64_t low, int64_t high)
{
    return {.low = low, .high = high};
}

Traits Traits::ofStrings(size_t shortest, size_t longest, const ByteSet &alphabet)
{
    return {.shortest = shortest, .longest = longest, .alphabet = alphabet};
}

void Traits::include(BytesView value)
{
    shortest = std::min(shortest, value.size());
    longest = std::max(longest, value.size());
    alphabet |= byteSetOf(value);
    firstBytes |= byteSetOf(value.substr(0, 1));
    isDecimal = isTerminated = false;
}

void Traits::reverseOrder()
{
    for (Order *each : {&order, &orderIfSignFlipped}) {
        if (*each <= Order::Reverses)
            *each = *each == Order::Keeps ? Order::Reverses : Order::Keeps;
    }
}

void Traits::becomeStrings(size_t least, size_t most, const ByteSet &bytes)
{
    // Anything longer is no key, and chains of hex would overflow.
    constexpr size_t tooLong = 4 * (longestRowKey + 1);
    shortest = std::min(least, tooLong);
    longest = std::min(most, tooLong);
    alphabet = bytes;
    isTerminated = isDecimal = false;
    orderIfSignFlipped = Order::Breaks;
}

void Traits::spellDecimal(size_t width)
{
    const size_t ofLow = decimalWidth(low);
    const size_t ofHigh = decimalWidth(high);
    const size_t least = low < 0 && high >= 0 ? 1 : std::min(ofLow, ofHigh);
    becomeStrings(std::max(least, width), std::max({ofLow, ofHigh, width}),
                  byteSetOf(low < 0 ? "-0123456789" : "0123456789"));
    isDecimal = true;
    if (low != high && (low < 0 || !isFixed()))
        breakOrder();
}

} // namespace rowsmith
