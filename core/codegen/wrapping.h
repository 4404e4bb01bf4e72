#pragma once

#include <QStringList>

namespace rowsmith {

struct CodeStyle
{
    qsizetype width;
    /// As Python's formatters do. Otherwise a closing bracket stays behind the last argument.
    bool closesOnOwnLine;
};

constexpr CodeStyle javaStyle{100, false};
constexpr CodeStyle pythonStyle{88, true};

/// One statement, indented and broken between its arguments as far as it must be. Each line has its end.
QString wrappedCode(const QString &statement, qsizetype indent, CodeStyle style);

/// Paragraphs as lines, with an empty one between them.
QStringList wrappedProse(const QStringList &paragraphs, qsizetype width);

} // namespace rowsmith
