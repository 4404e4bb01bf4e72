#include "core/schema/textpattern.h"

#include <QRegularExpression>

#include <set>

namespace rowsmith {
namespace {

constexpr size_t longestCharacter = 4;
constexpr size_t mostCharacters = 1'000'000;

class PatternParser
{
public:
    explicit PatternParser(const QString &text)
        : m_text(text)
    { }

    Result<TextPattern> parse()
    {
        TextPattern pattern;
        size_t length = 0;
        while (!atEnd()) {
            const bool isClass = peek() == u'[' || m_text.sliced(m_at).startsWith(u"\\d");
            std::set<char32_t> members;
            RS_CHECK(peek() == u'[' ? readClass(members) : readMember(members));
            if (isClass && QStringView(u"*+?").contains(peek()))
                return failAt(columnAt(m_at),
                              Tr::tr("Give a count such as {3} or {1,8}, or write \\%1 for the character."),
                              QString(peek()));
            TextPattern::Element element;
            for (const char32_t member : members)
                element.characters.append(QString::fromUcs4(&member, 1).toStdString());
            RS_CHECK(readCount(element));
            length += element.most;
            if (length > longestRowKey)
                return fail(Tr::tr("A pattern can give at most %1 characters."), grouped(longestRowKey));
            pattern.elements.push_back(std::move(element));
        }
        pattern.longestBytes = length * longestCharacter;
        return pattern;
    }

private:
    bool atEnd() const { return m_at >= m_text.size(); }
    QChar peek(qsizetype ahead = 0) const
    {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : QChar();
    }

    Result<char32_t> readCharacter()
    {
        if (peek() == u'\\') {
            ++m_at;
            if (atEnd() || (peek().unicode() < 0x80 && peek().isLetterOrNumber()))
                return failAt(columnAt(m_at - 1),
                              Tr::tr("In a pattern a backslash stands before punctuation, or makes \\d."));
        }
        const QChar first = m_text[m_at++];
        if (first.isHighSurrogate() && peek().isLowSurrogate())
            return QChar::surrogateToUcs4(first, m_text[m_at++]);
        return first.unicode();
    }

    Status addRange(std::set<char32_t> &members, char32_t first, char32_t last)
    {
        m_characters += last - first + 1;
        if (m_characters > mostCharacters)
            return fail(Tr::tr("A pattern's classes can hold at most %1 characters."),
                        grouped(mostCharacters));
        for (char32_t c = first; c <= last; ++c) {
            if (!QChar::isSurrogate(c))
                members.insert(c);
        }
        return {};
    }

    Status readMember(std::set<char32_t> &members, bool inClass = false)
    {
        if (peek() == u'\\' && peek(1) == u'd') {
            m_at += 2;
            return addRange(members, '0', '9');
        }
        if (!inClass && QStringView(u"]{}").contains(peek()))
            return failAt(columnAt(m_at), Tr::tr("Write \\%1 for this character."), QString(peek()));
        RS_TRY(const char32_t first, readCharacter());
        if (!inClass || peek() != u'-' || peek(1) == u']' || m_at + 1 >= m_text.size())
            return addRange(members, first, first);
        const Place dash = columnAt(m_at++);
        RS_TRY(const char32_t last, readCharacter());
        if (last < first)
            return failAt(dash, Tr::tr("This range runs backwards."));
        return addRange(members, first, last);
    }

    Status readClass(std::set<char32_t> &members)
    {
        const Place opening = columnAt(m_at++);
        if (peek() == u'^')
            return failAt(opening,
                          Tr::tr("A class lists the characters that it has; [^...] is not supported."));
        while (!atEnd() && peek() != u']')
            RS_CHECK(readMember(members, true));
        if (atEnd() || members.empty())
            return failAt(opening, Tr::tr("A class is written like [a-z0-9]."));
        ++m_at;
        return {};
    }

    Status readCount(TextPattern::Element &element)
    {
        if (peek() != u'{')
            return {};
        static const QRegularExpression count(uR"(\G\{ *([0-9]{1,6}) *(?:, *([0-9]{1,6}) *)?\})"_s);
        const QRegularExpressionMatch match = count.match(m_text, m_at);
        element.least = match.captured(1).toUInt();
        element.most = match.hasCaptured(2) ? match.captured(2).toUInt() : element.least;
        if (!match.hasMatch() || element.most < element.least)
            return failAt(columnAt(m_at), Tr::tr("A count is written like {3} or {1,8}."));
        m_at = match.capturedEnd();
        return {};
    }

    const QString &m_text;
    qsizetype m_at = 0;
    size_t m_characters = 0;
};

/// The positions that the elements fix from one end, and whether that is all of them.
template<typename Iterator>
bool fixedPositions(Iterator element, const Iterator &end, std::vector<ByteSet> &positions)
{
    for (; element != end; ++element) {
        const Strings &characters = element->characters;
        if (characters.totalBytes() != characters.size())
            return false;
        ByteSet set;
        for (size_t i = 0; i < characters.size(); ++i)
            set |= byteSetOf(characters[i]);
        positions.insert(positions.end(), element->least, set);
        if (element->least != element->most)
            return false;
    }
    return true;
}

} // namespace

Result<TextPattern> TextPattern::parse(const QString &text)
{
    return PatternParser(text).parse();
}

bool TextPattern::isNumeric() const
{
    size_t least = 0;
    size_t most = 0;
    for (const Element &element : elements) {
        const Strings &sorted = element.characters;
        if (!isDigit(sorted[0].front()) || !isDigit(sorted[sorted.size() - 1].front()))
            return false;
        least += element.least;
        most += element.most;
    }
    return least > 0 && most <= size_t(std::numeric_limits<int64_t>::digits10);
}

Shape TextPattern::shape() const
{
    Shape shape;
    shape.whole = fixedPositions(elements.begin(), elements.end(), shape.head);
    fixedPositions(elements.rbegin(), elements.rend(), shape.tail);
    std::ranges::reverse(shape.tail);
    return shape;
}

} // namespace rowsmith
