#include "ui/export/codepanel.h"

#include "ui/export/highlighter.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QClipboard>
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

CodePanel::CodePanel(const Product &product, Exporter &exporter, Worker &worker, QWidget *controls,
                     QWidget *parent)
    : QWidget(parent)
    , m_product(product)
    , m_exporter(exporter)
    , m_job(worker)
    , m_view(named("code", product.title, withRole("flat", new QTextEdit)))
    , m_highlighter(new Highlighter(m_view->document()))
    , m_notice(named("codeNotice", {}, new Notice))
    , m_copy(named("copy", {}, new QPushButton(tr("Copy"))))
{
    setObjectName(product.name + u"Page"_s);
    m_view->setReadOnly(true);
    m_view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_view->setFont(theme::scaled(theme::fixedFont(), 0.92));
    m_view->setUndoRedoEnabled(false);
    auto *save = new QPushButton(tr("Export…"));
    auto *buttons = tight(new QHBoxLayout);
    buttons->addStretch();
    buttons->addWidget(m_copy);
    buttons->addWidget(save);
    auto *column = tight(new QVBoxLayout(this), 6, 6);
    if (controls)
        column->addWidget(controls);
    column->addWidget(m_notice);
    column->addWidget(m_view, 1);
    column->addLayout(buttons);

    // The chart comes first: this waits for a pause in the edits.
    m_pause.setSingleShot(true);
    m_pause.setInterval(80);
    connect(&m_pause, &QTimer::timeout, this, &CodePanel::render);
    connect(&exporter, &Exporter::outdated, this, &CodePanel::invalidate);
    connect(&m_job, &LatestJob::abandoned, this, [this] { present(fail(tr("Cancelled."))); });
    connect(m_copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_text); });
    connect(save, &QPushButton::clicked, product.action, &QAction::trigger);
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
    m_job.cancel();
    m_copy->setEnabled(false);
    if (isVisible())
        m_pause.start();
}

void CodePanel::render()
{
    m_job.start(m_product.prepare(m_exporter.specFolder()),
                [this](const Result<Rendered> &rendered) { present(rendered); });
}

void CodePanel::present(const Result<Rendered> &rendered)
{
    // Laying out and colouring megabytes would stall the window.
    constexpr qsizetype longestShown = 30'000;
    m_text = rendered ? rendered->text : QString();
    m_copy->setEnabled(rendered.has_value());
    const QString cut = m_text.size() > longestShown
        ? tr("Only the start is shown. Copy and Export give all of it.")
        : QString();
    if (!rendered)
        m_notice->complain(rendered.error().inWords().section(u'\n', 0, 8).replace(u"\n  "_s, u"\n\n"_s));
    else if (!rendered->warnings.isEmpty())
        m_notice->complain((rendered->warnings + QStringList{cut}).join(u'\n').trimmed());
    else
        m_notice->inform(cut);
    const int scrolled = m_view->verticalScrollBar()->value();
    setHangingText(*m_view, m_text.left(longestShown));
    m_view->verticalScrollBar()->setValue(scrolled);
}

} // namespace rowsmith
