#pragma once

#include "core/formats/exports.h"
#include "ui/document/simulation.h"
#include "ui/document/specfile.h"

#include <QTimer>
#include <QWidget>

class QPushButton;
class QTextEdit;

namespace rowsmith {

class Highlighter;
class Notice;

/// One export, kept up to date while it is on show, with Copy and Export.
class CodePanel : public QWidget
{
    Q_OBJECT

public:
    CodePanel(const ExportFormat &format, Document &document, SpecFile &file, Simulation &simulation,
              Worker &worker, QAction *exportAction, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void invalidate();
    void render();
    void present(const Result<QString> &text);

    const ExportFormat &m_format;
    Document &m_document;
    SpecFile &m_file;
    LatestJob m_job;
    QTimer m_pause;
    QTextEdit *m_view;
    Highlighter *m_highlighter;
    Notice *m_notice;
    QPushButton *m_copy;
    /// The design that it shows, or is about to.
    std::shared_ptr<const Design> m_design;
    QString m_text;
};

} // namespace rowsmith
