#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/formats/checkreport.h"
#include "core/formats/spec.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rowsmith::cli {
namespace {

QCommandLineOption jsonOption()
{
    return {u"json"_s, Tr::tr("Print JSON, for scripts.")};
}

Result<ExitCode> run(const QCommandLineParser &parser)
{
    const QString path = parser.positionalArguments().at(0);
    RS_TRY(const Design design, loadSpec(path));
    const bool asJson = parser.isSet(jsonOption());
    Analyzer analyzer;
    QJsonArray tables;
    QStringList reports;
    bool passes = true;
    for (const LayoutId id : design.layoutIds()) {
        const ProgressLine progress;
        RS_TRY(const Review review, inFile(path, Review::of(design, id, analyzer, progress.job())));
        RS_TRY(const auto fixes, findFixes(design, id, review, analyzer, progress.job()));
        passes = passes && review.passes();
        if (asJson)
            tables << reportAsJson(design, id, review, fixes);
        else
            reports << reportAsText(design, id, review, fixes);
    }
    if (design.tables.empty())
        reports << Tr::tr("The design has no tables.") + u'\n';
    RS_CHECK(deliver(parser,
                     asJson ? QJsonDocument(QJsonObject{{u"tables"_s, tables}}).toJson()
                            : reports.join(u'\n').toUtf8(),
                     design, {path}));
    return passes ? Success : Findings;
}

} // namespace

Command checkCommand()
{
    return {u"check"_s,
            Tr::tr("Simulate each table, and print its figures, findings and fixes."),
            u"rowsmith-cli check orders.yaml --json"_s,
            {{u"SPEC"_s, Tr::tr("The design's YAML file.")}},
            {jsonOption(), outputOption()},
            run};
}

} // namespace rowsmith::cli
