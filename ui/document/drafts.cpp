#include "ui/document/drafts.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/formats/spec.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace rowsmith {
namespace {

QDir draftFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/drafts"_s;
}

Result<QJsonObject> readDraft(const QString &path)
{
    RS_TRY(const QByteArray json, readFile(path, 4 * limits::specBytes));
    return QJsonDocument::fromJson(json).object();
}

} // namespace

Drafts::Slot::Slot(const QString &file)
    : path(file)
    , lock(file + u".lock"_s)
{
    // Only the end of its owner's process frees it, however old it is.
    lock.setStaleLockTime(0);
}

Drafts::Drafts(Document &document, SpecFile &file, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_file(file)
    , m_own(std::make_shared<Slot>(
          draftFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + u".json"_s)))
{
    m_disk.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    // It is not started anew, so that edits without a pause are kept too.
    const auto soon = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    connect(&document, &Document::changed, this, soon);
    connect(&file, &SpecFile::pathChanged, this, soon);
    connect(&file, &SpecFile::diskChecked, this, soon);
    connect(&m_pause, &QTimer::timeout, this, &Drafts::keep);
}

Drafts::~Drafts()
{
    m_disk.waitForDone();
    QFile::remove(m_own->path);
}

void Drafts::keep()
{
    m_disk.clear();
    if (!m_file.hasUnsavedWork()) {
        m_disk.start([slot = m_own] { QFile::remove(slot->path); });
        return;
    }
    m_disk.start([this, slot = m_own, design = m_document.snapshot(), path = m_file.path(),
                  base = m_file.content()] {
        const QJsonObject draft{{u"name"_s, path.isEmpty() ? design->name : QDir::toNativeSeparators(path)},
                                {u"path"_s, path},
                                {u"folder"_s, QString(design->folder)},
                                {u"base"_s, QString::fromLatin1(base.toBase64())},
                                {u"spec"_s, writeSpec(*design)}};
        const QString folder = QFileInfo(slot->path).path();
        QDir().mkpath(folder);
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        if (!slot->lock.isLocked())
            slot->lock.tryLock(0);
        if (const Status saved = saveFile(slot->path, QJsonDocument(draft).toJson());
            !saved && !std::exchange(m_hasFailed, true))
            Q_EMIT failed(fill(tr("Unsaved work would not survive a crash. %1"), saved.error().inWords()));
    });
}

std::optional<QString> Drafts::claimOrphan()
{
    m_orphan.reset();
    for (const QFileInfo &file : draftFolder().entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time)) {
        auto slot = std::make_shared<Slot>(file.absoluteFilePath());
        if (const Result<QJsonObject> draft = readDraft(slot->path); draft && slot->lock.tryLock(0)) {
            m_orphan = std::move(slot);
            return draft->value(u"name").toString();
        }
    }
    return {};
}

Status Drafts::restoreOrphan()
{
    RS_TRY(const QJsonObject draft, readDraft(m_orphan->path));
    RS_TRY(Design design, inFile(m_orphan->path, readSpec(draft[u"spec"].toString())));
    design.folder = draft[u"folder"].toString();
    m_file.resume(std::move(design), draft[u"path"].toString(),
                  QByteArray::fromBase64(draft[u"base"].toString().toLatin1()));
    // Its file becomes ours, so that there is no moment without a copy.
    m_disk.waitForDone();
    std::swap(m_own, m_orphan);
    discardOrphan();
    return {};
}

void Drafts::discardOrphan()
{
    QFile::remove(std::exchange(m_orphan, nullptr)->path);
}

} // namespace rowsmith
