#include "core/ruby/literals.h"

#include <QRegularExpression>

namespace rowsmith::ruby {
namespace {

/// Reads up to \a most digits at \a at, and moves past them. Nothing if there are none.
std::optional<char32_t> readDigits(QStringView text, qsizetype &at, int base, int most)
{
    std::optional<char32_t> value;
    for (; most > 0 && at < text.size(); --most, ++at) {
        const int digit = hexValue(text[at].unicode());
        if (digit < 0 || digit >= base)
            break;
        value = (value.value_or(0) * char32_t(base)) + char32_t(digit);
    }
    return value;
}

bool readUnicode(QStringView text, qsizetype &at, Bytes &out)
{
    const bool hasBraces = text.mid(at).startsWith(u'{');
    at += hasBraces ? 1 : 0;
    const qsizetype first = at;
    const char32_t c = readDigits(text, at, 16, hasBraces ? 6 : 4).value_or(0xD800);
    const bool isWhole = hasBraces ? text.mid(at++).startsWith(u'}') : at == first + 4;
    if (!isWhole || QChar::isSurrogate(c) || c > QChar::LastValidCodePoint)
        return false;
    out += QStringView(QChar::fromUcs4(c)).toUtf8().toStdString();
    return true;
}

/// \a at is just past a backslash in double quotes.
bool readEscape(QStringView text, qsizetype &at, Bytes &out)
{
    if (const std::optional<char32_t> octal = readDigits(text, at, 8, 3)) {
        out += char(*octal);
        return true;
    }
    const QChar c = text[at];
    if (c.unicode() >= 0x80)
        return true;
    ++at;
    if (c == u'u')
        return readUnicode(text, at, out);
    if (c == u'x') {
        const std::optional<char32_t> byte = readDigits(text, at, 16, 2);
        out += char(byte.value_or(0));
        return byte.has_value();
    }
    const qsizetype named = QStringView(u"abefnrstv").indexOf(c);
    out += named < 0 ? c.toLatin1() : "\a\b\x1B\f\n\r \t\v"[named];
    return c != u'c' && c != u'C' && c != u'M';
}

} // namespace

Result<std::vector<Piece>> readString(const Token &token)
{
    const bool isSingle = isSingleQuote(token.text[0]);
    const QStringView text = token.text.mid(1).chopped(1);
    std::vector<Piece> pieces(1);
    for (qsizetype at = 0; at < text.size();) {
        Bytes &out = pieces.back().bytes;
        const QChar following = at + 1 < text.size() ? text[at + 1] : QChar();
        if (text[at] == u'\\' && isSingle && (following == u'\\' || following == u'\'')) {
            out += following.toLatin1();
            at += 2;
        } else if (text[at] == u'\\' && !isSingle) {
            if (!readEscape(text, ++at, out))
                return failAt(token.place,
                              Tr::tr("This string has a backslash escape that is not understood."));
        } else if (text[at] == u'#' && !isSingle && following == u'{') {
            const qsizetype end = endOfInterpolation(text, at);
            if (end < 0)
                return failAt(token.place, Tr::tr("This string has a #{ that is not closed."));
            pieces.push_back({.isCode = true, .code = text.mid(at + 2, end - at - 3)});
            pieces.emplace_back();
            at = end;
        } else if (text[at] == u'#' && !isSingle && (following == u'$' || following == u'@')
                   && at + 2 < text.size()) {
            return failAt(token.place,
                          Tr::tr("In double quotes, #$ and #@ put in a variable from outside the script."));
        } else {
            const auto end = std::find_if(text.begin() + at + 1, text.end(),
                                          [](QChar c) { return c == u'\\' || c == u'#'; });
            out += QStringView(text.begin() + at, end).toUtf8().toStdString();
            at = end - text.begin();
        }
    }
    return pieces;
}

Result<Object> readNumber(const Token &token)
{
    const QString text = token.text.toString().remove(u'_').toLower();
    static const QRegularExpression decimal(uR"(^(0|[1-9]\d*)(\.\d+(e\d{1,2})?|e\d{1,2})$)"_s);
    if (text.contains(decimal))
        return Object{.kind = Object::Float, .real = text.toDouble()};

    const qsizetype prefix = text.size() > 2 && text[0] == u'0' ? QStringView(u"xbo").indexOf(text[1]) : -1;
    const int unprefixed = text[0] == u'0' ? 8 : 10;
    const int base = prefix < 0 ? unprefixed : std::array{16, 2, 8}.at(size_t(prefix));
    Int128 value = 0;
    for (const QChar c : QStringView(text).mid(prefix < 0 ? 0 : 2)) {
        const int digit = hexValue(c.unicode());
        if (digit < 0 || digit >= base || value >> 100 != 0)
            return failAt(token.place,
                          base == 8 && c.isDigit()
                              ? Tr::tr("Ruby would refuse %1: a number that starts with 0 is octal.")
                              : Tr::tr("%1 is not a number that Rowsmith reads. Should it be in quotes?"),
                          quoted(token.text.toString()));
        value = (value * base) + digit;
    }
    return Object::ofInteger(value);
}

Result<Object> readWords(const Token &token)
{
    const QString text = token.text.mid(3).chopped(1).toString();
    if (text.contains(u'\\'))
        return failAt(token.place,
                      Tr::tr("Rowsmith does not read backslashes in %w. Put each word in quotes."));
    std::vector<Object> words;
    for (const QString &word : text.simplified().split(u' ', Qt::SkipEmptyParts))
        words.push_back(Object::ofString(word.toStdString()));
    return Object::holding(Object::Array, std::move(words));
}

} // namespace rowsmith::ruby
