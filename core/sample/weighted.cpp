#include "core/sample/weighted.h"

#include "core/base/hashing.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace rowsmith {
namespace {

/// From products and square roots alone, which every platform rounds alike. std::pow does not.
double portablePower(double base, double exponent)
{
    double result = 1;
    const auto whole = int(exponent);
    for (int i = 0; i < whole; ++i)
        result *= base;
    constexpr int fractionBits = 20;
    auto fraction = uint32_t((exponent - whole) * (1U << fractionBits)) << (32 - fractionBits);
    for (; fraction != 0; fraction <<= 1) {
        base = std::sqrt(base);
        if ((fraction >> 31) != 0)
            result *= base;
    }
    return result;
}

} // namespace

WeightedPick::WeightedPick(std::vector<double> weights)
    : m_runningTotals(std::move(weights))
{
    std::partial_sum(m_runningTotals.begin(), m_runningTotals.end(), m_runningTotals.begin());
}

size_t WeightedPick::operator()(uint64_t random) const
{
    const double target = double(random >> 11) * 0x1p-53 * m_runningTotals.back();
    // The search is written without a branch, which at random would be mispredicted half of the time.
    size_t first = 0;
    for (size_t length = m_runningTotals.size(); length > 1; length -= length / 2)
        first += size_t(m_runningTotals[first + (length / 2) - 1] <= target) * (length / 2);
    return first;
}

ZipfPick::ZipfPick(uint64_t count, double exponent, uint64_t seed)
    : m_count(count)
    , m_seed(seed)
{
    // The first 256 ranks have a band each. After them a band is under 1% wide, so a few thousand cover any
    // pool.
    std::vector<double> weights;
    uint64_t rank = 0;
    while (rank < count) {
        const uint64_t width = std::min(std::max<uint64_t>(rank / 128, 1), count - rank);
        m_bands.push_back(rank);
        weights.push_back(double(width) / portablePower(double((2 * rank) + width + 1) / 2, exponent));
        rank += width;
    }
    m_bands.push_back(count);
    m_band = WeightedPick(std::move(weights));
}

uint64_t ZipfPick::operator()(uint64_t random) const
{
    const size_t band = m_band(random);
    return shuffled(m_bands[band] + below(m_bands[band + 1] - m_bands[band], scramble(random)));
}

uint64_t ZipfPick::shuffled(uint64_t rank) const
{
    // A bijection of the next power of two, applied until it lands within the pool.
    const auto bits = unsigned(std::bit_width(m_count));
    const uint64_t mask = (uint64_t(1) << bits) - 1;
    do {
        for (uint64_t round = 0; round < 3; ++round) {
            rank = ((rank + randomAt(m_seed, round)) * 0x9E3779B97F4A7C15) & mask;
            rank ^= rank >> ((bits / 2) + 1);
        }
    } while (rank >= m_count);
    return rank;
}

} // namespace rowsmith
