#include "core/formats/spec.h"
#include "core/key/syntax.h"
#include "core/lessons/lesson.h"
#include "tests/support/driver.h"
#include "ui/charts/barchart.h"
#include "ui/lessons/lessonpanel.h"
#include "ui/window/examples.h"
#include "ui/window/preferences.h"

#include <QtWidgets>

using namespace rowsmith;
using namespace rowsmith::test;

class ClassroomTest : public QObject
{
    Q_OBJECT

    static void awaitVerdict(const Driver &ui)
    {
        ui.settle();
        QTRY_VERIFY_WITH_TIMEOUT(ui.isShown("lessonCondition"), 60'000);
    }

    static QList<MainWindow *> otherWindows(const Driver &ui)
    {
        QList<MainWindow *> windows;
        for (QWidget *widget : QApplication::topLevelWidgets()) {
            if (auto *window = qobject_cast<MainWindow *>(widget); window && window != ui.window.get())
                windows << window;
        }
        return windows;
    }

    static int64_t sumOf(const Driver &ui, const QString &chart)
    {
        const std::vector<int64_t> &values = ui.find<BarChart>(chart).bars().values;
        return std::reduce(values.begin(), values.end());
    }

private Q_SLOTS:
    void everyLessonStartsUnsolvedAndCanBeSolved()
    {
        const Driver ui;
        const QStringList paths = lessonPaths();
        QCOMPARE(paths.size(), 13);
        ui.pick("lessons", paths.front());
        for (const QString &path : paths) {
            const Lesson lesson = must(loadLesson(path));
            awaitVerdict(ui);
            QCOMPARE(ui.textOf("lessonTitle"), lesson.title);
            QVERIFY2(!ui.isShown("lessonSolved"), qPrintable(path));
            QVERIFY(!ui.isShown("lessonHint"));
            ui.click("showHint");
            QCOMPARE(ui.textOf("lessonHint"), lesson.hint);

            // Where the key is all that differs, it is typed, as a learner would.
            Table rekeyed = lesson.design.tables.front();
            rekeyed.rowkey = lesson.solution.tables.front().rowkey;
            if (rekeyed == lesson.solution.tables.front())
                ui.type("template", printTemplate(rekeyed.rowkey));
            else
                ui.click("showSolution");
            QTRY_VERIFY2_WITH_TIMEOUT(ui.isShown("lessonSolved"), qPrintable(path), 30'000);
            if (path != paths.back())
                ui.click("nextLesson");
        }
        ui.trigger("undo");
        QTRY_VERIFY(!ui.isShown("lessonSolved"));
        QVERIFY(!ui.isShown("nextLesson") && otherWindows(ui).isEmpty());
    }

    void aLessonNeverTakesThePlaceOfOwnWork()
    {
        const Driver ui;
        ui.click("firstTable");
        const Design own = ui.copyOfDesign();
        ui.pick("lessons", lessonPaths().front());
        QVERIFY(ui.design() == own);
        QVERIFY(ui.window->document().undoStack()->canUndo());
        QCOMPARE(otherWindows(ui).size(), 1);
        const QPointer<MainWindow> other = otherWindows(ui).front();
        QCOMPARE(other->document().table()->name, "invoices");
        QVERIFY(other->close());
        QTRY_VERIFY(!other);
    }

    void whatALearnerAddsIsTheirOwn()
    {
        const Driver ui;
        ui.pick("lessons", lessonPaths().front());
        VERIFY_OK(ui.window->document().edit({}, [](Design &design, Focus &) -> Status {
            design.tables[0].fields.emplace_back().name = "mine";
            return {};
        }));
        ui.inDialog([&] { ui.window->close(); }, [](QDialog &dialog) { dialog.reject(); });
        QVERIFY(ui.window->isVisible());
    }

    void aTrainerOpensTheirOwn()
    {
        const Driver ui;
        const QByteArray text = contentOf(lessonPaths().front());
        ui.folder.write("10.lesson.yaml", QByteArray(text).replace("How keys sort", "Tenth"));
        ui.dropFile(ui.folder.write("9.lesson.yaml", QByteArray(text).replace("How keys sort", "<b>Ninth")));
        QTRY_COMPARE(ui.textOf("lessonTitle"), "<b>Ninth");
        QCOMPARE(ui.find<QLabel>("lessonTitle").textFormat(), Qt::PlainText);
        ui.click("nextLesson");
        QCOMPARE(ui.textOf("lessonTitle"), "Tenth");
        ui.dropFile(ui.folder.write("bad.lesson.yaml", QByteArray(text).replace("hint:", "hnit:")));
        QTRY_VERIFY(ui.textOf("banner").contains("hnit"));
        ui.click("leaveLesson");
        QVERIFY(!ui.isShown("lessonTitle"));
    }

    void playbackShowsTheHotspotMove()
    {
        const Driver ui(QString::fromUtf8(contentOf(":/examples/hidden-hotspot.yaml")));
        const std::vector<int64_t> whole = ui.chart().bars().values;
        ui.trigger("present");
        QTRY_COMPARE(ui.find<BarChart>("stageRegions").bars().values, whole);
        QVERIFY(!ui.isShown("outline"));
        QVERIFY(ui.find("stageVerdict").font().pointSizeF() > 1.4 * ui.window->font().pointSizeF());
        const auto hotAt = [&](int frame) {
            ui.find<QSlider>("frame").setValue(frame);
            const std::vector<bool> &hot = ui.find<BarChart>("stageRegions").bars().hot;
            return std::pair(std::ranges::count(hot, true), std::ranges::find(hot, true) - hot.begin());
        };
        QCOMPARE(hotAt(2), (std::pair<ptrdiff_t, ptrdiff_t>(1, 0)));
        QCOMPARE(hotAt(52), (std::pair<ptrdiff_t, ptrdiff_t>(1, 10)));
        QVERIFY(std::abs(sumOf(ui, "stageRegions") - 52'500) < 600);
        QCOMPARE(sumOf(ui, "stageServers"), sumOf(ui, "stageRegions"));
        QCOMPARE(ui.find<BarChart>("stageWrites").bars().values, (std::vector<int64_t>{100, 0, 0, 0, 0}));

        ui.type("stageKey", "{sensor | reverse}{at}");
        QTRY_COMPARE(hotAt(52).first, 0);
        ui.find<QSlider>("frame").setValue(96);
        ui.click("play");
        QTRY_COMPARE(sumOf(ui, "stageRegions"), 100'000);
        QTest::keyClick(&ui.find("stageKey"), Qt::Key_Escape);
        QVERIFY(!ui.isShown("stage"));
        QTest::qWait(50);
        QVERIFY(ui.window->height() <= ui.window->screen()->size().height());
        QCOMPARE(ui.find<QPlainTextEdit>("template").toPlainText(), "{sensor | reverse}{at}");
    }

    void newOffersSoundDesigns()
    {
        const Driver ui;
        QCOMPARE(galleryNames().size(), 6);
        for (int row = 1; row <= galleryNames().size(); ++row) {
            ui.startNew(row);
            QVERIFY(ui.design() == must(loadSpec(":/examples/" + galleryNames().at(row - 1))));
            for (const LayoutId id : ui.design().layoutIds())
                QVERIFY2(reviewOf(ui.design(), id).passes(), qPrintable(ui.design().name));
        }
    }

    void theReviewSheetIsExported()
    {
        const Driver ui(specWith("rowkey: '{id}', fields: [id]"));
        ui.withFile("export-report", "sheet");
        QTRY_VERIFY(QFile::exists(ui.folder.filePath("sheet.html")));
        VERIFY_CONTAINS(contentOf(ui.folder.filePath("sheet.html")), "8 bytes at 0");
    }

    void theLanguageIsRemembered()
    {
        const Driver ui;
        ui.trigger("language3");
        QCOMPARE(chosenLanguage(), "zh_TW");
        VERIFY_CONTAINS(ui.textOf("banner"), "starts again");
    }
};

QTEST_MAIN(ClassroomTest)
#include "tst_classroom.moc"
