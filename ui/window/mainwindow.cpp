#include "ui/window/mainwindow.h"

#include "ui/charts/regionpanel.h"
#include "ui/document/commands.h"
#include "ui/export/changespanel.h"
#include "ui/export/codepanel.h"
#include "ui/export/scriptbar.h"
#include "ui/findings/findingspanel.h"
#include "ui/keyeditor/templateedit.h"
#include "ui/lessons/lessonpanel.h"
#include "ui/outline/outline.h"
#include "ui/outline/tableactions.h"
#include "ui/queries/planpanel.h"
#include "ui/samplekeys/samplekeyspanel.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/taborder.h"
#include "ui/window/editorarea.h"
#include "ui/window/examples.h"
#include "ui/window/fileactions.h"
#include "ui/window/statusbar.h"
#include "ui/window/teaching.h"

#include <QApplication>
#include <QFileInfo>
#include <QLineEdit>
#include <QMimeData>
#include <QPointer>
#include <QProcess>
#include <QScreen>
#include <QSettings>
#include <QSpinBox>

namespace rowsmith {
namespace {

const QString geometryKey = u"geometry"_s;
const QString columnsKey = u"columns"_s;

} // namespace

MainWindow::MainWindow(QWidget *parent)
    : QMainWindow(parent)
    , m_outline(new Outline(m_document, m_advisor))
    , m_fileActions(new FileActions(m_document, m_file, m_worker, this))
    , m_tableActions(new TableActions(m_document, *m_outline))
    , m_editors(new EditorArea(
          m_document, m_simulation, m_worker,
          {m_tableActions->addTable(), m_fileActions->chooseSampleFile, m_fileActions->importText}))
    , m_exporter(new Exporter(m_document, m_file, m_simulation, m_worker, this))
    , m_sampleKeys(new SampleKeysPanel(m_simulation))
    , m_plan(new PlanPanel(m_document, m_simulation, m_worker))
    , m_changes(new ChangesPanel(m_document, m_file, *m_exporter, m_worker))
    , m_findings(new FindingsPanel(m_document, m_simulation, m_advisor))
    , m_previews(named("previewTabs", tr("Previews"), new QTabWidget))
    , m_columns(new QSplitter)
    , m_teaching(new Teaching(m_document, m_file, m_simulation, m_worker, this, m_columns))
    , m_banner(named("banner", {}, new Notice))
    , m_undo(historyAction(true))
    , m_redo(historyAction(false))
    , m_suggest(suggestAction())
{
    setWindowIcon(QIcon(u":/rowsmith.svg"_s));
    setAcceptDrops(true);
    layOutPanels();
    makeMenus();
    makeToolBar();
    setStatusBar(new StatusBar(m_simulation, m_worker));
    connectMessages();
    connectTeaching();
    theme::applyStyleSheet();
    qApp->installEventFilter(this);

    const QSettings settings;
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(8, 32)));
    restoreGeometry(settings.value(geometryKey).toByteArray());
    setWindowState(windowState() & ~Qt::WindowFullScreen);
    m_columns->setSizes({width() * 14 / 100, width() * 56 / 100, width() * 30 / 100});
    m_columns->restoreState(settings.value(columnsKey).toByteArray());
    m_file.start({});
    m_outline->setFocus();
}

MainWindow::~MainWindow()
{
    // The views refer to the members, which would otherwise go first.
    qApp->removeEventFilter(this);
    m_document.undoStack()->disconnect(this);
    if (QWidget *typing = focusWidget())
        typing->blockSignals(true);
    delete statusBar();
    delete takeCentralWidget();
    delete m_exporter;
}

void MainWindow::start(const QString &path)
{
    if (!path.isEmpty()) {
        // The banner says why not, and a draft can wait for the next start.
        if (!m_fileActions->openPath(path) && !isLessonFile(path))
            return;
    } else if (!m_fileActions->reopenLast() && m_fileActions->openExample(exampleNames().constFirst())) {
        m_banner->inform(
            tr("This is an example. Drag a card or move the slider, and watch the chart. Then "
               "start on your own."),
            {{tr("New Design"), [this] { m_fileActions->newDesign->trigger(); }},
             {tr("Open…"), [this] { m_fileActions->open->trigger(); }},
             {tr("Import…"), [this] { m_fileActions->importText->trigger(); }},
             {tr("First Lesson"), [this] { m_teaching->openLesson(lessonPaths().constFirst()); }}});
    }
    offerDraft();
}

