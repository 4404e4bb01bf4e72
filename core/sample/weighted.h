#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace rowsmith {

/// Picks one of several things, each as often as its weight says.
class WeightedPick
{
public:
    explicit WeightedPick(std::vector<double> weights = {1});
    size_t operator()(uint64_t random) const;

private:
    std::vector<double> m_runningTotals;
};

/// Picks one of \a count things by Zipf's law. Which of them are the popular ones depends on the seed.
class ZipfPick
{
public:
    ZipfPick(uint64_t count, double exponent, uint64_t seed);
    uint64_t operator()(uint64_t random) const;

private:
    uint64_t shuffled(uint64_t rank) const;

    uint64_t m_count;
    uint64_t m_seed;
    /// The first rank of each band of ranks that count as equally popular, then the count.
    std::vector<uint64_t> m_bands;
    WeightedPick m_band;
};

} // namespace rowsmith
