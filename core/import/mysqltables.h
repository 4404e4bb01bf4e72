#pragma once

#include "core/base/job.h"
#include "core/import/catalog.h"

namespace rowsmith {

/// Adds a table with fields, an identity and queries, and no row key yet, for each that the SQL creates.
Status readMySql(const QString &text, Catalog &catalog, const Job &job);

} // namespace rowsmith
