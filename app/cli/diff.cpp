#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/scriptoptions.h"
#include "core/import/comparison.h"

namespace rowsmith::cli {
namespace {

QCommandLineOption lossOption()
{
    return {u"allow-data-loss"_s, Tr::tr("Do not comment out the commands that delete data.")};
}

Result<Import> readSide(const ImportSource &source, std::optional<HBaseVersion> target)
{
    RS_TRY(Import found, readSchema({source}, target));
    printRemarks(found);
    RS_CHECK(inFile(source.path, checkComparable(found)));
    return found;
}

Result<ExitCode> run(const QCommandLineParser &parser)
{
    const QStringList paths = parser.positionalArguments();
    RS_TRY(ScriptOptions options, readScriptOptions(parser));
    options.allowsDataLoss = parser.isSet(lossOption());
    RS_TRY(const ImportSource oldSource, readSource(paths[0]));
    RS_TRY(const ImportSource newSource, readSource(paths[1]));
    RS_TRY(const Import after, readSide(newSource, {}));
    RS_TRY(const Import before, readSide(oldSource, after.schema.design.cluster.hbase));

    Analyzer analyzer;
    RS_TRY(const Comparison comparison,
           inFile(paths[1], compareSchemas(before, after, options, analyzer, ProgressLine().job())));
    RS_CHECK(deliver(parser, comparison.script.toUtf8(), after.schema.design,
                     paths + before.usedFiles + after.usedFiles));
    for (const QString &warning : comparison.warnings)
        printError(warning);
    return comparison.needsMigration || before.hasLeftOut() || after.hasLeftOut() ? Findings : Success;
}

} // namespace

Command diffCommand()
{
    return {u"diff"_s,
            Tr::tr("Write the shell commands that take one design to another."),
            u"rowsmith-cli diff describe.txt orders.yaml -o changes.rb"_s,
            {{u"OLD"_s, Tr::tr("What the cluster has: a spec, shell DDL or describe output.")},
             {u"NEW"_s, Tr::tr("What it is to have, in any of those forms.")}},
            QList{lossOption()} + scriptOptions() + QList{outputOption()},
            run};
}

} // namespace rowsmith::cli
