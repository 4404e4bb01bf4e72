#pragma once

#include "ui/export/exporter.h"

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
    /// Any \a controls go above the text.
    CodePanel(const Product &product, Exporter &exporter, Worker &worker, QWidget *controls = nullptr,
              QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void invalidate();
    void render();
    void present(const Result<Rendered> &rendered);

    const Product &m_product;
    Exporter &m_exporter;
    LatestJob m_job;
    QTimer m_pause;
    QTextEdit *m_view;
    Highlighter *m_highlighter;
    Notice *m_notice;
    QPushButton *m_copy;
    QString m_text;
};

} // namespace rowsmith
