#pragma once

#include "core/base/result.h"

#include <QMap>

namespace rowsmith {

/// The comments that a user typed at one key or list item, each from its "#" on.
struct Comments
{
    QStringList above;
    QString beside;

    bool isEmpty() const { return above.isEmpty() && beside.isEmpty(); }
    /// Only one can stand beside; another goes above.
    void add(const Comments &more);
};

/// Where the keys of one item (a table, a field...) stood in its file, and their comments. It travels
/// with the item, so comments follow it through renaming, reordering and undo.
struct Origin
{
    struct Mark
    {
        Place value;
        /// Where the value's text starts, past any quote. Unknown if it is not written on one line as it is.
        Place text;
        Comments comments;
    };

    /// By path below the item, such as "splits/regions". The empty path is the item itself.
    QMap<QString, Mark> marks;

    /// The place of \a path, or else of the nearest thing around it.
    Place placeOf(QString path) const;

    template<typename... Args>
    Failure fail(const QString &path, const QString &pattern, const Args &...args) const
    {
        return failAt(placeOf(path), pattern, args...);
    }

    /// Moves an error from its column within the value at \a path to its place in the file.
    Error locate(const QString &path, Error error) const;

    template<typename T>
    Result<T> located(const QString &path, Result<T> result) const
    {
        if (!result)
            return Failure(locate(path, std::move(result.error())));
        return result;
    }
};

} // namespace rowsmith
