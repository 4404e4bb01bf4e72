#pragma once

#include "core/base/result.h"

#include <span>

// The part of Ruby that DDL scripts hold. Scripts are parsed, and never run.
namespace rowsmith::ruby {

struct Token
{
    enum Kind : uint8_t { LineEnd, Word, Constant, Label, Symbol, Number, String, Words, Operator, Invalid };

    Kind kind = Invalid;
    bool afterSpace = false;
    /// Within the script. A string has its quotes.
    QStringView text;
    Place place;

    bool is(QStringView spelling) const { return (kind == Word || kind == Operator) && text == spelling; }
};
using Tokens = std::span<const Token>;

/// It reads what web pages make of code, such as curled quotes and wide commas, as the plain characters.
Result<std::vector<Token>> tokenise(QStringView script, int64_t firstLine = 1);

bool isSingleQuote(QChar c);

/// The place after the brace that closes the #{ at \a at, or −1.
qsizetype endOfInterpolation(QStringView text, qsizetype at);

} // namespace rowsmith::ruby
