#include "ui/window/teaching.h"

#include "core/base/language.h"
#include "ui/lessons/lessonpanel.h"
#include "ui/stage/stage.h"
#include "ui/style/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>
#include <QToolBar>

namespace rowsmith {

Teaching::Teaching(Document &document, SpecFile &file, Simulation &simulation, Worker &worker,
                   QMainWindow *window, QWidget *panels)
    : QObject(window)
    , panel(new LessonPanel(document, simulation, worker))
    , present(new QAction(themedIcon("easel"), tr("&Present"), this))
    , m_document(document)
    , m_file(file)
    , m_simulation(simulation)
    , m_worker(worker)
    , m_window(window)
    , m_panels(panels)
{
    present->setObjectName("present");
    present->setShortcut(Qt::Key_F5);
    present->setCheckable(true);
    present->setToolTip(tr("Large type, and the rows arriving over time"));
    connect(present, &QAction::toggled, this, &Teaching::setPresenting);
    connect(&document, &Document::changed, this, [this] {
        present->setEnabled(m_document.table() != nullptr);
        present->setChecked(present->isChecked() && present->isEnabled());
    });
    connect(panel, &LessonPanel::lessonWanted, this, &Teaching::openLesson);
}

void Teaching::populateLessons(QMenu &menu)
{
    int number = 0;
    for (const QString &path : lessonPaths()) {
        const QString title = translatedData(loadLesson(path).value_or(Lesson()).title);
        menu.addAction(fill(u"%1. %2"_s, ++number, asCaption(title)), [this, path] { openLesson(path); })
            ->setObjectName(path);
    }
    menu.addSeparator();
    menu.addAction(tr("Open a Lesson File…"),
                   [this] {
                       const QString path =
                           askOpenPath(m_window, tr("Open a Lesson"), {}, {tr("Lessons (*.yaml *.yml)")});
                       if (!path.isEmpty())
                           openLesson(path);
                   })
        ->setObjectName("openLesson");
}

void Teaching::openLesson(const QString &path)
{
    commitPendingEdit(m_window);
    Result<Lesson> lesson = loadLesson(path);
    if (!lesson) {
        Q_EMIT failed(lesson.error().inWords());
    } else if (!m_file.path().isEmpty() || (m_file.hasUnsavedWork() && !panel->holdsOnlyAnAttempt())) {
        Q_EMIT windowWanted(path);
    } else {
        if (lesson->design.name.isEmpty())
            lesson->design.name = lesson->solution.name = translatedData(lesson->title);
        m_file.start(lesson->design);
        panel->begin(std::make_shared<const Lesson>(std::move(*lesson)), lessonAfter(path));
    }
}

void Teaching::setPresenting(bool presents)
{
    commitPendingEdit(m_window);
    // What goes is hidden before what comes is shown, or the window would grow to hold both.
    if (!presents) {
        m_stage->hide();
        m_stage->deleteLater();
    }
    // The menus stay, for their shortcuts.
    for (QWidget *part :
         std::array<QWidget *, 3>{m_panels, m_window->findChild<QToolBar *>(), m_window->statusBar()})
        part->setHidden(presents);
    if (presents) {
        m_stage = new Stage(m_document, m_simulation, m_worker);
        m_panels->parentWidget()->layout()->addWidget(m_stage);
        m_stage->setFocus();
        connect(m_stage, &Stage::left, present, &QAction::toggle);
    }
    m_window->setWindowState(m_window->windowState().setFlag(Qt::WindowFullScreen, presents));
}

bool isLessonFile(const QString &path)
{
    return path.endsWith(u".lesson.yaml", Qt::CaseInsensitive);
}

} // namespace rowsmith
