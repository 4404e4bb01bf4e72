#pragma once

#include "core/base/integers.h"

#include <string_view>

// Split points depend on these functions, so their outputs are part of the spec format and never change.
namespace rowsmith {

/// SplitMix64's finaliser: a bijection that spreads every input bit over the output.
constexpr uint64_t scramble(uint64_t x)
{
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
}

/// Number \a index of the random stream \a seed, without generating those before it.
constexpr uint64_t randomAt(uint64_t seed, uint64_t index)
{
    return scramble(seed + ((index + 1) * 0x9E3779B97F4A7C15));
}

/// Maps 64 random bits evenly onto 0 to \a bound − 1.
constexpr uint64_t below(uint64_t bound, uint64_t random)
{
    return uint64_t((UInt128(random) * bound) >> 64);
}

uint64_t hashBytes(std::string_view bytes);

} // namespace rowsmith
