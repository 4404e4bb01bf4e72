#include "core/key/datepattern.h"

#include "core/base/units.h"

#include <array>
#include <charconv>
#include <cmath>

namespace rowsmith {
namespace {

constexpr std::array<BytesView, 9> knownRuns = {"yyyy", "yy", "MM", "dd", "DDD", "HH", "mm", "ss", "SSS"};
constexpr size_t longestYear = 11;

Failure refuseRun(BytesView run)
{
    if (run.front() == 'Y') {
        return fail(Tr::tr("%1 is the week-based year, which is wrong around New Year. Write yyyy."), run);
    }
    if (run.front() == 'h') {
        return fail(Tr::tr("%1 is the 12-hour clock, so morning and evening would share keys. Write HH."),
                    run);
    }
    return fail(Tr::tr("A date takes yyyy, yy, MM, dd, DDD, HH, mm, ss and SSS, not %1. Other letters go in "
                       "single quotes, as in 'T'."),
                quoted(toText(run)));
}

int64_t valueOf(char letter, const CivilTime &time)
{
    switch (letter) {
    case 'y': // The year of the era: there is no year 0.
        return time.year > 0 ? time.year : 1 - time.year;
    case 'M':
        return time.month;
    case 'd':
        return time.day;
    case 'D':
        return time.dayOfYear();
    case 'H':
        return time.hour;
    case 'm':
        return time.minute;
    case 's':
        return time.second;
    default:
        return time.millisecond;
    }
}

} // namespace

Result<DatePattern> DatePattern::parse(BytesView pattern)
{
    if (pattern.empty() || !isUtf8(pattern))
        return fail(Tr::tr("A date needs a pattern, such as \"yyyyMMdd\"."));
    DatePattern parsed;
    bool inQuotes = false;
    while (!pattern.empty()) {
        const char symbol = pattern.front();
        size_t length = 1;
        if (pattern.starts_with("''")) {
            parsed.m_tokens.push_back({symbol, 0});
            length = 2;
        } else if (symbol == '\'') {
            inQuotes = !inQuotes;
        } else if (!inQuotes && uint8_t(symbol) < 0x80 && QChar::isLetter(char32_t(symbol))) {
            const BytesView run = pattern.substr(0, pattern.find_first_not_of(symbol));
            if (std::ranges::find(knownRuns, run) == knownRuns.end())
                return refuseRun(run);
            length = run.size();
            parsed.m_tokens.push_back({symbol, int(length)});
        } else if (!inQuotes && BytesView("[]{}#").find(symbol) != BytesView::npos) {
            return fail(Tr::tr("Java reserves %1 in a date. Put it in single quotes."),
                        BytesView(&symbol, 1));
        } else {
            parsed.m_tokens.push_back({symbol, 0});
        }
        parsed.m_longestOutput += symbol == 'y' ? longestYear : length;
        pattern.remove_prefix(length);
    }
    if (inQuotes)
        return fail(Tr::tr("A single quote in the date is never closed."));
    return parsed;
}

char *DatePattern::write(const CivilTime &time, char *out) const
{
    for (const Token token : m_tokens) {
        if (token.digits == 0) {
            *out++ = token.symbol;
            continue;
        }
        int64_t value = valueOf(token.symbol, time);
        if (token.digits == 4 && value > 9999) {
            *out++ = '+';
            out = std::to_chars(out, out + longestYear - 1, value).ptr;
            continue;
        }
        for (int place = token.digits - 1; place >= 0; --place, value /= 10)
            out[place] = char('0' + (value % 10));
        out += token.digits;
    }
    return out;
}

QString DatePattern::pythonFormat() const
{
    Bytes format;
    for (const Token token : m_tokens) {
        if (token.digits > 0)
            format += '{' + Bytes(size_t(token.digits), token.symbol) + '}';
        else
            format.append(token.symbol == '{' || token.symbol == '}' ? 2 : 1, token.symbol);
    }
    return toText(format);
}

size_t DatePattern::units() const
{
    return m_tokens.size() - size_t(std::ranges::count(m_tokens, 0, &Token::digits));
}

bool DatePattern::sortsBetween(const CivilTime &first, const CivilTime &last) const
{
    // Each unit must follow the next larger, unless all that are larger stand still.
    constexpr BytesView ladder = "yMdHmsS";
    size_t settled = 0;
    while (settled < ladder.size() && valueOf(ladder[settled], first) == valueOf(ladder[settled], last))
        ++settled;
    bool isFirst = true;
    size_t finest = 0;
    for (const Token token : m_tokens) {
        if (token.digits == 0)
            continue;
        const size_t rung = ladder.find(token.symbol == 'D' ? 'M' : token.symbol);
        const size_t end = rung + (token.symbol == 'D' ? 2 : 1);
        if (rung > (isFirst ? settled : finest)
            || (token.symbol == 'y' && token.digits == 2 && first.year / 100 != last.year / 100))
            return false;
        // A unit that stands still in a short workload still sorts first once it moves.
        if (!isFirst && rung < finest)
            return false;
        finest = end;
        isFirst = false;
    }
    return true;
}

double DatePattern::valuesWithin(double ms) const
{
    constexpr BytesView letters = "yMdDHmsS";
    constexpr std::array lengths = {
        365.0 * msPerDay, 30.0 * msPerDay, 1.0 * msPerDay, 1.0 * msPerDay, 3.6e6, 6e4, 1e3, 1.0};
    constexpr std::array cycles = {1e4, 12.0, 31.0, 366.0, 24.0, 60.0, 60.0, 1e3};
    double combinations = 1;
    double finest = ms;
    for (const Token token : m_tokens) {
        if (token.digits == 0)
            continue;
        const size_t unit = letters.find(token.symbol);
        combinations *= std::min(cycles.at(unit), std::ceil(ms / lengths.at(unit)));
        finest = std::min(finest, lengths.at(unit));
    }
    return std::min(combinations, std::ceil(ms / finest));
}

std::optional<CivilTime> DatePattern::read(BytesView text) const
{
    CivilTime time;
    int dayOfYear = 1;
    for (const Token token : m_tokens) {
        const BytesView piece = text.substr(0, size_t(std::max(token.digits, 1)));
        text.remove_prefix(piece.size());
        if (token.digits == 0) {
            if (!piece.starts_with(token.symbol))
                return {};
            continue;
        }
        if (piece.size() != size_t(token.digits) || !std::ranges::all_of(piece, isDigit))
            return {};
        int value = 0;
        std::from_chars(piece.data(), piece.data() + piece.size(), value);
        constexpr BytesView letters = "MdDHmsS";
        const std::array targets = {&time.month,  &time.day,    &dayOfYear,       &time.hour,
                                    &time.minute, &time.second, &time.millisecond};
        if (token.symbol == 'y')
            time.year = token.digits == 2 ? fullYear(value) : value;
        else
            *targets.at(letters.find(token.symbol)) = value;
    }
    if (!text.empty() || !time.isValid())
        return {};
    const CivilTime moved = CivilTime::fromUtc(time.asUtc() + ((dayOfYear - 1) * msPerDay));
    return moved.year == time.year ? std::optional(moved) : std::nullopt;
}

} // namespace rowsmith
