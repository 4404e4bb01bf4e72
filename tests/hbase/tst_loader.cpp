#include "core/base/files.h"
#include "core/formats/exports.h"
#include "core/formats/spec.h"
#include "tests/hbase/changes.h"
#include "tests/hbase/hbase.h"
#include "tests/hbase/tools.h"
#include "tests/support/questions.h"

#include <QDate>
#include <QDir>
#include <QStringEncoder>

using namespace rowsmith;
using namespace rowsmith::test;

/// Builds one exported loader with Maven, and runs it on a real HBase. What the tables should hold is what
/// the simulation makes of a file of the same records.
class LoaderTest : public QObject
{
    Q_OBJECT

    HBase m_hbase;
    Folder m_folder;
    Design m_design;
    QString m_classPath;
    int m_loads = 0;

    /// The design with only that table.
    Design only(const QString &name) const
    {
        Design design = m_design;
        std::erase_if(design.tables, [&](const Table &table) { return table.name != name; });
        return design;
    }

    void create(const QString &name, const Days &days = {})
    {
        Analyzer analyzer;
        must(m_hbase.run(
            must(must(findExportFormat("ddl"))->render(only(name), {.script = {days, true}}, analyzer, {}))));
    }

    Ran runJava(const QStringList &arguments) const
    {
        return runTool(m_folder.path(), "java",
                       awkwardJava() + QStringList{"-Duser.home=" + m_folder.path(), "-cp", m_classPath}
                           + arguments);
    }

    Ran load(const QString &table, const QStringList &arguments)
    {
        const QString scratch = m_folder.filePath("hadoop");
        return runJava(QStringList{"rowkeys.trial.BulkLoad", "-Dhadoop.tmp.dir=" + scratch,
                                   "-Dmapreduce.jobtracker.staging.root.dir=" + scratch,
                                   "-Dmapreduce.client.completion.pollinterval=50", "--table", table}
                       + arguments + QStringList{fill("load%1", ++m_loads)});
    }

    QByteArray rejected() const { return contentOf(m_folder.filePath(fill("load%1/rejected.csv", m_loads))); }

    QString feed(const QString &mapping, const QString &source, const QString &file, bool hasOffsets = true,
                 int crashOdds = 0) const
    {
        const Ran ran = runJava(
            {"Feed", mapping + "Mapping", source, file, hasOffsets ? "offsets" : "none", toText(crashOdds)});
        return ran.status == 0
            ? ran.output.split('\n').filter(QRegularExpression("^[A-Z_]{3,}( Row.*)?$")).join(' ')
            : ran.output;
    }

    /// Each cell of a table and its indexes, as "table row family qualifier value".
    QStringList stored(const QString &name, bool withStamps = false)
    {
        const Design design = only(name);
        QStringList cells;
        for (const QString &table : m_hbase.tables().keys()) {
            for (const LayoutId id : design.layoutIds()) {
                if (QString(table).remove(QRegularExpression("_[0-9]+$")) == design.layout(id).name)
                    cells << m_hbase.cells(table, withStamps);
            }
        }
        cells.sort();
        return cells;
    }

    /// The same for the records of its sample file. Of those that share a cell, the first has it.
    QStringList simulated(const QString &name) const
    {
        const Design design = only(name);
        const Table &table = design.tables.front();
        const std::shared_ptr<const RowSource> source = must(Analyzer().rowsOf(design, table));
        std::map<QString, QString> cells;
        for (const LayoutId id : design.layoutIds()) {
            const std::vector<Bytes> keys = allKeys(design.layout(id).rowkey, *source);
            for (int64_t row = 0; row < std::ssize(keys); ++row) {
                QString place = design.layout(id).name;
                if (const std::optional<size_t> by = table.findField(table.rollover.by)) {
                    const int64_t time = source->rowAt(row, {&*by, 1}).columns[*by].numbers[0];
                    place += must(periodsBetween(time, time, table.rollover.every.value_or(PeriodLength::Day),
                                                 source->scope().zone))[0]
                                 .suffix;
                }
                std::vector<StoredCell> own = cellsOfRecord(design, id, *source, row);
                if (own.empty() && name != "shop:shelves")
                    own.push_back({"d", {}, {}});
                for (const StoredCell &cell : keys[size_t(row)].empty() ? std::vector<StoredCell>() : own)
                    cells.try_emplace(fill("%1 %2 %3 %4 ", place, toHex(keys[size_t(row)]), cell.family,
                                           toHex(cell.qualifier)),
                                      toText(toHex(cell.value)));
            }
        }
        QStringList lines;
        for (const auto &[address, value] : cells)
            lines << address + value;
        return lines;
    }

