#include "core/formats/spec.h"
#include "tests/support/driver.h"
#include "tests/support/randomdesign.h"
#include "ui/document/commands.h"

#include <QtWidgets>

using namespace rowsmith;
using namespace rowsmith::test;

class OutlineTest : public QObject
{
    Q_OBJECT

    static QString spec()
    {
        return specWith(
            "rowkey: '{id}', fields: [id, {name: v, column: 'd:v'}], workload: {rows_per_day: 10}");
    }

    static void rename(const Driver &ui, const QString &name)
    {
        ui.trigger("rename");
        QTest::keyClicks(ui.window->focusWidget(), name);
        ui.press(Qt::Key_Return);
        ui.settle();
        ui.settle();
    }

    static QString shown(const Driver &ui)
    {
        QStringList names;
        for (QTreeWidgetItemIterator item(&ui.find<QTreeWidget>("outline")); *item; ++item)
            names << (*item)->text(0);
        return names.mid(1).join(' ');
    }

    static void editAtRandom(Document &document, Random &random)
    {
        const auto kind = ItemKind(random.below(5));
        const int direction = random.oneIn(2) ? 1 : -1;
        const std::vector<std::function<Status()>> edits = {
            [&] { return commands::addNamespace(document); },
            [&] { return commands::addIndex(document); },
            [&] { return commands::addFamily(document); },
            [&] { return commands::addField(document); },
            [&] { return commands::move(document, kind, direction); },
            [&] {
                return commands::canDuplicate(document, kind) ? commands::duplicate(document, kind)
                                                              : Status();
            },
            [&] { return commands::canRemove(document, kind) ? commands::remove(document, kind) : Status(); },
            [&] {
                return commands::canRemove(document, kind)
                    ? commands::rename(document, kind, random.awkwardText())
                    : Status();
            },
            [&] {
                return document.edit(
                    "Set",
                    [&](Design &design, Focus &) {
                        for (int keys = 0;
                             keys < 8
                             && std::ranges::none_of(
                                 design.tables, [](const Table &table) { return table.fields.empty(); });
                             ++keys)
                            random.mutate(design);
                        return Status();
                    },
                    random.oneIn(2) ? "gesture" : "");
            },
        };
        std::ignore = document.table() ? random.pick(edits)() : commands::addTable(document);
        if (document.table() && random.oneIn(3))
            document.setFocus({ItemKind(random.below(4)), "default",
                               random.pick(document.design().layoutIds()), random.below(3), random.below(5)});
    }

private Q_SLOTS:
    void addsRenamesReordersAndDeletes()
    {
        const Driver ui(spec());
        ui.trigger("addNamespace");
        rename(ui, "pay");
        ui.trigger("addTable");
        rename(ui, "orders");
        ui.trigger("addIndex");
        QCOMPARE(shown(ui), "pay orders d orders_by_payload default t d");
        ui.settle();
        QCOMPARE(ui.drawnBars().size(), 16);

        ui.selectInOutline("t");
        ui.trigger("duplicate");
        ui.trigger("moveUp");
        ui.trigger("addFamily");
        QVERIFY(ui.isShown("familiesPage"));
        ui.selectInOutline("pay");
        ui.press(Qt::Key_Delete);
        QCOMPARE(shown(ui), "default t2 d f t d");
        VERIFY_CONTAINS(ui.textOf("banner"), "The tables of pay were deleted with it");
    }

    void renamingAFamilyMovesItsColumns()
    {
        const Driver ui(spec());
        ui.selectInOutline("d");
        rename(ui, "data");
        QCOMPARE(ui.table().fields[1].column->family, "data");
    }

    void refusedEditsAreExplained()
    {
        const Driver ui(spec());
        ui.selectInOutline("d");
        ui.trigger("delete");
        VERIFY_CONTAINS(ui.textOf("banner"), "at least one family");
        ui.trigger("addTable");
        rename(ui, "t");
        VERIFY_CONTAINS(ui.textOf("banner"), "already a table");
        QCOMPARE(shown(ui), "default t d events d");
    }

    void randomEditsUndoToTheStart()
    {
        const Driver ui(spec());
        Document &document = ui.window->document();
        const Design start = ui.copyOfDesign();
        for (uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            for (int edit = 0; edit < 40; ++edit) {
                editAtRandom(document, random);
                ui.showTab(random.pick(QStringList{"Row key", "Fields", "Families", "Workload", "Options",
                                                   "Sample keys", "DDL"}));
                QCoreApplication::processEvents();
            }
            const Design end = ui.copyOfDesign();
            QVERIFY(end != start);
            QVERIFY2(readSpec(writeSpec(end)) == end, qPrintable(writeSpec(end)));
            document.undoStack()->setIndex(0);
            QVERIFY(ui.design() == start);
            document.undoStack()->setIndex(document.undoStack()->count());
            QVERIFY(ui.design() == end);
            document.undoStack()->setIndex(0);
        }
    }
};

QTEST_MAIN(OutlineTest)
#include "tst_outline.moc"
