#include "core/formats/spec.h"
#include "core/key/syntax.h"
#include "core/schema/edits.h"
#include "core/schema/validate.h"
#include "tests/support/support.h"

using namespace rowsmith;
using namespace rowsmith::test;

class EditsTest : public QObject
{
    Q_OBJECT

    static Design everyKey() { return must(loadSpec(sourcePath("tests/cases/every-key.yaml"))); }

private Q_SLOTS:
    void renamingKeepsReferencesAndValues()
    {
        Design design = everyKey();
        Table &table = design.tables[0];
        table.rowkey = must(parseTemplate("{order_no}{paid_at}{born}{till}{ticket}{payer}"));
        const QStringList before = firstKeys(design, 20);
        for (size_t field = 0; field < table.fields.size(); ++field)
            must(renameField(table, field, "f" + toText(field)));
        renameFamily(design, {}, 0, "x");
        must(validate(design));
        QCOMPARE(firstKeys(design, 20), before);
        QCOMPARE(table.queries[1].order, "f1");
        QCOMPARE(table.fields[3].column->family, "x");
        VERIFY_CONTAINS(errorOf(renameField(table, 0, "f1")), "already a field");
    }

    void renamingBackLeavesNoTrace()
    {
        Design design = designWith("fields: [a, {name: b, values: uuid}], sample: {file: x.csv}");
        const Design before = design;
        for (const QString &suffix : {u"2"_s, QString()}) {
            must(renameField(design.tables[0], 0, "a" + suffix));
            must(renameField(design.tables[0], 1, "b" + suffix));
            QCOMPARE(design.tables[0].fields[0].header, suffix.isEmpty() ? "" : "a");
        }
        QVERIFY(design == before);
    }

    void newFieldsNeverShareValues()
    {
        Design design = designWith("rowkey: '{a}', fields: [a]");
        Table &table = design.tables[0];
        must(renameField(table, 0, "b"));
        for (const char *name : {"user", "city", "a"}) {
            table.fields.push_back(newField(table));
            must(renameField(table, table.fields.size() - 1, name));
        }
        QCOMPARE(table.fields[1].seed, "");
        table.rowkey = must(parseTemplate("{b} {user} {city} {a}"));
        QCOMPARE(firstKeys(design, 1)[0].split(' ').removeDuplicates(), 0);
    }

    void removesOnlyWhatNothingNeeds()
    {
        Design design = everyKey();
        Table &table = design.tables[0];
        VERIFY_CONTAINS(errorOf(removeField(table, 0)), "the query \"one order\"");
        VERIFY_CONTAINS(errorOf(removeField(table, 2)), "the field born");
        table.queries.clear();
        must(removeField(table, 0));
        must(removeFamily(design, {}, 1));
        must(validate(design));
        QCOMPARE(table.rowkey.fields(), QStringList{"paid_at"});
        VERIFY_CONTAINS(errorOf(removeFamily(design, {}, 0)), "at least one family");
    }

    void newAndCopiedThingsAreValid()
    {
        Design design = everyKey();
        duplicateLayout(design, {});
        duplicateLayout(design, {0, 0});
        design.tables.push_back(newTable(design, "pay"));
        design.tables.push_back(newTable(design, "pay"));
        renameNamespace(design, "pay", "shop");
        must(validate(design));
        QCOMPARE(namesOf(design.tables),
                 (QStringList{"shop:orders", "shop:orders2", "history", "shop:events", "shop:events2"}));
        QVERIFY(must(Analyzer().analyse(design, {3})).distribution.storageSkew < 1.1);
        removeNamespace(design, "shop");
        QCOMPARE(namesOf(design.tables), QStringList{"history"});
    }
};

QTEST_GUILESS_MAIN(EditsTest)
#include "tst_edits.moc"
