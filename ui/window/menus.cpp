#include "ui/window/mainwindow.h"

#include "ui/charts/barchart.h"
#include "ui/charts/heatmap.h"
#include "ui/charts/heatpanel.h"
#include "ui/charts/regionpanel.h"
#include "ui/compare/comparepanel.h"
#include "ui/compare/suggestdialog.h"
#include "ui/export/changespanel.h"
#include "ui/export/exporter.h"
#include "ui/outline/tableactions.h"
#include "ui/samplekeys/samplekeyspanel.h"
#include "ui/style/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/window/editorarea.h"
#include "ui/window/fileactions.h"
#include "ui/window/help.h"
#include "ui/window/preferences.h"
#include "ui/window/teaching.h"

#include <QMenuBar>
#include <QRegularExpression>
#include <QTabWidget>
#include <QToolBar>

// The half of MainWindow that makes its menus and tool bar.
namespace rowsmith {
namespace {

QMenu *addLazyMenu(QMenu &parent, const QString &title, const std::function<void(QMenu &)> &populate)
{
    QMenu *menu = parent.addMenu(title);
    populateOnShow(menu, populate);
    return menu;
}

} // namespace

/// Not the stack's own actions, since text that is being typed must become a step before any is undone.
QAction *MainWindow::historyAction(bool undoes)
{
    QUndoStack *stack = m_document.undoStack();
    const QString pattern = undoes ? tr("&Undo %1") : tr("&Redo %1");
    auto *action = new QAction(themedIcon(undoes ? "arrow-counterclockwise" : "arrow-clockwise"),
                               fill(pattern, QString()), this);
    action->setObjectName(undoes ? "undo" : "redo");
    action->setIconText(undoes ? tr("Undo") : tr("Redo"));
    action->setEnabled(false);
    QList<QKeySequence> keys = QKeySequence::keyBindings(undoes ? QKeySequence::Undo : QKeySequence::Redo);
    if (const QKeySequence usual(Qt::CTRL | Qt::Key_Y); !undoes && !keys.contains(usual))
        keys << usual;
    action->setShortcuts(keys);
    connect(stack, undoes ? &QUndoStack::canUndoChanged : &QUndoStack::canRedoChanged, action,
            &QAction::setEnabled);
    connect(stack, undoes ? &QUndoStack::undoTextChanged : &QUndoStack::redoTextChanged, action,
            [action, pattern](const QString &step) { action->setText(fill(pattern, step)); });
    connect(action, &QAction::triggered, this, [this, stack, undoes] {
        commitPendingEdit(this);
        undoes ? stack->undo() : stack->redo();
    });
    return action;
}

QAction *MainWindow::suggestAction()
{
    auto *action = new QAction(themedIcon("signpost-split"), tr("Suggest a &Key…"), this);
    action->setObjectName("suggest");
    action->setShortcut(tr("Ctrl+K"));
    connect(&m_document, &Document::changed, action,
            [this, action] { action->setEnabled(m_document.table() != nullptr); });
    connect(action, &QAction::triggered, this, [this] {
        commitPendingEdit(this);
        SuggestDialog(m_document, m_worker, *m_editors->comparison(), this).exec();
    });
    return action;
}

void MainWindow::makeMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addActions({m_fileActions->newDesign, m_fileActions->open});
    addLazyMenu(*file, tr("Open &Recent"), [this](QMenu &menu) { m_fileActions->populateRecent(menu); });
    addLazyMenu(*file, tr("Open E&xample"), [this](QMenu &menu) {
        m_fileActions->populateExamples(menu);
    })->setObjectName("examples");
    file->addAction(m_fileActions->importText);
    file->addMenu(tr("&Compare With"))->addActions(m_changes->choiceActions());
    file->addSeparator();
    file->addActions({m_fileActions->save, m_fileActions->saveAs});
    QMenu *exports = file->addMenu(tr("&Export"));
    exports->setObjectName("exportMenu");
    BarChart *chart = m_editors->regions()->chart();
    Heatmap *heatmap = m_editors->heat()->map();
    chart->addAction(
        m_exporter->addChart(u"chart"_s, tr("Chart as PNG or SVG…"), [chart] { return chart->picture(); }));
    heatmap->addAction(m_exporter->addChart(u"heatmap"_s, tr("Heatmap as PNG or SVG…"),
                                            [heatmap] { return heatmap->picture(); }));
    exports->addActions(m_exporter->actions());
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close)->setMenuRole(QAction::QuitRole);

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({m_undo, m_redo});
    edit->addSeparator();
    edit->addAction(m_fileActions->paste);
    edit->addAction(tr("&Find a Key's Region"), QKeySequence::Find, this, [this] {
        m_previews->setCurrentWidget(m_sampleKeys);
        m_sampleKeys->beginFinding();
    });
    edit->addAction(tr("&Design Settings"), this, [this] {
        commitPendingEdit(this);
        m_document.setFocus({ItemKind::Design, {}, m_document.focus().layout});
    });

    QMenu *table = menuBar()->addMenu(tr("&Table"));
    table->addActions(m_tableActions->all());
    table->addSeparator();
    table->addActions({m_fileActions->chooseSampleFile, m_editors->comparison()->action(), m_suggest});

    makeViewMenu(*menuBar()->addMenu(tr("&View")));

    populateOnShow(menuBar()->addMenu(tr("&Lessons")),
                   [this](QMenu &menu) { m_teaching->populateLessons(menu); });

    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), QKeySequence::HelpContents, this, [this] { showManual(this); })
        ->setObjectName("manual");
    help->addAction(tr("&About Rowsmith"), this, [this] { showAbout(this); })
        ->setMenuRole(QAction::AboutRole);
}

