#include "tests/support/driver.h"
#include "ui/window/examples.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace rowsmith;
using namespace rowsmith::test;

class FilesTest : public QObject
{
    Q_OBJECT

    static QString spec(const QString &key = "a")
    {
        return "# mine\n" + specWith("workload: {rows_per_day: 1}, rowkey: " + key);
    }

    static auto answering(QMessageBox::StandardButton button)
    {
        return [button](QDialog &dialog) { qobject_cast<QMessageBox *>(&dialog)->button(button)->click(); };
    }

private Q_SLOTS:
    void firstStartShowsAWorkingExample()
    {
        const Driver ui;
        ui.window->start();
        ui.settle();
        QCOMPARE(ui.drawnBars().size(), 20);
        VERIFY_CONTAINS(ui.textOf("banner"), "This is an example");
        QVERIFY(ui.window->minimumSizeHint().width() <= 1280 && ui.window->minimumSizeHint().height() <= 690);
    }

    void everyExampleOpensAndItsCopyToo()
    {
        const Driver ui;
        for (const QString &name : exampleNames()) {
            ui.pick("examples", name);
            ui.settle();
            const QList<qreal> bars = ui.drawnBars();
            QVERIFY(bars.size() >= 5);
            ui.withFile("save", name);
            ui.startNew();
            ui.dropFile(ui.folder.filePath(name));
            ui.settle();
            QCOMPARE(ui.drawnBars(), bars);
        }
    }

    void closingAsksAndSavesWhatIsBeingTyped()
    {
        const Driver ui(spec());
        ui.showTab("Options");
        ui.find("description").setFocus();
        QTest::keyClicks(&ui.find("description"), "typed");
        ui.inDialog([&] { ui.window->close(); }, answering(QMessageBox::Cancel));
        QVERIFY(ui.window->isVisible());
        ui.inDialog([&] { ui.window->close(); }, answering(QMessageBox::Save));
        QVERIFY(!ui.window->isVisible());
        const QString saved = contentOf(ui.folder.filePath("design.yaml"));
        QVERIFY(saved.startsWith("# mine\n") && saved.contains("description: typed"));

        MainWindow next;
        next.start();
        QCOMPARE(next.document().table()->description, "typed");
    }

    void followsTheFileOnDisk()
    {
        const Driver ui(spec());
        for (const QString &key : {u"b"_s, u"c"_s}) {
            ui.folder.write("design.yaml", spec(key).toUtf8());
            QTRY_COMPARE(ui.rowkey(), key);
        }
        QVERIFY(!ui.window->isWindowModified());
        ui.folder.write("design.yaml", "format: 9\n");
        QTRY_VERIFY(ui.textOf("banner").contains("newer Rowsmith"));
        QCOMPARE(ui.rowkey(), "c");
        ui.inDialog([&] { ui.window->close(); }, answering(QMessageBox::Cancel));
    }

    void reloadWaitsForAnOpenDialog()
    {
        const Driver ui(spec());
        ui.inDialog([&] { ui.trigger("export-splits"); },
                    [&](QDialog &) {
                        ui.folder.write("design.yaml", "format: 1\n");
                        QTest::qWait(600);
                        QCOMPARE(ui.design().tables.size(), 1);
                    });
        QTRY_VERIFY(ui.design().tables.empty());
    }

    void ddlFollowsTheSampleFile()
    {
        const Driver ui(specWith(
            "rowkey: '{id}', fields: [id], splits: {method: sample, regions: 2}, sample: {file: rows.csv}"));
        ui.showTab("DDL");
        VERIFY_CONTAINS(ui.textOf("chartNotice"), "does not exist");
        for (const QString &id : {u"b"_s, u"cc"_s}) {
            ui.folder.write("rows.csv", "id\na\n" + id.toUtf8());
            QTRY_VERIFY(ui.find<QTextEdit>("code").toPlainText().contains("['" + id.left(1) + "']"));
        }
    }

    void neverOverwritesAnotherEditUnasked()
    {
        const Driver ui(spec());
        ui.type("template", "mine");
        ui.folder.write("design.yaml", spec("theirs").toUtf8());
        QTRY_VERIFY(ui.textOf("banner").contains("you have unsaved edits"));
        ui.inDialog([&] { ui.trigger("save"); }, answering(QMessageBox::Cancel));
        QCOMPARE(ui.rowkey(), "mine");
        QCOMPARE(contentOf(ui.folder.filePath("design.yaml")), spec("theirs").toUtf8());
    }

