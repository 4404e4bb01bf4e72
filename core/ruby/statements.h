#pragma once

#include "core/ruby/lexer.h"

namespace rowsmith::ruby {

/// The top-level statements, none of them empty. A block, from its "def" or "do" to its "end", stays within
/// one, so that it can be left out whole. A line that starts with one of \a commands starts a statement
/// even if a bracket was left open above it.
std::vector<Tokens> splitStatements(Tokens tokens, const QStringList &commands);

/// Of "begin … rescue … end": what is tried, and what handles its errors.
struct Guarded
{
    Tokens body;
    Tokens handler;
};

std::optional<Guarded> asGuarded(Tokens statement);

/// The tokens of a statement, and after them those of the code within its strings.
std::vector<Token> withInterpolated(Tokens statement);

/// Whether the name at \a at is given a value there, by = or the like of +=.
bool isAssignedAt(Tokens tokens, size_t at);
/// Whether what follows the name at \a at may change its value in place.
bool mayChangeAt(Tokens tokens, size_t at);

/// Whether more must follow for the last statement to be whole.
bool isUnfinished(QStringView script);

} // namespace rowsmith::ruby
