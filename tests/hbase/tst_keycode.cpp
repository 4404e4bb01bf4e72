#include "core/codegen/loader.h"
#include "core/formats/exports.h"
#include "core/formats/spec.h"
#include "core/key/syntax.h"
#include "tests/hbase/tools.h"
#include "tests/support/questions.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace rowsmith;
using namespace rowsmith::test;

/// Exports many designs, each with tests of what the simulation gives, and then compiles and runs them all.
class KeyCodeTest : public QObject
{
    Q_OBJECT

    Folder m_folder;
    int m_designs = 0;
    int64_t m_vectors = 0;

    KeyCode add(Design design, const std::function<Examples(const Domains &)> &examples = Examples::usual,
                bool withLoader = false)
    {
        design.name = fill("d%1 %2", ++m_designs, design.name);
        Analyzer analyzer;
        KeyCode code = must(KeyCode::of(design, analyzer, {}, examples));
        for (const KeyCode::Unit &unit : code.units) {
            for (const VectorTest &test : unit.tests)
                m_vectors += std::ssize(test.vectors);
        }
        must(saveFolder(m_folder.filePath(fill("java/%1", m_designs)),
                        withLoader ? loaderProject(design, code, stateDesign(design, code))
                                   : javaProject(code)));
        // Each has a package called tests, so those get names of their own to be checked in one run.
        for (const auto &[path, text] : pythonProject(code)) {
            const QFileInfo file(
                m_folder.filePath("python/" + QString(path).replace("tests/", fill("tests%1/", m_designs))));
            QDir().mkpath(file.path());
            m_folder.write(QDir(m_folder.path()).relativeFilePath(file.filePath()), text.toUtf8());
        }
        return code;
    }

    static Template parsed(const QString &text) { return must(parseTemplate(text)); }

private Q_SLOTS:
    void exportsEveryVector()
    {
        std::map<QString, std::map<QString, QList<QJsonObject>>> byZone;
        const QJsonArray all =
            QJsonDocument::fromJson(contentOf(sourcePath("tests/cases/keys.json"))).array();
        for (const QJsonValue vector : all)
            byZone[vector["time_zone"].toString()][vector["template"].toString()] << vector.toObject();
        qsizetype exported = 0;
        for (const auto &[zone, templates] : byZone) {
            Design design = designWith("fields: [{name: n, type: int}, {name: s}, {name: t, type: time}]",
                                       "time_zone: " + zone);
            const Table plain = std::exchange(design.tables, {}).front();
            std::map<QString, QList<QJsonObject>> byTable;
            for (const auto &[text, vectors] : templates) {
                Table &table = design.tables.emplace_back(plain);
                table.name = fill("t%1", design.tables.size());
                table.rowkey = parsed(text);
                byTable[table.name] = vectors;
            }
            const KeyCode code = add(design, [&](const Domains &domains) {
                Examples examples{{{}, {{ValueType::Int}, {ValueType::Text}, {ValueType::Time}}}, {}};
                for (const QJsonObject &vector : byTable.at(domains.table().name)) {
                    examples.rows.rows.push_back(0);
                    examples.rows.columns[0].numbers.push_back(vector["n"].toInteger());
                    examples.rows.columns[1].strings.append(vector["s"].toString().toStdString());
                    examples.rows.columns[2].numbers.push_back(vector["t"].toInteger());
                }
                return examples;
            });
            for (const KeyCode::Unit &unit : code.units) {
                const QList<QJsonObject> &vectors = byTable.at(unit.code.table.name);
                for (qsizetype i = 0; i < vectors.size(); ++i, ++exported)
                    QCOMPARE(unit.tests.at(0).vectors.at(size_t(i)).expected, vectors[i]["hex"].toString());
            }
        }
        QCOMPARE(exported, all.size());
    }

    void exportsRandomKeysAndQueries()
    {
        const int64_t before = m_vectors;
        Random random(7);
        std::map<QString, Design> byZone;
        for (int count = 0; count < 400; ++count) {
            Design design = queriedDesign(random);
            Table &table = design.tables.front();
            table.name = fill("t%1", count);
            const Scope scope = must(design.scopeOf(table));
            if (random.oneIn(3))
                table.rollover = {PeriodLength(random.below(3)), "at"};
            if (random.oneIn(3)) {
                Index &index = table.indexes.emplace_back();
                index.name = table.name + "_index";
                index.rowkey = std::exchange(table.rowkey, random.keyTemplate(scope));
                index.include = {"who"};
            }
            Field &stored = table.fields[random.below(table.fields.size())];
            stored.column = CellAddress{"d", random.keyTemplate(scope)};
            stored.store = random.keyTemplate(scope);
            if (table.queries[0].range == "at" && random.oneIn(2))
                std::tie(table.queries[0].order, table.queries[0].descending) = std::pair("at", true);
            if (const auto [known, isNew] = byZone.try_emplace(design.timeZone, design); !isNew)
                known->second.tables.push_back(table);
        }
        for (const auto &[zone, design] : byZone) {
            add(
                design,
                [&](const Domains &domains) {
                    Examples examples = Examples::usual(domains);
                    for (int count = 0; count < 5; ++count)
                        examples.questions[0].push_back(
                            valuesFor(domains.table().queries[0], domains, random));
                    return examples;
                },
                zone == "UTC");
        }
        QVERIFY(m_vectors - before > 4000);
    }

