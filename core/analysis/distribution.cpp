#include "core/analysis/distribution.h"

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
double busiestShare(const KeyedSample &sample, Run moment, const RegionFinder &finder,
                    std::vector<uint32_t> &counts)
{
    std::vector<BytesView> keys;
    keys.reserve(moment.count);
    for (size_t position = moment.first; position < moment.first + moment.count; ++position) {
        if (const BytesView key = sample.keys[position]; !key.empty())
            keys.push_back(key);
    }
    const std::vector<size_t> regions = finder.regionsOf(keys);
    uint32_t most = 0;
    for (const size_t region : regions)
        most = std::max(most, ++counts[region]);
    for (const size_t region : regions)
        counts[region] = 0;
    return regions.empty() ? 0 : double(most) / double(regions.size());
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace

Result<Distribution> Distribution::of(const KeyedSample &sample, const SplitPoints &points, const Job &job)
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
    std::vector<double> shares(moments.size());
    std::vector counts(workerCount(), std::vector<uint32_t>(result.rows.size()));
    RS_CHECK(parallelFor(moments.size(), job, [&](size_t moment, size_t worker) {
        shares[moment] = busiestShare(sample, moments[moment], finder, counts[worker]);
    }));
    std::erase(shares, 0.0);
    result.hottestWriteShare = median(std::move(shares));
    return result;
}

int64_t Distribution::total() const
{
    return std::accumulate(rows.begin(), rows.end(), int64_t(0));
}

int64_t Distribution::usedRegions() const
{
    return std::ssize(rows) - std::ranges::count(rows, 0);
}

std::vector<int64_t> Distribution::rowsByServer(int64_t servers) const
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
