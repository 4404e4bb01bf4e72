#pragma once

#include "core/key/program.h"

namespace rowsmith {

/// A usual shape of key part, to apply to one of the table's fields.
struct Recipe
{
    enum Needs : uint8_t { NoField, AnId, ATime };

    QString name;
    QString help;
    /// A template of one part, whose field is replaced.
    QString text;
    Needs needs;
    /// It spreads rows only at the front of the key.
    bool leads;
};

const std::vector<Recipe> &recipes();

/// The part that \a recipe makes for \a key: of the first fitting field in the key, or else in \a scope.
Result<Part> partFor(const Recipe &recipe, const Template &key, const Scope &scope);

} // namespace rowsmith
