#include "core/import/passages.h"

#include "core/import/shellscript.h"
#include "core/import/splitkeys.h"
#include "core/ruby/statements.h"

#include <QRegularExpression>

namespace rowsmith {
namespace {

const QRegularExpression &numberedPrompt()
{
    static const QRegularExpression prompt(uR"(^\s*(hbase|irb)(\(\w+\))?:\d+:\d+[>*'"\]] ?)"_s,
                                           QRegularExpression::MultilineOption);
    return prompt;
}

/// What a logger or a pager may put anywhere in the output.
bool isLogLine(const QString &line)
{
    static const QRegularExpression log(
        uR"(^(SLF4J:|log4j:|[A-Z]+ StatusLogger |--More--(\(\d+%\))?\s*$|WARNING:|\d\d(\d\d)?[-/]\d\d[-/]\d\d[ T]\d\d:\d\d:\d\d\S* +(INFO|WARN|ERROR|DEBUG)\b))"_s);
    return line.contains(log);
}

/// What the shell prints as it starts and after commands, and a web page's fences around it.
bool isChatter(const QString &line)
{
    static const QRegularExpression chatter(
        uR"(^\s*(Took [\d.]+ seconds|\d+ row\(s\)|=> (nil|true|false|\d|\[|Hbase::|#<)|Created table |Updating all regions|\d+/\d+ regions updated)"
        uR"(|All regions updated|Done\.\s*$|Quota is disabled|HBase Shell|Use "help|Use "exit|Type "exit|For Reference, please)"
        uR"(|Version \d|Switch to inspect mode|Table \S+ does (not )?exist|(Unknown|An) argument ignored|Family '.*' already exists)"
        uR"(|Skipped the (table|namespace) |```|(\[[^\]]*\]|\S*@\S*)? ?[$#%] +(sudo .*)?\S*hbase shell|(\[[^\]]*\]|\S+@\S*)[$#]\s*$|\S*hbase shell( -n)?\s*$))"_s);
    return line.contains(chatter) || isLogLine(line);
}

bool startsCommand(const QString &line)
{
    static const QRegularExpression command(uR"(^\s*([a-z_]+)(\s*\(?\s*['"‘’“]|\s*$))"_s);
    const QString word = command.match(line).captured(1);
    return schemaCommands().contains(word) || isHarmlessCommand(word);
}

/// Our own scripts write other alphabets as escapes.
QString nameIn(const QString &quotedText)
{
    return quotedText.contains(u'\\')
        ? readRubyStrings(u"[\""_s + quotedText + u"\"]"_s).value_or(QStringList()).value(0)
        : quotedText;
}

/// Follows the quotes and brackets of a line that grows, so that it is not read again for each piece.
class OpenBrackets
{
public:
    void take(QStringView piece)
    {
        for (const QChar c : piece) {
            const QChar before = std::exchange(m_last, c);
            if (m_quote.isNull())
                takeUnquoted(c, before);
            else if (before == u'\\')
                m_last = {};
            else if (c == m_quote)
                m_quote = {};
        }
    }

    bool any() const { return m_depth > 0 || m_quote == u'\'' || m_quote == u'"'; }

private:
    void takeUnquoted(QChar c, QChar before)
    {
        if (c == u'\'' || c == u'"')
            m_quote = c;
        else if (c == u'#' || (c == u'/' && before == c))
            m_quote = u'\n';
        else
            m_depth += int(QStringView(u"([{（｛").contains(c)) - int(QStringView(u")]}）｝").contains(c));
    }

    /// What ends the string or comment that is open.
    QChar m_quote;
    QChar m_last;
    int m_depth = 0;
};

class Sorter
{
public:
    explicit Sorter(const QString &text)
        : m_lines(text.split(u'\n'))
        , m_wrapper(unwrapShellScript(m_lines))
        // The help that follows an error has examples behind "hbase>", and they were never run.
        , m_prompt(text.contains(numberedPrompt()) ? numberedPrompt()
                                                   : QRegularExpression(uR"(^\s*hbase(\(\w+\))? ?> ?)"_s))
    { }

    std::vector<Passage> sort()
    {
        while (m_at < m_lines.size()) {
            const QString line = m_lines[m_at];
            if (m_wrapper.unknownLines.contains(m_at + 1))
                readUnknown();
            else if (m_wrapper.pipedLines.contains(m_at + 1))
                readPiped(line);
            else if (isAtPrompt())
                readTyped(m_prompt.match(line).capturedLength());
            else if (!readOutput())
                readOther(line);
            if (m_wrapper.lastLines.contains(m_at))
                m_isCodeOpen = false;
        }
        for (Passage &passage : m_passages)
            passage.doubts.linesWithVariables = m_wrapper.linesWithVariables;
        return std::move(m_passages);
    }

private:
    /// Whether the next line was typed, at the HBase shell's prompt or the system's.
    bool isAtPrompt() const
    {
        return m_lines[m_at].contains(m_prompt) || m_wrapper.unknownLines.contains(m_at + 1)
            || m_wrapper.pipedLines.contains(m_at + 1) || m_wrapper.echoedLines.contains(m_at + 1);
    }

