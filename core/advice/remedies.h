#pragma once

#include "core/rules/review.h"

namespace rowsmith {

/// A change that might mend a finding. Only a simulation tells whether it does.
struct Remedy
{
    /// Those with one title are alternatives, of which one is offered.
    QString title;
    Table table;
    /// Worth trying only if those before it fail.
    bool isFallback = false;
};

/// The likeliest first. \a review is the one that has the finding, and a sample.
std::vector<Remedy> remediesFor(const Design &design, LayoutId id, const Review &review,
                                const Finding &finding);

/// Ways to give the table or index its recommended number of regions.
std::vector<Remedy> resizings(const Design &design, LayoutId id, const Review &review);

} // namespace rowsmith
