#include "core/analysis/heat.h"

#include "core/base/chance.h"
#include "core/base/figures.h"

#include <cmath>

namespace rowsmith {
namespace {

bool isCrowded(const Moment &moment, double regions, double servers)
{
    const double bearable = std::max(std::min(2 / servers, 0.75), overloadedSkew / regions);
    // As many regions could be at the limit as it has room for, and each has its chance.
    return binomialTail(moment.busiestWrites, moment.writes, bearable) / bearable < 0.01;
}

bool leavesServersIdle(const Moment &moment, double regions, double servers)
{
    const auto used = double(moment.usedRegions);
    return used < servers
        && (regions < servers
            || logChoose(regions, used) + (moment.writes * std::log(used / regions)) < std::log(0.01));
}

/// Whether one value of a field of the key makes most writes of the busiest region.
bool findHotValue(Heat &heat, const Analysis &analysis, const Moment &moment, const Domains &domains)
{
    const KeyedSample &sample = *analysis.sample;
    Batch batch;
    for (size_t position = moment.rows.first; position < moment.rows.first + moment.rows.count; ++position) {
        if (!sample.keys[position].empty()
            && regionOf(analysis.splitPoints, sample.keys[position]) == moment.busiest)
            batch.rows.push_back(sample.selection.rows[position]);
    }
    sample.source->fill(batch, sample.program.fields());
    for (const size_t field : sample.program.fields()) {
        const Column &values = batch.columns[field];
        const Field &own = domains.table().fields[field];
        const Odds odds = domains.oddsOf(partsOf({own.name}));
        std::map<uint64_t, size_t> counts;
        // A value that is no commoner than the others is not to blame.
        for (size_t row = 0; row < values.size() && odds.top * odds.values > overloadedSkew; ++row) {
            if (++counts[values.hashAt(row)] * 2 > values.size()) {
                heat.field = own.name;
                heat.value = values.displayAt(row);
                return true;
            }
        }
    }
    return false;
}

} // namespace

Heat Heat::of(const Analysis &analysis, const Domains &domains, int64_t servers)
{
    const Distribution &spread = analysis.distribution;
    const auto regions = double(spread.rows.size());
    Heat heat{.usedRegions = std::llround(spread.usedAtOnce)};
    if (regions == 1)
        return {OneRegion, 0, 1};

    std::map<size_t, std::vector<const Moment *>> crowded;
    size_t crowdedCount = 0;
    size_t idleCount = 0;
    for (const Moment &moment : spread.moments) {
        idleCount += moment.writes > 0 && leavesServersIdle(moment, regions, double(servers)) ? 1 : 0;
        if (isCrowded(moment, regions, double(servers))) {
            crowded[moment.busiest].push_back(&moment);
            ++crowdedCount;
        }
    }
    if (crowdedCount * 2 <= spread.moments.size()) {
        heat.pattern = idleCount * 2 > spread.moments.size() ? FewRegions : Even;
        return heat;
    }
    const auto &[region, moments] =
        *std::ranges::max_element(crowded, {}, [](const auto &pair) { return pair.second.size(); });
    heat.region = region;
    if (moments.size() * 10 >= crowdedCount * 6
        && findHotValue(heat, analysis, *moments[moments.size() / 2], domains))
        heat.pattern = HotValue;
    else
        heat.pattern = moments.size() * 10 >= crowdedCount * 8
                || spread.activeRegions() * 2 > double(spread.usedRegions())
            ? Fixed
            : Moving;
    return heat;
}

QString Heat::verdict(const Distribution &distribution) const
{
    const QString share = percentage(distribution.hottestWriteShare);
    const QString regions = grouped(std::ssize(distribution.rows));
    switch (pattern) {
    case OneRegion:
        return Tr::tr("One region takes every write");
    case FewRegions:
        return fill(Tr::tr("Servers stand idle: only %1 regions take writes at a time"),
                    grouped(usedRegions));
    case Moving:
        return fill(Tr::tr("A moving hotspot: one region of %1 takes %2 of writes"), regions, share);
    case Fixed:
        return fill(Tr::tr("A fixed hotspot: region %1 takes %2 of writes"), grouped(int64_t(region) + 1),
                    share);
    case HotValue:
        return fill(Tr::tr("One hot value of %1: its region takes %2 of writes"), field, share);
    case Even:
        break;
    }
    return fill(Tr::tr("No hotspot: the busiest region takes %1 of writes"), share);
}

QString labelOf(const Moment &moment, const KeyedSample &sample, const Table &table)
{
    const RowSource &source = *sample.source;
    if (moment.rows.count == 0)
        return {};
    const int64_t row = sample.selection.rows[moment.rows.first];
    const auto shown = [&](int64_t ms) { return source.scope().zone.format(ms).left(16); };
    if (!source.file())
        return shown(source.timeline().arrival(row));
    const auto time = std::ranges::find(table.fields, ValueType::Time, &Field::type);
    const size_t field = table.findField(table.sample.time).value_or(size_t(time - table.fields.begin()));
    if (field < table.fields.size() && table.fields[field].type == ValueType::Time)
        return shown(source.rowAt(row, {&field, 1}).columns[field].numbers[0]);
    return fill(Tr::tr("row %1"), grouped(row + 1));
}

} // namespace rowsmith
