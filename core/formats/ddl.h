#pragma once

#include "core/analysis/analyzer.h"

namespace rowsmith {

/// A script for the HBase shell that creates the design's namespaces and \a tables.
QString writeDdl(const Design &design, const std::vector<PhysicalTable> &tables);

/// For SPLITS_FILE: a key on each line.
QString writeSplitsFile(const SplitPoints &points);

} // namespace rowsmith
