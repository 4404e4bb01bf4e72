#pragma once

#include "core/base/column.h"
#include "core/sample/timereader.h"

namespace rowsmith {

/// Turns the cells of one column of a file into values of a field's type.
struct CellReader
{
    ValueType type = ValueType::Text;
    /// The file's. Where it is a comma, a comma in a number can only part thousands.
    char delimiter = ',';
    TimeReader times = {};
    /// Off for JSON, which has a null of its own, so that the text NULL is text.
    bool spellsNull = true;

    /// Adds the cell's value, or a missing one. False if the cell holds something that is not of the type.
    bool append(BytesView cell, int64_t line, Column &out);

    /// Why append() refused \a cell.
    QString complaint(BytesView cell) const;
};

} // namespace rowsmith
