#pragma once

#include "core/sample/draw.h"
#include "core/sample/rowsource.h"

namespace rowsmith {

/// Which rows to simulate.
struct Draw
{
    /// The size of the spread. A sample file is always used whole.
    int64_t rows = 0;
    /// Set for the sample that is judged, which has moments too. Unset for another draw, to fit splits on.
    std::optional<int64_t> servers;
    std::optional<Period> period;
    /// Only a few moments, and no more than \c rows of a file either.
    bool isBrief = false;
    bool operator==(const Draw &) const = default;
};

/// The rows of the spread and the moments together, each once.
struct Selection
{
    RowSet rows;
    /// Beside \c rows. Empty if they are all in the spread.
    Buffer<uint8_t> inSpread;
    std::vector<Run> moments;
    /// The rows that these stand for.
    int64_t population = 0;
    /// They are all there are, so counts are exact.
    bool isWhole = false;

    bool isInSpread(size_t position) const { return inSpread.empty() || inSpread[position] != 0; }
};

Result<Selection> selectRows(const Table &table, const RowSource &source, const Draw &draw, const Job &job);

/// The spread of the whole workload, whatever its periods, or every row of a sample file.
RowSet spreadOf(const Table &table, const RowSource &source, int64_t rows);

/// The values that a field can have in the table of one period, or with none in the whole workload.
Reach reachDuring(const Table &table, const RowSource &source, size_t field,
                  const std::optional<Period> &period);

/// The tables that a rollover makes, or none if there is no rollover.
Result<std::vector<Period>> periodsOf(const Table &table, const RowSource &source);

} // namespace rowsmith
