#pragma once

#include "core/formats/ddl.h"

namespace rowsmith {

/// The review sheet: one HTML page that needs nothing else. A design that HBase would refuse has the reasons
/// in place of its DDL.
Result<QString> writeReviewSheet(const Design &design, const ScriptOptions &options, const Job &job);

} // namespace rowsmith