    static QStringList unsalted(QStringList cells)
    {
        cells.replaceInStrings(QRegularExpression("^salted 3[0-3]"), "").sort();
        return cells;
    }

    /// 200,000 if the whole file is at hand. Otherwise three days of the excerpt, and a flight that repeats
    /// one.
    static QByteArray flights()
    {
        const bool isWhole = !flightsPath().isEmpty();
        QFile file(isWhole ? flightsPath() : sourcePath("resources/examples/flights.csv"));
        must(openToRead(file));
        QByteArrayList lines;
        while (lines.size() < (isWhole ? 200'001 : 90))
            lines << file.readLine();
        return lines.join() + (isWhole ? QByteArray() : lines[5].trimmed() + "0\n");
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_folder.write("flights.csv", flights());
        m_folder.write("tea_order.csv",
                       "id,ticket_no,member_id,due_amount,stage,placed_at\n48213,T0048213,7001,18.5,1,2025-"
                       "03-05 08:00:00\n");
        m_folder.write("slip_pay.csv", "pier,slip,memo,deck\n2,90017,带自行车,\n");
        m_folder.write("items.csv", "id,kind,code,note,made\n1,a,1,a,2027-01-01\n");
        m_folder.write("salted.csv", "id,at,raw,size\n1,2027-01-01,a,b\n");
        m_design =
            must(loadSpec(m_folder.write("loader.yaml", contentOf(sourcePath("tests/hbase/loader.yaml")))));
        Analyzer analyzer;
        const QString project = m_folder.filePath("project");
        must(saveFolder(project, must(must(findExportFormat("loader"))->write(m_design, {}, analyzer, {}))));
        VERIFY_RUNS(runTool(project, "mvn",
                            {"--batch-mode", "--quiet", "package",
                             "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
                             "-Dmdep.outputFile=classpath"}));
        m_classPath = QStringList{project + "/target/trial.jar", m_hbase.configuration(), m_folder.path(),
                                  QString::fromUtf8(contentOf(project + "/classpath"))}
                          .join(':');
        VERIFY_RUNS(runTool(m_folder.path(), "javac",
                            {"-Xlint:all,-path,-classfile", "-Werror", "-cp", m_classPath, "-d", ".",
                             sourcePath("tests/hbase/Feed.java")}));

        const Ran early = load("tea_order", {"tea_order.csv"});
        QCOMPARE(early.status, 2);
        VERIFY_CONTAINS(early.output, "Run state.rb first");
        VERIFY_OK(m_hbase.run(QString::fromUtf8(contentOf(project + "/state.rb"))));
    }

    void flightsLandAsTheChartShowed()
    {
        const QStringList before = m_hbase.tables().keys();
        const Ran missing = load("air:flights", {"--allow-duplicates", "flights.csv"});
        QCOMPARE(missing.status, 2);
        VERIFY_CONTAINS(missing.output, "air:arrivals_20010101");
        QCOMPARE(m_hbase.tables().keys(), before);

        create("air:flights");
        const Ran refused = load("air:flights", {"flights.csv"});
        QCOMPARE(refused.status, 1);
        QVERIFY(stored("air:flights").isEmpty());
        VERIFY_RUNS(load("air:flights", {"--allow-duplicates", "flights.csv"}));
        QCOMPARE(stored("air:flights"), simulated("air:flights"));

        int64_t duplicates = 0;
        Analyzer analyzer;
        const Design design = only("air:flights");
        for (const LayoutId id : design.layoutIds()) {
            for (size_t period = 0, periods = 1; period < periods; ++period) {
                const Analysis analysis = must(analyzer.analyse(design, id, {}, period));
                periods = analysis.periods.size();
                const std::vector<int64_t> rows = rowsInHBase(analysis);
                QCOMPARE(m_hbase.rowsByRegion(analysis.name), rows);
                duplicates +=
                    id.index ? 0 : analysis.distribution.total() - std::reduce(rows.begin(), rows.end());
            }
        }
        QVERIFY(duplicates > 0);
        VERIFY_CONTAINS(refused.output, fill("duplicates: %1\n", duplicates));
        QCOMPARE(rejected().count("also gives row"), duplicates);
    }

    void filesAsPeopleSaveThemGiveTheSameCells()
    {
        create("salted");
        m_folder.write(
            "a.csv",
            "\xEF\xBB\xBFItems of May\r\n\r\nSize ;RAW;Id;At\r\n\"S;\r\nM\";\\xff\\x0Ab;+1;2027/1/5 9:03 "
            "PM\r\n;;;\r\nNULL;;2.0;2027年1月5日\r\n");
        m_folder.write("b.tsv",
                       QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                           u"id\tat\traw\tsize\n3\t1799154180\té\t大\n4\t2027-01-05T13:03:00.5Z\t\t\n1,234,"
                           u"567\t20270105090300\t\t\n4\t0000-00-00\t\tlast\n")));
        m_folder.write(
            "c.csv", "id,at,raw,size\n5,01/02/2027,,\nx,,,\n,,,no id\n6,,,,extra\n9,2027-01\n7,,,\xB4\xF3\n");
        const Ran bad = load("salted", {"a.csv", "b.tsv", "c.csv"});
        QCOMPARE(bad.status, 1);
        for (const char *reason :
             {"c.csv,2,\"at: \"\"01/02/2027\"\" is not a time, or needs the field's format",
              "c.csv,3,\"id: \"\"x\"\" is not a whole", "c.csv,4,id has no value,,,,no id",
              "c.csv,5,The row has more cells", "c.csv,6,The row has fewer cells",
              "c.csv,7,\"The row is in another encoding"})
            VERIFY_CONTAINS(QString::fromUtf8(rejected()), reason);
        VERIFY_RUNS(load("salted", {"--allow-bad-rows", "a.csv", "b.tsv", "c.csv"}));

        // An update must find the row that the load salted.
        const QByteArray head =
            R"({"database":"d","table":"t","isDdl":false,"es":1000,"mysqlType":{"raw":"blob","size":)"
            "\"enum('S','it''s')\"},";
        m_folder.write(
            "salted.jsonl",
            head + R"("type":"UPDATE","data":[{"id":"2","at":"2027-01-05 00:00:00","raw":"ÿ","size":"2"}],)"
                + R"("old":[{"raw":null,"size":null}]})" + '\n' + head
                + R"("type":"INSERT","data":[{"id":"8"},{"id":"1.5"}]})");
        QCOMPARE(feed("Salted", "d.t", "salted.jsonl"),
                 "WRITTEN REFUSED Row 2 of the message: id: \"1.5\" is not a whole number of 64 bits");
        m_folder.write("salted.csv",
                       "id,at,raw,size\n1,2027-01-05 21:03,\\xFF\\x0Ab,\"S;\r\nM\"\n2,2027-01-05,\\xFF,it's\n"
                       "3,2027-01-05 21:03,é,大\n4,,,last\n1234567,2027-01-05 09:03,,\n");
        QCOMPARE(unsalted(stored("salted")), unsalted(simulated("salted")));

        m_folder.write("open.csv", "id,at,raw,size\n9,,,\"never closed\n");
        QCOMPARE(load("salted", {"--allow-bad-rows", "open.csv"}).status, 1);
        VERIFY_CONTAINS(load("salted", {"items.csv"}).output, "No column is headed at, raw, size");
    }

