#include "core/base/result.h"

#include <QFileInfo>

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

QString Error::inWords() const
{
    if (file.isEmpty())
        return message;
    const QString name = QFileInfo(file).fileName();
    if (place.line == 0)
        return name + u": "_s + message;
    if (place.column > 1)
        return fill(Tr::tr("%1, line %2, column %3: %4"), name, place.line, place.column, message);
    return fill(Tr::tr("%1, line %2: %3"), name, place.line, message);
}

} // namespace rowsmith
