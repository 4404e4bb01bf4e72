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
    if (number < 1e6)
        return brief(number < 0.001 ? 0 : number);
    //: English counts in thousands, and Chinese in ten thousands. This is the digits from one word to the
    //: next.
    const int step = Tr::tr("3", "digits in a group").toInt();
    //: The three words are for 10^6, 10^9 and 10^12 with groups of 3, and for 10^4, 10^8 and 10^12 with 4.
    const QStringList words = {Tr::tr("%1 trillion"), Tr::tr("%1 billion"), Tr::tr("%1 million")};
    const auto unit = [step](int word) { return std::pow(10, 12 - (step * word)); };
    const int word = int(number < unit(0)) + int(number < unit(1));
    return fill(words[word], brief(number / unit(word)));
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
