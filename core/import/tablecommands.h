#pragma once

#include "core/import/catalog.h"
#include "core/ruby/object.h"

// The shell's create and alter, done to a catalog. A command that fails changes nothing.
namespace rowsmith {

/// One of the shell's commands with its arguments worked out, the first of which is a name.
struct ShellCall
{
    QString name;
    /// Those after the name.
    std::vector<ruby::Object> arguments;
    Place place;
};

Status createTable(const ShellCall &call, Catalog &catalog);
Status alterTable(const ShellCall &call, Catalog &catalog);

/// Removes \a key from a hash and gives its value, as the shell does with each key that it uses.
std::optional<ruby::Object> take(const ruby::Object &hash, BytesView key);

} // namespace rowsmith
