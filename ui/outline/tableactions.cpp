#include "ui/outline/tableactions.h"

#include "ui/document/commands.h"
#include "ui/outline/outline.h"
#include "ui/style/icons.h"
#include "ui/widgets/dialogs.h"

#include <QAction>

namespace rowsmith {
namespace {

QString nounFor(const Focus &focus)
{
    if (focus.kind == ItemKind::Layout)
        return focus.layout.index ? Tr::tr("Index") : Tr::tr("Table");
    if (focus.kind == ItemKind::Family)
        return Tr::tr("Family");
    return focus.kind == ItemKind::Namespace ? Tr::tr("Namespace") : Tr::tr("Design");
}

} // namespace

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
        [&] { return commands::addNamespace(document).map([&] { outline.beginRenaming(); }); });
    addSeparator();

    // These act on what the outline has selected, so they name it, and their keys work only there.
    const auto ofSelected = [&](const QString &pattern, QAction *action) {
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(&document, &Document::changed, action,
                [&document, action, pattern] { action->setText(fill(pattern, nounFor(document.focus()))); });
    };
    ofSelected(tr("D&uplicate %1"),
               add(
                   "duplicate", "files", {}, tr("Ctrl+D"),
                   [&, kind] { return commands::canDuplicate(document, kind()); },
                   [&, kind] { return commands::duplicate(document, kind()); }));
    ofSelected(tr("&Rename %1"), add("rename", "pencil", {}, tr("F2"), always, [&] {
                   outline.beginRenaming();
                   return Status();
               }));
    for (const int direction : {-1, 1}) {
        const bool up = direction < 0;
        ofSelected(up ? tr("Move %1 U&p") : tr("Move %1 Do&wn"),
                   add(
                       up ? "moveUp" : "moveDown", up ? "arrow-up" : "arrow-down", {},
                       up ? tr("Alt+Up") : tr("Alt+Down"),
                       [&, kind, direction] { return commands::canMove(document, kind(), direction); },
                       [&, kind, direction] { return commands::move(document, kind(), direction); }));
    }
    addSeparator();
    const auto remove = [this, kind] {
        const QString sideEffect = commands::sideEffectOfRemoving(m_document, kind());
        return commands::remove(m_document, kind()).map([&] { Q_EMIT informed(sideEffect); });
    };
    ofSelected(tr("&Delete %1"),
               add(
                   "delete", "trash", {}, QKeySequence::Delete,
                   [&, kind] { return commands::canRemove(document, kind()); }, remove));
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
