#include "core/base/bytes.h"

namespace rowsmith {
namespace {

void appendHexEscape(std::string &out, char byte)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    out += "\\x";
    out += digits[uint8_t(byte) >> 4];
    out += digits[uint8_t(byte) & 15];
}

constexpr bool isPrintableAscii(char byte)
{
    return byte >= 0x20 && byte <= 0x7E;
}

/// The length of the visible non-ASCII character that starts \a bytes, or 0 if there is none.
size_t visibleCharacterLength(BytesView bytes)
{
    const auto length = size_t(std::countl_one(uint8_t(bytes.front())));
    if (length < 2 || length > bytes.size() || !isUtf8(bytes.substr(0, length)))
        return 0;
    const QList<uint> decoded = toText(bytes.substr(0, length)).toUcs4();
    const bool visible = !decoded.isEmpty() && QChar::isPrint(decoded[0]) && !QChar::isSpace(decoded[0]);
    return visible ? length : 0;
}

} // namespace

std::string toStringBinary(BytesView bytes, std::string_view alsoEscape)
{
    std::string out;
    out.reserve(bytes.size());
    for (const char byte : bytes) {
        if (isPrintableAscii(byte) && byte != '\\' && alsoEscape.find(byte) == std::string_view::npos)
            out += byte;
        else
            appendHexEscape(out, byte);
    }
    return out;
}

std::string toHex(BytesView bytes)
{
    return QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())).toHex().toStdString();
}

QString displayBytes(BytesView bytes, bool hex)
{
    return toText(hex ? toHex(bytes) : toStringBinary(bytes));
}

QString escapeBytes(BytesView bytes, std::string_view special)
{
    std::string out;
    while (!bytes.empty()) {
        const char byte = bytes.front();
        const size_t length = isPrintableAscii(byte) ? 1 : visibleCharacterLength(bytes);
        if (byte == '\\' || special.find(byte) != std::string_view::npos)
            out += '\\';
        if (length > 0)
            out += bytes.substr(0, length);
        else
            appendHexEscape(out, byte);
        bytes.remove_prefix(std::max<size_t>(length, 1));
    }
    return toText(out);
}

Status readEscaped(const QString &text, qsizetype &at, QStringView special, Bytes &out)
{
    const auto peek = [&](qsizetype ahead) { return at + ahead < text.size() ? text[at + ahead] : QChar(); };
    if (peek(0) != u'\\') {
        const qsizetype length = peek(0).isHighSurrogate() && peek(1).isLowSurrogate() ? 2 : 1;
        out += text.mid(at, length).toStdString();
        at += length;
    } else if (peek(1) == u'x') {
        const int high = hexValue(peek(2).unicode());
        const int low = hexValue(peek(3).unicode());
        if (high < 0 || low < 0)
            return failAt(columnAt(at), Tr::tr("\\x needs two hex digits, as in \\x00."));
        out += char((high * 16) + low);
        at += 4;
    } else if (peek(1) == u'\\' || special.contains(peek(1))) {
        out += peek(1).toLatin1();
        at += 2;
    } else {
        return failAt(
            columnAt(at),
            Tr::tr("A backslash starts an escape. Write \\\\ for a backslash, or \\xNN for a byte."));
    }
    return {};
}

Result<Bytes> unescapeBytes(const QString &text)
{
    Bytes out;
    for (qsizetype at = 0; at < text.size();)
        RS_CHECK(readEscaped(text, at, {}, out));
    return out;
}

bool isUtf8(BytesView bytes)
{
    return QByteArrayView(bytes.data(), qsizetype(bytes.size())).isValidUtf8();
}

} // namespace rowsmith
