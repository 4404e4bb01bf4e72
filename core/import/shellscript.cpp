#include "core/import/shellscript.h"

#include "core/base/text.h"

#include <QMap>
#include <QRegularExpression>

namespace rowsmith {
namespace {

bool feedsHBase(const QString &line)
{
    static const QRegularExpression feeds(
        uR"(^(?!\s*#)(.*\|\s*\S*hbase"? +shell\b|.*hbase"? +shell\b.*<<))"_s);
    return line.contains(u"shell") && line.contains(feeds);
}

/// Text as a shell reads it where it expands variables. A backslash protects the characters of \a special.
QString expanded(const QString &text, QStringView special, bool &hasVariable)
{
    QString plain;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar next = i + 1 < text.size() ? text[i + 1] : QChar();
        if (text[i] == u'\\' && special.contains(next))
            ++i;
        else if (text[i] == u'`'
                 || (text[i] == u'$'
                     && (next.isLetterOrNumber() || QStringView(u"_{(@*#?!$-").contains(next))))
            hasVariable = true;
        plain += text[i];
    }
    return plain;
}

} // namespace

ShellScript unwrapShellScript(QStringList &lines)
{
    static const QRegularExpression hereDocument(uR"((?<!<)<<-?\s*(['"\\]?)(\w+))"_s);
    static const QRegularExpression oneLine(
        uR"re((?:echo( +-\w+)?|<<<) +(?:"((?:[^"\\]|\\.)*+)"|'([^']*)')\s*(\|[^|]*hbase.*)?$)re"_s);
    static const QRegularExpression harmless(uR"(^\s*(#|$|set -|exit\b|echo [^|>]*$))"_s);
    static const QRegularExpression typedAtPrompt(uR"(^(\[[^\]]*\]|\S*@\S*)? ?[$#%] )"_s);
    static const QRegularExpression runsFile(
        uR"(^((\[[^\]]*\]|\S*@\S*) ?[$#%]|[$%]) .*hbase shell( +-\S+)* +[^-\s\d>|#])"_s);
    static const QRegularExpression secondPrompt(uR"(^(heredoc)?>( |$))"_s);
    static const QRegularExpression shellPrompt(uR"(^hbase\S*[>*] )"_s);
    ShellScript script;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (lines[at].contains(runsFile) && !feedsHBase(lines[at]))
            script.unknownLines.insert(at + 1);
    }
    const auto feeding = std::ranges::find_if(lines, feedsHBase);
    if (feeding == lines.end())
        return script;
    // In a terminal, what follows such a command is its output.
    const bool isTranscript = feeding->contains(typedAtPrompt);
    // The lines of the last run by their text, while the shell has not printed them again.
    QMap<QString, QList<qsizetype>> unechoed;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString line = lines[at];
        if (isTranscript && !feedsHBase(line)) {
            const auto piped = unechoed.find(QString(line).remove(shellPrompt).trimmed());
            if (piped != unechoed.end() && !piped->isEmpty() && !piped.key().isEmpty()) {
                lines[piped->takeFirst()].clear();
                script.echoedLines.insert(at + 1);
            }
            continue;
        }
        const qsizetype first = at;
        lines[at].clear();
        bool hasVariable = false;
        if (const QRegularExpressionMatch opening = hereDocument.match(line);
            opening.hasMatch() && feedsHBase(line)) {
            for (++at; at < lines.size(); ++at) {
                if (isTranscript)
                    lines[at].remove(secondPrompt);
                if (lines[at].trimmed() == opening.captured(2))
                    break;
                if (opening.capturedLength(1) == 0)
                    lines[at] = expanded(lines[at], u"\\$`", hasVariable);
                if (std::exchange(hasVariable, false))
                    script.linesWithVariables.insert(at + 1);
            }
            if (at < lines.size())
                lines[at].clear();
        } else if (const QRegularExpressionMatch given = oneLine.match(line);
                   given.hasMatch() && feedsHBase(line)) {
            const QString code = expanded(given.captured(2), u"\\$`\"", hasVariable) + given.captured(3);
            // What echo does with a backslash depends on its options, and on the shell.
            if (line.contains(u"echo") && code.contains(u'\\'))
                script.unknownLines.insert(at + 1);
            else
                lines[at] = code;
            if (hasVariable)
                script.linesWithVariables.insert(at + 1);
        } else if (isTranscript || !line.contains(harmless)) {
            script.unknownLines.insert(at + 1);
        }
        script.lastLines << first << at + 1;
        unechoed.clear();
        for (qsizetype piped = first; isTranscript && piped <= at && piped < lines.size(); ++piped) {
            script.pipedLines.insert(piped + 1);
            unechoed[lines[piped].trimmed()] << piped;
        }
    }
    return script;
}

} // namespace rowsmith
