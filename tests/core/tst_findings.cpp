#include "core/formats/checkreport.h"
#include "core/formats/spec.h"
#include "core/formats/yamltree.h"
#include "tests/support/randomdesign.h"
#include "tests/support/support.h"

#include <cmath>

using namespace rowsmith;
using namespace rowsmith::test;

class FindingsTest : public QObject
{
    Q_OBJECT

    static QString listed(const Review &review)
    {
        QString all;
        for (const Finding &finding : review.findings)
            all +=
                fill("%1 %2: %3. %4\n", QStringList{"advice", "warning", "error"}.at(int(finding.severity)),
                     finding.ruleName(), finding.title, finding.message);
        return all;
    }

    static inline const QString fields =
        "fields: [{name: id, type: int, values: counter}, {name: at, type: time}, {name: uid, values: uuid}, "
        "{name: name, pattern: '[ a-z]{1,12}'}, "
        "{name: user, type: int, values: counter, pool: 100000}, {name: star, type: int, values: counter, "
        "pool: 1000, skew: 3}, "
        "{name: sensor, type: int, values: counter, pool: 500, in_turn: true}, {name: url, type: text, "
        "values: blob, size: 150}, {name: v, column: 'd:v'}], ";

private Q_SLOTS:
    void judgesTheKnownDesigns()
    {
        const YamlNode expected =
            must(readYaml(QString::fromUtf8(contentOf(sourcePath("tests/cases/designs/expected.yaml")))))
                .root;
        for (const YamlNode &known : expected.children) {
            const Design design = must(loadSpec(sourcePath("tests/cases/designs/" + known.key + ".yaml")));
            const Review review = reviewOf(design);
            const QString found = known.key + u'\n' + listed(review);
            for (const YamlNode &claim : known.children) {
                for (const LayoutId id : claim.key == "clean" ? design.layoutIds() : std::vector<LayoutId>())
                    QVERIFY2(reviewOf(design, id).passes(), qPrintable(found));
                for (const YamlNode &item : claim.children) {
                    if (claim.key == "raises" || claim.key == "silent") {
                        const Finding *finding = review.find(Rule(ruleNames().indexOf(item.text)));
                        QVERIFY2(claim.key == "raises" ? finding && finding->failsCheck() : !finding,
                                 qPrintable(found));
                    } else if (claim.key == "queries") {
                        const Plan &plan =
                            review.plans.at(size_t(namesOf(design.tables[0].queries).indexOf(item.key)));
                        QCOMPARE(accessName(plan.access), item.children[0].text);
                        QCOMPARE(toText(plan.walk.requests()), item.children[1].text);
                    }
                }
            }
        }
    }

    void judgesWhatAPartYields_data()
    {
        QTest::addColumn<QString>("table");
        // What the findings hold, or behind ! what they do not.
        QTest::addColumn<QString>("claim");
        const auto row = [](const char *name, const QString &key, const QString &more, const QString &claim) {
            QTest::newRow(name) << fill("rowkey: '%1', %2", key, more) << claim;
        };
        const QString buckets = "splits: {method: buckets}";
        const QString hex = "splits: {method: hex, regions: 10}";
        const QString sampled = "splits: {method: sample, regions: 10}";
        row("bare milliseconds, few seen", "{at}", "workload: {rows_per_day: 8000}",
            "warning duplicate-keys");
        row("pools in turn are not random", "{sensor}#{at | seconds}", sampled, "!duplicate-keys");
        row("too short a hash", "{uid | md5 | left 6}", sampled, "warning duplicate-keys");
        row("a counter's low byte", "{id | binary 1}{id | binary 8}", buckets, "!overflow");
        row("a cut hash", "{id | hashcode | binary 1}{id | binary 8}", buckets, "!overflow");
        row("a cut counter", "{id | binary 3}", sampled, "\"id\" stops fitting on 2027-01-02");
        row("in five years", "{id | mod 10}{id | binary 4}", buckets, "advice overflow");
        row("day before month", "{id | mod 8}{at | date \"ddMMyyyy\"}{id}",
            buckets + ", queries: [{name: q, range: at}]", "error sort-order");
        row("desc of text", "{name | utf8 | desc}#{id}", sampled + ", queries: [{name: q, range: name}]",
            "error sort-order");
        row("a separator above the text", "{name}|{id}",
            sampled + ", queries: [{name: q, order: name, limit: 5}]", "error sort-order");
        row("a separator inside", "{name} {name | reverse} {id}", sampled, "can also occur inside");
        row("digits end at a letter", "{user}{uid | upper | reverse_domain | md5}", sampled,
            "!ambiguous-key");
        row("a prefix with no end", "{user}{id | binary 8}",
            sampled + ", queries: [{name: q, equals: [user]}]", "warning ambiguous-key");
        row("upper-case hex", "{id | md5 | hex | upper}", "splits: {method: hex, regions: 16}", "upper-case");
        row("a constant start", "u:{id | md5 | hex}", hex, "Every key starts with \"u:\"");
        row("split keys for next year", "{at | date \"yyyyMM\"}{id}",
            "splits: {method: keys, keys: ['202702', '202801', '202802']}", "!empty-regions");
        row("too few buckets", "{id | mod 8}{id}", "splits: {method: buckets, regions: 20}",
            "advice empty-regions");
        row("a hot value", "{star | md5 | hex}{id}", hex, "One hot value of star");
        row("fewer regions than servers", "{id | md5 | hex}", "splits: {method: hex, regions: 4}",
            "Servers stand idle");
        row("a quiet hotspot", "{id | pad 9}", sampled + ", workload: {rows_per_day: 100000}",
            "advice write-hotspot");
        row("a fast clock as salt", "{at | mod 10}{id}", buckets, "advice write-hotspot");
        row("Phoenix's sign", "{id | hashcode | rem 16 | abs | binary 1}{id}", buckets, "!negative-bucket");
        row("a long key", "{url}", sampled, "warning long-key");
        row("an undivided prefix", "{id | mod 5}{id}",
            buckets
                + ", options: {split_policy: a.KeyPrefixRegionSplitPolicy, metadata: "
                  "{KeyPrefixRegionSplitPolicy.prefix_length: 1}}",
            "warning wide-row");
        row("a longer prefix", "{id | md5}",
            sampled
                + ", options: {split_policy: a.KeyPrefixRegionSplitPolicy, metadata: "
                  "{KeyPrefixRegionSplitPolicy.prefix_length: 2}}",
            "!wide-row");
        row("too many regions", "{id | md5}", "splits: {method: uniform, regions: 6000}", "warning sizing");
        row("a changing field", "{user}#{at}", sampled + ", identity: [user]", "because {at} changes");
        row("no key for the query", "{id | md5}", sampled + ", queries: [{name: q, equals: [user]}]",
            "a scan of the whole table");
    }
    void judgesWhatAPartYields()
    {
        QFETCH(const QString, table);
        QFETCH(const QString, claim);
        const QString found = listed(reviewOf(designWith(fields + table + ", sample: {rows: 20000}")));
        QVERIFY2(found.contains(QString(claim).remove(u'!')) != claim.startsWith(u'!'), qPrintable(found));
    }

