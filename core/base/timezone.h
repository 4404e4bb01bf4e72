#pragma once

#include "core/base/result.h"

#include <cctz/time_zone.h>

namespace rowsmith {

/// A date and time on a wall clock.
struct CivilTime
{
    int64_t year = 1970;
    int month = 1;
    int day = 1;
    int hour = 0;
    int minute = 0;
    int second = 0;
    int millisecond = 0;

    bool isValid() const;
    int dayOfYear() const;
    /// Milliseconds since the epoch if this were a time in UTC.
    int64_t asUtc() const;
    static CivilTime fromUtc(int64_t ms);
};

/// Years of two digits turn over at 1969, as in POSIX.
constexpr int fullYear(int twoDigits)
{
    return twoDigits + (twoDigits < 69 ? 2000 : 1900);
}

/// An IANA time zone; UTC by default. QTimeZone takes microseconds a conversion, too long for one a row.
class TimeZone
{
public:
    static Result<TimeZone> named(const QString &name);
    /// Those of the form Area/City, to suggest. Listing them takes a while.
    static QStringList knownNames();

    CivilTime toCivil(int64_t ms) const;
    /// As in Java: a time that occurs twice is the earlier, and one that is skipped moves on by the gap.
    int64_t toInstant(const CivilTime &civil) const;

    bool isUtc() const { return m_isUtc; }
    /// By how many milliseconds the clocks are set back within a day of \a ms: nearly always 0.
    int64_t setBackNear(int64_t ms) const;

    /// 2027-01-01 or 2027-01-01 08:30:00, with milliseconds if it has any.
    QString format(int64_t ms) const;

private:
    cctz::time_zone m_zone;
    bool m_isUtc = true;
};

} // namespace rowsmith
