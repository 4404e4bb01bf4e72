#pragma once

#include "core/formats/yamltree.h"
#include "core/schema/design.h"

// The design's own file. docs/spec.md describes it.
namespace rowsmith {

/// The format that this release writes, and the newest that it reads.
constexpr int specFormat = 1;

/// Where a design's Origin keeps the comments at the end of its file.
inline const QString closingCommentsPath = u"(end)"_s;

/// A valid design, or the first fault with its line and column.
Result<Design> readSpec(const QString &text);
Result<Design> readSpec(const YamlDocument &document);

/// \a data is the content of the file \a path, which errors name and sample paths start from.
Result<Design> readSpec(const QByteArray &data, const QString &path);
Result<Design> loadSpec(const QString &path);

/// The text of a spec that will be kept in \a folder, so that its sample paths lead from there.
/// With no folder they stay as they are.
QString writeSpec(const Design &design, const QString &folder = {});

} // namespace rowsmith
