#pragma once

#include "core/codegen/tablecode.h"

namespace rowsmith {

/// Adds the function that gives, for any values, the ranges that Requests::of does.
void addQuery(TableCode &code, const Design &design, const Query &query, const Plan &plan,
              const Domains &domains);

} // namespace rowsmith
