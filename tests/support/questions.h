#pragma once

#include "core/plan/question.h"
#include "tests/support/randomdesign.h"

// For the planner's law: random queries over random keys, and their answers by plain search.
namespace rowsmith::test {

/// A table of few rows whose values repeat, start one another and cross a change of the clocks, with one
/// query.
Design queriedDesign(Random &random);

/// Values of its own rows, and range ends near them, beyond them or left open.
Question::Values valuesFor(const Query &query, const Domains &domains, Random &random);

/// The rows that answer it.
std::vector<int64_t> search(const Query &query, const Question &question, const Domains &domains);

/// Beside the rows of \a source. That of a bad row is empty.
std::vector<Bytes> allKeys(const Template &rowkey, const RowSource &source);

} // namespace rowsmith::test
