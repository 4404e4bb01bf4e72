#include "ui/forms/itemlistpage.h"

#include "ui/style/icons.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace rowsmith {

namespace {

struct Words
{
    QString list;
    QString add;
    QString whenEmpty;
};

Words wordsFor(ItemKind kind)
{
    if (kind == ItemKind::Field)
        return {Tr::tr("Fields"), Tr::tr("Add Field"),
                Tr::tr("Fields are what a key is made of. Add one with +.")};
    if (kind == ItemKind::Query)
        return {Tr::tr("Queries"), Tr::tr("Add Query"),
                Tr::tr("A query says what a reader knows and wants. Add one with +, and see what it costs "
                       "under this key.")};
    return {
        Tr::tr("Families"), Tr::tr("Add Family"),
        Tr::tr("This index has the usual family, i, with its table's compression and longest time to live. "
               "Add a family with + to set your own.")};
}

} // namespace

ItemListPage::ItemListPage(Document &document, ItemKind kind, const std::vector<Binding> &bindings,
                           QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_kind(kind)
    , m_list(named("list", wordsFor(kind).list, withRole("flat", new QTreeWidget)))
    , m_form(new PropertyForm(document))
    , m_notice(new Notice)
{
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_form->addRows(bindings);

    auto *side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 27);
    auto *sideColumn = tight(new QVBoxLayout(side), 2, 6);
    sideColumn->addWidget(makeButtons());
    sideColumn->addWidget(m_list);
    auto *main = tight(new QVBoxLayout, 0);
    main->addWidget(m_notice);
    main->addWidget(scrolling(m_form), 1);
    auto *row = tight(new QHBoxLayout(this), 0, 2);
    row->addWidget(side);
    row->addLayout(main, 1);

    connect(&document, &Document::changed, this, &ItemListPage::refresh);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        Focus focus = m_document.focus();
        focus.*Focus::placeOf(m_kind) = size_t(std::max(m_list->indexOfTopLevelItem(item), 0));
        m_document.setFocus(focus);
    });
}

QWidget *ItemListPage::makeButtons()
{
    auto *bar = new QWidget;
    auto *row = tight(new QHBoxLayout(bar), 0);
    const auto add = [&](const char *name, const char *icon, const QString &text,
                         const std::function<bool()> &isPossible, const auto &run) {
        auto *action = new QAction(themedIcon(icon), text, this);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, [this, run] {
            commitPendingEdit(window());
            run();
        });
        m_actions.emplace_back(action, isPossible);
        row->addWidget(actionButton(action));
        m_list->addAction(action);
        return action;
    };
    add("addItem", "plus-lg", wordsFor(m_kind).add, [] { return true; }, [this] { addItem(); });
    add(
        "duplicateItem", "files", tr("Duplicate"),
        [this] { return commands::canDuplicate(m_document, m_kind); },
        [this] { m_notice->report(commands::duplicate(m_document, m_kind)); })
        ->setShortcut(tr("Ctrl+D"));
    for (const int direction : {-1, 1}) {
        add(
            direction < 0 ? "moveItemUp" : "moveItemDown", direction < 0 ? "arrow-up" : "arrow-down",
            direction < 0 ? tr("Move Up") : tr("Move Down"),
            [this, direction] { return commands::canMove(m_document, m_kind, direction); },
            [this, direction] { m_notice->report(commands::move(m_document, m_kind, direction)); });
    }
    QAction *remove = add(
        "removeItem", "trash", tr("Delete"), [this] { return commands::canRemove(m_document, m_kind); },
        [this] {
            const QString sideEffect = commands::sideEffectOfRemoving(m_document, m_kind);
            if (m_notice->report(commands::remove(m_document, m_kind)))
                m_notice->inform(sideEffect);
        });
    remove->setShortcut(QKeySequence::Delete);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    row->addStretch();
    return bar;
}

void ItemListPage::addItem()
{
    const auto add = m_kind == ItemKind::Field ? commands::addField : commands::addFamily;
    if (!m_notice->report(m_kind == ItemKind::Query ? commands::addQuery(m_document) : add(m_document)))
        return;
    auto *name = m_form->findChild<QLineEdit *>(u"name"_s);
    name->setFocus();
    name->selectAll();
}

void ItemListPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void ItemListPage::refresh()
{
    const Table *table = m_document.table();
    if (!isVisible() || !table)
        return;
    std::vector<QStringList> rows;
    if (m_kind == ItemKind::Field) {
        for (const Field &field : table->fields)
            rows.push_back({field.name, typeName(field.type)});
    } else if (m_kind == ItemKind::Query) {
        for (const Query &query : table->queries)
            rows.push_back({query.name, QString()});
    } else {
        for (const Family &family : m_document.layout()->families)
            rows.push_back({family.name, QString()});
    }
    const QSignalBlocker blocker(m_list);
    while (size_t(m_list->topLevelItemCount()) > rows.size())
        delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
    for (int row = 0; size_t(row) < rows.size(); ++row) {
        QTreeWidgetItem *item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        item->setText(0, rows[size_t(row)][0]);
        item->setText(1, rows[size_t(row)][1]);
        item->setForeground(1, theme::colors().muted);
    }
    m_list->setCurrentItem(m_list->topLevelItem(int(m_document.focus().*Focus::placeOf(m_kind))));
    for (const auto &[action, isPossible] : m_actions)
        action->setEnabled(isPossible());

    m_notice->inform(rows.empty() ? wordsFor(m_kind).whenEmpty : QString());
}

} // namespace rowsmith
