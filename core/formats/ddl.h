#pragma once

#include "core/analysis/changes.h"

namespace rowsmith {

struct ScriptOptions
{
    Days days = {};
    bool skipsExisting = false;
    /// Otherwise, commands that delete data are written as comments.
    bool allowsDataLoss = false;
    bool operator==(const ScriptOptions &) const = default;
};

/// A script for the HBase shell that creates the design's namespaces and \a tables.
QString writeDdl(const Design &design, const std::vector<PhysicalTable> &tables,
                 const ScriptOptions &options);

/// One that makes \a changes, which lead to \a design.
QString writeChanges(const Design &design, const Changes &changes, const ScriptOptions &options);

/// For SPLITS_FILE: a key on each line.
QString writeSplitsFile(const SplitPoints &points);

} // namespace rowsmith
