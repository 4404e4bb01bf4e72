#pragma once

#include "core/schema/design.h"

namespace rowsmith {

/// For a key of hbase-site.xml that a table or family may override: what it takes, if \a entry gives it
/// something else. HBase 2.6 refuses such a value. 2.4 accepts it, and may never open the regions.
QString siteKeyObjection(const Entry &entry);

} // namespace rowsmith
