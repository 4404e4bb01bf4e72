#include "core/schema/origin.h"

namespace rowsmith {

void Comments::add(const Comments &more)
{
    above << more.above;
    if (beside.isEmpty())
        beside = more.beside;
    else if (!more.beside.isEmpty())
        above << more.beside;
}

Place Origin::placeOf(QString path) const
{
    while (!path.isEmpty() && !marks.contains(path))
        path.truncate(path.lastIndexOf(u'/'));
    return marks.value(path).value;
}

Error Origin::locate(const QString &path, Error error) const
{
    if (error.place.line > 0 || !error.file.isEmpty())
        return error;
    const Place text = marks.value(path).text;
    if (text.line > 0 && error.place.column > 0)
        error.place = {text.line, text.column + error.place.column - 1};
    else
        error.place = placeOf(path);
    return error;
}

} // namespace rowsmith
