#include "core/analysis/sizing.h"

#include "core/analysis/columns.h"
#include "core/base/limits.h"
#include "core/key/syntax.h"

#include <QSet>
#include <cmath>

namespace rowsmith {
namespace {

constexpr double secondsPerDay = 86'400;
constexpr double always = std::numeric_limits<double>::infinity();

double numberOr(const Settings &settings, const QString &name, double fallback)
{
    return settings.values.contains(name) ? std::max(settings.value(name).toDouble(), 1.0) : fallback;
}

/// Records from all over the sample: fewer for a table of many columns.
Batch probeOf(const KeyedSample &sample, size_t columns)
{
    const size_t count = std::min(std::clamp<size_t>(20'000 / (columns + 1), 32, 1000), sample.recordCount());
    Batch batch;
    for (size_t i = 0; i < count; ++i)
        batch.rows.push_back(sample.selection.rows[sample.records.sorted[i * sample.recordCount() / count]]);
    std::ranges::sort(batch.rows);
    return batch;
}

CellSize measure(const StoredColumn &column, const Table &table, const RowSource &source, Batch &batch,
                 double keyBytes)
{
    const auto run = [&](const KeyProgram &program) {
        KeyProgram::Scratch scratch;
        Column out;
        source.fill(batch, program.fields());
        program.run(batch, scratch, out);
        return out;
    };
    // A blob's size is known, and may be more than is worth making.
    const Field *field =
        column.field.isEmpty() ? nullptr : &table.fields[table.findField(column.field).value_or(0)];
    const bool isBlob = field && !table.readsFromFile(*field) && field->generator() == Generator::Blob
        && field->store.isEmpty();
    const Column qualifiers = run(column.program.qualifier);
    const Column values = isBlob ? Column() : run(column.program.value);

    CellSize size{column.address.family, printTemplate(column.address.qualifier)};
    double present = 0;
    for (size_t row = 0; row < batch.rows.size(); ++row) {
        if (qualifiers.isMissing(row) || values.isMissing(row))
            continue;
        ++present;
        size.qualifierBytes += double(qualifiers.strings[row].size());
        size.valueBytes += isBlob ? double(field->size) : double(values.strings[row].size());
    }
    size.presence = present / std::max(double(batch.rows.size()), 1.0);
    size.qualifierBytes /= std::max(present, 1.0);
    size.valueBytes /= std::max(present, 1.0);
    size.bytes =
        cellOverhead + keyBytes + double(size.family.toUtf8().size()) + size.qualifierBytes + size.valueBytes;
    return size;
}

void addStorage(Sizing &sizing, const Design &design, LayoutId id, const KeyedSample &sample,
                const Domains &domains)
{
    const Table &table = design.tables[id.table];
    const Template &rowkey = design.layout(id).rowkey;
    const std::vector<Family> families = design.familiesOf(id);
    std::vector<StoredColumn> columns = columnsOf(design, id, sample.source->scope());
    // HBase keeps no row without a cell, so the least is an empty one.
    if (columns.empty())
        columns.push_back({{families.front().name, {}}, {}, {}});
    Batch batch = probeOf(sample, columns.size());
    const SizingAssumptions &assumed = table.sizing;

    std::map<double, Domains> byDays;
    double rawBytes = 0;
    for (const StoredColumn &column : columns) {
        const CellSize &cell =
            sizing.cells.emplace_back(measure(column, table, *sample.source, batch, sizing.keyBytes));
        const Family &family = *std::ranges::find(families, cell.family, &Family::name);
        const double life = daysToLive(family);
        const double kept =
            std::min(life, double(assumed.days.value_or(life == always ? table.workload.days : largestInt)));
        const double days = std::min(kept, daysOfPeriod(table));
        const Domains &held = byDays.try_emplace(days, domains.over(days)).first->second;
        const double places =
            std::min(held.distinct(addressOf(rowkey, column)), id.index ? held.records() : always);
        const double cells = cell.presence * std::min(held.writes(), places * versionsOf(family));
        const QString codec = family.settings.value(u"compression"_s);
        const double ratio = codec.isEmpty() || codec == u"NONE" ? 1 : assumed.compression;
        const double copies = family.settings.value(u"dfs_replication"_s).toDouble();
        const double toDisk = kept / days * (copies > 0 ? copies : double(assumed.copies)) / ratio;

        sizing.cellsPerRecord += cell.presence;
        sizing.recordBytes += cell.presence * cell.bytes;
        sizing.days = std::max(sizing.days, days);
        sizing.tables = std::max(sizing.tables, int64_t(std::ceil(kept / days)));
        sizing.tableBytes += cells * cell.bytes / ratio;
        sizing.diskBytes += cells * cell.bytes * toDisk;
        sizing.diskBytesPerKeyByte += cells * toDisk;
        rawBytes += cells * cell.bytes;
    }
    sizing.rowBytes = std::max(rawBytes / byDays.rbegin()->second.distinct(rowkey.parts), sizing.recordBytes);
}

/// 1,000 buckets over 910 regions would give some of them two, and the rest one.
int64_t fittedToBuckets(int64_t regions, int64_t servers, const Template &rowkey, const Domains &domains)
{
    constexpr double evenEnough = 1.25;
    const auto lead = std::ranges::find_if_not(rowkey.parts, &Part::isLiteral);
    if (lead == rowkey.parts.end())
        return regions;
    const Traits traits = domains.traitsOf(*lead);
    const bool isSalt =
        lead->source == Source::Random || (traits.order == Order::Scrambles && !tellsApart(traits.collision));
    const double buckets = std::round(lead->source == Source::Random ? double(lead->bound)
                                                                     : 1 / std::max(traits.collision, 1e-18));
    for (int64_t more = regions; isSalt && double(more) <= buckets && more <= limits::regions;
         more += servers) {
        if (std::ceil(buckets / double(more)) * double(more) <= evenEnough * buckets)
            return more;
    }
    return regions;
}

} // namespace

double daysToLive(const Family &family)
{
    const double ttl = numberOr(family.settings, u"ttl"_s, forever);
    return ttl == forever ? always : ttl / secondsPerDay;
}

double daysOfPeriod(const Table &table)
{
    return table.rollover.every ? std::array{1.0, 31.0, 366.0}.at(size_t(*table.rollover.every)) : always;
}

double versionsOf(const Family &family)
{
    return numberOr(family.settings, u"versions"_s, 1);
}

Sizing Sizing::of(const Design &design, LayoutId id, const Analysis &analysis, const Domains &domains)
{
    const Settings &options = design.layout(id).options;
    const Distribution &spread = analysis.distribution;
    const auto servers = double(design.cluster.regionServers);
    const auto regions = double(spread.rows.size());
    Sizing sizing;
    sizing.keyBytes = analysis.sample->lengths.mean;
    addStorage(sizing, design, id, *analysis.sample, domains);

    sizing.regionLimit = numberOr(options, u"max_filesize"_s, 10.0 * (1 << 30));
    sizing.fullestRegionBytes =
        sizing.tableBytes / regions * (spread.fullestStretch() ? spread.storageSkew : 1);
    const double each = std::ceil(sizing.tableBytes / sizing.regionLimit / servers);
    sizing.recommendedRegions =
        int64_t(std::clamp(each, 1.0, std::floor(limits::regions / servers)) * servers);
    sizing.recommendedRegions = fittedToBuckets(sizing.recommendedRegions, design.cluster.regionServers,
                                                design.layout(id).rowkey, domains);

    const double replicas = numberOr(options, u"region_replication"_s, 1);
    QSet<QString> written;
    for (const CellSize &cell : sizing.cells)
        written.insert(cell.family);
    sizing.regionsPerServer = std::ceil(regions * replicas * double(sizing.tables) / servers);
    sizing.memstoresPerServer = std::ceil(spread.activeRegions() / servers) * double(written.size());
    sizing.memstoreRoom =
        std::floor(0.4 * double(design.cluster.heap) / numberOr(options, u"memstore_flushsize"_s, 128 << 20));
    sizing.writesPerSecond = double(domains.table().workload.rowsPerDay) / secondsPerDay;
    sizing.busiestServerWrites = sizing.writesPerSecond * spread.hottestServerShare;
    return sizing;
}

} // namespace rowsmith
