#include "ui/outline/tableactions.h"

#include "ui/document/commands.h"
#include "ui/outline/outline.h"
#include "ui/style/icons.h"
#include "ui/widgets/dialogs.h"

#include <QAction>

namespace rowsmith {

TableActions::TableActions(Document &document, Outline &outline)
    : QObject(&outline)
    , m_document(document)
{
    const auto always = [] { return true; };
    const auto hasTable = [&] { return document.table() != nullptr; };
    const auto kind = [&document] { return document.focus().kind; };
    add("addTable", "table", tr("Add &Table"), tr("Ctrl+T"), always,
        [&] { return commands::addTable(document); });
    add("addFamily", "layout-three-columns", tr("Add &Family"), {}, hasTable,
        [&] { return commands::addFamily(document); });
    add("addIndex", "signpost-split", tr("Add &Index"), {}, hasTable,
        [&] { return commands::addIndex(document); });
    add("addNamespace", "folder", tr("Add &Namespace"), {}, always,
        [&] { return commands::addNamespace(document); });
    addSeparator();
    add(
        "duplicate", "files", tr("D&uplicate"), tr("Ctrl+D"),
        [&, kind] { return commands::canDuplicate(document, kind()); },
        [&, kind] { return commands::duplicate(document, kind()); });
    add("rename", "pencil", tr("&Rename"), tr("F2"), always, [&] {
        outline.beginRenaming();
        return Status();
    });
    for (const int direction : {-1, 1}) {
        const bool up = direction < 0;
        add(
            up ? "moveUp" : "moveDown", up ? "arrow-up" : "arrow-down",
            up ? tr("Move U&p") : tr("Move Do&wn"), up ? tr("Alt+Up") : tr("Alt+Down"),
            [&, kind, direction] { return commands::canMove(document, kind(), direction); },
            [&, kind, direction] { return commands::move(document, kind(), direction); })
            ->setShortcutContext(Qt::WidgetShortcut);
    }
    addSeparator();
    add(
        "delete", "trash", tr("&Delete"), QKeySequence::Delete,
        [&, kind] { return commands::canRemove(document, kind()); },
        [&, kind] { return commands::remove(document, kind()); })
        ->setShortcutContext(Qt::WidgetShortcut);
    outline.addActions(m_all);
    connect(&outline, &Outline::refused, this, &TableActions::refused);
}

QAction *TableActions::add(const char *name, const char *icon, const QString &text, const QKeySequence &keys,
                           const std::function<bool()> &isPossible, const std::function<Status()> &run)
{
    auto *action = m_all.emplace_back(new QAction(themedIcon(icon), text, this));
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, [this, run] {
        commitPendingEdit(static_cast<QWidget *>(parent())->window());
        if (const Status done = run(); !done)
            Q_EMIT refused(done.error().message);
    });
    connect(&m_document, &Document::changed, action,
            [action, isPossible] { action->setEnabled(isPossible()); });
    return action;
}

void TableActions::addSeparator()
{
    m_all.emplace_back(new QAction(this))->setSeparator(true);
}

} // namespace rowsmith