void MainWindow::makeViewMenu(QMenu &menu)
{
    for (int tab = 0; tab < m_editors->tabs()->count(); ++tab)
        menu.addAction(m_editors->tabs()->tabText(tab), Qt::CTRL | Qt::Key(Qt::Key_1 + tab), this,
                       [this, tab] { m_editors->showTab(tab); });
    menu.addSeparator();
    for (int tab = 0; tab < m_previews->count(); ++tab)
        menu.addAction(m_previews->tabText(tab), Qt::ALT | Qt::Key(Qt::Key_1 + tab), this,
                       [this, tab] { m_previews->setCurrentIndex(tab); });
    menu.addSeparator();
    menu.addActions(m_editors->regions()->viewActions());
    menu.addSeparator();

    menu.addAction(m_teaching->present);
    addThemeMenu(menu);
    addLanguageMenu(menu, [this] {
        m_banner->inform(tr("The language changes when Rowsmith starts again."),
                         {{tr("Restart"), [this] { restart(); }}});
    });
}

void MainWindow::makeToolBar()
{
    QToolBar *bar = addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setIconSize({15, 15});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions(
        {m_fileActions->newDesign, m_fileActions->open, m_fileActions->importText, m_fileActions->save});
    bar->addSeparator();
    for (QAction *action : {m_undo, m_redo}) {
        bar->addAction(action);
        qobject_cast<QToolButton *>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    bar->addSeparator();
    bar->addActions({m_tableActions->addTable(), m_fileActions->chooseSampleFile});
    bar->addSeparator();
    bar->addActions({m_editors->comparison()->action(), m_suggest});
    bar->addSeparator();
    bar->addWidget(named("lessons", tr("Lessons"),
                         menuButton(withArrow(tr("Lessons")), "",
                                    [this](QMenu &menu) { m_teaching->populateLessons(menu); })));
    bar->addAction(m_teaching->present);
    // Chinese shows a mnemonic in brackets, which only a menu needs.
    for (QAction *action : bar->actions())
        action->setIconText(action->iconText().remove(QRegularExpression(uR"(\(\w\))"_s)));
    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addWidget(named("export", tr("Export"),
                         menuButton(withArrow(tr("Export")), "primary",
                                    [this](QMenu &menu) { menu.addActions(m_exporter->actions()); })));
}

} // namespace rowsmith
