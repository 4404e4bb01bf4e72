#include "core/formats/exports.h"
#include "core/formats/spec.h"
#include "core/import/adopt.h"
#include "core/schema/validate.h"
#include "tests/support/descriptors.h"
#include "tests/support/randomschema.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace rowsmith;
using namespace rowsmith::test;

class ImportTest : public QObject
{
    Q_OBJECT

    static Import imported(const QString &text) { return must(readImport({{text}}, {})); }

    /// A line for each: "3 left out: why" or "3 note: what".
    static QString remarksOf(const Import &found)
    {
        QString all;
        for (const Remark &remark : found.remarks)
            all += fill("%1 %2: %3\n", remark.what.place.line,
                        QString(remark.isLeftOut ? "left out" : "note"), remark.what.message);
        return all;
    }

    static QStringList splitsOf(const Import &found)
    {
        return displayed(must(fixedSplitPoints(found.schema.design.tables.at(0).splits)));
    }

    static inline const QString describe =
        "Table app:t is ENABLED\n"
        "app:t, {TABLE_ATTRIBUTES => {MAX_FILESIZE => '1073741824 B (1GB)', coprocessor$1 => '|a.B|7|k=v', "
        "METADATA => {'hbase.store.file-tracker.impl' => 'DEFAULT', 'who' => 'o'brien'}}}\n"
        "COLUMN FAMILIES DESCRIPTION\n"
        "{NAME => 'f', INDEX_BLOCK_ENCODING => 'NONE', VERSIONS => '3', KEEP_DELETED_CELLS => 'FALSE', "
        "DATA_BLOCK_ENCODING => 'FAST_DIFF', TTL => '90 SECONDS (1 MINUTE 30 SECOND)', BLOCKSIZE => '65536 B "
        "(64KB)', METADATA => {'STORAGE_POLICY' => 'HOT', 'm' => '\\xC3\\xA9'}, CONFIGURATION => {'k' => "
        "'v'}}\n"
        "\n1 row(s)\nQuota is disabled\nTook 0.0100 seconds\n";

private Q_SLOTS:
    void casesImportAsExpected_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject cases =
            QJsonDocument::fromJson(contentOf(sourcePath("tests/cases/shell/expected.json"))).object();
        for (const QString &name : cases.keys())
            QTest::newRow(qPrintable(name)) << cases[name].toObject();
    }
    void casesImportAsExpected()
    {
        QFETCH(const QJsonObject, expected);
        const Import found = must(readImport(
            {must(ImportSource::fromFile(sourcePath("tests/cases/shell/") + QTest::currentDataTag()))}, {}));
        const QJsonObject tables = tablesOf(found.schema.design);
        const QString remarks = remarksOf(found);
        for (const QJsonValueRef line : expected["report_lines"].toArray())
            VERIFY_CONTAINS("\n" + remarks, fill("\n%1 ", line.toInt()));
        if (expected["may_decline"].toBool() && found.hasLeftOut()) {
            // Something may be missing, but nothing may be guessed.
            for (const QString &name : tables.keys()) {
                const QJsonObject families = tables[name]["families"].toObject();
                for (const QString &family : families.keys())
                    VERIFY_SAME(families[family], expected["tables"][name]["families"][family], remarks);
                VERIFY_SAME(tables[name]["splits"], expected["tables"][name]["splits"], remarks);
            }
            return;
        }
        VERIFY_SAME(tables, expected["tables"], remarks);
        VERIFY_SAME(namespacesOf(found.schema.design), expected["namespaces"].toObject(), remarks);
        QVERIFY2(expected.contains("report_lines") || !found.hasLeftOut(), qPrintable(remarks));
    }

    void ourOwnExportsImport()
    {
        for (uint64_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const Design design = deployableDesign(random, HBaseVersion(seed % 5));
            Analyzer analyzer;
            const QString ddl =
                must(must(findExportFormat("ddl"))
                         ->render(design, {.script = {.skipsExisting = seed % 2 == 0}}, analyzer, {}));
            const Import found = imported(ddl);
            QVERIFY2(!found.hasLeftOut(), qPrintable(remarksOf(found) + ddl));
            QCOMPARE(found.schema.design.cluster.hbase, design.cluster.hbase);
            VERIFY_SAME(tablesOf(found.schema.design), tablesOf(design), ddl);
            VERIFY_SAME(namespacesOf(found.schema.design), namespacesOf(design), ddl);
            QVERIFY(must(readSpec(writeSpec(found.schema.design, {}))) == found.schema.design);
        }
    }

    void describeIsReadAtAnyTerminalWidth()
    {
        const QJsonObject expected = tablesOf(
            must(readSpec(QString("format: 1\ntables: [{name: 'app:t', coprocessors: ['|a.B|7|k=v'], "
                                  "options: {max_filesize: 1GiB, metadata: {who: o'brien}}, families: "
                                  "[{name: f, versions: 3, ttl: 90s, data_block_encoding: FAST_DIFF, "
                                  "storage_policy: HOT, metadata: {m: é}, configuration: {k: v}}]}]"))));
        for (qsizetype width = 40; width < 330; ++width) {
            for (const bool isPadded : {true, false}) {
                QString wrapped = "hbase:001:0> describe 'app:t'\n";
                for (const QString &line : describe.split(u'\n')) {
                    for (qsizetype at = 0; at == 0 || at < line.size(); at += width) {
                        const QString piece = line.mid(at, width);
                        wrapped += (isPadded ? piece.leftJustified(width)
                                             : QString(piece).remove(QRegularExpression(" +$")))
                            + u'\n';
                    }
                }
                const Import found = imported(wrapped);
                VERIFY_SAME(tablesOf(found.schema.design), expected, remarksOf(found) + wrapped);
                QVERIFY2(!found.hasLeftOut(), qPrintable(remarksOf(found) + wrapped));
            }
        }
    }

    void splitKeysJoinTheirTable()
    {
        const QString splits = "Total number of splits = 4\n a\nb\\x5C\n\\x80\nTook 0.1 seconds\n=> [\" a\", "
                               "\"b\\\\x5C\", \"\\\\x80\"]\n";
        const QStringList keys = {" a", "b\\x5C", "\\x80"};
        QCOMPARE(splitsOf(imported(describe + "hbase:002:0> get_splits 'app:t'\n" + splits)), keys);
        QCOMPARE(splitsOf(must(readImport({{splits}, {describe}}, {}))), keys);
        QCOMPARE(splitsOf(must(readImport({{describe}, {"\\x20a\r\nb\\x5C\r\n\\x80\r\n"}}, {}))), keys);

        Design design = designWith("rowkey: '{id}', fields: [id]");
        QVERIFY(adoptImport(design, imported(splits), LayoutId()).at(0).gotSplitsOnly);
        QCOMPARE(displayed(design.tables[0].splits.keys), keys);
    }

    void rubyGivesTheShellsBytes_data()
    {
        QTest::addColumn<QString>("ruby");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<bool>("isNoted");
        QTest::newRow("plain") << R"(['\x80', "\x00", "\\xFF"])" << R"(\x00 \x80 \xFF)" << false;
        QTest::newRow("lower case") << R"(['\x0a'])" << "x0a" << true;
        QTest::newRow("double quotes") << R"(["\x80"])" << R"(\xFD)" << true;
        QTest::newRow("not Latin") << "['中']" << "-" << true;
        QTest::newRow("interpolation") << R"((1..2).map { |i| "u#{i * 10 / 4}" })" << "u2 u5" << false;
        QTest::newRow("sprintf") << R"((1...3).map { |i| sprintf("%02x", i * 85) })" << "55 aa" << false;
        QTest::newRow("floor") << R"(["#{-7 / 2}", "#{-7 % 3}"])" << "-4 2" << false;
    }
    void rubyGivesTheShellsBytes()
    {
        QFETCH(const QString, ruby);
        QFETCH(const QString, keys);
        QFETCH(const bool, isNoted);
        const Import found = imported("create 't', 'f', SPLITS => " + ruby);
        QCOMPARE(splitsOf(found).join(u' '), keys);
        QCOMPARE(remarksOf(found).startsWith("1 note"), isNoted);
    }

    void whatIsNotUnderstoodIsReportedWithItsLine_data()
    {
        QTest::addColumn<QString>("line");
        for (const char *line :
             {"%w[a b].each { |t| create t, 'f' }", "create 'x', helper('f')", "create \"#{ENV['T']}\", 'f'",
              "create 'x', 'f', SPLITS => `ls`.split", "system('rm x')", "create 'x', 'f' if ready",
              "create name, 'f'", "create 'x', {NAME => 'f', TTL => $TTL}",
              "create 'x', 'f', SPLITS => (1..10**12).map { |i| i.to_s }",
              "create 'x', 'f', SPLITS => ['a' * 10**11]", "create 'x', {NAME => 'f', VERSIONS => 1 / 0}",
              "alter 'absent', 'f'"})
            QTest::newRow(line) << line;
        QTest::newRow("deep") << "create 'x', " + QString(5000, u'[') + QString(5000, u']');
    }
    void whatIsNotUnderstoodIsReportedWithItsLine()
    {
        QFETCH(const QString, line);
        const Import found = imported("create 'a', 'f'\n" + line + "\ncreate 'b', 'f'\n");
        QCOMPARE(namesOf(found.schema.design.tables), QStringList({"a", "b"}));
        VERIFY_CONTAINS(remarksOf(found), "2 left out");
    }

    void aCommandThatFailedInATranscriptMakesNothing()
    {
        const Import found = imported(
            "hbase(main):001:0> create 'a', 'f'\nCreated table a\nTook 1.2 seconds\n=> Hbase::Table - a\n"
            "hbase(main):002:0> create 'b', {NAME => 'f', COMPRESSION => 'LZO'}\n\n"
            "ERROR: org.apache.hadoop.hbase.DoNotRetryIOException: Compression algorithm 'lzo' previously "
            "failed test.\n\n"
            "Here is some help for this command:\n  hbase> create 't1', 'f1'\n\nhbase(main):003:0> "
            "list\nTABLE\na\n1 row(s)\n");
        QCOMPARE(namesOf(found.schema.design.tables), QStringList{"a"});
        VERIFY_CONTAINS(remarksOf(found), " left out");
    }

    void textGivesWhatTheShellMade_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("same");
        // Empty if there must be none.
        QTest::addColumn<QString>("remark");
        const auto row = [](const char *name, const QString &text, const QString &same,
                            const QString &remark = {}) { QTest::newRow(name) << text << same << remark; };
        const QString a = "create 'a', 'd'\n";
        const QString b = "create 'b', 'd'\n";
        const QString ttl = "create 'a', NAME => 'd', TTL => 86400";
        const QString typed = "hbase:001:0> ";
        const QString bash = "[ops@edge ~]$ ";
        const QString piped = bash + "echo \"create 'a', 'd'\" | hbase shell\n";
        const QString here = bash + "hbase shell -n <<EOF\n> " + a + "> " + b + "> EOF\n";
        const QString head = "Table a is ENABLED\na\nCOLUMN FAMILIES DESCRIPTION\n{NAME => 'd'}\n";
        row("no count", head, a, "1 note: No \"row(s)\"");
        row("wrong count", head + "2 row(s)\n", "", "counts 2 families");
        row("pager", head + "--More--\n{NAME => 'e'}\n2 row(s)\n", "create 'a', 'd', 'e'");
        row("piped", piped + "Created table a\n", a);
        row("piped and echoed", piped + a + "Created table a\n", a);
        row("piped, echoed at a prompt", piped + typed + a + "Created table a\n", a);
        row("piped after describe",
            head + "1 row(s)\n" + bash
                + "echo \"alter 'a', NAME => 'd', TTL => 86400\" | hbase shell -n\nDone.\n",
            ttl);
        row("piped file", piped + bash + "cat x.rb | hbase shell\n", a, "2 left out");
        row("script file", bash + "hbase shell -n x.rb\nCreated table a\n", "", "1 left out");
        row("here-document", here + "Created table a\nCreated table b\n", a + b);
        row("here-document that failed", here + "ERROR: no\n", "", "2 left out");
        row("only commands", "list\nexit\n", "", "passed over: list");
        row("exit if", a + "exit 1 if dry\n" + b, a + b, "2 left out");
        row("exit(0)", a + "exit(0)\n" + b, a, "3 left out");
        row("__END__", a + "__END__\n" + b, a, "3 left out: The shell would not get here");
        const QString keys = "k = %w[a b]\n";
        const QString split = "\ncreate 'a', 'd', SPLITS => k";
        for (const char *change : {"puts k.pop", "puts \"#{k.pop}\"", "puts(k = [])", "p(k[0] << 'x')",
                                   "v = k; v.push('z')", "v = [k]; w = v; w[0].pop", "create 'b', k.pop"})
            row(change, keys + change + split, "", "3 left out: k depends on line 2");
        row("only read", keys + "puts k.size, \"#{k[0]}\"" + split, keys + split);
        row("logger", typed + a + "ERROR StatusLogger No log4j2\n", a);
        row("logged error", typed + a + "ERROR zk: retrying\nCreated table a\n", a);
        for (const char *error :
             {"NativeException: x", "Traceback (most recent call last):", "Java::JavaIo::IOException (boom)"})
            row(error, typed + a + error, "", "1 left out: The shell refused");
        row("wrapped number", typed + ttl.chopped(4) + "\n6400\nCreated table a\n", ttl);
        row("wrapped product", typed + "create 'a', NAME => 'd', TTL => 3600\n * 24\n", ttl);
        row("Java", "create 'a', 'd', SPLITS => [Bytes.toBytes(1)]", "", "does not work out");
        row("list.each", a + "list.each { |t| disable t }", a, "does not work out");
        row("colours", "\x1B[1m" + typed + "\x1B[0m" + a + "\x1B[32mCreated table a\x1B[0m\n", a);
        row("CR", QString(a + b).replace(u'\n', u'\r'), a + b);

        QStringList many;
        for (int key = 1; key < 10'000; ++key)
            many << fill("'k%1'", 1'000'000 + key);
        const QString whole = "create 'a', 'd', SPLITS => [" + many.join(", ") + "]";
        QString wrapped = typed;
        for (qsizetype at = 0; at < whole.size(); at += 80)
            wrapped += whole.mid(at, 80) + u'\n';
        row("many wrapped keys", wrapped, whole);
    }
    void textGivesWhatTheShellMade()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, same);
        QFETCH(const QString, remark);
        const Import found = imported(text);
        VERIFY_SAME(tablesOf(found.schema.design), tablesOf(imported(same).schema.design), remarksOf(found));
        QVERIFY(found.looseSplits.empty());
        if (remark.isEmpty())
            QCOMPARE(remarksOf(found), "");
        else
            VERIFY_CONTAINS(remarksOf(found), remark);
    }

    void looseKeysSayWhereTheyGo()
    {
        const auto remarks = [](const QString &script) {
            return remarksOf(must(readImport({{script}, {"k1\nk2\n", "a.txt"}}, {})));
        };
        VERIFY_CONTAINS(remarks("create 'b', 'd'"),
                        "1 note: 2 keys are given to " + quoted(QString("b")) + ".\n");
        VERIFY_CONTAINS(remarks("create 'a', 'd', SPLITS => ['x']"), "are replaced");
    }

    void aSplitsFileElsewhereIsNotRead()
    {
        const Folder scripts;
        const Folder elsewhere;
        const QString script =
            fill("create 't', 'f', SPLITS_FILE => '%1'", elsewhere.write("private", "a\nb\n"));
        const Import found = must(readImport({{script, scripts.filePath("t.rb")}}, {}));
        QCOMPARE(splitsOf(found), QStringList());
        VERIFY_CONTAINS(remarksOf(found), "1 left out");
    }

    void anImportReplacesNothing()
    {
        Design design = designWith("rowkey: '{id}', fields: [id]");
        const Table before = design.tables[0];
        VERIFY_CONTAINS(adoptImport(design, imported("create 't', 'f'")).at(0).note, "another name");
        QVERIFY(design.tables[0] == before);
        QCOMPARE(design.tables.size(), 2);
        must(validate(design));
    }

    /// Damaged scripts may lose lines, but never give a design that would not open again.
    void damagedInputGivesAValidDesign()
    {
        Random random(1);
        for (const QFileInfo &file : QDir(sourcePath("tests/cases/shell")).entryInfoList({"*.txt"})) {
            for (int trial = 0; trial < 30; ++trial) {
                QString text = QString::fromUtf8(contentOf(file.filePath()));
                for (int cut = 0; cut < 3; ++cut)
                    text.replace(qsizetype(random.below(size_t(text.size()))), qsizetype(random.below(4)),
                                 random.awkwardText());
                if (const Result<Import> found = readImport({{text}}, {}))
                    QVERIFY2(readSpec(writeSpec(found->schema.design, {})), qPrintable(text));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "tst_import.moc"
