#include "core/base/timetext.h"

#include "core/base/units.h"

#include <QRegularExpression>
#include <array>

namespace rowsmith {
namespace {

constexpr char lowerAscii(char c)
{
    return char(c | 0x20);
}

constexpr bool isLetter(char c)
{
    return lowerAscii(c) >= 'a' && lowerAscii(c) <= 'z';
}

/// Whether \a word is \a name, which is in lower case, or three or more of its first letters.
bool abbreviates(std::string_view word, std::string_view name)
{
    return word.size() >= std::min<size_t>(3, name.size()) && word.size() <= name.size()
        && std::ranges::equal(word, name.substr(0, word.size()), {}, lowerAscii);
}

template<size_t N>
int numberOfName(std::string_view word, const std::array<std::string_view, N> &names)
{
    const auto found =
        std::ranges::find_if(names, [&](std::string_view name) { return abbreviates(word, name); });
    return found == names.end() ? 0 : int(found - names.begin()) + 1;
}

constexpr std::array<std::string_view, 12> monthNames = {"january",   "february", "march",    "april",
                                                         "may",       "june",     "july",     "august",
                                                         "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> dayNames = {"monday", "tuesday",  "wednesday", "thursday",
                                                      "friday", "saturday", "sunday"};

struct Number
{
    int value = 0;
    int digits = 0;
};

class Scanner
{
public:
    explicit Scanner(std::string_view text)
        : m_rest(text)
    { }

    bool atEnd() const { return m_rest.empty(); }
    char peek() const { return atEnd() ? '\0' : m_rest.front(); }

    bool take(std::string_view expected)
    {
        if (!m_rest.starts_with(expected))
            return false;
        m_rest.remove_prefix(expected.size());
        return true;
    }

    void skip(std::string_view any)
    {
        while (!atEnd() && any.find(peek()) != std::string_view::npos)
            m_rest.remove_prefix(1);
    }

    Number number(int mostDigits)
    {
        Number read;
        for (; read.digits < mostDigits && isDigit(peek()); ++read.digits) {
            read.value = (read.value * 10) + (peek() - '0');
            m_rest.remove_prefix(1);
        }
        return read;
    }

    std::string_view peekWord() const
    {
        return m_rest.substr(0, size_t(std::ranges::find_if_not(m_rest, isLetter) - m_rest.begin()));
    }

