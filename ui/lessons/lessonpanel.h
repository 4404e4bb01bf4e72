#pragma once

#include "core/lessons/lesson.h"
#include "ui/document/simulation.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace rowsmith {

/// One lesson beside the design: what it teaches, and how the live analysis stands against its goal.
class LessonPanel : public QWidget
{
    Q_OBJECT

public:
    LessonPanel(Document &document, Simulation &simulation, Worker &worker, QWidget *parent = nullptr);

    /// The document already holds its design. \a next is the path of the lesson after it, if there is one.
    void begin(std::shared_ptr<const Lesson> lesson, const QString &next);
    void end();

    /// Whether the document holds an attempt at a lesson, and nothing of the user's own.
    bool holdsOnlyAnAttempt() const;

Q_SIGNALS:
    void activeChanged(bool isActive);
    void lessonWanted(const QString &path);

private:
    void check();
    void present(const Result<std::vector<Condition>> &conditions);

    Document &m_document;
    LatestJob m_job;
    std::shared_ptr<const Lesson> m_lesson;
    QString m_nextPath;
    QLabel *m_title;
    QLabel *m_text;
    QLabel *m_goal;
    QVBoxLayout *m_conditions;
    QLabel *m_hint;
    QLabel *m_solved;
    QPushButton *m_next;
};

/// The files of the lessons that come with Rowsmith, in order.
QStringList lessonPaths();
/// That of the lesson after \a path in its folder, or nothing.
QString lessonAfter(const QString &path);

} // namespace rowsmith
