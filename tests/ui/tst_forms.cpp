#include "core/schema/property.h"
#include "tests/support/driver.h"

#include <QtWidgets>

using namespace rowsmith;
using namespace rowsmith::test;

class FormsTest : public QObject
{
    Q_OBJECT

    static QString spec()
    {
        return specWith("rowkey: '{id}', fields: [{name: id, values: counter}, {name: at, type: time}, v], "
                        "workload: {rows_per_day: 10}");
    }

    static void typeInCell(const Driver &ui, const QString &name, int row, int column, const QString &text)
    {
        auto &table = ui.find<QTableWidget>(name);
        table.edit(table.model()->index(row, column));
        QWidget *editor = table.indexWidget(table.model()->index(row, column));
        QTest::keyClicks(editor, text);
        QTest::keyClick(editor, Qt::Key_Return);
        ui.settle();
    }

private Q_SLOTS:
    void everySettingCanBeSet()
    {
        const Driver ui(spec());
        for (const bool ofFamily : {true, false}) {
            ui.showTab(ofFamily ? "Families" : "Options");
            ui.click("unfold");
            for (const Setting &setting : ofFamily ? familySettings() : tableSettings()) {
                const QString name = (ofFamily ? "" : "options/") + setting.name;
                if (setting.versions.until < HBaseVersion::V26) {
                    QVERIFY(!ui.find(name).isEnabled());
                    VERIFY_CONTAINS(ui.textOf(name + ":help"), "is gone after HBase 1.4");
                    continue;
                }
                QString value = setting.type == Setting::Bool ? "false" : "7";
                if (setting.type == Setting::Word)
                    value = setting.choices[1].word;
                setting.type == Setting::Word || setting.type == Setting::Bool ? ui.choose(name, value)
                                                                               : ui.type(name, value);
                QCOMPARE(
                    (ofFamily ? ui.table().families[0].settings : ui.table().options).value(setting.name),
                    value);
            }
        }
    }

    void showsDefaultsAndFoldsRareSettings()
    {
        const Driver ui(spec());
        ui.showTab("Families");
        QCOMPARE(ui.find<QLineEdit>("blocksize").placeholderText(), "64 KiB");
        QCOMPARE(ui.find<QComboBox>("bloomfilter").currentText(), "default (ROW)");
        QVERIFY(!ui.isShown("is_mob"));
    }

    void explainsBadInputInPlace()
    {
        const Driver ui(spec());
        ui.showTab("Families");
        ui.type("ttl", "6M");
        VERIFY_CONTAINS(ui.textOf("ttl:help"), "minutes or months");
        QCOMPARE(ui.textOf("ttl"), "6M");
        QVERIFY(!ui.window->isWindowModified());
        ui.type("ttl", "0");
        QCOMPARE(ui.textOf("ttl:help"), "ttl must be at least 1s.");
        ui.type("ttl", "86400");
        QCOMPARE(ui.textOf("ttl"), "1d");
        ui.type("ttl", "");
        QVERIFY(ui.table().families[0].settings.values.empty());
    }

    void editsMapsAndLists()
    {
        const Driver ui(spec());
        ui.showTab("Options");
        ui.click("unfold");
        typeInCell(ui, "options/metadata", 0, 0, "team");
        typeInCell(ui, "options/metadata", 0, 1, "pay");
        typeInCell(ui, "coprocessors", 0, 0, "|a.B|1|");
        QVERIFY(ui.table().options.metadata == (Entries{{"team", "pay"}}));
        QCOMPARE(ui.table().coprocessors, QStringList{"|a.B|1|"});
        ui.find<QTableWidget>("coprocessors").setCurrentCell(0, 0);
        QTest::keyClick(&ui.find("coprocessors"), Qt::Key_Delete);
        QTRY_VERIFY(ui.table().coprocessors.isEmpty());
    }

    void typingStaysWithTheItemThatItWasFor()
    {
        const Driver ui(spec());
        ui.trigger("addIndex");
        ui.selectInOutline("t");
        ui.showTab("Options");
        ui.click("unfold");
        ui.find("coprocessors").setFocus();
        ui.find<QTableWidget>("coprocessors").setCurrentCell(0, 0);
        ui.press(Qt::Key_X);
        ui.selectInOutline("t_by_v");
        ui.settle();
        QCOMPARE(ui.table().coprocessors, QStringList{"x"});
        QVERIFY(ui.table().indexes[0].coprocessors.isEmpty());

        ui.selectInOutline("d");
        ui.find("versions").setFocus();
        ui.press(Qt::Key_3);
        ui.press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(ui.table().families[0].settings.value("versions"), "3");

        ui.selectInOutline("d");
        ui.trigger("rename");
        ui.press(Qt::Key_F);
        ui.press(Qt::Key_1, Qt::ControlModifier);
        ui.settle();
        QCOMPARE(ui.table().name + ui.table().families[0].name, "tf");
    }

    void everyGeneratorCanFollowEveryOther()
    {
        const Driver ui(spec());
        ui.showTab("Fields");
        for (const QString &from : generatorNames()) {
            for (const QString &to : generatorNames()) {
                ui.choose("values", from);
                ui.choose("values", to);
                QCOMPARE(generatorNames().at(int(ui.table().fields[0].generator())), to);
            }
            for (const QString &type : typeNames()) {
                ui.choose("values", from);
                ui.choose("type", type);
                QCOMPARE(typeName(ui.table().fields[0].type), type);
            }
        }
        ui.choose("values", "counter");
        QVERIFY(ui.isShown("step") && !ui.isShown("pattern"));
    }

    void setsWorkloadIdentityAndRollover()
    {
        const Driver ui(spec());
        ui.showTab("Workload");
        ui.type("workload/days", "45");
        ui.pick("identity", "id");
        ui.choose("rollover/every", "month");
        ui.settle();
        QCOMPARE(ui.table().identity, QStringList{"id"});
        QCOMPARE(ui.drawnBars(), QList<qreal>{310});
        ui.choose("period", "t_202702");
        ui.settle();
        QCOMPARE(ui.drawnBars(), QList<qreal>{140});
    }

    void setsTheClusterAndNamespaces()
    {
        const Driver ui(spec());
        ui.selectInOutline("Untitled design");
        ui.type("cluster/region_servers", "12");
        ui.choose("cluster/hbase", "1.4");
        QVERIFY(ui.design().cluster == (Cluster{HBaseVersion::V14, 12}));
        ui.selectInOutline("default");
        ui.type("name", "pay");
        typeInCell(ui, "properties", 0, 0, "k");
        QCOMPARE(ui.table().name, "pay:t");
        QVERIFY(ui.design().namespaces.at(0).properties == Entries{{"k"}});
    }

    void usersTextIsNeverMarkup()
    {
        const Driver ui(
            specWith("rowkey: '<b>x', description: '<img src=x>'").replace("name: t", "name: '<b>t</b>'"));
        VERIFY_CONTAINS(ui.textOf("findingMessage"), "<b>t</b>");
        for (const QLabel *label : ui.window->findChildren<QLabel *>())
            QVERIFY(label->textFormat() == Qt::PlainText || !label->text().contains('<'));
        VERIFY_CONTAINS(ui.find("card0").toolTip(), "&lt;b&gt;x");
    }
};

QTEST_MAIN(FormsTest)
#include "tst_forms.moc"
