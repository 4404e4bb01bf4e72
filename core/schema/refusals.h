#pragma once

#include "core/schema/design.h"

// What HBase would reject, or silently change, in a design that is otherwise valid.
namespace rowsmith {

/// Of one table or index, which HBase will know as \a name.
std::vector<Error> refusalsOf(const Design &design, LayoutId id, const QString &name);

std::vector<Error> refusalsOf(const Namespace &space, HBaseVersion target);

/// The longest row key that every client can write to the table, and the longest that can start a region.
size_t longestUsableKey(const QString &tableName);
size_t longestSplitKey(const QString &tableName);

} // namespace rowsmith
