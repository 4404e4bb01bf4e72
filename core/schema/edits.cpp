#include "core/schema/edits.h"

#include "core/key/syntax.h"
#include "core/schema/fieldvalues.h"

#include <QRegularExpression>

namespace rowsmith {
namespace {

constexpr int64_t usualRegions = 16;

QString inNamespace(const QString &space, const QString &qualifier)
{
    return space == defaultNamespace ? qualifier : space + u':' + qualifier;
}

Field plainField(const QString &name, ValueType type)
{
    Field field;
    field.name = name;
    field.type = type;
    return field;
}

/// A name that is another field's seed would give that field's values.
QStringList namesAndSeeds(const Table &table)
{
    QStringList taken;
    for (const Field &field : table.fields)
        taken << field.name << field.seed;
    return taken;
}

std::vector<Template *> templatesOf(Table &table)
{
    std::vector<Template *> all = {&table.rowkey};
    for (Index &index : table.indexes)
        all.push_back(&index.rowkey);
    for (Field &field : table.fields) {
        all.insert(all.end(), {&field.derivation, &field.store});
        if (field.column)
            all.push_back(&field.column->qualifier);
    }
    return all;
}

std::vector<QString *> fieldNamesIn(Table &table)
{
    std::vector<QString *> all = {&table.sample.time, &table.rollover.by};
    const auto addList = [&](QStringList &names) {
        for (QString &name : names)
            all.push_back(&name);
    };
    addList(table.identity);
    for (Field &field : table.fields)
        all.push_back(&field.per);
    for (Index &index : table.indexes)
        addList(index.include);
    for (Query &query : table.queries) {
        addList(query.equals);
        all.insert(all.end(), {&query.range, &query.order});
    }
    return all;
}

/// What would break without the field, or nothing.
QString userOf(const Table &table, const QString &name)
{
    if (table.rollover.by == name)
        return Tr::tr("the rollover");
    for (const Field &other : table.fields) {
        const bool inCell =
            other.column && (other.column->qualifier.fields() + other.store.fields()).contains(name);
        if (other.name != name && (inCell || other.inputs().contains(name)))
            return fill(Tr::tr("the field %1"), other.name);
    }
    for (const Query &query : table.queries) {
        if (query.equals.contains(name) || query.range == name || query.order == name)
            return fill(Tr::tr("the query %1"), quoted(query.name));
    }
    return {};
}

void removeFromKey(Template &key, const QString &name)
{
    std::erase_if(key.parts,
                  [&](const Part &part) { return part.source == Source::Field && part.field == name; });
    key.normalise();
    // Separators with nothing left to separate.
    if (key.isConstant())
        key = {};
}

void moveCells(Table &table, const QString &from, const QString &to)
{
    for (Field &field : table.fields) {
        if (field.column && field.column->family == from)
            field.column->family = to;
    }
}

} // namespace

CellAddress cellNamed(const Family &family, const QString &qualifier)
{
    CellAddress cell{family.name, {{Part::ofLiteral(qualifier.toStdString())}}};
    cell.qualifier.normalise(); // An empty literal would not survive a save.
    return cell;
}

Template spreadKey(const QString &field)
{
    return parseTemplate(fill(u"{%1 | md5 | hex | left 4}#{%1}"_s, field)).value_or(Template());
}

QString freeTableName(const Design &design, const QString &wanted)
{
    const TableName parts(wanted);
    QStringList taken;
    for (const LayoutId id : design.layoutIds()) {
        if (const TableName other(design.layout(id).name); other.space == parts.space)
            taken << other.qualifier;
    }
    return wanted.chopped(parts.qualifier.size()) + uniqueName(parts.qualifier, taken);
}

Table newTable(const Design &design, const QString &space)
{
    Table table;
    table.name = freeTableName(design, inNamespace(space, u"events"_s));
    table.families = {Family{u"d"_s}};
    table.fields = {plainField(u"id"_s, ValueType::Int), plainField(u"created_at"_s, ValueType::Time),
                    plainField(u"payload"_s, ValueType::Text)};
    table.fields.front().values = Generator::Counter;
    table.fields.back().column = cellNamed(table.families.front(), u"p"_s);
    table.rowkey = spreadKey(u"id"_s);
    table.splits = {SplitMethod::Hex, usualRegions};
    return table;
}

Index newIndex(const Design &design, const Table &table)
{
    const QStringList inKey = table.rowkey.fields();
    const auto field = std::ranges::min_element(table.fields, {}, [&](const Field &candidate) {
        return std::pair(inKey.contains(candidate.name), candidate.type == ValueType::Time);
    });
    Index index;
    if (field == table.fields.end()) {
        index.name = freeTableName(design, table.name + u"_index"_s);
        return index;
    }
    index.name = freeTableName(design, table.name + u"_by_"_s + field->name);
    index.rowkey = spreadKey(field->name);
    for (const QString &name : inKey) {
        if (name != field->name)
            index.rowkey.parts.insert(index.rowkey.parts.end(), {Part::ofLiteral("#"), Part::ofField(name)});
    }
    index.splits = {SplitMethod::Hex, usualRegions};
    return index;
}

Field newField(const Table &table)
{
    Field field = plainField(uniqueName(u"field"_s, namesAndSeeds(table)), ValueType::Text);
    // The file has no column of this name.
    if (!table.sample.file.isEmpty())
        field.values = field.generator();
    return field;
}

Family newFamily(const Layout &layout)
{
    return {uniqueName(u"f"_s, namesOf(layout.families))};
}

Query newQuery(const Table &table)
{
    Query query;
    query.equals =
        table.identity.isEmpty() ? (table.rowkey.fields() + namesOf(table.fields)).mid(0, 1) : table.identity;
    query.name = uniqueName(query.equals.isEmpty() ? u"query"_s : u"by "_s + query.equals.join(u", "),
                            namesOf(table.queries));
    return query;
}

void duplicateLayout(Design &design, LayoutId id)
{
    Table &table = design.tables[id.table];
    const auto renew = [&](LayoutId copy) {
        design.layout(copy).name = freeTableName(design, design.layout(copy).name);
        design.layout(copy).origin = {};
    };
    if (id.index) {
        insertItem(table.indexes, *id.index + 1, table.indexes[*id.index]);
        renew({id.table, *id.index + 1});
        return;
    }
    const size_t copy = id.table + 1;
    insertItem(design.tables, copy, table);
    renew({copy});
    for (size_t index = 0; index < design.tables[copy].indexes.size(); ++index)
        renew({copy, index});
}

Status renameField(Table &table, size_t field, const QString &name)
{
    // Validation would see only the confusion that follows.
    if (const std::optional<size_t> other = table.findField(name))
        return other == field ? Status() : fail(Tr::tr("There is already a field %1."), quoted(name));
    // A field that was only just added has no values worth keeping.
    static const QRegularExpression placeholder(u"^field[0-9]*$"_s);
    Field &renamed = table.fields[field];
    const bool isNew = renamed.name.contains(placeholder) && !table.rowkey.fields().contains(renamed.name)
        && !namesAndSeeds(table).contains(name);
    const QString old = std::exchange(renamed.name, name);
    const auto pin = [&](QString &key, bool needed) {
        if (key.isEmpty() && needed)
            key = old;
        if (key == name)
            key.clear();
    };
    const bool fromFile = table.readsFromFile(renamed);
    pin(renamed.seed, !fromFile && !isNew);
    pin(renamed.header, fromFile);
    for (Template *pattern : templatesOf(table))
        pattern->renameField(old, name);
    for (QString *reference : fieldNamesIn(table)) {
        if (*reference == old)
            *reference = name;
    }
    return {};
}

void duplicateField(Table &table, size_t field)
{
    const QString name = uniqueName(table.fields[field].name, namesAndSeeds(table));
    duplicateItem(table.fields, field);
    Field &copy = table.fields[field + 1];
    copy.name = name;
    copy.seed.clear();
    copy.column.reset();
    copy.store = {};
    if (table.readsFromFile(copy) && copy.header.isEmpty())
        copy.header = table.fields[field].name;
}

Status removeField(Table &table, size_t field)
{
    const QString name = table.fields[field].name;
    if (const QString user = userOf(table, name); !user.isEmpty())
        return fail(Tr::tr("%1 cannot be deleted while %2 uses it."), name, user);
    removeItem(table.fields, field);
    removeFromKey(table.rowkey, name);
    table.identity.removeAll(name);
    if (table.sample.time == name)
        table.sample.time.clear();
    for (Index &index : table.indexes) {
        removeFromKey(index.rowkey, name);
        index.include.removeAll(name);
    }
    return {};
}

void refitField(Field &field, const Field &before, const Table &table)
{
    if (field.type != before.type) {
        const bool boundsStay = field.type != ValueType::Time && before.type != ValueType::Time;
        const bool stays = generatedType(field) <= field.type
            && (boundsStay || field.generator() != Generator::Uniform)
            && (field.generator() != Generator::Choice || choicesOf(field, {}))
            && (field.generator() != Generator::Pattern || patternOf(field));
        if (!stays) {
            field.min = field.max = QString();
            field.values.reset();
            if (before.values && !table.sample.file.isEmpty())
                field.values = field.generator();
        }
    } else if (field.values != before.values) {
        field.type = std::max(field.type, generatedType(field));
        if (field.values == Generator::Clock)
            field.type = ValueType::Time;
        else if (field.type == ValueType::Time
                 && (field.values == Generator::Counter || field.values == Generator::Snowflake))
            field.type = ValueType::Int;
        // These have no default, so they start with something to edit.
        if (field.values == Generator::Choice)
            field.choices =
                field.type == ValueType::Time ? Entries{{table.workload.start}} : Entries{{u"1"_s}, {u"2"_s}};
        if (field.values == Generator::Derived)
            field.derivation = {{Part::ofLiteral("text")}};
        if (field.values == Generator::Pattern && field.type == ValueType::Int)
            field.pattern = u"[1-9][0-9]{5}"_s;
    }
}

void renameFamily(Design &design, LayoutId id, size_t family, const QString &name)
{
    const QString old = std::exchange(design.layout(id).families[family].name, name);
    if (!id.index)
        moveCells(design.tables[id.table], old, name);
}

Status removeFamily(Design &design, LayoutId id, size_t family)
{
    std::vector<Family> &families = design.layout(id).families;
    if (!id.index && families.size() == 1)
        return fail(Tr::tr("A table needs at least one family."));
    const QString name = families[family].name;
    removeItem(families, family);
    if (!id.index)
        moveCells(design.tables[id.table], name, families.front().name);
    return {};
}

void renameNamespace(Design &design, const QString &from, const QString &to)
{
    for (Namespace &space : design.namespaces) {
        if (space.name == from)
            space.name = to;
    }
    for (const LayoutId id : design.layoutIds()) {
        QString &name = design.layout(id).name;
        if (const TableName parts(name); parts.space == from)
            name = inNamespace(to, parts.qualifier);
    }
}

void removeNamespace(Design &design, const QString &name)
{
    const auto isInside = [&](const Layout &layout) { return TableName(layout.name).space == name; };
    std::erase_if(design.namespaces, [&](const Namespace &space) { return space.name == name; });
    std::erase_if(design.tables, isInside);
    for (Table &table : design.tables)
        std::erase_if(table.indexes, isInside);
}

} // namespace rowsmith
