#include "core/codegen/loader.h"

#include "core/codegen/library.h"
#include "core/codegen/wrapping.h"

#include <QDir>

#include <set>

namespace rowsmith {
namespace {

QString javaText(const QString &text)
{
    return Code::text(text).java;
}

QString javaTexts(const QStringList &texts)
{
    QStringList literals;
    std::ranges::transform(texts, std::back_inserter(literals), javaText);
    return literals.join(u", ");
}

QString mappingClass(const TableCode &code)
{
    return capitalised(code.module.java) + u"Mapping"_s;
}

/// Writes the class that ties a table's key code to the fields of a source.
class MappingWriter
{
public:
    MappingWriter(const Design &design, const KeyCode::Unit &unit)
        : m_design(design)
        , m_unit(unit)
        , m_code(unit.code)
        , m_table(design.tables[unit.table])
        , m_domains(m_table, unit.source, double(m_table.workload.days))
    { }

    QString write(const QString &stateTable)
    {
        add(fill(u"super(%1);"_s, javaTexts({m_code.layouts.front().name, stateTable})));
        addFields();
        const LayoutCode &data = m_code.layouts.front();
        QStringList address = data.key.pattern.fields();
        for (const ColumnCode &column : data.columns)
            address << column.address.qualifier.fields();
        if (m_table.rollover.every)
            address << m_table.rollover.by;
        address.removeDuplicates();
        add(fill(u"identity = new String[] {%1};"_s, javaTexts(m_table.identity)));
        add(fill(u"addressFields = new String[] {%1};"_s, javaTexts(address)));
        if (m_table.rollover.every)
            add(fill(u"rollover = %1;"_s, javaText(m_table.rollover.by)));
        if (!m_table.sample.time.isEmpty())
            add(fill(u"arrival = %1;"_s, javaText(m_table.sample.time)));
        if (!m_table.sample.encoding.isEmpty())
            add(fill(u"encoding = %1;"_s, javaText(m_table.sample.encoding)));
        addLayout(data, {m_unit.table});
        for (size_t index = 0; index < m_table.indexes.size(); ++index) {
            if (!m_table.indexes[index].rowkey.isEmpty())
                addLayout(m_code.layoutNamed(m_table.indexes[index].name), {m_unit.table, index});
        }
        return fill(
            u"/** Ties {@link %1} to the columns of a source. */\npublic final class %2 extends Mapping {\n"
            "  public %2() {\n%3  }\n}\n"_s,
            m_code.javaClass(), mappingClass(m_code), m_body);
    }

private:
    void add(const QString &statement) { m_body += wrappedCode(statement, 4, javaStyle); }

    QString valueOf(size_t field) const
    {
        const auto &[name, type] = m_code.scope.fields[field];
        return fill(u"values.%1(%2)"_s, u"time number text bytes"_s.split(u' ').at(int(type)),
                    javaText(name));
    }

    QString applied(const Routine &routine) const
    {
        QStringList arguments;
        for (const size_t field : routine.fields)
            arguments << valueOf(field);
        return fill(u"values -> %1.%2(%3)"_s, m_code.javaClass(), routine.name.java, arguments.join(u", "));
    }

    void addFields()
    {
        for (const LayoutCode &layout : m_code.layouts) {
            m_needed.insert(layout.key.fields.begin(), layout.key.fields.end());
            for (const ColumnCode &column : layout.columns)
                m_needed.insert(column.routine.fields.begin(), column.routine.fields.end());
        }
        for (const QString &name : m_table.identity + QStringList{m_table.rollover.by, m_table.sample.time}) {
            if (const std::optional<size_t> field = m_table.findField(name))
                m_needed.insert(*field);
        }
        for (const size_t field : m_needed) {
            if (field < m_table.fields.size())
                addField(field);
            else
                add(fill(u"salt(%1, %2L);"_s, javaText(m_code.scope.fields[field].name),
                         m_code.saltBounds[field - m_table.fields.size()]));
        }
    }

    void addField(size_t number)
    {
        if (!m_added.insert(number).second)
            return;
        const Field &field = m_table.fields[number];
        QString statement =
            fill(u"%1(%2, Field.Type.%3)"_s, m_needed.contains(number) ? u"field"_s : u"input"_s,
                 javaText(field.name), typeName(field.type).toUpper());
        if (!field.header.isEmpty())
            statement += fill(u".headed(%1)"_s, javaText(field.header));
        if (!field.format.isEmpty())
            statement += fill(u".formatted(%1)"_s, javaText(field.format));
        if (const auto derivation = m_code.derivations.find(number); derivation != m_code.derivations.end()) {
            QStringList arguments = {applied(derivation->second)};
            for (const size_t input : derivation->second.fields) {
                addField(input);
                arguments << javaText(m_table.fields[input].name);
            }
            statement += fill(u".derived(%1)"_s, arguments.join(u", "));
        }
        add(statement + u';');
    }

