#include "core/formats/exports.h"

#include "core/base/files.h"
#include "core/formats/ddl.h"
#include "core/formats/spec.h"
#include "core/schema/refusals.h"

namespace rowsmith {
namespace {

/// All the reasons at once, at the place of the first.
Status refuseIfAny(const std::vector<Error> &refusals)
{
    if (refusals.empty())
        return {};
    QString message = Tr::tr("HBase would refuse this design, so there is nothing to export.");
    for (const Error &refusal : refusals)
        message += u"\n  "_s + refusal.message;
    return Failure(Error{message, refusals.front().place});
}

Result<std::vector<PhysicalTable>> acceptableTables(const Design &design, const std::vector<LayoutId> &ids,
                                                    std::vector<Error> refusals, Analyzer &analyzer,
                                                    const Job &job)
{
    std::vector<PhysicalTable> all;
    for (const LayoutId id : ids) {
        const Layout &layout = design.layout(id);
        RS_TRY(const std::vector<Period> periods, analyzer.periodsFor(design, design.tables[id.table], job));
        std::ranges::move(refusalsOf(design, id, periods), std::back_inserter(refusals));
        RS_TRY(std::vector<PhysicalTable> tables, analyzer.physicalTables(design, id, job));
        for (PhysicalTable &table : tables) {
            const auto tooLong = [&](const Bytes &point) {
                return point.size() > longestSplitKey(table.name);
            };
            if (layout.splits.followsKey() && std::ranges::any_of(table.splitPoints, tooLong))
                refusals.push_back(
                    {fill(Tr::tr("The keys of %1 are too long to start a region."), quoted(table.name)),
                     layout.origin.placeOf({})});
            all.push_back(std::move(table));
        }
    }
    RS_CHECK(refuseIfAny(refusals));
    return all;
}

Result<QString> renderDdl(const Design &design, const ExportRequest & /*request*/, Analyzer &analyzer,
                          const Job &job)
{
    std::vector<Error> refusals;
    for (const Namespace &space : design.namespaces)
        std::ranges::move(refusalsOf(space, design.cluster.hbase), std::back_inserter(refusals));
    RS_TRY(const std::vector<PhysicalTable> tables,
           acceptableTables(design, design.layoutIds(), std::move(refusals), analyzer, job));
    return writeDdl(design, tables);
}

Result<QString> renderYaml(const Design &design, const ExportRequest &request, Analyzer & /*analyzer*/,
                           const Job & /*job*/)
{
    return writeSpec(design, request.folder);
}

Result<QString> renderSplits(const Design &design, const ExportRequest &request, Analyzer &analyzer,
                             const Job &job)
{
    Result<LayoutId> id = findLayout(design, request.table);
    const Result<LayoutId> lessSuffix = findLayout(design, request.table.section(u'_', 0, -2));
    const bool namesPeriod = !id && lessSuffix && design.tables[lessSuffix->table].rollover.every;
    RS_TRY(const LayoutId found, namesPeriod ? lessSuffix : id);
    RS_TRY(const std::vector<PhysicalTable> tables, acceptableTables(design, {found}, {}, analyzer, job));
    const auto isNamed = [&](const PhysicalTable &table) {
        return TableName(table.name).full() == TableName(request.table).full();
    };
    if (const auto named = std::ranges::find_if(tables, isNamed); named != tables.end())
        return writeSplitsFile(named->splitPoints);
    const auto differs = [&](const PhysicalTable &table) {
        return table.splitPoints != tables.front().splitPoints;
    };
    if (namesPeriod || std::ranges::any_of(tables, differs))
        return fail(Tr::tr("Name one period's table, from %1 to %2."), tables.front().name,
                    tables.back().name);
    return writeSplitsFile(tables.front().splitPoints);
}

} // namespace

const std::vector<ExportFormat> &exportFormats()
{
    static const std::vector<ExportFormat> all = {
        {u"ddl"_s, Tr::tr("Shell DDL"), u"rb"_s, false, renderDdl},
        {u"yaml"_s, Tr::tr("YAML spec"), u"yaml"_s, false, renderYaml},
        {u"splits"_s, Tr::tr("Splits file"), u"txt"_s, true, renderSplits},
    };
    return all;
}

Result<const ExportFormat *> findExportFormat(const QString &name)
{
    const auto found = std::ranges::find(exportFormats(), name.toLower(), &ExportFormat::name);
    if (found == exportFormats().end())
        return fail(Tr::tr("There is no format %1. Choose from %2."), quoted(name),
                    namesOf(exportFormats()).join(u", "));
    return &*found;
}

Result<LayoutId> findLayout(const Design &design, const QString &name)
{
    if (design.tables.empty())
        return fail(Tr::tr("The design has no tables."));
    if (name.isEmpty() && design.tables.size() == 1)
        return LayoutId{};
    QStringList names;
    for (const LayoutId id : design.layoutIds()) {
        if (TableName(design.layout(id).name).full() == TableName(name).full())
            return id;
        names << design.layout(id).name;
    }
    if (name.isEmpty())
        return fail(Tr::tr("The design has several tables. Name one, as in --table %1."), names.first());
    return fail(Tr::tr("There is no table %1.%2"), quoted(name), didYouMean(name, names));
}

Status checkNotInput(const QString &path, const Design &design, const QString &specPath)
{
    const auto isSample = [&](const Table &table) {
        return !table.sample.file.isEmpty() && isSameFile(path, design.samplePath(table));
    };
    if (isSameFile(path, specPath) || std::ranges::any_of(design.tables, isSample))
        return Failure(
            Error{Tr::tr("This is the design's own spec or sample file. Choose another name."), {}, path});
    return {};
}

} // namespace rowsmith
