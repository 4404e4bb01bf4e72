#pragma once

#include "core/key/reach.h"

namespace rowsmith {

/// What a "pattern" field's text looks like: literals and [a-z0-9] classes, each with {n} or {n,m}.
struct TextPattern
{
    struct Element
    {
        /// The characters to choose from, in UTF-8.
        Strings characters;
        size_t least = 1;
        size_t most = 1;
    };

    std::vector<Element> elements;
    size_t longestBytes = 0;

    /// An error's column is within \a text.
    static Result<TextPattern> parse(const QString &text);

    /// Whether every value is a number that fits in an int.
    bool isNumeric() const;
    Shape shape() const;
};

} // namespace rowsmith
