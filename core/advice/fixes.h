#pragma once

#include "core/rules/review.h"

namespace rowsmith {

/// One edit that a simulation has shown to remove a finding, and to raise no new error.
struct Fix
{
    QString title;
    /// What the table is to become.
    Table table;
    /// The figure that it improves, as in "100% → 10% of writes". It may be empty.
    QString effect;
    /// The title of a warning that it brings, if it does.
    QString price;
};

/// Beside the findings of \a review: at most two for each, the best first.
Result<std::vector<std::vector<Fix>>> findFixes(const Design &design, LayoutId id, const Review &review,
                                                const Analyzer &analyzer, const Job &job = {});

/// The table with the recommended number of regions, split as evenly as its key allows.
Result<Table> withRecommendedRegions(const Design &design, LayoutId id, const Review &review,
                                     const Analyzer &analyzer, const Job &job = {});

} // namespace rowsmith
