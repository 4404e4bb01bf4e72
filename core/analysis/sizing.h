#pragma once

#include "core/analysis/analyzer.h"
#include "core/analysis/domains.h"

namespace rowsmith {

/// Besides its row key, family, qualifier and value, a cell holds their lengths, a timestamp and a type.
constexpr double cellOverhead = 20;

/// The means of one column, over the records that have it.
struct CellSize
{
    QString family;
    QString qualifier;
    /// The share of records that have it.
    double presence = 1;
    double qualifierBytes = 0;
    double valueBytes = 0;
    double bytes = 0;
};

/// What a table comes to. docs/sizing.md gives the method.
struct Sizing
{
    std::vector<CellSize> cells;
    double keyBytes = 0;
    double cellsPerRecord = 0;
    double recordBytes = 0;
    /// A row is more than a record if it is wide, or keeps versions.
    double rowBytes = 0;

    /// How many days of writes one table holds, and how many tables of a rollover are alive.
    double days = 0;
    int64_t tables = 1;
    /// Of one table, compressed, and before HDFS copies it.
    double tableBytes = 0;
    /// Of all its tables, with the copies.
    double diskBytes = 0;
    double diskBytesPerKeyByte = 0;
    /// The size at which a region splits, and that of the fullest.
    double regionLimit = 0;
    double fullestRegionBytes = 0;

    int64_t recommendedRegions = 1;
    double regionsPerServer = 0;
    double memstoresPerServer = 0;
    /// How many full memstores 0.4 of the heap holds.
    double memstoreRoom = 0;
    double writesPerSecond = 0;
    double busiestServerWrites = 0;

    /// \a analysis has a sample.
    static Sizing of(const Design &design, LayoutId id, const Analysis &analysis, const Domains &domains);

    double keyShare() const { return recordBytes > 0 ? keyBytes * cellsPerRecord / recordBytes : 0; }
};

/// Infinite with no TTL.
double daysToLive(const Family &family);
/// The days of writes that go to one table: infinite with no rollover.
double daysOfPeriod(const Table &table);
double versionsOf(const Family &family);

} // namespace rowsmith
