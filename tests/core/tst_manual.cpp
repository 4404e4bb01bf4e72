#include "core/formats/spec.h"
#include "core/key/recipes.h"
#include "core/rules/review.h"
#include "core/schema/property.h"
#include "tests/support/support.h"

#include <QRegularExpression>

using namespace rowsmith;
using namespace rowsmith::test;

/// The manual is written by hand, so these keep it level with the tables that the program works from.
class ManualTest : public QObject
{
    Q_OBJECT

    static QString page(const QString &name) { return QString::fromUtf8(contentOf(sourcePath(name))); }

private Q_SLOTS:
    void listsEveryStepAndRecipe()
    {
        const QString text = page("docs/templates.md");
        for (const QString &name : stepNames())
            QVERIFY2(text.contains(QRegularExpression("`" + name + "[` ]")), qPrintable(name));
        for (const Recipe &recipe : recipes())
            QVERIFY2(text.contains(QString(recipe.text).replace("|", "\\|")), qPrintable(recipe.name));
    }

    void listsEveryKey()
    {
        const QString text = page("docs/spec.md") + page("docs/samples.md");
        const auto check = [&](const auto &properties) {
            for (const PropertyInfo &property : properties)
                QVERIFY2(text.contains(QRegularExpression("[`.]" + property.name() + "[`:]")),
                         qPrintable(property.key));
        };
        check(designProperties());
        check(tableProperties());
        check(indexProperties());
        check(familyProperties());
        check(fieldProperties());
        check(queryProperties());
    }

    void itsSpecsOpen()
    {
        int found = 0;
        for (const QRegularExpressionMatch &block :
             QRegularExpression("(?s)```yaml\n(format:.*?)```")
                 .globalMatch(page("README.md") + page("docs/spec.md"))) {
            QCOMPARE(errorOf(readSpec(block.captured(1))), "no error");
            ++found;
        }
        QVERIFY(found > 0);
    }

    void everyRuleIsExplained()
    {
        for (const QString &rule : ruleNames())
            VERIFY_CONTAINS(page("docs/findings.md"), "| `" + rule + "` |");
    }

    void examplesAreSoundAndSavedAsTheyStand()
    {
        const QFileInfoList examples = QDir(sourcePath("resources/examples")).entryInfoList({"*.yaml"});
        QVERIFY(examples.size() >= 3);
        for (const QFileInfo &example : examples) {
            const Design design = must(loadSpec(example.filePath()));
            QCOMPARE(writeSpec(design), QString::fromUtf8(contentOf(example.filePath())));
            // Two are there to show a hotspot and a skew.
            QVERIFY(reviewOf(design).worst() < Severity::Error);
            QCOMPARE(reviewOf(design).passes(),
                     example.baseName() != "flights" && example.baseName() != "hidden-hotspot");
        }
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "tst_manual.moc"
