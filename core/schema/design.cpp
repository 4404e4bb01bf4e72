#include "core/schema/design.h"

#include "core/base/hashing.h"
#include "core/base/units.h"

#include <QDir>

namespace rowsmith {
namespace {

/// Takes the longest TTL of the table's families, so that no pointer outlives its row.
Family usualIndexFamily(const Table &table)
{
    Family family{u"i"_s};
    int64_t longestTtl = 0;
    for (const Family &own : table.families) {
        const QString ttl = own.settings.value(u"ttl"_s);
        longestTtl = std::max(longestTtl, ttl.isEmpty() ? forever : int64_t(ttl.toLongLong()));
        if (const QString codec = own.settings.value(u"compression"_s); !codec.isEmpty() && codec != u"NONE")
            family.settings.values.try_emplace(u"compression"_s, codec);
    }
    if (longestTtl != forever)
        family.settings.values[u"ttl"_s] = toText(longestTtl);
    return family;
}

} // namespace

Generator Field::generator() const
{
    constexpr std::array usual = {Generator::Clock, Generator::Uniform, Generator::Pattern, Generator::Blob};
    return values.value_or(usual.at(size_t(type)));
}

QStringList Field::inputs() const
{
    QStringList names = derivation.fields();
    if (!per.isEmpty())
        names << per;
    return names;
}

Template Field::storedAs() const
{
    return store.isEmpty() ? Template{{Part::ofField(name)}} : store;
}

QString Settings::value(const QString &name) const
{
    const auto found = values.find(name);
    return found == values.end() ? QString() : found->second;
}

QStringList Query::givenFields() const
{
    QStringList fields = range.isEmpty() ? equals : equals + QStringList{range};
    fields.removeDuplicates();
    return fields;
}

std::optional<size_t> Table::findField(const QString &fieldName) const
{
    const auto found = std::ranges::find(fields, fieldName, &Field::name);
    if (found == fields.end())
        return {};
    return size_t(found - fields.begin());
}

bool Design::contains(LayoutId id) const
{
    return id.table < tables.size() && (!id.index || *id.index < tables[id.table].indexes.size());
}

const Layout &Design::layout(LayoutId id) const
{
    const Table &table = tables.at(id.table);
    return id.index ? static_cast<const Layout &>(table.indexes.at(*id.index)) : table;
}

Layout &Design::layout(LayoutId id)
{
    return const_cast<Layout &>(std::as_const(*this).layout(id));
}

std::vector<LayoutId> Design::layoutIds() const
{
    std::vector<LayoutId> ids;
    for (size_t table = 0; table < tables.size(); ++table) {
        ids.push_back({table});
        for (size_t index = 0; index < tables[table].indexes.size(); ++index)
            ids.push_back({table, index});
    }
    return ids;
}

std::vector<Family> Design::familiesOf(LayoutId id) const
{
    const std::vector<Family> &own = layout(id).families;
    return id.index && own.empty() ? std::vector{usualIndexFamily(tables[id.table])} : own;
}

std::vector<Namespace> Design::allNamespaces() const
{
    std::vector<Namespace> all = namespaces;
    for (const LayoutId id : layoutIds()) {
        const QString space = TableName(layout(id).name).space;
        if (std::ranges::find(all, space, &Namespace::name) == all.end())
            all.push_back({space});
    }
    return all;
}

bool Design::hasRollover() const
{
    return std::ranges::any_of(tables, [](const Table &table) { return table.rollover.every.has_value(); });
}

QString Design::samplePath(const Table &table) const
{
    return QDir::cleanPath(QDir(folder).filePath(table.sample.file));
}

Result<Scope> Design::scopeOf(const Table &table) const
{
    Scope scope;
    RS_TRY(scope.zone, origin.located(u"time_zone"_s, TimeZone::named(timeZone)));
    scope.seed = randomAt(hashBytes("@random"), uint64_t(table.sample.seed));
    for (const Field &field : table.fields)
        scope.fields.push_back({field.name, field.type});
    return scope;
}

const QStringList &ruleNames()
{
    static const QStringList names =
        u"hbase-refuses bad-rows duplicate-keys unstable-key overflow sort-order ambiguous-key no-presplit "
        "empty-regions storage-skew write-hotspot negative-bucket costly-query wide-row dead-regions "
        "long-key "
        "sizing families"_s.split(u' ');
    return names;
}

TableName::TableName(const QString &name)
    : space(name.contains(u':') ? name.left(name.indexOf(u':')) : defaultNamespace)
    , qualifier(name.mid(name.indexOf(u':') + 1))
{ }

} // namespace rowsmith
