#include "core/base/units.h"

#include "core/base/integers.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <cmath>
#include <optional>
#include <span>

namespace rowsmith {
namespace {

struct Unit
{
    const char *symbol;
    const char *otherSpellings;
    int64_t factor;
};

constexpr std::array durationUnits = {
    Unit{"d", "day days", 86400},
    Unit{"h", "hr hour hours", 3600},
    Unit{"m", "min minute minutes", 60},
    Unit{"s", "sec second seconds", 1},
};

constexpr std::array sizeUnits = {
    Unit{"TiB", "tb t", int64_t(1) << 40}, Unit{"GiB", "gb g", 1 << 30}, Unit{"MiB", "mb m", 1 << 20},
    Unit{"KiB", "kb k", 1 << 10},          Unit{"B", "byte bytes", 1},
};

/// A number and a unit that come to a whole amount: "1.5 GiB" does, "1.5" does not.
std::optional<int64_t> parseAmount(const QString &text, std::span<const Unit> units)
{
    static const QRegularExpression form(uR"(^\s*([0-9]{1,19})(?:\.([0-9]{1,2}))?\s*([A-Za-z]*)\s*$)"_s);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return {};
    const QString symbol = match.captured(3);
    const auto unit = std::ranges::find_if(units, [&](const Unit &known) {
        return symbol.isEmpty() ? known.factor == 1
                                : sameWord(symbol, QString::fromLatin1(known.symbol))
                || QString::fromLatin1(known.otherSpellings).split(u' ').contains(symbol.toLower());
    });
    if (unit == units.end())
        return {};
    const Int128 hundredths =
        (Int128(match.captured(1).toULongLong()) * 100) + match.captured(2).leftJustified(2, u'0').toInt();
    const Int128 amount = hundredths * unit->factor;
    if (amount % 100 != 0 || amount / 100 > largestInt)
        return {};
    return int64_t(amount / 100);
}

const Unit &largestExactUnit(int64_t amount, std::span<const Unit> units)
{
    return *std::ranges::find_if(units, [&](const Unit &unit) {
        return unit.factor == 1 || (amount != 0 && amount % unit.factor == 0);
    });
}

} // namespace

Result<int64_t> parseInteger(const QString &text)
{
    static const QRegularExpression decimal(uR"(^[-+]?(?:[0-9]+|[1-9][0-9]{0,2}(?:[_,][0-9]{3})+)$)"_s);
    QString digits = text.trimmed();
    bool fits = false;
    int64_t value = 0;
    if (digits.startsWith(u"0x", Qt::CaseInsensitive))
        value = int64_t(digits.toULongLong(&fits, 16));
    else if (decimal.match(digits).hasMatch())
        value = digits.remove(u'_').remove(u',').toLongLong(&fits);
    else
        return fail(Tr::tr("%1 is not a whole number."), quoted(text));
    if (!fits)
        return fail(Tr::tr("%1 is not a number that fits in 64 bits."), quoted(text));
    return value;
}

Result<double> parseNumber(const QString &text)
{
    bool ok = false;
    const double value = text.toDouble(&ok);
    if (!ok || !std::isfinite(value))
        return fail(Tr::tr("%1 is not a number such as 1 or 0.5."), quoted(text));
    return value;
}

QString formatNumber(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

Result<bool> parseBool(const QString &text)
{
    const QString word = text.trimmed().toLower();
    if (word == u"true" || word == u"yes" || word == u"on")
        return true;
    if (word == u"false" || word == u"no" || word == u"off")
        return false;
    return fail(Tr::tr("%1 is neither true nor false."), quoted(text));
}

Result<qsizetype> parseWord(const QString &text, const QStringList &words)
{
    const auto found =
        std::ranges::find_if(words, [&](const QString &word) { return sameWord(word, text.trimmed()); });
    if (found == words.end())
        return fail(Tr::tr("%1 is not one of %2.%3"), quoted(text), words.join(u", "),
                    didYouMean(text, words));
    return found - words.begin();
}

Result<int64_t> parseDuration(const QString &text)
{
    const QString word = text.trimmed();
    if (sameWord(word, u"forever"))
        return forever;
    const std::optional<int64_t> seconds = parseAmount(word, durationUnits);
    if (!seconds || *seconds > largestInt / msPerSecond)
        return fail(Tr::tr("%1 is not a duration such as 90s, 15m, 12h, 180d or forever."), quoted(text));
    if (word.endsWith(u'M'))
        return fail(Tr::tr("%1 could be minutes or months. Write m for minutes, or count days, as in 180d."),
                    quoted(text));
    return *seconds;
}

QString formatDuration(int64_t seconds)
{
    if (seconds == forever)
        return u"forever"_s;
    const Unit &unit = largestExactUnit(seconds, durationUnits);
    return toText(seconds / unit.factor) + QLatin1StringView(unit.symbol);
}

Result<int64_t> parseSize(const QString &text)
{
    if (const std::optional<int64_t> bytes = parseAmount(text, sizeUnits))
        return *bytes;
    return fail(Tr::tr("%1 is not a size such as 512, 64 KiB or 10GB."), quoted(text));
}

QString formatSize(int64_t bytes)
{
    const Unit &unit = largestExactUnit(bytes, sizeUnits);
    return unit.factor == 1 ? toText(bytes)
                            : toText(bytes / unit.factor) + u' ' + QLatin1StringView(unit.symbol);
}

} // namespace rowsmith
