#pragma once

#include "core/import/script.h"

namespace rowsmith {

/// A run of lines of one kind.
struct Passage
{
    enum Kind : uint8_t { Code, Describe, DescribeNamespace, GetSplits, Unknown };

    Kind kind = Code;
    int64_t firstLine = 1;
    /// Prompts are blanked out, so that columns hold.
    QStringList lines = {};
    /// For output: the name that its command was given, if the text shows that.
    QString subject = {};
    Script::Doubts doubts = {};
};

/// Sorts a script, a transcript of a terminal, or a mixture into code and the output that says something.
/// Its lines end in LF.
std::vector<Passage> passagesOf(const QString &text);

} // namespace rowsmith