    QString ownerOf(const LayoutCode &layout, const Template &rowkey) const
    {
        const std::vector<double> collisions = m_domains.collisionsOf(rowkey.parts);
        const auto isHeld = [&](const QString &field) {
            return tellsApart(collisions[m_domains.numberOf(field)]);
        };
        const auto isFixed = [](const ColumnCode &column) { return column.address.qualifier.isConstant(); };
        if (!m_table.identity.isEmpty() && std::ranges::all_of(m_table.identity, isHeld))
            return u"ONE_RECORD"_s;
        return std::ranges::all_of(layout.columns, isFixed) ? u"RECORDS_IN_TURN"_s : u"MANY_RECORDS"_s;
    }

    void addLayout(const LayoutCode &layout, LayoutId id)
    {
        const Code time =
            Code::same(m_table.rollover.every ? valueOf(m_code.numberOf(m_table.rollover.by)) : QString());
        m_body += u'\n';
        add(fill(u"%1layout = layout(Layout.Owner.%2, %3, values -> %4.%5, %6);"_s,
                 id.index ? QString() : u"Layout "_s, ownerOf(layout, m_design.layout(id).rowkey),
                 javaText(m_design.familiesOf(id).front().name), m_code.javaClass(),
                 m_code.tableAt(layout, time).java, applied(layout.key)));
        for (const auto &[address, routine] : layout.columns) {
            const std::vector<Part> &parts = address.qualifier.parts;
            if (address.qualifier.isConstant())
                add(fill(u"layout.fixedColumn(%1, %2, %3);"_s, javaText(address.family),
                         Code::bytes(parts.empty() ? Bytes() : parts.front().literal).java,
                         applied(routine)));
            else
                add(fill(u"layout.ownColumn(%1);"_s, applied(routine)));
        }
        if (id.index)
            add(fill(u"layout.pointer(%1::%2);"_s, m_code.javaClass(), layout.pointer.java));
    }

    const Design &m_design;
    const KeyCode::Unit &m_unit;
    const TableCode &m_code;
    const Table &m_table;
    Domains m_domains;
    std::set<size_t> m_needed;
    std::set<size_t> m_added;
    QString m_body;
};

} // namespace

Design stateDesign(const Design &design, const KeyCode &code)
{
    QStringList taken;
    for (const LayoutId id : design.layoutIds())
        taken << design.layout(id).name;
    Design state;
    state.name = u"The state tables of the Canal writer"_s;
    state.cluster = design.cluster;
    for (const KeyCode::Unit &unit : code.units) {
        Table &table = state.tables.emplace_back();
        table.name = taken.emplace_back(uniqueName(unit.code.table.name + u"_state"_s, taken));
        table.description =
            u"Each record's last timestamp and offset. It must outlive the rows, so it has no TTL."_s;
        table.families = {{u"s"_s}};
        // Its keys are digests.
        table.splits = {SplitMethod::Uniform, std::clamp<int64_t>(design.cluster.regionServers, 2, 256)};
    }
    return state;
}

Files loaderProject(const Design &design, const KeyCode &code, const Design &state)
{
    Files gaps = code.gaps(&Code::java);
    Files files = javaProject(code,
                              {{u"DEPENDENCIES"_s, codeResource(u"loader/dependencies.xml"_s)},
                               {u"PLUGINS"_s, codeResource(u"loader/plugins.xml"_s, gaps)}});
    for (size_t place = 0; place < code.units.size(); ++place) {
        const QString name = mappingClass(code.units[place].code);
        files.insert(
            javaFile(code, name, MappingWriter(design, code.units[place]).write(state.tables[place].name)));
        gaps[u"MAPPINGS"_s] += fill(u"      new %1(),\n"_s, name);
    }
    files.insert(javaResource(code, u"java/Column"_s, gaps));
    for (const QString &name : QDir(u":/code/loader"_s).entryList({u"*.java"_s}))
        files.insert(javaResource(code, u"loader/"_s + name.section(u'.', 0, 0), gaps));
    gaps[u"MAPPING"_s] = mappingClass(code.units.front().code);
    // HBase lets no character into a table's name that means anything to a shell.
    gaps[u"TABLEOPTION"_s] = code.units.size() > 1
        ? fill(u"--table %1 "_s, code.units.front().code.layouts.front().name)
        : QString();
    files[u"README.md"_s] = codeResource(u"loader/README.md"_s, gaps);
    return files;
}

} // namespace rowsmith
