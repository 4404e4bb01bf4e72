#pragma once

#include "core/formats/ddl.h"
#include "core/import/import.h"

namespace rowsmith {

struct Comparison
{
    QString script;
    /// What whoever runs it must know first, a sentence each.
    QStringList warnings;
    bool needsMigration = false;
};

/// The script that takes a cluster from \a before to \a after. The window and the command line share it.
Result<Comparison> compareSchemas(const Import &before, const Import &after, const ScriptOptions &options,
                                  Analyzer &analyzer, const Job &job);

/// Fails if \a found has no tables to compare.
Status checkComparable(const Import &found);

} // namespace rowsmith
