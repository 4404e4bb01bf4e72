#pragma once

#include "core/import/catalog.h"
#include "core/ruby/object.h"

namespace rowsmith {

/// The strings of a Ruby array, such as the shell echoes.
Result<QStringList> readRubyStrings(const QString &text);

/// HBase's Bytes.toBytesBinary.
Result<Bytes> toBytesBinary(QStringView text);

/// The keys that the shell makes of SPLITS, with a note where their author plainly meant other bytes.
Result<std::vector<Bytes>> splitKeysOf(const ruby::Object &array, Catalog &catalog);

/// The same of a SPLITS_FILE.
Result<std::vector<Bytes>> readSplitsFile(const QString &text, Catalog &catalog);
/// Whether a text has any sign of the shell's commands or output.
bool looksLikeShellText(const QString &text);
/// Whether a text that stands alone is a splits file.
bool looksLikeSplitsFile(const QString &text);

/// What get_splits printed, from its "Total number of splits" on.
Result<std::vector<Bytes>> readGetSplits(const QStringList &lines);

/// Sorted, as HBase sorts them.
Splits splitsFrom(std::vector<Bytes> keys);

} // namespace rowsmith
