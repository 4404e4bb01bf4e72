#pragma once

#include "core/schema/timeline.h"

// What HBase would reject, or silently change, in a design that is otherwise valid.
namespace rowsmith {

/// Of one table or index, with the periods of its rollover if it has one.
std::vector<Error> refusalsOf(const Design &design, LayoutId id, const std::vector<Period> &periods);

std::vector<Error> refusalsOf(const Namespace &space, HBaseVersion target);

/// What the refusals of a family start with.
QString familySubject(const Family &family, const Layout &layout);

/// The longest row key that every client can write to the table, and the longest that can start a region.
size_t longestUsableKey(const QString &tableName);
size_t longestSplitKey(const QString &tableName);

} // namespace rowsmith
