#include "tests/support/driver.h"
#include "ui/charts/barchart.h"
#include "ui/samplekeys/keysmodel.h"
#include "ui/style/theme.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QtWidgets>

using namespace rowsmith;
using namespace rowsmith::test;

class ChartTest : public QObject
{
    Q_OBJECT

    /// The keys 000 to 099, arriving from the last to the first.
    static QString spec(const QString &splits)
    {
        return specWith(
            "rowkey: '{n | pad 3}', fields: [{name: n, values: counter, start: 99, step: -1, column: 'd:n'}],"
            "workload: {rows_per_day: 100, days: 1}, splits: "
                + splits,
            "cluster: {region_servers: 2}");
    }

    static QString keyAt(const Driver &ui, int row)
    {
        return ui.find<QTableView>("sampleKeys").model()->index(row, 0).data().toString();
    }

    static QColor colorOfBar(const Driver &ui, size_t bar)
    {
        const QPoint low(ui.chart().centreOf(bar).x(), int(ui.chart().chart()->plotArea().bottom()) - 3);
        return ui.chart().viewport()->grab().toImage().pixelColor(low);
    }

private Q_SLOTS:
    void marksOverloadedAndEmptyRegionsInBothThemes()
    {
        const Driver ui(spec("{method: keys, keys: ['020', '1']}"));
        QCOMPARE(ui.drawnBars(), (QList<qreal>{20, 80, 0}));
        QCOMPARE(ui.textOf("skew"), "2.40× fair");
        QCOMPARE(ui.chart().groups()[2].empty, 1);
        for (const char *choice : {"theme2", "theme1"}) {
            const QColor before = theme::colors().panel;
            ui.trigger(choice);
            ui.settle();
            QVERIFY(theme::colors().panel != before);
            QCOMPARE(colorOfBar(ui, 0), theme::colors().bar);
            QCOMPARE(colorOfBar(ui, 1), theme::colors().bad);
            QCOMPARE(colorOfBar(ui, 2), theme::colors().panel);
        }
    }

    void tooltipAndClickTellOfARegion()
    {
        const Driver ui(spec("{method: keys, keys: ['020', '050']}"));
        const QAbstractItemModelTester tester(ui.find<QTableView>("sampleKeys").model());
        const QPoint bar = ui.chart().centreOf(1);
        QHelpEvent hover(QEvent::ToolTip, bar, ui.chart().mapToGlobal(bar));
        QApplication::sendEvent(ui.chart().viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text(),
                        "Region 2, from &quot;020&quot; up to &quot;050&quot;\n30 rows: 30% of all");

        QTest::mouseClick(ui.chart().viewport(), Qt::LeftButton, {}, bar);
        VERIFY_CONTAINS(ui.textOf("keyFilter"), "Rows: 30");
        QCOMPARE(keyAt(ui, 0), "049");
        ui.choose("keyOrder", "Sorted");
        ui.choose("keySpelling", "Hex");
        QCOMPARE(keyAt(ui, 0), "303230");
        QTest::keyClick(&ui.chart(), Qt::Key_Right);
        QCOMPARE(keyAt(ui, 0), "303530");
        QTest::keyClick(&ui.chart(), Qt::Key_Escape);
        QCOMPARE(keyAt(ui, 0), "303030");
    }

    void findsAKeyAndShowsItsCells()
    {
        const Driver ui(spec("{method: keys, keys: ['050']}"));
        ui.type("findKey", "077");
        QCOMPARE(ui.textOf("foundKey"), "Region 2, from \"050\" on\nn = 77");
        const QTreeWidgetItem &cell = *ui.find<QTreeWidget>("cells").topLevelItem(0);
        QCOMPARE(cell.text(0) + '=' + cell.text(1), "d:n=77");
    }

    void sliderMovesAreOneStepOfUndo()
    {
        const Driver ui(spec("{method: sample, regions: 2}"));
        ui.find("regionSlider").setFocus();
        for (int moves = 0; moves < 3; ++moves)
            ui.press(Qt::Key_Right);
        ui.settle();
        QCOMPARE(ui.drawnBars(), QList<qreal>(5, 20));
        ui.pick("chartView", "Rows per server");
        QCOMPARE(ui.drawnBars(), (QList<qreal>{60, 40}));
        ui.trigger("undo");
        QVERIFY(!ui.window->isWindowModified());
    }

