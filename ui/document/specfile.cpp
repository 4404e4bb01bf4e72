#include "ui/document/specfile.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/formats/exports.h"
#include "core/formats/spec.h"

#include <QApplication>
#include <QFileInfo>

namespace rowsmith {

SpecFile::SpecFile(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    // Editors save in several steps, with a moment in which the file is empty or gone.
    m_settled.setSingleShot(true);
    m_settled.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settled, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_settled.start();
    });
    connect(&m_settled, &QTimer::timeout, this, &SpecFile::checkDisk);
    connect(&m_settled, &QTimer::timeout, this, &SpecFile::diskChecked);
}

void SpecFile::start(Design design)
{
    m_document.reset(std::move(design));
    adopt({}, {});
}

void SpecFile::resume(Design design, const QString &path, const QByteArray &content)
{
    m_document.reset(std::move(design));
    adopt(path, content);
    m_document.undoStack()->resetClean();
}

Status SpecFile::open(const QString &path)
{
    RS_TRY(const QByteArray content, readFile(path, limits::specBytes));
    RS_TRY(Design design, readSpec(content, path));
    m_document.reset(std::move(design));
    adopt(path, content);
    return {};
}

Status SpecFile::save(const QString &path)
{
    RS_CHECK(checkNotInput(path, m_document.design(), {}));
    const QByteArray content = writeSpec(m_document.design(), QFileInfo(path).absolutePath()).toUtf8();
    RS_CHECK(saveFile(path, content));
    adopt(path, content);
    return {};
}

Status SpecFile::reload()
{
    RS_TRY(const QByteArray content, readFile(m_path, limits::specBytes));
    RS_TRY(Design design, readSpec(content, m_path));
    m_document.replace(tr("Reload"), std::move(design));
    adopt(m_path, content);
    Q_EMIT reloaded();
    return {};
}

bool SpecFile::changedOnDisk() const
{
    return QFileInfo(m_path).isFile() && readFile(m_path, limits::specBytes) != m_content;
}

void SpecFile::adopt(const QString &path, const QByteArray &content)
{
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_content = content;
    m_isLastGoodCopy = false;
    m_document.undoStack()->setClean();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!m_path.isEmpty())
        m_watcher.addPaths({m_path, QFileInfo(m_path).absolutePath()});
    Q_EMIT pathChanged();
}

void SpecFile::checkDisk()
{
    if (m_path.isEmpty())
        return;
    // A menu, a dialog or a drag is about the design as it was when it began.
    if (QApplication::activePopupWidget() || QApplication::activeModalWidget()
        || QApplication::mouseButtons() != Qt::NoButton) {
        m_settled.start();
        return;
    }
    if (!QFileInfo::exists(m_path)) {
        m_isLastGoodCopy = true;
        return;
    }
    // A file that was replaced by renaming is no longer watched.
    if (m_watcher.files().isEmpty())
        m_watcher.addPath(m_path);
    m_isLastGoodCopy = changedOnDisk();
    if (!m_isLastGoodCopy)
        return;
    Q_EMIT noticedChange();
    if (m_document.isModified()) {
        Q_EMIT conflicted(tr("The file has changed on disk, and you have unsaved edits here."));
    } else if (const Status done = reload(); !done) {
        Q_EMIT conflicted(
            fill(tr("The file has changed on disk, and cannot be opened. %1"), done.error().inWords()));
    }
}

} // namespace rowsmith
