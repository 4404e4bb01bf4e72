#pragma once

#include "core/advice/trial.h"

namespace rowsmith {

struct Suggestion
{
    QString title;
    /// What it gains and what it costs.
    QString tradeOff;
    /// The table with its new key, splits and any new indexes, and what the analysis says of them.
    Trial trial;
    /// Lower is better.
    double score = 0;
};

/// The best few keys that differ in kind, the best first. docs/queries.md describes the search.
Result<std::vector<Suggestion>> suggestKeys(const Design &design, size_t table, Analyzer &analyzer,
                                            const Job &job = {});

} // namespace rowsmith
