#pragma once

#include "ui/document/specfile.h"

#include <QLockFile>
#include <QThreadPool>

namespace rowsmith {

/// Keeps a copy of unsaved work among the user's application data, so that it outlives a crash. The copy goes
/// when the work is saved or given up. A lock tells those of running windows from those left behind.
class Drafts : public QObject
{
    Q_OBJECT

public:
    Drafts(Document &document, SpecFile &file, QObject *parent = nullptr);
    ~Drafts() override;

    /// Claims the newest draft that was left behind, and gives a name for it. It stays until it is
    /// restored or discarded.
    std::optional<QString> claimOrphan();
    Status restoreOrphan();
    void discardOrphan();

Q_SIGNALS:
    /// Sent once, if no copy can be kept.
    void failed(const QString &message);

private:
    struct Slot
    {
        explicit Slot(const QString &file);
        QString path;
        QLockFile lock;
    };

    void keep();

    Document &m_document;
    SpecFile &m_file;
    std::shared_ptr<Slot> m_own;
    std::shared_ptr<Slot> m_orphan;
    QTimer m_pause;
    bool m_hasFailed = false;
    /// One thread, so that writes and removals keep their order. Last, so that it ends first.
    QThreadPool m_disk;
};

} // namespace rowsmith
