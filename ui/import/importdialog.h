#pragma once

#include "core/import/adopt.h"
#include "ui/document/document.h"
#include "ui/document/worker.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QPushButton;

namespace rowsmith {

class FoundView;
class Notice;
class SourceTabs;

/// Shows what is found in DDL or describe output, as it is pasted or mended. It changes nothing itself.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    enum Purpose : uint8_t { ToAdd, ToCompare };

    ImportDialog(Purpose purpose, const Document &document, Worker &worker,
                 const std::vector<ImportSource> &sources, QWidget *parent = nullptr);

    // Once it is accepted:
    const Import &found() const { return m_preview.found; }
    bool startsNewDesign() const;
    /// The open design, or a new one, with what was found.
    const Design &outcome() const { return m_preview.design; }

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    struct Preview
    {
        Import found;
        Design design = {};
        std::vector<Adopted> adopted = {};
    };

    void layOut();
    void addFile(const QString &path);
    void invalidate();
    void read();
    void present(const Result<Preview> &preview);

    Purpose m_purpose;
    const Document &m_document;
    LatestJob m_job;
    QTimer m_pause;
    Preview m_preview;
    SourceTabs *m_sources;
    QLabel *m_foundTitle;
    FoundView *m_tables;
    QLabel *m_remarksTitle;
    FoundView *m_remarks;
    Notice *m_notice;
    QComboBox *m_into;
    QPushButton *m_use = nullptr;
};

} // namespace rowsmith
