#include "tests/support/driver.h"

#include <QtWidgets>

using namespace rowsmith;
using namespace rowsmith::test;

class RecoveryTest : public QObject
{
    Q_OBJECT

    static QString spec() { return specWith("rowkey: '{id}', fields: [id], sample: {file: rows.csv}"); }

    static QStringList draftsOf(const Driver &ui)
    {
        QStringList paths;
        for (QDirIterator files(ui.folder.filePath("data"), {"*.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        return paths;
    }

    /// Edits, ends as a killed process would, with its draft and no lock, and starts again.
    static void crashAndStart(Driver &ui, const std::function<void()> &meanwhile = [] { })
    {
        ui.folder.write("rows.csv", "id\nab\ncd\n");
        ui.type("template", "{id | reverse}");
        QTRY_VERIFY(draftsOf(ui).size() == 1 && contentOf(draftsOf(ui).front()).contains("reverse"));
        const QString path = draftsOf(ui).front();
        const QByteArray draft = contentOf(path);
        ui.window.reset();
        QVERIFY(draftsOf(ui).isEmpty());
        ui.folder.write(QDir(ui.folder.path()).relativeFilePath(path), draft);
        meanwhile();
        ui.openWindow();
        ui.window->start();
    }

    static void press(const Driver &ui, const QString &text)
    {
        for (QPushButton *button : ui.find("banner").findChildren<QPushButton *>()) {
            if (button->text() == text && !button->isHidden())
                return button->click();
        }
        QFAIL("There is no such button.");
    }

private Q_SLOTS:
    void unsavedWorkIsOfferedBack()
    {
        Driver ui(spec());
        crashAndStart(ui);
        VERIFY_CONTAINS(ui.textOf("banner"), "design.yaml");
        QCOMPARE(ui.rowkey(), "{id}");
        press(ui, "Restore");
        ui.settle();
        QCOMPARE(ui.rowkey(), "{id | reverse}");
        QCOMPARE(ui.window->simulation().sample()->keys[0], "ba");
        QVERIFY(ui.window->isWindowModified());
        QCOMPARE(draftsOf(ui).size(), 1);
        ui.trigger("save");
        VERIFY_CONTAINS(contentOf(ui.folder.filePath("design.yaml")), "reverse");
        QTRY_VERIFY(draftsOf(ui).isEmpty());
    }

    void anEditOnDiskMeanwhileIsNotOverwrittenUnasked()
    {
        Driver ui(spec());
        const QByteArray theirs = spec().toUtf8() + "# theirs\n";
        crashAndStart(ui, [&] { ui.folder.write("design.yaml", theirs); });
        press(ui, "Restore");
        ui.inDialog([&] { ui.trigger("save"); }, [](QDialog &dialog) { dialog.reject(); });
        QCOMPARE(contentOf(ui.folder.filePath("design.yaml")), theirs);
    }

    void aDraftStaysUntilItIsDiscarded()
    {
        Driver ui(spec());
        crashAndStart(ui);
        {
            // One window's offer, and its own work, are not another's to offer.
            MainWindow other;
            other.start();
            QVERIFY(other.findChild<QWidget *>("banner")->isHidden());
        }
        ui.window.reset();
        ui.openWindow();
        ui.window->start();
        press(ui, "Discard");
        QVERIFY(draftsOf(ui).isEmpty());
    }

    void aFailedSaveSaysSoAndKeepsTheWork()
    {
        const Driver ui(specWith("rowkey: '{id}', fields: [id]"));
        ui.type("template", "{id}x");
        QFile::remove(ui.folder.filePath("design.yaml"));
        QDir(ui.folder.path()).mkdir("design.yaml");
        ui.trigger("save");
        VERIFY_CONTAINS(ui.textOf("banner"), "Cannot save");
        QVERIFY(ui.window->isWindowModified());
    }

    void aFileInAnotherEncodingLeadsToItsControl()
    {
        const Driver ui;
        ui.folder.write("rows.csv", "id\n\xB1\xB1\xBE\xA9\n");
        ui.window->start(ui.folder.write("design.yaml", spec().toUtf8()));
        ui.settle();
        VERIFY_CONTAINS(ui.textOf("chartNotice"), "not UTF-8");
        ui.inDialog(
            [&] {
                ui.find("chartNotice").findChildren<QPushButton *>().back()->click();
                QCoreApplication::processEvents();
            },
            [](QDialog &dialog) {
                auto *encoding = dialog.findChild<QComboBox *>("encoding");
                QTest::keyClick(encoding, Qt::Key_Down);
                dialog.accept();
            });
        ui.settle();
        QCOMPARE(toText(ui.window->simulation().sample()->keys[0]), "北京");
    }

    void closingInTheMiddleOfAnAnalysisIsClean()
    {
        for (const int pause : {0, 20, 80, 250}) {
            Driver ui;
            ui.window->start(ui.folder.write(
                "large.yaml",
                specWith("rowkey: '{id | sha256}{id}', fields: [id], sample: {rows: 6000000}").toUtf8()));
            QTest::qWait(pause);
            QVERIFY(ui.window->close());
            ui.window.reset();
        }
    }
};

QTEST_MAIN(RecoveryTest)
#include "tst_recovery.moc"
