#pragma once

#include "core/analysis/domains.h"

namespace rowsmith {

/// How far one query gets along one row key, from the left.
struct Walk
{
    static constexpr int64_t mostRequests = 4096;

    /// For each part of the prefix: nothing if the reader knows its bytes, or else every value to try.
    std::vector<std::vector<Bytes>> prefix;
    /// The prefix is the whole key.
    bool isWhole = false;
    /// The part after the prefix gives start and stop rows.
    bool isBounded = false;
    /// Each request gives its rows in the order that the query wants, if need be by scanning backwards.
    bool isOrdered = false;
    bool runsBackwards = false;
    /// The key does not settle all the query's conditions, so the reader must.
    bool needsFilter = false;
    /// A part that should have served the range or order, and does not sort.
    std::optional<size_t> misordered;
    /// A part of the prefix that also matches longer values.
    std::optional<size_t> unended;

    static Walk of(const Template &rowkey, const Query &query, const Domains &domains);

    int64_t requests() const;
    /// Whether it reads any less than the whole table, given no limit.
    bool narrows(const Template &rowkey) const;
};

/// Whether a reader who comes from the left can tell where a part ends. \a traits are those of all the parts.
bool endsClearly(const std::vector<Traits> &traits, size_t part);

/// Those of a part of a field within one table, however long that is written to.
Traits lastingTraits(const Part &part, const Domains &domains);

std::vector<Traits> traitsOf(const Template &rowkey, const Domains &domains);

} // namespace rowsmith
