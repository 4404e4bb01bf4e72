#pragma once

#include "core/schema/design.h"

namespace rowsmith {

/// A field for one column of a sample file.
struct ProposedField
{
    Field field;
    /// Some of the column's values.
    QStringList examples;
    /// Its first rows leave it open whether the day or the month comes first.
    bool needsFormat = false;
    /// Its header could be one more of its values, as in a file that has no header.
    bool headerIsValue = false;
    /// The file says that it is part of the primary key.
    bool identifies = false;
};

/// From the file's header and first rows. A column that \a table already has a field for keeps that field.
Result<std::vector<ProposedField>> proposeFields(const QString &path, const QString &encoding,
                                                 const Table &table);

/// A new table for \a design, named after the file.
Table tableForSampleFile(const Design &design, const QString &path);

/// Points \a table at the file and makes it read \a fields from there. Its other fields stay, generated,
/// unless \a replace, which starts its fields, identity, key and queries afresh.
void adoptSampleFile(Table &table, const QString &path, const QString &encoding,
                     const std::vector<ProposedField> &fields, bool replace);

} // namespace rowsmith