    void exportsTheExamples()
    {
        const int before = m_designs;
        for (const QString &path : filesUnder(sourcePath("resources/examples"), "*.yaml"))
            add(must(loadSpec(path)));
        QVERIFY(m_designs - before >= 4);
    }

    void exportsAwkwardNamesAsText()
    {
        const QString hostile = "*/ \\u000a \"\"\" ''' \\N{x} \\ #{1} $(x) <b> {@code %1 @PACKAGE@ 订单 "
                                "😀\r\n# coding: x\u2028\"";
        Design design = designWith(
            R"(rowkey: 'a', fields: [{name: class}, {name: date, type: time}, {name: 订单}, {name: 1st},
            {name: orderNo}, {name: order_no}, {name: str}, {name: concat}, {name: value}, {name: rest}, {name: ﬁ}, {name: fi},
            {name: x²}, {name: _}, {name: l}, {name: salt}, {name: prefixes}, {name: datetime}, {name: table}, {name: row_key}])",
            "time_zone: EST");
        Table &table = design.tables.front();
        design.name = table.description = hostile;
        table.name = "default:订单.import-1";
        table.families.front().name = "*/\"\\u";
        table.rowkey =
            parsed("{@rest | crc32 | mod 7}{@random 3}\\x00\"\\\\u*/{date | date \"yyyy'\\{\\}\\\"%1é'\"}");
        for (Field &field : table.fields) {
            field.description = hostile;
            field.column = CellAddress{table.families.front().name,
                                       {{Part::ofLiteral((hostile + field.name).toStdString())}}};
            table.rowkey.parts.push_back(Part::ofField(field.name));
            table.queries.push_back({.name = hostile + field.name,
                                     .description = hostile,
                                     .equals = {field.name},
                                     .range = "date"});
        }
        design.tables.push_back(design.tables.front());
        design.tables.back().name = "other:vectors";
        add(designWith("rowkey: abc, queries: [{name: all}]"), Examples::usual, true);
        QCOMPARE(add(design, Examples::usual, true).units.size(), size_t(2));
        for (uint64_t seed = 0; seed < 25; ++seed) {
            const Design any = Random(seed).design();
            if (Analyzer analyzer; must(findExportFormat("java"))->write(any, {}, analyzer, {}))
                add(any);
        }
    }

    void javaCompilesCleanlyAndAgrees()
    {
        const QString jars = fetched("2.4/*") + ':' + fetched("loader/*");
        m_folder.write("sources", filesUnder(m_folder.filePath("java"), "*.java").join('\n').toUtf8());
        // The lints left out concern the class path, and what is in the jars of HBase.
        VERIFY_RUNS(runTool(m_folder.path(), "javac",
                            {"--release", "8", "-Xlint:all,-path,-classfile,-options",
                             "-Xdoclint:html,syntax", "-Werror", "-cp", jars, "-d", "classes", "@sources"}));
        QStringList tests = filesUnder(m_folder.filePath("classes"), "*KeysTest.class");
        tests.replaceInStrings(QRegularExpression(".*/classes/|[.]class$"), "").replaceInStrings("/", ".");
        QVERIFY(tests.size() > 400);
        VERIFY_RUNS(runTool(
            m_folder.path(), "java",
            awkwardJava() + QStringList{"-cp", "classes:" + jars, "org.junit.runner.JUnitCore"} + tests));
    }

    void pythonIsCleanAndAgrees()
    {
        const QString folder = m_folder.filePath("python");
        const Ran tests = runTool(folder, fetched("python/bin/python"), {"-W", "error", "-m", "unittest"});
        VERIFY_RUNS(tests);
        QVERIFY(tests.output.contains(QRegularExpression("Ran [0-9]{4,} tests")));
        VERIFY_RUNS(
            runTool(folder, fetched("python/bin/ruff"), {"check", "--no-cache", "--output-format=concise"}));
        VERIFY_RUNS(runTool(folder, fetched("python/bin/mypy"), {"--strict", "--cache-dir=/dev/null", "."}));
    }
};

QTEST_GUILESS_MAIN(KeyCodeTest)
#include "tst_keycode.moc"
