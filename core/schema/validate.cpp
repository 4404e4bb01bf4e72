#include "core/schema/validate.h"

#include "core/base/limits.h"
#include "core/key/syntax.h"
#include "core/schema/fieldvalues.h"
#include "core/schema/property.h"

#include <QSet>

namespace rowsmith {
namespace {

const QString nameKey = u"name"_s;

template<typename Item>
Status checkNames(const std::vector<Item> &items, const QString &unnamed, const QString &repeated)
{
    QSet<QString> seen;
    for (const Item &item : items) {
        if (item.name.isEmpty())
            return item.origin.fail(nameKey, unnamed);
        if (seen.contains(item.name))
            return item.origin.fail(nameKey, repeated, quoted(item.name));
        seen.insert(item.name);
    }
    return {};
}

Status checkAccepted(const Entries &accept, const Origin &origin)
{
    const QStringList &rules = ruleNames();
    for (const Entry &entry : accept) {
        if (!rules.contains(entry.key, Qt::CaseInsensitive)) {
            return origin.fail(u"accept/"_s + entry.key, Tr::tr("There is no rule %1.%2"), quoted(entry.key),
                               didYouMean(entry.key, rules));
        }
    }
    return {};
}

Status checkSettings(const Settings &settings, const std::vector<Setting> &known, HBaseVersion target,
                     const Origin &origin, const QString &prefix)
{
    for (const Setting &setting : known) {
        const QString value = settings.value(setting.name);
        if (value.isEmpty())
            continue;
        const QString lack =
            setting.versionsFor(value).lack(setting.name + u' ' + setting.display(value), target);
        if (!lack.isEmpty())
            return origin.fail(prefix + setting.name, lack);
    }
    for (const Entries *map : {&settings.configuration, &settings.metadata}) {
        for (const Entry &entry : *map) {
            if (sameWord(entry.key, u"encryption_key"))
                return failAt(entry.place, secretRefusal());
        }
    }
    return {};
}

Status checkSplits(const Layout &layout)
{
    const Splits &splits = layout.splits;
    const QString key = u"splits"_s;
    if (splits.takesRegions() && splits.method != SplitMethod::Buckets && !splits.regions) {
        return layout.origin.fail(key, Tr::tr("Splitting by %1 needs a number of regions."),
                                  splitMethodNames().at(int(splits.method)));
    }
    if (splits.method == SplitMethod::Range && (splits.start.empty() || splits.end.empty()))
        return layout.origin.fail(key, Tr::tr("Splitting by range needs a start and an end."));
    if (std::ssize(splits.keys) >= limits::regions)
        return layout.origin.fail(key, Tr::tr("These keys make more than the limit of %1 regions."),
                                  grouped(limits::regions));
    return {};
}

class TableChecker
{
public:
    TableChecker(const Table &table, Scope scope, Timeline timeline, HBaseVersion target)
        : m_table(table)
        , m_scope(std::move(scope))
        , m_timeline(timeline)
        , m_target(target)
        , m_work(table.fields.size(), unvisited)
    { }

    Status check()
    {
        if (m_table.families.empty())
            return m_table.origin.fail(u"families"_s, Tr::tr("%1 needs at least one family."),
                                       quoted(m_table.name));
        if (std::ssize(m_table.fields) > limits::fields)
            return m_table.origin.fail(u"fields"_s, Tr::tr("A table can have at most %1 fields."),
                                       grouped(limits::fields));
        RS_CHECK(checkNames(m_table.fields, Tr::tr("A field needs a name."),
                            Tr::tr("There is already a field %1.")));
        for (const Field &field : m_table.fields)
            RS_CHECK(checkField(field));
        for (size_t field = 0; field < m_table.fields.size(); ++field)
            RS_CHECK(workFor(field, 0));
        RS_CHECK(checkLayout(m_table));
        RS_CHECK(checkFieldsExist(m_table.identity, m_table.origin, u"identity"_s));
        RS_CHECK(checkTimeFields());
        for (const Index &index : m_table.indexes) {
            RS_CHECK(checkLayout(index));
            RS_CHECK(checkFieldsExist(index.include, index.origin, u"include"_s));
        }
        RS_CHECK(checkNames(m_table.queries, Tr::tr("A query needs a name."),
                            Tr::tr("There is already a query %1.")));
        for (const Query &query : m_table.queries)
            RS_CHECK(checkQuery(query));
        return {};
    }

private:
    static constexpr int64_t unvisited = 0;
    static constexpr int64_t visiting = -1;

