#include "ui/forms/propertyform.h"

#include "ui/style/icons.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>

namespace rowsmith {

PropertyForm::PropertyForm(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_grid(new QGridLayout)
    , m_unfold(named("unfold", tr("Rare settings"), new QToolButton))
{
    m_grid->setHorizontalSpacing(10);
    m_grid->setVerticalSpacing(5);
    m_grid->setColumnMinimumWidth(1, fontMetrics().averageCharWidth() * 24);
    m_grid->setColumnStretch(1, 2);
    m_grid->setColumnStretch(2, 3);
    m_unfold->setCheckable(true);
    m_unfold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto *column = tight(new QVBoxLayout(this), 6, 10);
    column->addLayout(m_grid);
    column->addWidget(m_unfold);
    column->addStretch();
    connect(m_unfold, &QToolButton::toggled, this, &PropertyForm::refresh);
    connect(&document, &Document::changed, this, &PropertyForm::refresh);
}

void PropertyForm::addRows(const std::vector<Binding> &bindings)
{
    for (const Binding &binding : bindings) {
        const PropertyInfo &property = *binding.property;
        const Row row{
            binding, plainLabel(property.label),
            editorFor(property,
                      [this, number = m_rows.size()](const Value &value) { commit(number, value); }),
            wrappingLabel("muted")};
        QWidget *editor = row.editor.widget;
        editor->setObjectName(property.key);
        editor->setAccessibleName(property.label);
        editor->setAccessibleDescription(property.help);
        row.label->setToolTip(property.setting ? property.setting->shellName() : property.key);
        row.help->setObjectName(property.key + u":help"_s);
        row.help->setFont(theme::scaled(font(), 0.92));
        row.help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row.help->setWordWrap(true);

        const int line = m_grid->rowCount();
        m_grid->addWidget(row.label, line, 0);
        if (property.hasEntries() && property.kind != PropertyInfo::FieldNames) {
            m_grid->addWidget(row.help, line, 1, 1, 2);
            m_grid->addWidget(editor, line + 1, 1, 1, 2);
        } else {
            m_grid->addWidget(editor, line, 1);
            m_grid->addWidget(row.help, line, 2);
        }
        m_rows.push_back(row);
    }
}

void PropertyForm::addHeading(const QString &text)
{
    QLabel *heading = plainLabel(text);
    heading->setFont(theme::scaled(font(), 1, true));
    heading->setContentsMargins(0, m_rows.empty() ? 0 : 8, 0, 0);
    m_grid->addWidget(heading, m_grid->rowCount(), 0, 1, 3);
}

void PropertyForm::addWidget(QWidget *widget)
{
    m_grid->addWidget(widget, m_grid->rowCount(), 1, 1, 2);
}

void PropertyForm::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void PropertyForm::commit(size_t row, const Value &value)
{
    const Row &edited = m_rows[row];
    const Status done = edited.binding.set(value);
    // Refused text stays, to be mended. A refused choice goes back to what holds.
    if (done || qobject_cast<QComboBox *>(edited.editor.widget)
        || qobject_cast<QAbstractButton *>(edited.editor.widget))
        refresh();
    if (!done) {
        edited.help->setText(done.error().message);
        setRole(edited.help, "bad");
    }
}

EditorContext PropertyForm::context() const
{
    const Table *table = m_document.table();
    return {table ? namesOf(table->fields) : QStringList(), m_document.design().cluster.hbase};
}

void PropertyForm::refresh()
{
    // Hidden forms catch up when they are shown, so that they cost an edit nothing.
    if (!isVisible())
        return;
    const EditorContext known = context();
    int rare = 0;
    for (const Row &row : m_rows) {
        const PropertyInfo &property = *row.binding.property;
        const std::optional<Value> value = row.binding.get();
        const bool folds = value && property.rare && value->isEmpty() && !row.editor.widget->hasFocus();
        rare += folds ? 1 : 0;
        const bool shown = value && (!folds || m_unfold->isChecked());
        if (shown) {
            row.editor.show(*value, known);
            const QString lack = property.setting
                ? property.setting->versions.lack(property.setting->shellName(), known.target)
                : QString();
            row.editor.widget->setEnabled(lack.isEmpty());
            const QString objection = property.setting
                ? property.setting->objection(property.setting->parse(value->text).value_or(QString()))
                : QString();
            row.help->setText(lack.isEmpty() && objection.isEmpty() ? property.help : lack + objection);
            setRole(row.help, objection.isEmpty() ? "muted" : "bad");
        }
        for (QWidget *widget : std::array<QWidget *, 3>{row.label, row.editor.widget, row.help})
            widget->setVisible(shown);
    }
    m_unfold->setVisible(rare > 0);
    m_unfold->setIcon(themedIcon(m_unfold->isChecked() ? "chevron-up" : "chevron-down"));
    m_unfold->setText(m_unfold->isChecked() ? tr("Fewer settings") : fill(tr("More settings (%1)"), rare));
}

} // namespace rowsmith
