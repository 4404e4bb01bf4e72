#pragma once

#include "ui/document/simulation.h"
#include "ui/document/specfile.h"

class QAction;
class QMainWindow;
class QMenu;

namespace rowsmith {

class LessonPanel;
class Stage;

/// What a window does in front of a class: it opens lessons, and presents.
class Teaching : public QObject
{
    Q_OBJECT

public:
    /// A presentation takes the place of \a panels.
    Teaching(Document &document, SpecFile &file, Simulation &simulation, Worker &worker, QMainWindow *window,
             QWidget *panels);

    /// The window places it.
    LessonPanel *const panel;
    QAction *const present;

    void populateLessons(QMenu &menu);
    /// In another window if this one holds any work of the user's own, which is then left as it is.
    void openLesson(const QString &path);

Q_SIGNALS:
    void failed(const QString &message);
    void windowWanted(const QString &lessonPath);

private:
    void setPresenting(bool presents);

    Document &m_document;
    SpecFile &m_file;
    Simulation &m_simulation;
    Worker &m_worker;
    QMainWindow *m_window;
    QWidget *m_panels;
    Stage *m_stage = nullptr;
};

/// Whether a file is a lesson rather than a spec, by its name.
bool isLessonFile(const QString &path);

} // namespace rowsmith
