#pragma once

#include "core/ruby/lexer.h"
#include "core/ruby/object.h"

namespace rowsmith::ruby {

struct Node
{
    enum Kind : uint8_t {
        Literal,
        /// Its children's texts, joined.
        Text,
        /// A variable or a constant, with any package before it.
        Name,
        Array,
        /// Keys and values in turn.
        Hash,
        /// A method or an operator of the first child.
        Method,
        Function,
        Assignment,
        /// The last child of a method: its parameter is \c name, and its body its child.
        Block,
    };

    Kind kind = Literal;
    Place place;
    QString name = {};
    std::vector<Node> children = {};
    Object value = {};
};

/// One statement. An error says whether Ruby would refuse it, or Rowsmith does not read it.
Result<Node> parseStatement(Tokens statement);

} // namespace rowsmith::ruby
