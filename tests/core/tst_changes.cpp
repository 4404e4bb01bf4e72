#include "core/formats/exports.h"
#include "core/formats/spec.h"
#include "core/import/comparison.h"
#include "tests/support/descriptors.h"
#include "tests/support/randomschema.h"
#include "tests/support/support.h"

using namespace rowsmith;
using namespace rowsmith::test;

class ChangesTest : public QObject
{
    Q_OBJECT

    static Comparison compared(const Design &before, const Design &after, const ScriptOptions &options = {})
    {
        Analyzer analyzer;
        return must(compareSchemas({{before}}, {{after}}, options, analyzer, {}));
    }

    static Design withFamilies(const QString &families)
    {
        return must(readSpec(fill("format: 1\ntables: [{name: t, families: [%1]}]", families)));
    }

    static QString commandsOf(const QString &script)
    {
        return script.split(u'\n').filter(QRegularExpression("^[^#]")).join(u' ').simplified();
    }

    static inline const QString monthly =
        "rowkey: '{at}', fields: [{name: at, type: time}], rollover: {every: month, by: at}, "
        "indexes: [{name: i, rowkey: '{at}'}], ";

private Q_SLOTS:
    void whatDeletesDataIsFirstAndCommented_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("command");
        QTest::newRow("family") << "{name: a}, {name: b}" << "{name: a}"
                                << "{NAME => 'b', METHOD => 'delete'}";
        QTest::newRow("new ttl") << "{name: a}" << "{name: a, ttl: 1d}" << "TTL => 86400";
        QTest::newRow("shorter ttl") << "{name: a, ttl: 2d}" << "{name: a, ttl: 1d}" << "TTL => 86400";
        QTest::newRow("versions unset") << "{name: a, versions: 3}" << "{name: a}" << "VERSIONS => 1";
        QTest::newRow("minimum") << "{name: a, ttl: 1d, min_versions: 1}" << "{name: a, ttl: 1d}"
                                 << "MIN_VERSIONS => 0";
    }
    void whatDeletesDataIsFirstAndCommented()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, command);
        const Design wanted = withFamilies(after + ", {name: z}");
        const QString script = compared(withFamilies(before), wanted).script;
        QVERIFY2(script.contains(QRegularExpression("DELETES DATA(.|\n)*Changes:")), qPrintable(script));
        QCOMPARE(commandsOf(script), "alter('t', {NAME => 'z'} )");
        VERIFY_CONTAINS(script, command);
        VERIFY_CONTAINS(commandsOf(compared(withFamilies(before), wanted, {.allowsDataLoss = true}).script),
                        command);
        QVERIFY(!compared(withFamilies(after), withFamilies(before)).script.contains("DELETES"));
    }

    void aFamilyMayExistUnseen()
    {
        const auto script = [](const QString &old, const QString &family, bool allowsDataLoss = false) {
            Analyzer analyzer;
            return must(compareSchemas(must(readImport({{old}}, {})), {{withFamilies("{name: d}" + family)}},
                                       {.allowsDataLoss = allowsDataLoss}, analyzer, {}))
                .script;
        };
        const QString cut = "Table t is ENABLED\nt\nCOLUMN FAMILIES DESCRIPTION\n{NAME => 'd'}\n";
        const QString expiring = ", {name: e, ttl: 1d}";
        for (const QString &old : {cut, QString("create 't', 'd'\n%w[e].each { |f| alter 't', f }")}) {
            VERIFY_CONTAINS(script(old, expiring), "the old side may be incomplete");
            QCOMPARE(commandsOf(script(old, expiring)), "");
            QCOMPARE(commandsOf(script(old, ", {name: e, versions: 2}")), "");
            QCOMPARE(commandsOf(script(old, ", {name: e}")), "alter('t', {NAME => 'e'} )");
        }
        VERIFY_CONTAINS(commandsOf(script(cut, expiring, true)), "TTL => 86400");
        const QString counted = cut + "1 row(s)\n";
        VERIFY_CONTAINS(commandsOf(script(counted, expiring)), "TTL => 86400");
        QVERIFY(!script(counted, expiring).contains("WARNING"));
        VERIFY_CONTAINS(script(counted, ""), "No differences.");
        QCOMPARE(script(counted, "").count("Row keys were not compared"), 1);
    }

    void whatMustBeMigratedIsNotDeleted()
    {
        const Design before = designWith(monthly + "workload: {days: 40}");
        const Design after = designWith(QString(monthly).replace("month", "year") + "workload: {days: 40}");
        QVERIFY(compared(before, after).needsMigration);
        Analyzer analyzer;
        const Result<Comparison> allowed =
            compareSchemas({{before}}, {{after}}, {.allowsDataLoss = true}, analyzer, {});
        QVERIFY(!allowed);
        VERIFY_CONTAINS(allowed.error().message, "migration");
    }

    void theOldSpecKeepsItsOwnPeriods()
    {
        const Design design = designWith(monthly + "workload: {days: 40}");
        const QString april =
            commandsOf(compared(design, design, {.days = {{2027, 4, 1}, {2027, 4, 30}}}).script);
        VERIFY_CONTAINS(april, "create('t_202704'");
        QCOMPARE(april.count("('"), 2);
        VERIFY_CONTAINS(compared(design, design, {.days = {{2027, 2, 1}, {2027, 2, 2}}}).script,
                        "No differences.");
    }

    void aNewlyIncludedFieldNeedsABackfill()
    {
        const auto including = [](const QString &fields) {
            return designWith("rowkey: '{id}', fields: [id, {name: v, column: 'd:v'}], indexes: [{name: i, "
                              "rowkey: '{id}', include: ["
                              + fields + "]}]");
        };
        VERIFY_CONTAINS(compared(including(""), including("v")).script,
                        "lack v, which it now includes. Backfill");
        VERIFY_CONTAINS(compared(including("v"), including("v")).script, "No differences.");
    }

    void noCommentNamesAnEncoding()
    {
        const QString script = compared(withFamilies("{name: 'coding a'}"),
                                        withFamilies("{name: 'coding a', data_block_encoding: DIFF}"))
                                   .script;
        QVERIFY2(!script.contains(
                     QRegularExpression(R"(#.*coding[\s:=])", QRegularExpression::CaseInsensitiveOption)),
                 qPrintable(script));
    }

    void aRemovedSettingIsSetBack()
    {
        QCOMPARE(commandsOf(
                     compared(withFamilies("{name: a, ttl: 1d, storage_policy: HOT, configuration: {k: v}}"),
                              withFamilies("{name: a}"))
                         .script),
                 "alter('t', {NAME => 'a', TTL => 2147483647, CONFIGURATION => {'k' => ''}, METADATA => "
                 "{'STORAGE_POLICY' => ''}} )");
    }

    void aChangedKeyNeedsAMigration()
    {
        const auto keyed = [](const QString &key) {
            return designWith("fields: [{name: id, type: int}], rowkey: '" + key + "'");
        };
        const Comparison changed = compared(keyed("{id|pad 8}"), keyed("{id|pad 9}"));
        QVERIFY(changed.needsMigration);
        QCOMPARE(commandsOf(changed.script), "");
        QVERIFY(!compared(keyed("{id|pad 8}"), keyed("{ id | pad 8 }")).needsMigration);
    }

    void everyPeriodAndIndexChanges()
    {
        const Design before = designWith(monthly + "workload: {days: 40}");
        const Design after =
            designWith(monthly + "workload: {start: 2027-02-01, days: 40}, options: {readonly: true}");
        QCOMPARE(commandsOf(compared(before, after, {.allowsDataLoss = true}).script),
                 "create('t_202703', {NAME => 'd'}, {READONLY => true} ) create('i_202703', {NAME => 'i'} ) "
                 "alter('t_202701', {READONLY => true} ) alter('t_202702', {READONLY => true} )");
    }

    void daysChooseThePeriods()
    {
        const Design design = designWith(monthly + "splits: {method: sample, regions: 2}");
        const QJsonObject tables = tablesOf(design, {{2027, 4, 30}, {2027, 5, 1}});
        QCOMPARE(tables.keys(), QStringList({"i_202704", "i_202705", "t_202704", "t_202705"}));
        QVERIFY(tables["t_202704"]["splits"] != tables["t_202705"]["splits"]);
        Analyzer analyzer;
        QVERIFY(!chosenTables(design, {}, {{2027, 5, 1}, {2027, 4, 1}}, analyzer, {}));
    }

    /// Our importer plays the shell here. The conformance suite gives the real one fewer pairs.
    void changesLeadToTheNewDesign()
    {
        for (uint64_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const Design before = deployableDesign(random, HBaseVersion(1 + (seed % 4)));
            const Design after = evolvedDesign(random, before);
            const QString script = compared(before, after, {.allowsDataLoss = true}).script;
            const Import result = must(readImport({{uncheckedDdl(before)}, {script}}, {}));
            VERIFY_SAME(withoutSplits(tablesOf(result.schema.design)), withoutSplits(tablesOf(after)),
                        script);
            VERIFY_SAME(namespacesOf(result.schema.design), namespacesOf(after), script);
            VERIFY_CONTAINS(compared(after, after).script, "No differences.");
        }
    }
};

QTEST_GUILESS_MAIN(ChangesTest)
#include "tst_changes.moc"
