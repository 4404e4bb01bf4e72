#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace rowsmith;
using namespace rowsmith::test;

namespace {

const QString fields = "fields: [{name: n, values: counter, start: 11111111000}, {name: even, values: "
                       "counter, step: 2}, {name: at, type: time},"
                       "{name: u, type: int, min: 0, max: 999999}, {name: phone, pattern: '1[3-6][0-9]{9}'}, "
                       "{name: id, values: uuid},"
                       "{name: bank, values: choice, of: [north, east, south]}, {name: host, values: "
                       "counter, pool: 12}], sample: {rows: 2000}";

Result<SplitPoints> pointsOf(const QString &table)
{
    return Analyzer().physicalTables(designWith(table), {}).map([](const std::vector<PhysicalTable> &tables) {
        return tables.front().splitPoints;
    });
}

} // namespace

class SplitsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void givesHBasesPoints()
    {
        const QJsonArray vectors =
            QJsonDocument::fromJson(contentOf(sourcePath("tests/cases/splits.json"))).array();
        QVERIFY(vectors.size() > 25);
        for (const QJsonValue vector : vectors) {
            QJsonObject splits = vector.toObject();
            const QStringList expected = splits.take("hex").toVariant().toStringList();
            QStringList points;
            for (const Bytes &point : must(
                     pointsOf("splits: "
                              + QJsonDocument(splits).toJson(QJsonDocument::Compact).replace("\":", "\": "))))
                points << displayBytes(point, true);
            QCOMPARE(points, expected);
        }
    }

    void refusesImpossibleRanges()
    {
        VERIFY_CONTAINS(errorOf(pointsOf("splits: {method: range, start: z, end: a, regions: 5}")),
                        "3:9: The start of the range must sort before");
        VERIFY_CONTAINS(errorOf(pointsOf("splits: {method: range, start: a, end: z, regions: 2}")),
                        "at least 3");
        VERIFY_CONTAINS(errorOf(pointsOf("splits: {method: range, start: a, end: 'a\\x00', regions: 4}")),
                        "trailing zero");
    }

    void sortsListedKeysAsUnsignedBytes()
    {
        QCOMPARE(displayed(must(pointsOf("splits: {method: keys, keys: ['\\x80', b, ab, a]}"))).join(' '),
                 "a ab b \\x80");
    }

    void bucketsFollowTheFirstPart_data()
    {
        QTest::addColumn<int>("regions");
        QTest::addColumn<QString>("points");
        const auto row = [](const char *key, int regions, const char *points) {
            QTest::newRow(key) << regions << QString(points);
        };
        row("{n | right 3}#{n}", 4, "250 500 750");
        row("{n | right 1}", 0, "1 2 3 4 5 6 7 8 9");
        row("{n | mod 12}", 0, "1 10 11 2 3 4 5 6 7 8 9");
        row("{n | mod 3}", 9, "1 2");
        row("v1:{n | mod 16 | pad 2}", 3, "v1:05 v1:10");
        row("{even | mod 8}", 0, "3 5 7");
        row("{even | right 1}", 0, "3 5 7 9");
        row("{id | md5 | hex | left 4}", 4, "4000 8000 c000");
        row("{id | md5 | hex | upper | left 1}", 4, "4 8 C");
        row("{id | sha1 | left 3}", 3, "UUU \\xAA\\xAA\\xAA");
        row("{id | hashcode | rem 3}", 0, "-2 0 1 2");
        row("{id | hashcode | and 0x7FFFFFFF | pad 10}", 2, "1073741824");
        row("{@rest | hashcode | rem 4 | abs | binary 1}{n}", 0, "\\x01 \\x02 \\x03");
        row("{@random 3 | plus 1 | pad 4}", 0, "0002 0003");
        row("{u | pad 8}", 4, "00250000 00500000 00750000");
        row("{u | binary 4}", 2, "\\x00\\x07\\xA1 ");
        row("{phone}", 2, "15000000000");
        row("{phone | reverse | left 2}", 4, "25 50 75");
        row("{bank}", 0, "north south");
        row("{host | pad 2}", 3, "05 09");
        row("{at | date \"HH\"}", 4, "06 12 18");
        row("{at | floor 1d | date \"MMdd\"}", 3, "0111 0121");
        row("constant", 4, "");
    }

    void bucketsFollowTheFirstPart()
    {
        QFETCH(int, regions);
        const QString table = fill("%1, rowkey: '%2', splits: {method: buckets, regions: %3}", fields,
                                   QString(QTest::currentDataTag()), regions > 0 ? toText(regions) : "''");
        QTEST(displayed(must(pointsOf(table))).join(' '), "points");
    }

    void bucketsAreThePoolsValues()
    {
        QCOMPARE(
            must(pointsOf("rowkey: '{x}', fields: [{name: x, pool: 20}], splits: {method: buckets}")).size(),
            19);
        QCOMPARE(
            must(
                pointsOf("rowkey: '{x}', fields: [{name: x, type: int, pool: 5}], splits: {method: buckets}"))
                .size(),
            4);
    }

    void eachPeriodHasItsOwnShareOfACounter()
    {
        const Design design = designWith(
            "rowkey: '{n | pad 7}', fields: [{name: n, values: counter, start: 0}, {name: at, type: time}],"
            "workload: {rows_per_day: 100000, days: 2}, rollover: {every: day, by: at}, splits: {method: "
            "buckets, regions: 2}");
        QCOMPARE(displayed(must(Analyzer().physicalTables(design, {})).at(1).splitPoints),
                 QStringList{"0150000"});
    }

    void endlessBucketsNeedACount()
    {
        for (const QString &key : {u"{id | md5}"_s, u"{id | reverse_domain}"_s})
            VERIFY_CONTAINS(
                errorOf(pointsOf(fill("%1, rowkey: '%2', splits: {method: buckets}", fields, key))),
                "Give a number of regions");
    }

    void quantilesAreCutShort()
    {
        const QString table = "rowkey: 'id{n | pad 3}-tail', fields: [{name: n, values: counter, start: 0}], "
                              "workload: {rows_per_day: 400, days: 1},";
        QCOMPARE(displayed(must(pointsOf(table + "splits: {method: sample, regions: 8}"))).join(' '),
                 "id05 id1 id15 id2 id25 id3 id35");
        QCOMPARE(must(pointsOf(table + "splits: {method: sample, regions: 1000}")).size(), 399);
    }

    void quantilesNeverPartEqualKeys()
    {
        QCOMPARE(
            displayed(must(pointsOf(fields + ", rowkey: '{bank}', splits: {method: sample, regions: 3}")))
                .join(' '),
            "n s");
        QCOMPARE(must(pointsOf(fields + ", rowkey: '{host | pad 2}', splits: {method: sample, regions: 12}"))
                     .size(),
                 11);
    }

    /// One spec gives the same points on every machine and in every release.
    void sampledPointsArePinned()
    {
        QCOMPARE(displayed(
                     must(pointsOf(
                         fields + ", rowkey: '{phone | reverse}{at}', splits: {method: sample, regions: 4}")))
                     .join(' '),
                 "2519 5010109 74979");
    }

    void freezesUnlessPeriodsDiffer()
    {
        const QString table = fields
            + ", workload: {days: 59}, rollover: {every: month, by: at}, splits: {method: buckets, regions: "
              "2}, rowkey: ";
        const Splits frozen = must(Analyzer().frozenSplits(designWith(table + "'{n | right 2}'"), {}));
        QVERIFY(frozen == (Splits{.method = SplitMethod::Keys, .keys = {"50"}}));

        const Design byDate = designWith(table + "'{at | date \"yyyyMMdd\"}'");
        VERIFY_CONTAINS(errorOf(Analyzer().frozenSplits(byDate, {})), "differ from period to period");
        const std::vector<PhysicalTable> tables = must(Analyzer().physicalTables(byDate, {}));
        QCOMPARE(namesOf(tables), (QStringList{"t_202701", "t_202702"}));
        QCOMPARE(displayed(tables[1].splitPoints), QStringList{"20270215"});
    }
};

QTEST_GUILESS_MAIN(SplitsTest)
#include "tst_splits.moc"
