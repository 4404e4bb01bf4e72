#pragma once

#include "core/analysis/analyzer.h"

namespace rowsmith {

/// A sample's rows in the order in which they arrive: a frame for each of its moments.
struct Playback
{
    struct Frame
    {
        /// The records that have arrived so far.
        std::vector<uint32_t> rowsByRegion;
        /// The writes of this moment.
        std::vector<uint32_t> writesByRegion;
    };

    /// The last holds every record.
    std::vector<Frame> frames;

    /// \a analysis has a sample.
    static Result<Playback> of(const Analysis &analysis, const Job &job = {});
};

} // namespace rowsmith