void MainWindow::offerDraft()
{
    const std::optional<QString> name = m_drafts.claimOrphan();
    if (!name)
        return;
    const auto restore = [this] {
        if (!m_fileActions->mayDiscard())
            return;
        if (const Status restored = m_drafts.restoreOrphan(); !restored)
            m_banner->complain(restored.error().inWords());
    };
    const auto discard = [this] {
        m_drafts.discardOrphan();
        m_banner->hide();
        offerDraft();
    };
    m_banner->complain(
        fill(tr("Rowsmith stopped with unsaved work on %1."), name->isEmpty() ? tr("Untitled") : *name),
        {{tr("Restore"), restore}, {tr("Discard"), discard}});
}

void MainWindow::layOutPanels()
{
    m_previews->addTab(m_sampleKeys, tr("Sample keys"));
    m_previews->addTab(m_plan, tr("Plan"));
    const Product &ddl = m_exporter->product(u"ddl"_s);
    const Product &yaml = m_exporter->product(u"yaml"_s);
    m_previews->addTab(
        new CodePanel(ddl, *m_exporter, m_worker, new ScriptBar(m_document, m_exporter->choices(), false)),
        tr("DDL"));
    m_previews->addTab(new CodePanel(yaml, *m_exporter, m_worker), tr("YAML"));
    m_previews->addTab(m_changes, tr("Changes"));
    m_columns->setHandleWidth(6);
    m_columns->setChildrenCollapsible(false);
    m_columns->addWidget(leftColumn());
    m_columns->addWidget(m_editors);
    auto *side = new QSplitter(Qt::Vertical);
    side->setHandleWidth(6);
    side->setChildrenCollapsible(false);
    side->addWidget(panelAround(m_previews));
    side->addWidget(panelAround(m_findings));
    side->setSizes({1100, 900});
    m_columns->addWidget(side);
    m_columns->setStretchFactor(1, 2);
    m_columns->setStretchFactor(2, 1);
    m_banner->setClosable();

    auto *centre = new QWidget;
    auto *column = tight(new QVBoxLayout(centre), 6, 6);
    column->addWidget(m_banner);
    column->addWidget(m_columns, 1);
    setCentralWidget(centre);
}

QWidget *MainWindow::leftColumn()
{
    QWidget *outline = panelAround(m_outline, 4);
    QWidget *lesson = panelAround(m_teaching->panel);
    auto *left = new QWidget;
    auto *column = tight(new QVBoxLayout(left));
    column->addWidget(lesson, 1);
    column->addWidget(outline);
    lesson->hide();
    connect(m_teaching->panel, &LessonPanel::activeChanged, left, [=](bool isActive) {
        const int line = left->fontMetrics().height();
        lesson->setVisible(isActive);
        lesson->setMinimumWidth(line * 19);
        outline->setMaximumHeight(isActive ? line * 8 : QWIDGETSIZE_MAX);
    });
    return left;
}

