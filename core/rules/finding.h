#pragma once

#include "core/schema/design.h"

namespace rowsmith {

enum class Severity : uint8_t { Advice, Warning, Error };

/// In the order of ruleNames().
enum class Rule : uint8_t {
    HBaseRefuses,
    BadRows,
    DuplicateKeys,
    UnstableKey,
    Overflow,
    SortOrder,
    AmbiguousKey,
    NoPresplit,
    EmptyRegions,
    StorageSkew,
    WriteHotspot,
    NegativeBucket,
    CostlyQuery,
    WideRow,
    DeadRegions,
    LongKey,
    Sizing,
    Families,
};

struct Finding
{
    /// Where in the design its cause is edited.
    enum Place : uint8_t { Key, Splits, Fields, Families, Queries, Sizing, Options };

    Rule rule;
    Severity severity;
    QString title;
    /// What happens, with evidence from the design, why, and what to do.
    QString message;
    Place place = Key;
    /// The part of a key, the query or the family that it is about.
    std::optional<size_t> part = {};
    std::optional<size_t> query = {};
    std::optional<size_t> family = {};
    /// Set if the part is of one of the table's indexes.
    std::optional<size_t> index = {};
    /// Tells apart the findings that one rule has about one thing.
    int aspect = 0;

    /// The reason that the design gives for living with it, if it does.
    std::optional<QString> accepted = {};
    /// It follows from the nearest finding before it that does not.
    bool isConsequence = false;

    QString ruleName() const { return ruleNames().at(int(rule)); }
    bool failsCheck() const { return severity != Severity::Advice && !accepted; }
    bool isAboutSame(const Finding &other) const
    {
        return rule == other.rule && query == other.query && family == other.family && aspect == other.aspect;
    }
};

} // namespace rowsmith