    void expectsTheLossOfABareMillisecondKey()
    {
        const Design design = designWith(fields + "rowkey: '{at}'");
        const Domains domains(design.tables[0], must(Analyzer().rowsOf(design, design.tables[0])), 30);
        QCOMPARE(
            std::lround(1000 * domains.expectedRepeats(design.tables[0].rowkey.parts) / domains.writes()),
            56);
    }

    void valuesThatEndThemselvesAreNotAmbiguous()
    {
        for (const char *first : {"values: choice, of: [click, view, purchase]",
                                  "pattern: '[a-z]{3,9}@corp.com'", "pattern: '[a-z]{3,9}'"}) {
            QVERIFY2(!reviewOf(designWith(fill("rowkey: '{a}{path}', sample: {rows: 100}, fields: [{name: a, "
                                               "%1}, {name: path, pattern: '/[a-z]{1,9}'}]",
                                               QString(first))))
                          .find(Rule::AmbiguousKey),
                     first);
        }
    }

    void localTimeRepeatsAnHour()
    {
        const auto foundIn = [](const QString &zone, const QString &last) {
            return listed(
                reviewOf(designWith(fields
                                        + fill("rowkey: '{sensor}#{at | date \"yyyyMMddHHmmss\"}%1', "
                                               "workload: {start: 2027-11-01}, sample: {rows: 100}",
                                               last),
                                    "time_zone: " + zone)));
        };
        VERIFY_CONTAINS(foundIn("America/New_York", ""), "warning duplicate-keys: An hour of each autumn");
        QVERIFY(!foundIn("America/New_York", "{id}").contains("duplicate-keys"));
        QVERIFY(!foundIn("Asia/Shanghai", "").contains("duplicate-keys"));
    }

    void aBucketOfLowBitsIsNamedAsTheCause()
    {
        VERIFY_CONTAINS(
            listed(reviewOf(designWith("rowkey: '{id | mod 32 | pad 2}{id}', splits: {method: buckets, "
                                       "regions: 8}, fields: [{name: id, type: int, values: counter, step: "
                                       "1}, {name: s, type: int, values: snowflake}], "
                                       "indexes: [{name: i, rowkey: '{s | mod 32 | pad 2}{s}', splits: "
                                       "{method: keys, keys: ['08', '16', '24']}}]"),
                            {0, 0})),
            "takes only 1 of its 32 values");
    }

