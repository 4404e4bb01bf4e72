#pragma once

#include <hwy/base.h>

#include <span>

namespace rowsmith {

/// A number of 128 bits, as \c hi and \c lo: what to sort by, with a row number in the lowest bits.
using Wide = hwy::uint128_t;

/// Sorts with the processor's vector instructions.
void sortWide(std::span<Wide> values);

} // namespace rowsmith
