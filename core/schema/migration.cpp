#include "core/schema/migration.h"

#include "core/key/syntax.h"

namespace rowsmith {
namespace {

class Comparison
{
public:
    Comparison(const LayoutOf &before, const LayoutOf &after)
        : m_before(before)
        , m_after(after)
    { }

    /// A field that was renamed in the window keeps its seed.
    const Field *successorOf(const Field &old) const
    {
        const std::vector<Field> &fields = m_after.table().fields;
        auto found = std::ranges::find(fields, old.name, &Field::name);
        if (found == fields.end())
            found = std::ranges::find(fields, old.seedOrName(), &Field::seedOrName);
        return found == fields.end() ? nullptr : &*found;
    }

    /// Whether both give the same bytes for the same record.
    bool isSame(const Template &old, const Template &now) const
    {
        return std::ranges::equal(old.parts, now.parts,
                                  [this](const Part &a, const Part &b) { return isSame(a, b); });
    }

private:
    bool isSame(Part old, const Part &now) const
    {
        const bool readsZone = std::ranges::count(old.steps, u"date"_s, &Step::name) > 0;
        if (readsZone && m_before.design.timeZone != m_after.design.timeZone)
            return false;
        if (old.source == Source::Field) {
            const Field &field = m_before.table().fields[m_before.table().findField(old.field).value_or(0)];
            const Field *successor = successorOf(field);
            if (!successor || !isSame(field.derivation, successor->derivation))
                return false;
            // With no steps, a number and its digits are the same bytes.
            if (successor->type != field.type && !old.steps.empty())
                return false;
            old.field = successor->name;
        }
        return old == now;
    }

    const LayoutOf &m_before;
    const LayoutOf &m_after;
};

} // namespace

QStringList reasonsToMigrate(const LayoutOf &before, const LayoutOf &after)
{
    const Template &oldKey = before.layout().rowkey;
    const Template &newKey = after.layout().rowkey;
    if (oldKey.isEmpty() || newKey.isEmpty())
        return {};
    const Comparison comparison(before, after);
    const Table &old = before.table();
    const Table &now = after.table();
    QStringList reasons;
    if (!comparison.isSame(oldKey, newKey)) {
        reasons
            << (oldKey == newKey
                    ? fill(
                          u"the row key %1 gives other bytes, since a field of it or the time zone changes"_s,
                          printTemplate(newKey))
                    : fill(u"the row key changes from %1 to %2"_s, printTemplate(oldKey),
                           printTemplate(newKey)));
    } else if (after.id.index && !old.rowkey.isEmpty() && !now.rowkey.isEmpty()
               && !comparison.isSame(old.rowkey, now.rowkey)) {
        reasons << fill(u"its cells point to the old row keys of %1"_s, now.name);
    }
    if (old.rollover.every != now.rollover.every) {
        reasons << u"the rollover changes, so rows belong in tables of other names"_s;
    } else if (old.rollover.every
               && (before.design.timeZone != after.design.timeZone
                   || !comparison.isSame({{Part::ofField(old.rollover.by)}},
                                         {{Part::ofField(now.rollover.by)}}))) {
        reasons << u"the rollover goes by another field or time zone, so rows belong in other periods"_s;
    }
    for (const Field &field : after.id.index ? std::vector<Field>() : old.fields) {
        const Field *successor = comparison.successorOf(field);
        if (field.column && successor && successor->column
            && (field.column->family != successor->column->family
                || !comparison.isSame(field.column->qualifier, successor->column->qualifier)
                || !comparison.isSame(field.storedAs(), successor->storedAs())))
            reasons << fill(u"%1 is stored in another column or form"_s, successor->name);
    }
    return reasons;
}

QStringList newlyIncluded(const LayoutOf &before, const LayoutOf &after)
{
    if (!before.id.index || !after.id.index)
        return {};
    QStringList added = after.table().indexes[*after.id.index].include;
    for (const Field &field : before.table().fields) {
        const Field *successor = Comparison(before, after).successorOf(field);
        if (successor && before.table().indexes[*before.id.index].include.contains(field.name))
            added.removeAll(successor->name);
    }
    return added;
}

} // namespace rowsmith
