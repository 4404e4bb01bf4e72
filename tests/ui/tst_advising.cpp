#include "tests/support/driver.h"
#include "ui/charts/barchart.h"
#include "ui/charts/heatmap.h"

#include <QAbstractBarSeries>
#include <QApplication>
#include <QBarSet>
#include <QClipboard>
#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace rowsmith;
using namespace rowsmith::test;

/// Findings, fixes, sizing, plans, comparing and suggesting.
class AdvisingTest : public QObject
{
    Q_OBJECT

    static QString known(const QString &name)
    {
        return contentOf(sourcePath("tests/cases/designs/" + name + ".yaml"));
    }
    static QString commands(const Driver &ui) { return ui.find<QPlainTextEdit>("commands").toPlainText(); }

    static void compareWithSuggestion(const Driver &ui)
    {
        ui.inDialog([&] { ui.trigger("suggest"); },
                    [](QDialog &dialog) {
                        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QPushButton *>("useAndCompare"), 60'000);
                        dialog.findChild<QPushButton *>("useAndCompare")->click();
                    });
        ui.settle();
    }

private Q_SLOTS:
    void aHotspotIsShownAndMendedInOneStep()
    {
        const Driver ui(known("time-first-sampled"));
        const Design before = ui.copyOfDesign();
        VERIFY_CONTAINS(ui.textOf("verdict"), "A moving hotspot");
        const QImage cells = ui.find<Heatmap>("heatmap").cells();
        QCOMPARE(cells.size(), QSize(100, 20));
        QCOMPARE(cells.pixel(0, 19), Heatmap::colorOf(16));
        QCOMPARE(cells.pixel(0, 0), Heatmap::colorOf(0));
        QCOMPARE(cells.pixel(99, 0), Heatmap::colorOf(16));
        ui.withFile("export-heatmap", "heat.svg");
        VERIFY_CONTAINS(contentOf(ui.folder.filePath("heat.svg")), "writes over time");

        ui.awaitAdvice();
        QCOMPARE(ui.textOf("fix"), "Salt by id");
        VERIFY_CONTAINS(ui.textOf("effect"), "100% → ");
        ui.click("fix");
        ui.settle();
        VERIFY_CONTAINS(ui.textOf("verdict"), "No hotspot");
        QVERIFY(ui.isShown("noFindings"));
        ui.trigger("undo");
        QVERIFY(ui.design() == before);
    }

    void consequencesFoldAndAFindingCanBeAccepted()
    {
        const Driver ui(known("negative-bucket"));
        QCOMPARE(ui.textOf("findingTitle"), "A bucket number can be negative");
        QVERIFY(!ui.isShown("consequencesText"));
        ui.click("consequences");
        VERIFY_CONTAINS(ui.textOf("consequencesText"), "5.5 times its share");
        ui.inDialog([&] { ui.click("accept"); },
                    [](QDialog &dialog) {
                        qobject_cast<QInputDialog *>(&dialog)->setTextValue("Readers know.");
                        dialog.accept();
                    });
        QVERIFY(ui.table().accept == (Entries{{"negative-bucket", "Readers know."}}));
    }

    void aFindingLeadsToItsCause()
    {
        const Driver ui(known("messages-random-salt"));
        ui.click("cause");
        QVERIFY(ui.isShown("queriesPage"));
    }

    void theOutlineMarksEveryTable()
    {
        const Driver ui(
            known("phoenix-salted")
            + "  - {name: hot, rowkey: '{at}', fields: [{name: at, type: time}], families: [d]}\n");
        ui.awaitAdvice();
        const auto markOf = [&](const QString &table) {
            return ui.find<QTreeWidget>("outline")
                .findItems(table, Qt::MatchRecursive)
                .at(0)
                ->data(1, Qt::AccessibleTextRole)
                .toString();
        };
        VERIFY_CONTAINS(markOf("hot"), "overwrite each other");
        VERIFY_CONTAINS(markOf("phoenix_salted"), "16 scans");
    }

    void sizingFollowsItsAssumptionsAndAppliesItsCount()
    {
        const Driver ui(known("hashed-no-presplit"));
        ui.showTab("Sizing");
        QCOMPARE(ui.find<QTreeWidget>("cellSizes").topLevelItem(0)->text(6), "154");
        ui.type("sizing/days", "300");
        ui.settle();
        QCOMPARE(ui.textOf("applyRegions"), "Use 45");
        ui.click("applyRegions");
        QTRY_COMPARE(ui.drawnBars().size(), 45);
    }

    void aQueryIsPlannedAndLightsItsRegions()
    {
        const Driver ui(known("hash-newest-first"));
        ui.showTab("Queries");
        ui.type("value:phone", "13900000000");
        ui.type("limit", "3");
        QTRY_VERIFY(commands(ui).contains("LIMIT => 3"));
        VERIFY_CONTAINS(ui.textOf("planSummary"), "1 scan. It touches 1 of 20 regions");
        const QBarSet &lit =
            *qobject_cast<QAbstractBarSeries *>(ui.chart().chart()->series().at(0))->barSets().last();
        QCOMPARE(std::lround(lit.sum() / 5000), 1);
        ui.click("copyCommands");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "phone=13900000000");

