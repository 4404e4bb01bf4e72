#pragma once

#include "core/plan/plan.h"

namespace rowsmith {

/// A query with values.
struct Question
{
    /// By field, as typed. A range is FROM..TO, of which either end may be left out.
    using Values = std::map<QString, QString>;

    /// One row, with the fields that the reader knows or can compute. The others hold 0 or nothing.
    Batch known;
    /// Each holds one value, or none if that end is open. \c to is not included.
    Column from;
    Column to;

    static Result<Question> read(const Query &query, const Values &values, const Domains &domains);
    /// Values that find a row of the sample.
    static Values exampleOf(const Query &query, const Domains &domains);
};

} // namespace rowsmith
