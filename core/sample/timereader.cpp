#include "core/sample/timereader.h"

#include "core/base/integers.h"
#include "core/base/units.h"

#include <charconv>

namespace rowsmith {

Result<TimeReader> TimeReader::create(const QString &format, const TimeZone &zone)
{
    TimeReader reader;
    reader.m_zone = zone;
    const QString lower = format.trimmed().toLower();
    if (lower.isEmpty())
        return reader;
    static const QStringList units = {u"seconds"_s, u"milliseconds"_s, u"microseconds"_s, u"nanoseconds"_s};
    if (const qsizetype unit = units.indexOf(lower); unit >= 0) {
        reader.m_unit = Unit(int(Unit::Seconds) + unit);
        return reader;
    }
    // Elsewhere mm is the month, so "dd/mm/yyyy" gives only the order and is not matched letter by letter.
    if (const Result<DatePattern> exact = DatePattern::parse(format.toStdString());
        exact && (format.contains(u"MM") || format.contains(u"DDD")))
        reader.m_pattern = *exact;
    const qsizetype year = lower.indexOf(u'y');
    const qsizetype month = format.contains(u'M') ? format.indexOf(u'M') : lower.indexOf(u'm');
    const qsizetype day = lower.indexOf(u'd');
    if (year < 0 || (!reader.m_pattern && std::min(month, day) < 0))
        return fail(Tr::tr("%1 is not a date format such as dd/MM/yyyy, nor seconds or milliseconds."),
                    quoted(format));
    if (year < month)
        reader.m_order = DateOrder::YearFirst;
    else
        reader.m_order = day < month ? DateOrder::DayFirst : DateOrder::MonthFirst;
    reader.m_unit = Unit::Compact;
    return reader;
}

std::optional<int64_t> TimeReader::read(std::string_view text, int64_t line)
{
    // A log has many rows to a second.
    if (text != m_lastText) {
        m_lastTime = readAnew(text, line);
        m_lastText = text;
    }
    return m_lastTime;
}

std::optional<int64_t> TimeReader::readAnew(std::string_view text, int64_t line)
{
    if (const std::optional<CivilTime> exact = m_pattern ? m_pattern->read(text) : std::nullopt)
        return m_zone.toInstant(*exact);
    const std::optional<WrittenTime> time = readWrittenTime(text, m_order);
    if (!time)
        return readNumber(text, line);
    const std::optional<int64_t> monthFirst = time->toInstant(m_zone);
    if (!time->orderIsOpen)
        return monthFirst;
    const std::optional<int64_t> dayFirst = time->toInstant(m_zone, true);
    if (monthFirst && dayFirst && monthFirst != dayFirst)
        note(EitherFirst, text, line);
    else if (monthFirst != dayFirst)
        note(monthFirst ? OnlyMonthFirst : OnlyDayFirst, text, line);
    return monthFirst ? monthFirst : dayFirst;
}

std::optional<int64_t> TimeReader::readNumber(std::string_view text, int64_t line)
{
    int64_t whole = 0;
    const std::from_chars_result end = std::from_chars(text.data(), text.data() + text.size(), whole);
    const std::string_view fraction = text.substr(size_t(end.ptr - text.data()));
    const bool isFraction = fraction.size() > 1 && (fraction[0] == '.' || fraction[0] == ',')
        && std::ranges::all_of(fraction.substr(1), isDigit);
    if (end.ec != std::errc() || (!fraction.empty() && !isFraction))
        return {};

    switch (m_unit == Unit::Open ? guessUnit(text, whole, line) : m_unit) {
    case Unit::Compact: {
        const std::optional<CivilTime> time = readCompactTime(text);
        if (!time || m_order.value_or(DateOrder::YearFirst) != DateOrder::YearFirst)
            return {};
        return m_zone.toInstant(*time);
    }
    case Unit::Seconds: {
        int64_t ms = 0;
        for (size_t place = 1; place <= 3; ++place)
            ms = (ms * 10) + (place < fraction.size() ? fraction[place] - '0' : 0);
        if (whole >= largestInt / msPerSecond || whole <= smallestInt / msPerSecond)
            return {};
        return (whole * msPerSecond) + (text.starts_with('-') ? -ms : ms);
    }
    case Unit::Microseconds:
        return floorDiv(whole, 1'000);
    case Unit::Nanoseconds:
        return floorDiv(whole, 1'000'000);
    default:
        return whole;
    }
}

TimeReader::Unit TimeReader::guessUnit(std::string_view text, int64_t whole, int64_t line)
{
    const auto seen = [&](Clue clue, Unit unit) {
        note(clue, text, line);
        return unit;
    };
    if (readCompactTime(text)) {
        if (text.size() == 10)
            return seen(CompactOrSeconds, Unit::Compact);
        return seen(text.size() == 12 ? CompactOrMilliseconds : CompactDate, Unit::Compact);
    }
    // Each unit is told by its size, which is right for times from 1973 to 2065.
    const double size = std::abs(double(whole));
    if (size >= 1e17 && size < 3e18)
        return Unit::Nanoseconds;
    if (size >= 3e14 && size < 3e15)
        return Unit::Microseconds;
    if (size >= 1e11)
        return seen(LikeMilliseconds, Unit::Milliseconds);
    if (size >= 1e8)
        return seen(LikeSeconds, Unit::Seconds);
    return seen(whole >= 20'000 && whole <= 80'000 ? LikeSpreadsheetDays : SmallNumber, Unit::Milliseconds);
}

void TimeReader::note(Clue clue, std::string_view text, int64_t line)
{
    if (!saw(clue))
        m_first.at(clue) = {line, std::string(text)};
}

void TimeReader::merge(const TimeReader &other, int64_t linesBefore)
{
    for (size_t clue = 0; clue < m_first.size(); ++clue) {
        if (other.saw(Clue(clue)))
            note(Clue(clue), other.m_first.at(clue).text, other.m_first.at(clue).line + linesBefore);
    }
}

Result<bool> TimeReader::settle(const QString &field)
{
    RS_TRY(const bool otherOrder, settleOrder(field));
    RS_TRY(const bool otherUnit, settleUnit(field));
    m_first = {};
    m_lastText.clear();
    m_lastTime.reset();
    return otherOrder || otherUnit;
}

Result<bool> TimeReader::settleOrder(const QString &field)
{
    if (saw(OnlyDayFirst) && saw(OnlyMonthFirst)) {
        return failAt({m_first[OnlyDayFirst].line, 1},
                      Tr::tr("%1 has the day first, but %2 on line %3 has the month first. Mend the file, or "
                             "set the format of %4."),
                      quoted(toText(m_first[OnlyDayFirst].text)),
                      quoted(toText(m_first[OnlyMonthFirst].text)), m_first[OnlyMonthFirst].line, field);
    }
    if (!saw(EitherFirst) || saw(OnlyMonthFirst))
        return false;
    if (!saw(OnlyDayFirst)) {
        return failAt({m_first[EitherFirst].line, 1},
                      Tr::tr("%1 could have the day or the month first. Set the format of %2 to dd/MM/yyyy "
                             "or MM/dd/yyyy."),
                      quoted(toText(m_first[EitherFirst].text)), field);
    }
    m_order = DateOrder::DayFirst;
    return true;
}

Result<bool> TimeReader::settleUnit(const QString &field)
{
    const auto refuse = [&](Clue clue, const QString &message) {
        return failAt({m_first.at(clue).line, 1}, message, quoted(toText(m_first.at(clue).text)), field);
    };
    const bool compact = saw(CompactDate) || saw(CompactOrSeconds) || saw(CompactOrMilliseconds);
    const bool small = saw(SmallNumber) || saw(LikeSpreadsheetDays);
    const bool epoch = saw(LikeMilliseconds) || saw(LikeSeconds);
    if (saw(CompactOrSeconds) && !epoch)
        return refuse(
            CompactOrSeconds,
            Tr::tr(
                "%1 could be a date or seconds since 1970. Set the format of %2 to yyyyMMddHH or seconds."));
    if (saw(LikeSpreadsheetDays) && !epoch && !compact && !saw(SmallNumber)) {
        return refuse(LikeSpreadsheetDays,
                      Tr::tr("%1 looks like a spreadsheet's count of days. Save the column as dates, or set "
                             "the format of %2 to seconds or milliseconds."));
    }
    if (saw(CompactOrMilliseconds) && saw(LikeMilliseconds) && !saw(CompactDate)
        && m_first[LikeMilliseconds].text.size() == 12
        && (m_first[LikeMilliseconds].text.starts_with("19")
            || m_first[LikeMilliseconds].text.starts_with("20"))) {
        return refuse(LikeMilliseconds,
                      Tr::tr("%1 is no date, though others in its column are. Set the format of %2 to "
                             "yyyyMMddHHmm or milliseconds."));
    }
    if (saw(LikeSeconds) && saw(LikeMilliseconds) && !saw(CompactDate)) {
        return refuse(m_first[LikeSeconds].line > m_first[LikeMilliseconds].line ? LikeSeconds
                                                                                 : LikeMilliseconds,
                      Tr::tr("%1 seems to be in another unit than the times above it. Mend the file, or set "
                             "the format of %2 to seconds or milliseconds."));
    }
    // One column has one unit. Numbers that were read in another must be read again.
    const int unitsUsed = int(compact) + int(saw(LikeSeconds)) + int(saw(LikeMilliseconds) || small);
    if (unitsUsed < 2)
        return false;
    if (saw(CompactDate) || !epoch)
        m_unit = Unit::Compact;
    else
        m_unit = saw(LikeMilliseconds) ? Unit::Milliseconds : Unit::Seconds;
    return true;
}

} // namespace rowsmith
