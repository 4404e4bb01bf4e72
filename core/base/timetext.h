#pragma once

#include "core/base/timezone.h"

#include <optional>

namespace rowsmith {

/// Which of day, month and year comes first in a date of numbers alone.
enum class DateOrder : uint8_t { YearFirst, DayFirst, MonthFirst };

/// A date and time as written, before it is known whether 01/02 is in January or February.
struct WrittenTime
{
    /// If the order is open, \c civil.month holds the first number and \c civil.day the second.
    CivilTime civil;
    std::optional<int> offsetMinutes;
    bool orderIsOpen = false;

    /// Milliseconds since the epoch, or nothing if there is no such date.
    std::optional<int64_t> toInstant(const TimeZone &zone, bool dayFirst = false) const;
};

/// Reads the usual spellings: ISO 8601, 2001/1/5 9:03, 5.1.2001, 1/5/01 9:03 PM, 5 Jan 2001, 2001年1月5日.
/// \a order, if it is known, also settles where a year of two digits stands.
std::optional<WrittenTime> readWrittenTime(std::string_view text, std::optional<DateOrder> order = {});

/// Reads digits alone as yyyyMMdd, followed by as much of HHmmssSSS as there is.
std::optional<CivilTime> readCompactTime(std::string_view digits);

/// A time in a spec: a date and time that is not ambiguous, or milliseconds since the epoch.
Result<int64_t> parseTime(const QString &text, const TimeZone &zone);

} // namespace rowsmith
