#include "ui/lessons/lessonpanel.h"

#include "core/base/language.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QCollator>
#include <QDir>
#include <QPushButton>

namespace rowsmith {
namespace {

QStringList lessonsIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.lesson.yaml"_s}, QDir::Files))
        paths << file.absoluteFilePath();
    // A trainer's tenth lesson comes after the ninth.
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::sort(paths, collator);
    return paths;
}

} // namespace

QStringList lessonPaths()
{
    return lessonsIn(u":/lessons"_s);
}

QString lessonAfter(const QString &path)
{
    const QFileInfo file(path);
    const QStringList all = lessonsIn(file.absolutePath());
    const qsizetype place = all.indexOf(file.absoluteFilePath());
    return place < 0 ? QString() : all.value(place + 1);
}

LessonPanel::LessonPanel(Document &document, Simulation &simulation, Worker &worker, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_job(worker)
    , m_title(named("lessonTitle", {}, wrappingLabel()))
    , m_text(named("lessonText", {}, wrappingLabel()))
    , m_goal(named("lessonGoal", {}, wrappingLabel()))
    , m_conditions(tight(new QVBoxLayout, 2))
    , m_hint(named("lessonHint", {}, wrappingLabel("info")))
    , m_solved(named("lessonSolved", {}, wrappingLabel("good")))
    , m_next(named("nextLesson", {}, new QPushButton(tr("Next"))))
{
    m_title->setFont(theme::scaled(font(), 1.2, true));
    m_goal->setFont(theme::scaled(font(), 1, true));
    m_hint->setMargin(6);
    auto *leave = named("leaveLesson", tr("Leave the lesson"), new QToolButton);
    leave->setIcon(themedIcon("x-lg"));
    leave->setToolTip(leave->accessibleName());
    auto *hint = named("showHint", {}, new QPushButton(tr("Hint")));
    auto *solution = named("showSolution", {}, new QPushButton(tr("Solution")));
    solution->setToolTip(tr("Applies the solution, as a step that you can undo"));

    auto *top = tight(new QHBoxLayout);
    top->addWidget(m_title, 1);
    top->addWidget(leave, 0, Qt::AlignTop);
    auto *page = new QWidget;
    auto *body = tight(new QVBoxLayout(page), 8);
    body->addWidget(m_text);
    body->addWidget(m_goal);
    body->addLayout(m_conditions);
    body->addWidget(m_solved);
    body->addWidget(m_hint);
    body->addStretch();
    auto *buttons = tight(new QHBoxLayout);
    buttons->addWidget(hint);
    buttons->addWidget(solution);
    buttons->addStretch();
    buttons->addWidget(m_next);
    auto *column = tight(new QVBoxLayout(this), 6, 8);
    column->addLayout(top);
    column->addWidget(scrolling(page), 1);
    column->addLayout(buttons);

    connect(&simulation, &Simulation::finished, this, &LessonPanel::check);
    connect(&document, &Document::wasReset, this, &LessonPanel::end);
    connect(leave, &QToolButton::clicked, this, &LessonPanel::end);
    connect(hint, &QPushButton::clicked, this, [this] { m_hint->setVisible(m_hint->isHidden()); });
    connect(solution, &QPushButton::clicked, this, [this] {
        commitPendingEdit(window());
        m_document.replace(tr("Solution"), m_lesson->solution);
    });
    connect(m_next, &QPushButton::clicked, this, [this] { Q_EMIT lessonWanted(QString(m_nextPath)); });
}

void LessonPanel::begin(std::shared_ptr<const Lesson> lesson, const QString &next)
{
    m_lesson = std::move(lesson);
    m_nextPath = next;
    m_title->setText(translatedData(m_lesson->title));
    m_text->setText(translatedData(m_lesson->text));
    m_goal->setText(translatedData(m_lesson->goal));
    m_hint->setText(translatedData(m_lesson->hint));
    m_solved->setText((tr("Solved.") + u' ' + translatedData(m_lesson->moral)).trimmed());
    m_hint->hide();
    m_next->setVisible(!next.isEmpty());
    present(std::vector<Condition>());
    Q_EMIT activeChanged(true);
}

void LessonPanel::end()
{
    m_job.cancel();
    if (std::exchange(m_lesson, nullptr))
        Q_EMIT activeChanged(false);
}

bool LessonPanel::holdsOnlyAnAttempt() const
{
    const Design &design = m_document.design();
    if (!m_lesson || !m_lesson->keepsTheTask(design))
        return false;
    const Table &given = m_lesson->design.tables.front();
    const Table &table = design.tables.front();
    return table.fields.size() == given.fields.size() && table.queries.size() == given.queries.size()
        && table.description == given.description
        && std::ranges::equal(std::span(design.tables).subspan(1),
                              std::span(m_lesson->design.tables).subspan(1));
}

void LessonPanel::check()
{
    if (!m_lesson)
        return;
    const auto work = [lesson = m_lesson, attempt = m_document.snapshot()](const Analyzer &analyzer,
                                                                           const Job &job) {
        // Or an index's sample would push that of the chart out of the worker's memory.
        Analyzer own = analyzer.fork();
        return judge(*lesson, *attempt, own, job);
    };
    m_job.start(work, [this](const Result<std::vector<Condition>> &conditions) { present(conditions); });
}

void LessonPanel::present(const Result<std::vector<Condition>> &conditions)
{
    while (const std::unique_ptr<QLayoutItem> item{m_conditions->takeAt(0)})
        delete item->widget();
    const std::vector<Condition> shown =
        conditions ? *conditions : std::vector<Condition>{{conditions.error().inWords()}};
    for (const auto &[text, isMet] : shown) {
        QLabel *label = named("lessonCondition", {}, wrappingLabel(isMet ? "good" : "muted"));
        label->setText((isMet ? u"✓ "_s : u"○ "_s) + text);
        m_conditions->addWidget(label);
    }
    const bool isSolved = !shown.empty() && std::ranges::all_of(shown, &Condition::isMet);
    m_solved->setVisible(isSolved);
    m_hint->setHidden(isSolved || m_hint->isHidden());
    setRole(m_next, isSolved ? "primary" : "");
}

} // namespace rowsmith
