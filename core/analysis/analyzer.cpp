#include "core/analysis/analyzer.h"

#include "core/base/limits.h"
#include "core/sample/fileloader.h"
#include "core/sample/textfile.h"
#include "core/sample/timereader.h"

#include <QFileInfo>

namespace rowsmith {
namespace {

constexpr int64_t briefRows = 20'000;

/// At least 200 rows a region, in a few sizes only, so that the region slider seldom needs another draw.
int64_t rowsToFitOn(int64_t regions, bool isBrief)
{
    constexpr int64_t rowsPerRegion = 200;
    return rowsPerRegion
        * std::clamp<int64_t>(int64_t(std::bit_ceil(uint64_t(regions))), isBrief ? 64 : 512, limits::regions);
}

} // namespace

Status checkRegionsInAll(int64_t regions)
{
    if (regions > limits::regionsInAll)
        return fail(
            Tr::tr("The tables have over the limit of %1 regions in all. Choose fewer regions or periods."),
            grouped(limits::regionsInAll));
    return {};
}

Analyzer Analyzer::fork(bool isBrief) const
{
    Analyzer other;
    other.m_files = m_files;
    other.m_shown = m_shown;
    other.m_isBrief = isBrief;
    return other;
}

Draw Analyzer::shownDraw(const Design &design, const Table &table, const std::optional<Period> &period) const
{
    const int64_t rows = table.sample.rows.value_or(SampleSpec::usualRows);
    return {m_isBrief ? std::min(rows, briefRows) : rows, design.cluster.regionServers, period, m_isBrief};
}

Result<Analysis> Analyzer::analyse(const Design &design, LayoutId id, const Job &job, size_t period)
{
    const Table &table = design.tables[id.table];
    const Layout &layout = design.layout(id);
    Analysis analysis;
    analysis.name = analysis.layoutName = layout.name;
    RS_TRY(analysis.periods, periodsFor(design, table, job));
    std::optional<Period> shown;
    if (!analysis.periods.empty()) {
        analysis.period = std::min(period, analysis.periods.size() - 1);
        shown = analysis.periods[analysis.period];
        analysis.name += shown->suffix;
    }
    RS_TRY(analysis.splitPoints, splitPointsFor(design, id, shown, job));
    analysis.distribution.rows.resize(analysis.splitPoints.size() + 1);
    if (!layout.rowkey.isEmpty()) {
        RS_TRY(analysis.sample,
               sampleFor(design, recipeFor(design, id, shownDraw(design, table, shown)), job));
        RS_TRY(analysis.distribution,
               Distribution::of(*analysis.sample, analysis.splitPoints, design.cluster.regionServers, job));
    }
    return analysis;
}

Result<std::vector<PhysicalTable>> Analyzer::physicalTables(const Design &design, LayoutId id, const Job &job)
{
    RS_TRY(const std::vector<Period> periods, periodsFor(design, design.tables[id.table], job));
    std::vector<std::optional<Period>> each(periods.begin(), periods.end());
    each.resize(std::max<size_t>(each.size(), 1));
    std::vector<PhysicalTable> tables;
    for (const std::optional<Period> &period : each) {
        RS_CHECK(job.proceed());
        RS_TRY(SplitPoints points, splitPointsFor(design, id, period, job));
        RS_CHECK(checkRegionsInAll(int64_t((points.size() + 1) * each.size())));
        tables.push_back(
            {id, design.layout(id).name + (period ? period->suffix : QString()), std::move(points)});
    }
    return tables;
}

Result<Splits> Analyzer::frozenSplits(const Design &design, LayoutId id, const Job &job)
{
    RS_TRY(const std::vector<PhysicalTable> tables, physicalTables(design, id, job));
    const SplitPoints &points = tables.front().splitPoints;
    if (std::ranges::any_of(tables, [&](const PhysicalTable &table) { return table.splitPoints != points; }))
        return fail(Tr::tr(
            "These split points differ from period to period, so one list of keys cannot stand for them."));
    return Splits{.method = SplitMethod::Keys, .keys = points};
}

Result<std::shared_ptr<const RowSource>> Analyzer::rowsOf(const Design &design, const Table &table,
                                                          const Job &job)
{
    std::shared_ptr<const SampleFile> file;
    if (!table.sample.file.isEmpty()) {
        const FileRequest request = FileRequest::of(design, table);
        if (!QFileInfo::exists(request.path))
            return table.origin.fail(u"sample/file"_s, Tr::tr("The sample file %1 does not exist."),
                                     request.path);
        RS_CHECK(table.origin.located(u"sample/encoding"_s, checkEncoding(table.sample.encoding)));
        for (const Field &field : table.fields)
            RS_CHECK(field.origin.located(u"format"_s, TimeReader::create(field.format, {})));
        RS_TRY(file, m_files.get(request, [&] {
            return unlessOutOfMemory([&] { return loadSampleFile(request, job); });
        }));
    }
    RS_TRY(Scope scope, design.scopeOf(table));
    RS_TRY(RowSource rows, RowSource::create(table, std::move(scope), std::move(file)));
    return std::make_shared<const RowSource>(std::move(rows));
}

Analyzer::Recipe Analyzer::recipeFor(const Design &design, LayoutId id, const Draw &draw)
{
    const Table &table = design.tables[id.table];
    Recipe recipe{{}, id.index.has_value(), design.timeZone, {}, draw};
    recipe.table.rowkey = design.layout(id).rowkey;
    recipe.table.fields = table.fields;
    recipe.table.identity = table.identity;
    recipe.table.workload = table.workload;
    recipe.table.sample = table.sample;
    recipe.table.rollover = table.rollover;
    recipe.table.origin = table.origin;
    if (!table.sample.file.isEmpty())
        recipe.file = FileRequest::of(design, table);
    return recipe;
}

Result<std::shared_ptr<const KeyedSample>> Analyzer::sampleFor(const Design &design, const Recipe &recipe,
                                                               const Job &job)
{
    return (recipe.draw.servers ? m_shown : m_fitted)
        .get(recipe, [&]() -> Result<std::shared_ptr<const KeyedSample>> {
            RS_TRY(std::shared_ptr<const RowSource> rows, rowsOf(design, recipe.table, job));
            return unlessOutOfMemory([&] {
                return KeyedSample::build(recipe.table, recipe.table.rowkey, recipe.isIndex, std::move(rows),
                                          recipe.draw, job);
            });
        });
}

Result<std::vector<Period>> Analyzer::periodsFor(const Design &design, const Table &table, const Job &job)
{
    if (!table.rollover.every)
        return {};
    RS_TRY(const std::shared_ptr<const RowSource> rows, rowsOf(design, table, job));
    return periodsOf(table, *rows);
}

Result<SplitPoints> Analyzer::splitPointsFor(const Design &design, LayoutId id,
                                             const std::optional<Period> &period, const Job &job)
{
    const Layout &layout = design.layout(id);
    const Splits &splits = layout.splits;
    const QString key = u"splits"_s;
    if (!splits.followsKey() || layout.rowkey.isEmpty())
        return layout.origin.located(key, fixedSplitPoints(splits));

    const int64_t regions = splits.method == SplitMethod::Sample ? splits.regions.value_or(1) : 1;
    const Recipe fit = recipeFor(design, id, {rowsToFitOn(regions, m_isBrief), {}, period});
    return layout.origin.located(
        key, m_points.get({splits, fit}, [&] { return fitSplitPoints(design, id, fit, job); }));
}

Result<SplitPoints> Analyzer::fitSplitPoints(const Design &design, LayoutId id, const Recipe &fit,
                                             const Job &job)
{
    const Splits &splits = design.layout(id).splits;
    if (splits.method == SplitMethod::Sample) {
        // A file has no other rows to draw, so its splits are fitted on those that are shown.
        Recipe recipe = fit;
        if (fit.file)
            recipe.draw = shownDraw(design, fit.table, fit.draw.period);
        RS_TRY(const std::shared_ptr<const KeyedSample> sample, sampleFor(design, recipe, job));
        return quantileSplitPoints(*sample, splits.regions.value_or(1));
    }

    const auto findBuckets = [&]() -> Result<std::shared_ptr<const KeyBuckets>> {
        const auto sampleOf = [&](const Template &part) {
            Recipe recipe = fit;
            recipe.table.rowkey = part;
            recipe.table.identity.clear();
            recipe.isIndex = true;
            return sampleFor(design, recipe, job);
        };
        RS_TRY(const std::shared_ptr<const RowSource> rows, rowsOf(design, fit.table, job));
        const auto reach = [&](size_t field) {
            return reachDuring(fit.table, *rows, field, fit.draw.period);
        };
        RS_TRY(KeyBuckets found, KeyBuckets::of(fit.table.rowkey, rows->scope(), reach, sampleOf));
        return std::make_shared<const KeyBuckets>(std::move(found));
    };
    RS_TRY(const std::shared_ptr<const KeyBuckets> buckets, m_buckets.get(fit, findBuckets));
    return buckets->splitPoints(splits.regions);
}

} // namespace rowsmith
