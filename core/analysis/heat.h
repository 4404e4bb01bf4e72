#pragma once

#include "core/analysis/analyzer.h"
#include "core/analysis/domains.h"

namespace rowsmith {

/// The verdict on where writes land at one time.
struct Heat
{
    enum Pattern : uint8_t { Even, OneRegion, FewRegions, Moving, Fixed, HotValue };

    Pattern pattern = Even;
    /// The busiest region, unless it moves.
    size_t region = 0;
    /// How many regions take the writes of a usual moment.
    int64_t usedRegions = 0;
    /// Of a hot value.
    QString field = {};
    QString value = {};

    /// \a analysis has a sample.
    static Heat of(const Analysis &analysis, const Domains &domains, int64_t servers);

    /// "A moving hotspot: one region of 32 takes 100% of writes".
    QString verdict(const Distribution &distribution) const;
};

/// When a moment's rows arrive, or for a file with no time their number.
QString labelOf(const Moment &moment, const KeyedSample &sample, const Table &table);

} // namespace rowsmith