    Result<ValueType> typeOfField(const QString &name, const Origin &origin, const QString &path) const
    {
        if (const std::optional<size_t> field = m_table.findField(name))
            return m_table.fields[*field].type;
        return origin.fail(path, Tr::tr("There is no field %1.%2"), quoted(name),
                           didYouMean(name, namesOf(m_table.fields)));
    }

    Status checkFieldsExist(const QStringList &names, const Origin &origin, const QString &key) const
    {
        for (const QString &name : names)
            RS_CHECK(typeOfField(name, origin, key + u'/' + name));
        return {};
    }

    Status checkOptionalField(const QString &name, const Origin &origin, const QString &key) const
    {
        return name.isEmpty() ? Status() : checkFieldsExist({name}, origin, key);
    }

    Status checkLayout(const Layout &layout) const
    {
        RS_CHECK(layout.origin.located(u"rowkey"_s, KeyProgram::compile(layout.rowkey, m_scope)));
        RS_CHECK(checkTemplateLength(printTemplate(layout.rowkey)));
        RS_CHECK(checkNames(layout.families, Tr::tr("A family needs a name."),
                            Tr::tr("There is already a family %1.")));
        for (const Family &family : layout.families)
            RS_CHECK(checkSettings(family.settings, familySettings(), m_target, family.origin, {}));
        RS_CHECK(checkSettings(layout.options, tableSettings(), m_target, layout.origin, u"options/"_s));
        RS_CHECK(checkSplits(layout));
        return checkAccepted(layout.accept, layout.origin);
    }

    Status checkField(const Field &field) const
    {
        if (!isFieldName(field.name))
            return field.origin.fail(nameKey,
                                     Tr::tr("A field's name has only letters, digits and _, unlike %1."),
                                     quoted(field.name));
        RS_CHECK(checkOptionalField(field.per, field.origin, u"per"_s));
        RS_CHECK(checkGenerator(field));
        if (!field.column)
            return {};
        const QStringList families = namesOf(m_table.families);
        if (!families.contains(field.column->family) || field.column->family.contains(u':')) {
            return field.origin.fail(
                u"column"_s, Tr::tr("%1 is stored in the family %2, which the table does not have.%3"),
                field.name, quoted(field.column->family), didYouMean(field.column->family, families));
        }
        RS_CHECK(cellOf(field, *field.column, m_scope));
        return {};
    }

    Status checkGenerator(const Field &field) const
    {
        if (generatedType(field) > field.type) {
            return field.origin.fail(
                u"values"_s, Tr::tr("%1 values cannot fill %2, whose type is %3. Make it text or bytes."),
                generatorNames().at(int(field.generator())), field.name, typeName(field.type));
        }
        constexpr int64_t idsPerMillisecond = 4096;
        switch (field.generator()) {
        case Generator::Uniform:
            RS_CHECK(uniformRange(field, m_timeline, m_scope.zone));
            break;
        case Generator::Choice:
            RS_CHECK(choicesOf(field, m_scope.zone));
            break;
        case Generator::Pattern:
            RS_CHECK(patternOf(field));
            break;
        case Generator::Derived:
            RS_CHECK(derivationOf(field, m_scope));
            break;
        case Generator::Snowflake:
            if (m_timeline.rowsPerDay() / msPerDay >= (idsPerMillisecond - 1) * field.workers)
                return field.origin.fail(u"workers"_s,
                                         Tr::tr("A snowflake worker makes 4,096 ids a millisecond, so this "
                                                "rate needs more workers."));
            break;
        default:
            break;
        }
        return {};
    }

