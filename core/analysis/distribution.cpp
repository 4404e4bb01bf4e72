#include "core/analysis/distribution.h"
#include "core/base/chance.h"

#include <QtEndian>

#include <cmath>
#include <numeric>

namespace rowsmith {
namespace {

/// regionOf() for many keys: it searches numbers made of eight bytes, and whole keys only where those tie.
class RegionFinder
{
public:
    explicit RegionFinder(const SplitPoints &points)
        : m_points(points)
        , m_shared(points.empty()
                       ? BytesView()
                       : BytesView(points.front()).substr(0, sharedPrefix(points.front(), points.back())))
    {
        std::ranges::transform(points, std::back_inserter(m_leads),
                               [this](BytesView point) { return leadOf(point); });
    }

    std::vector<size_t> regionsOf(const std::vector<BytesView> &keys) const
    {
        std::vector<size_t> regions(keys.size());
        if (m_points.empty())
            return regions;
        std::vector<uint64_t> leads(keys.size());
        std::ranges::transform(keys, leads.begin(), [this](BytesView key) { return leadOf(key); });
        // All the searches take each step together, so that none waits for its own last one.
        for (size_t length = m_leads.size(); length > 1; length -= length / 2) {
            for (size_t i = 0; i < keys.size(); ++i)
                regions[i] += size_t(m_leads[regions[i] + (length / 2)] <= leads[i]) * (length / 2);
        }
        for (size_t i = 0; i < keys.size(); ++i) {
            const size_t last = regions[i];
            if (!m_shared.empty() && !keys[i].starts_with(m_shared))
                regions[i] = keys[i] < m_shared ? 0 : m_points.size();
            else if (m_leads[last] == leads[i] && keys[i] < m_points[last])
                regions[i] = regionOf(m_points, keys[i]);
            else
                regions[i] += size_t(m_leads[last] <= leads[i]);
        }
        return regions;
    }

private:
    uint64_t leadOf(BytesView key) const
    {
        key.remove_prefix(std::min(m_shared.size(), key.size()));
        if (key.size() >= 8)
            return qFromBigEndian<quint64>(key.data());
        std::array<char, 8> padded{};
        std::ranges::copy(key, padded.begin());
        return qFromBigEndian<quint64>(padded.data());
    }