    void everyMethodCanBeChosenAndFrozen()
    {
        const Driver ui(spec("{method: sample, regions: 4}"));
        for (const char *method : {"Hex text", "Decimal text", "Uniform bytes", "Range", "Buckets"}) {
            ui.choose("splitMethod", method);
            ui.settle();
            QCOMPARE(ui.drawnBars().size(), 4);
        }
        ui.click("freeze");
        QTRY_COMPARE(displayed(ui.table().splits.keys), (QStringList{"025", "050", "075"}));
        ui.inDialog([&] { ui.click("editKeys"); },
                    [&](QDialog &dialog) {
                        ui.find<QPlainTextEdit>("keys").setPlainText("01\n\\x3\n");
                        dialog.accept();
                        QVERIFY(dialog.isVisible());
                        ui.find<QPlainTextEdit>("keys").setPlainText("01\n");
                        dialog.accept();
                    });
        ui.settle();
        QCOMPARE(ui.drawnBars(), (QList<qreal>{10, 90}));

        ui.choose("splitMethod", "Range");
        ui.type("regions", "3");
        ui.type("rangeStart", "03");
        ui.type("rangeEnd", "04");
        ui.settle();
        QCOMPARE(ui.drawnBars(), (QList<qreal>{30, 10, 60}));
    }

    void offersSplitsThatFitTheKey()
    {
        const Driver ui(spec("{method: hex, regions: 4}"));
        ui.awaitAdvice();
        QCOMPARE(ui.textOf("fix"), "Split to fit the key");
        ui.click("fix");
        ui.settle();
        QCOMPARE(ui.drawnBars(), QList<qreal>(4, 25));
    }

    void thousandsOfRegionsKeepTheWorstVisibleAndZoom()
    {
        const Driver ui(spec("{method: hex, regions: 10000}"));
        const std::vector<int64_t> &rows = ui.chart().bars().values;
        QVERIFY(ui.drawnBars().size() <= 200);
        QCOMPARE(std::ranges::max(ui.drawnBars()), std::ranges::max(rows));
        for (int times = 0; times < 8; ++times)
            ui.click("zoom-in");
        QCOMPARE(ui.drawnBars().size(), ui.chart().range().count);
        ui.find<QScrollBar>("chartScroll").setValue(0);
        QCOMPARE(ui.drawnBars().first(), rows.front());
    }

    void savesAsPngAndSvg()
    {
        const Driver ui(spec("{method: sample, regions: 4}"));
        ui.withFile("export-chart", "chart.png");
        QCOMPARE(
            QImage(ui.folder.filePath("chart.png")).pixelColor((ui.chart().centreOf(0) + QPoint(12, 40)) * 2),
            theme::colors().bar);
        ui.withFile("export-chart", "chart.svg");
        VERIFY_CONTAINS(contentOf(ui.folder.filePath("chart.svg")), "t: rows per region");
    }

    void longWorkShowsProgressAndGivesWay()
    {
        const Driver ui(spec("{method: none}"));
        const auto setRows = [&](int64_t rows) {
            must(ui.window->document().edit("Rows", [&](Design &design, Focus &) {
                design.tables[0].workload.rowsPerDay = rows;
                design.tables[0].sample.rows = rows;
                return Status();
            }));
        };
        setRows(50'000'000);
        QTRY_VERIFY(ui.isShown("cancel") && ui.find<QProgressBar>("progress").value() > 0);
        ui.click("cancel");
        VERIFY_CONTAINS(ui.textOf("chartNotice"), "cancelled");
        QVERIFY(!ui.isShown("cancel") && ui.drawnBars().isEmpty());

        const QSignalSpy finished(&ui.window->simulation(), &Simulation::finished);
        setRows(40'000'000);
        setRows(7);
        ui.settle();
        QCOMPARE(finished.size(), 1);
        QCOMPARE(ui.drawnBars(), QList<qreal>{7});
        // The window closes in the middle of this one.
        setRows(30'000'000);
    }
};

QTEST_MAIN(ChartTest)
#include "tst_chart.moc"
