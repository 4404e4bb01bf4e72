#include "core/formats/exports.h"
#include "core/formats/spec.h"
#include "core/ruby/quoting.h"
#include "core/schema/settings.h"
#include "tests/support/randomdesign.h"
#include "tests/support/support.h"

#include <QRegularExpression>

using namespace rowsmith;
using namespace rowsmith::test;

namespace {

Result<QString> exported(const QString &format, const Design &design, const QString &table = {})
{
    Analyzer analyzer;
    return must(findExportFormat(format))->render(design, {table}, analyzer, {});
}

Design oneTable(const QString &keys)
{
    return must(readSpec("format: 1\ntables: [{" + keys + "}]"));
}

} // namespace

class DdlTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void writesTheWholeDesign()
    {
        QCOMPARE(must(exported("ddl", must(loadSpec(sourcePath("tests/cases/every-key.yaml"))))),
                 QString::fromUtf8(contentOf(sourcePath("tests/cases/every-key.rb"))));
    }

    void quotesSplitKeysForTheShell()
    {
        QCOMPARE(ruby::splitKey("a'\\#{\x80\x0A"), R"('a\x27\x5C#{\x80\x0A')");
        QCOMPARE(ruby::splitKey("é"), R"('\xC3\xA9')");
        QCOMPARE(must(exported("splits", designWith("splits: {method: keys, keys: [' a', '\\x0a']}"))),
                 "\\x0A\n\\x20a\n");
    }

    void keepsTextAsText()
    {
        QCOMPARE(ruby::string("it's \\ #{x}"), R"('it\'s \\ #{x}')");
        QCOMPARE(ruby::string("é😀\"#{x}\n"), "\"\\u00E9\\u{1F600}\\\"\\#{x}\\u000A\"");
        QCOMPARE(ruby::comment("Data block encoding: DIFF\rexit\n\nCODING =x \n表 coding "),
                 "# Data block encod-ing: DIFF\n# exit\n#\n# COD-ING =x\n# \\u8868 coding\n");
    }

    void scriptsAreAsciiWithHarmlessComments()
    {
        int written = 0;
        for (uint64_t seed = 0; seed < 120; ++seed) {
            Design design = Random(seed).design();
            for (const LayoutId id : design.layoutIds()) {
                design.layout(id).splits = {};
                design.tables[id.table].rollover = {};
            }
            const Result<QString> script = exported("ddl", design);
            if (!script)
                continue;
            ++written;
            QVERIFY(!script->contains(QRegularExpression("[^\\n\\x20-\\x7E]")));
            QVERIFY(!script->contains(QRegularExpression("(?im)^#.*(coding\\s*[:=]| $)")));
        }
        QVERIFY(written > 15);
    }

    void writesEverySetting()
    {
        for (const bool ofFamily : {true, false}) {
            for (const Setting &setting : ofFamily ? familySettings() : tableSettings()) {
                Design design = designWith("");
                design.cluster.hbase = setting.versions.since;
                QString value = setting.type == Setting::Bool ? "true" : "a.B";
                if (setting.isNumber())
                    value = toText(std::max<int64_t>(setting.least, 1));
                else if (!setting.choices.empty())
                    value = setting.choices.front().word;
                (ofFamily ? design.tables[0].families[0].settings : design.tables[0].options)
                    .values[setting.name] = value;
                VERIFY_CONTAINS(must(exported("ddl", design)),
                                QRegularExpression(fill("\\b%1'? => '?%2", setting.shellName(), value)));
            }
        }
    }

    void setsWhatOldShellsLackThroughMetadata()
    {
        VERIFY_CONTAINS(must(exported("ddl", oneTable("name: t, families: [{name: d, compression: lzma}]"))),
                        "{NAME => 'd', METADATA => {'COMPRESSION' => 'LZMA'}}");
    }

    void explainsWhatHBaseWouldRefuse_data()
    {
        QTest::addColumn<QString>("table");
        const auto row = [](const QString &table, const char *cause) { QTest::newRow(cause) << table; };
        const auto family = [](const QString &keys) {
            return "name: t, families: [{name: d, " + keys + "}]";
        };
        const QString table = "name: t, families: [d], ";
        row("name: 'a-b:t', families: [d]", "a namespace has");
        row("name: my table, families: [d]", "a table's name has only");
        row("name: zookeeper, families: [d]", "is not zookeeper");
        row("families: [d], name: " + QString(256, 'x'), "create would hang");
        row("name: t, families: [a/b]", "no colon, slash");
        row("name: t, families: [" + QString(64, u'é') + "]", "at most 127 bytes");
        row(family("versions: 0"), "versions must be at least 1");
        row(family("min_versions: 2"), "cannot be above versions");
        row(family("ttl: 0"), "ttl must be at least");
        row(family("ttl: 30000d"), "ttl can be at most");
        row(family("blocksize: 512"), "blocksize must be at least 1 KiB");
        row(family("bloomfilter: rowprefix_fixed_length"), "RowPrefixBloomFilter.prefix_length");
        row(family("metadata: {TTL: 1 DAY}"), "Set ttl instead");
        row(family("metadata: {INDEX_BLOCK_ENCODING: PREFIX_TREE}"), "can abort a region server");
        row(family("configuration: {k: ''}"), "cannot store an empty");
        row(family("configuration: {hbase.hstore.blockingStoreFiles: x}"), "the regions never open");
        row(family(
                "configuration: {hbase.hstore.defaultengine.compactionpolicy.class: a.FIFOCompactionPolicy}"),
            "FIFO compaction needs");
        row(table + "options: {max_filesize: 1 MiB}", "max_filesize must be at least 2 MiB");
        row(table + "options: {split_policy: Stepping}", "a class with its package");
        row(table + "coprocessors: [a.B]", "jar|class|priority|args");
        row(table + "coprocessors: ['|a.B|1|', '|a.B|2|']", "a.B is given twice");
        row(table + "splits: {method: keys, keys: [A, '\\x41']}", "\"A\" is given twice");
        row(table + "coprocessors: ['|a.B|1|'], options: {configuration: {coprocessor$1: '|a.C|1|'}}",
            "would be set twice");
        row(table
                + "fields: [{name: at, type: time}], rollover: {every: year, by: at}}, {name: t_2027, "
                  "families: [d]",
            "one of its periods has the name");
        row(table + "splits: {method: keys, keys: ['']}", "cannot be empty");
        row(table + "splits: {method: sample, regions: 3}", "it has none");
    }

    void explainsWhatHBaseWouldRefuse()
    {
        QFETCH(QString, table);
        const Result<QString> script = exported("ddl", oneTable(table));
        VERIFY_CONTAINS(errorOf(script), QTest::currentDataTag());
        QCOMPARE(script.error().place.line, 2);
    }

    void splitsFileIsOfOneTable()
    {
        const Design design = must(loadSpec(sourcePath("tests/cases/every-key.yaml")));
        VERIFY_CONTAINS(errorOf(exported("splits", design)), "several tables");
        QCOMPARE(must(exported("splits", design, "history")), "001\n\\x80\n");
        QCOMPARE(must(exported("splits", design, "pay:orders_202703")),
                 must(exported("splits", design, "pay:orders")));
        VERIFY_CONTAINS(errorOf(exported("splits", design, "pay:orders_209901")),
                        "from pay:orders_202702 to pay:orders_202703");
    }
};

QTEST_GUILESS_MAIN(DdlTest)
#include "tst_ddl.moc"
