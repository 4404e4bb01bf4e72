#include "core/analysis/splitpoints.h"

#include "core/base/limits.h"

#include <QtEndian>

namespace rowsmith {
namespace {

void sortDistinct(std::vector<Bytes> &keys)
{
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
}

/// RegionSplitter divides first and multiplies after, so the last region takes the remainder.
template<typename Format>
SplitPoints evenSteps(UInt128 range, int64_t regions, Format format)
{
    SplitPoints points;
    for (int64_t i = 1; i < regions; ++i)
        points.push_back(format(uint64_t(range / UInt128(regions) * UInt128(i))));
    return points;
}

Bytes eightDigits(uint64_t value, int base)
{
    return QByteArray::number(qulonglong(value), base).rightJustified(8, '0').toStdString();
}

/// Adds \a sign × \a b to \a a, both unsigned big-endian numbers of one length.
void addInPlace(Bytes &a, const Bytes &b, int sign)
{
    int carry = 0;
    for (size_t i = a.size(); i-- > 0;) {
        const int sum = uint8_t(a[i]) + (sign * uint8_t(b[i])) + carry;
        a[i] = char(sum);
        carry = sum >> 8;
    }
}

Bytes divided(Bytes number, int64_t divisor)
{
    int64_t rest = 0;
    for (char &byte : number) {
        rest = (rest * 256) + uint8_t(byte);
        byte = char(rest / divisor);
        rest %= divisor;
    }
    return number;
}

/// Admin.createTable(descriptor, start, end, regions), which goes through Bytes.split.
Result<SplitPoints> rangePoints(Bytes start, Bytes end, int64_t regions)
{
    if (regions < 3)
        return fail(Tr::tr("Splitting by range makes at least 3 regions: both ends are split keys."));
    if (start >= end)
        return fail(Tr::tr("The start of the range must sort before its end."));
    if (regions == 3)
        return SplitPoints{start, end};
    Bytes point = start;
    Bytes width = end;
    point.resize(std::max(start.size(), end.size()));
    width.resize(point.size());
    if (point == width)
        return fail(Tr::tr(
            "The ends of the range differ only by trailing zero bytes, so nothing lies between them."));
    constexpr size_t mostBytes = 64 << 20;
    if (point.size() * size_t(regions) > mostBytes)
        return fail(Tr::tr("These split keys would be over the limit of %1."), formatSize(mostBytes));
    Bytes paddedEnd = width;
    addInPlace(width, point, -1);
    while (divided(width, regions - 2).find_first_not_of('\0') == Bytes::npos) {
        width += '\0';
        start = point += '\0';
        end = paddedEnd += '\0';
    }
    const Bytes step = divided(width, regions - 2);
    SplitPoints points = {start};
    for (int64_t i = 1; i < regions - 2; ++i) {
        addInPlace(point, step, 1);
        points.push_back(point);
    }
    points.push_back(end);
    return points;
}

} // namespace

Result<SplitPoints> fixedSplitPoints(const Splits &splits)
{
    const int64_t regions = splits.regions.value_or(1);
    switch (splits.method) {
    case SplitMethod::Keys: {
        // HBase refuses empty and repeated keys, as refusalsOf() says; the chart shows the rest.
        SplitPoints points = splits.keys;
        sortDistinct(points);
        std::erase(points, Bytes());
        return points;
    }
    case SplitMethod::Hex:
        return evenSteps(UInt128(1) << 32, regions, [](uint64_t value) { return eightDigits(value, 16); });
    case SplitMethod::Decimal:
        return evenSteps(100'000'000, regions, [](uint64_t value) { return eightDigits(value, 10); });
    case SplitMethod::Uniform:
        return evenSteps(UInt128(1) << 64, regions, [](uint64_t value) {
            Bytes key(8, '\0');
            qToBigEndian(quint64(value), key.data());
            return key;
        });
    case SplitMethod::Range:
        return rangePoints(splits.start, splits.end, regions);
    default:
        return SplitPoints();
    }
}

SplitPoints quantileSplitPoints(const KeyedSample &sample, int64_t regions)
{
    const size_t count = sample.recordCount();
    SplitPoints points;
    size_t last = 0;
    for (int64_t k = 1; k < regions && count > 0; ++k) {
        auto rank = size_t(mulDiv(k, int64_t(count), regions));
        const BytesView key = sample.sortedKey(rank);
        if (rank > 0 && sample.sortedKey(rank - 1) == key) {
            // Equal keys cannot be parted, so the point goes to the nearer end of them that is still free.
            const size_t first = sample.rankOf(key);
            const size_t end = sample.rankOf(Bytes(key) + '\0');
            rank = end < count && (first <= last || end - rank < rank - first) ? end : first;
        }
        if (rank <= last)
            continue;
        const BytesView after = sample.sortedKey(rank);
        points.emplace_back(after.substr(0, sharedPrefix(sample.sortedKey(rank - 1), after) + 1));
        last = rank;
    }
    return points;
}

Result<KeyBuckets> KeyBuckets::of(const Template &rowkey, const Scope &scope, const FieldReach &reachOfField,
                                  const Sampler &sample)
{
    KeyBuckets buckets;
    const size_t first = rowkey.parts.front().isLiteral() ? 1 : 0;
    if (first == rowkey.parts.size())
        return buckets;
    if (first == 1)
        buckets.m_prefix = rowkey.parts.front().literal;

    RS_TRY(const KeyProgram program, KeyProgram::compile(rowkey, scope));
    const Reach reach = program.reach(first, reachOfField);
    if (const auto *shape = std::get_if<Shape>(&reach); shape && (shape->whole || shape->spelled)) {
        buckets.m_shape = *shape;
    } else if (const auto *listed = std::get_if<Column>(&reach)) {
        for (size_t i = 0; i < listed->size(); ++i)
            buckets.m_values.emplace_back(listed->strings[i]);
        sortDistinct(buckets.m_values);
    } else if (rowkey.parts[first].source == Source::Rest) {
        return fail(
            Tr::tr("The first part's values cannot be told from its steps. Split by sample instead."));
    } else {
        RS_TRY(const std::shared_ptr<const KeyedSample> seen, sample(Template{{rowkey.parts[first]}}));
        for (size_t rank = 0; rank < seen->recordCount(); ++rank) {
            if (rank == 0 || seen->sortedKey(rank) != buckets.m_values.back())
                buckets.m_values.emplace_back(seen->sortedKey(rank));
        }
        buckets.m_isPartial =
            !seen->selection.isWhole && buckets.m_values.size() * 4 > seen->selection.rows.size();
    }
    return buckets;
}

Result<SplitPoints> KeyBuckets::splitPoints(std::optional<int64_t> regions) const
{
    const int64_t count = m_shape ? countValues(*m_shape) : std::ssize(m_values);
    if (!regions && (count > limits::regions || m_isPartial))
        return fail(Tr::tr("The key's first part takes too many values for each to have a region. Give a "
                           "number of regions."));
    const int64_t made = std::min(regions.value_or(count), count);
    SplitPoints points;
    for (int64_t k = 1; k < made; ++k)
        points.push_back(
            m_prefix
            + (m_shape ? valueAtFraction(*m_shape, k, made) : m_values[size_t(mulDiv(k, count, made))]));
    return points;
}

size_t regionOf(const SplitPoints &points, BytesView key)
{
    return size_t(std::ranges::upper_bound(points, key, std::less<>()) - points.begin());
}

} // namespace rowsmith
