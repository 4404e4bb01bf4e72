#pragma once

#include "core/analysis/analyzer.h"

namespace rowsmith {

enum class Severity : uint8_t { Advice, Warning, Error };

struct Finding
{
    QString rule;
    Severity severity = Severity::Error;
    QString message;
    /// The reason that the design gives for living with it, if it does.
    std::optional<QString> accepted = {};

    bool failsCheck() const { return severity != Severity::Advice && !accepted; }
};

/// What stands in the way of a table: hbase-refuses and bad-rows.
std::vector<Finding> findingsOf(const Design &design, LayoutId id, const Analysis &analysis);

/// "3 rows give no key", and why, a line for each example.
QString describe(const BadRows &rows);

} // namespace rowsmith
