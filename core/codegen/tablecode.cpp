#include "core/codegen/tablecode.h"

#include "core/codegen/querycode.h"
#include "core/key/syntax.h"

namespace rowsmith {
namespace {

QString printedName(const QString &name)
{
    const TableName parsed(name);
    return parsed.space == defaultNamespace ? parsed.qualifier : name;
}

/// A writer must know a row's salt to point an index at it, so the caller draws it.
void passSaltsIn(TableCode &code)
{
    Table &table = code.table;
    std::vector<Field> salts;
    const auto replaceIn = [&](Template &pattern) {
        for (Part &part : pattern.parts) {
            if (part.source != Source::Random)
                continue;
            Field &salt = salts.emplace_back();
            salt.name = uniqueName(u"salt"_s, namesOf(table.fields) + namesOf(salts));
            salt.type = ValueType::Int;
            salt.description = fill(u"drawn at random for each new row, from 0 to %1"_s, part.bound - 1);
            code.saltBounds.push_back(part.bound);
            code.scope.fields.push_back({salt.name, salt.type});
            part = {.source = Source::Field, .field = salt.name, .steps = part.steps};
        }
    };
    replaceIn(table.rowkey);
    for (Index &index : table.indexes)
        replaceIn(index.rowkey);
    for (Field &field : table.fields) {
        replaceIn(field.store);
        if (field.column)
            replaceIn(field.column->qualifier);
    }
    std::ranges::move(salts, std::back_inserter(table.fields));
}

class TableWriter
{
public:
    TableWriter(TableCode &code, const Design &design)
        : m_code(code)
        , m_design(design)
    { }

    void addLayout(LayoutId id)
    {
        const Layout &layout = m_design.layout(id);
        const QString stem = id.index ? TableName(layout.name).qualifier + u' ' : QString();
        LayoutCode made{printedName(layout.name), addTableName(stem + u"table"_s, printedName(layout.name))};
        Function &key =
            start(stem + (id.index ? u"key"_s : u"row key"_s), codeType(ValueType::Bytes),
                  {fill(u"The key of a row of %1: %2"_s, layout.name, printTemplate(layout.rowkey)),
                   id.index ? layout.description : QString()});
        made.key = declare(key, layout.rowkey, layout.rowkey.fields());
        key.finish(bytesOf(layout.rowkey, key));

        for (const StoredColumn &column : columnsOf(m_design, id, m_code.scope)) {
            const bool isPointer = column.field.isEmpty();
            Function &function =
                start(stem + (isPointer ? u"pointer"_s : column.field + u" column"_s),
                      {u"Column"_s, u"dict[bytes, bytes]"_s},
                      {fill(u"The cell of %1 that holds %2: %3:%4"_s, layout.name,
                            isPointer ? u"the data row's key"_s : column.field, column.address.family,
                            printTemplate(column.address.qualifier))});
            if (isPointer) {
                made.pointer = function.name;
                function.parameters = {{function.locals.take(u"data key"_s), codeType(ValueType::Bytes)}};
            } else {
                made.columns.push_back({column.address,
                                        declare(function, column.value,
                                                column.address.qualifier.fields() + column.value.fields())});
            }
            finishColumn(function, column.address,
                         isPointer ? function.parameters.front().name : bytesOf(column.value, function));
        }
        m_code.layouts.push_back(std::move(made));
    }

    void addDerivation(size_t number)
    {
        const Field &field = m_code.table.fields[number];
        Function &function =
            start(u"derive "_s + field.name, codeType(field.type),
                  {fill(u"Works out %1: %2"_s, field.name, printTemplate(field.derivation))});
        m_code.derivations[number] = declare(function, field.derivation, field.derivation.fields());
        const Code bytes = bytesOf(field.derivation, function);
        function.finish(field.type == ValueType::Text
                            ? Code{u"Bytes.toString(%1)"_s, u"%1.decode()"_s}.with({bytes})
                            : bytes);
    }

private:
    Function &start(const QString &name, const Code &returns, const QStringList &doc)
    {
        const Code taken = m_code.namer.take(name);
        return m_code.functions.emplace_back(Function{taken, returns, doc, m_code.namer});
    }

