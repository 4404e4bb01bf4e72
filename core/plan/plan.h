#pragma once

#include "core/plan/walk.h"

namespace rowsmith {

enum class Access : uint8_t { Get, MultiGet, Scan, MultiScan, FullScan };

/// How HBase would serve one query, and what that costs for usual values. docs/queries.md gives the method.
struct Plan
{
    LayoutId layout;
    Walk walk;
    Access access = Access::FullScan;
    /// How many tables of a rollover it visits, each with the walk's requests.
    int64_t periods = 1;
    double rowsRead = 1;
    double rowsReturned = 1;
    /// Gets of the data rows that an index points to.
    double followUps = 0;

    /// By one table or index, which has a row key.
    static Plan by(const Design &design, LayoutId id, const Query &query, const Domains &domains,
                   int64_t periods);
    /// By whichever of a table and its indexes reads least. The table has a row key.
    static Plan best(const Design &design, size_t table, const Query &query, const Domains &domains,
                     int64_t periods);

    double allRequests() const { return double(walk.requests() * periods) + followUps; }
    double overread() const { return rowsRead / rowsReturned; }
    /// "16 scans", with the periods and the follow-up gets.
    QString describeRequests() const;
    /// "reads 1,650 rows for each that it returns".
    QString describeReading() const;
};

/// As in JSON.
QString accessName(Access access);

/// The width of a query's range in its field's units, which are milliseconds for a time. 0 for text.
int64_t spanOf(const Query &query, const Domains &domains);

} // namespace rowsmith
