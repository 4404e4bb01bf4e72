#pragma once

#include "core/schema/timeline.h"

namespace rowsmith {

/// Makes a field's value for any row, as a pure function of the row's number.
struct ValueMaker
{
    /// Adds a value for each row to a column of the type that generatedType() gives.
    std::function<void(std::span<const int64_t> rows, Column &out)> make;
    /// What rows 0 to \a rows − 1 can get.
    std::function<Reach(int64_t rows)> reach;
    /// The value follows the row's number, so that only the workload's own rows give sensible ones.
    bool followsRow = false;
};

/// For every generator but "derived", which needs the other fields.
Result<ValueMaker> makerFor(const Field &field, uint64_t seed, const Timeline &timeline,
                            const TimeZone &zone);

/// The least snowflake id of a millisecond.
int64_t snowflakeAt(int64_t ms);

} // namespace rowsmith
