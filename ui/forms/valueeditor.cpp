#include "ui/forms/valueeditor.h"

#include "ui/forms/entrytable.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QStandardItemModel>

namespace rowsmith {
namespace {

using Commit = std::function<void(const Value &)>;

ValueEditor lineEditor(const PropertyInfo &property, const Commit &commit)
{
    auto *line = new QLineEdit;
    line->setPlaceholderText(property.fallback);
    const bool isCode = property.kind == PropertyInfo::Code;
    if (isCode)
        line->setFont(theme::fixedFont());
    QObject::connect(line, &QLineEdit::editingFinished, line, [=] {
        if (line->isModified())
            commit({isCode ? line->text() : line->text().trimmed()});
    });
    return {line, [line](const Value &value, const EditorContext & /*context*/) {
                if (line->text() != value.text) {
                    line->setText(value.text);
                    line->setCursorPosition(0);
                }
                line->setModified(false);
            }};
}

ValueEditor checkEditor(const Commit &commit)
{
    auto *box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [=](bool on) { commit({on ? u"true"_s : QString()}); });
    return {box, [box](const Value &value, const EditorContext & /*context*/) {
                box->setChecked(!value.isEmpty());
            }};
}

void fillChoices(QComboBox &combo, const PropertyInfo &property, const EditorContext &context)
{
    combo.clear();
    if (property.setting)
        combo.addItem(property.fallback.isEmpty() ? Tr::tr("not set")
                                                  : fill(Tr::tr("default (%1)"), property.fallback),
                      QString());
    else if (property.defaultText.isEmpty())
        combo.addItem(property.fallback.isEmpty() ? Tr::tr("none") : property.fallback, QString());
    QStringList choices = property.kind == PropertyInfo::FieldName ? context.fields : property.choices;
    if (property.kind == PropertyInfo::Flag)
        choices = {u"true"_s, u"false"_s};
    for (const QString &choice : choices) {
        combo.addItem(choice, choice);
        const QString lack =
            property.setting ? property.setting->versionsFor(choice).lack(choice, context.target) : QString();
        if (auto *model = qobject_cast<QStandardItemModel *>(combo.model()); model && !lack.isEmpty()) {
            model->item(combo.count() - 1)->setEnabled(false);
            model->item(combo.count() - 1)->setToolTip(lack);
        }
    }
}

ValueEditor choiceEditor(const PropertyInfo &property, const Commit &commit)
{
    auto *combo = new ComboBox;
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QObject::connect(combo, &QComboBox::activated, combo, [=] { commit({combo->currentData().toString()}); });
    return {combo, [combo, &property](const Value &value, const EditorContext &context) {
                fillChoices(*combo, property, context);
                combo->setCurrentIndex(combo->findData(value.isEmpty() ? property.defaultText : value.text));
            }};
}

ValueEditor fieldsEditor(const PropertyInfo &property, const Commit &commit)
{
    const auto shown = std::make_shared<std::pair<Value, QStringList>>();
    QToolButton *button = menuButton({}, "box", [=](QMenu &menu) {
        for (const QString &field : shown->second) {
            Value toggled = shown->first;
            const bool isIn = std::erase(toggled.entries, Entry{field}) > 0;
            if (!isIn)
                toggled.entries.push_back({field});
            QAction *action = menu.addAction(field, [=] { commit(toggled); });
            action->setCheckable(true);
            action->setChecked(isIn);
        }
    });
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return {button, [=, &property](const Value &value, const EditorContext &context) {
                *shown = {value, context.fields};
                QStringList names;
                std::ranges::transform(value.entries, std::back_inserter(names), &Entry::key);
                button->setText(withArrow(names.isEmpty() ? property.fallback : names.join(u", ")));
            }};
}

ValueEditor tableEditor(const PropertyInfo &property, const Commit &commit)
{
    QStringList headers = {Tr::tr("Value")};
    if (property.kind == PropertyInfo::Map)
        headers.prepend(Tr::tr("Key"));
    else if (property.kind == PropertyInfo::Weights)
        headers << Tr::tr("Weight");
    auto *table = new EntryTable(headers);
    QObject::connect(table, &EntryTable::edited, table, [=] { commit({{}, table->entries()}); });
    return {table, [table](const Value &value, const EditorContext & /*context*/) {
                table->setEntries(value.entries);
            }};
}

} // namespace

ValueEditor editorFor(const PropertyInfo &property, const Commit &commit)
{
    switch (property.kind) {
    case PropertyInfo::Text:
    case PropertyInfo::Amount:
    case PropertyInfo::Code:
        return lineEditor(property, commit);
    case PropertyInfo::Flag: // A setting has a third state: not set.
        return property.setting ? choiceEditor(property, commit) : checkEditor(commit);
    case PropertyInfo::Choice:
    case PropertyInfo::FieldName:
        return choiceEditor(property, commit);
    case PropertyInfo::FieldNames:
        return fieldsEditor(property, commit);
    default:
        return tableEditor(property, commit);
    }
}

} // namespace rowsmith
