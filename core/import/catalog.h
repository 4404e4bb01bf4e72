#pragma once

#include "core/schema/descriptor.h"

#include <QHash>
#include <QMap>

namespace rowsmith {

/// What an import has to say about one place in its input.
struct Remark
{
    Error what;
    /// Something there is missing from the result. Otherwise it is a note on what was imported.
    bool isLeftOut = true;
};

/// Split keys that came without their table.
struct LooseSplits
{
    /// Empty if the input does not say whose they are.
    QString table;
    std::vector<Bytes> keys;
    /// Its message is empty.
    Error where;
    /// Its own command named the table. Otherwise that is a guess.
    bool isNamed = false;
};

/// The tables and namespaces that the input has given so far, as a cluster would hold them, and the remarks.
class Catalog
{
public:
    explicit Catalog(HBaseVersion target) { m_design.cluster.hbase = target; }

    HBaseVersion target() const { return m_design.cluster.hbase; }

    Table *findTable(const QString &name);
    /// Adds the table, or replaces the one of its name.
    void put(Table table);
    /// The same, for one that describe showed. It keeps any split keys that are known.
    void putDescribed(Table table);
    void setSplits(Table &table, Splits splits);
    void markSplitsUnknown(const QString &name) { m_withoutSplits.insert(TableName(name).full()); }
    void remove(const QString &name);
    std::vector<Namespace> &namespaces() { return m_design.namespaces; }

    /// Why a spec could not hold \a table.
    Status checkValid(const Table &table) const;
    /// The same, or why HBase would refuse it.
    Status checkAcceptable(const Table &table) const;

    KnownSchema schema() const;

    /// The file that remarks are about from now on.
    QString file;
    std::vector<Remark> remarks;
    std::vector<LooseSplits> looseSplits;
    /// The splits files that scripts have read.
    QStringList usedFiles;
    /// The full names of the tables whose describe output ends without its count, and where that is.
    QMap<QString, Error> uncounted;

    void leaveOut(Error why) { remark(std::move(why), true); }
    template<typename... Args>
    void leaveOut(Place place, const QString &pattern, const Args &...args)
    {
        remark({fill(pattern, args...), place}, true);
    }
    template<typename... Args>
    void note(Place place, const QString &pattern, const Args &...args)
    {
        remark({fill(pattern, args...), place}, false);
    }
    /// Reading on would only add to the heap.
    bool hasTooManyRemarks() const;

private:
    void remark(Error what, bool isLeftOut);
    Design designOf(const Table &table) const;

    /// A table that was dropped stays, with no name, so that the places of the others hold.
    Design m_design;
    QHash<QString, size_t> m_places;
    QSet<QString> m_described;
    QSet<QString> m_withoutSplits;
};

} // namespace rowsmith
