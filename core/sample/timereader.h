#pragma once

#include "core/base/timetext.h"
#include "core/key/datepattern.h"

#include <array>

namespace rowsmith {

/// Reads a file's column of times. Where one value does not tell how it is spelled (01/02/2024, or a bare
/// number), it guesses, and notes what it saw so that the whole column can settle it.
class TimeReader
{
public:
    /// \a format is the field's, and may be empty.
    static Result<TimeReader> create(const QString &format, const TimeZone &zone);

    std::optional<int64_t> read(std::string_view text, int64_t line);

    /// Takes in what a copy saw further down the file, whose lines start after \a linesBefore.
    void merge(const TimeReader &other, int64_t linesBefore);

    /// True if some guesses were wrong, and the column must be read again. Fails if nothing settles it.
    Result<bool> settle(const QString &field);

private:
    enum class Unit : uint8_t { Open, Compact, Seconds, Milliseconds, Microseconds, Nanoseconds };
    enum Clue : uint8_t {
        OnlyDayFirst,
        OnlyMonthFirst,
        EitherFirst,
        CompactDate,
        CompactOrMilliseconds,
        CompactOrSeconds,
        LikeMilliseconds,
        LikeSeconds,
        LikeSpreadsheetDays,
        SmallNumber,
        ClueCount
    };
    struct Sighting
    {
        int64_t line = 0;
        std::string text;
    };

    std::optional<int64_t> readAnew(std::string_view text, int64_t line);
    std::optional<int64_t> readNumber(std::string_view text, int64_t line);
    Unit guessUnit(std::string_view text, int64_t whole, int64_t line);
    void note(Clue clue, std::string_view text, int64_t line);
    bool saw(Clue clue) const { return m_first.at(clue).line > 0; }
    Result<bool> settleOrder(const QString &field);
    Result<bool> settleUnit(const QString &field);

    TimeZone m_zone;
    std::optional<DatePattern> m_pattern;
    std::optional<DateOrder> m_order;
    Unit m_unit = Unit::Open;
    std::array<Sighting, ClueCount> m_first;
    std::string m_lastText;
    std::optional<int64_t> m_lastTime;
};

} // namespace rowsmith
