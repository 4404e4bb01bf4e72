#include "core/base/timezone.h"

#include "core/base/integers.h"
#include "core/base/units.h"

#include <QRegularExpression>
#include <QTimeZone>

#include <chrono>

namespace rowsmith {
namespace {

namespace chrono = std::chrono;

// The calendar repeats every 400 years, which brings any instant within reach of std::chrono::year.
constexpr int64_t daysPer400Years = 146'097;

chrono::year_month_day dateWithinCycle(const CivilTime &time)
{
    return {chrono::year(int(floorMod(time.year, 400))), chrono::month(unsigned(time.month)),
            chrono::day(unsigned(time.day))};
}

} // namespace

bool CivilTime::isValid() const
{
    return month >= 1 && month <= 12 && day >= 1 && day <= 31 && hour < 24 && minute < 60 && second < 60
        && (day <= 28 || dateWithinCycle(*this).ok());
}

int CivilTime::dayOfYear() const
{
    const chrono::year_month_day date = dateWithinCycle(*this);
    return int((chrono::sys_days(date) - chrono::sys_days(date.year() / 1 / 1)).count()) + 1;
}

int64_t CivilTime::asUtc() const
{
    const int64_t days = chrono::sys_days(dateWithinCycle(*this)).time_since_epoch().count()
        + (floorDiv(year, 400) * daysPer400Years);
    return (days * msPerDay) + (((((hour * 60) + minute) * 60) + second) * msPerSecond) + millisecond;
}

CivilTime CivilTime::fromUtc(int64_t ms)
{
    const int64_t days = floorDiv(ms, msPerDay);
    const int ofDay = int(floorMod(ms, msPerDay));
    const chrono::year_month_day date{chrono::sys_days(chrono::days(floorMod(days, daysPer400Years)))};
    return {int(date.year()) + (floorDiv(days, daysPer400Years) * 400),
            int(unsigned(date.month())),
            int(unsigned(date.day())),
            ofDay / 3'600'000,
            ofDay / 60'000 % 60,
            ofDay / 1000 % 60,
            ofDay % 1000};
}

Result<TimeZone> TimeZone::named(const QString &name)
{
    TimeZone zone;
    if (sameWord(name, u"UTC"))
        return zone;
    // The loader also takes paths and "localtime", which would mean something else on another machine.
    static const QRegularExpression iana(uR"(^[A-Z][\w+-]*(?:/[\w+-]+){0,2}$)"_s);
    zone.m_isUtc = false;
    if (iana.match(name).hasMatch() && cctz::load_time_zone(name.toStdString(), &zone.m_zone))
        return zone;
    return fail(Tr::tr("%1 is not an IANA time zone.%2"), quoted(name), didYouMean(name, knownNames()));
}

QStringList TimeZone::knownNames()
{
    QStringList names;
    for (const QByteArray &id : QTimeZone::availableTimeZoneIds()) {
        if (id.contains('/'))
            names << QString::fromLatin1(id);
    }
    return names;
}

CivilTime TimeZone::toCivil(int64_t ms) const
{
    if (m_isUtc)
        return CivilTime::fromUtc(ms);
    const cctz::time_point<cctz::seconds> instant{cctz::seconds(floorDiv(ms, msPerSecond))};
    const cctz::civil_second local = m_zone.lookup(instant).cs;
    return {local.year(),
            local.month(),
            local.day(),
            local.hour(),
            local.minute(),
            local.second(),
            int(floorMod(ms, msPerSecond))};
}

int64_t TimeZone::toInstant(const CivilTime &civil) const
{
    if (m_isUtc)
        return civil.asUtc();
    const cctz::civil_second local(civil.year, civil.month, civil.day, civil.hour, civil.minute,
                                   civil.second);
    return (m_zone.lookup(local).pre.time_since_epoch().count() * msPerSecond) + civil.millisecond;
}

int64_t TimeZone::setBackNear(int64_t ms) const
{
    const auto offsetAfter = [&](int64_t days) {
        return m_zone
            .lookup(
                cctz::time_point<cctz::seconds>(cctz::seconds(floorDiv(ms, msPerSecond) + (days * 86'400))))
            .offset;
    };
    return m_isUtc ? 0 : std::max(offsetAfter(-1) - offsetAfter(1), 0) * msPerSecond;
}

QString TimeZone::format(int64_t ms) const
{
    const CivilTime time = toCivil(ms);
    QString text = QString::asprintf("%04lld-%02d-%02d", qlonglong(time.year), time.month, time.day);
    if (time.hour != 0 || time.minute != 0 || time.second != 0 || time.millisecond != 0)
        text += QString::asprintf(" %02d:%02d:%02d", time.hour, time.minute, time.second);
    if (time.millisecond != 0)
        text += QString::asprintf(".%03d", time.millisecond);
    return text;
}

} // namespace rowsmith
