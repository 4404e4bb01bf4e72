#pragma once

#include "core/rules/review.h"

#include <QTemporaryDir>
#include <QTest>

namespace rowsmith::test {

/// The value of \a result. An error ends the test program, since nothing after it could mean anything.
template<typename T>
T must(Result<T> result)
{
    if (!result)
        qFatal("Unexpected error: %s", qPrintable(result.error().toString()));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// "line:column: cause", or "no error".
template<typename T>
QString errorOf(const Result<T> &result)
{
    return result ? u"no error"_s : Error{result.error().message, result.error().place}.toString();
}

QString sourcePath(const QString &relative);
QByteArray contentOf(const QString &path);

/// The whole flights-3m.csv, which is not part of the project: the path in ROWSMITH_FLIGHTS, if any.
QString flightsPath();

/// A spec of one table, t, with the family d and the other keys of \a table, in flow style.
QString specWith(const QString &table, const QString &top = {});
Design designWith(const QString &table, const QString &top = {});
Analysis analysisOf(const Design &design);
Review reviewOf(const Design &design, LayoutId id = {});

/// The keys of the first rows, in toStringBinary form.
QStringList firstKeys(const Design &design, int64_t count);
QStringList displayed(const std::vector<Bytes> &keys);

class Folder : public QTemporaryDir
{
public:
    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &content) const;
};

} // namespace rowsmith::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString searched = (text); /* NOLINT(performance-*): it may be part of a temporary */          \
        QVERIFY2(searched.contains(part), qPrintable(u"not in: "_s + searched));                             \
    } while (false)

#define VERIFY_OK(result)                                                                                    \
    do {                                                                                                     \
        const QString error = ::rowsmith::test::errorOf(result);                                             \
        QVERIFY2(error == u"no error", qPrintable(error));                                                   \
    } while (false)
