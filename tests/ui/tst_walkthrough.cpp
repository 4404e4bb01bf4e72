#include "tests/support/driver.h"
#include "ui/charts/barchart.h"
#include "ui/keyeditor/dragbutton.h"

#include <QtWidgets>

using namespace rowsmith;
using namespace rowsmith::test;

/// The product's main job, from an empty design to its DDL, through the widgets alone.
class WalkthroughTest : public QObject
{
    Q_OBJECT

    const QString m_key = "{order_no | right 3}#{paid_at | date \"yyyy-MM-dd HH:mm:ss\"}#{order_no}";

    static void buildFieldsAndFamilies(const Driver &ui)
    {
        ui.click("firstTable");
        while (ui.isShown("card0")) {
            ui.click("card0");
            ui.press(Qt::Key_Delete);
        }
        ui.showTab("Options");
        ui.type("name", "pay:orders");

        ui.showTab("Fields");
        ui.type("name", "order_no");
        ui.type("start", "11111111000");
        ui.click("addItem");
        ui.type("name", "paid_at");
        ui.choose("values", "clock");

        ui.showTab("Families");
        ui.type("ttl", "180d");
        ui.click("addItem");
        ui.type("name", "x");
        ui.choose("compression", "GZ");
    }

    static void buildKeyAndSplits(const Driver &ui)
    {
        ui.showTab("Row key");
        ui.drag(ui.chip("paid_at"), 0);
        ui.pick("addStep", "date");
        ui.type("argument1", "yyyy-MM-dd HH:mm:ss");
        ui.drag(ui.chip("order_no"), 1);
        ui.pick("addStep", "right");
        ui.drag(ui.find<DragButton>("card1"), 0);
        ui.drag(ui.chip("# Literal"), 1);
        QTest::mouseClick(&ui.chip("# Literal"), Qt::LeftButton);
        QTest::mouseClick(&ui.chip("order_no"), Qt::LeftButton);

        ui.choose("splitMethod", "Buckets");
        ui.type("regions", "100");
    }

    void verifyResult(const Driver &ui) const
    {
        ui.settle();
        QCOMPARE(ui.find<QPlainTextEdit>("template").toPlainText(), m_key);
        QCOMPARE(namesOf(ui.table().families), (QStringList{"d", "x"}));

        const QAbstractItemModel &keys = *ui.find<QTableView>("sampleKeys").model();
        QCOMPARE(keys.rowCount(), 100'000);
        static const QRegularExpression form(R"(^(\d\d)(\d)#2027-01-\d\d \d\d:\d\d:\d\d#11\d{6}\1\2$)");
        for (const int row : {0, 1, 50'000, 99'999}) {
            const QRegularExpressionMatch match = form.match(keys.index(row, 0).data().toString());
            QVERIFY(match.hasMatch());
            QCOMPARE(keys.index(row, 1).data().toInt(), 35);
            QCOMPARE(keys.index(row, 2).data().toInt(), match.captured(1).toInt() + 1);
        }

        const QList<qreal> bars = ui.drawnBars();
        QCOMPARE(bars.size(), 100);
        QCOMPARE(std::accumulate(bars.begin(), bars.end(), 0.0), 100'000);
        QVERIFY(std::ranges::min(bars) > 850 && std::ranges::max(bars) < 1150);
        QCOMPARE(ui.textOf("keyLength"), "35 bytes");
    }

private Q_SLOTS:
    void fromEmptyDesignToDdl()
    {
        const Driver ui;
        QVERIFY(ui.design() == Design());
        buildFieldsAndFamilies(ui);
        buildKeyAndSplits(ui);
        verifyResult(ui);
        const Design built = ui.copyOfDesign();

        const QAction &undo = *ui.window->findChild<QAction *>("undo");
        int steps = 0;
        for (; undo.isEnabled(); ++steps)
            ui.trigger("undo");
        QVERIFY(ui.design() == Design());
        QVERIFY(ui.isShown("firstTable") && !ui.window->isWindowModified());
        for (; steps > 0; --steps)
            ui.trigger("redo");
        QVERIFY(ui.design() == built);

        QVERIFY(ui.window->isWindowModified());
        ui.withFile("save", "orders");
        QVERIFY(!ui.window->isWindowModified());
        ui.startNew();
        QVERIFY(ui.design() == Design());
        ui.withFile("open", "orders.yaml");
        QVERIFY(ui.design() == built);
        verifyResult(ui);

        ui.withFile("export-ddl", "orders.rb");
        QTRY_VERIFY(QFile::exists(ui.folder.filePath("orders.rb")));
        const QString ddl = contentOf(ui.folder.filePath("orders.rb"));
        for (const char *part : {"create_namespace('pay')",
                                 "create('pay:orders',\n  {NAME => 'd', TTL => 15552000},\n  {NAME => 'x', "
                                 "COMPRESSION => 'GZ'},",
                                 "'010', '020', ", "'980', '990'\n"})
            VERIFY_CONTAINS(ddl, part);
        ui.withFile("export-splits", "splits.txt");
        QTRY_VERIFY(QFile::exists(ui.folder.filePath("splits.txt")));
        QCOMPARE(contentOf(ui.folder.filePath("splits.txt")).count('\n'), 99);
        ui.withFile("export-yaml", "copy.yaml");
        QTRY_VERIFY(QFile::exists(ui.folder.filePath("copy.yaml")));
        QCOMPARE(contentOf(ui.folder.filePath("copy.yaml")), contentOf(ui.folder.filePath("orders.yaml")));
    }
};

QTEST_MAIN(WalkthroughTest)
#include "tst_walkthrough.moc"
