#pragma once

#include "core/analysis/records.h"

namespace rowsmith {

struct KeyLengths
{
    size_t least = 0;
    size_t most = 0;
    double mean = 0;
};

/// Rows that give no key.
struct BadRows
{
    static constexpr size_t mostExamples = 5;

    int64_t count = 0;
    /// Each with its line, if it is in a file.
    std::vector<Error> examples;

    /// Counts the rows whose key is empty, and explains the first few.
    void add(const RowSource &source, const KeyProgram &program, const RowSet &rows, const KeyStore &keys);
};

/// A table's simulated rows with their keys, sorted: all that does not depend on the splits. It never
/// changes, so the worker and the window share it.
struct KeyedSample
{
    std::shared_ptr<const RowSource> source;
    KeyProgram program;
    Selection selection;
    KeyStore keys;
    Records records;
    KeyLengths lengths;
    BadRows badRows;
    /// The positions of two writes of one record whose keys differ, if there are any.
    std::optional<std::pair<size_t, size_t>> movedRecord;

    static Result<std::shared_ptr<const KeyedSample>> build(const Table &table, const Template &rowkey,
                                                            bool isIndex,
                                                            std::shared_ptr<const RowSource> source,
                                                            const Draw &draw, const Job &job);

    size_t recordCount() const { return records.sorted.size(); }
    /// The key of the record that is number \a rank in key order.
    BytesView sortedKey(size_t rank) const { return keys[records.sorted[rank]]; }
    /// How many records sort before \a key.
    size_t rankOf(BytesView key) const;
};

} // namespace rowsmith