    void badFileLeavesTheOpenDesign()
    {
        const Driver ui(spec());
        ui.dropFile(ui.folder.write("bad.yaml", "format: 1\nname: [a]\n"));
        VERIFY_CONTAINS(ui.textOf("banner"), "bad.yaml, line 2, column 7");
        QCOMPARE(ui.rowkey(), "a");
    }

    void previewsAreLiveAndCopy()
    {
        const Driver ui(spec());
        ui.showTab("YAML");
        ui.type("template", "live");
        QTRY_VERIFY(ui.find<QTextEdit>("code").toPlainText().contains("rowkey: 'live'"));
        ui.showTab("DDL");
        QTRY_VERIFY(ui.find<QTextEdit>("code").toPlainText().contains("create('t'"));
        ui.click("copy");
        QCOMPARE(QApplication::clipboard()->text(), ui.find<QTextEdit>("code").toPlainText());

        ui.showTab("Options");
        ui.type("name", "no spaces");
        ui.trigger("export-ddl");
        QTRY_VERIFY(ui.textOf("banner").contains("HBase would refuse"));
        QTRY_COMPARE(ui.find<QTextEdit>("code").toPlainText(), "");
        QVERIFY(!ui.find("copy").isEnabled());
    }

    void codeAndTheLoaderAreExportedAsFolders()
    {
        const Driver ui(specWith("rowkey: '{id | reverse}', fields: [id]"));
        for (const auto &[format, file] :
             {std::pair("java", "pom.xml"), {"python", "t_keys/t.py"}, {"loader", "state.rb"}}) {
            ui.withFile(u"export-"_s + format, ".");
            QTRY_VERIFY(QFile::exists(ui.folder.filePath(u"design-"_s + format + '/' + file)));
        }
        VERIFY_CONTAINS(contentOf(ui.folder.filePath("design-python/t_keys/t.py")), "id[::-1].encode()");
    }

    void droppedRowsProposeTheirFields()
    {
        const Driver ui;
        const QString path =
            ui.folder.write("Sales 2024.csv", "Shop;Sold on;Note\n\xB1\xB1;01/02/2024;x\nb;03/04/2024;y\n");
        ui.inDialog(
            [&] { ui.dropFile(path); },
            [&](QDialog &) {
                QVERIFY(!ui.find("use").isEnabled());
                ui.choose("encoding", "GB18030");
                auto &columns = ui.find<QTableWidget>("columns");
                QCOMPARE(columns.rowCount(), 3);
                qobject_cast<QComboBox *>(columns.cellWidget(1, 1))->setCurrentText("time, day first");
                columns.item(2, 0)->setCheckState(Qt::Unchecked);
                ui.click("use");
            });
        ui.settle();
        QCOMPARE(ui.table().name, "sales_2024");
        QCOMPARE(namesOf(ui.table().fields), (QStringList{"shop", "sold_on"}));
        VERIFY_CONTAINS(ui.find<QTableView>("sampleKeys").model()->index(0, 0).data().toString(),
                        "#\\xE5\\x8C\\x97#1706745600000");

        ui.folder.write("Sales 2024.csv", "Shop;Sold on\na;01/02/2024\n;01/02/2024\n");
        QTRY_VERIFY(ui.textOf("findingMessage").contains("line 3: shop has no value"));
    }

    void manualOpens()
    {
        const Driver ui;
        ui.trigger("manual");
        auto &contents = ui.find<QListWidget>("contents");
        for (int page = 0; page < contents.count(); ++page) {
            contents.setCurrentRow(page);
            QVERIFY(ui.find("manual").findChild<QTextBrowser *>()->toPlainText().startsWith(
                contents.currentItem()->text()));
        }
    }

    void countsThreeMillionFlightsExactly()
    {
        if (flightsPath().isEmpty())
            QSKIP("Set ROWSMITH_FLIGHTS to the path of flights-3m.csv.");
        const Driver ui;
        const QSignalSpy progress(ui.window->findChild<QProgressBar *>("progress"),
                                  &QProgressBar::valueChanged);
        QVERIFY(QFile::link(flightsPath(), ui.folder.filePath("flights-3m.csv")));
        ui.dropFile(
            ui.folder.write("flights.yaml", contentOf(sourcePath("tests/cases/flights/by-origin.yaml"))));
        ui.settle();
        QCOMPARE(
            ui.drawnBars(),
            (QList<qreal>{583771, 154368, 220500, 250730, 192208, 141275, 334133, 321525, 338332, 463158}));
        QCOMPARE(ui.textOf("duplicates"), "7,892");
        QCOMPARE(ui.find<QTableView>("sampleKeys").model()->rowCount(), 3'000'000);
        QVERIFY(!progress.isEmpty());
    }
};

QTEST_MAIN(FilesTest)
#include "tst_files.moc"
