#pragma once

#include <QStringList>

class QMimeData;
class QWidget;

namespace rowsmith {

/// Empty if the user cancels. A name with no suffix gets that of the filter, before asking to overwrite.
QString askSavePath(QWidget *parent, const QString &title, const QString &suggested,
                    const QStringList &filters);
QString askFolderPath(QWidget *parent, const QString &title, const QString &start);
QString askOpenPath(QWidget *parent, const QString &title, const QString &beside, const QStringList &filters);

/// A file next to \a beside, or else in the folder last used. With no \a stem it takes that of \a beside.
QString suggestPath(const QString &beside, const QString &stem, const QString &suffix);

/// The local files that a drag carries.
QStringList droppedFiles(const QMimeData &data);

/// Makes the box that the user is typing in hand over its text, as a shortcut alone would not.
void commitPendingEdit(QWidget *window);

} // namespace rowsmith
