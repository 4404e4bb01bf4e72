#pragma once

#include "core/analysis/splitpoints.h"
#include "core/plan/rangepart.h"

namespace rowsmith {

/// What a plan sends to one table for one question.
struct Requests
{
    /// Unset if the table has no rollover.
    std::optional<Period> period;
    /// Sorted, and apart. That of a get holds its one key.
    std::vector<KeyRange> ranges;
    /// They hold no row but those that were asked for.
    bool isExact = false;

    /// For each table to visit, in order. \a periods are those of the workload.
    static Result<std::vector<Requests>> of(const Design &design, const Query &query, const Plan &plan,
                                            const Question &question, const Domains &domains,
                                            const std::vector<Period> &periods);

    QString suffix() const { return period ? period->suffix : QString(); }
    /// For each region, whether any range reaches into it.
    std::vector<bool> regionsTouched(const SplitPoints &points) const;
};

} // namespace rowsmith
