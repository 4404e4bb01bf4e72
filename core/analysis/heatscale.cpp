#include "core/analysis/heatscale.h"

#include <cmath>

namespace rowsmith {

double fairSharesOf(const Distribution &distribution, size_t moment, size_t band)
{
    const Moment &own = distribution.moments[moment];
    const size_t regions = distribution.rows.size();
    const double fair = double(own.writes) * double(regionsOfBand(band, regions).count) / double(regions);
    return own.writes == 0 ? 0 : own.bands[band] / fair;
}

double heatLevel(double fairShares)
{
    constexpr double brightest = 16;
    return std::min(std::log1p(fairShares) / std::log1p(brightest), 1.0);
}

uint32_t heatColor(double level)
{
    // Points of the Inferno map (van der Walt and Smith, CC0). Its lightness rises evenly, so it reads
    // without colour vision.
    constexpr std::array<uint32_t, 9> stops = {0x000004, 0x210C4A, 0x57106E, 0x8A226A, 0xBC3754,
                                               0xE45A31, 0xF98E09, 0xF9CB35, 0xFCFFA4};
    const double place = level * (stops.size() - 1);
    const size_t below = std::min(size_t(place), stops.size() - 2);
    uint32_t color = 0;
    for (const int shift : {16, 8, 0}) {
        const auto channel = [&](size_t stop) { return double((stops.at(stop) >> shift) & 0xFF); };
        color |= uint32_t(std::lerp(channel(below), channel(below + 1), place - double(below))) << shift;
    }
    return color;
}

} // namespace rowsmith
