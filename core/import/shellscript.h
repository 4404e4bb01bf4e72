#pragma once

#include <QSet>
#include <QStringList>

namespace rowsmith {

/// What there is to know of a shell script's lines, by their numbers, once it is unwrapped.
struct ShellScript
{
    /// The shell would put a variable's value or a command's output in them.
    QSet<int64_t> linesWithVariables;
    /// Each ends what one run of the HBase shell is given.
    QSet<int64_t> lastLines;
    /// The script's own commands, other than those that only print.
    QSet<int64_t> unknownLines;
    /// In a terminal, the commands that were piped in. Their output follows the last of each run.
    QSet<int64_t> pipedLines;
    /// Those that the HBase shell printed again, each before its own output. Only this copy is kept.
    QSet<int64_t> echoedLines;
};

/// If \a lines feed commands to "hbase shell" by echo or a here-document, leaves only those commands, each
/// on its line, and in a terminal their output. Any other text stays as it is.
ShellScript unwrapShellScript(QStringList &lines);

} // namespace rowsmith
