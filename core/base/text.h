#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <concepts>
#include <cstdint>
#include <string_view>

namespace rowsmith {

using namespace Qt::StringLiterals;

/// The translation context of everything that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Rowsmith)
};

inline QString toText(const QString &text)
{
    return text;
}

QString toText(std::integral auto number)
{
    return QString::number(number);
}

inline QString toText(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

/// Fills %1, %2... in one pass, so that a "%2" in users' text stays text.
template<typename... Args>
QString fill(const QString &pattern, const Args &...args)
{
    if constexpr (sizeof...(Args) == 0)
        return pattern;
    else
        return pattern.arg(toText(args)...);
}

/// 1234567 as "1,234,567".
QString grouped(int64_t number);

/// Users' text for a message: in quotes, on one line, and cut if long.
QString quoted(const QString &text);

/// " Did you mean "x"?" for the candidate nearest to \a word, or nothing if there are none.
QString didYouMean(const QString &word, const QStringList &candidates);

/// \a wanted, or that with the first number that makes it none of \a taken.
QString uniqueName(const QString &wanted, const QStringList &taken);

inline bool sameWord(QStringView a, QStringView b)
{
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

std::string_view trimmed(std::string_view text);

} // namespace rowsmith
