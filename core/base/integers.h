#pragma once

#include <cstdint>
#include <limits>

namespace rowsmith {

__extension__ using UInt128 = unsigned __int128;
__extension__ using Int128 = __int128;

constexpr int64_t smallestInt = std::numeric_limits<int64_t>::min();
constexpr int64_t largestInt = std::numeric_limits<int64_t>::max();

/// Java's Math.floorDiv, for a positive divisor.
constexpr int64_t floorDiv(int64_t value, int64_t divisor)
{
    return (value / divisor) - (value % divisor < 0 ? 1 : 0);
}

/// Java's Math.floorMod, for a positive divisor.
constexpr int64_t floorMod(int64_t value, int64_t divisor)
{
    const int64_t rest = value % divisor;
    return rest < 0 ? rest + divisor : rest;
}

constexpr int64_t ceilDiv(int64_t value, int64_t divisor)
{
    return (value + divisor - 1) / divisor;
}

/// Addition that wraps, as on Java's long.
constexpr int64_t wrappingAdd(int64_t a, int64_t b)
{
    return int64_t(uint64_t(a) + uint64_t(b));
}

constexpr int64_t wrappingSubtract(int64_t a, int64_t b)
{
    return int64_t(uint64_t(a) - uint64_t(b));
}

/// ⌊a × b ÷ c⌋ of numbers that are not negative, whose product may need more than 64 bits.
constexpr int64_t mulDiv(int64_t a, int64_t b, int64_t c)
{
    return int64_t(UInt128(a) * UInt128(b) / UInt128(c));
}

} // namespace rowsmith
