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
