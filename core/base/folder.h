#pragma once

#include "core/base/result.h"

#include <map>

namespace rowsmith {

/// Texts by their paths within a folder.
using Files = std::map<QString, QString>;

/// Writes \a files into \a folder, with a list of their checksums. By that list a later call replaces or
/// removes only what it wrote itself: if anyone else's work is in the way, it fails and writes nothing.
Status saveFolder(const QString &folder, const Files &files);
/// Whether saveFolder() has written to it.
bool holdsExport(const QString &folder);

} // namespace rowsmith
