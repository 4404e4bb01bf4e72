#include "core/sample/draw.h"

#include "core/base/hashing.h"

#include <algorithm>
#include <numeric>

namespace rowsmith {
namespace {

constexpr size_t momentCount = 100;

size_t stretchStart(size_t stretch, size_t stretches, size_t rows)
{
    return size_t(mulDiv(int64_t(stretch), int64_t(rows), int64_t(stretches)));
}

} // namespace

RowSet::RowSet(int64_t first, int64_t count)
    : m_first(first)
    , m_size(size_t(count))
{ }

RowSet::RowSet(Buffer<int64_t> rows)
    : m_size(rows.size())
    , m_rows(std::move(rows))
{ }

void RowSet::copy(size_t position, size_t count, Buffer<int64_t> &out) const
{
    out.resize(std::min(count, m_size - position));
    if (m_rows.empty())
        std::iota(out.begin(), out.end(), m_first + int64_t(position));
    else
        std::copy_n(m_rows.data() + position, out.size(), out.data());
}

size_t RowSet::lowerBound(int64_t row) const
{
    if (m_rows.empty())
        return size_t(std::clamp<int64_t>(row - m_first, 0, int64_t(m_size)));
    return size_t(std::ranges::lower_bound(m_rows, row) - m_rows.begin());
}

RowSet drawSpread(const RowSet &all, size_t count, uint64_t seed)
{
    if (all.size() <= count)
        return all;
    Buffer<int64_t> rows(count);
    size_t start = 0;
    for (size_t i = 0; i < count; ++i) {
        const size_t end = stretchStart(i + 1, count, all.size());
        rows[i] = all[start + below(end - start, randomAt(seed, i))];
        start = end;
    }
    return RowSet(std::move(rows));
}

std::vector<Run> drawMoments(size_t rows, int64_t servers, uint64_t seed, size_t alignment)
{
    const size_t length = std::min(
        {std::max<size_t>(1000, 20 * size_t(servers)), std::max<size_t>(20, rows / momentCount), rows});
    std::vector<Run> moments;
    for (size_t i = 0; i < momentCount; ++i) {
        const size_t start = stretchStart(i, momentCount, rows);
        const size_t room = stretchStart(i + 1, momentCount, rows) - start;
        const size_t first = start + below(room - std::min(room, length) + 1, randomAt(seed, i));
        moments.push_back({std::min(first - (first % alignment), rows - length), length});
    }
    return moments;
}

} // namespace rowsmith
