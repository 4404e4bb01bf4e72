#pragma once

#include "tests/support/support.h"

namespace rowsmith::test {

struct Ran
{
    int status = -1;
    /// Both channels.
    QString output;
};

/// Runs a program to its end, in a locale and a time zone that nothing should depend on.
Ran runTool(const QString &folder, const QString &program, const QStringList &arguments);

/// Something that "packaging/quickstart conformance" has fetched.
QString fetched(const QString &path);

/// Java's options for a Turkish locale, an old charset and a far time zone.
QStringList awkwardJava();

/// The full paths of the files under \a folder that match.
QStringList filesUnder(const QString &folder, const QString &pattern);

} // namespace rowsmith::test

#define VERIFY_RUNS(...)                                                                                     \
    do {                                                                                                     \
        const ::rowsmith::test::Ran &ran = (__VA_ARGS__);                                                    \
        if (ran.status != 0)                                                                                 \
            qWarning().noquote() << ran.output.left(3000) << "..." << ran.output.right(3000);                \
        QCOMPARE(ran.status, 0);                                                                             \
    } while (false)
