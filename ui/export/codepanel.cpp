#include "ui/export/codepanel.h"

#include "ui/export/highlighter.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPushButton>
#include <QScrollBar>
#include <QTextEdit>

namespace rowsmith {
namespace {

/// The panel is narrow, so lines wrap. What runs over is indented past its own line, to keep the structure.
void setHangingText(QTextEdit &view, const QString &text)
{
    const double space = QFontMetricsF(view.font()).horizontalAdvance(u' ');
    QTextCursor cursor(view.document());
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    bool isFirst = true;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        const auto indent = std::ranges::find_if(line, [](QChar c) { return c != u' '; }) - line.begin();
        QTextBlockFormat format;
        format.setLeftMargin(space * double(indent + 2));
        format.setTextIndent(-format.leftMargin());
        if (std::exchange(isFirst, false))
            cursor.setBlockFormat(format);
        else
            cursor.insertBlock(format);
        cursor.insertText(line.toString());
    }
    cursor.endEditBlock();
}

} // namespace

CodePanel::CodePanel(const ExportFormat &format, Document &document, SpecFile &file, Simulation &simulation,
                     Worker &worker, QAction *exportAction, QWidget *parent)
    : QWidget(parent)
    , m_format(format)
    , m_document(document)
    , m_file(file)
    , m_job(worker)
    , m_view(named("code", format.title, withRole("flat", new QTextEdit)))
    , m_highlighter(new Highlighter(m_view->document()))
    , m_notice(new Notice)
    , m_copy(named("copy", {}, new QPushButton(tr("Copy"))))
{
    setObjectName(format.name + u"Page"_s);
    m_view->setReadOnly(true);
    m_view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_view->setFont(theme::scaled(theme::fixedFont(), 0.92));
    m_view->setUndoRedoEnabled(false);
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
    const auto renew = [this] {
        m_design.reset();
        invalidate();
    };
    connect(&file, &SpecFile::pathChanged, this, renew);
    connect(&simulation, &Simulation::retried, this, renew);
    connect(&m_job, &LatestJob::abandoned, this, [this] { present(fail(tr("Cancelled."))); });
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
    const ExportRequest request{.folder = m_file.path().isEmpty() ? QString()
                                                                  : QFileInfo(m_file.path()).absolutePath()};
    m_job.start([design = m_design, request, render = m_format.render](
                    Analyzer &analyzer, const Job &job) { return render(*design, request, analyzer, job); },
                [this](const Result<QString> &text) { present(text); });
}

void CodePanel::present(const Result<QString> &text)
{
    // Laying out and colouring megabytes would stall the window.
    constexpr qsizetype longestShown = 30'000;
    m_text = text.value_or(QString());
    m_copy->setEnabled(text.has_value());
    if (!text)
        m_notice->complain(text.error().inWords().section(u'\n', 0, 8).replace(u"\n  "_s, u"\n\n"_s));
    else
        m_notice->inform(m_text.size() > longestShown
                             ? tr("Only the start is shown. Copy and Export give all of it.")
                             : QString());
    const int scrolled = m_view->verticalScrollBar()->value();
    setHangingText(*m_view, m_text.left(longestShown));
    m_view->verticalScrollBar()->setValue(scrolled);
}

} // namespace rowsmith
