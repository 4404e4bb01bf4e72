#include "tests/support/driver.h"
#include "ui/keyeditor/dragbutton.h"

#include <QtWidgets>

using namespace rowsmith;
using namespace rowsmith::test;

class KeyEditorTest : public QObject
{
    Q_OBJECT

    static QString specOf(const QString &key)
    {
        return specWith(fill(
            "rowkey: '%1', fields: [{name: id, values: counter, start: 1234}, {name: at, type: time}, city],"
            "workload: {rows_per_day: 50, days: 1}, splits: {method: hex, regions: 4}",
            key));
    }

private Q_SLOTS:
    void recipesGoWhereTheyWork()
    {
        const Driver ui(specOf("{city}"));
        QTest::mouseClick(&ui.chip("Hash bucket"), Qt::LeftButton);
        ui.pick("addPart", "Newest first");
        QCOMPARE(ui.rowkey(), "{city | hashcode | mod 16 | pad 2}{city}{at | invert | binary 8}");
        ui.drag(ui.chip("Random salt"), 2);
        QCOMPARE(ui.rowkey(),
                 "{city | hashcode | mod 16 | pad 2}{city}{@random 10 | pad 4}{at | invert | binary 8}");
    }

    void stepsShowTheSelectedRow()
    {
        const Driver ui(specOf("{id | mod 100 | pad 4}"));
        const auto outputs = [&] {
            return QStringList{ui.textOf("output0"), ui.textOf("output1"), ui.textOf("output2")};
        };
        QCOMPARE(outputs(), (QStringList{"1234", "34", "0034"}));
        ui.find("sampleKeys").setFocus();
        ui.press(Qt::Key_Down);
        QCOMPARE(outputs(), (QStringList{"1235", "35", "0035"}));
    }

    void offersOnlyStepsThatFit()
    {
        const Driver ui(specOf("{id}{city | md5}"));
        QStringList offered = ui.menuOf("addStep");
        QVERIFY(offered.contains("mod") && offered.contains("md5") && !offered.contains("hex")
                && !offered.contains("date"));
        ui.click("card1");
        offered = ui.menuOf("addStep");
        QVERIFY(offered.contains("hex") && !offered.contains("mod") && !offered.contains("upper"));
    }

    void editsStepsAndSources()
    {
        const Driver ui(specOf("{id | md5 | hex}-"));
        ui.pick("link1", "Remove Step");
        VERIFY_CONTAINS(ui.textOf("keyNotice"), "hex takes bytes");
        ui.pick("link1", "sha1");
        ui.pick("link0", "city");
        ui.pick("addStep", "left");
        ui.type("argument3", "0");
        VERIFY_CONTAINS(ui.textOf("keyNotice"), "left takes 1 to");
        ui.type("argument3", "2");
        ui.click("card1");
        ui.type("argument0", "{\\x00");
        QCOMPARE(ui.rowkey(), "{city | sha1 | hex | left 2}\\{\\x00");
        QCOMPARE(ui.textOf("keyNotice"), "");
    }

    void worksFromTheKeyboard()
    {
        const Driver ui(specOf("{id | pad 6}#{city}"));
        ui.chip("at").setFocus();
        ui.press(Qt::Key_Space);
        for (int presses = 0; presses < 20 && ui.window->focusWidget() != &ui.find("card3"); ++presses)
            ui.press(Qt::Key_Tab);
        ui.press(Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(ui.rowkey(), "{id | pad 6}#{at}{city}");
        ui.press(Qt::Key_Right);
        ui.press(Qt::Key_Delete);
        ui.press(Qt::Key_Home);
        ui.press(Qt::Key_Return);
        ui.press(Qt::Key_9);
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.rowkey(), "{id | pad 9}#{at}");
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.rowkey(), "{id | pad 6}#{at}");
    }

    void errorIsMarkedWhileTheChartStays()
    {
        const Driver ui(specOf("{id | md5 | hex}"));
        const QList<qreal> bars = ui.drawnBars();
        auto &text = ui.find<QPlainTextEdit>("template");
        text.setFocus();
        QTest::keyClicks(&text, "{id | hex}");
        ui.settle();
        VERIFY_CONTAINS(ui.textOf("keyNotice"), "Column 23: hex takes bytes");
        QCOMPARE(text.extraSelections().at(0).cursor.selectedText(), "hex");
        QCOMPARE(ui.rowkey(), "{id | md5 | hex}");
        QCOMPARE(ui.drawnBars(), bars);
        ui.press(Qt::Key_Escape);
        QCOMPARE(text.toPlainText(), "{id | md5 | hex}");
        QCOMPARE(ui.textOf("keyNotice"), "");
    }

    void typingCompletesAndUndoesAsOne()
    {
        const Driver ui(specOf("{id}"));
        auto &text = ui.find<QPlainTextEdit>("template");
        text.setFocus();
        QTest::keyClicks(&text, "--{ci");
        ui.press(Qt::Key_Return);
        QTest::keyClicks(&text, " | up");
        ui.press(Qt::Key_Tab);
        QTest::keyClicks(&text, "}");
        QCOMPARE(text.toPlainText(), "{id}--{city | upper}");
        QCOMPARE(ui.rowkey(), "{id}--{city | upper}");
        QVERIFY(ui.isShown("card2"));
        ui.trigger("undo");
        QCOMPARE(text.toPlainText(), "{id}");
    }

    void undoTakesBackWhatIsBeingTypedFirst()
    {
        const Driver ui(specOf("{id}"));
        ui.pick("addStep", "left");
        ui.press(Qt::Key_5);
        ui.trigger("undo");
        QCOMPARE(ui.rowkey(), "{id | left 4}");
        ui.press(Qt::Key_5);
        ui.window->document().undoStack()->undo();
        QCOMPARE(ui.rowkey(), "{id}");
    }

    void longTextShowsWhole()
    {
        const Driver ui(specOf(QString("{id | md5 | hex | left 4}").repeated(5)));
        QTRY_COMPARE(ui.find<QPlainTextEdit>("template").verticalScrollBar()->maximum(), 0);
        QVERIFY(ui.find<QPlainTextEdit>("template").document()->firstBlock().lineCount() > 1);
    }

    void invitesAKeyWhereThereIsNone()
    {
        const Driver ui(specOf(""));
        VERIFY_CONTAINS(ui.textOf("chartNotice"), "Give the table a row key");
        ui.drag(ui.chip("id"), 0);
        ui.settle();
        QCOMPARE(ui.drawnBars(), (QList<qreal>{50, 0, 0, 0}));
    }
};

QTEST_MAIN(KeyEditorTest)
#include "tst_keyeditor.moc"