    /// How many fields are generated to make this one. It also finds circles.
    Result<int64_t> workFor(size_t number, int64_t depth)
    {
        const Field &field = m_table.fields[number];
        if (m_work[number] == visiting)
            return field.origin.fail({}, Tr::tr("%1 depends on itself, through template or per."),
                                     field.name);
        if (m_work[number] != unvisited)
            return m_work[number];
        m_work[number] = visiting;
        int64_t work = 1;
        for (const QString &input : field.inputs()) {
            RS_TRY(const int64_t more,
                   depth > limits::derivationWork
                       ? depth
                       : workFor(m_table.findField(input).value_or(number), depth + 1));
            work += more;
        }
        if (work > limits::derivationWork)
            return field.origin.fail({}, Tr::tr("%1 is made from more than the limit of %2 values."),
                                     field.name, grouped(limits::derivationWork));
        return m_work[number] = work;
    }

    Status checkTimeFields() const
    {
        const Origin &origin = m_table.origin;
        if (const QString &name = m_table.sample.time; !name.isEmpty()) {
            const QString key = u"sample/time"_s;
            RS_TRY(const ValueType type, typeOfField(name, origin, key));
            if (!isNumeric(type) || m_table.fields[m_table.findField(name).value_or(0)].values)
                return origin.fail(
                    key,
                    Tr::tr("Rows arrive in the order of a time or an int from the file, which %1 is not."),
                    name);
        }
        if (m_table.rollover.every) {
            const QString key = u"rollover/by"_s;
            if (m_table.rollover.by.isEmpty())
                return origin.fail(key, Tr::tr("Rollover needs a time field to go by."));
            RS_TRY(const ValueType type, typeOfField(m_table.rollover.by, origin, key));
            if (type != ValueType::Time)
                return origin.fail(key, Tr::tr("Rollover goes by a time field, which %1 is not."),
                                   m_table.rollover.by);
        }
        return {};
    }

    Status checkQuery(const Query &query) const
    {
        RS_CHECK(checkFieldsExist(query.equals, query.origin, u"equals"_s));
        RS_CHECK(checkOptionalField(query.range, query.origin, u"range"_s));
        RS_CHECK(checkOptionalField(query.order, query.origin, u"order"_s));
        if (!query.span.isEmpty()) {
            const QString key = u"span"_s;
            RS_TRY(const ValueType type, typeOfField(query.range, query.origin, key));
            const auto parse = type == ValueType::Time ? parseDuration : parseInteger;
            RS_TRY(const int64_t span, query.origin.located(key, parse(query.span)));
            if (span < 1)
                return query.origin.fail(key, Tr::tr("A span is more than 0."));
        }
        return checkAccepted(query.accept, query.origin);
    }

    const Table &m_table;
    Scope m_scope;
    Timeline m_timeline;
    HBaseVersion m_target;
    std::vector<int64_t> m_work;
};

} // namespace

QString secretRefusal()
{
    return Tr::tr(
        "encryption_key is a secret, and specs are shared. Set encryption alone, and HBase makes the key.");
}

Status validate(const Design &design)
{
    RS_CHECK(design.origin.located(u"time_zone"_s, TimeZone::named(design.timeZone)));
    RS_CHECK(checkNames(design.namespaces, Tr::tr("A namespace needs a name."),
                        Tr::tr("There is already a namespace %1.")));
    QSet<QString> seen;
    for (const LayoutId id : design.layoutIds()) {
        const Layout &layout = design.layout(id);
        const QString name = TableName(layout.name).full();
        if (layout.name.isEmpty())
            return layout.origin.fail(nameKey, Tr::tr("A table needs a name."));
        if (seen.contains(name))
            return layout.origin.fail(nameKey, Tr::tr("There is already a table %1."), quoted(layout.name));
        seen.insert(name);
    }
    for (const Table &table : design.tables) {
        RS_TRY(Scope scope, design.scopeOf(table));
        RS_TRY(const Timeline timeline, Timeline::of(table, scope.zone));
        RS_CHECK(TableChecker(table, std::move(scope), timeline, design.cluster.hbase).check());
    }
    return {};
}

} // namespace rowsmith
