#pragma once

#include "core/ruby/lexer.h"
#include "core/ruby/object.h"

namespace rowsmith::ruby {

/// Some of a string: bytes, or the code of a #{…}.
struct Piece
{
    Bytes bytes = {};
    bool isCode = false;
    QStringView code = {};
};

Result<std::vector<Piece>> readString(const Token &token);
Result<Object> readNumber(const Token &token);
/// %w[a b c]
Result<Object> readWords(const Token &token);

} // namespace rowsmith::ruby
