#include "tests/support/support.h"

#include <QRegularExpression>

using namespace rowsmith;
using namespace rowsmith::test;

namespace {

QStringList valuesOf(const QString &fields, int64_t count, const QString &key = "{x}",
                     const QString &more = {})
{
    return firstKeys(designWith(fill("rowkey: '%1', fields: [%2], %3", key, fields, more)), count);
}

QMap<QString, int> tally(const QStringList &values)
{
    QMap<QString, int> counts;
    for (const QString &value : values)
        ++counts[value];
    return counts;
}

bool allMatch(const QStringList &values, const QString &pattern)
{
    return values.filter(QRegularExpression(QRegularExpression::anchoredPattern(pattern))).size()
        == values.size();
}

} // namespace

class GeneratorsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    /// Saved specs get their split points from these, so they must never change.
    void randomValuesArePinned_data()
    {
        QTest::addColumn<QString>("values");
        const auto row = [](const char *field, const char *values) {
            QTest::newRow(field) << QString(values);
        };
        row("type: int", "545051 603640 543919");
        row("type: time, lag: 1h", "1798759637821 1798759426909 1798759641913");
        row("type: text", "cyxzmuct araouvgt xhssqsvt");
        row("type: bytes, size: 2", "M\\x16 \\xED\\x05 \\xBF\\xE7");
        row("values: uuid",
            "0dc9bcb3-6f6f-4756-942c-1ebc1902480d 11ad597d-a8f6-4845-8de4-48ddb25aef9d "
            "f1693ccb-0ddc-4d17-ac18-7ad0b66dd72f");
        row("values: choice, of: {a: 1, b: 2, c: 3}", "c c c");
        row("values: snowflake, workers: 2", "2138787284386840576 2138787284432982016 2138787284466532352");
        row("values: counter, pool: 1000000", "583555 963039 719345");
        row("values: counter, pool: 1000000, skew: 1.1", "699261 65550 857754");
        row("values: counter, pool: 3, per: other", "853696409418008 558208276808317 413179299427783");
        row("values: derived, template: '{@random 1000}'", "600 567 390");
    }

    void randomValuesArePinned()
    {
        QTEST(valuesOf(fill("other, {name: x, %1}", QString(QTest::currentDataTag())), 3).join(' '),
              "values");
    }

    void streamIsSplitMix64() { QCOMPARE(randomAt(0, 0), 0xE220A8397B1DCDAF); }

    void counterCounts()
    {
        QCOMPARE(valuesOf("{name: x, type: text, values: counter, start: 5, step: -3}", 3),
                 (QStringList{"5", "2", "-1"}));
    }

    void rowsArriveWithinTheirSlots()
    {
        const Design design = designWith("workload: {rows_per_day: 999999999989, days: 36500}");
        const Timeline timeline = must(Timeline::of(design.tables[0], {}));
        QCOMPARE(timeline.arrival(0), 1798761600000);
        QCOMPARE(timeline.arrival(timeline.rows() - 1), timeline.end() - 1);
        const int64_t later = timeline.start() + 1'000'000'000'007;
        QCOMPARE(timeline.arrival(timeline.firstRowFrom(later)), later);
        QCOMPARE(timeline.arrival(timeline.firstRowFrom(later) - 1), later - 1);

        // At an even pace of one row a second, every time would end in 000.
        QCOMPARE(
            tally(valuesOf("{name: x, type: time}", 2000, "{x | mod 10}", "workload: {rows_per_day: 86400}"))
                .size(),
            10);
    }

    void uniformIncludesBothEnds()
    {
        QCOMPARE(tally(valuesOf("{name: x, type: int, min: -1, max: 1}", 200)).keys(),
                 (QStringList{"-1", "0", "1"}));
        QCOMPARE(
            tally(valuesOf("{name: x, type: int, min: -9223372036854775808, max: 9223372036854775807}", 200))
                .size(),
            200);
    }

    void choiceFollowsItsWeights()
    {
        const QMap<QString, int> counts =
            tally(valuesOf("{name: x, values: choice, of: {a: 3, b: 1, never: 0}}", 20'000));
        QCOMPARE(counts.size(), 2);
        QVERIFY(std::abs(counts["a"] - 15'000) < 300);
    }

    void textMatchesItsForm()
    {
        const QStringList values = valuesOf("{name: x, pattern: '1[3-9]\\d{2}-[a-c_]{1,3}'}", 500);
        QVERIFY(allMatch(values, "1[3-9][0-9]{2}-[a-c_]{1,3}"));
        QCOMPARE(tally(valuesOf("{name: x, pattern: 'a{1,3}'}", 100)).size(), 3);
        QVERIFY(allMatch(valuesOf("{name: x, values: uuid}", 100),
                         "[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}"));
        QVERIFY(allMatch(valuesOf("{name: x, type: text, values: blob, size: 7}", 100), "[a-z]{7}"));
        QVERIFY(allMatch(valuesOf("{name: x, type: int, values: pattern, pattern: '1[0-9]{10}'}", 100),
                         "1[0-9]{10}"));
    }

    void snowflakesCountWithinEachMillisecond()
    {
        const QStringList rows = valuesOf("{name: x, values: snowflake, workers: 3}, {name: at, type: time}",
                                          3000, "{x} {at}", "workload: {rows_per_day: 1000000000}");
        QMap<qint64, qint64> next;
        for (qsizetype row = 0; row < rows.size(); ++row) {
            const qint64 id = rows[row].section(' ', 0, 0).toLongLong();
            QCOMPARE((id >> 22) + 1288834974657, rows[row].section(' ', 1).toLongLong());
            QCOMPARE((id >> 12) & 1023, row % 3);
            QCOMPARE(id & 4095, next[id >> 12]++);
        }
    }

    void poolHoldsTheFirstRowsValues()
    {
        const QStringList first = valuesOf("x", 5);
        QCOMPARE(tally(valuesOf("{name: x, pool: 5}", 300)).keys(), tally(first).keys());
        QCOMPARE(valuesOf("{name: x, pool: 5, in_turn: true}", 10), first + first);
        QCOMPARE(valuesOf("{name: n, values: counter}, {name: x, values: derived, template: 'u{n}', pool: 2, "
                          "in_turn: true}",
                          3),
                 (QStringList{"u1", "u2", "u1"}));
    }

    void skewIsZipfsLaw()
    {
        const QMap<QString, int> counts =
            tally(valuesOf("{name: x, values: counter, pool: 1000, skew: 1}", 200'000));
        QList<int> ranked = counts.values();
        std::ranges::sort(ranked, std::greater());
        QCOMPARE(ranked.size(), 1000);
        constexpr double harmonic = 7.4855;
        for (const int rank : {1, 2, 10})
            QVERIFY(std::abs((ranked[rank - 1] * rank * harmonic / 200'000) - 1) < 0.06);
        QVERIFY(counts["1"] + counts["2"] + counts["3"] < ranked[0]);
    }

    void perTiesValuesTogether()
    {
        const QString fields = "{name: user, values: counter, pool: 10}, {name: phone, per: user}, {name: "
                               "card, per: user, pool: 3}";
        QCOMPARE(tally(valuesOf(fields, 2000, "{user} {phone}")).size(), 10);
        QCOMPARE(tally(valuesOf(fields, 2000, "{card}")).size(), 30);
        QCOMPARE(tally(valuesOf(fields, 2000, "{user} {card}")).size(), 30);
    }

    void tiedFieldsKeepTheirNature()
    {
        const QString user = "{name: user, values: counter, pool: 100, in_turn: true}, {name: who, pool: "
                             "100, in_turn: true}, ";
        QCOMPARE(valuesOf(user + "{name: x, values: derived, template: 'u{user}', per: user}", 2),
                 (QStringList{"u1", "u2"}));
        QCOMPARE(tally(valuesOf(user + "{name: x, per: user, pool: 2, in_turn: true}", 1000)).size(), 200);
        for (const QString &owner : {u"user"_s, u"who"_s})
            QCOMPARE(tally(valuesOf(user + "{name: x, values: counter, per: " + owner + "}", 100, "{x}",
                                    "workload: {rows_per_day: 100, days: 1}"))
                         .size(),
                     100);
    }

    void seedsChangeValues()
    {
        QCOMPARE(valuesOf("{name: y, seed: x}", 5, "{y}"), valuesOf("x", 5));
        QVERIFY(valuesOf("y", 5, "{y}") != valuesOf("x", 5));
        QVERIFY(valuesOf("x", 5, "{x}", "sample: {seed: 2}") != valuesOf("x", 5));
    }
};

QTEST_GUILESS_MAIN(GeneratorsTest)
#include "tst_generators.moc"
