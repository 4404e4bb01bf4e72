#pragma once

#include "core/base/hashing.h"
#include "core/base/units.h"
#include "core/schema/design.h"

namespace rowsmith {

/// When each row of a workload arrives. Any row can be asked for, without those before it.
class Timeline
{
public:
    static Result<Timeline> of(const Table &table, const TimeZone &zone);

    int64_t rows() const { return m_rowsPerDay * m_days; }
    int64_t rowsPerDay() const { return m_rowsPerDay; }
    int64_t start() const { return m_start; }
    /// The first millisecond after the workload.
    int64_t end() const { return m_start + (m_days * msPerDay); }

    /// Never earlier than the row before. Rows fall at random within their slots, since at an even pace
    /// "mod" of a time would alias.
    int64_t arrival(int64_t row) const
    {
        const UInt128 slots = (UInt128(row) * msPerDay) + below(msPerDay, randomAt(m_seed, uint64_t(row)));
        return wrappingAdd(m_start, int64_t(slots / UInt128(m_rowsPerDay)));
    }

    /// The first row that arrives at \a ms or later, which may be past the workload's last.
    int64_t firstRowFrom(int64_t ms) const;

private:
    int64_t m_start = 0;
    int64_t m_rowsPerDay = 1;
    int64_t m_days = 1;
    uint64_t m_seed = 0;
};

/// The time that one table of a rollover holds: from \c from up to, but not including, \c to.
struct Period
{
    /// Such as "_202701".
    QString suffix;
    int64_t from = 0;
    int64_t to = 0;
    bool operator==(const Period &) const = default;
};

/// As a date pattern.
QString suffixFormat(PeriodLength length);

/// Whether \a suffix is that of some period of this length.
bool isPeriodSuffix(const QString &suffix, PeriodLength length);

/// The periods that the times \a first to \a last touch.
Result<std::vector<Period>> periodsBetween(int64_t first, int64_t last, PeriodLength length,
                                           const TimeZone &zone);

} // namespace rowsmith
