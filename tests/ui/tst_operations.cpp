#include "tests/support/driver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QDateEdit>
#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextEdit>

using namespace rowsmith;
using namespace rowsmith::test;

/// Import, changes and the options of scripts.
class OperationsTest : public QObject
{
    Q_OBJECT

    static QStringList listed(const QDialog &dialog, const QString &name)
    {
        const QAbstractItemModel &model = *dialog.findChild<QAbstractItemView *>(name)->model();
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row)
            rows << model.index(row, 0).data().toString();
        return rows;
    }

    /// Waits for the preview, checks it, and takes it.
    static std::function<void(QDialog &)> taking(const QString &table, const QString &remark = {})
    {
        return [=](QDialog &dialog) {
            auto *use = dialog.findChild<QPushButton *>("use");
            QTRY_VERIFY(use->isEnabled());
            const QString found = listed(dialog, "found").join(u'\n');
            const QString remarks = listed(dialog, "remarks").join(u'\n');
            QTest::mouseClick(use, Qt::LeftButton);
            VERIFY_CONTAINS(found, table);
            VERIFY_CONTAINS(remarks, remark);
        };
    }

    static QString code(const Driver &ui) { return ui.find<QTextEdit>("code").toPlainText(); }

private Q_SLOTS:
    void pastedDdlIsPreviewedAndAddedInOneStep()
    {
        const Driver ui(specWith("fields: [id]"));
        QGuiApplication::clipboard()->setText("create 'a', 'f', SPLITS => ['m']\ncreate 'b', helper()\n");
        ui.inDialog([&] { ui.trigger("paste"); }, taking("a", "2"));
        QCOMPARE(namesOf(ui.design().tables), QStringList({"t", "a"}));
        QCOMPARE(displayed(ui.table().splits.keys), QStringList{"m"});
        ui.trigger("undo");
        QCOMPARE(namesOf(ui.design().tables), QStringList{"t"});
    }

    void aDroppedScriptIsImported()
    {
        const Driver ui(specWith("fields: [id]"));
        ui.inDialog([&] { ui.dropFile(sourcePath("tests/cases/shell/splits-file.txt")); },
                    taking("lantern_sales"));
        QCOMPARE(displayed(ui.table().splits.keys), QStringList({"c", "k", "r"}));
    }

    void aMySqlTableIsImportedAndOfferedAKey()
    {
        const Driver ui(specWith("fields: [id]"));
        ui.inDialog([&] { ui.dropFile(sourcePath("tests/cases/mysql/show-create-vertical-80.sql")); },
                    taking("Queries: primary key, by_day"));
        ui.settle();
        ui.inDialog([&] { ui.find("chartNotice").findChildren<QPushButton *>().last()->click(); },
                    [](QDialog &dialog) {
                        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QPushButton *>("use"), 60'000);
                        dialog.findChild<QPushButton *>("use")->click();
                    });
        ui.settle();
        VERIFY_CONTAINS(ui.rowkey(), "order_seq");
        VERIFY_CONTAINS(ui.textOf("verdict"), "No hotspot");
    }

    void droppedMessagesAreSampleRows()
    {
        const Driver ui("format: 1");
        ui.inDialog([&] { ui.dropFile(sourcePath("tests/cases/canal/order-rows.jsonl")); },
                    [](QDialog &dialog) { dialog.accept(); });
        ui.settle();
        QCOMPARE(ui.table().identity, QStringList{"id"});
        QCOMPARE(ui.window->simulation().outcome()->analysis.distribution.total(), 2);
    }

    void cancellingAnImportChangesNothing()
    {
        const Driver ui(specWith("fields: [id]"));
        ui.inDialog([&] { ui.trigger("import"); },
                    [](QDialog &dialog) {
                        dialog.findChild<QPlainTextEdit *>()->insertPlainText("create 'a', 'f'");
                        QTRY_COMPARE(listed(dialog, "found").size(), 1);
                        dialog.reject();
                    });
        QVERIFY(!ui.window->document().isModified());
    }

    void changesFollowTheDesignAndGuardData()
    {
        const Driver ui(specWith("fields: [id]"));
        ui.inDialog(
            [&] { ui.trigger("compareWithText"); },
            [](QDialog &dialog) {
                dialog.findChild<QPlainTextEdit *>()->insertPlainText(
                    "Table t is ENABLED\nt\nCOLUMN FAMILIES DESCRIPTION\n{NAME => 'd', VERSIONS => '3'}\n");
                taking("t")(dialog);
            });
        QTRY_VERIFY(code(ui).contains("# alter('t'"));
        VERIFY_CONTAINS(ui.textOf("codeNotice"), "delete data");
        ui.click("allowDataLoss");
        QTRY_VERIFY(code(ui).contains("\nalter('t'"));
        ui.withFile("export-changes", "changes.rb");
        QTRY_VERIFY(QFile::exists(ui.folder.filePath("changes.rb")));
        QCOMPARE(QString::fromUtf8(contentOf(ui.folder.filePath("changes.rb"))), code(ui));

        ui.trigger("compareWithSaved");
        QTRY_VERIFY(code(ui).contains("No differences."));
    }

    void ddlTakesPeriodsAndSkips()
    {
        const Driver ui(
            specWith("rowkey: '{at}', fields: [{name: at, type: time}], rollover: {every: month, by: at}"));
        ui.showTab("DDL");
        QTRY_VERIFY(code(ui).contains("create('t_202701'"));
        ui.click("choosePeriods");
        ui.find<QDateEdit>("fromDay").setDate({2027, 4, 1});
        ui.find<QDateEdit>("toDay").setDate({2027, 6, 30});
        ui.click("skipExisting");
        QTRY_VERIFY(code(ui).contains("Skipped the table t_202706"));
        QCOMPARE(code(ui).count("create("), 3);
    }
};

QTEST_MAIN(OperationsTest)
#include "tst_operations.moc"
