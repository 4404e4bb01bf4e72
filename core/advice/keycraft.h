#pragma once

#include "core/plan/plan.h"

namespace rowsmith {

/// Makes sound keys, parts and splits for one table. Fixes and suggestions are built from these.
class KeyCraft
{
public:
    enum Style : uint8_t { Compact, Readable };

    /// \a regions is how many the table should have.
    KeyCraft(const Domains &domains, int64_t servers, int64_t regions);

    const Domains &domains() const { return m_domains; }
    /// The values of years from now, which a key must still hold.
    const Domains &later() const { return m_later; }
    int64_t regions() const { return m_regions; }
    /// A multiple of the servers, as near the regions as readers can bear.
    int64_t buckets() const;

    /// The field in a form that sorts as its values do, and will for five years and more.
    Part encoded(const QString &field, Style style, bool isDescending = false) const;
    static Part bucketOf(const QString &field, int64_t buckets, Style style);
    static Part hashOf(const QString &field, Style style);
    /// A literal that the part never holds, and that sorts below what it does. Empty if there is none.
    Bytes separatorAfter(const Part &part) const;
    /// With a separator before it, if the key's last part needs one.
    void append(Template &key, const Part &part) const;
    /// That of \a key: one that has any part in binary is compact.
    Style styleOf(const Template &key) const;

    /// Splits that may fit the key, the likeliest first.
    std::vector<Splits> splitsFor(const Template &key) const;
    /// The fields whose hash would spread writes, the best first: those of the key, that all updates share.
    QStringList saltFields(const Template &key) const;
    /// The fields to put after \a head so that no two records share a key.
    QStringList completing(const QStringList &head) const;
    /// One that serves \a query, and points to rows of \a dataKey.
    Index indexFor(const Design &design, const Query &query, const Template &dataKey, Style style) const;

private:
    bool spreads(const QString &field) const;

    const Domains &m_domains;
    Domains m_later;
    int64_t m_servers;
    int64_t m_regions;
};

Part parsedPart(const QString &text);
/// How many queries of \a table give the value of \a field.
int64_t queriesKnowing(const Table &table, const QString &field);

/// Gives a column to each field that \a before held only in its key, and that \a table no longer holds there.
void keepStored(Table &table, const Template &before, const Domains &domains);

} // namespace rowsmith
