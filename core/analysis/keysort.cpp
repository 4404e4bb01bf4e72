#include "core/analysis/keysort.h"

#include "core/base/widesort.h"

#include <QtEndian>

// Keys are sorted eleven bytes at a time, as 128-bit numbers that vector instructions can handle: those
// bytes, how many are left, and the key's position. Keys that tie are sorted again by their next bytes.
namespace rowsmith {
namespace {

constexpr size_t bytesAtOnce = 11;
constexpr uint64_t hasMore = bytesAtOnce + 1;

/// For each number of bytes that are left, the bits that they fill.
constexpr auto masks = [] {
    std::array<Wide, hasMore + 1> all{};
    for (size_t left = 0; left < all.size(); ++left) {
        const UInt128 mask = ~(~UInt128(0) >> (8 * std::min(left, bytesAtOnce)));
        all.at(left) = {.lo = uint64_t(mask), .hi = uint64_t(mask >> 64)};
    }
    return all;
}();

/// It reads past the key's end, as Strings allows.
Q_ALWAYS_INLINE Wide entryFor(BytesView key, size_t depth, uint32_t position)
{
    const size_t left = std::min<size_t>(key.size() - depth, hasMore);
    const char *bytes = key.data() + depth;
    return {.lo = (qFromBigEndian<quint64>(bytes + 8) & masks[left].lo) | (left << 32) | position,
            .hi = qFromBigEndian<quint64>(bytes) & masks[left].hi};
}

/// sharedPrefix(), eight bytes at a time, for keys that lie within a Strings.
size_t sharedPrefixOfHeld(BytesView a, BytesView b)
{
    const size_t most = std::min(a.size(), b.size());
    for (size_t length = 0; length < most; length += 8) {
        if (const uint64_t differing =
                qFromBigEndian<quint64>(a.data() + length) ^ qFromBigEndian<quint64>(b.data() + length))
            return std::min(most, length + size_t(std::countl_zero(differing) / 8));
    }
    return most;
}

uint32_t positionOf(const Wide &entry)
{
    return uint32_t(entry.lo);
}

bool ties(const Wide &a, const Wide &b)
{
    return a.hi == b.hi && (a.lo >> 32) == (b.lo >> 32);
}

/// Loads the next bytes in which some of \a entries differ, from \a depth on, and returns where those are.
size_t reload(const KeyStore &keys, std::span<Wide> entries, size_t depth)
{
    // Two rounds of hints, since a key's bytes are found through its bounds, and both are far away.
    constexpr size_t ahead = 16;
    BytesView shared = keys[positionOf(entries.front())].substr(depth);
    for (size_t i = 0; i < entries.size() + (2 * ahead); ++i) {
        if (i < entries.size())
            keys.prefetch(positionOf(entries[i]));
        if (i - ahead < entries.size())
            __builtin_prefetch(keys[positionOf(entries[i - ahead])].data() + depth);
        if (i - (2 * ahead) < entries.size())
            shared = shared.substr(
                0, sharedPrefixOfHeld(shared, keys[positionOf(entries[i - (2 * ahead)])].substr(depth)));
    }
    depth += shared.size();
    for (Wide &entry : entries)
        entry = entryFor(keys[positionOf(entry)], depth, positionOf(entry));
    return depth;
}

void sortEntries(const KeyStore &keys, std::span<Wide> entries, size_t depth, uint8_t *repeats)
{
    sortWide(entries);
    for (size_t first = 0, end = 1; first < entries.size(); first = end++) {
        while (end < entries.size() && ties(entries[first], entries[end]))
            ++end;
        const std::span<Wide> tied = entries.subspan(first, end - first);
        if (tied.size() == 1)
            continue;
        if (uint8_t(tied.front().lo >> 32) == hasMore)
            sortEntries(keys, tied, reload(keys, tied, depth + bytesAtOnce), repeats + first);
        else
            std::fill(repeats + first + 1, repeats + end, 1);
    }
}

template<typename Function>
void forEachKey(const KeyStore &keys, size_t block, Function function)
{
    const Strings &strings = keys.blocks()[block];
    for (size_t i = 0; i < strings.size(); ++i) {
        if (const BytesView key = strings[i]; !key.empty())
            function(key, uint32_t((block * KeyStore::blockRows) + i));
    }
}

size_t prefixOfAll(const KeyStore &keys)
{
    std::optional<BytesView> shared;
    for (size_t block = 0; block < keys.blocks().size() && shared != BytesView(); ++block) {
        forEachKey(keys, block, [&](BytesView key, uint32_t /*position*/) {
            shared = key.substr(0, sharedPrefixOfHeld(shared.value_or(key), key));
        });
    }
    return shared.value_or(BytesView()).size();
}

/// Deals keys into ranges of about one size, which threads can then sort apart.
class Buckets
{
public:
    static constexpr size_t count = 16;

