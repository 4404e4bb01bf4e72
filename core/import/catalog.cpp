#include "core/import/catalog.h"

#include "core/base/limits.h"
#include "core/schema/refusals.h"
#include "core/schema/validate.h"

namespace rowsmith {
namespace {

/// A table as a spec says it. Coprocessors after a gap in the numbers stay in the metadata, since an alter
/// must name them by the numbers that they have on the cluster.
Table tidied(Table table)
{
    for (;;) {
        const QString key = coprocessorKey(table.coprocessors.size() + 1);
        const QString coprocessor = lookUp(table.options.metadata, key);
        if (coprocessor.isEmpty())
            break;
        table.coprocessors << coprocessor;
        setEntry(table.options.metadata, key, {});
    }
    std::erase_if(table.options.metadata, isAddedByHBase);
    for (Family &family : table.families) {
        std::erase_if(family.settings.metadata, isAddedByHBase);
        for (const Setting &setting : familySettings()) {
            if (setting.isAlwaysStored && setting.isDefault(family.settings.value(setting.name)))
                family.settings.values.erase(setting.name);
        }
    }
    return table;
}

} // namespace

Table *Catalog::findTable(const QString &name)
{
    const auto place = m_places.constFind(TableName(name).full());
    return place == m_places.constEnd() ? nullptr : &m_design.tables[*place];
}

void Catalog::put(Table table)
{
    if (Table *known = findTable(table.name)) {
        *known = std::move(table);
        return;
    }
    m_places.insert(TableName(table.name).full(), m_design.tables.size());
    m_design.tables.push_back(std::move(table));
}

void Catalog::putDescribed(Table table)
{
    if (const Table *known = findTable(table.name))
        table.splits = known->splits;
    else
        markSplitsUnknown(table.name);
    m_described.insert(TableName(table.name).full());
    put(std::move(table));
}

void Catalog::setSplits(Table &table, Splits splits)
{
    table.splits = std::move(splits);
    m_withoutSplits.remove(TableName(table.name).full());
}

void Catalog::remove(const QString &name)
{
    const QString full = TableName(name).full();
    if (Table *table = findTable(name))
        *table = {};
    m_places.remove(full);
    m_described.remove(full);
    uncounted.remove(full);
    m_withoutSplits.remove(full);
}

Design Catalog::designOf(const Table &table) const
{
    Design design;
    design.cluster = m_design.cluster;
    design.tables.push_back(tidied(table));
    return design;
}

Status Catalog::checkValid(const Table &table) const
{
    return validate(designOf(table));
}

Status Catalog::checkAcceptable(const Table &table) const
{
    const Design design = designOf(table);
    RS_CHECK(validate(design));
    const std::vector<Error> refusals = refusalsOf(design, {}, {});
    return refusals.empty() ? Status() : Failure(refusals.front());
}

KnownSchema Catalog::schema() const
{
    KnownSchema known{m_design, m_described,      m_withoutSplits,
                      false,    uncounted.keys(), std::ranges::any_of(remarks, &Remark::isLeftOut)};
    std::erase_if(known.design.tables, [](const Table &table) { return table.name.isEmpty(); });
    for (Table &table : known.design.tables)
        table = tidied(std::move(table));
    return known;
}

bool Catalog::hasTooManyRemarks() const
{
    return std::ssize(remarks) > limits::importRemarks;
}

void Catalog::remark(Error what, bool isLeftOut)
{
    if (what.file.isEmpty())
        what.file = file;
    // A heap of notes must not hide that something is missing.
    if (!hasTooManyRemarks() || (isLeftOut && !remarks.back().isLeftOut))
        remarks.push_back({std::move(what), isLeftOut});
}

} // namespace rowsmith
