#pragma once

#include "core/base/result.h"

#include <QByteArray>

class QFile;

namespace rowsmith {

/// Opens \a file to read, or says in plain words why not.
Status openToRead(QFile &file);

/// The whole of a file of at most \a limit bytes.
Result<QByteArray> readFile(const QString &path, int64_t limit);
/// The same of one that is open.
Result<QByteArray> readAll(QFile &file, int64_t limit);

/// UTF-8, or the Unicode encoding that a byte-order mark names.
Result<QString> decodeText(const QByteArray &data);

/// Replaces the file whole, or leaves it as it was. Every file that Rowsmith writes goes through here.
Status saveFile(const QString &path, const QByteArray &data);

/// \a folder with its links resolved, so that ".." leads from it where the system would go.
QString realFolder(const QString &folder);

bool isSameFile(const QString &a, const QString &b);

} // namespace rowsmith
