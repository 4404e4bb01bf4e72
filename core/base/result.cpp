#include "core/base/result.h"

namespace rowsmith {

QString Error::toString() const
{
    QStringList where;
    if (!file.isEmpty())
        where << file;
    if (place.line > 0)
        where << toText(place.line) << toText(std::max(place.column, 1));
    return where.isEmpty() ? message : where.join(u':') + u": "_s + message;
}

} // namespace rowsmith