    bool takeWord(std::string_view name) { return abbreviates(peekWord(), name) && take(peekWord()); }

private:
    std::string_view m_rest;
};

bool readDate(Scanner &in, std::optional<DateOrder> order, WrittenTime &time)
{
    if (numberOfName(in.peekWord(), dayNames) > 0) {
        in.take(in.peekWord());
        in.skip(", ");
    }
    std::array<Number, 3> numbers;
    size_t count = 0;
    int namedMonth = 0;
    char separator = 0;
    bool isYearNamed = false;
    for (int piece = 0; piece < 3; ++piece) {
        if (piece > 0) {
            separator = in.peek();
            if (in.take("年"))
                isYearNamed = piece == 1;
            else if (!in.take("月"))
                in.skip("-/., ");
        }
        if (isDigit(in.peek())) {
            numbers.at(count++) = in.number(4);
            if (isDigit(in.peek()))
                return false;
        } else if (namedMonth == 0 && numberOfName(in.peekWord(), monthNames) > 0) {
            namedMonth = numberOfName(in.peekWord(), monthNames);
            in.take(in.peekWord());
        } else {
            return false;
        }
    }
    in.take("日");

    const bool yearFirst = numbers[0].digits == 4 || isYearNamed || order == DateOrder::YearFirst;
    const Number year = yearFirst ? numbers[0] : numbers.at(count - 1);
    // A web server's log has a colon after the year. After anything else, that number was an hour.
    if (in.peek() == ':' && (yearFirst || year.digits != 4))
        return false;
    const size_t first = yearFirst ? 1 : 0;
    time.civil.year = year.digits == 2 ? fullYear(year.value) : year.value;
    time.civil.month = namedMonth > 0 ? namedMonth : numbers.at(first).value;
    time.civil.day = numbers.at(namedMonth > 0 ? first : first + 1).value;
    if (namedMonth == 0 && !yearFirst) {
        // 27-01-05 could start with its year too, which only a format can tell.
        if (!order && year.digits == 2 && separator == '-')
            return false;
        // Nobody puts the month first between dots.
        if (order == DateOrder::DayFirst || (!order && separator == '.'))
            std::swap(time.civil.month, time.civil.day);
        else
            time.orderIsOpen = !order;
    }
    return year.digits == 2 || year.digits == 4;
}

bool readClock(Scanner &in, CivilTime &time)
{
    const auto next = [&](int &value) {
        const Number read = in.number(2);
        value = read.value;
        return read.digits > 0;
    };
    // Chinese puts the half of the day first, and may name the units.
    bool afternoon = in.take("下午");
    bool isHalfDay = afternoon || in.take("上午");
    in.skip(" ");
    if (!next(time.hour) || !(in.take(":") || in.take("时") || in.take("時")) || !next(time.minute))
        return false;
    if (in.take("分") ? isDigit(in.peek()) && !(next(time.second) && in.take("秒"))
                      : in.take(":") && !next(time.second))
        return false;
    if (in.take(".") || in.take(",")) {
        const Number fraction = in.number(3);
        constexpr std::array scale = {0, 100, 10, 1};
        time.millisecond = fraction.value * scale.at(size_t(fraction.digits));
        in.skip("0123456789");
    }
    in.skip(" ");
    in.take("\u202F");
    afternoon = afternoon || in.takeWord("pm");
    isHalfDay = isHalfDay || afternoon || in.takeWord("am");
    if (isHalfDay) {
        if (time.hour > 12)
            return false;
        time.hour = (time.hour % 12) + (afternoon ? 12 : 0);
    }
    return true;
}

bool readOffset(Scanner &in, WrittenTime &time)
{
    in.skip(" ");
    if (in.takeWord("z") || in.takeWord("utc") || in.takeWord("gmt"))
        time.offsetMinutes = 0;
    const bool west = in.take("-");
    if (!west && !in.take("+"))
        return true;
    const Number hours = in.number(2);
    in.take(":");
    const Number minutes = in.number(2);
    time.offsetMinutes = ((hours.value * 60) + minutes.value) * (west ? -1 : 1);
    return hours.digits > 0 && hours.value <= 18 && minutes.value < 60;
}

/// "2001-01-05 09:03:00" at fixed places: nearly every value of a large file, so it skips the scanner.
bool readPlainIso(std::string_view text, CivilTime &time)
{
    if (text.size() != 19 || text[4] != '-' || text[7] != '-' || (text[10] != ' ' && text[10] != 'T')
        || text[13] != ':' || text[16] != ':')
        return false;
    bool digits = true;
    const auto pair = [&](size_t at) {
        digits = digits && isDigit(text[at]) && isDigit(text[at + 1]);
        return ((text[at] - '0') * 10) + (text[at + 1] - '0');
    };
    time = {(pair(0) * 100) + pair(2), pair(5), pair(8), pair(11), pair(14), pair(17)};
    return digits;
}

/// Two spellings whose parts stand in another order: ISO 8601's basic one, and that of date(1) and Java.
std::optional<std::string> inUsualOrder(std::string_view text)
{
    static const QRegularExpression basic(uR"(^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(.*)$)"_s);
    static const QRegularExpression yearLast(uR"(^(\w{3} \w{3} +\d+) ([\d:]+(?: UTC| GMT)?) (\d{4})$)"_s);
    constexpr size_t shortest = 15;
    if (text.size() < shortest || (text[8] != 'T' && text[3] != ' '))
        return {};
    const QString usual =
        toText(text).replace(basic, uR"(\1-\2-\3 \4:\5:\6\7)"_s).replace(yearLast, uR"(\1 \3 \2)"_s);
    return usual == toText(text) ? std::nullopt : std::optional(usual.toStdString());
}

} // namespace

std::optional<int64_t> WrittenTime::toInstant(const TimeZone &zone, bool dayFirst) const
{
    CivilTime time = civil;
    if (orderIsOpen && dayFirst)
        std::swap(time.month, time.day);
    if (!time.isValid())
        return {};
    return offsetMinutes ? time.asUtc() - (int64_t(*offsetMinutes) * 60 * msPerSecond) : zone.toInstant(time);
}

std::optional<WrittenTime> readWrittenTime(std::string_view text, std::optional<DateOrder> order)
{
    WrittenTime time;
    if (readPlainIso(text, time.civil))
        return time;
    time = {};
    const std::optional<std::string> reordered = inUsualOrder(text);
    Scanner in(reordered ? *reordered : text);
    if (!readDate(in, order, time))
        return {};
    in.skip("Tt,: ");
    if (!in.atEnd() && !(readClock(in, time.civil) && readOffset(in, time) && in.atEnd()))
        return {};
    return time;
}

std::optional<CivilTime> readCompactTime(std::string_view digits)
{
    const size_t length = digits.size();
    if (length != 17 && (length < 8 || length > 14 || length % 2 != 0))
        return {};
    Scanner in(digits);
    const CivilTime time{in.number(4).value, in.number(2).value, in.number(2).value, in.number(2).value,
                         in.number(2).value, in.number(2).value, in.number(3).value};
    if (!in.atEnd() || time.year < 1900 || time.year > 2199 || !time.isValid())
        return {};
    return time;
}

Result<int64_t> parseTime(const QString &text, const TimeZone &zone)
{
    const std::string typed = text.trimmed().toStdString();
    if (Result<int64_t> ms = parseInteger(text)) {
        const std::optional<CivilTime> compact = readCompactTime(typed);
        if (compact && typed.size() == 8) {
            return fail(Tr::tr("%1 would be milliseconds since 1970. For the date, write %2."), quoted(text),
                        TimeZone().format(compact->asUtc()));
        }
        return ms;
    }
    const std::optional<WrittenTime> time = readWrittenTime(typed);
    const std::optional<int64_t> monthFirst = time ? time->toInstant(zone) : std::nullopt;
    const std::optional<int64_t> dayFirst = time ? time->toInstant(zone, true) : std::nullopt;
    if (monthFirst && dayFirst && *monthFirst != *dayFirst) {
        return fail(Tr::tr("%1 could have the day or the month first. Write it as year-month-day."),
                    quoted(text));
    }
    if (const std::optional<int64_t> ms = monthFirst ? monthFirst : dayFirst)
        return *ms;
    return fail(Tr::tr("%1 is not a time such as 2027-01-31 or 2027-01-31 08:30:00."), quoted(text));
}

} // namespace rowsmith
