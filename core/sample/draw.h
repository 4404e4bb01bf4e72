#pragma once

#include "core/base/buffer.h"

#include <cstdint>
#include <span>

// Which rows are simulated. docs/analysis.md gives the reasons.
namespace rowsmith {

/// Row numbers, ascending. Consecutive ones take no memory.
class RowSet
{
public:
    RowSet() = default;
    RowSet(int64_t first, int64_t count);
    explicit RowSet(Buffer<int64_t> rows);

    size_t size() const { return m_size; }
    int64_t operator[](size_t position) const
    {
        return m_rows.empty() ? m_first + int64_t(position) : m_rows[position];
    }
    /// Replaces \a out with up to \a count rows, from \a position on.
    void copy(size_t position, size_t count, Buffer<int64_t> &out) const;
    /// The position of the first row that is not below \a row.
    size_t lowerBound(int64_t row) const;

private:
    int64_t m_first = 0;
    size_t m_size = 0;
    Buffer<int64_t> m_rows;
};

/// Neighbours in a RowSet.
struct Run
{
    size_t first = 0;
    size_t count = 0;
};

/// One row at random from each of \a count equal stretches of \a all, or all of them if they are no more.
RowSet drawSpread(const RowSet &all, size_t count, uint64_t seed);

/// A hundred runs, in order, among \a rows rows. Each starts at a multiple of \a alignment if it can.
std::vector<Run> drawMoments(size_t rows, int64_t servers, uint64_t seed, size_t alignment = 1);

} // namespace rowsmith
