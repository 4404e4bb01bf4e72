#pragma once

#include "core/schema/design.h"

// Changes to what writers put in a table, which no alter can make. The texts go into scripts, untranslated.
namespace rowsmith {

/// A table or index of one design.
struct LayoutOf
{
    const Design &design;
    LayoutId id;

    const Table &table() const { return design.tables[id.table]; }
    const Layout &layout() const { return design.layout(id); }
};

/// Why the rows that were written for \a before would not be found, or be misread, by readers of \a after.
QStringList reasonsToMigrate(const LayoutOf &before, const LayoutOf &after);

/// The fields that an index includes now, and that its old rows lack.
QStringList newlyIncluded(const LayoutOf &before, const LayoutOf &after);

} // namespace rowsmith
