#pragma once

#include "core/rules/review.h"

namespace rowsmith {

/// A table as it might be, reviewed with its indexes.
struct Trial
{
    /// It holds that table alone.
    Design design;
    /// The table's, then each index's.
    std::vector<Review> reviews;

    /// \a design gives the cluster, the zone and the folder. Fails if the table is not valid.
    static Result<Trial> of(const Design &design, Table table, Analyzer &analyzer, const Job &job,
                            size_t period = 0);

    const Table &table() const { return design.tables.front(); }
    const Review &reviewOf(std::optional<size_t> index) const { return reviews[index ? *index + 1 : 0]; }
};

/// A design that holds \a table alone, and so is cheap to copy and to check.
Design aloneIn(const Design &design, Table table);

} // namespace rowsmith
