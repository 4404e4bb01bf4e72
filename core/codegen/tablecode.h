#pragma once

#include "core/analysis/columns.h"
#include "core/codegen/function.h"
#include "core/plan/plan.h"

// Nothing in this folder is translated: exported code is the same whatever the language of the window.
namespace rowsmith {

/// A function of some fields that gives what a template does.
struct Routine
{
    Code name;
    Template pattern;
    /// In the order of its parameters.
    std::vector<size_t> fields;
};

struct ColumnCode
{
    CellAddress address;
    Routine routine;
};

struct LayoutCode
{
    /// As HBase prints it, without the default namespace.
    QString name;
    /// A constant, or with a rollover a function of its time.
    Code table;
    Routine key;
    std::vector<ColumnCode> columns = {};
    /// Of an index: the function from a data row's key to the column that holds it.
    Code pointer = {};
};

struct QueryCode
{
    Code name;
    Plan plan;
    /// Its values do not say which periods to visit, so it takes two more times.
    bool takesPeriods = false;
};

/// The exported functions of one table, its indexes and its queries.
struct TableCode
{
    /// That of the Python module. Java's class has "Keys" behind it.
    Code module;
    /// The table, in which each @random has become a field behind its own.
    Table table;
    Scope scope;
    /// Of those last fields.
    std::vector<int64_t> saltBounds = {};
    Namer namer = {};
    std::vector<Code> fieldNames = {};
    /// The table, then each index that has a key.
    std::vector<LayoutCode> layouts = {};
    std::map<size_t, Routine> derivations = {};
    std::vector<QueryCode> queries = {};
    std::vector<Code> constants = {};
    std::vector<Function> functions = {};

    /// The table has a row key.
    static TableCode of(const Design &design, size_t table, const Code &module, const Domains &domains,
                        int64_t periods);

    QString javaClass() const { return capitalised(module.java) + u"Keys"_s; }
    size_t numberOf(const QString &field) const { return table.findField(field).value_or(0); }
    Variable variableOf(size_t field) const
    {
        return {fieldNames[field], codeType(scope.fields[field].type)};
    }
    const LayoutCode &layoutNamed(const QString &name) const;
    /// The layout's table, for a \a time if it has a rollover.
    Code tableAt(const LayoutCode &layout, const Code &time) const;
};

/// A call of an exported function, whose name is already in each language's form.
Code callOf(const Code &function, const std::vector<Code> &arguments);

} // namespace rowsmith
