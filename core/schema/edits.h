#pragma once

#include "core/schema/design.h"

// Edits that reach beyond one key: they keep whatever refers to the thing that changed.
namespace rowsmith {

CellAddress cellNamed(const Family &family, const QString &qualifier);

/// A key that spreads any field evenly over hex splits.
Template spreadKey(const QString &field);

/// \a wanted, with a number if the design has a table or index of that name.
QString freeTableName(const Design &design, const QString &wanted);

/// These come with a name that is free, and ready to use: a table has a family, fields and a key that works.
Table newTable(const Design &design, const QString &space = defaultNamespace);
Index newIndex(const Design &design, const Table &table);
Field newField(const Table &table);
Family newFamily(const Layout &layout);
Query newQuery(const Table &table);

/// A copy of a table or index under a free name, placed after it.
void duplicateLayout(Design &design, LayoutId id);

/// The field keeps its sample values, and its column of the sample file.
Status renameField(Table &table, size_t field, const QString &name);
/// The copy has values of its own, or the same column of the sample file, and no cell yet.
void duplicateField(Table &table, size_t field);
/// It also leaves keys and lists. Fails if another field, a query or the rollover needs it.
Status removeField(Table &table, size_t field);
/// Makes a field's other keys fit a type or generator that was just changed from \a before.
void refitField(Field &field, const Field &before, const Table &table);

void renameFamily(Design &design, LayoutId id, size_t family, const QString &name);
/// Its fields move to the first family that is left.
Status removeFamily(Design &design, LayoutId id, size_t family);

/// Renames it in its tables' names too.
void renameNamespace(Design &design, const QString &from, const QString &to);
/// With its tables.
void removeNamespace(Design &design, const QString &name);

/// Moves one item to the place \a to, as counted afterwards.
template<typename Item>
void moveItem(std::vector<Item> &items, size_t from, size_t to)
{
    Item item = std::move(items[from]);
    items.erase(items.begin() + ptrdiff_t(from));
    items.insert(items.begin() + ptrdiff_t(to), std::move(item));
}

template<typename Item>
void removeItem(std::vector<Item> &items, size_t at)
{
    items.erase(items.begin() + ptrdiff_t(at));
}

template<typename Item>
void insertItem(std::vector<Item> &items, size_t at, Item item)
{
    items.insert(items.begin() + ptrdiff_t(at), std::move(item));
}

/// A copy of a field or family under a free name, placed after it.
template<typename Item>
void duplicateItem(std::vector<Item> &items, size_t at)
{
    Item copy = items[at];
    copy.name = uniqueName(copy.name, namesOf(items));
    copy.origin = {};
    insertItem(items, at + 1, std::move(copy));
}

} // namespace rowsmith
