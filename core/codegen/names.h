#pragma once

#include "core/key/code.h"

#include <QSet>

namespace rowsmith {

/// Turns users' names into identifiers, in camel case and in snake case. No two are alike, and none is a
/// keyword or hides a helper.
class Namer
{
public:
    Code take(const QString &wanted);
    /// For what becomes the name of a file.
    Code takeAscii(const QString &wanted, const QString &fallback);

private:
    QSet<QString> m_taken;
};

QString capitalised(const QString &name);

} // namespace rowsmith
