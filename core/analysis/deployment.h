#pragma once

#include "core/analysis/analyzer.h"

#include <QDate>

// The tables that a design puts on a cluster.
namespace rowsmith {

/// Picks the periods that these days touch, in the design's zone. An end that is null is the workload's.
struct Days
{
    QDate from = {};
    QDate to = {};
    bool operator==(const Days &) const = default;

    bool isSet() const { return !from.isNull() || !to.isNull(); }
};

Result<QDate> parseDay(const QString &text);

/// None if the table has no rollover.
Result<std::vector<Period>> chosenPeriods(const Design &design, const Table &table, const Days &days,
                                          Analyzer &analyzer, const Job &job);

/// The table for each chosen period of a layout, or its one table.
Result<std::vector<PhysicalTable>> chosenTables(const Design &design, LayoutId id, const Days &days,
                                                Analyzer &analyzer, const Job &job);

/// The same for the layouts \a ids, or every reason why HBase would refuse them or the design's namespaces.
Result<std::vector<PhysicalTable>> acceptableTables(const Design &design, const std::vector<LayoutId> &ids,
                                                    const Days &days, Analyzer &analyzer, const Job &job);

} // namespace rowsmith
