#pragma once

#include "core/import/catalog.h"

namespace rowsmith {

/// Reads what describe printed of one table, however a terminal wrapped it. \a name is that of the table
/// asked for, if the text shows the command. Half a table would mislead, so on an error none of it is kept.
Status readDescribe(const QStringList &given, int64_t firstLine, const QString &name, Catalog &catalog);

/// The same for describe_namespace.
Status readDescribedNamespace(const QStringList &given, Catalog &catalog);

} // namespace rowsmith
