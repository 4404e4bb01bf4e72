#pragma once

#include "core/analysis/keysort.h"
#include "core/analysis/selection.h"

namespace rowsmith {

/// What is left of a sample's writes once they are stored.
struct Records
{
    /// The position of each record of the spread, sorted by key. A record's updates are left out.
    Buffer<uint32_t> sorted;
    /// The position of the first of them to arrive, or 0.
    size_t earliest = 0;
    /// Records, of the spread and the moments, that overwrite another.
    int64_t overwriting = 0;
    /// The positions of one such record and the one that it overwrites, the earlier first.
    std::pair<size_t, size_t> collision = {};
};

/// \a isIndex: the keys are those of an index, whose one cell is the same for every row.
Result<Records> findRecords(const Table &table, bool isIndex, const RowSource &source,
                            const Selection &selection, SortedKeys keys, const Job &job);

/// The positions of two writes of one record, by \a identity, whose keys differ.
std::optional<std::pair<size_t, size_t>> findMovedRecord(const std::vector<size_t> &identity,
                                                         const RowSource &source, const RowSet &rows,
                                                         const KeyStore &keys);

} // namespace rowsmith
