#include "core/mysql/tokens.h"

namespace rowsmith::mysql {
namespace {

bool isWordCharacter(QChar c)
{
    return c.isLetterOrNumber() || c == u'_' || c == u'$';
}

} // namespace

bool Token::isAny(QStringView spacedKeywords) const
{
    return std::ranges::any_of(spacedKeywords.split(u' '),
                               [this](QStringView keyword) { return is(keyword); });
}

Tokens::Tokens(QStringView text)
    : m_text(text)
    , m_next(read())
{ }

Token Tokens::take()
{
    return std::exchange(m_next, read());
}

bool Tokens::skip(QStringView keyword)
{
    return m_next.is(keyword) && take().kind != Token::End;
}

void Tokens::advanceTo(qsizetype end)
{
    for (; m_at < std::min(end, m_text.size()); ++m_at) {
        if (m_text[m_at] == u'\n') {
            ++m_line;
            m_lineStart = m_at + 1;
        }
    }
}

void Tokens::skipBlanks()
{
    while (m_at < m_text.size()) {
        const QStringView rest = m_text.mid(m_at);
        const bool isComment =
            rest.startsWith(u'#') || (rest.startsWith(u"--") && (rest.size() == 2 || rest[2].isSpace()));
        qsizetype length = 1;
        if (isComment) {
            length = rest.indexOf(u'\n');
        } else if (rest.startsWith(u"/*")) {
            length = rest.indexOf(u"*/", 2);
            m_unclosed = length < 0 ? place() : m_unclosed;
            length += length < 0 ? 0 : 2;
        } else if (rest.startsWith(u"\\n")) {
            // The client's batch mode writes line ends so.
            length = 2;
        } else if (!rest.front().isSpace()) {
            return;
        }
        advanceTo(length < 0 ? m_text.size() : m_at + length);
    }
}

QString Tokens::readQuoted(QChar quote)
{
    constexpr QStringView letters = u"nrt0";
    const Place start = place();
    QString text;
    qsizetype at = m_at + 1;
    for (; at < m_text.size(); ++at) {
        const QChar next = at + 1 < m_text.size() ? m_text[at + 1] : QChar();
        if (m_text[at] == quote && next != quote)
            break;
        const bool isEscape = m_text[at] == u'\\' && quote != u'`';
        at += isEscape || m_text[at] == quote ? 1 : 0;
        if (at < m_text.size())
            text += isEscape && letters.contains(next)
                ? QChar(std::u16string_view(u"\n\r\t\0", 4)[size_t(letters.indexOf(next))])
                : m_text[at];
    }
    m_unclosed = at >= m_text.size() ? start : m_unclosed;
    advanceTo(at + 1);
    return text;
}

Token Tokens::read()
{
    skipBlanks();
    Token token{.place = place()};
    if (m_at >= m_text.size())
        return token;
    const QChar first = m_text[m_at];
    if (first == u'`' || first == u'\'' || first == u'"') {
        token.kind = first == u'`' ? Token::Name : Token::String;
        token.text = readQuoted(first);
        return token;
    }
    token.kind = isWordCharacter(first) ? Token::Word : Token::Symbol;
    qsizetype end = m_at + 1;
    while (token.kind == Token::Word && end < m_text.size() && isWordCharacter(m_text[end]))
        ++end;
    token.text = m_text.sliced(m_at, end - m_at).toString();
    advanceTo(end);
    return token;
}

} // namespace rowsmith::mysql
