#include "core/base/figures.h"

#include "core/base/text.h"

#include <cmath>

namespace rowsmith {
namespace {

QString brief(double number)
{
    return number < 9.95 ? QString::number(number, 'g', 2) : grouped(std::llround(std::min(number, 1e18)));
}

} // namespace

QString roughly(double number)
{
    if (number >= 1e12)
        return fill(Tr::tr("%1 trillion"), brief(number / 1e12));
    if (number >= 1e9)
        return fill(Tr::tr("%1 billion"), brief(number / 1e9));
    return number >= 1e6 ? fill(Tr::tr("%1 million"), brief(number / 1e6))
                         : brief(number < 0.001 ? 0 : number);
}

QString roughSize(double bytes)
{
    static const QStringList units = u"B KiB MiB GiB TiB PiB EiB"_s.split(u' ');
    qsizetype unit = 0;
    for (; bytes >= 1024 && unit + 1 < units.size(); ++unit)
        bytes /= 1024;
    return brief(bytes) + QChar::Nbsp + units.at(unit);
}

QString roughDays(double days)
{
    return roughly(days) == u"1" ? Tr::tr("1 day") : fill(Tr::tr("%1 days"), roughly(days));
}

QString percentage(double share)
{
    return QString::number(share * 100, 'f', share < 0.0995 ? 1 : 0) + u'%';
}

} // namespace rowsmith
