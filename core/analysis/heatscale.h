#pragma once

#include "core/analysis/distribution.h"

// The one colour scale of "Writes over time".
namespace rowsmith {

/// The writes of a band of regions in a moment, in multiples of its fair share.
double fairSharesOf(const Distribution &distribution, size_t moment, size_t band);

/// From 0 to 1. Doubling counts alike all the way up, to 16 fair shares.
double heatLevel(double fairShares);

/// As 0xRRGGBB.
uint32_t heatColor(double level);

} // namespace rowsmith
