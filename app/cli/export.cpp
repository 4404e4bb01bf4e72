#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/formats/exports.h"
#include "core/formats/spec.h"

#include <QFileInfo>

namespace rowsmith::cli {
namespace {

Result<ExitCode> run(const QCommandLineParser &parser)
{
    RS_TRY(const ExportFormat *format, findExportFormat(parser.positionalArguments().at(0)));
    if (parser.isSet(tableOption()) && !format->holdsOneTable)
        return fail(Tr::tr("The format %1 holds the whole design, so it takes no --table."), format->name);
    const QString path = parser.positionalArguments().at(1);
    RS_TRY(const Design design, loadSpec(path));
    ExportRequest request{parser.value(tableOption())};
    if (parser.isSet(outputOption()))
        request.folder = QFileInfo(parser.value(outputOption())).absolutePath();
    Analyzer analyzer;
    RS_TRY(const QString text, inFile(path, format->render(design, request, analyzer, ProgressLine().job())));
    RS_CHECK(deliver(parser, text.toUtf8(), design, path));
    return Success;
}

} // namespace

Command exportCommand()
{
    return {
        u"export"_s,
        Tr::tr("Write the design as shell DDL, YAML or a splits file."),
        u"rowsmith-cli export ddl orders.yaml -o schema.rb"_s,
        {{u"FORMAT"_s, namesOf(exportFormats()).join(u", ")}, {u"SPEC"_s, Tr::tr("The design's YAML file.")}},
        {tableOption(), outputOption()},
        run};
}

} // namespace rowsmith::cli
