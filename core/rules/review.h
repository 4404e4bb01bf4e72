#pragma once

#include "core/analysis/heat.h"
#include "core/analysis/sizing.h"
#include "core/plan/plan.h"
#include "core/rules/finding.h"

namespace rowsmith {

/// All that is known of one table or index. Without a row key there are only split points and refusals.
struct Review
{
    Analysis analysis;
    Heat heat = {};
    Sizing sizing = {};
    /// Beside the queries of its table.
    std::vector<Plan> plans = {};
    /// Worst first, each followed by its consequences.
    std::vector<Finding> findings = {};

    static Result<Review> of(const Design &design, LayoutId id, Analyzer &analyzer, const Job &job = {},
                             size_t period = 0);

    bool hasRows() const { return analysis.sample && analysis.sample->recordCount() > 0; }
    bool passes() const { return std::ranges::none_of(findings, &Finding::failsCheck); }
    const Finding *find(Rule rule) const;
    /// Of those that are not accepted.
    std::optional<Severity> worst() const;
};

/// "3 rows give no key", and why, a line for each example.
QString describe(const BadRows &rows);

} // namespace rowsmith
