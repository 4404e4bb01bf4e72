#include "core/analysis/changes.h"

#include "core/schema/migration.h"

#include <QFileInfo>
#include <QHash>

namespace rowsmith {
namespace {

QString fullName(const QString &name)
{
    return TableName(name).full();
}

QStringList cautionsAbout(const KnownSchema &before, const KnownSchema &after)
{
    QStringList cautions;
    for (const auto &[schema, side] : {std::pair(&before, u"old"_s), {&after, u"new"_s}}) {
        if (schema->hasUnreadLines)
            cautions << fill(
                u"WARNING: the %1 side may be incomplete, since\nsome of its lines were left out."_s, side);
        if (!schema->uncounted.isEmpty())
            cautions << fill(
                u"WARNING: the %1 side may be incomplete, since\nno count of families ends the output for %2."_s,
                side, someOf(schema->uncounted));
    }
    if (!before.isSpec || !after.isSpec)
        cautions << u"Row keys were not compared: only a spec has them."_s;
    return cautions;
}

class Comparer
{
public:
    Comparer(const KnownSchema &before, const KnownSchema &after)
        : m_before(before)
        , m_after(after)
    {
        for (const LayoutId id : after.design.layoutIds())
            m_layouts.insert(fullName(after.design.layout(id).name), id);
    }

    Changes run(const std::vector<PhysicalTable> &existing, const std::vector<PhysicalTable> &wanted,
                const Days &days)
    {
        m_changes.cautions = cautionsAbout(m_before, m_after);
        compareNamespaces();
        findMigrations();
        QHash<QString, const PhysicalTable *> unmatched;
        for (const PhysicalTable &table : wanted)
            unmatched.insert(fullName(table.name), &table);
        for (const PhysicalTable &old : existing) {
            if (const PhysicalTable *table = unmatched.take(fullName(old.name))) {
                alter(old, table->id);
                compareSplits(old, *table);
            } else if (const std::optional<LayoutId> id = rolloverOf(old.name)) {
                // A period does not stop being the design's when the workload moves on.
                alter(old, *id);
                if (m_before.isSpec && !days.isSet())
                    add(Changes::Note, *id, old.name,
                        u"kept, though it is outside the design's periods now"_s);
            } else {
                m_changes.dropped << old.name;
                add(Changes::Loss, m_before.design.layout(old.id).name, old.name,
                    u"dropped, with all its rows"_s);
            }
        }
        for (const PhysicalTable &table : wanted) {
            if (unmatched.contains(fullName(table.name)))
                create(table, unmatched);
        }
        std::ranges::stable_sort(m_changes.lines, {}, &Changes::Line::kind);
        return std::move(m_changes);
    }

private:
    void add(Changes::Kind kind, const QString &group, const QString &subject, const QString &text)
    {
        const auto [place, isNew] = m_places.try_emplace({kind, group, text}, m_changes.lines.size());
        if (isNew)
            m_changes.lines.push_back({kind, {}, text});
        m_changes.lines[place->second].subjects << subject;
    }

    void add(Changes::Kind kind, LayoutId id, const QString &table, const QString &text)
    {
        add(kind, m_after.design.layout(id).name, table, text);
    }

    /// The table or index of which \a name is a period.
    std::optional<LayoutId> rolloverOf(const QString &name) const
    {
        const auto id = m_layouts.constFind(fullName(name.section(u'_', 0, -2)));
        if (id == m_layouts.constEnd())
            return {};
        const std::optional<PeriodLength> every = m_after.design.tables[id->table].rollover.every;
        return every && isPeriodSuffix(u'_' + name.section(u'_', -1), *every) ? std::optional(*id)
                                                                              : std::nullopt;
    }

    void compareNamespaces()
    {
        const std::vector<Namespace> existing = m_before.design.allNamespaces();
        const auto isKnown = [](const KnownSchema &schema, const QString &name) {
            return schema.isSpec || namesOf(schema.design.namespaces).contains(name);
        };
        std::vector<Namespace> wanted = m_after.design.allNamespaces();
        for (const Namespace &old : existing) {
            if (old.name == defaultNamespace && !namesOf(wanted).contains(old.name))
                wanted.push_back({old.name});
            else if (!namesOf(wanted).contains(old.name))
                add(Changes::Note, QString(), u"Namespace "_s + old.name,
                    u"kept, since it may hold other tables"_s);
        }
        for (const Namespace &space : wanted) {
            const QString subject = u"Namespace "_s + space.name;
            const auto old = std::ranges::find(existing, space.name, &Namespace::name);
            if (old == existing.end()) {
                m_changes.namespaces.push_back({space, {}});
                if (space.name != defaultNamespace || !space.properties.empty())
                    add(Changes::Safe, subject, subject,
                        space.name == defaultNamespace ? u"its properties are set"_s : u"created"_s);
            } else if (!isKnown(m_before, space.name)) {
                if (!space.properties.empty())
                    add(Changes::Note, subject, subject,
                        u"its properties are not compared. Add the output of describe_namespace."_s);
            } else if (isKnown(m_after, space.name)
                       && !std::ranges::is_permutation(old->properties, space.properties)) {
                m_changes.namespaces.push_back({space, old->properties});
                add(Changes::Safe, subject, subject, u"its properties change"_s);
            }
        }
    }

