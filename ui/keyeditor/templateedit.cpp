#include "ui/keyeditor/templateedit.h"

#include "core/key/syntax.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMimeData>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QStringListModel>
#include <QTextBlock>

namespace rowsmith {

TemplateEdit::TemplateEdit(KeyModel &model, QWidget *parent)
    : QPlainTextEdit(parent)
    , m_model(model)
    , m_words(new QStringListModel(this))
    , m_completer(new QCompleter(m_words, this))
{
    setRole(this, "line");
    setFont(theme::fixedFont());
    setPlaceholderText(u"{field | step}#{field}"_s);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setWordWrapMode(QTextOption::WrapAnywhere);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(2);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    fitHeight();

    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &TemplateEdit::complete);
    connect(this, &QPlainTextEdit::textChanged, this, &TemplateEdit::apply);
    connect(this, &QPlainTextEdit::textChanged, this, &TemplateEdit::fitHeight);
    connect(&model, &KeyModel::keyChanged, this, &TemplateEdit::revert);
    revert();
}

void TemplateEdit::revert()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    setPlainText(printTemplate(m_model.key()));
    moveCursor(QTextCursor::End);
    setError({});
}

void TemplateEdit::apply()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    // toPlainText() would turn a no-break space into another byte.
    const Status done = m_model.setText(document()->toRawText());
    setError(done ? std::nullopt : std::optional(done.error()));
}

void TemplateEdit::setError(std::optional<Error> error)
{
    m_error = std::move(error);
    decorate();
    if (m_error && m_error->place.column > 0)
        Q_EMIT errorChanged(fill(tr("Column %1: %2"), m_error->place.column, m_error->message));
    else
        Q_EMIT errorChanged(m_error ? m_error->message : QString());
}

void TemplateEdit::decorate()
{
    const QString text = document()->toRawText();
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](qsizetype start, qsizetype end, const QColor &color) -> QTextCharFormat & {
        QTextCursor cursor(document());
        cursor.setPosition(int(std::clamp<qsizetype>(start, 0, text.size())));
        cursor.setPosition(int(std::clamp<qsizetype>(end, 0, text.size())), QTextCursor::KeepAnchor);
        QTextCharFormat &format = marks.emplace_back(QTextEdit::ExtraSelection{cursor, {}}).format;
        format.setBackground(color);
        return format;
    };
    if (m_error) {
        const qsizetype start =
            std::clamp<qsizetype>(m_error->place.column - 1, 0, std::max<qsizetype>(text.size() - 1, 0));
        qsizetype end = start + 1;
        while (end < text.size() && isNameCharacter(text[end].unicode())
               && isNameCharacter(text[start].unicode()))
            ++end;
        mark(start, end, theme::colors().bad).setForeground(theme::colors().panel);
    } else if (const Result<Template> key = parseTemplate(text)) {
        const std::vector<std::optional<size_t>> colors = partColors(*key);
        for (size_t i = 0; i < colors.size(); ++i) {
            if (const std::optional<size_t> color = colors[i])
                mark(key->parts[i].span.start, key->parts[i].span.end, theme::partFill(*color));
        }
    }
    setExtraSelections(marks);
}

void TemplateEdit::fitHeight()
{
    constexpr int mostLines = 3;
    // Asking for the block's box lays it out, which otherwise waits until it is painted.
    const double textHeight = blockBoundingRect(document()->firstBlock()).height();
    const int lines = std::clamp(int(textHeight) / fontMetrics().lineSpacing(), 1, mostLines);
    setFixedHeight((lines * (fontMetrics().lineSpacing() + 1)) + 11);
}

void TemplateEdit::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    fitHeight();
}

void TemplateEdit::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        decorate();
    else if (event->type() == QEvent::FontChange)
        fitHeight();
}

bool TemplateEdit::focusNextPrevChild(bool next)
{
    // While the list is open, Tab completes.
    return !m_completer->popup()->isVisible() && QPlainTextEdit::focusNextPrevChild(next);
}

void TemplateEdit::focusOutEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        m_model.endTyping();
}

void TemplateEdit::insertFromMimeData(const QMimeData *source)
{
    insertPlainText(source->text().remove(u'\n').remove(u'\r'));
}

void TemplateEdit::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_completer->popup()->isVisible() && (isEnter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore(); // The completer takes these.
    } else if (isEnter) {
        m_model.endTyping();
    } else if (key == Qt::Key_Escape || (m_error && event->matches(QKeySequence::Undo))) {
        // With nothing to take back, Esc is for whatever holds the box.
        event->setAccepted(hasError());
        revert();
    } else if (key == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier)) {
        offerCompletions(true);
    } else {
        QPlainTextEdit::keyPressEvent(event);
        if (!event->text().isEmpty() || m_completer->popup()->isVisible())
            offerCompletions(false);
    }
}

/// \a partSoFar is the text from the part's brace up to the word that is being typed.
QStringList TemplateEdit::candidates(const QString &partSoFar) const
{
    QStringList words;
    if (!partSoFar.endsWith(u'|')) {
        std::ranges::transform(m_model.scope().fields, std::back_inserter(words), &FieldType::name);
        return words << u"@random"_s << u"@rest"_s;
    }
    const Result<Template> before = parseTemplate(partSoFar.chopped(1) + u'}');
    const Result<KeyProgram> program =
        before.and_then([&](const Template &part) { return KeyProgram::compile(part, m_model.scope()); });
    for (const QString &name : stepNames()) {
        if (!program || findStep(name)->formFor(program->typeAfter(0, before->parts[0].steps.size())))
            words << name;
    }
    return words;
}

void TemplateEdit::offerCompletions(bool evenUnasked)
{
    static const QRegularExpression wordInPart(uR"((?<!\\)(\{(?:[^{}]*\|)?)\s*([@\w]*)$)"_s,
                                               QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match =
        wordInPart.match(document()->toRawText().left(textCursor().position()));
    const QStringList words = match.hasMatch() ? candidates(match.captured(1)) : QStringList();
    m_words->setStringList(words);
    m_completer->setCompletionPrefix(match.captured(2));
    // A word that is already whole needs no list, which would only catch the Enter that follows.
    if (m_completer->completionCount() == 0 || (!evenUnasked && words.contains(match.captured(2)))) {
        m_completer->popup()->hide();
        return;
    }
    QRect box = cursorRect();
    box.setWidth(m_completer->popup()->sizeHintForColumn(0) + 40);
    m_completer->complete(box);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void TemplateEdit::complete(const QString &word)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(cursor.position() - int(m_completer->completionPrefix().size()),
                       QTextCursor::KeepAnchor);
    cursor.insertText(word);
    setTextCursor(cursor);
}

} // namespace rowsmith
