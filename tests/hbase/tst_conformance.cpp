#include "core/base/files.h"
#include "core/formats/exports.h"
#include "core/formats/plancommands.h"
#include "core/formats/spec.h"
#include "core/import/comparison.h"
#include "core/ruby/quoting.h"
#include "tests/hbase/hbase.h"
#include "tests/support/descriptors.h"
#include "tests/support/questions.h"
#include "tests/support/randomschema.h"

using namespace rowsmith;
using namespace rowsmith::test;

class ConformanceTest : public QObject
{
    Q_OBJECT

    HBase m_hbase;

    static Result<QString> ddlOf(const Design &design, const ScriptOptions &options = {})
    {
        Analyzer analyzer;
        return must(findExportFormat("ddl"))->render(design, {.script = options}, analyzer, {});
    }

    static QString changesOf(const Import &before, const Design &after, bool allowsDataLoss = true)
    {
        Analyzer analyzer;
        return must(compareSchemas(before, {{after}}, {.allowsDataLoss = allowsDataLoss}, analyzer, {}))
            .script;
    }

    Design targeted(Design design) const
    {
        design.cluster.hbase = m_hbase.version();
        return design;
    }

    void createAndCompare(const Design &design)
    {
        const QString ddl = must(ddlOf(design));
        VERIFY_OK(m_hbase.run(ddl));
        VERIFY_SAME(m_hbase.tables(), tablesOf(design), ddl);
        VERIFY_SAME(m_hbase.namespaces(), namespacesOf(design), ddl);
    }

    /// Writes every write of the sample, updates too, and expects the chart's bars.
    void loadAndCompare(const Design &design, LayoutId id)
    {
        const Analysis analysis = must(Analyzer().analyse(design, id));
        if (!analysis.sample)
            return;
        const KeyedSample &sample = *analysis.sample;
        std::vector<std::pair<Bytes, StoredCell>> cells;
        for (size_t position = 0; position < sample.keys.size(); ++position) {
            if (sample.selection.isInSpread(position) && !sample.keys[position].empty())
                cells.emplace_back(sample.keys[position],
                                   StoredCell{design.familiesOf(id).front().name, "q", "v"});
        }
        m_hbase.put(analysis.name, cells);
        QVERIFY(analysis.distribution.total() > 0);
        QCOMPARE(m_hbase.rowsByRegion(analysis.name), rowsInHBase(analysis));
    }

    /// Creates the tables, and writes all the cells of a small workload.
    void load(const Design &design)
    {
        createAndCompare(design);
        const std::shared_ptr<const RowSource> source = must(Analyzer().rowsOf(design, design.tables[0]));
        for (const LayoutId id : design.layoutIds()) {
            const std::vector<Bytes> keys = allKeys(design.layout(id).rowkey, *source);
            std::vector<std::pair<Bytes, StoredCell>> cells;
            for (size_t row = 0; row < keys.size(); ++row) {
                for (const StoredCell &cell : cellsOfRecord(design, id, *source, int64_t(row)))
                    cells.emplace_back(keys[row], cell);
            }
            m_hbase.put(design.layout(id).name, cells);
        }
    }

    /// What ops would paste: the shell's own account of everything that is there.
    Import described(const Design &design)
    {
        QString script;
        for (const Namespace &space : design.allNamespaces())
            script += fill("describe_namespace %1\n", ruby::string(space.name));
        for (const QString &table : m_hbase.tables().keys())
            script += fill("describe %1\nget_splits %1\n", ruby::string(table));
        return must(readImport({{must(m_hbase.run(script))}}, m_hbase.version()));
    }

    static QStringList casesIn(const QString &file)
    {
        return QString::fromUtf8(contentOf(sourcePath("tests/hbase/" + file)))
            .split(u'\n')
            .filter(QRegularExpression("^[^#]"));
    }

private Q_SLOTS:
    void cleanup() { m_hbase.clear(); }

