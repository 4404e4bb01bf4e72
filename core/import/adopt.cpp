#include "core/import/adopt.h"

#include "core/formats/exports.h"
#include "core/import/splitkeys.h"
#include "core/sample/filehead.h"

#include <QFileInfo>

namespace rowsmith {
namespace {

Adopted addTable(Design &design, Table table, QStringList &taken)
{
    Adopted adopted{{design.tables.size()}};
    const QString wanted = TableName(table.name).full();
    const QString free = uniqueName(wanted, taken);
    if (free != wanted) {
        adopted.note = fill(Tr::tr("The design has a table %1 already, so this one gets another name."),
                            quoted(table.name));
        table.name = free.mid(wanted.size() - table.name.size());
    }
    taken << free;
    design.tables.push_back(std::move(table));
    return adopted;
}

} // namespace

std::vector<Adopted> adoptImport(Design &design, const Import &found, std::optional<LayoutId> current)
{
    for (const Namespace &space : found.schema.design.namespaces) {
        const auto known = std::ranges::find(design.namespaces, space.name, &Namespace::name);
        if (known == design.namespaces.end()) {
            design.namespaces.push_back(space);
            continue;
        }
        for (const Entry &property : space.properties) {
            if (std::ranges::count(known->properties, property.key, &Entry::key) == 0)
                known->properties.push_back(property);
        }
    }

    QStringList taken;
    for (const LayoutId id : design.layoutIds())
        taken << TableName(design.layout(id).name).full();
    std::vector<Adopted> all;
    for (const Table &table : found.schema.design.tables) {
        Adopted &adopted = all.emplace_back(addTable(design, table, taken));
        if (adopted.note.isEmpty() && !table.fields.empty())
            adopted.note = Tr::tr("It has no row key yet. Set its workload, and let Rowsmith suggest one.");
        if (adopted.note.isEmpty() && found.schema.withoutSplits.contains(TableName(table.name).full()))
            adopted.note =
                Tr::tr("Its split keys are not known. Import the output of get_splits too, to have them.");
    }
    for (const LooseSplits &loose : found.looseSplits) {
        std::optional<LayoutId> owner = loose.table.isEmpty() ? current : std::nullopt;
        if (const Result<LayoutId> named = findLayout(design, loose.table); named && !loose.table.isEmpty())
            owner = *named;
        if (owner) {
            design.layout(*owner).splits = splitsFrom(loose.keys);
            all.push_back({*owner, Tr::tr("These keys replace its splits. The rest of it stays."), true});
            continue;
        }
        Table table;
        table.name =
            loose.table.isEmpty() ? fieldNameFor(QFileInfo(loose.where.file).baseName()) : loose.table;
        table.name = table.name.isEmpty() ? u"imported"_s : table.name;
        table.families = {{u"d"_s}};
        table.splits = splitsFrom(loose.keys);
        all.push_back(addTable(design, std::move(table), taken));
        all.back().note = Tr::tr("Only its split keys were given, so its family is a placeholder.");
    }
    return all;
}

} // namespace rowsmith
