#pragma once

#include "core/ruby/object.h"

#include <span>

namespace rowsmith::ruby {

/// The operators and methods with which scripts build names and split keys. Any other is an error.
Result<Object> callMethod(const Object &self, const QString &name, std::span<const Object> arguments,
                          Budget &budget);

/// sprintf, of whole numbers and strings.
Result<Object> formatted(const Object &format, std::span<const Object> arguments, Budget &budget);

/// Joins two strings. As in Ruby, bytes that are not text cannot be joined to text that is not ASCII.
Status append(Object &text, const Object &more);

} // namespace rowsmith::ruby
