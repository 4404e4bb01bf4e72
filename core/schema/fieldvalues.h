#pragma once

#include "core/schema/textpattern.h"
#include "core/schema/timeline.h"

// A field keeps some keys as they were written. These read them, for validation and for the generators.
namespace rowsmith {

/// Adds a value as users type it to a column, by the column's type.
Status appendTyped(const QString &text, const TimeZone &zone, Column &values);

/// The type of what the field's generator makes, before it converts to the field's own.
ValueType generatedType(const Field &field);

Result<NumberRange> uniformRange(const Field &field, const Timeline &timeline, const TimeZone &zone);

struct WeightedValues
{
    Column values;
    std::vector<double> weights;
};

/// The choices that have any weight.
Result<WeightedValues> choicesOf(const Field &field, const TimeZone &zone);

Result<TextPattern> patternOf(const Field &field);
Result<KeyProgram> derivationOf(const Field &field, const Scope &scope);

/// The programs of a stored field's qualifier and value.
struct CellProgram
{
    KeyProgram qualifier;
    KeyProgram value;
};

Result<CellProgram> cellOf(const Field &field, const CellAddress &column, const Scope &scope);

} // namespace rowsmith
