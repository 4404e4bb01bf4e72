#include "core/analysis/playback.h"

namespace rowsmith {

Result<Playback> Playback::of(const Analysis &analysis, const Job &job)
{
    const KeyedSample &sample = *analysis.sample;
    const std::vector<int64_t> &rows = analysis.distribution.rows;
    Playback playback;
    std::vector<size_t> ends;
    for (const Moment &moment : analysis.distribution.moments) {
        RS_CHECK(job.proceed());
        Frame &frame = playback.frames.emplace_back(
            Frame{std::vector<uint32_t>(rows.size()), std::vector<uint32_t>(rows.size())});
        ends.push_back(moment.rows.first + moment.rows.count);
        for (size_t position = moment.rows.first; position < ends.back(); ++position) {
            if (const BytesView key = sample.keys[position]; !key.empty())
                ++frame.writesByRegion[regionOf(analysis.splitPoints, key)];
        }
    }
    if (ends.empty())
        return playback;
    ends.pop_back();
    // The records are sorted by key, so each region's stand together.
    size_t rank = 0;
    for (size_t region = 0; region < rows.size(); ++region) {
        RS_CHECK(job.proceed());
        for (const size_t end = rank + size_t(rows[region]); rank < end; ++rank) {
            const auto frame =
                std::ranges::upper_bound(ends, size_t(sample.records.sorted[rank])) - ends.begin();
            ++playback.frames[size_t(frame)].rowsByRegion[region];
        }
    }
    for (size_t frame = 1; frame < playback.frames.size(); ++frame) {
        std::vector<uint32_t> &sofar = playback.frames[frame].rowsByRegion;
        std::ranges::transform(sofar, playback.frames[frame - 1].rowsByRegion, sofar.begin(), std::plus());
    }
    return playback;
}

} // namespace rowsmith
