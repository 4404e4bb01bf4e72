#include "core/formats/exports.h"
#include "core/formats/spec.h"
#include "tests/support/randomdesign.h"
#include "tests/support/support.h"

#include <QRegularExpression>

using namespace rowsmith;
using namespace rowsmith::test;

class SheetTest : public QObject
{
    Q_OBJECT

    static Result<QString> exported(const QString &format, const Design &design)
    {
        Analyzer analyzer;
        return must(findExportFormat(format))->render(design, {}, analyzer, {});
    }

    /// The names of its elements.
    static QSet<QString> tagsOf(const QString &page)
    {
        QSet<QString> tags;
        for (const QRegularExpressionMatch &match : QRegularExpression("<([^/!][^ >]*)").globalMatch(page))
            tags << match.captured(1);
        return tags;
    }

private Q_SLOTS:
    void holdsWhatOpsNeed()
    {
        Design design = must(loadSpec(sourcePath("resources/examples/hidden-hotspot.yaml")));
        design.tables[0].accept = {{"write-hotspot", "Loaded once a night"}};
        design.tables[0].families[0].settings.values["compression"] = "ZSTD";
        const QString page = must(exported("report", design));
        for (const char *part : {"14 bytes at 0", "5 bytes at 15", "20270101000017", "A moving hotspot",
                                 "Accepted: Loaded once a night", "The codec ZSTD", "a day of one sensor",
                                 "69,120,000 rows a day", "It does not pass"})
            VERIFY_CONTAINS(page, part);
        VERIFY_CONTAINS(page, must(exported("ddl", design)).toHtmlEscaped());
        QCOMPARE(page.count("role=\"img\""), 2);
        QCOMPARE(page.count("fill=\"#4d86dd\""), 20);
        QVERIFY(!page.contains(QRegularExpression("src=|href=|url\\(")));
    }

    void aRefusedDesignShowsWhy()
    {
        const QString page =
            must(exported("report", designWith("options: {}, splits: {method: keys, keys: [a, a]}")));
        VERIFY_CONTAINS(page, "HBase would refuse");
        QVERIFY(!page.contains("create("));
    }

    void usersTextStaysText()
    {
        const QString evil = "<script>x</script><i>&lt;@BODY@\"";
        Design design =
            designWith("rowkey: '<i>{id}', fields: [{name: id, values: choice, of: ['<i>'], column: "
                       "'d:<i>'}], queries: [{name: '<i>', equals: [id]}], coprocessors: ['|a.<i>||']");
        design.name = design.tables[0].description = design.tables[0].queries[0].description = evil;
        design.tables[0].accept = {{"duplicate-keys", evil}};
        const QString page = must(exported("report", design));
        QVERIFY(!tagsOf(page).contains("script") && !tagsOf(page).contains("i"));
        QCOMPARE(page.count(evil.toHtmlEscaped()) >= 5, true);
    }

    void anyDesignGivesOne()
    {
        int written = 0;
        for (uint64_t seed = 0; seed < 12; ++seed)
            written +=
                exported("report", Random(seed).design()).value_or(QString()).endsWith("</html>\n") ? 1 : 0;
        QVERIFY(written > 6);
    }
};

QTEST_GUILESS_MAIN(SheetTest)
#include "tst_sheet.moc"
