#pragma once

#include "core/base/column.h"

namespace rowsmith {

/// The most bytes that MD5 takes in one block.
constexpr size_t longestOneBlockValue = 55;

/// Adds the MD5 of each of \a values, none longer than that, to \a out. It works on many at once, which the
/// compiler turns into vector instructions: a library takes one at a time, and each step waits for the last.
void md5OfShortValues(const Strings &values, Strings &out);

} // namespace rowsmith