    Routine declare(Function &function, const Template &pattern, QStringList fields) const
    {
        Routine routine{function.name, pattern, {}};
        fields.removeDuplicates();
        for (const QString &name : fields) {
            const size_t field = routine.fields.emplace_back(m_code.numberOf(name));
            function.parameters.push_back(m_code.variableOf(field));
            if (const QString &description = m_code.table.fields[field].description; !description.isEmpty())
                function.doc << fill(u"%1: %2"_s, name, description);
        }
        return routine;
    }

    Code bytesOf(const Template &pattern, Function &function) const
    {
        return bytesOfParts(pattern.parts, m_code.scope, m_code.fieldNames, function);
    }

    void finishColumn(Function &function, const CellAddress &address, const Code &value) const
    {
        // HappyBase names a column by one value, family:qualifier.
        const Code qualifier = bytesOf(address.qualifier, function);
        const Bytes family = address.family.toStdString() + ':';
        const std::vector<Part> &parts = address.qualifier.parts;
        const Code whole = address.qualifier.isConstant()
            ? Code::bytes(family + (parts.empty() ? Bytes() : parts.front().literal))
            : Code::same(u"%1 + %2"_s).with({Code::bytes(family), qualifier});
        function.finish(Code{u"new Column(%1, %2, %4)"_s, u"{%3: %4}"_s}.with(
            {Code::text(address.family), qualifier, whole, value}));
    }

    Code addTableName(const QString &wanted, const QString &name)
    {
        const Rollover &rollover = m_code.table.rollover;
        const Code valueOf{u"TableName.valueOf(%1)"_s, u"%1"_s};
        if (!rollover.every) {
            const QString upper = m_code.namer.takeAscii(wanted, {}).python.toUpper();
            m_code.constants.push_back(Code{u"public static final TableName %1 = %2;"_s, u"%1 = %2"_s}.with(
                {Code::same(upper), valueOf.with({Code::text(name)})}));
            return Code::same(upper);
        }
        Function &function = start(wanted, {u"TableName"_s, u"str"_s},
                                   {fill(u"The table of %1 for the period of this time."_s, name)});
        const Variable time = m_code.variableOf(m_code.numberOf(rollover.by));
        function.parameters = {time};
        const Step suffix{u"date"_s, {}, suffixFormat(*rollover.every).toStdString()};
        const Code period = Typed::passed(time.name, ValueType::Time).after({&suffix, 1}).code;
        function.finish(valueOf.with({Code::same(u"%1 + %2"_s).with({Code::text(name), period})}));
        return function.name;
    }

    TableCode &m_code;
    const Design &m_design;
};

} // namespace

TableCode TableCode::of(const Design &design, size_t table, const Code &module, const Domains &domains,
                        int64_t periods)
{
    const Table &own = design.tables[table];
    TableCode code{module, own, domains.source().scope()};
    passSaltsIn(code);
    for (const Field &field : code.table.fields)
        code.fieldNames.push_back(code.namer.take(field.name));

    Design salted;
    salted.tables = {code.table};
    TableWriter writer(code, salted);
    for (const LayoutId id : salted.layoutIds()) {
        if (!salted.layout(id).rowkey.isEmpty())
            writer.addLayout(id);
    }
    for (size_t field = 0; field < own.fields.size(); ++field) {
        const Field &derived = own.fields[field];
        if (derived.values == Generator::Derived
            && domains.determinedBy(derived.derivation.fields(), true).contains(derived.name))
            writer.addDerivation(field);
    }
    for (const Query &query : own.queries)
        addQuery(code, design, query, Plan::best(design, table, query, domains, periods), domains);
    return code;
}

const LayoutCode &TableCode::layoutNamed(const QString &name) const
{
    return *std::ranges::find(layouts, printedName(name), &LayoutCode::name);
}

Code TableCode::tableAt(const LayoutCode &layout, const Code &time) const
{
    return table.rollover.every ? callOf(layout.table, {time}) : layout.table;
}

Code callOf(const Code &function, const std::vector<Code> &arguments)
{
    return Code::same(u"%1(%2)"_s).with({function, Code::joined(arguments)});
}

} // namespace rowsmith
