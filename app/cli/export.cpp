#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/scriptoptions.h"
#include "core/formats/exports.h"
#include "core/formats/spec.h"

namespace rowsmith::cli {
namespace {

Result<ExitCode> run(const QCommandLineParser &parser)
{
    RS_TRY(const ExportFormat *format, findExportFormat(parser.positionalArguments().at(0)));
    if (parser.isSet(tableOption()) && format->kind != ExportFormat::OneTable)
        return fail(Tr::tr("The format %1 holds the whole design, so it takes no --table."), format->name);
    const QString path = parser.positionalArguments().at(1);
    RS_TRY(const Design design, loadSpec(path));
    RS_TRY(const ScriptOptions script, readScriptOptions(parser));
    if (format->kind > ExportFormat::OneTable && script != ScriptOptions())
        return fail(Tr::tr("The format %1 is no script, so it takes no --from, --to or --skip-existing."),
                    format->name);
    const ExportRequest request{parser.value(tableOption()), outputFolder(parser), script};
    Analyzer analyzer;
    if (format->kind == ExportFormat::Folder) {
        const QString folder = parser.value(outputOption());
        if (folder.isEmpty())
            return fail(Tr::tr("The format %1 is a folder of files. Name it with -o."), format->name);
        RS_TRY(const Files files,
               inFile(path, format->write(design, request, analyzer, ProgressLine().job())));
        RS_CHECK(saveFolder(folder, files));
        return Success;
    }
    RS_TRY(const QString text, inFile(path, format->render(design, request, analyzer, ProgressLine().job())));
    RS_CHECK(deliver(parser, text.toUtf8(), design, {path}));
    return Success;
}

} // namespace

Command exportCommand()
{
    return {
        u"export"_s,
        Tr::tr("Write the design as shell DDL, YAML, a splits file, a review sheet, key code or a loader."),
        u"rowsmith-cli export ddl orders.yaml -o schema.rb"_s,
        {{u"FORMAT"_s, namesOf(exportFormats()).join(u", ")}, {u"SPEC"_s, Tr::tr("The design's YAML file.")}},
        scriptOptions() + QList{tableOption(), outputOption()},
        run};
}

} // namespace rowsmith::cli
