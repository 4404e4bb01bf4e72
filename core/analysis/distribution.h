#pragma once

#include "core/analysis/splitpoints.h"

namespace rowsmith {

/// A region with more than this many fair shares of the rows is overloaded.
constexpr double overloadedSkew = 1.5;

/// How a sample falls into regions.
struct Distribution
{
    /// Records, by region.
    std::vector<int64_t> rows;
    /// The fullest region's rows ÷ the mean.
    double storageSkew = 0;
    /// The busiest region's share of a moment's writes: the median over moments.
    double hottestWriteShare = 0;

    static Result<Distribution> of(const KeyedSample &sample, const SplitPoints &points, const Job &job);

    int64_t total() const;
    int64_t usedRegions() const;
    /// With regions dealt out in turn.
    std::vector<int64_t> rowsByServer(int64_t servers) const;
};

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
