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
        RS_TRY(const Analysis analysis, inFile(path, analyzer.analyse(design, id, progress.job())));
        const std::vector<Finding> findings = findingsOf(design, id, analysis);
        passes = passes && std::ranges::none_of(findings, &Finding::failsCheck);
        if (asJson)
            tables << reportAsJson(analysis, findings);
        else
            reports << reportAsText(analysis, findings);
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
            Tr::tr("Simulate each table, and print its figures and rows per region."),
            u"rowsmith-cli check orders.yaml --json"_s,
            {{u"SPEC"_s, Tr::tr("The design's YAML file.")}},
            {jsonOption(), outputOption()},
            run};
}

} // namespace rowsmith::cli