    const SplitPoints &m_points;
    BytesView m_shared;
    std::vector<uint64_t> m_leads;
};

/// \a counts is all zeros before and after.
Moment examine(const KeyedSample &sample, Run moment, const RegionFinder &finder, size_t servers,
               std::vector<uint32_t> &counts)
{
    std::vector<BytesView> keys;
    keys.reserve(moment.count);
    for (size_t position = moment.first; position < moment.first + moment.count; ++position) {
        if (const BytesView key = sample.keys[position]; !key.empty())
            keys.push_back(key);
    }
    const std::vector<size_t> regions = finder.regionsOf(keys);
    Moment seen{moment, uint32_t(regions.size())};
    seen.bands.resize(std::min(counts.size(), Moment::mostBands));
    std::vector<uint32_t> byServer(std::min(servers, counts.size()));
    for (const size_t region : regions)
        ++counts[region];
    for (const size_t region : regions) {
        const uint32_t writes = std::exchange(counts[region], 0);
        if (writes == 0)
            continue;
        ++seen.usedRegions;
        seen.bands[uint32_t(region * seen.bands.size()) / uint32_t(counts.size())] += writes;
        byServer[uint32_t(region) % uint32_t(servers)] += writes;
        if (writes > seen.busiestWrites) {
            seen.busiest = region;
            seen.busiestWrites = writes;
        }
    }
    seen.busiestServerWrites = std::ranges::max(byServer);
    return seen;
}

/// Over the moments that have writes.
template<typename Figure>
double median(const std::vector<Moment> &moments, Figure figure)
{
    std::vector<double> values;
    for (const Moment &moment : moments) {
        if (moment.writes > 0)
            values.push_back(figure(moment));
    }
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace

Run regionsOfBand(size_t band, size_t regions)
{
    const auto start = [regions, bands = std::min(regions, Moment::mostBands)](size_t number) {
        return ((number * regions) + bands - 1) / bands;
    };
    return {start(band), start(band + 1) - start(band)};
}

Result<Distribution> Distribution::of(const KeyedSample &sample, const SplitPoints &points, int64_t servers,
                                      const Job &job)
{
    Distribution result;
    result.rows.assign(points.size() + 1, int64_t(sample.recordCount()));
    constexpr size_t pointsAtOnce = 512;
    RS_CHECK(parallelFor((points.size() / pointsAtOnce) + 1, job, [&](size_t share, size_t /*worker*/) {
        for (size_t i = share * pointsAtOnce; i < std::min((share + 1) * pointsAtOnce, points.size()); ++i)
            result.rows[i] = int64_t(sample.rankOf(points[i]));
    }));
    std::adjacent_difference(result.rows.begin(), result.rows.end(), result.rows.begin());
    if (sample.recordCount() > 0)
        result.storageSkew =
            double(std::ranges::max(result.rows)) * double(result.rows.size()) / double(sample.recordCount());

    const std::vector<Run> &moments = sample.selection.moments;
    const RegionFinder finder(points);
    result.moments.resize(moments.size());
    std::vector counts(workerCount(), std::vector<uint32_t>(result.rows.size()));
    RS_CHECK(parallelFor(moments.size(), job, [&](size_t moment, size_t worker) {
        result.moments[moment] = examine(sample, moments[moment], finder, size_t(servers), counts[worker]);
    }));
    result.hottestWriteShare = median(
        result.moments, [](const Moment &moment) { return double(moment.busiestWrites) / moment.writes; });
    result.hottestServerShare = median(result.moments, [](const Moment &moment) {
        return double(moment.busiestServerWrites) / moment.writes;
    });
    result.usedAtOnce = median(result.moments, [](const Moment &moment) { return moment.usedRegions; });
    return result;
}

std::optional<Run> Distribution::fullestStretch() const
{
    const auto all = double(total());
    const auto regions = double(rows.size());
    // With few rows a region, only neighbours together tell skew from noise.
    for (size_t count = 1; count < rows.size(); count *= 2) {
        int64_t sum = std::reduce(rows.begin(), rows.begin() + ptrdiff_t(count));
        int64_t most = sum;
        Run fullest{0, count};
        for (size_t next = count; next < rows.size(); ++next) {
            sum += rows[next] - rows[next - count];
            fullest.first = sum > most ? next - count + 1 : fullest.first;
            most = std::max(most, sum);
        }
        if (binomialTail(double(most), all, overloadedSkew * double(count) / regions) < 0.001 / regions)
            return fullest;
    }
    return {};
}

double Distribution::activeRegions() const
{
    const double writes = median(moments, [](const Moment &moment) { return moment.writes; });
    const auto regions = double(rows.size());
    const double usedIfEven = -regions * std::expm1(-writes / regions);
    return usedAtOnce > 0.9 * usedIfEven ? regions : usedAtOnce;
}

int64_t Distribution::total() const
{
    return std::accumulate(rows.begin(), rows.end(), int64_t(0));
}

int64_t Distribution::usedRegions() const
{
    return std::ssize(rows) - std::ranges::count(rows, 0);
}

std::vector<int64_t> dealtToServers(const std::vector<int64_t> &rows, int64_t servers)
{
    std::vector<int64_t> byServer(size_t(servers), 0);
    for (size_t region = 0; region < rows.size(); ++region)
        byServer[region % byServer.size()] += rows[region];
    return byServer;
}

std::vector<BarGroup> groupBars(const std::vector<int64_t> &bars, Run range, size_t most)
{
    const size_t size = (range.count + most - 1) / most;
    const size_t end = range.first + range.count;
    std::vector<BarGroup> groups;
    for (size_t first = range.first; first < end; first += size) {
        const std::span<const int64_t> members = std::span(bars).subspan(first, std::min(size, end - first));
        groups.push_back({{first, members.size()},
                          first + size_t(std::ranges::max_element(members) - members.begin()),
                          size_t(std::ranges::count(members, 0))});
    }
    return groups;
}

bool isOverloaded(int64_t rows, double fairShare, size_t regions, bool isExact)
{
    const double limit = overloadedSkew * fairShare;
    const auto count = double(rows);
    if (count <= limit || isExact)
        return count > limit;
    // Chernoff's bound on the chance that a region at the limit would be sampled so often.
    const double logChance = count - limit - (count * std::log(count / limit));
    return logChance < std::log(0.01 / double(regions));
}

} // namespace rowsmith
