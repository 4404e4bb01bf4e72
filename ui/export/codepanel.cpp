#include "ui/export/codepanel.h"

#include "ui/export/highlighter.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

namespace rowsmith {

CodePanel::CodePanel(const ExportFormat &format, Document &document, Worker &worker, QAction *exportAction,
                     QWidget *parent)
    : QWidget(parent)
    , m_format(format)
    , m_document(document)
    , m_job(worker)
    , m_view(named("code", format.title, withRole("flat", new QPlainTextEdit)))
    , m_highlighter(new Highlighter(m_view->document()))
    , m_notice(new Notice)
    , m_copy(named("copy", {}, new QPushButton(tr("Copy"))))
{
    setObjectName(format.name + u"Page"_s);
    m_view->setReadOnly(true);
    m_view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_view->setFont(theme::scaled(theme::fixedFont(), 0.92));
    m_view->setLineWrapMode(QPlainTextEdit::NoWrap);
    auto *save = new QPushButton(tr("Export…"));
    auto *buttons = tight(new QHBoxLayout);
    buttons->addStretch();
    buttons->addWidget(m_copy);
    buttons->addWidget(save);
    auto *column = tight(new QVBoxLayout(this), 4, 6);
    column->addLayout(buttons);
    column->addWidget(m_notice);
    column->addWidget(m_view, 1);

    // The chart comes first: this waits for a pause in the edits.
    m_pause.setSingleShot(true);
    m_pause.setInterval(80);
    connect(&m_pause, &QTimer::timeout, this, &CodePanel::render);
    connect(&document, &Document::changed, this, &CodePanel::invalidate);
    connect(m_copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_text); });
    connect(save, &QPushButton::clicked, exportAction, &QAction::trigger);
}

void CodePanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    render();
}

void CodePanel::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_highlighter->rehighlight();
}

void CodePanel::invalidate()
{
    if (m_design == m_document.snapshot())
        return;
    m_job.cancel();
    m_design.reset();
    m_copy->setEnabled(false);
    if (isVisible())
        m_pause.start();
}

void CodePanel::render()
{
    m_design = m_document.snapshot();
    m_job.start([design = m_design, render = m_format.render](
                    Analyzer &analyzer, const Job &job) { return render(*design, {}, analyzer, job); },
                [this](const Result<QString> &text) { present(text); });
}

void CodePanel::present(const Result<QString> &text)
{
    // Laying out and colouring megabytes would stall the window.
    constexpr qsizetype longestShown = 60'000;
    m_text = text.value_or(QString());
    m_copy->setEnabled(text.has_value());
    if (!text)
        m_notice->complain(text.error().inWords().section(u'\n', 0, 8).replace(u"\n  "_s, u"\n\n"_s));
    else
        m_notice->inform(m_text.size() > longestShown
                             ? tr("Only the start is shown. Copy and Export give all of it.")
                             : QString());
    const QPoint scrolled(m_view->horizontalScrollBar()->value(), m_view->verticalScrollBar()->value());
    m_view->setPlainText(m_text.left(longestShown));
    m_view->horizontalScrollBar()->setValue(scrolled.x());
    m_view->verticalScrollBar()->setValue(scrolled.y());
}

} // namespace rowsmith