    void designsBecomeTheirTablesAndCharts_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *folder : {"resources/examples", "tests/cases/designs"}) {
            for (const QFileInfo &file : QDir(sourcePath(folder)).entryInfoList({"*.yaml"})) {
                if (file.baseName() != "expected" && file.baseName() != "ten-thousand-regions")
                    QTest::newRow(qPrintable(file.baseName())) << file.filePath();
            }
        }
    }
    void designsBecomeTheirTablesAndCharts()
    {
        QFETCH(const QString, path);
        Design design = targeted(must(loadSpec(path)));
        for (Table &table : design.tables) {
            if (table.sample.file.isEmpty())
                table.sample.rows = 10'000;
        }
        createAndCompare(design);
        for (const LayoutId id : design.layoutIds())
            loadAndCompare(design, id);
    }

    void randomDesignsBecomeTheirTables()
    {
        QSet<QString> covered(unrunnableSettings.begin(), unrunnableSettings.end());
        for (uint64_t seed = 0; seed < 20 && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            const Design design = deployableDesign(random, m_hbase.version());
            createAndCompare(design);
            m_hbase.clear();
            for (const Table &table : design.tables) {
                std::map<QString, QString> values = table.options.values;
                for (Family family : table.families)
                    values.merge(family.settings.values);
                for (const auto &[name, value] : values)
                    covered << name;
            }
        }
        for (const std::vector<Setting> &settings : {familySettings(), tableSettings()}) {
            for (const Setting &setting : settings)
                QVERIFY2(covered.contains(setting.name)
                             || !setting.versions.lack({}, m_hbase.version()).isEmpty(),
                         qPrintable(setting.name));
        }
    }

    void everyByteSurvivesAsAFileInAnyLocale()
    {
        Design design =
            targeted(designWith("options: {metadata: {é: '😀 #{1}'}}, description: 'Encoding: 订单'"));
        design.tables[0].name = "库:订单";
        Splits &splits = design.tables[0].splits;
        splits.method = SplitMethod::Keys;
        for (int byte = 0; byte < 256; ++byte)
            splits.keys.emplace_back(1, char(byte));
        splits.keys.insert(splits.keys.end(), {"\\x41", "a\\", "\\\\x", " a ", "#{1}"});
        VERIFY_OK(m_hbase.runAsFile(must(ddlOf(design))));
        VERIFY_SAME(m_hbase.tables(), tablesOf(design), QString());
        const Import live = described(design);
        VERIFY_SAME(tablesOf(live.schema.design), tablesOf(design),
                    live.remarks.empty() ? "" : live.remarks.front().what.toString());
    }

    void splitsFileGivesTheSameRegions()
    {
        const Design design =
            targeted(designWith(R"(splits: {method: keys, keys: [' a ', '\x0A', '\\x41', 'é', '\xFF']})"));
        Analyzer analyzer;
        const Folder folder;
        const QString path = folder.write(
            "splits.txt", must(must(findExportFormat("splits"))->render(design, {}, analyzer, {})).toUtf8());
        must(m_hbase.run(fill("create 't', 'd', SPLITS_FILE => %1", ruby::string(path))));
        VERIFY_SAME(m_hbase.tables()["t"].toObject().value("splits"),
                    tablesOf(design)["t"].toObject().value("splits"), QString());
    }

    void nextPeriodsAreAddedAndScriptsRunAgain()
    {
        Design design = targeted(
            designWith("rowkey: '{at}', fields: [{name: at, type: time}], rollover: {every: month, by: at}, "
                       "splits: {method: sample, regions: 3}, indexes: [{name: 'app:i', rowkey: '{at}'}]",
                       "namespaces: [{name: app, properties: {owner: ops}}]"));
        createAndCompare(design);
        VERIFY_CONTAINS(m_hbase.refusalOf(must(ddlOf(design))), "already exists");
        const Days days{{2027, 1, 1}, {2027, 3, 31}};
        const QString script = must(ddlOf(design, {days, true}));
        QCOMPARE(must(m_hbase.run(script)).count(QRegularExpression("Skipped the \\w+ \\S+ which exists.\n")),
                 3);
        QCOMPARE(must(m_hbase.run(script)).count(QRegularExpression("Skipped the \\w+ \\S+ which exists.\n")),
                 7);
        VERIFY_SAME(m_hbase.tables(), tablesOf(design, days), script);
    }

    void cellsHaveTheirSizes()
    {
        const Design design = targeted(designWith(
            "rowkey: '{id}#{who}', workload: {rows_per_day: 500, days: 1}, indexes: [{name: i, rowkey: "
            "'{who}#{id}', include: [at]}], fields: ["
            "{name: id, type: int, values: counter, column: 'd:', store: '{id | binary 4}'}, {name: who, "
            "pattern: '[a-ué]{1,9}', column: 'd:{who}'}, "
            "{name: at, type: time, column: 'd:when'}, {name: v, type: bytes, size: 300, column: 'd:v'}]"));
        load(design);
        for (const LayoutId id : design.layoutIds()) {
            const Sizing sizing = reviewOf(design, id).sizing;
            const auto [cells, bytes] = m_hbase.cellSizes(design.layout(id).name);
            QCOMPARE(sizing.cellsPerRecord * 500, double(cells));
            QCOMPARE(sizing.recordBytes * 500, double(bytes));
            QCOMPARE(sizing.tableBytes, double(bytes));
        }
    }

    void plannedCommandsFindExactlyTheRows_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("salted") << "rowkey: '{@rest | hashcode | mod 4 | binary 1}{id | binary 8 | "
                                   "signflip}', queries: [{name: a, equals: [id]}, {name: b, range: id}]";
        QTest::newRow("random salt") << "rowkey: '{@random 3}#{id | pad 5}', queries: [{name: a, equals: "
                                        "[id]}, {name: b, range: id, order: id, descending: true}]";
        QTest::newRow("reversed time") << "rowkey: '{who | md5 | left 8}{at | invert | binary 8}', queries: "
                                          "[{name: a, equals: [who], range: at}, "
                                          "{name: b, equals: [who], order: at, descending: true, limit: 3}, "
                                          "{name: c, equals: [who], range: at, order: at, limit: 4}]";
        QTest::newRow("binary") << "rowkey: '{delta | binary 2 | signflip}{id | binary 2}', queries: [{name: "
                                   "a, range: delta}, {name: b, equals: [delta]}]";
        QTest::newRow("indexed")
            << "rowkey: '{id | md5}', indexes: [{name: i, rowkey: '{who}\\x00{at}'}], queries: [{name: a, "
               "equals: [who], range: at}, {name: b, equals: [who, at]}]";
    }
    void plannedCommandsFindExactlyTheRows()
    {
        QFETCH(const QString, keys);
        const Design design = targeted(
            designWith(keys
                       + ", workload: {rows_per_day: 300, days: 1}, splits: {method: sample, regions: 3}, "
                         "fields: [ {name: id, type: int, values: counter, column: 'd:id'}, {name: at, type: "
                         "time}, {name: delta, type: int, min: -200, max: 300}, {name: who, values: choice, "
                         "of: [Ann, Ann Lee, 'a\"#{1}', é, '\\']}]"));
        load(design);
        const Table &table = design.tables[0];
        Analyzer analyzer;
        const Domains domains(table, must(analyzer.rowsOf(design, table)), 1);
        Random random(1);
        for (const Query &query : table.queries) {
            for (int asked = 0; asked < 4; ++asked) {
                const Answer answer =
                    must(answerQuery(design, 0, query, valuesFor(query, domains, random), analyzer));
                std::vector<int64_t> wanted =
                    search(query, must(Question::read(query, answer.values, domains)), domains);
                std::vector<int64_t> found;
                for (const QRegularExpressionMatch &cell :
                     QRegularExpression("timestamp=\\S+ value=(\\d+)")
                         .globalMatch(must(m_hbase.run(answer.commands))))
                    found.push_back(cell.captured(1).toLongLong() - 1);
                if (query.limit) {
                    if (query.descending)
                        std::ranges::reverse(wanted);
                    wanted.resize(std::min(wanted.size(), size_t(*query.limit)));
                } else {
                    std::ranges::sort(found);
                }
                QVERIFY2(found == wanted, qPrintable(answer.commands));
            }
        }
    }

    void refusalsAgree_data()
    {
        QTest::addColumn<QString>("keys");
        for (const QString &line : casesIn("borderline.txt"))
            QTest::newRow(qPrintable(line.left(90))) << line;
    }
    void refusalsAgree()
    {
        QFETCH(QString, keys);
        static const QRegularExpression repeated(R"(<(\d+) (.)>)");
        if (const QRegularExpressionMatch match = repeated.match(keys); match.hasMatch())
            keys.replace(match.captured(), match.captured(2).repeated(match.captured(1).toInt()));
        const QString top = keys.startsWith("namespaces") ? std::exchange(keys, {}) : QString();
        const QString spec =
            fill("format: 1\ntables: [{%1%2%3}]\n%4", QString(keys.startsWith("name:") ? "" : "name: t, "),
                 QString(keys.contains("families") ? "" : "families: [{name: d}], "), keys, top);
        const Design design = targeted(must(readSpec(spec)));
        const Result<QString> ours = ddlOf(design);
        const QString theirs = m_hbase.refusalOf(uncheckedDdl(design));
        QVERIFY2(ours.has_value() == theirs.isEmpty(), qPrintable(errorOf(ours) + "; HBase: " + theirs));
    }

    void importsMakeWhatTheShellMakes_data()
    {
        QTest::addColumn<QString>("script");
        for (const QString &line : casesIn("commands.txt"))
            QTest::newRow(qPrintable(line.left(90))) << QString(line).replace(" ;; ", "\n");
    }
    void importsMakeWhatTheShellMakes()
    {
        QFETCH(const QString, script);
        const QString refusal = m_hbase.refusalOf(script);
        const Import found = must(readImport({{script}}, m_hbase.version()));
        VERIFY_SAME(tablesOf(found.schema.design), m_hbase.tables(),
                    refusal + (found.remarks.empty() ? "" : found.remarks.front().what.message));
        QCOMPARE(found.hasLeftOut(), !refusal.isEmpty());
    }

    void changesLeadToTheNewDesign_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 100; seed < 112; ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void changesLeadToTheNewDesign()
    {
        QFETCH(const int, seed);
        Random random{uint64_t(seed)};
        const Design before = deployableDesign(random, m_hbase.version());
        const Design after = evolvedDesign(random, before);
        createAndCompare(after);
        const QJsonObject created = withoutSplits(m_hbase.tables());
        m_hbase.clear();

        createAndCompare(before);
        if (seed % 3 == 0) {
            const QStringList tables = m_hbase.tables().keys();
            const QString careful = changesOf({{before}}, after, false);
            VERIFY_OK(m_hbase.run(careful));
            for (const QString &table : tables)
                QVERIFY2(m_hbase.tables().contains(table), qPrintable(careful));
            m_hbase.clear();
            createAndCompare(before);
        }
        const QString script = changesOf({{before}}, after);
        VERIFY_OK(m_hbase.run(script));
        VERIFY_SAME(withoutSplits(m_hbase.tables()), created, script);
        VERIFY_SAME(m_hbase.namespaces(), namespacesOf(after), script);
    }

    void describeOutputIsNoDifferenceAndCanBeAltered()
    {
        const auto withOptions = [this](const QString &family, const QString &options) {
            return targeted(
                must(readSpec(fill("format: 1\nnamespaces: [{name: app, properties: {a: b}}]\n"
                                   "tables: [{name: 'app:t', families: [{name: d, %1}, {name: it's}], "
                                   "options: {%2}, splits: {method: uniform, regions: 3}}]",
                                   family, options))));
        };
        const Design before = withOptions(
            "ttl: 90s, versions: 3, min_versions: 2, storage_policy: HOT, configuration: {k: v}, metadata: "
            "{m: é}",
            "max_filesize: 1GiB, split_enabled: false, configuration: {a.b: c}, metadata: {who: o'brien}");
        const Design after = withOptions("is_mob: true", "durability: ASYNC_WAL");
        createAndCompare(before);
        const Import live = described(before);
        QVERIFY(!live.hasLeftOut());
        VERIFY_CONTAINS(changesOf(live, before), "No differences.");
        const QString script = changesOf(live, after);
        VERIFY_OK(m_hbase.run(script));
        VERIFY_SAME(m_hbase.tables(), tablesOf(after), script);
    }
};

QTEST_GUILESS_MAIN(ConformanceTest)
#include "tst_conformance.moc"
