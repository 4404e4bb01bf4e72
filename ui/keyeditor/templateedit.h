#pragma once

#include "ui/keyeditor/keymodel.h"

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;

namespace rowsmith {

/// The key as text, in its cards' colours, with completion. Whatever parses is applied as it is typed;
/// anything else is marked at its column and leaves the key as it was.
class TemplateEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit TemplateEdit(KeyModel &model, QWidget *parent = nullptr);

    /// Goes back to the key's own text.
    void revert();
    bool hasError() const { return m_error.has_value(); }

Q_SIGNALS:
    /// Empty once the text is right again.
    void errorChanged(const QString &message);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void focusOutEvent(QFocusEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    void apply();
    void setError(std::optional<Error> error);
    void decorate();
    void fitHeight();
    QStringList candidates(const QString &partSoFar) const;
    void offerCompletions(bool evenUnasked);
    void complete(const QString &word);

    KeyModel &m_model;
    QStringListModel *m_words;
    QCompleter *m_completer;
    std::optional<Error> m_error;
    bool m_isSyncing = false;
};

} // namespace rowsmith
