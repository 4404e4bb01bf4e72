#pragma once

#include "core/base/bytes.h"
#include "core/base/timezone.h"

#include <vector>

namespace rowsmith {

/// The part of Java's DateTimeFormatter patterns whose output does not depend on a locale.
class DatePattern
{
public:
    static Result<DatePattern> parse(BytesView pattern);

    size_t longestOutput() const { return m_longestOutput; }
    /// Writes \a time at \a out and returns its end.
    char *write(const CivilTime &time, char *out) const;
    /// Reads what write() gives. Parts that the pattern lacks are those of 1970-01-01 00:00.
    std::optional<CivilTime> read(BytesView text) const;

    /// For Python's str.format, with the fields that the exported format_date gives.
    QString pythonFormat() const;

    /// How many of year, month, day and so on it writes.
    size_t units() const;
    /// Whether it writes the times from \a first to \a last in their order.
    bool sortsBetween(const CivilTime &first, const CivilTime &last) const;
    /// How many different texts so many milliseconds give.
    double valuesWithin(double ms) const;

private:
    /// A pattern letter and its width, or a literal byte and 0.
    struct Token
    {
        char symbol;
        int digits;
    };

    std::vector<Token> m_tokens;
    size_t m_longestOutput = 0;
};

} // namespace rowsmith
