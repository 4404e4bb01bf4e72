#include "core/advice/fixes.h"
#include "core/advice/suggest.h"
#include "core/formats/checkreport.h"
#include "core/formats/spec.h"
#include "core/key/syntax.h"
#include "tests/support/questions.h"
#include "tests/support/support.h"

using namespace rowsmith;
using namespace rowsmith::test;

class AdviceTest : public QObject
{
    Q_OBJECT

    /// Applies each fix of each finding, reviews the result afresh, and counts them.
    static void applyEveryFix(const Design &design, int &applied)
    {
        Analyzer analyzer;
        const Review before = must(Review::of(design, {}, analyzer));
        const std::vector<std::vector<Fix>> fixes = must(findFixes(design, {}, before, analyzer));
        for (size_t i = 0; i < fixes.size(); ++i) {
            const Finding &finding = before.findings[i];
            for (const Fix &fix : fixes[i]) {
                Design mended = design;
                mended.tables[0] = fix.table;
                mended = must(readSpec(writeSpec(mended)));
                const QString context = fill("%1, for %2 in %3: ", fix.title, finding.ruleName(),
                                             printTemplate(design.tables[0].rowkey));
                for (const LayoutId id : mended.layoutIds()) {
                    for (const Finding &left : reviewOf(mended, id).findings) {
                        const bool isFanOut =
                            left.rule == Rule::CostlyQuery && left.severity == Severity::Advice;
                        QVERIFY2(id.index || !left.isAboutSame(finding) || isFanOut,
                                 qPrintable(context + left.title));
                        QVERIFY2(left.severity != Severity::Error || (!id.index && before.find(left.rule)),
                                 qPrintable(context + left.title));
                    }
                }
                ++applied;
            }
        }
    }

    static void addFaultyDesigns()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &file : QDir(sourcePath("tests/cases/designs")).entryInfoList({"*.yaml"})) {
            if (file.baseName() != "expected" && !reviewOf(must(loadSpec(file.filePath()))).passes())
                QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

private Q_SLOTS:
    void everyKnownFaultHasAFixThatWorks_data() { addFaultyDesigns(); }
    void everyKnownFaultHasAFixThatWorks()
    {
        QFETCH(const QString, path);
        int applied = 0;
        applyEveryFix(must(loadSpec(path)), applied);
        QVERIFY(applied > 0);
    }

    void fixesOfRandomDesignsWork()
    {
        int applied = 0;
        for (uint64_t seed = 0; seed < 150 && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            Design design = queriedDesign(random);
            Table &table = design.tables[0];
            table.splits = {
                random.pick(std::vector{SplitMethod::Hex, SplitMethod::Uniform, SplitMethod::Sample}), 8};
            if (random.oneIn(3))
                table.identity = {"shop", "code"};
            applyEveryFix(design, applied);
        }
        QVERIFY(applied > 300);
    }

    void recommendedRegionsKeepAFittingMethod()
    {
        const Design design = must(loadSpec(sourcePath("tests/cases/designs/same-second-events.yaml")));
        const Review review = reviewOf(design);
        QVERIFY(must(withRecommendedRegions(design, {}, review, {})).splits
                == (Splits{SplitMethod::Hex, review.sizing.recommendedRegions}));
    }

    void theFirstSuggestionIsClean_data() { addFaultyDesigns(); }
    void theFirstSuggestionIsClean()
    {
        QFETCH(const QString, path);
        Design design = must(loadSpec(path));
        Analyzer analyzer;
        design.tables[0] = must(suggestKeys(design, 0, analyzer)).at(0).trial.table();
        design = must(readSpec(writeSpec(design)));
        for (const LayoutId id : design.layoutIds())
            QVERIFY2(reviewOf(design, id).passes(), qPrintable(writeSpec(design)));
    }

    void suggestsForATableWithNoKey()
    {
        const Design design = must(loadSpec(sourcePath("tests/bench/suggest.yaml")));
        Analyzer analyzer;
        const std::vector<Suggestion> suggestions = must(suggestKeys(design, 0, analyzer));
        QSet<QString> keys;
        for (const Suggestion &suggestion : suggestions) {
            keys << printTemplate(suggestion.trial.table().rowkey);
            QVERIFY2(std::ranges::all_of(suggestion.trial.reviews, &Review::passes),
                     qPrintable(describeTrial(suggestion.trial).join(u'\n')));
        }
        QVERIFY(keys.size() >= 3 && keys.size() == std::ssize(suggestions));
        QVERIFY(!suggestions[0].trial.table().indexes.empty());
    }

    void aFieldThatLeavesTheKeyGetsAColumn()
    {
        const Design design = designWith("rowkey: '{user}#{at}', identity: [user], fields: [{name: user, "
                                         "type: int, values: counter, pool: 50000}, {name: at, type: time}]");
        Analyzer analyzer;
        const Table table = must(suggestKeys(design, 0, analyzer)).at(0).trial.table();
        QCOMPARE(table.rowkey.fields(), QStringList{"user"});
        QVERIFY(table.fields[1].column);
    }

    void aFirstKeyLosesNoFieldAndItsIndexNoRow()
    {
        const Folder folder;
        QByteArray rows = "order,buyer,at\n";
        for (int row = 0; row < 3000; ++row)
            rows += fill("%1,b%2,%3\n", 5000 + row, row * 7919 % 701, 1'800'000'000'000 + (row * 60'000LL))
                        .toUtf8();
        const Design design = designWith(
            fill("sample: {file: '%1'}, fields: [{name: order, type: int}, buyer, {name: at, type: time}], "
                 "queries: [{name: a, equals: [order]}, {name: b, equals: [buyer], order: at, limit: 3}]",
                 folder.write("rows.csv", rows)));
        Analyzer analyzer;
        for (const Suggestion &suggestion : must(suggestKeys(design, 0, analyzer))) {
            const Table &table = suggestion.trial.table();
            for (const Field &field : table.fields)
                QVERIFY(field.column || table.rowkey.fields().contains(field.name));
            QVERIFY(table.indexes.at(0).rowkey.fields().contains("order"));
        }
    }

    void aSearchCanBeCancelled()
    {
        std::stop_source stop;
        Analyzer analyzer;
        const Job job{stop.get_token(), [&](const QString &, double) { stop.request_stop(); }};
        QCOMPARE(
            errorOf(suggestKeys(must(loadSpec(sourcePath("tests/bench/suggest.yaml"))), 0, analyzer, job)),
            "Cancelled.");
    }
};

QTEST_GUILESS_MAIN(AdviceTest)
#include "tst_advice.moc"
