#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/units.h"
#include "core/formats/spec.h"
#include "core/import/adopt.h"
#include "core/sample/proposal.h"
#include "core/schema/validate.h"

#include <QFileInfo>

namespace rowsmith::cli {
namespace {

QCommandLineOption versionOption()
{
    return {u"hbase"_s, fill(Tr::tr("The target version: %1."), versionNames().join(u", ")), u"version"_s};
}

Status addSampleFile(Design &design, const QString &path)
{
    RS_TRY(const std::vector<ProposedField> proposal, proposeFields(path, {}, {}));
    for (const ProposedField &proposed : proposal) {
        if (proposed.needsFormat)
            printError(fill(Tr::tr("note: %1: %2"), path,
                            fill(Tr::tr("%1 could have the day or the month first. Set the format of %2 to "
                                        "dd/MM/yyyy or MM/dd/yyyy."),
                                 quoted(proposed.examples.value(0)), proposed.field.name)));
    }
    design.tables.push_back(tableForSampleFile(design, path));
    adoptSampleFile(design.tables.back(), QFileInfo(path).absoluteFilePath(), {}, proposal, true);
    return {};
}

Result<ExitCode> run(const QCommandLineParser &parser)
{
    std::optional<HBaseVersion> target;
    if (parser.isSet(versionOption())) {
        RS_TRY(const qsizetype version, parseWord(parser.value(versionOption()), versionNames()));
        target = HBaseVersion(version);
    }
    std::vector<ImportSource> sources;
    QStringList sampleFiles;
    for (const QString &path : parser.positionalArguments()) {
        if (isSampleFile(path)) {
            sampleFiles << path;
        } else {
            RS_TRY(sources.emplace_back(), readSource(path));
        }
    }
    RS_TRY(const Import found, readImport(sources, target));
    printRemarks(found);
    if (found.isEmpty() && sampleFiles.isEmpty())
        return fail(Tr::tr("No table, namespace or split key was found, so no spec is written."));

    Design design;
    design.cluster = found.schema.design.cluster;
    std::map<QString, QStringList> noted;
    for (const Adopted &adopted : adoptImport(design, found)) {
        if (!adopted.note.isEmpty())
            noted[adopted.note] << quoted(design.layout(adopted.id).name);
    }
    for (const auto &[note, names] : noted)
        printError(fill(Tr::tr("note: %1: %2"), someOf(names), note));
    for (const QString &path : sampleFiles)
        RS_CHECK(addSampleFile(design, path));
    RS_CHECK(validate(design));
    RS_CHECK(deliver(parser, writeSpec(design, outputFolder(parser)).toUtf8(), design,
                     parser.positionalArguments() + found.usedFiles));
    return found.hasLeftOut() ? Findings : Success;
}

} // namespace

Command importCommand()
{
    return {u"import"_s,
            Tr::tr("Make a spec from shell DDL, describe output, split keys, MySQL DDL or sample rows."),
            u"rowsmith-cli import describe.txt splits.txt -o orders.yaml"_s,
            {{u"FILE..."_s, Tr::tr("The files, read in turn as one; - is standard input.")}},
            {versionOption(), outputOption()},
            run};
}

} // namespace rowsmith::cli
