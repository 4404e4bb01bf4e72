#include "core/base/files.h"
#include "core/formats/yamltree.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace rowsmith;
using namespace rowsmith::test;

class CliTest : public QObject
{
    Q_OBJECT

    struct Outcome
    {
        int status;
        QString out;
        QString err;

        QJsonValue firstTable() const { return QJsonDocument::fromJson(out.toUtf8())["tables"][0]; }
    };

    Folder m_folder;

    static QString program()
    {
        return qEnvironmentVariable("ROWSMITH_CLI", QCoreApplication::applicationDirPath() + "/rowsmith-cli");
    }

    Outcome run(const QString &arguments, const QString &language = "en")
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setEnvironment(QProcess::systemEnvironment() << "LC_ALL=C.UTF-8" << "LANGUAGE=" + language);
        process.start(program(), QProcess::splitCommand(arguments));
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_folder.write("rows.csv", "id\nb\na\né\nb\n");
        m_folder.write("good.yaml",
                       specWith("rowkey: '{id}', fields: [id], splits: {method: keys, keys: [b, c, d]}, "
                                "sample: {file: rows.csv}, workload: {rows_per_day: 4}, accept: "
                                "{duplicate-keys: known, empty-regions: known}")
                           .toUtf8());
    }

    void importWritesWhatItCanAndSaysWhatItCannot()
    {
        m_folder.write("old.rb", "create 'a', {NAME => 'f', TTL => 60}\ncreate 'b', helper()\n");
        const Outcome partly = run("import old.rb rows.csv -o imported.yaml");
        QCOMPARE(partly.status, 1);
        VERIFY_CONTAINS(partly.err, "old.rb:2:");
        VERIFY_CONTAINS(run("export ddl imported.yaml").out.simplified(),
                        "create('a', {NAME => 'f', TTL => 60} )");
        QCOMPARE(run("import old.rb -o old.rb").status, 2);
        QCOMPARE(run("import good.yaml").status, 2);
    }

    void diffGuardsData()
    {
        m_folder.write("two.rb", "create 't', 'd', 'e'\n");
        const Outcome careful = run("diff two.rb good.yaml");
        QCOMPARE(careful.status, 0);
        VERIFY_CONTAINS(careful.out, "\n# alter('t'");
        VERIFY_CONTAINS(careful.err, "delete data: 1");
        VERIFY_CONTAINS(run("diff two.rb good.yaml --allow-data-loss").out, "\nalter('t'");
        m_folder.write("rekeyed.yaml", specWith("rowkey: 'x{id}', fields: [id]").toUtf8());
        QCOMPARE(run("diff good.yaml rekeyed.yaml").status, 1);
    }

    void checkFailsOnAWarningAndOffersFixes()
    {
        const Outcome hot = run("check --json " + sourcePath("tests/cases/designs/time-first-sampled.yaml"));
        QCOMPARE(hot.status, 1);
        QCOMPARE(hot.firstTable()["findings"][0]["rule"], "write-hotspot");
        VERIFY_CONTAINS(hot.firstTable()["findings"][0]["fixes"][0].toString(), "Salt by id (100% → ");
        const Outcome salted = run("check --json " + sourcePath("tests/cases/designs/phoenix-salted.yaml"));
        QCOMPARE(salted.status, 0);
        QCOMPARE(salted.firstTable()["queries"][1]["requests"], 16);
    }

    void planPrintsCommands()
    {
        const QString spec = sourcePath("tests/cases/designs/phoenix-salted.yaml");
        const Outcome scans = run(fill("plan %1 \"a run\" id=5..9", spec));
        QCOMPARE(scans.status, 0);
        QCOMPARE(scans.out.count("\nscan 'phoenix_salted'"), 16);
        VERIFY_CONTAINS(run(fill("plan %1 \"by id\"", spec)).err, "id was not given");
        QCOMPARE(run(fill("plan %1 \"by di\" id=1", spec)).status, 2);
    }

    void suggestWritesASpecThatPasses()
    {
        const Outcome ranked =
            run(fill("suggest %1 -o better.yaml", sourcePath("tests/cases/designs/unpadded-range.yaml")));
        QCOMPARE(ranked.status, 0);
        VERIFY_CONTAINS(ranked.out, "\n2. ");
        QCOMPARE(run("check better.yaml").status, 0);
    }

    void exportTakesPeriods()
    {
        m_folder.write(
            "monthly.yaml",
            specWith("fields: [{name: at, type: time}], rollover: {every: month, by: at}").toUtf8());
        const Outcome quarter =
            run("export ddl monthly.yaml --from 2027-04-01 --to 2027-06-30 --skip-existing");
        QCOMPARE(quarter.out.count("create("), 3);
        VERIFY_CONTAINS(quarter.out, "Skipped the table t_202704");
        QCOMPARE(run("export ddl monthly.yaml --from April").status, 2);
    }

    void checkPrintsFiguresAndChart()
    {
        const Outcome text = run("check good.yaml");
        QCOMPARE(text.status, 0);
        VERIFY_CONTAINS(text.out.simplified(), "Duplicate keys 1");
        VERIFY_CONTAINS(text.out.simplified(), "2 b 2 " + QString(40, '#') + " 3 c 0 empty");

        const QJsonValue table = run("check good.yaml --json").firstTable();
        QCOMPARE(table["name"], "t");
        QCOMPARE(table["rows"], 4);
        QCOMPARE(table["regions"][3], (QJsonObject{{"start", "d"}, {"end", ""}, {"rows", 1}}));
        QCOMPARE(table["key_bytes"], (QJsonObject{{"min", 1}, {"mean", 1.25}, {"max", 2}}));
        QCOMPARE(table["storage_skew"], 2);
        QCOMPARE(table["hottest_write_share"], 0.5);
        QCOMPARE(table["duplicate_keys"], 1);
    }

    void keysComeInOrderOfArrival()
    {
        QCOMPARE(run("keys good.yaml").out, "b\na\n\\xC3\\xA9\nb\n");
        QCOMPARE(run("keys good.yaml --table t --rows 3 --hex").out, "62\n61\nc3a9\n");
        m_folder.write(
            "made.yaml",
            specWith("rowkey: '{n}', fields: [{name: n, values: counter}], sample: {rows: 50}").toUtf8());
        QCOMPARE(run("keys made.yaml").out.count('\n'), 50);
        QCOMPARE(run("keys made.yaml --rows 200000").out.count('\n'), 200'000);
    }

    void badRowsExitWithOne()
    {
        const QString table = "rowkey: '{id | unhex}x', fields: [id], sample: {file: rows.csv}";
        m_folder.write("bad.yaml", specWith(table).toUtf8());
        QCOMPARE(run("check bad.yaml").status, 1);
        const Outcome keys = run("keys bad.yaml");
        QCOMPARE(keys.status, 1);
        VERIFY_CONTAINS(keys.err, "rows.csv, line 2: unhex cannot take \"b\"");
        m_folder.write("bad.yaml", specWith(table + ", accept: {bad-rows: known}").toUtf8());
        QCOMPARE(run("check bad.yaml").status, 0);
    }

    void unusableInputExitsWithTwo_data()
    {
        QTest::addColumn<QString>("error");
        m_folder.write("typo.yaml", "format: 1\ntabels: []\n");
        m_folder.write("refused.yaml", "format: 1\ntables: [{name: a b, families: [d]}]\n");
        m_folder.write("lost.yaml", specWith("rowkey: x, sample: {file: lost.csv}").toUtf8());
        const auto row = [](const char *arguments, const char *error) {
            QTest::newRow(arguments) << QString(error);
        };
        m_folder.write(
            "doubling.yaml",
            specWith("fields: [id], rowkey: '{id" + QString(" | utf8 | hex").repeated(40) + "}'").toUtf8());
        m_folder.write("deep.yaml", QByteArray(8'000'000, '['));
        m_folder.write("aliased.yaml",
                       "format: 1\nname: &a " + QByteArray(1 << 20, 'x') + "\ntables: ["
                           + QByteArray("*a, ").repeated(99) + "]");
        m_folder.write("many.yaml",
                       specWith("fields: [{name: t, type: time}], rollover: {every: day, by: t}, workload: "
                                "{days: 3000}, splits: {method: hex, regions: 9000}")
                           .toUtf8());
        m_folder.write("wide.csv",
                       QByteArray("a,").repeated(50'000) + "b\n" + QByteArray("1,").repeated(50'000) + "1\n");
        row("check doubling.yaml", "a key has at most 32,767 bytes");
        row("check deep.yaml", "nests deeper");
        row("check aliased.yaml", "With its aliases");
        row("export ddl many.yaml", "2,000,000 regions in all");
        row("import wide.csv", "wide.csv:1:1: A table can have at most 2,000 fields");
        row("chek", "Did you mean \"check\"");
        row("check", "check takes SPEC");
        row("check none.yaml", "none.yaml: There is no such file");
        row("check typo.yaml", "typo.yaml:2:1: There is no key \"tabels\"");
        row("check lost.yaml", "lost.yaml:3:27: The sample file");
        row("check good.yaml --jsno", "Unknown option");
        row("keys good.yaml --table u", "There is no table \"u\"");
        row("keys good.yaml --rows many", "--rows takes a number");
        row("export sql good.yaml", "ddl, yaml, splits");
        row("export ddl refused.yaml", "refused.yaml:2:17: HBase would refuse");
        row("export ddl good.yaml -o good.yaml", "own spec or sample file");
        row("keys good.yaml -o ./rows.csv", "own spec or sample file");
        row("export ddl good.yaml -o no/such/folder.rb", "Cannot save");
    }

    void unusableInputExitsWithTwo()
    {
        QFETCH(QString, error);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        VERIFY_CONTAINS(outcome.err, error);
    }

    void exportsToAFile()
    {
        QCOMPARE(run("export splits good.yaml").out, "b\nc\nd\n");
        QCOMPARE(run("export ddl good.yaml -o t.rb").out, "");
        VERIFY_CONTAINS(contentOf(m_folder.filePath("t.rb")), "{SPLITS => ['b', 'c', 'd']}");
        QDir(m_folder.path()).mkdir("elsewhere");
        QCOMPARE(run("export yaml good.yaml -o elsewhere/copy.yaml").status, 0);
        QCOMPARE(run("keys elsewhere/copy.yaml").out, run("keys good.yaml").out);
    }

    void codeGoesIntoAFolderAndHoldsOnlyWhatItUses()
    {
        VERIFY_CONTAINS(run("export python good.yaml").err, "Name it with -o");
        VERIFY_CONTAINS(run("export java good.yaml -o rows.csv").err, "This is a file");
        m_folder.write("hashed.yaml",
                       specWith("rowkey: '{id | crc32 | mod 4}{id | md5}', fields: [id]").toUtf8());
        QCOMPARE(run("export python hashed.yaml -o keys").status, 0);
        const QString steps = m_folder.filePath("keys/t_keys/steps.py");
        VERIFY_CONTAINS(contentOf(steps), "def digest(");
        QCOMPARE(contentOf(steps).count("def "), 1);
        QCOMPARE(run("export python good.yaml -o keys").status, 0);
        QVERIFY(!QFile::exists(steps));
        VERIFY_CONTAINS(contentOf(m_folder.filePath("keys/t_keys/t.py")), "return id.encode()");
    }

    void findingsFollowTheLanguageAndExportsDoNot()
    {
        const QString spec = '"' + sourcePath("resources/examples/hidden-hotspot.yaml") + '"';
        VERIFY_CONTAINS(run("check " + spec, "zh_CN").out, "热点");
        const QJsonValue table = run("check --json " + spec, "zh_TW").firstTable();
        QCOMPARE(table.toObject().keys(), run("check --json " + spec).firstTable().toObject().keys());
        QCOMPARE(table["findings"][0]["severity"], "warning");
        VERIFY_CONTAINS(table["findings"][0]["title"].toString(), "熱點");

        QStringList commands = {"export yaml " + spec, "export ddl " + spec, "diff good.yaml " + spec,
                                fill("plan %1 \"a day of one sensor\"", spec)};
        for (const QFileInfo &file : QDir(sourcePath("tests/cases/designs")).entryInfoList({"*.yaml"}))
            commands << fill("export report \"%1\"", file.filePath());
        for (const QString &command : commands)
            QCOMPARE(run(command, "zh_CN").out, run(command).out);
    }

    void everyCommandHasHelpWithAnExample()
    {
        for (const QString &command : {u""_s, u"check"_s, u"keys"_s, u"export"_s})
            VERIFY_CONTAINS(run(command + " --help").out, "Example:\n  rowsmith-cli " + command);
    }

    void linksNoGuiLibrary()
    {
        const QByteArray binary = must(readFile(program(), int64_t(1) << 29));
        QVERIFY(binary.contains("Qt6Core"));
        QVERIFY(!binary.contains("libQt6Gui") && !binary.contains("libQt6Widgets"));
    }

    void countsThreeMillionFlightsExactly()
    {
        if (flightsPath().isEmpty())
            QSKIP("Set ROWSMITH_FLIGHTS to the path of flights-3m.csv.");
        QVERIFY(QFile::link(flightsPath(), m_folder.filePath("flights-3m.csv")));
        for (const YamlNode &expected :
             must(readYaml(contentOf(sourcePath("tests/cases/flights/expected.yaml")))).root.children) {
            m_folder.write("flights.yaml",
                           contentOf(sourcePath("tests/cases/flights/" + expected.key + ".yaml")));
            const QJsonValue table = run("check flights.yaml --json").firstTable();
            const std::vector<YamlNode> &rows = expected.children.at(0).children;
            QCOMPARE(table["regions"].toArray().size(), rows.size());
            for (size_t region = 0; region < rows.size(); ++region)
                QCOMPARE(table["regions"][qsizetype(region)]["rows"].toInt(), rows[region].text.toInt());
            QCOMPARE(table["duplicate_keys"].toInt(), expected.children.at(1).text.toInt());
            QCOMPARE(run("keys flights.yaml --rows 1").out.trimmed(), expected.children.at(2).text);
        }
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "tst_cli.moc"