    Buckets(const KeyStore &keys, size_t depth)
    {
        constexpr size_t probes = 64 * count;
        std::vector<uint64_t> seen = {0};
        for (size_t i = 0; i < probes && keys.size() > 0; ++i) {
            if (const BytesView key = keys[below(keys.size(), randomAt(0, i))]; !key.empty())
                seen.push_back(entryFor(key, depth, 0).hi);
        }
        std::ranges::sort(seen);
        for (size_t i = 0; i < count; ++i)
            m_starts.at(i) = seen[i * seen.size() / count];
    }

    size_t of(const Wide &entry) const
    {
        size_t bucket = 0;
        for (size_t step = count / 2; step > 0; step /= 2)
            bucket += step * size_t(m_starts[bucket + step] <= entry.hi);
        return bucket;
    }

private:
    std::array<uint64_t, count> m_starts{};
};

} // namespace

size_t sharedPrefix(BytesView a, BytesView b)
{
    return size_t(std::ranges::mismatch(a, b).in1 - a.begin());
}

Result<SortedKeys> sortKeys(const KeyStore &keys, const Job &job)
{
    const size_t depth = prefixOfAll(keys);
    const Buckets buckets(keys, depth);
    const size_t blocks = keys.blocks().size();

    // First how many keys each block has for each bucket, and then where it is to put them.
    using Places = std::array<uint32_t, Buckets::count>;
    std::vector<Places> places(blocks);
    RS_CHECK(parallelFor(blocks, job, [&](size_t block, size_t /*worker*/) {
        Places counts{};
        forEachKey(keys, block, [&](BytesView key, uint32_t position) {
            ++counts[buckets.of(entryFor(key, depth, position))];
        });
        places[block] = counts;
    }));
    std::vector<uint32_t> starts = {0};
    for (size_t bucket = 0; bucket < Buckets::count; ++bucket) {
        uint32_t next = starts.back();
        for (Places &place : places)
            next += std::exchange(place[bucket], next);
        starts.push_back(next);
    }
    Buffer<Wide> entries(starts.back());
    RS_CHECK(parallelFor(blocks, job, [&](size_t block, size_t /*worker*/) {
        Places next = places[block];
        forEachKey(keys, block, [&](BytesView key, uint32_t position) {
            const Wide entry = entryFor(key, depth, position);
            entries[next[buckets.of(entry)]++] = entry;
        });
    }));

    SortedKeys sorted{Buffer<uint32_t>(entries.size()), Buffer<uint8_t>(entries.size(), 0)};
    const QString stage = Tr::tr("Sorting keys");
    RS_CHECK(parallelFor(Buckets::count, job, [&](size_t bucket, size_t /*worker*/) {
        job.report(stage, double(bucket) / Buckets::count);
        const std::span<Wide> range =
            std::span(entries).subspan(starts[bucket], starts[bucket + 1] - starts[bucket]);
        sortEntries(keys, range, depth, sorted.repeats.data() + starts[bucket]);
        std::ranges::transform(range, sorted.order.data() + starts[bucket], positionOf);
    }));
    return sorted;
}

} // namespace rowsmith
