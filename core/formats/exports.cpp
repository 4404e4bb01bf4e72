#include "core/formats/exports.h"

#include "core/base/files.h"
#include "core/codegen/loader.h"
#include "core/formats/sheet.h"
#include "core/formats/spec.h"

namespace rowsmith {
namespace {

Result<QString> renderDdl(const Design &design, const ExportRequest &request, Analyzer &analyzer,
                          const Job &job)
{
    RS_TRY(const std::vector<PhysicalTable> tables,
           acceptableTables(design, design.layoutIds(), request.script.days, analyzer, job));
    return writeDdl(design, tables, request.script);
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
    RS_TRY(const std::vector<PhysicalTable> tables,
           acceptableTables(design, {found}, request.script.days, analyzer, job));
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

Result<QString> renderSheet(const Design &design, const ExportRequest &request, Analyzer & /*analyzer*/,
                            const Job &job)
{
    return writeReviewSheet(design, request.script, job);
}

template<auto Render>
Result<Files> oneText(const Design &design, const ExportRequest &request, Analyzer &analyzer, const Job &job)
{
    RS_TRY(QString text, Render(design, request, analyzer, job));
    return Files{{QString(), std::move(text)}};
}

/// Code must not name a table that HBase would refuse.
Result<KeyCode> checkedCode(const Design &design, Analyzer &analyzer, const Job &job)
{
    RS_CHECK(acceptableTables(design, design.layoutIds(), {}, analyzer, job));
    return KeyCode::of(design, analyzer, job);
}

Result<Files> writeJava(const Design &design, const ExportRequest & /*request*/, Analyzer &analyzer,
                        const Job &job)
{
    RS_TRY(const KeyCode code, checkedCode(design, analyzer, job));
    return javaProject(code);
}

Result<Files> writePython(const Design &design, const ExportRequest & /*request*/, Analyzer &analyzer,
                          const Job &job)
{
    return checkedCode(design, analyzer, job).map(pythonProject);
}

Result<Files> writeLoader(const Design &design, const ExportRequest & /*request*/, Analyzer &analyzer,
                          const Job &job)
{
    if (design.cluster.hbase == HBaseVersion::V14)
        return fail(Tr::tr("The loader needs HBase 2.4 or later, and the design is for 1.4."));
    RS_TRY(const KeyCode code, checkedCode(design, analyzer, job));
    const Design state = stateDesign(design, code);
    Files files = loaderProject(design, code, state);
    RS_TRY(files[u"state.rb"_s], renderDdl(state, {.script = {.skipsExisting = true}}, analyzer, job));
    return files;
}

} // namespace

Result<QString> ExportFormat::render(const Design &design, const ExportRequest &request, Analyzer &analyzer,
                                     const Job &job) const
{
    return write(design, request, analyzer, job).map([](const Files &files) {
        return files.begin()->second;
    });
}

const std::vector<ExportFormat> &exportFormats()
{
    static const std::vector<ExportFormat> all = {
        {u"ddl"_s, Tr::tr("Shell DDL"), u"rb"_s, ExportFormat::Script, oneText<renderDdl>},
        {u"yaml"_s, Tr::tr("YAML spec"), u"yaml"_s, ExportFormat::Document, oneText<renderYaml>},
        {u"splits"_s, Tr::tr("Splits file"), u"txt"_s, ExportFormat::OneTable, oneText<renderSplits>},
        {u"report"_s, Tr::tr("Review sheet"), u"html"_s, ExportFormat::Script, oneText<renderSheet>},
        {u"java"_s, Tr::tr("Java key code"), {}, ExportFormat::Folder, writeJava},
        {u"python"_s, Tr::tr("Python key code"), {}, ExportFormat::Folder, writePython},
        {u"loader"_s, Tr::tr("Bulk loader and Canal writer"), {}, ExportFormat::Folder, writeLoader},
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

Status checkNotInput(const QString &path, const Design &design, const QStringList &inputs)
{
    const auto isSample = [&](const Table &table) {
        return !table.sample.file.isEmpty() && isSameFile(path, design.samplePath(table));
    };
    const auto isInput = [&](const QString &input) { return isSameFile(path, input); };
    if (std::ranges::any_of(inputs, isInput) || std::ranges::any_of(design.tables, isSample))
        return Failure(Error{
            Tr::tr("This is the design's own spec or sample file, or another input. Choose another name."),
            {},
            path});
    return {};
}

} // namespace rowsmith
