#pragma once

#include "core/base/text.h"

#include <tl/expected.hpp>

namespace rowsmith {

/// A position in a text, counted from 1. Zero means unknown.
struct Place
{
    int64_t line = 0;
    int column = 0;
    bool operator==(const Place &) const = default;
};

struct Error
{
    QString message;
    Place place = {};
    QString file = {};

    /// "file:line:column: message", with as much of the place as is known.
    QString toString() const;
    /// The same for the window: "orders.csv, line 3: message", with the line only if it is a file's.
    QString inWords() const;
};

template<typename T>
using Result = tl::expected<T, Error>;
using Status = Result<void>;
using Failure = tl::unexpected<Error>;

template<typename... Args>
Failure failAt(Place place, const QString &pattern, const Args &...args)
{
    return Failure(Error{fill(pattern, args...), place});
}

template<typename... Args>
Failure fail(const QString &pattern, const Args &...args)
{
    return failAt({}, pattern, args...);
}

/// Names \a file in the error of \a result, unless that already names one.
template<typename T>
Result<T> inFile(const QString &file, Result<T> result)
{
    if (!result && result.error().file.isEmpty())
        result.error().file = file;
    return result;
}

/// Data that travels with a value without being part of it: equal values compare equal whatever is aside.
template<typename T>
struct Aside : T
{
    Aside() = default;
    Aside(T value) // NOLINT(google-explicit-constructor): stands in for a T
        : T(std::move(value))
    { }
    bool operator==(const Aside & /*other*/) const { return true; }
};

} // namespace rowsmith

/// Returns the error of \a result, if it has one, from the calling function.
#define RS_CHECK(result)                                                                                     \
    do {                                                                                                     \
        if (auto rsChecked = (result); !rsChecked)                                                           \
            return ::rowsmith::Failure(std::move(rsChecked.error()));                                        \
    } while (false)

#define RS_JOIN_NOW(a, b) a##b
#define RS_JOIN(a, b) RS_JOIN_NOW(a, b)

/// Like RS_CHECK, and otherwise assigns the value to \a target, which may be a declaration.
#define RS_TRY(target, result)                                                                               \
    auto RS_JOIN(rsTried, __LINE__) = (result);                                                              \
    if (!RS_JOIN(rsTried, __LINE__))                                                                         \
        return ::rowsmith::Failure(std::move(RS_JOIN(rsTried, __LINE__).error()));                           \
    target = std::move(*RS_JOIN(rsTried, __LINE__))
