#pragma once

#include "core/base/bytes.h"

// Users' text as Ruby for the HBase shell. All of it is ASCII, so that it means the same in any locale.
namespace rowsmith::ruby {

/// A name or a value.
QString string(const QString &text);

/// An element of SPLITS. The shell unescapes these itself, and would corrupt bytes in double quotes.
QString splitKey(BytesView key);

/// A key for get or scan. These take Ruby's own bytes, so they need the opposite quotes.
QString rowKey(BytesView key);

/// Comment lines, each with its newline, that cannot stop the script.
QString comment(const QString &text);

/// Commands as comments, unchanged, so that taking out the # gives them back.
QString commentedOut(const QString &commands);

} // namespace rowsmith::ruby
