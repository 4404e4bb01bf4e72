#pragma once

#include "ui/forms/binding.h"
#include "ui/forms/valueeditor.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace rowsmith {

/// A row for each key: its label, a fitting editor that shows the default, and a line of help, which gives
/// way to the reason when a value is refused. Rare keys are folded away unless they are set.
class PropertyForm : public QWidget
{
    Q_OBJECT

public:
    explicit PropertyForm(Document &document, QWidget *parent = nullptr);

    /// Each editor's object name is its key.
    void addRows(const std::vector<Binding> &bindings);
    void addHeading(const QString &text);
    /// In the editors' column.
    void addWidget(QWidget *widget);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Row
    {
        Binding binding;
        QLabel *label;
        ValueEditor editor;
        QLabel *help;
    };

    void commit(size_t row, const Value &value);
    void refresh();
    EditorContext context() const;

    Document &m_document;
    QGridLayout *m_grid;
    QToolButton *m_unfold;
    std::vector<Row> m_rows;
};

} // namespace rowsmith
