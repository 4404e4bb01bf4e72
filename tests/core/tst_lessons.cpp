#include "core/advice/fixes.h"
#include "core/key/syntax.h"
#include "core/lessons/lesson.h"
#include "tests/support/support.h"

using namespace rowsmith;
using namespace rowsmith::test;

class LessonsTest : public QObject
{
    Q_OBJECT

    Folder m_folder;

    static Lesson builtIn(const QString &name)
    {
        return must(loadLesson(sourcePath("resources/lessons/" + name + ".lesson.yaml")));
    }

    static QString unmet(const Lesson &lesson, const Design &attempt)
    {
        Analyzer analyzer;
        QStringList texts;
        for (const Condition &condition : must(judge(lesson, attempt, analyzer))) {
            if (!condition.isMet)
                texts << condition.text;
        }
        return texts.join("; ");
    }

private Q_SLOTS:
    void anyDesignThatMeetsTheGoalSolvesIt()
    {
        const Lesson lesson = builtIn("03-sequential-hotspot");
        Design attempt = lesson.design;
        attempt.tables[0].rowkey = must(parseTemplate("{order_no | md5 | left 2}{order_no | binary 8}"));
        QCOMPARE(unmet(lesson, attempt), "No error or warning");
        attempt.tables[0].splits.method = SplitMethod::Uniform;
        QCOMPARE(unmet(lesson, attempt), "");
    }

    void changingTheTaskSolvesNothing()
    {
        const Lesson lesson = builtIn("12-wide-and-tall");
        const auto after = [&](const std::function<void(Table &)> &change) {
            Design attempt = lesson.design;
            change(attempt.tables[0]);
            return unmet(lesson, attempt);
        };
        QCOMPARE(after([](Table &table) { table.accept = {{"wide-row", "fine"}}; }), "No error or warning");
        VERIFY_CONTAINS(after([](Table &table) { table.workload.rowsPerDay = 1; }), "as they were given");
        VERIFY_CONTAINS(after([](Table &table) { table.families[0].settings.values["ttl"] = "3600"; }),
                        "at least 30");
        VERIFY_CONTAINS(after([](Table &table) { table.queries.clear(); }), "as they were given");
        VERIFY_CONTAINS(after([](Table &table) { table.fields[0].pool = 1'000'000; }), "as they were given");
        VERIFY_CONTAINS(after([](Table &table) { table.fields[2].column.reset(); }),
                        "in the key or in a column");
    }

    void aFaultInALessonHasItsPlace_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("error");
        const auto row = [](const char *from, const char *to, const char *error) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << QString(error);
        };
        row("hint:", "hnit:", "5:1: There is no key \"hnit\" here. Did you mean \"hint\"?");
        row("goal: g", "#", "A lesson needs the key goal.");
        row("regions: 2", "region: 2", "6:12: There is no key \"region\"");
        row("[sizing]", "[sising]", "7:11: There is no rule \"sising\"");
        row("'{id | reverse}'", "'{di}'", "9:");
        row("lesson: 1", "lesson: 2", "1:1: This is not a lesson");
        row("[{name: t, fields: [id], families: [d]}]", "[]", "8:1: The design has no tables.");
    }

    void aFaultInALessonHasItsPlace()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, error);
        QByteArray text =
            "lesson: 1\ntitle: t\ntext: x\ngoal: g\nhint: h\nat_least: {regions: 2}\nwithout: [sizing]\n"
            "design: {format: 1, tables: [{name: t, fields: [id], families: [d]}]}\n"
            "solution: {rowkey: '{id | reverse}'}\n";
        VERIFY_OK(loadLesson(m_folder.write("good.yaml", text)));
        VERIFY_CONTAINS(errorOf(loadLesson(m_folder.write("bad.yaml", text.replace(from, to)))), error);
    }

    void theManualsLessonIsSound()
    {
        const QString page = QString::fromUtf8(contentOf(sourcePath("docs/lessons.md")));
        const Lesson lesson = must(loadLesson(
            m_folder.write("manual.yaml", page.section("```yaml", 1).section("```", 0, 0).toUtf8())));
        QVERIFY(!unmet(lesson, lesson.design).isEmpty());
        QCOMPARE(unmet(lesson, lesson.solution), "");
        for (const Measure &measure : measures())
            VERIFY_CONTAINS(page, '`' + measure.key + '`');
    }
};

QTEST_GUILESS_MAIN(LessonsTest)
#include "tst_lessons.moc"
