#pragma once

#include "core/analysis/analyzer.h"
#include "core/schema/alteration.h"

// The shell's commands as text, each ending in a newline. Nothing here is translated.
namespace rowsmith::shell {

/// With \a skipsExisting, one that exists is passed over, and the script says so.
QString createTable(const Design &design, const PhysicalTable &table, bool skipsExisting);
/// Empty if there is nothing to do.
QString createNamespace(const Namespace &space, bool skipsExisting);

/// These two are empty if nothing differs.
QString alterTable(const QString &name, const TableState &from, const TableState &to, HBaseVersion target);
QString alterNamespace(const Namespace &to, const Entries &from);

QString dropTable(const QString &name);

} // namespace rowsmith::shell
