#pragma once

#include "core/schema/settings.h"

#include <QSet>

// How HBase's descriptors hold what a design says, for reading them back and for comparing them.
namespace rowsmith {

/// Tables as far as they are known: from a spec all is, and from describe output not.
struct KnownSchema
{
    Design design;
    /// The full names of the tables that describe showed. It cannot tell a default from a setting left unset.
    QSet<QString> described = {};
    /// Those whose split points were not given.
    QSet<QString> withoutSplits = {};
    /// A namespace that is not listed is known to have no properties.
    bool isSpec = true;
    /// Those whose describe output ends without its count, so that families may be missing.
    QStringList uncounted = {};
    /// Lines were left out, so anything may be missing.
    bool hasUnreadLines = false;
};

/// The first few of \a names, and how many there are if that is not all.
QString someOf(const QStringList &names);

inline const QString fileTrackerKey = u"hbase.store.file-tracker.impl"_s;

/// Whether HBase or its shell puts this entry in a descriptor unasked.
bool isAddedByHBase(const Entry &entry);

/// "coprocessor$2" for 2, and back. The number is 0 for any other key.
QString coprocessorKey(qsizetype number);
int coprocessorNumber(const QString &key);

/// A table's options, with its coprocessors first in the metadata under the keys that HBase gives them.
Settings storedOptions(const Layout &layout);

/// Empty if the key is not there.
QString lookUp(const Entries &entries, QStringView key);
/// An empty value removes the key, as it does in HBase.
void setEntry(Entries &entries, const QString &key, const QString &value);

} // namespace rowsmith