    void dumpsOfMySqlAreNotGuessedAt()
    {
        VERIFY_OK(m_hbase.run("truncate 'salted'"));
        QDir(m_folder.path()).mkdir("dump");
        m_folder.write("dump/_part[9]",
                       "21\t\\N\t0x0AFF\told\n22\t\\N\t\\N\t\"a,b,c,d,e\n23\t\\N\t\\N\tC:\\\\x\\ny\\\nz\"\n");
        m_folder.write("dump/_part[10]", "21\t\\N\t0x0AFF\tnew\n");
        const QStringList arguments = {"--columns", "id,at,raw,size", "dump"};
        VERIFY_CONTAINS(load("salted", QStringList{"--allow-bad-rows"} + arguments).output,
                        "2,\"Say what quotes and backslashes mean");
        VERIFY_RUNS(load("salted", QStringList{"--dialect", "mysql"} + arguments));

        // A column that a message lacks keeps its cell, and a bad value does not keep a row from being
        // deleted.
        const QByteArray head = R"({"database":"d","table":"t","isDdl":false,"es":1000,"type":)";
        m_folder.write("salted.jsonl",
                       head + R"("UPDATE","data":[{"id":"21","at":"2027-01-01"}],"old":[{"at":null}]})" + '\n'
                           + head
                           + R"("DELETE","data":[{"id":"22","at":"2027-02-00","raw":null,"size":"a"}]})");
        QCOMPARE(feed("Salted", "d.t", "salted.jsonl", false), "LACKS_COLUMN WRITTEN");
        m_folder.write("salted.csv", "id,at,raw,size\n21,2027-01-01,0x0AFF,new\n23,,,\"C:\\x\ny\nz\"\"\"\n");
        QCOMPARE(unsalted(stored("salted")), unsalted(simulated("salted")));
    }