    void findMigrations()
    {
        for (const LayoutId old : m_before.design.layoutIds()) {
            const QString &name = m_before.design.layout(old).name;
            if (const auto id = m_layouts.constFind(fullName(name)); id != m_layouts.constEnd()) {
                for (const QString &reason : reasonsToMigrate({m_before.design, old}, {m_after.design, *id}))
                    add(Changes::Migration, name, name, reason);
                for (const QString &field : newlyIncluded({m_before.design, old}, {m_after.design, *id}))
                    add(Changes::Note, name, name,
                        fill(
                            u"its old rows lack %1, which it now includes. Backfill them before reading that from it."_s,
                            field));
            }
        }
    }

    void alter(const PhysicalTable &old, LayoutId id)
    {
        const QString name = fullName(old.name);
        TableState before = TableState::of(m_before.design, old.id);
        before.isPartial = m_before.hasUnreadLines || m_before.uncounted.contains(name);
        Alteration way = Alteration::between(
            std::move(before), TableState::of(m_after.design, id), m_after.design.cluster.hbase,
            m_before.described.contains(name) || m_after.described.contains(name));
        for (const auto &[kind, texts] : {std::pair(Changes::Loss, way.losses),
                                          {Changes::Safe, way.changes},
                                          {Changes::Note, way.notes}}) {
            for (const QString &text : texts)
                add(kind, id, old.name, text);
        }
        if (!way.changes.isEmpty() || !way.losses.isEmpty())
            m_changes.altered.emplace_back(old.name, std::move(way));
    }

    void compareSplits(const PhysicalTable &old, const PhysicalTable &table)
    {
        const QString name = fullName(old.name);
        if (!m_before.withoutSplits.contains(name) && !m_after.withoutSplits.contains(name)
            && old.splitPoints != table.splitPoints)
            add(Changes::Note, table.id, table.name,
                u"its split points differ. Only create takes them, so it keeps the regions that it has."_s);
    }

    void create(const PhysicalTable &table, const QHash<QString, const PhysicalTable *> &created)
    {
        const Design &design = m_after.design;
        const QString indexed =
            design.tables[table.id.table].name + table.name.mid(design.layout(table.id).name.size());
        m_changes.created.push_back(table);
        add(Changes::Safe, table.id, table.name, u"created"_s);
        if (table.id.index && !created.contains(fullName(indexed)))
            add(Changes::Note, table.id, table.name,
                u"a new index starts empty. Fill it from the rows that exist before reading through it."_s);
        if (m_after.withoutSplits.contains(fullName(table.name)))
            add(Changes::Note, table.id, table.name,
                u"its split points are not known, so it gets one region"_s);
    }

    const KnownSchema &m_before;
    const KnownSchema &m_after;
    QHash<QString, LayoutId> m_layouts;
    Changes m_changes;
    std::map<std::tuple<Changes::Kind, QString, QString>, size_t> m_places;
};

/// An old spec is often a copy from version control, away from its sample files.
KnownSchema withSampleFiles(KnownSchema old, const Design &current)
{
    const auto isMissing = [&](const Table &table) {
        return !table.sample.file.isEmpty() && !QFileInfo::exists(old.design.samplePath(table));
    };
    if (std::ranges::any_of(old.design.tables, isMissing))
        old.design.folder = current.folder;
    return old;
}

} // namespace

Result<Changes> Changes::between(const KnownSchema &before, const KnownSchema &after, const Days &days,
                                 Analyzer &analyzer, const Job &job)
{
    RS_TRY(const std::vector<PhysicalTable> wanted,
           acceptableTables(after.design, after.design.layoutIds(), days, analyzer, job));
    KnownSchema old = withSampleFiles(before, after.design);
    std::vector<PhysicalTable> existing;
    for (const LayoutId id : old.design.layoutIds()) {
        Result<std::vector<PhysicalTable>> tables = chosenTables(old.design, id, {}, analyzer, job);
        if (!tables) {
            // Only the names are needed. The split points are for a note.
            old.design.layout(id).splits = {};
            tables = chosenTables(old.design, id, {}, analyzer, job);
            if (!tables)
                return fail(Tr::tr("The periods of the older design cannot be told. %1"),
                            tables.error().message);
            for (const PhysicalTable &table : *tables)
                old.withoutSplits.insert(fullName(table.name));
        }
        std::ranges::move(*tables, std::back_inserter(existing));
    }
    return Comparer(old, after).run(existing, wanted, days);
}

} // namespace rowsmith
