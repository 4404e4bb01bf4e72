#pragma once

#include "core/analysis/keyedsample.h"

// Single rows, taken apart for people to look at.
namespace rowsmith {

struct StoredCell
{
    QString family;
    Bytes qualifier;
    Bytes value;
};

/// The cells of the HBase row that holds the record at \a position, sorted as HBase keeps them. Other
/// records of the sample with the same key add theirs, which is what makes a row wide.
std::vector<StoredCell> cellsOfRow(const Design &design, LayoutId id, const KeyedSample &sample,
                                   size_t position);

/// Those that one row of the workload writes.
std::vector<StoredCell> cellsOfRecord(const Design &design, LayoutId id, const RowSource &source,
                                      int64_t row);

struct DecodedPart
{
    Bytes bytes;
    /// What the part's field held, where its steps can be undone.
    QString value = {};
};

/// Cuts a key into the parts of its template, by the literals and the widths seen in \a sample. Empty if
/// it does not fit.
std::vector<DecodedPart> decodeKey(const Template &rowkey, const KeyedSample &sample, BytesView key);

} // namespace rowsmith
