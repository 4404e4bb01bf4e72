#include "ui/import/sourcetabs.h"

#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace rowsmith {
namespace {

QTextCursor cursorAt(const QPlainTextEdit &editor, Place place)
{
    const QTextBlock line = editor.document()->findBlockByNumber(int(place.line) - 1);
    QTextCursor cursor(line.isValid() ? line : editor.document()->lastBlock());
    cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                        std::clamp(place.column - 1, 0, cursor.block().length() - 1));
    return cursor;
}

} // namespace

SourceTabs::SourceTabs(QWidget *parent)
    : QTabWidget(parent)
{
    add({});
}

void SourceTabs::add(const ImportSource &source)
{
    if (count() == 1 && editor(0)->document()->isEmpty()) {
        delete widget(0);
        m_sources.clear();
    }
    // Laying out megabytes would stall the window.
    constexpr qsizetype longestShown = 300'000;
    const bool isWhole = source.text.size() <= longestShown;
    auto *text = named("importText", tr("Text to import"), withRole("flat", new QPlainTextEdit));
    text->setFont(theme::scaled(theme::fixedFont(), 0.92));
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setTabChangesFocus(true);
    text->setAcceptDrops(false);
    text->setPlaceholderText(tr("Paste create and alter commands, the output of describe or get_splits, a "
                                "whole terminal transcript, or MySQL's CREATE TABLE."));
    text->setPlainText(source.text.left(longestShown));
    text->setReadOnly(!isWhole);
    const QString title = source.path.isEmpty() ? tr("Pasted text") : QFileInfo(source.path).fileName();
    m_sources.push_back(source);
    setCurrentIndex(
        addTab(text, asCaption(isWhole ? title : fill(tr("%1 (only its start is shown)"), title))));
    text->setFocus();
    connect(text, &QPlainTextEdit::textChanged, this, &SourceTabs::edited);
    Q_EMIT edited();
}

std::vector<ImportSource> SourceTabs::sources() const
{
    std::vector<ImportSource> all = m_sources;
    for (int tab = 0; tab < count(); ++tab) {
        // toPlainText() would turn a name's no-break spaces into plain ones.
        if (const QTextDocument *document = editor(tab)->document(); document->isModified())
            all[size_t(tab)].text = document->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    }
    return all;
}

void SourceTabs::markLines(const std::vector<Remark> &remarks)
{
    for (int tab = 0; tab < count(); ++tab) {
        QList<QTextEdit::ExtraSelection> marks;
        for (const Remark &remark : remarks) {
            if (remark.what.file != m_sources[size_t(tab)].path
                || remark.what.place.line > editor(tab)->blockCount())
                continue;
            QTextEdit::ExtraSelection &mark = marks.emplace_back();
            mark.cursor = cursorAt(*editor(tab), remark.what.place);
            mark.format.setBackground(remark.isLeftOut ? theme::colors().badFill : theme::colors().selection);
            mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        }
        editor(tab)->setExtraSelections(marks);
    }
}

void SourceTabs::goTo(const Error &where)
{
    const auto source = std::ranges::find(m_sources, where.file, &ImportSource::path);
    if (source == m_sources.end())
        return;
    setCurrentIndex(int(source - m_sources.begin()));
    QPlainTextEdit *text = editor(currentIndex());
    text->setTextCursor(cursorAt(*text, where.place));
    text->setFocus();
}

QPlainTextEdit *SourceTabs::editor(int tab) const
{
    return static_cast<QPlainTextEdit *>(widget(tab));
}

} // namespace rowsmith
