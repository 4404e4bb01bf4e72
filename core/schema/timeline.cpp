#include "core/schema/timeline.h"

#include "core/base/limits.h"
#include "core/base/timetext.h"

#include <QDate>

namespace rowsmith {
namespace {

bool hasFourDigitYear(int64_t ms)
{
    const int64_t year = CivilTime::fromUtc(ms).year;
    return year >= 1000 && year <= 9999;
}

} // namespace

Result<Timeline> Timeline::of(const Table &table, const TimeZone &zone)
{
    const QString key = u"workload/start"_s;
    Timeline timeline;
    RS_TRY(timeline.m_start, table.origin.located(key, parseTime(table.workload.start, zone)));
    // A bare 2027 would be milliseconds.
    constexpr int64_t earliestNumber = 100'000'000'000;
    if (!hasFourDigitYear(timeline.m_start)
        || parseInteger(table.workload.start).value_or(earliestNumber) < earliestNumber)
        return table.origin.fail(key, Tr::tr("A workload starts on a date such as 2027-01-01."));
    timeline.m_rowsPerDay = table.workload.rowsPerDay;
    timeline.m_days = table.workload.days;
    timeline.m_seed = randomAt(hashBytes("@arrival"), uint64_t(table.sample.seed));
    return timeline;
}

int64_t Timeline::firstRowFrom(int64_t ms) const
{
    if (ms <= m_start)
        return 0;
    const int64_t row = mulDiv(ms - m_start, m_rowsPerDay, msPerDay);
    return arrival(row) < ms ? row + 1 : row;
}

QString suffixFormat(PeriodLength length)
{
    return QStringList{u"_yyyyMMdd"_s, u"_yyyyMM"_s, u"_yyyy"_s}.at(int(length));
}

bool isPeriodSuffix(const QString &suffix, PeriodLength length)
{
    return suffix.size() == suffixFormat(length).size()
        && QDate::fromString(suffix, suffixFormat(length)).isValid();
}

Result<std::vector<Period>> periodsBetween(int64_t first, int64_t last, PeriodLength length,
                                           const TimeZone &zone)
{
    if (!hasFourDigitYear(first) || !hasFourDigitYear(last))
        return fail(Tr::tr("Rollover needs times in the years 1000 to 9999."));
    const CivilTime time = zone.toCivil(first);
    QDate date(int(time.year), length == PeriodLength::Year ? 1 : time.month,
               length == PeriodLength::Day ? time.day : 1);
    const auto midnight = [&] { return zone.toInstant({date.year(), date.month(), date.day()}); };

    std::vector<Period> periods;
    while (midnight() <= last) {
        if (std::ssize(periods) == limits::periods) {
            return fail(
                Tr::tr("Times from %1 to %2 need more than the limit of %3 tables. Choose a longer period."),
                zone.format(first), zone.format(last), grouped(limits::periods));
        }
        Period period{date.toString(suffixFormat(length)), midnight()};
        date = length == PeriodLength::Day ? date.addDays(1)
                                           : date.addMonths(length == PeriodLength::Month ? 1 : 12);
        period.to = midnight();
        periods.push_back(period);
    }
    return periods;
}

} // namespace rowsmith
