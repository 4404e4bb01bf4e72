#include "core/analysis/rowdetail.h"
#include "core/formats/checkreport.h"
#include "core/formats/spec.h"
#include "core/formats/yamltree.h"
#include "tests/support/randomdesign.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QThreadPool>

using namespace rowsmith;
using namespace rowsmith::test;

namespace {

/// Random, but quick to simulate and not tied to a file.
Design smallDesign(uint64_t seed)
{
    Design design = Random(seed).design();
    for (Table &table : design.tables)
        table.sample = {.rows = 9000};
    design.cluster.regionServers = 5;
    design.tables[0].workload.rowsPerDay = seed % 2 == 0 ? 500 : 1000;
    return design;
}

Result<QJsonObject> reportOn(int threads, const Design &design)
{
    QThreadPool::globalInstance()->setMaxThreadCount(threads);
    Analyzer analyzer;
    return Review::of(design, {}, analyzer).map([&](const Review &review) {
        return reportAsJson(design, {}, review, std::vector<std::vector<Fix>>(review.findings.size()));
    });
}

int64_t duplicatesOf(const QString &table)
{
    return analysisOf(designWith(table + ", workload: {rows_per_day: 1000, days: 1}"))
        .sample->records.overwriting;
}

} // namespace

class AnalysisTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void givesTheFiguresOfKnownDesigns()
    {
        const YamlNode expected =
            must(readYaml(QString::fromUtf8(contentOf(sourcePath("tests/cases/designs/expected.yaml")))))
                .root;
        QVERIFY(expected.children.size() > 20);
        for (const YamlNode &design : expected.children) {
            QJsonObject report =
                must(reportOn(2, must(loadSpec(sourcePath("tests/cases/designs/" + design.key + ".yaml")))));
            report["regions"] = report["regions"].toArray().size();
            for (const YamlNode &figure : design.children) {
                if (!report[figure.key].isDouble())
                    continue;
                const double value = report[figure.key].toDouble();
                const double low =
                    (figure.children.empty() ? figure : figure.children.front()).text.toDouble();
                const double high =
                    (figure.children.empty() ? figure : figure.children.back()).text.toDouble();
                QVERIFY2(value >= low && value <= high,
                         qPrintable(fill("%1: %2 is %3", design.key, figure.key, QString::number(value))));
            }
        }
    }

    void threadsChangeNothing()
    {
        int compared = 0;
        for (uint64_t seed = 0; seed < 30; ++seed) {
            const Design design = smallDesign(seed);
            const Result<QJsonObject> alone = reportOn(1, design);
            QCOMPARE(reportOn(7, design).value_or(QJsonObject()), alone.value_or(QJsonObject()));
            compared += alone ? 1 : 0;
        }
        QVERIFY(compared > 20);
    }

    void agreesWithPlainSortingAndSearching()
    {
        for (uint64_t seed = 100; seed < 160; ++seed) {
            Design design = smallDesign(seed);
            design.tables[0].identity.clear();
            design.tables[0].splits = {SplitMethod::Sample, 37};
            const Analysis analysis = analysisOf(design);
            const KeyedSample &sample = *analysis.sample;
            Buffer<uint32_t> order;
            std::vector<int64_t> rows(analysis.splitPoints.size() + 1);
            for (uint32_t position = 0; position < sample.keys.size(); ++position) {
                if (!sample.keys[position].empty() && sample.selection.isInSpread(position)) {
                    order.push_back(position);
                    ++rows[regionOf(analysis.splitPoints, sample.keys[position])];
                }
            }
            std::ranges::stable_sort(order, {}, [&](uint32_t position) { return sample.keys[position]; });
            QVERIFY(sample.records.sorted == order);
            QCOMPARE(analysis.distribution.rows, rows);

            std::vector<double> shares;
            for (const Run &moment : sample.selection.moments) {
                std::vector<double> writes(rows.size());
                for (size_t position = moment.first; position < moment.first + moment.count; ++position)
                    writes[regionOf(analysis.splitPoints, sample.keys[position])] +=
                        sample.keys[position].empty() ? 0 : 1;
                if (std::ranges::max(writes) > 0)
                    shares.push_back(std::ranges::max(writes)
                                     / std::accumulate(writes.begin(), writes.end(), 0.0));
            }
            std::ranges::sort(shares);
            QCOMPARE(analysis.distribution.hottestWriteShare,
                     shares.empty() ? 0 : (shares[shares.size() / 2] + shares[(shares.size() - 1) / 2]) / 2);
        }
    }

    void drawsTheSpreadAndTheMoments()
    {
        const auto sample = analysisOf(designWith("rowkey: '{x}', fields: [x], sample: {rows: 1000}",
                                                  "cluster: {region_servers: 60}"))
                                .sample;
        const Selection &selection = sample->selection;
        int64_t stretch = 0;
        for (size_t position = 0; position < selection.rows.size(); ++position) {
            if (selection.isInSpread(position))
                QCOMPARE(selection.rows[position] / 300'000, stretch++);
        }
        QCOMPARE(stretch, 1000);
        QCOMPARE(selection.moments.size(), 100);
        for (const Run &moment : selection.moments) {
            QCOMPARE(moment.count, 1200);
            QCOMPARE(selection.rows[moment.first + 1199] - selection.rows[moment.first], 1199);
        }
        QVERIFY(!selection.isWhole);
    }

    void tellsUpdatesAndWideRowsFromDuplicates()
    {
        const QString user = "rowkey: '{user}', fields: [{name: user, values: counter, pool: 10, in_turn: "
                             "true}, {name: n, values: counter}";
        QCOMPARE(duplicatesOf(user + "]"), 990);
        QCOMPARE(duplicatesOf(user + "], identity: [user]"), 0);
        QCOMPARE(duplicatesOf(user + "], identity: [n]"), 990);
        QCOMPARE(duplicatesOf(user + ", {name: v, column: 'd:{n}'}]"), 0);
        QCOMPARE(duplicatesOf(user + ", {name: v, column: 'd:{n | mod 20}'}]"), 980);
        QCOMPARE(duplicatesOf(user + ", {name: v, column: 'd:{n}'}, {name: w, per: user, column: 'd:name'}]"),
                 0);
        QCOMPARE(duplicatesOf(user + ", {name: v, column: 'd:{n}'}, {name: w, column: 'd:name'}]"), 990);
        QCOMPARE(analysisOf(designWith(user + "], identity: [user]")).distribution.total(), 10);
    }

    void chartsOnePeriodOfARollover()
    {
        const Design design = designWith("rowkey: '{at}', fields: [{name: at, type: time}], workload: "
                                         "{rows_per_day: 10, start: 2027-01-30, days: 5},"
                                         "rollover: {every: month, by: at}",
                                         "time_zone: Asia/Shanghai");
        QCOMPARE(analysisOf(design).distribution.total(), 20);
        const Analysis february = must(Analyzer().analyse(design, {}, {}, 1));
        QCOMPARE(february.name, "t_202702");
        QCOMPARE(february.distribution.total(), 30);
    }

    void fillsThePeriodsSampleWhateverPicksThePeriod()
    {
        const Design design = designWith("rowkey: '{at}', fields: [{name: at, type: time, values: uniform}], "
                                         "rollover: {every: day, by: at}, sample: {rows: 9000}");
        QVERIFY(std::abs(analysisOf(design).distribution.total() - 9000) < 2000);
    }

    void movingRegionsRebuildsNoKey()
    {
        Design design = designWith(
            "rowkey: '{x}', fields: [x], splits: {method: sample, regions: 4}, sample: {rows: 100}");
        Analyzer analyzer;
        const Analysis before = must(analyzer.analyse(design, {}));
        design.tables[0].splits.regions = 400;
        bool worked = false;
        const Analysis after =
            must(analyzer.analyse(design, {}, {{}, [&](const QString &, double) { worked = true; }}));
        QCOMPARE(after.sample, before.sample);
        QCOMPARE(after.splitPoints.size(), 399);
        QVERIFY(!worked);
    }

    void refusesKeysThatWouldFillTheMemory()
    {
        VERIFY_CONTAINS(
            errorOf(Analyzer().analyse(
                designWith("rowkey: '{x | padright 4000}', fields: [x], sample: {rows: 900000}"), {})),
            "over the limit of 3 GiB");
    }

    void noiseIsNotOverload()
    {
        QVERIFY(!isOverloaded(25, 10, 10'000, false));
        QVERIFY(isOverloaded(25, 10, 10'000, true));
        QVERIFY(isOverloaded(16'000, 10'000, 10, false));
        QVERIFY(!isOverloaded(15'000, 10'000, 10, true));
    }

    void takesRowsApart()
    {
        const Design design = must(loadSpec(sourcePath("resources/examples/user-cards.yaml")));
        const auto sample = analysisOf(design).sample;
        const std::vector<StoredCell> cells = cellsOfRow(design, {}, *sample, 0);
        QCOMPARE(cells.size(), 3);
        QVERIFY(cells[0].qualifier.starts_with("62") && cells[0].qualifier < cells[1].qualifier);

        const std::vector<DecodedPart> parts = decodeKey(design.tables[0].rowkey, *sample, "ab#d#42");
        QCOMPARE(parts.size(), 3);
        QVERIFY(parts[0].bytes == "ab#d");
        QCOMPARE(parts[2].value, "42");
        QVERIFY(decodeKey(design.tables[0].rowkey, *sample, "no separator").empty());
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "tst_analysis.moc"
