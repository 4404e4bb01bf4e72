#pragma once

#include "core/base/result.h"

#include <string>
#include <string_view>

namespace rowsmith {

/// Raw bytes. They compare as HBase sorts keys: unsigned, a prefix first.
using Bytes = std::string;
using BytesView = std::string_view;

/// HBase's limit for a row key.
constexpr size_t longestRowKey = 32767;

/// HBase's Bytes.toStringBinary, which also writes the characters of \a alsoEscape as \xNN.
std::string toStringBinary(BytesView bytes, std::string_view alsoEscape = {});

std::string toHex(BytesView bytes);

/// toStringBinary, or with \a hex toHex.
QString displayBytes(BytesView bytes, bool hex = false);

/// For people to edit: printable characters of any script stay, those of \a special get a backslash,
/// and every other byte becomes \xNN.
QString escapeBytes(BytesView bytes, std::string_view special = {});

/// Reads UTF-8 text with \xNN in either case and \\. An error's column is the place in \a text.
Result<Bytes> unescapeBytes(const QString &text);

/// Appends the bytes of the character or escape at \a at, and moves past it. A backslash may also
/// stand before the characters of \a special.
Status readEscaped(const QString &text, qsizetype &at, QStringView special, Bytes &out);

bool isUtf8(BytesView bytes);

/// The value of a hex digit of either case, or −1.
constexpr int hexValue(char32_t c)
{
    if (c >= '0' && c <= '9')
        return int(c - '0');
    const char32_t lower = c | 0x20U;
    return lower >= 'a' && lower <= 'f' ? int(lower - 'a') + 10 : -1;
}

constexpr std::string_view hexDigits = "0123456789abcdef";

constexpr bool continuesCodePoint(char byte)
{
    return (uint8_t(byte) & 0xC0) == 0x80;
}

/// The place of the character at \a offset in a text of one line.
constexpr Place columnAt(qsizetype offset)
{
    return {0, int(offset) + 1};
}

} // namespace rowsmith
