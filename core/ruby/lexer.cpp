#include "core/ruby/lexer.h"

#include "core/base/limits.h"

#include <QRegularExpression>

namespace rowsmith::ruby {
namespace {

bool isDoubleQuote(QChar c)
{
    return c == u'"' || c == u'“' || c == u'”';
}

bool isWordCharacter(QChar c)
{
    return c.isLetterOrNumber() || c == u'_';
}

/// Longest first, each with the operator that it stands for.
constexpr auto spellings = std::to_array<std::pair<QStringView, QStringView>>({
    {u"=&gt;", u"=>"}, {u"...", u"..."}, {u"=>", u"=>"}, {u"..", u".."}, {u"**", u"**"},
    {u"::", u"::"},    {u"<<", u"<<"},   {u">>", u">>"}, {u"==", u"=="}, {u"!=", u"!="},
    {u"&&", u"&&"},    {u"||", u"||"},   {u"+=", u"+="}, {u"-=", u"-="}, {u"*=", u"*="},
    {u"，", u","},     {u"（", u"("},    {u"）", u")"},  {u"｛", u"{"},  {u"｝", u"}"},
});

class Lexer
{
public:
    Lexer(QStringView script, int64_t firstLine)
        : m_script(script)
        , m_number(firstLine - 1)
    { }

    Result<std::vector<Token>> run()
    {
        for (const QStringView line : m_script.tokenize(u'\n')) {
            ++m_number;
            m_line = line;
            if (!m_skipUntil.isEmpty()) {
                if (line.trimmed() == m_skipUntil || (m_skipUntil == u"=end" && line.startsWith(u"=end")))
                    m_skipUntil = {};
            } else if (line.startsWith(u"=begin")) {
                m_skipUntil = u"=end";
            } else if (!line.trimmed().startsWith(u"--")) {
                RS_CHECK(readLine());
            }
        }
        return std::move(m_tokens);
    }

private:
    QChar at(qsizetype i) const { return i >= 0 && i < m_line.size() ? m_line[i] : QChar(); }

    Status readLine()
    {
        for (qsizetype i = 0; i < m_line.size();) {
            const QStringView rest = m_line.mid(i);
            if (rest[0].isSpace() || rest[0].category() == QChar::Other_Format) {
                ++i;
                continue;
            }
            if (rest[0] == u'#' || rest.startsWith(u"//"))
                break;
            if (rest[0] == u'\\' && rest.trimmed().size() == 1)
                return {};
            if (std::ssize(m_tokens) >= limits::scriptTokens)
                return failAt({m_number, 1}, Tr::tr("The script is over the limit of %1 words and signs."),
                              grouped(limits::scriptTokens));
            i = readToken(i);
        }
        if (!m_tokens.empty() && m_tokens.back().kind != Token::LineEnd)
            add(Token::LineEnd, m_line.size(), m_line.size());
        return {};
    }

    qsizetype add(Token::Kind kind, qsizetype from, qsizetype to)
    {
        m_tokens.push_back(
            {kind, at(from - 1).isSpace(), m_line.mid(from, to - from), {m_number, int(from) + 1}});
        return to;
    }

    qsizetype endOfWord(qsizetype i) const
    {
        while (isWordCharacter(at(i)))
            ++i;
        return i;
    }

    qsizetype readToken(qsizetype from)
    {
        const QChar c = m_line[from];
        if (c == u';' || c == u'；')
            return add(Token::LineEnd, from, from + 1);
        if (isSingleQuote(c) || isDoubleQuote(c))
            return readString(from);
        if (c >= u'0' && c <= u'9') {
            const qsizetype end = endOfWord(from);
            return add(Token::Number, from,
                       at(end) == u'.' && at(end + 1).isDigit() ? endOfWord(end + 1) : end);
        }
        if (isWordCharacter(c))
            return readWord(from);
        if (c == u':' && at(from + 1).isLetter())
            return add(Token::Symbol, from, endOfWord(from + 1));
        if (c == u'$' || c == u'@')
            return add(Token::Invalid, from, endOfWord(from + 1));
        if (const qsizetype pair = QStringView(u"[({").indexOf(at(from + 2));
            pair >= 0 && m_line.mid(from).startsWith(u"%w")) {
            const qsizetype end = m_line.indexOf(u"])}"[pair], from);
            return add(end < 0 ? Token::Invalid : Token::Words, from, end < 0 ? from + 2 : end + 1);
        }
        return readOperator(from);
    }

    qsizetype readWord(qsizetype from)
    {
        qsizetype end = endOfWord(from);
        if (at(end) == u':' && at(end + 1) != u':')
            return add(Token::Label, from, end) + 1;
        if ((at(end) == u'?' || at(end) == u'!') && at(end + 1) != u'=')
            ++end;
        return add(m_line[from].isUpper() ? Token::Constant : Token::Word, from, end);
    }

    qsizetype readOperator(qsizetype from)
    {
        const QStringView rest = m_line.mid(from);
        static const QRegularExpression heredoc(uR"(^<<[-~]?['"]?([A-Z][A-Z_]*))"_s);
        if (rest.startsWith(u"<<")) {
            if (const QRegularExpressionMatch match = heredoc.match(rest.left(80).toString());
                match.hasMatch()) {
                m_skipUntil = rest.mid(match.capturedStart(1), match.capturedLength(1));
                return add(Token::Invalid, from, from + match.capturedLength());
            }
        }
        for (const auto &[spelling, meaning] : spellings) {
            if (rest.startsWith(spelling)) {
                add(Token::Operator, from, from);
                m_tokens.back().text = meaning;
                return from + spelling.size();
            }
        }
        return add(Token::Operator, from, from + 1);
    }

    /// A string ends on its line, so that a stray apostrophe costs one line and not the rest of the script.
    qsizetype readString(qsizetype from)
    {
        const QChar opening = m_line[from];
        const auto isAlike = isSingleQuote(opening) ? isSingleQuote : isDoubleQuote;
        const bool isPlain = opening.unicode() < 0x80;
        for (qsizetype i = from + 1; i < m_line.size(); ++i) {
            if (m_line[i] == u'\\') {
                ++i;
            } else if (m_line[i] == opening || (!isPlain && isAlike(m_line[i]))) {
                return add(Token::String, from, i + 1);
            } else if (isDoubleQuote(opening) && m_line.mid(i).startsWith(u"#{")) {
                i = endOfInterpolation(m_line, i) - 1;
                if (i < 0)
                    break;
            }
        }
        return add(Token::Invalid, from, m_line.size());
    }

    QStringView m_script;
    QStringView m_line;
    int64_t m_number;
    QStringView m_skipUntil;
    std::vector<Token> m_tokens;
};

} // namespace

Result<std::vector<Token>> tokenise(QStringView script, int64_t firstLine)
{
    return Lexer(script, firstLine).run();
}

bool isSingleQuote(QChar c)
{
    return c == u'\'' || c == u'‘' || c == u'’';
}

qsizetype endOfInterpolation(QStringView text, qsizetype at)
{
    int depth = 0;
    QChar quote;
    for (qsizetype i = at + 1; i < text.size(); ++i) {
        const QChar c = text[i];
        if (c == u'\\')
            ++i;
        else if (!quote.isNull())
            quote = c == quote ? QChar() : quote;
        else if (c == u'"' || c == u'\'')
            quote = c;
        else if (c == u'{')
            ++depth;
        else if (c == u'}' && --depth == 0)
            return i + 1;
    }
    return -1;
}

} // namespace rowsmith::ruby