    void canalCasesPlayedTwiceLeaveWhatMySqlImplies()
    {
        create("tea_order");
        create("slip_pay");
        const QString orders = sourcePath("tests/cases/canal/order-rows.jsonl");
        const QString slips = sourcePath("tests/cases/canal/ddl-nulls-gtid.jsonl");
        QCOMPARE(feed("TeaOrder", "teashop\\.tea_order", orders), "WRITTEN WRITTEN WRITTEN");
        const QStringList once = stored("tea_order", true);
        QCOMPARE(feed("TeaOrder", "teashop\\.tea_order", orders), "REPLAYED REPLAYED REPLAYED");
        QCOMPARE(stored("tea_order", true), once);
        QCOMPARE(stored("tea_order"), simulated("tea_order"));
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(feed("SlipPay", "ferry\\.slip_pay", slips, false),
                     "IGNORED DDL LACKS_COLUMN LACKS_COLUMN DDL DDL");
            QCOMPARE(stored("slip_pay"), simulated("slip_pay"));
        }

        // History that comes late neither hides the update nor, after a compaction, revives the deleted
        // order.
        m_hbase.compact("tea_order");
        m_folder.write(
            "history.csv",
            "id,ticket_no,member_id,due_amount,stage,placed_at\n48213,old,1,1,0,\n48214,old,1,1,0,\n7,"
            "T7,1,1,0,\n");
        VERIFY_RUNS(load("tea_order", {"history.csv"}));
        m_folder.write("tea_order.csv", contentOf(m_folder.filePath("tea_order.csv")) + "7,T7,1,1,0,\n");
        QCOMPARE(stored("tea_order"), simulated("tea_order"));
    }

    void randomChangesSurviveCrashesAndRewinds_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<bool>("hasOffsets");
        QTest::newRow("indexes, with offsets") << "shop:items" << true;
        QTest::newRow("indexes, without") << "shop:items" << false;
        QTest::newRow("wide rows") << "shop:shelves" << true;
    }

    void randomChangesSurviveCrashesAndRewinds()
    {
        QFETCH(const QString, table);
        QFETCH(const bool, hasOffsets);
        m_hbase.clear();
        VERIFY_OK(m_hbase.run(QString::fromUtf8(contentOf(m_folder.filePath("project/state.rb")))));
        create(table, table == "shop:items" ? Days{QDate(2027, 1, 1), QDate(2027, 2, 1)} : Days());
        const QString mapping = table == "shop:items" ? "Items" : "Shelves";

        // The stream starts before the dump is taken, and history is loaded before the writer starts.
        ChangingTable source(hasOffsets ? 1 : 2);
        QByteArray messages;
        for (int count = 0; count < 20; ++count)
            source.change();
        for (int count = 0; count < 10; ++count)
            messages += source.change();
        m_folder.write("history.csv", source.dump());
        VERIFY_RUNS(load(table, {"--allow-bad-rows", "history.csv"}));
        for (int round = 0; round < 3; ++round) {
            for (int count = 0; count < 150; ++count)
                messages += source.change();
            m_folder.write("items.csv", source.dump());
            const QString outcomes =
                feed(mapping, "shop.items", m_folder.write("changes.jsonl", messages), hasOffsets, 40);
            QVERIFY2(outcomes.count("CRASH") >= 5 && !outcomes.contains("REFUSED"), qPrintable(outcomes));
            QCOMPARE(stored(table), simulated(table));
            if (!hasOffsets)
                messages.clear();
        }
    }
};

QTEST_GUILESS_MAIN(LoaderTest)
#include "tst_loader.moc"
