#include "core/schema/settings.h"

#include "core/base/units.h"

namespace rowsmith {

const QStringList &versionNames()
{
    static const QStringList names = {u"1.4"_s, u"2.4"_s, u"2.5"_s, u"2.6"_s, u"3.0"_s};
    return names;
}

QString versionName(HBaseVersion version)
{
    return versionNames().at(int(version));
}

QString Versions::lack(const QString &what, HBaseVersion target) const
{
    if (target < since) {
        return fill(Tr::tr("%1 needs HBase %2 or later, and the design is for %3."), what, versionName(since),
                    versionName(target));
    }
    if (target > until) {
        return fill(Tr::tr("%1 is gone after HBase %2, and the design is for %3."), what, versionName(until),
                    versionName(target));
    }
    return {};
}

Versions Setting::versionsFor(const QString &value) const
{
    const auto choice = std::ranges::find(choices, value, &Choice::word);
    if (choice == choices.end())
        return versions;
    return {std::max(versions.since, choice->versions.since),
            std::min(versions.until, choice->versions.until)};
}

Result<QString> Setting::parse(const QString &text) const
{
    const auto digits = [](int64_t number) { return toText(number); };
    switch (type) {
    case Bool:
        return parseBool(text).map([](bool on) { return on ? u"true"_s : u"false"_s; });
    case Integer:
        return parseInteger(text).map(digits);
    case Size:
        return parseSize(text).map(digits);
    case Ttl:
        return parseDuration(text).map(digits);
    case Text:
        return text;
    case Word:
        break;
    }
    QStringList words;
    std::ranges::transform(choices, std::back_inserter(words), &Choice::word);
    return parseWord(text, words).map([&](qsizetype place) { return words.at(place); });
}

QString Setting::display(const QString &stored) const
{
    if (type == Size)
        return formatSize(stored.toLongLong());
    return type == Ttl ? formatDuration(stored.toLongLong()) : stored;
}

QString Setting::storedDefault() const
{
    return fallback.isEmpty() ? fallback : parse(fallback).value_or(QString());
}

QString Setting::objection(const QString &stored) const
{
    if (stored.isEmpty() || !isNumber())
        return {};
    if (stored.toLongLong() < least)
        return fill(Tr::tr("%1 must be at least %2."), name, display(toText(least)));
    if (stored.toLongLong() > most)
        return fill(Tr::tr("%1 can be at most %2."), name,
                    type == Ttl ? toText(most) + u's' : display(toText(most)));
    return {};
}

} // namespace rowsmith
