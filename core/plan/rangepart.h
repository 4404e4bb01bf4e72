#pragma once

#include "core/plan/question.h"

namespace rowsmith {

/// From \c start up to, but not including, \c stop. An empty stop is the end of the table.
struct KeyRange
{
    Bytes start;
    Bytes stop;
    bool operator==(const KeyRange &) const = default;

    bool contains(BytesView key) const { return key >= start && (stop.empty() || key < stop); }
};

/// The first key after all that start with \a prefix, or nothing if there is none.
Bytes afterPrefix(Bytes prefix);

/// The bytes that may follow a prefix.
struct Bounds
{
    KeyRange range = {};
    /// They take in no row but those that were asked for.
    bool isExact = false;
};

/// The part of a key that gives a range query its start and stop rows. All reasoning about order is done
/// once, here, so that exported code can bound any values by the same few rules as between().
struct RangePart
{
    Part part;
    TimeZone zone;
    /// The values between which its bytes sort: from \c low to \c high, or those of such lengths and bytes.
    /// A range with an end beyond them is not bounded.
    Traits sorted = {};
    bool isReversed = false;
    bool isLocalTime = false;
    /// What follows its bytes in every key. Unset if they end the key and vary in length.
    std::optional<Bytes> follows = {};
    /// Of text and bytes: the lengths of those values that can be the start of a bound and sort after it.
    size_t shortestStart = 1;
    size_t longestStart = 0;
    /// Of text and bytes: the length of all values, if they have one and more of the key follows.
    std::optional<size_t> width = {};

    /// Unset if the part at \a place sorts nowhere.
    static std::optional<RangePart> of(const Template &rowkey, size_t place, const Domains &domains);

    /// \a period is set if the field picks the table, which then holds no value outside it.
    Bounds between(const Question &question, const std::optional<Period> &period) const;
};

} // namespace rowsmith
