#pragma once

#include "core/schema/fieldvalues.h"

namespace rowsmith {

/// One cell that a table or index writes for each record.
struct StoredColumn
{
    CellAddress address;
    Template value;
    CellProgram program;
    /// The field that it holds. Empty for an index's pointer to the data row.
    QString field = {};
};

std::vector<StoredColumn> columnsOf(const Design &design, LayoutId id, const Scope &scope);

/// The parts that tell one cell of \a column from another: the row key's, then the qualifier's.
std::vector<Part> addressOf(const Template &rowkey, const StoredColumn &column);

} // namespace rowsmith
