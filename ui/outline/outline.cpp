#include "ui/outline/outline.h"

#include "ui/document/commands.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>

namespace rowsmith {
namespace {

bool isFocusOf(const Focus &target, const Focus &focus)
{
    switch (focus.kind) {
    case ItemKind::Design:
        return target.kind == focus.kind;
    case ItemKind::Namespace:
        return target.kind == focus.kind && target.space == focus.space;
    default:
        return target.kind == focus.kind && target.layout == focus.layout
            && (focus.kind != ItemKind::Family || target.family == focus.family);
    }
}

const char *iconOf(const Focus &target)
{
    if (target.kind == ItemKind::Layout)
        return target.layout.index ? "signpost-split" : "table";
    if (target.kind == ItemKind::Design)
        return "diagram-3";
    return target.kind == ItemKind::Namespace ? "folder" : "layout-three-columns";
}

} // namespace

Outline::Outline(Document &document, Advisor &advisor, QWidget *parent)
    : QTreeWidget(parent)
    , m_document(document)
    , m_advisor(advisor)
{
    named("outline", tr("Outline"), withRole("flat", this));
    setHeaderHidden(true);
    setColumnCount(2);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 20);
    connect(&advisor, &Advisor::standingsChanged, this, &Outline::markFindings);
    setIndentation(13);
    setUniformRowHeights(true);
    setIconSize({13, 13});
    setEditTriggers(DoubleClicked);
    setExpandsOnDoubleClick(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&document, &Document::changed, this, &Outline::refresh);
    connect(this, &QTreeWidget::currentItemChanged, this, &Outline::focusOn);
}

std::vector<Outline::Node> Outline::nodesOf(const Design &design) const
{
    std::vector<Node> nodes = {{{},
                                {ItemKind::Design},
                                design.name.isEmpty() ? tr("Untitled design") : design.name,
                                tr("Time zone and cluster")}};
    const auto addLayout = [&](size_t parent, LayoutId id, const QString &name) {
        const size_t own = nodes.size();
        nodes.push_back({parent, {.layout = id}, name, id.index ? tr("Index table") : tr("Table")});
        const std::vector<Family> &families = design.layout(id).families;
        for (size_t family = 0; family < families.size(); ++family)
            nodes.push_back(
                {own, {ItemKind::Family, {}, id, family}, families[family].name, tr("Column family")});
        return own;
    };
    for (const Namespace &space : design.allNamespaces()) {
        const size_t parent = nodes.size();
        nodes.push_back({{}, {ItemKind::Namespace, space.name}, space.name, tr("Namespace")});
        const auto shortName = [&](const Layout &layout) {
            const TableName name(layout.name);
            return name.space == space.name ? name.qualifier : name.full();
        };
        for (size_t number = 0; number < design.tables.size(); ++number) {
            const Table &table = design.tables[number];
            if (TableName(table.name).space != space.name)
                continue;
            const size_t own = addLayout(parent, {number}, shortName(table));
            for (size_t index = 0; index < table.indexes.size(); ++index)
                addLayout(own, {number, index}, shortName(table.indexes[index]));
        }
    }
    return nodes;
}

void Outline::rebuild()
{
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_items.clear();
    for (const Node &node : m_nodes) {
        QTreeWidgetItem *item = m_items.emplace_back(node.parent ? new QTreeWidgetItem(m_items[*node.parent])
                                                                 : new QTreeWidgetItem(this));
        item->setText(0, node.name);
        item->setIcon(0, themedIcon(iconOf(node.target)));
        item->setToolTip(0, asToolTip(node.name + u'\n' + node.note));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setFont(0, theme::scaled(font(), 1, node.target.kind == ItemKind::Design));
    }
    markFindings();
    expandAll();
    verticalScrollBar()->setValue(scrolled);
}

void Outline::markFindings()
{
    const Design &design = m_document.design();
    for (size_t at = 0; at < m_nodes.size(); ++at) {
        const Focus &target = m_nodes[at].target;
        if (target.kind != ItemKind::Layout || !design.contains(target.layout))
            continue;
        const Advisor::Standing *standing = m_advisor.standingOf(design.layout(target.layout).name);
        const QString said = standing ? standing->title : QString();
        const int level = standing && standing->worst ? int(*standing->worst) : -1;
        if (m_items[at]->data(1, Qt::AccessibleTextRole) == said
            && m_items[at]->data(1, Qt::UserRole) == level)
            continue;
        m_items[at]->setData(1, Qt::UserRole, level);
        m_items[at]->setData(1, Qt::AccessibleTextRole, said);
        m_items[at]->setToolTip(1, asToolTip(said));
        m_items[at]->setIcon(1, standing ? severityIcon(standing->worst) : QIcon());
    }
}

void Outline::refresh()
{
    const QSignalBlocker blocker(this);
    if (std::vector<Node> nodes = nodesOf(m_document.design()); nodes != m_nodes) {
        m_nodes = std::move(nodes);
        rebuild();
    }
    const auto node = std::ranges::find_if(
        m_nodes, [this](const Node &candidate) { return isFocusOf(candidate.target, m_document.focus()); });
    setCurrentItem(node == m_nodes.end() ? nullptr : m_items[size_t(node - m_nodes.begin())]);
}

void Outline::focusOn(const QTreeWidgetItem *item)
{
    const auto found = std::ranges::find(m_items, item);
    if (found == m_items.end())
        return;
    Focus focus = m_nodes[size_t(found - m_items.begin())].target;
    // The design and its namespaces have no chart, so the last table's stays.
    if (focus.kind == ItemKind::Design || focus.kind == ItemKind::Namespace)
        focus.layout = m_document.focus().layout;
    if (focus.layout.table == m_document.focus().layout.table) {
        focus.field = m_document.focus().field;
        focus.query = m_document.focus().query;
    }
    m_document.setFocus(focus);
}

void Outline::beginRenaming()
{
    setFocus();
    if (currentItem())
        editItem(currentItem());
}

bool Outline::edit(const QModelIndex &index, EditTrigger trigger, QEvent *event)
{
    if (state() != EditingState)
        m_renamed = m_document.focus();
    return QTreeWidget::edit(index.siblingAtColumn(0), trigger, event);
}

/// The document renames the item, not the view, so that a name that is refused never shows.
void Outline::commitData(QWidget *editor)
{
    auto *line = qobject_cast<QLineEdit *>(editor);
    if (!line || !line->isModified())
        return;
    line->setModified(false);
    QString name = line->text().trimmed();
    const Focus focus = m_renamed;
    if (focus.kind == ItemKind::Layout && !name.isEmpty() && !name.contains(u':')) {
        const QString &table = m_document.design().tables.at(focus.layout.table).name;
        name.prepend(table.left(table.indexOf(u':') + 1));
    }
    // Later, since the tree is rebuilt, and this editor with it.
    const auto rename = [this, focus, name] {
        const Focus now = m_document.focus();
        m_document.setFocus(focus);
        if (const Status done = commands::rename(m_document, focus.kind, name); !done)
            Q_EMIT refused(done.error().message);
        if (now != focus)
            m_document.setFocus(now);
    };
    QMetaObject::invokeMethod(this, rename, Qt::QueuedConnection);
}

} // namespace rowsmith
