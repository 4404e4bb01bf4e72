#pragma once

#include "core/codegen/tablecode.h"
#include "core/plan/question.h"

namespace rowsmith {

/// What an exported test is to try.
struct Examples
{
    /// With every field.
    Batch rows;
    /// For each query.
    std::vector<std::vector<Question::Values>> questions;

    /// A few rows from all over the sample, and a question for each query.
    static Examples usual(const Domains &domains);
};

/// Calls of one exported function, with what the simulation says that they give.
struct VectorTest
{
    struct Vector
    {
        Code actual;
        QString expected;
    };

    Code function;
    std::vector<Vector> vectors = {};
};

/// \a periods are those of the workload.
std::vector<VectorTest> vectorsOf(const TableCode &code, Examples examples, const Design &design,
                                  const Domains &domains, const std::vector<Period> &periods);

} // namespace rowsmith