        ui.click("addItem");
        QCOMPARE(namesOf(ui.table().queries), QStringList({"latest", "by phone, at"}));
        QTRY_VERIFY(commands(ui).startsWith("get "));
    }

    void anIndexIsTheFixForAQueryThatNoKeyServes()
    {
        const Driver ui(
            specWith("rowkey: '{id | md5}', splits: {method: uniform, regions: 5}, queries: [{name: q, "
                     "equals: [mail]}], "
                     "fields: [{name: id, type: int, values: counter}, {name: mail, column: 'd:m'}]"));
        ui.awaitAdvice();
        QCOMPARE(ui.textOf("fix"), "Add an index for this query");
        ui.click("fix");
        ui.selectInOutline("t_by_mail");
        ui.settle();
        const auto &cells = ui.find<QTreeWidget>("cells");
        QCOMPARE(cells.topLevelItem(0)->text(0), "i:k");
        QCOMPARE(cells.topLevelItem(1)->text(0), "→ d:m");
    }

    void twoKeysAreComparedAndEitherKept()
    {
        const Driver ui(known("hex-under-byte-splits"));
        const Design before = ui.copyOfDesign();
        ui.trigger("compareKeys");
        ui.choose("splitMethod", "Buckets");
        ui.settle();
        const auto chartOf = [&](const QString &side) { return ui.find(side).findChild<BarChart *>(); };
        QTRY_VERIFY(!chartOf("pinnedSide")->bars().values.empty());
        QCOMPARE(std::ranges::count(chartOf("pinnedSide")->bars().values, 0), 7);
        QCOMPARE(std::ranges::count(chartOf("currentSide")->bars().values, 0), 0);
        QCOMPARE(chartOf("currentSide")->bars().top, std::ranges::max(chartOf("pinnedSide")->bars().values));
        QTest::mouseClick(ui.find("pinnedSide").findChild<QPushButton *>("keep"), Qt::LeftButton);
        QVERIFY(ui.design() == before);
        QVERIFY(!ui.isShown("pinnedSide"));
    }

    void aPinFollowsItsTableAndItsFields()
    {
        const Driver ui(known("phoenix-salted")
                        + "  - {name: other, rowkey: '{a}', fields: [a], families: [d], indexes: [{name: i, "
                          "rowkey: '{a}'}]}\n");
        const Table other = ui.design().tables[1];
        ui.trigger("compareKeys");
        ui.trigger("moveDown");
        ui.showTab("Fields");
        ui.type("name", "serial");
        ui.settle();
        QTRY_VERIFY(ui.find("pinnedSide").findChild<QLabel *>("comparedKey")->text().contains("{serial |"));
        ui.selectInOutline("other");
        QVERIFY(!ui.isShown("pinnedSide"));
        ui.selectInOutline("phoenix_salted");
        ui.trigger("delete");
        QVERIFY(!ui.isShown("pinnedSide"));
        QVERIFY(ui.table() == other);
    }

    void aFixTakesTypedTextAlong()
    {
        const Driver ui(known("time-first-sampled"));
        ui.showTab("Workload");
        ui.awaitAdvice();
        ui.find("workload/days").setFocus();
        QTest::keyClicks(&ui.find("workload/days"), "45");
        ui.click("fix");
        QTRY_VERIFY(ui.rowkey().contains("crc32"));
        QCOMPARE(ui.table().workload.days, 45);
    }

    void recommendedRegionsShareBucketsEvenly()
    {
        const Driver ui(known("orders-bucketed"));
        ui.showTab("Sizing");
        QCOMPARE(ui.textOf("applyRegions"), "Use 1,000");
    }

    void keepingThePinnedKeyTakesBackAWholeSuggestion()
    {
        const Driver ui(
            specWith("rowkey: '{at}{id}', queries: [{name: a, equals: [id]}, {name: b, equals: [mail]}], "
                     "fields: [{name: id, type: int, values: counter}, {name: at, type: time}, {name: mail, "
                     "column: 'd:m'}], identity: [id]"));
        const Design before = ui.copyOfDesign();
        compareWithSuggestion(ui);
        QCOMPARE(ui.table().indexes.size(), 1);
        QTRY_VERIFY(ui.find("pinnedSide").findChild<QPushButton *>("keep")->isEnabled());
        ui.find("pinnedSide").findChild<QPushButton *>("keep")->click();
        QVERIFY(ui.design() == before);
    }

    void aSuggestionIsUsedBesideTheOldKey()
    {
        const Driver ui(known("time-before-host"));
        compareWithSuggestion(ui);
        QCOMPARE(ui.table().rowkey.fields().last(), "at");
        QTRY_VERIFY(
            ui.find("pinnedSide").findChild<QLabel *>("comparedQueries")->text().contains("2,084× read"));
        VERIFY_CONTAINS(ui.find("currentSide").findChild<QLabel *>("comparedQueries")->text(),
                        "No error or warning");
    }
};

QTEST_MAIN(AdvisingTest)
#include "tst_advising.moc"
