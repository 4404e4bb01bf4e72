#pragma once

#include "tests/support/randomdesign.h"

// Random designs that a standalone HBase can create: awkward names, and any setting that needs nothing
// installed.
namespace rowsmith::test {

Design deployableDesign(Random &random, HBaseVersion target);

/// The same design on its second day: settings, families, tables and properties come, change and go.
Design evolvedDesign(Random &random, const Design &design);

/// The settings that need a key provider or HDFS.
inline const QStringList unrunnableSettings = {u"encryption"_s, u"erasure_coding_policy"_s};

} // namespace rowsmith::test