    void readUnknown()
    {
        m_passages.push_back({Passage::Unknown, ++m_at});
        // What it prints is not about the command before it.
        m_lastCode.reset();
        m_command.clear();
        m_isCodeOpen = m_isInError = false;
    }

    void readPiped(const QString &line)
    {
        const bool followsAnother = m_isCodeOpen && !m_command.isEmpty();
        if (!m_isCodeOpen)
            m_command.clear();
        m_inTranscript = true;
        m_isInError = false;
        addCode(line);
        m_passages.back().doubts.isPiped = true;
        // The output of several commands does not say whose it is.
        if (followsAnother && !line.trimmed().isEmpty())
            m_subject.clear();
    }

    void addCode(const QString &line)
    {
        if (!std::exchange(m_isCodeOpen, true)) {
            m_passages.push_back({Passage::Code, m_at + 1});
            m_lastCode = m_passages.size() - 1;
        }
        m_passages.back().lines << line;
        static const QRegularExpression command(
            uR"(^\s*(?:\w+ = )?([a-z_]+)\b\s*\(?\s*(?:['"‘“]([^'"’”]*))?)"_s);
        if (const QRegularExpressionMatch match = command.match(line); match.hasMatch()) {
            m_command = match.captured(1);
            m_subject = nameIn(match.captured(2));
        }
        ++m_at;
    }

    void readTyped(qsizetype promptLength)
    {
        // After "exit", a new prompt is a new shell.
        m_isCodeOpen = m_isCodeOpen && m_command != u"exit" && m_command != u"quit";
        m_inTranscript = true;
        m_isInError = false;
        addCode(QString(promptLength, u' ') + m_lines[m_at].mid(promptLength));
        // What follows without a prompt is the same line, wrapped, or the rest of a command in a document.
        static const QRegularExpression goesOn(
            uR"(^\s*,|^\d[\d_]*\s*($|[-,*+/.])|^\s*[-*+/]\s*[\d(]|^\.\w|^[^\s=]*['"]|\w ?=> ?['"\[{\d])"_s);
        QStringList &lines = m_passages.back().lines;
        const qsizetype last = lines.size() - 1;
        OpenBrackets brackets;
        brackets.take(lines[last]);
        // Each of these reads the whole command. One that is only wrapped needs few.
        int checksLeft = 1000;
        while (m_at < m_lines.size() && !isHarmlessCommand(m_command)) {
            const QString &line = m_lines[m_at];
            if (isAtPrompt() || line.contains(errorLine()) || startsCommand(line))
                break;
            if (!brackets.any() && (isChatter(line) || !line.contains(goesOn))
                && (--checksLeft < 0 || !ruby::isUnfinished(lines[last])))
                break;
            if (line.startsWith(u"Took ") || line.startsWith(u"Created table "))
                break;
            brackets.take(line);
            lines[last] += line;
            lines << QString();
            ++m_at;
        }
    }

    static const QRegularExpression &errorLine()
    {
        static const QRegularExpression error(
            uR"(^\s*(Took [\d.]+ seconds\s*)?((ERROR\b|[\w:]+(Error|Exception)\b|Traceback \().*))"_s);
        return error;
    }

    void readOther(const QString &line)
    {
        if (const QRegularExpressionMatch error = errorLine().match(line); error.hasMatch() && m_lastCode
            && !isLogLine(line) && (m_inTranscript || !line.contains(u" = "))) {
            QString &failure = m_passages[*m_lastCode].doubts.failure;
            failure = failure.isEmpty() ? error.captured(2).simplified().left(160) : failure;
            m_isInError = true;
        } else if (m_isInError && m_lastCode && m_command == u"create" && !m_subject.isEmpty()
                   && m_inTranscript && line.trimmed() == u"Created table "_s + m_subject) {
            // The error was only logged.
            m_passages[*m_lastCode].doubts.failure.clear();
            m_isInError = false;
        } else if (isChatter(line) || (line.trimmed().isEmpty() && (m_inTranscript || !m_isCodeOpen))
                   || (m_isInError && (m_inTranscript || !startsCommand(line)))) {
            // It says nothing, or is an error's stack trace or the command's help.
        } else if (!m_inTranscript
                   || (schemaCommands().contains(line.section(u' ', 0, 0)) && startsCommand(line)
                       && m_command != u"help")) {
            m_inTranscript = m_isInError = false;
            addCode(line);
            return;
        } else if (!isHarmlessCommand(m_command) && m_command != u"truncate"
                   && !line.trimmed().startsWith(u'#') && !line.startsWith(u"=> ") && line != u"nil"
                   && !line.startsWith(u"Hbase::Table - ")) {
            m_passages.push_back({Passage::Unknown, m_at + 1});
        }
        m_isCodeOpen = false;
        ++m_at;
    }

    bool readOutput()
    {
        static const QRegularExpression table(
            uR"(^\s*(Table \S+ is (EN|DIS)ABLED|DESCRIPTION +ENABLED|COLUMN FAMILIES DESCRIPTION|\S+, \{TABLE_ATTRIBUTES))"_s);
        static const QRegularExpression oneLine(uR"(^\s*'[^' ]+', \{NAME => ')"_s);
        const QString line = m_lines[m_at].trimmed();
        const bool wasAsked = m_command == u"describe" || m_command == u"desc";
        const bool namesTable = !line.isEmpty() && !line.contains(u' ')
            && m_lines.value(m_at + 1).trimmed().startsWith(u"COLUMN FAMILIES DESCRIPTION");
        if (line.startsWith(u"Total number of splits = "))
            readGetSplits();
        else if (line == u"DESCRIPTION")
            readDescription(Passage::DescribeNamespace);
        else if (line == u"QUOTAS")
            skipQuotas();
        else if (line.contains(table) || namesTable || (wasAsked && line.startsWith(u"{NAME => '"))
                 || (!m_isCodeOpen && line.contains(oneLine)))
            readDescription(Passage::Describe);
        else
            return false;
        m_isCodeOpen = false;
        m_command = u"list"_s;
        return true;
    }

    void readGetSplits()
    {
        Passage passage{Passage::GetSplits,
                        m_at + 1,
                        {m_lines[m_at].trimmed()},
                        m_command == u"get_splits" ? m_subject : QString()};
        const qsizetype indent = m_lines[m_at].indexOf(u'T');
        const qsizetype keys = passage.lines.front().section(u'=', 1).toInt() - 1;
        bool isEchoing = false;
        for (++m_at; m_at < m_lines.size() && !isAtPrompt(); ++m_at) {
            const QString line = m_lines[m_at].mid(indent);
            isEchoing = isEchoing || line.startsWith(u"=> [");
            if (line.startsWith(u"Total number of splits = ")
                || (!isEchoing && passage.lines.size() > keys && !line.trimmed().isEmpty()
                    && !isChatter(line)))
                break;
            passage.lines << line;
            if (isEchoing
                && (line.trimmed().endsWith(u"\"]") || line.trimmed() == u"]"
                    || line.trimmed() == u"=> []")) {
                ++m_at;
                break;
            }
        }
        m_passages.push_back(std::move(passage));
    }

    void readDescription(Passage::Kind kind)
    {
        static const QRegularExpression count(uR"(^\s*\d+ row\(s\))"_s);
        static const QRegularExpression ending(
            uR"(^\s*(Took [\d.]+ seconds|Quota is disabled|QUOTAS\s*$|Table \S+ is (EN|DIS)ABLED|```))"_s);
        static const QRegularExpression goesOn(uR"(^\s*([{},]|COLUMN FAMILIES DESCRIPTION|$))"_s);
        static const QRegularExpression isWhole(uR"(\}\s*$)"_s);
        Passage passage{kind, m_at + 1, {}, m_command.startsWith(u"desc") ? m_subject : QString()};
        const QString indent = m_lines[m_at].left(m_lines[m_at].indexOf(m_lines[m_at].trimmed()));
        bool isClosed = false;
        for (; m_at < m_lines.size(); ++m_at) {
            const QString line =
                m_lines[m_at].startsWith(indent) ? m_lines[m_at].mid(indent.size()) : m_lines[m_at];
            const bool isLast = line.contains(count);
            const bool isOther = isAtPrompt() || line.contains(ending)
                || (isClosed && !line.contains(goesOn) && !isLogLine(line));
            if (!passage.lines.isEmpty() && !isLast && isOther)
                break;
            // Only a family's own line ends it for good: what the web UI shows is all on one.
            if (isClosed && passage.lines.front().startsWith(u'\'') && !line.trimmed().startsWith(u','))
                break;
            passage.lines << (isLogLine(line) ? QString() : line);
            isClosed = line.trimmed().isEmpty() || isLogLine(line) ? isClosed : line.contains(isWhole);
            if (isLast) {
                ++m_at;
                break;
            }
        }
        m_passages.push_back(std::move(passage));
    }

    void skipQuotas()
    {
        while (m_at < m_lines.size() && !isAtPrompt() && !isChatter(m_lines[m_at]))
            ++m_at;
    }

    QStringList m_lines;
    ShellScript m_wrapper;
    QRegularExpression m_prompt;
    qsizetype m_at = 0;
    std::vector<Passage> m_passages;
    std::optional<size_t> m_lastCode;
    /// The last command that was seen, and its first argument.
    QString m_command;
    QString m_subject;
    bool m_isCodeOpen = false;
    bool m_inTranscript = false;
    bool m_isInError = false;
};

} // namespace

std::vector<Passage> passagesOf(const QString &text)
{
    return Sorter(text).sort();
}

} // namespace rowsmith
