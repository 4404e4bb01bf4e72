#include "core/formats/spec.h"
#include "core/formats/yamltree.h"
#include "core/schema/edits.h"
#include "tests/support/randomdesign.h"
#include "tests/support/support.h"

#include <QStringEncoder>

using namespace rowsmith;
using namespace rowsmith::test;

namespace {

/// Puts a numbered comment above or beside some keys and items, and returns how many.
int sprinkle(YamlNode &node, Random &random, int count)
{
    for (YamlNode &child : node.children) {
        if (random.oneIn(6))
            child.comments.above << fill("# <%1> it's \"{", count++);
        if (random.oneIn(6))
            child.comments.beside = fill("# <%1>", count++);
        child.isBare = child.key == "format";
        count = sprinkle(child, random, count);
    }
    return count;
}

} // namespace

class SpecTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyKeySavesAsItWasRead()
    {
        const QString path = sourcePath("tests/cases/every-key.yaml");
        QCOMPARE(writeSpec(must(loadSpec(path))), QString::fromUtf8(contentOf(path)));
    }

    void explainsErrors_data()
    {
        QTest::addColumn<QString>("spec");
        QTest::addColumn<QString>("error");
        const auto row = [](const QString &spec, const char *error) {
            QTest::newRow(error) << spec << QString(error);
        };
        const QString table = "format: 1\ntables:\n  - name: t\n    families: [d]\n";
        row("", "1:1: This is not a Rowsmith spec");
        row("nmae: x\nformat: 2\n", "2:9: This spec is in format 2, from a newer Rowsmith");
        row("format: 1\nnmae: x", "2:1: There is no key \"nmae\" here. Did you mean \"name\"?");
        row("format: 1\nname: a\nNAME: b", "3:1: The key \"NAME\" is given twice");
        row("format: 1\nname: [a", "This is not valid YAML");
        row("format: 1\n---\nname: x", "3:1: The design ends before this");
        row(",", "a file holds only one");
        row("format: 1\ntime_zone: Mars/Base", "2:12: \"Mars/Base\" is not an IANA time zone");
        row("format: 1\ntables: [{name: t}]", "2:10: \"t\" needs at least one family");
        row("format: 1\ntables: [{name: t, families: [d]}, {name: 'default:t', families: [d]}]",
            "2:43: There is already a table");
        row("format: 1\ntables: [{name: 表, families: [{name: d, ttl: 6M}]}]",
            "2:46: \"6M\" could be minutes or months");
        row("format: 1\ntables: [{name: t, families: [{name: d, compression: GZIP}]}]",
            "Did you mean \"GZ\"");
        row("format: 1\ntables: [{name: t, families: [{name: d, ENCRYPTION_KEY: x}]}]",
            "2:41: encryption_key is a secret");
        row("format: 1\ntables: [{name: t, families: [{name: d, metadata: {ENCRYPTION_KEY: x}}]}]",
            "2:52: encryption_key is a secret");
        row("format: 1\ncluster: {hbase: 1.4}\ntables: [{name: t, families: [{name: d, is_mob: true}]}]",
            "3:49: is_mob true needs HBase 2.4");
        row(table + "    rowkey: 'a{id}'", "5:16: There is no field \"id\"");
        row(table + "    rowkey: {id}", "5:13: YAML reads { and [");
        row(table + "    rowkey: {a}_{b}", "Put a template or a key in single quotes");
        row(table + "    rowkey: a #{id}", "5:13: YAML takes the rest of this line");
        row(table + "    rowkey: \"\\x80\"", "5:13: In double quotes, YAML turns");
        row(table + "    splits: {method: keys, keys: [a, \"\\xFF\"]}", "5:38: In double quotes, YAML turns");
        row(table + "    splits: {method: keys, keys: [!a ]}", "5:35: YAML takes text that starts with !");
        row(table + "    rowkey: >\n      a\n", "YAML adds a line break");
        row(table + "    fields: [{name: a, type: bytes, values: choice, of: [\"\\x80\"]}]",
            "5:58: In double quotes");
        row(table + "    workload: {start: 2027}", "5:23: A workload starts on a date");
        row(table + "    splits: {keys: [a]}", "5:20: keys would have no effect: it goes with method: keys");
        row(table + "    splits: {method: hex}", "needs a number of regions");
        row(table + "    splits: {method: hex, regions: 100001}", "5:36: \"100001\" is over the limit");
        row(table + "    fields: [{name: a, type: int, values: counter, max: 5}]",
            "5:57: max would have no effect");
        row(table + "    fields: [{name: a, type: int, min: 9, max: 5}]", "5:40: The least value of a");
        row(table + "    fields: [{name: a, type: int, values: uuid}]", "5:43: uuid values cannot fill a");
        row(table + "    fields: [{name: a, pattern: 'x[a-z]+'}]", "5:40: Give a count");
        row(table + "    fields: [{name: a, column: 'x:q'}]", "5:32: a is stored in the family \"x\"");
        row(table + "    fields: [{name: a, column: 'd:{b}'}]", "5:36: There is no field \"b\"");
        row(table + "    fields: [{name: a, per: b}, {name: b, values: derived, template: '{a}'}]",
            "depends on itself");
        row(table + "    fields: [a]\n    identity: [a, b]", "6:19: There is no field \"b\"");
        row(table + "    fields: [a]\n    rollover: {every: day, by: a}",
            "6:32: Rollover goes by a time field");
        row(table + "    queries: [{name: q, equals: [x]}]", "5:34: There is no field \"x\"");
        row(table + "    accept: {storage-skw: known}", "Did you mean \"storage-skew\"");
        row("format: 1\nname: " + QString(600, '['), "nests deeper");
        row("format: 1\na: &a [*a]", "An alias cannot stand within");
        QString bomb = "format: 1\na0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 12; ++level)
            bomb += fill("a%1: &a%1 [%2]\n", level, fill("*a%1, ", level - 1).repeated(10));
        row(bomb, "With its aliases, the file holds more than the limit");
    }

    void explainsErrors()
    {
        QFETCH(QString, spec);
        QFETCH(QString, error);
        VERIFY_CONTAINS(errorOf(readSpec(spec)), error);
    }

    void scalarsStayText()
    {
        const Design design = designWith(
            "description: null, splits: {METHOD: Keys, keys: [001, no, ~, 1e3, '\\x0a', \"\\\\xFF\"]}");
        QCOMPARE(design.tables[0].description, "null");
        QCOMPARE(displayed(design.tables[0].splits.keys),
                 (QStringList{"001", "no", "~", "1e3", "\\x0A", "\\xFF"}));
    }

    void leavesDefaultsOut()
    {
        const Design design = designWith(
            "workload: {days: 30}, splits: {method: none}, fields: [{name: n, values: counter, step: 1}]",
            "time_zone: UTC");
        QCOMPARE(writeSpec(design),
                 "format: 1\ntables:\n  - name: t\n    fields:\n      - {name: n, type: int, values: "
                 "counter}\n    families:\n      - {name: d}\n");
    }

    void readsFilesAsPeopleSaveThem()
    {
        const QString text = "# é\nformat: 1\nname: 订单  # 表\n";
        const QString crlf = QString(text).replace('\n', "\r\n");
        const QByteArray utf16 =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(crlf);
        for (const QByteArray &data : {"\xEF\xBB\xBF" + crlf.toUtf8(), utf16})
            QCOMPARE(writeSpec(must(readSpec(data, "a.yaml"))), text);
        QCOMPARE(readSpec("format: 1\nname: \xE9x\n", "a.yaml").error().toString(),
                 "a.yaml:2:7: This is not UTF-8 text. Save the file as UTF-8.");
    }

    void commentsFollowTheirItems()
    {
        Design design = must(readSpec("format: 1\n"
                                      "tables:\n"
                                      "- name: t   # the table\n"
                                      "  description: |  # long\n"
                                      "    # not a comment\n"
                                      "  fields:\n"
                                      "  # first\n"
                                      "  - {name: a}  # is a\n"
                                      "  - name: b\n"
                                      "    pool: 5  # few\n"
                                      "  families: [d]\n"
                                      "  workload:\n"
                                      "    days: 30  # a month\n"
                                      "#end\n"));
        Table &table = design.tables[0];
        must(renameField(table, 0, "z"));
        moveItem(table.fields, 0, 1);
        table.fields[0].pool.reset();
        QCOMPARE(writeSpec(design),
                 "format: 1\n"
                 "tables:\n"
                 "  - name: t  # the table\n"
                 "    description: \"# not a comment\\n\"  # long\n"
                 "    fields:\n"
                 "      # few\n"
                 "      - {name: b, type: text}\n"
                 "      # first\n"
                 "      - {name: z, type: text, seed: a}  # is a\n"
                 "    families:\n"
                 "      - {name: d}\n"
                 "    workload:\n"
                 "      days: 30  # a month\n"
                 "#end\n");
    }

    void commentsStayWithRespelledKeys()
    {
        const QString saved = writeSpec(
            designWith("rowkey: 'a', # key\nsplits: {method: keys, keys: [\n'\\x40', # at\n'm' # em\n]}"));
        VERIFY_CONTAINS(saved, "rowkey: 'a'  # key\n");
        VERIFY_CONTAINS(saved, "- '@'  # at\n        - 'm'  # em\n");
    }

    void samplePathsLeadFromTheSavedFile()
    {
        Design design = designWith("sample: {file: data/rows.csv}");
        design.folder = QString("/a/b");
        VERIFY_CONTAINS(writeSpec(design, "/a/b"), "{file: data/rows.csv}");
        VERIFY_CONTAINS(writeSpec(design, "/a/c"), "{file: '../b/data/rows.csv'}");
    }

    void randomDesignsSurviveSaveAndLoad()
    {
        for (uint64_t seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const Design design = random.design();
            const QString text = writeSpec(design);
            const Result<Design> loaded = readSpec(text);
            QVERIFY2(loaded == design, qPrintable(errorOf(loaded) + '\n' + text));
            QCOMPARE(writeSpec(*loaded), text);

            YamlDocument commented = must(readYaml(text));
            const int comments = sprinkle(commented.root, random, 0);
            const QString saved = writeSpec(must(readSpec(writeYaml(commented))));
            for (int comment = 0; comment < comments; ++comment)
                QVERIFY2(saved.count(fill("# <%1>", comment)) == 1,
                         qPrintable(fill("comment %1 of\n%2", comment, saved)));
            QVERIFY(must(readSpec(saved)) == design);
            QCOMPARE(writeSpec(must(readSpec(saved))), saved);
        }
    }
};

QTEST_GUILESS_MAIN(SpecTest)
#include "tst_spec.moc"