    void anIndexOnAChangingFieldHoldsARowForEachRecord()
    {
        const Review index = reviewOf(
            designWith(
                fields
                + "rowkey: '{user | md5}', identity: [user], indexes: [{name: i, rowkey: '{name}#{user}'}]"),
            {0, 0});
        QCOMPARE(index.find(Rule::UnstableKey)->severity, Severity::Advice);
        QCOMPARE(std::lround(index.sizing.tableBytes / index.sizing.recordBytes), 100'000);
    }

    void familiesGetAdvice()
    {
        const QString found = listed(
            reviewOf(must(readSpec(QString("format: 1\ntables: [{name: t, rowkey: '{id}', fields: [id], "
                                           "queries: [{name: q, equals: [id]}], sample: {rows: 100}, "
                                           "families: [{name: information, versions: 500}, b, {name: "
                                           "c, bloomfilter: ROWCOL}, d]}]")))));
        for (const char *title :
             {"4 families", "\"information\" is long", "keeps 500 versions", "bloom filter of \"c\""})
            VERIFY_CONTAINS(found, title);
    }

    void oneCauseLeadsAndAReasonAccepts()
    {
        Design design = must(loadSpec(sourcePath("tests/cases/designs/negative-bucket.yaml")));
        const Review review = reviewOf(design);
        QCOMPARE(review.findings.at(0).rule, Rule::NegativeBucket);
        QCOMPARE(std::ranges::count(review.findings, true, &Finding::isConsequence), 2);

        design = must(loadSpec(sourcePath("tests/cases/designs/messages-random-salt.yaml")));
        design.tables[0].queries[0].accept = {{"Costly-Query", "rare"}};
        QVERIFY(reviewOf(design).passes());
    }

    void oneServerHasNoHotspot()
    {
        QVERIFY(!reviewOf(designWith(fields + "rowkey: '{id}', splits: {method: sample, regions: 4}",
                                     "cluster: {region_servers: 1}"))
                     .find(Rule::WriteHotspot));
    }

    void wellHashedDesignsRaiseNoWarning()
    {
        const QList<std::pair<QString, QString>> keys = {
            {"{id | md5}", "uniform"},
            {"{uid | sha1 | hex}", "hex"},
            {"{id | md5 | hex | left 8}#{id}", "buckets"},
            {"{id | murmur3 | binary 4}{id}", "uniform"},
            {"{uid}", "hex"},
            {"{id | crc32 | mod 100000000 | pad 8}{id}", "decimal"}};
        for (uint64_t seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const auto regions = int64_t(std::pow(5000, double(random.below(101)) / 100) * 2);
            const int64_t servers =
                std::min(regions, (regions / 1000) + 1 + int64_t(random.below(random.oneIn(30) ? 200 : 12)));
            const auto [key, method] = random.pick(keys);
            const QString table =
                fill("rowkey: '%1', splits: {method: %2, regions: %3}, workload: {rows_per_day: %4, days: "
                     "%5}, sample: {rows: %6, seed: %7}",
                     key, random.oneIn(10) && regions < 600 ? "sample" : method, regions,
                     random.pick(std::vector<int64_t>{7, 200, 5000, 5000, 20'000, 900'000'000}),
                     1 + random.below(3),
                     random.oneIn(60) ? 500'000 : random.pick(std::vector{20, 200, 3000, 20'000}), seed);
            const Review review =
                reviewOf(designWith(fields + table, fill("cluster: {region_servers: %1}", servers)));
            QVERIFY2(review.passes(), qPrintable(fill("%1 servers, %2\n%3", servers, table, listed(review))));
        }
    }

    void sizesFollowTtlVersionsAndRollover()
    {
        const auto sizingOf = [](const QString &family, const QString &more) {
            return reviewOf(
                       must(readSpec(fill("format: 1\ntables: [{name: t, rowkey: '{id | md5}', families: "
                                          "[{name: d, %1}], workload: {rows_per_day: 1000000000}, "
                                          "sample: {rows: 100}, %2}]",
                                          family, more))))
                .sizing;
        };
        const QString log = "fields: [{name: id, type: int, values: counter}, {name: at, type: time}, {name: "
                            "v, type: bytes, size: 62, column: 'd:v'}]";
        const Sizing plain = sizingOf("", log);
        QCOMPARE(plain.recordBytes, 20.0 + 16 + 1 + 1 + 62);
        QCOMPARE(plain.keyShare(), 0.16);
        QCOMPARE(plain.tableBytes, 3e12);
        QCOMPARE(plain.diskBytesPerKeyByte, 9e10);
        QCOMPARE(plain.recommendedRegions, 280);
        QCOMPARE(sizingOf("ttl: 60d, compression: GZ", log + ", sizing: {compression: 4}").tableBytes,
                 1.5e12);
        const Sizing daily = sizingOf("ttl: 7d", log + ", rollover: {every: day, by: at}");
        QCOMPARE(daily.tableBytes, 1e11);
        QCOMPARE(daily.tables, 7);
        QCOMPARE(sizingOf("versions: 3",
                          QString(log).replace("counter", "counter, pool: 1000") + ", identity: [id]")
                     .tableBytes,
                 3e5);
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "tst_findings.moc"
