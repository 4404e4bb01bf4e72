#pragma once

#include "core/analysis/splitpoints.h"

namespace rowsmith {

/// A region with more than this many fair shares of the rows is overloaded.
constexpr double overloadedSkew = 1.5;

/// Where the writes of one moment land.
struct Moment
{
    /// Regions are pooled into at most so many bands, of as nearly equal size as can be.
    static constexpr size_t mostBands = 100;

    Run rows;
    uint32_t writes = 0;
    size_t busiest = 0;
    uint32_t busiestWrites = 0;
    uint32_t busiestServerWrites = 0;
    uint32_t usedRegions = 0;
    std::vector<uint32_t> bands = {};
};

/// The regions of one band.
Run regionsOfBand(size_t band, size_t regions);

/// How a sample falls into regions.
struct Distribution
{
    /// Records, by region.
    std::vector<int64_t> rows;
    /// The fullest region's rows ÷ the mean.
    double storageSkew = 0;
    /// The busiest region's share of a moment's writes: the median over moments.
    double hottestWriteShare = 0;
    /// The same of the busiest server, and of the number of regions that take any writes.
    double hottestServerShare = 0;
    double usedAtOnce = 0;
    std::vector<Moment> moments;

    static Result<Distribution> of(const KeyedSample &sample, const SplitPoints &points, int64_t servers,
                                   const Job &job);

    /// The fewest neighbouring regions that are overloaded by more than chance explains, if any are.
    std::optional<Run> fullestStretch() const;
    /// How many regions take writes at a time, counting those that a moment is too short to reach.
    double activeRegions() const;
    int64_t total() const;
    int64_t usedRegions() const;
};

/// Counts by region as counts by server, with regions dealt out in turn.
std::vector<int64_t> dealtToServers(const std::vector<int64_t> &rows, int64_t servers);

/// Neighbouring bars drawn as one, as tall as the tallest of them so that the worst stays visible.
struct BarGroup
{
    Run run;
    size_t tallest = 0;
    size_t empty = 0;
};

/// The bars of \a range in at most \a most groups of one size.
std::vector<BarGroup> groupBars(const std::vector<int64_t> &bars, Run range, size_t most);

/// Whether a count is so far above its fair share that sampling noise cannot explain it.
bool isOverloaded(int64_t rows, double fairShare, size_t regions, bool isExact);

} // namespace rowsmith
