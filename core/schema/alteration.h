#pragma once

#include "core/schema/descriptor.h"

// What lies between two states of one HBase table. The texts go into scripts, so they are not translated.
namespace rowsmith {

/// All that an alter can change.
struct TableState
{
    std::vector<Family> families;
    /// With the coprocessors.
    Settings options;
    /// The table may have more families than these.
    bool isPartial = false;

    static TableState of(const Design &design, LayoutId id);
    const Family *findFamily(const QString &name) const;
};

/// The settings and entries that \a to has and \a from has not, or has with another value.
Settings settingsAdded(const Settings &from, const Settings &to);
/// Those that \a from has and \a to has not.
Settings settingsRemoved(const Settings &from, const Settings &to);

/// One table's way from \c before to \c after, by way of a state that has lost no data.
struct Alteration
{
    TableState before;
    TableState lossless;
    TableState after;
    QStringList changes = {};
    QStringList losses = {};
    QStringList notes = {};

    /// What HBase adds by itself, or cannot tell apart, is no difference. If either state \a isDescribed, a
    /// default that is set is the same as one that is not.
    static Alteration between(TableState before, TableState after, HBaseVersion target, bool isDescribed);
};

} // namespace rowsmith
