#pragma once

#include "core/formats/yamltree.h"

#include <string_view>

namespace rowsmith {

/// Byte offsets in a YAML source.
struct SourceRange
{
    size_t start;
    size_t end;
};

/// Finds the comments of \a source, which lie outside its \a scalars, and gives each to the key or list
/// item that it stands above or beside.
void attachComments(std::string_view source, const std::vector<SourceRange> &scalars, YamlDocument &document);

} // namespace rowsmith