void MainWindow::connectMessages()
{
    const auto complain = [this](const QString &message) {
        m_banner->complain(message.section(u'\n', 0, 5));
    };
    constexpr int briefly = 5000;
    connect(m_fileActions, &FileActions::failed, this, complain);
    connect(&m_worker, &Worker::failed, this, complain);
    connect(&m_drafts, &Drafts::failed, this, complain);
    connect(m_tableActions, &TableActions::refused, this, complain);
    connect(m_tableActions, &TableActions::informed, this,
            [this](const QString &text) { m_banner->inform(text); });
    // Queued, since the dialog outlives the button that asks for it.
    connect(m_editors->regions(), &RegionPanel::suggestionWanted, m_suggest, &QAction::trigger,
            Qt::QueuedConnection);
    connect(m_editors->regions(), &RegionPanel::sampleFileWanted, m_fileActions, &FileActions::useSampleFile,
            Qt::QueuedConnection);
    connect(m_findings, &FindingsPanel::refused, this, complain);
    connect(m_findings, &FindingsPanel::causeWanted, m_editors, &EditorArea::showCause);
    connect(m_editors->tabs(), &QTabWidget::currentChanged, this, [this](int tab) {
        if (tab == EditorArea::QueriesTab)
            m_previews->setCurrentWidget(m_plan);
    });
    connect(m_plan, &PlanPanel::queryWanted, this, [this] {
        if (commands::addQuery(m_document))
            m_editors->showTab(EditorArea::QueriesTab);
    });
    connect(m_changes, &ChangesPanel::failed, this, complain);
    connect(m_changes, &ChangesPanel::baselineChosen, this,
            [this] { m_previews->setCurrentWidget(m_changes); });
    connect(m_exporter, &Exporter::failed, this, complain);
    connect(m_exporter, &Exporter::exported, this, [this](const QString &path) {
        m_banner->hide();
        statusBar()->showMessage(fill(tr("Exported to %1"), path), briefly);
    });
    connect(&m_file, &SpecFile::noticedChange, this, [this] { commitPendingEdit(this); });
    connect(&m_file, &SpecFile::reloaded, this,
            [this] { statusBar()->showMessage(tr("The file changed on disk, and was reloaded."), briefly); });
    connect(&m_file, &SpecFile::conflicted, this, [this, complain](const QString &message) {
        const auto reload = [this, complain] {
            m_file.reload().or_else([&](const Error &error) { complain(error.inWords()); });
        };
        m_banner->complain(message,
                           {{tr("Reload"), reload}, {tr("Keep Mine"), [this] { m_banner->hide(); }}});
    });
    connect(&m_file, &SpecFile::pathChanged, m_banner, &QWidget::hide);
    connect(&m_file, &SpecFile::pathChanged, this, &MainWindow::updateTitle);
    connect(&m_document, &Document::changed, this, &MainWindow::updateTitle);
    connect(m_document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
}

void MainWindow::connectTeaching()
{
    m_fileActions->isDisposable = [this] { return m_teaching->panel->holdsOnlyAnAttempt(); };
    connect(m_fileActions, &FileActions::lessonWanted, m_teaching, &Teaching::openLesson);
    connect(m_teaching, &Teaching::failed, this,
            [this](const QString &message) { m_banner->complain(message); });
    connect(m_teaching, &Teaching::windowWanted, this, [](const QString &path) {
        auto *window = new MainWindow;
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->m_teaching->openLesson(path);
        window->show();
    });
}

void MainWindow::restart()
{
    const auto closeAll = [this] {
        const QPointer<MainWindow> self = this;
        QApplication::closeAllWindows();
        if (!self || !self->isVisible())
            QProcess::startDetached(QCoreApplication::applicationFilePath(), {});
    };
    QMetaObject::invokeMethod(this, closeAll, Qt::QueuedConnection);
}

void MainWindow::updateTitle()
{
    QString name = m_file.path().isEmpty() ? m_document.design().name : QFileInfo(m_file.path()).fileName();
    // Doubled, it is not taken for the place of the modified marker.
    name.replace(u"[*]"_s, u"[*][*]"_s);
    setWindowTitle((name.isEmpty() ? tr("Untitled") : name) + u"[*] – Rowsmith"_s);
    setWindowModified(m_document.isModified());
}

bool MainWindow::focusNextPrevChild(bool next)
{
    const QWidgetList stops = tabStopsOf(centralWidget());
    const qsizetype current = stops.indexOf(focusWidget());
    if (current < 0)
        return QMainWindow::focusNextPrevChild(next);
    QWidget *target = stops[(current + (next ? 1 : stops.size() - 1)) % stops.size()];
    target->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_exporter->isBusy())
        m_banner->complain(Exporter::busyMessage());
    if (m_exporter->isBusy() || !m_fileActions->mayDiscard()) {
        event->ignore();
        return;
    }
    m_teaching->present->setChecked(false);
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(columnsKey, m_columns->saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QMimeData &data = *event->mimeData();
    if (!droppedFiles(data).isEmpty() || (data.hasText() && !event->source()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->acceptProposedAction();
    // After the drop, since a dialog within it would freeze the program that the file came from.
    const auto take = [this, paths = droppedFiles(*event->mimeData()), text = event->mimeData()->text()] {
        if (paths.isEmpty())
            m_fileActions->importFrom({{text}});
        else
            m_fileActions->takeDropped(paths);
    };
    QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
}

/// A text box claims the undo keys even with nothing of its own to undo. Then they belong to the design.
bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const QKeySequence pressed(static_cast<QKeyEvent *>(event)->keyCombination());
    const auto *widget = qobject_cast<QWidget *>(watched);
    if (!widget || widget->window() != this || !(m_undo->shortcuts() + m_redo->shortcuts()).contains(pressed))
        return false;
    const auto *line = qobject_cast<const QLineEdit *>(widget);
    const auto *key = qobject_cast<const TemplateEdit *>(widget);
    const bool hasOwnTyping = (line && line->isModified()) || (key && key->hasError());
    event->setAccepted(hasOwnTyping);
    return true;
}

} // namespace rowsmith
