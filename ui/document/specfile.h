#pragma once

#include "ui/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace rowsmith {

/// Ties the document to its file: opens, saves, and follows changes on disk. It asks the user nothing.
class SpecFile : public QObject
{
    Q_OBJECT

public:
    explicit SpecFile(Document &document, QObject *parent = nullptr);

    /// Empty until the design is saved.
    const QString &path() const { return m_path; }
    /// What the file held when it was last opened or saved.
    const QByteArray &content() const { return m_content; }

    /// A design that has no file yet.
    void start(Design design);
    /// Unsaved work from an earlier run, with that run's path() and content().
    void resume(Design design, const QString &path, const QByteArray &content);
    Status open(const QString &path);
    Status save(const QString &path);
    /// Takes what is on disk, as a step that can be undone.
    Status reload();

    /// Whether the file holds something other than what was last opened or saved.
    bool changedOnDisk() const;
    /// Whether closing would lose anything: edits, or a design whose file has since gone or been spoiled.
    bool hasUnsavedWork() const { return m_document.isModified() || m_isLastGoodCopy; }

Q_SIGNALS:
    void pathChanged();
    /// The file changed while the document has edits of its own, or to something that cannot be opened.
    void conflicted(const QString &message);
    void reloaded();
    /// hasUnsavedWork() may have changed.
    void diskChecked();
    /// Sent before deciding whether the document has edits of its own.
    void noticedChange();

private:
    void adopt(const QString &path, const QByteArray &content);
    void checkDisk();

    Document &m_document;
    QString m_path;
    QByteArray m_content;
    bool m_isLastGoodCopy = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settled;
};

} // namespace rowsmith
