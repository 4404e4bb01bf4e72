#include "core/schema/alteration.h"

#include "core/base/units.h"
#include "core/schema/refusals.h"

#include <ranges>

namespace rowsmith {
namespace {

const QString ttl = u"ttl"_s;
const QString versions = u"versions"_s;
const QString minVersions = u"min_versions"_s;
const QString keepDeleted = u"keep_deleted_cells"_s;

void setValue(Settings &settings, const QString &name, const QString &value)
{
    if (value.isEmpty())
        settings.values.erase(name);
    else
        settings.values[name] = value;
}

const Setting &familySetting(const QString &name)
{
    return *std::ranges::find(familySettings(), name, &Setting::name);
}

QString effective(const Settings &settings, const QString &name)
{
    return settings.values.contains(name) ? settings.value(name) : familySetting(name).storedDefault();
}

std::map<int, QString> coprocessorsOf(const Settings &options)
{
    std::map<int, QString> all;
    for (const Entry &entry : options.metadata) {
        if (coprocessorNumber(entry.key) > 0)
            all[coprocessorNumber(entry.key)] = entry.value;
    }
    return all;
}

/// Rewrites \a before in the words of \a after, wherever the two mean the same to HBase.
void alignOptions(Settings &before, Settings &after, HBaseVersion target, bool isDescribed,
                  QStringList &notes)
{
    const auto takeTracker = [](Settings &options) {
        const QString tracker =
            lookUp(options.metadata, fileTrackerKey) + lookUp(options.configuration, fileTrackerKey);
        setEntry(options.metadata, fileTrackerKey, {});
        setEntry(options.configuration, fileTrackerKey, {});
        return tracker.isEmpty() ? u"DEFAULT"_s : tracker;
    };
    if (const QString old = takeTracker(before), wanted = takeTracker(after);
        old != wanted && wanted != u"DEFAULT")
        notes << fill(u"alter cannot set %1. Use the shell's change_sft."_s, fileTrackerKey);

    // HBase stores this one as a durability.
    for (Settings *options : {&before, &after}) {
        if (const auto deferred = options->values.extract(u"deferred_log_flush"_s))
            options->values.try_emplace(u"durability"_s,
                                        deferred.mapped() == u"true" ? u"ASYNC_WAL"_s : u"SYNC_WAL"_s);
    }
    // The 2.6 shell stores the first of these under the name of the second.
    const QString size = u"normalizer_target_region_size"_s;
    const QString newName = size + u"_mb"_s;
    if (isDescribed && !after.values.contains(newName) && before.value(newName) == after.value(size)
        && after.values.contains(size)) {
        before.values[size] = after.value(size);
        before.values.erase(newName);
    }
    if (target != HBaseVersion::V14) {
        Entries shared = std::exchange(before.metadata, {});
        std::ranges::move(std::exchange(before.configuration, {}), std::back_inserter(shared));
        for (const Entry &entry : shared)
            (lookUp(after.configuration, entry.key).isEmpty() ? before.metadata : before.configuration)
                .push_back(entry);
    }
    const std::map<int, QString> wanted = coprocessorsOf(after);
    if (isDescribed
        && std::ranges::equal(coprocessorsOf(before) | std::views::values, wanted | std::views::values)) {
        for (Settings *options : {&before, &after})
            std::erase_if(options->metadata,
                          [](const Entry &entry) { return coprocessorNumber(entry.key) > 0; });
    }
}

void alignFamily(Settings &before, const Settings &after, bool isDescribed)
{
    for (const Setting &setting : familySettings()) {
        const QString wanted = after.value(setting.name);
        if ((isDescribed || setting.isAlwaysStored) && setting.isDefault(before.value(setting.name))
            && setting.isDefault(wanted))
            setValue(before, setting.name, wanted);
    }
}

/// The settings whose change makes HBase delete cells, each with which cells.
std::map<QString, QString> lossesBetween(const Settings &before, const Settings &after)
{
    const auto falls = [&](const QString &name) {
        return effective(after, name).toLongLong() < effective(before, name).toLongLong();
    };
    const QStringList keepsMore = {u"FALSE"_s, u"TTL"_s, u"TRUE"_s};
    std::map<QString, QString> losses;
    if (falls(ttl))
        losses[ttl] = u"older cells are deleted"_s;
    if (falls(versions))
        losses[versions] = u"older versions are deleted"_s;
    if (falls(minVersions) && effective(after, ttl) != toText(forever))
        losses[minVersions] = u"versions that were kept past the TTL are deleted"_s;
    if (keepsMore.indexOf(effective(after, keepDeleted)) < keepsMore.indexOf(effective(before, keepDeleted)))
        losses[keepDeleted] = u"deleted cells that were kept are purged"_s;
    return losses;
}

/// Whether setting these on a family that exists could delete cells, whatever it has now.
bool couldDelete(const Settings &settings)
{
    Settings keepsAll;
    keepsAll.values = {{ttl, toText(forever)},
                       {versions, toText(forever)},
                       {minVersions, toText(forever)},
                       {keepDeleted, u"TRUE"_s}};
    return settings.values.contains(minVersions)
        || std::ranges::any_of(lossesBetween(keepsAll, settings),
                               [&](const auto &loss) { return settings.values.contains(loss.first); });
}

QString describeValue(const Setting &setting, const Settings &before, const Settings &after)
{
    const auto shown = [&](const Settings &settings) {
        const QString value = settings.value(setting.name);
        if (value.isEmpty())
            return setting.isAlwaysStored ? setting.fallback : u"unset"_s;
        return setting.display(value);
    };
    return fill(u"%1, from %2 to %3"_s, setting.shellName(), shown(before), shown(after));
}

QStringList describeSettings(const std::vector<Setting> &known, const Settings &before, const Settings &after)
{
    QStringList lines;
    for (const Setting &setting : known) {
        if (before.value(setting.name) != after.value(setting.name))
            lines << describeValue(setting, before, after);
    }
    const Settings added = settingsAdded(before, after);
    const Settings removed = settingsRemoved(before, after);
    for (const auto map : {&Settings::metadata, &Settings::configuration}) {
        for (const Entry &entry : added.*map)
            lines << fill(u"%1 set to %2"_s, entry.key, quoted(entry.value));
        for (const Entry &entry : removed.*map)
            lines << fill(u"%1 removed"_s, entry.key);
    }
    return lines;
}

size_t countRefusals(const TableState &state, HBaseVersion target)
{
    Design design;
    design.cluster.hbase = target;
    Table &table = design.tables.emplace_back();
    table.name = u"t"_s;
    table.families = state.families;
    table.options = state.options;
    return refusalsOf(design, {}, {}).size();
}

} // namespace

TableState TableState::of(const Design &design, LayoutId id)
{
    TableState state{design.familiesOf(id), storedOptions(design.layout(id))};
    std::erase_if(state.options.metadata, isAddedByHBase);
    for (Family &family : state.families)
        std::erase_if(family.settings.metadata, isAddedByHBase);
    return state;
}

const Family *TableState::findFamily(const QString &name) const
{
    const auto found = std::ranges::find(families, name, &Family::name);
    return found == families.end() ? nullptr : &*found;
}

Settings settingsAdded(const Settings &from, const Settings &to)
{
    Settings added = to;
    std::erase_if(added.values, [&](const auto &pair) { return from.value(pair.first) == pair.second; });
    for (const auto map : {&Settings::metadata, &Settings::configuration})
        std::erase_if(added.*map,
                      [&](const Entry &entry) { return lookUp(from.*map, entry.key) == entry.value; });
    return added;
}

Settings settingsRemoved(const Settings &from, const Settings &to)
{
    Settings removed = from;
    std::erase_if(removed.values, [&](const auto &pair) { return to.values.contains(pair.first); });
    for (const auto map : {&Settings::metadata, &Settings::configuration})
        std::erase_if(removed.*map,
                      [&](const Entry &entry) { return !lookUp(to.*map, entry.key).isEmpty(); });
    return removed;
}

Alteration Alteration::between(TableState before, TableState after, HBaseVersion target, bool isDescribed)
{
    Alteration way;
    alignOptions(before.options, after.options, target, isDescribed, way.notes);
    way.changes = describeSettings(tableSettings(), before.options, after.options);
    way.lossless = after;
    for (const Family &family : after.families) {
        if (before.findFamily(family.name))
            continue;
        const QString added = fill(u"family %1 is added"_s, quoted(family.name));
        // The same alter adds a family, or merges into one that is there.
        if (before.isPartial && couldDelete(family.settings)) {
            way.losses << added + u", but may exist unseen. Its TTL or versions could then delete cells"_s;
            std::erase(way.lossless.families, family);
        } else {
            way.changes << added;
        }
    }
    for (Family &old : before.families) {
        const QString prefix = fill(u"family %1"_s, quoted(old.name));
        const auto kept = std::ranges::find(way.lossless.families, old.name, &Family::name);
        if (kept == way.lossless.families.end()) {
            way.losses << prefix + u" is deleted, with all its cells"_s;
            way.lossless.families.push_back(old);
            continue;
        }
        const Settings wanted = kept->settings;
        alignFamily(old.settings, wanted, isDescribed);
        for (const auto &[name, effect] : lossesBetween(old.settings, wanted)) {
            way.losses << fill(u"%1: %2, so %3"_s, prefix,
                               describeValue(familySetting(name), old.settings, wanted), effect);
            setValue(kept->settings, name, old.settings.value(name));
        }
        for (const QString &line : describeSettings(familySettings(), old.settings, kept->settings))
            way.changes << prefix + u": "_s + line;
    }
    // Some changes need a loss with them, as FIFO compaction needs its TTL.
    if (!way.losses.isEmpty() && countRefusals(way.lossless, target) > countRefusals(before, target)) {
        way.lossless = before;
        for (const QString &change : std::exchange(way.changes, {}))
            way.losses << change + u", which HBase takes only with the above"_s;
    }
    way.before = std::move(before);
    way.after = std::move(after);
    return way;
}

} // namespace rowsmith
