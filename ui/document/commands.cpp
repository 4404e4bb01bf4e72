#include "ui/document/commands.h"

#include "core/schema/edits.h"

namespace rowsmith::commands {
namespace {

Table &tableIn(Design &design, const Focus &focus)
{
    return design.tables[focus.layout.table];
}

/// Where an item stands in its list, and the places there that it may swap with.
struct Standing
{
    size_t place;
    std::vector<size_t> siblings;
};

std::optional<Standing> standingOf(const Document &document, ItemKind kind)
{
    const Design &design = document.design();
    const Focus &focus = document.focus();
    const auto among = [](size_t place, size_t count) -> std::optional<Standing> {
        Standing standing{place, std::vector<size_t>(count)};
        std::iota(standing.siblings.begin(), standing.siblings.end(), 0);
        return place < count ? std::optional(standing) : std::nullopt;
    };
    if (kind == ItemKind::Namespace) {
        const QStringList names = namesOf(design.allNamespaces());
        return among(size_t(names.indexOf(focus.space)), size_t(names.size()));
    }
    const Table *table = document.table();
    if (!table || kind == ItemKind::Design)
        return {};
    if (kind == ItemKind::Field)
        return among(focus.field, table->fields.size());
    if (kind == ItemKind::Query)
        return among(focus.query, table->queries.size());
    if (kind == ItemKind::Family)
        return among(focus.family, design.layout(focus.layout).families.size());
    if (focus.layout.index)
        return among(*focus.layout.index, table->indexes.size());
    // The outline shows tables by namespace.
    Standing standing{focus.layout.table, {}};
    for (size_t other = 0; other < design.tables.size(); ++other) {
        if (TableName(design.tables[other].name).space == TableName(table->name).space)
            standing.siblings.push_back(other);
    }
    return standing;
}

std::optional<size_t> neighbourOf(const Document &document, ItemKind kind, int direction)
{
    const std::optional<Standing> standing = standingOf(document, kind);
    if (!standing)
        return {};
    const auto next = size_t(std::ranges::find(standing->siblings, standing->place)
                             - standing->siblings.begin() + direction);
    return next < standing->siblings.size() ? std::optional(standing->siblings[next]) : std::nullopt;
}

size_t &placeOfLayout(Focus &focus)
{
    return focus.layout.index ? *focus.layout.index : focus.layout.table;
}

} // namespace

Status addNamespace(Document &document)
{
    return document.edit(Tr::tr("Add Namespace"), [](Design &design, Focus &focus) -> Status {
        focus.kind = ItemKind::Namespace;
        focus.space = uniqueName(u"app"_s, namesOf(design.allNamespaces()));
        design.namespaces.push_back({focus.space});
        return {};
    });
}

Status addTable(Document &document)
{
    return document.edit(Tr::tr("Add Table"), [](Design &design, Focus &focus) -> Status {
        QString space = focus.kind == ItemKind::Namespace ? focus.space : defaultNamespace;
        if (focus.kind == ItemKind::Layout || focus.kind == ItemKind::Family)
            space = TableName(tableIn(design, focus).name).space;
        design.tables.push_back(newTable(design, space));
        focus = {.layout = {design.tables.size() - 1}};
        return {};
    });
}

Status addIndex(Document &document)
{
    return document.edit(Tr::tr("Add Index"), [](Design &design, Focus &focus) -> Status {
        Table &table = tableIn(design, focus);
        table.indexes.push_back(newIndex(design, table));
        focus = {.layout = {focus.layout.table, table.indexes.size() - 1}};
        return {};
    });
}

Status addFamily(Document &document)
{
    return document.edit(Tr::tr("Add Family"), [](Design &design, Focus &focus) -> Status {
        Layout &layout = design.layout(focus.layout);
        // An index that names no family has the usual one, which becomes its own first.
        layout.families.push_back(layout.families.empty() ? design.familiesOf(focus.layout).front()
                                                          : newFamily(layout));
        focus.kind = ItemKind::Family;
        focus.family = layout.families.size() - 1;
        return {};
    });
}

Status addField(Document &document)
{
    return document.edit(Tr::tr("Add Field"), [](Design &design, Focus &focus) -> Status {
        Table &table = tableIn(design, focus);
        table.fields.push_back(newField(table));
        focus.field = table.fields.size() - 1;
        return {};
    });
}

Status addQuery(Document &document)
{
    return document.edit(Tr::tr("Add Query"), [](Design &design, Focus &focus) -> Status {
        Table &table = tableIn(design, focus);
        table.queries.push_back(newQuery(table));
        focus.query = table.queries.size() - 1;
        return {};
    });
}

Status replaceTable(Document &document, const QString &label, const Design &base, const Table &table)
{
    return document.edit(label, [&](Design &design, Focus &focus) -> Status {
        if (design != base || design.tables.empty() || tableIn(design, focus).name != table.name)
            return fail(Tr::tr("The design has changed meanwhile. Try again."));
        tableIn(design, focus) = table;
        return {};
    });
}

bool canDuplicate(const Document &document, ItemKind kind)
{
    return kind != ItemKind::Namespace && standingOf(document, kind);
}

Status duplicate(Document &document, ItemKind kind)
{
    return document.edit(Tr::tr("Duplicate"), [kind](Design &design, Focus &focus) -> Status {
        if (kind == ItemKind::Field) {
            Table &table = tableIn(design, focus);
            duplicateField(table, focus.field++);
        } else if (kind == ItemKind::Query) {
            duplicateItem(tableIn(design, focus).queries, focus.query++);
        } else if (kind == ItemKind::Family) {
            duplicateItem(design.layout(focus.layout).families, focus.family++);
        } else {
            duplicateLayout(design, focus.layout);
            ++placeOfLayout(focus);
        }
        return {};
    });
}

bool canRemove(const Document &document, ItemKind kind)
{
    return standingOf(document, kind).has_value();
}

Status remove(Document &document, ItemKind kind)
{
    return document.edit(Tr::tr("Delete"), [kind](Design &design, Focus &focus) -> Status {
        if (kind == ItemKind::Field)
            return removeField(tableIn(design, focus), focus.field);
        if (kind == ItemKind::Family)
            return removeFamily(design, focus.layout, focus.family);
        if (kind == ItemKind::Query)
            removeItem(tableIn(design, focus).queries, focus.query);
        else if (kind == ItemKind::Namespace)
            removeNamespace(design, focus.space);
        else if (const std::optional<size_t> index = focus.layout.index)
            removeItem(tableIn(design, focus).indexes, *index);
        else
            removeItem(design.tables, focus.layout.table);
        return {};
    });
}

QString sideEffectOfRemoving(const Document &document, ItemKind kind)
{
    const Table *table = document.table();
    const Focus &focus = document.focus();
    if (kind == ItemKind::Field) {
        const QString &name = table->fields[focus.field].name;
        const auto uses = [&](const Layout &layout) { return layout.rowkey.fields().contains(name); };
        if (uses(*table) || std::ranges::any_of(table->indexes, uses))
            return fill(Tr::tr("The parts of row keys that used %1 were deleted with it."), name);
    } else if (kind == ItemKind::Family && !focus.layout.index && table->families.size() > 1) {
        const QString &name = table->families[focus.family].name;
        if (std::ranges::any_of(table->fields, [&](const Field &field) {
                return field.column && field.column->family == name;
            }))
            return fill(Tr::tr("The columns of %1 moved to the family %2."), name,
                        table->families[focus.family == 0 ? 1 : 0].name);
    } else if (kind == ItemKind::Namespace) {
        if (std::ranges::any_of(document.design().tables, [&](const Table &other) {
                return TableName(other.name).space == focus.space;
            }))
            return fill(Tr::tr("The tables of %1 were deleted with it."), focus.space);
    }
    return {};
}

bool canMove(const Document &document, ItemKind kind, int direction)
{
    return neighbourOf(document, kind, direction).has_value();
}

Status move(Document &document, ItemKind kind, int direction)
{
    const std::optional<size_t> to = neighbourOf(document, kind, direction);
    if (!to)
        return {};
    return document.edit(Tr::tr("Move"), [kind, to = *to](Design &design, Focus &focus) -> Status {
        if (kind == ItemKind::Namespace) {
            design.namespaces = design.allNamespaces();
            moveItem(design.namespaces, size_t(namesOf(design.namespaces).indexOf(focus.space)), to);
        } else if (kind == ItemKind::Field) {
            moveItem(tableIn(design, focus).fields, std::exchange(focus.field, to), to);
        } else if (kind == ItemKind::Query) {
            moveItem(tableIn(design, focus).queries, std::exchange(focus.query, to), to);
        } else if (kind == ItemKind::Family) {
            moveItem(design.layout(focus.layout).families, std::exchange(focus.family, to), to);
        } else if (focus.layout.index) {
            moveItem(tableIn(design, focus).indexes, std::exchange(placeOfLayout(focus), to), to);
        } else {
            moveItem(design.tables, std::exchange(placeOfLayout(focus), to), to);
        }
        return {};
    });
}

Status rename(Document &document, ItemKind kind, const QString &name)
{
    return document.edit(Tr::tr("Rename"), [&](Design &design, Focus &focus) -> Status {
        switch (kind) {
        case ItemKind::Design:
            design.name = name;
            break;
        case ItemKind::Namespace:
            if (name.isEmpty() || name.contains(u':'))
                return fail(Tr::tr("A namespace needs a name, without a colon."));
            renameNamespace(design, std::exchange(focus.space, name), name);
            break;
        case ItemKind::Layout:
            design.layout(focus.layout).name = name;
            break;
        case ItemKind::Family:
            renameFamily(design, focus.layout, focus.family, name);
            break;
        case ItemKind::Query:
            tableIn(design, focus).queries[focus.query].name = name;
            break;
        case ItemKind::Field:
            return renameField(tableIn(design, focus), focus.field, name);
        }
        return {};
    });
}

} // namespace rowsmith::commands
