#include "core/formats/shellcommands.h"

#include "core/ruby/quoting.h"

namespace rowsmith::shell {
namespace {

constexpr qsizetype lineWidth = 100;

/// Items that are filled onto lines, each of which but the last ends with its comma.
QString wrapped(const QStringList &items, const QString &indent)
{
    QString out;
    qsizetype column = indent.size();
    for (const QString &item : items) {
        if (!out.isEmpty()) {
            const bool fits = column + item.size() + 3 <= lineWidth && !item.contains(u'\n');
            out += fits ? u", "_s : u",\n"_s + indent;
            column = fits ? column + 2 : indent.size();
        }
        out += item;
        column += item.size();
    }
    return out;
}

QString braced(const QStringList &pairs, const QString &indent = u"   "_s)
{
    return u'{' + wrapped(pairs, indent) + u'}';
}

/// \a nothing is what stands for an empty value.
QStringList pairsOf(const Entries &entries, const QString &nothing = u"''"_s)
{
    QStringList pairs;
    for (const Entry &entry : entries)
        pairs << ruby::string(entry.key) + u" => "_s
                + (entry.value.isEmpty() ? nothing : ruby::string(entry.value));
    return pairs;
}

QString command(const QString &name, const QString &subject, const QStringList &arguments)
{
    return fill(u"%1(%2\n)\n"_s, name, (QStringList{ruby::string(subject)} + arguments).join(u",\n  "));
}

QStringList attributesOf(const Settings &settings, const std::vector<Setting> &known, HBaseVersion target)
{
    QStringList attributes;
    Entries metadata;
    for (const Setting &setting : known) {
        const QString value = settings.value(setting.name);
        if (value.isEmpty())
            continue;
        // METADATA shares a map with the attributes, so through it a 2.4 shell can set what it has no name
        // for.
        if (setting.versionsFor(value).since > HBaseVersion::V24)
            metadata.push_back({setting.shellName(), value});
        else
            attributes << setting.shellName() + u" => "_s
                    + (setting.isNumber() || setting.type == Setting::Bool ? value : ruby::string(value));
    }
    std::ranges::copy(settings.metadata, std::back_inserter(metadata));
    // Both remove a key since 2.x. Only nil is known to in 1.x.
    const QString nothing = target == HBaseVersion::V14 ? u"nil"_s : u"''"_s;
    if (!settings.configuration.empty())
        attributes << u"CONFIGURATION => "_s + braced(pairsOf(settings.configuration, nothing), u"     "_s);
    if (!metadata.empty())
        attributes << u"METADATA => "_s + braced(pairsOf(metadata, nothing), u"     "_s);
    return attributes;
}

QString familyHash(const QString &name, const Settings &settings, HBaseVersion target)
{
    return braced(QStringList{u"NAME => "_s + ruby::string(name)}
                  + attributesOf(settings, familySettings(), target));
}

QString splitsOf(const SplitPoints &points)
{
    QStringList keys;
    std::ranges::transform(points, std::back_inserter(keys), ruby::splitKey);
    const QString list = wrapped(keys, u"    "_s);
    return list.size() < lineWidth - 20 ? u"{SPLITS => ["_s + list + u"]}"_s
                                        : u"{SPLITS => [\n    "_s + list + u"\n  ]}"_s;
}

/// Not "unless exists(…)", which older shells answer with nothing.
QString unlessItExists(QString create, const QString &message)
{
    create.chop(1);
    return fill(u"begin\n  %1\nrescue => e\n  raise unless e.message.include?('already exists')\n%2end\n"_s,
                create.replace(u'\n', u"\n  "_s),
                message.isEmpty() ? message : fill(u"  puts %1\n"_s, ruby::string(message)));
}

/// Adds to \a settings what takes back \a removed, since alter leaves alone whatever it is not told.
void addRemovals(Settings &settings, const Settings &removed, const std::vector<Setting> &known)
{
    for (const Setting &setting : known) {
        if (!removed.values.contains(setting.name))
            continue;
        if (setting.isAlwaysStored)
            settings.values[setting.name] = setting.storedDefault();
        else
            settings.metadata.push_back({setting.shellName()});
    }
    for (const auto map : {&Settings::metadata, &Settings::configuration}) {
        for (const Entry &entry : removed.*map)
            (settings.*map).push_back({entry.key});
    }
}

QStringList alterFamily(const Family &from, const Family &to, HBaseVersion target)
{
    Settings changed = settingsAdded(from.settings, to.settings);
    addRemovals(changed, settingsRemoved(from.settings, to.settings), familySettings());
    if (changed == Settings())
        return {};
    QStringList hashes;
    // The shell checks the new VERSIONS against the old MIN_VERSIONS.
    const QString versions = changed.value(u"versions"_s);
    if (!versions.isEmpty() && versions.toLongLong() < from.settings.value(u"min_versions"_s).toLongLong()) {
        Settings first;
        first.values.insert(changed.values.extract(u"min_versions"_s));
        hashes << familyHash(to.name, first, target);
    }
    return hashes << familyHash(to.name, changed, target);
}

QStringList alterOptions(const Settings &from, const Settings &to, HBaseVersion target)
{
    Settings cleared;
    addRemovals(cleared, settingsRemoved(from, to), tableSettings());
    // The 2.6 shell stores this one under a newer name, so both are cleared, and before either is set.
    const QString size = u"NORMALIZER_TARGET_REGION_SIZE"_s;
    const Entry newName{size + u"_MB"_s};
    if (std::ranges::count(cleared.metadata, Entry{size}) > std::ranges::count(cleared.metadata, newName)
        && !to.values.contains(newName.key.toLower()))
        cleared.metadata.push_back(newName);
    QStringList hashes;
    for (const Settings &settings : {cleared, settingsAdded(from, to)}) {
        if (settings != Settings())
            hashes << braced(attributesOf(settings, tableSettings(), target));
    }
    return hashes;
}

} // namespace

QString createTable(const Design &design, const PhysicalTable &table, bool skipsExisting)
{
    const HBaseVersion target = design.cluster.hbase;
    QStringList arguments;
    for (const Family &family : design.familiesOf(table.id))
        arguments << familyHash(family.name, family.settings, target);
    // create ignores a "coprocessor" key, but takes the keys under which HBase stores them.
    if (const Settings options = storedOptions(design.layout(table.id)); options != Settings())
        arguments << braced(attributesOf(options, tableSettings(), target));
    if (!table.splitPoints.empty())
        arguments << splitsOf(table.splitPoints);
    const QString create = command(u"create"_s, table.name, arguments);
    return skipsExisting ? unlessItExists(create, fill(u"Skipped the table %1, which exists."_s, table.name))
                         : create;
}

QString createNamespace(const Namespace &space, bool skipsExisting)
{
    if (space.name == defaultNamespace || space.name == u"hbase")
        return alterNamespace(space, {});
    QStringList arguments = {ruby::string(space.name)};
    if (!space.properties.empty())
        arguments << braced(pairsOf(space.properties), u"  "_s);
    const QString create = fill(u"create_namespace(%1)\n"_s, arguments.join(u", "));
    if (skipsExisting)
        return unlessItExists(create, fill(u"Skipped the namespace %1, which exists."_s, space.name));
    // With nothing to set, a namespace that is already there is as good as a new one.
    return space.properties.empty() ? unlessItExists(create, {}) : create;
}

QString alterTable(const QString &name, const TableState &from, const TableState &to, HBaseVersion target)
{
    QStringList arguments;
    for (const Family &family : to.families) {
        const Family *old = from.findFamily(family.name);
        arguments << (old ? alterFamily(*old, family, target)
                          : QStringList{familyHash(family.name, family.settings, target)});
    }
    arguments << alterOptions(from.options, to.options, target);
    for (const Family &old : from.families) {
        if (!to.findFamily(old.name))
            arguments << fill(u"{NAME => %1, METHOD => 'delete'}"_s, ruby::string(old.name));
    }
    return arguments.isEmpty() ? QString() : command(u"alter"_s, name, arguments);
}

QString alterNamespace(const Namespace &to, const Entries &from)
{
    QStringList arguments;
    for (const Entry &old : from) {
        if (std::ranges::count(to.properties, old.key, &Entry::key) == 0)
            arguments << fill(u"{METHOD => 'unset', NAME => %1}"_s, ruby::string(old.key));
    }
    Entries changed = to.properties;
    std::erase_if(changed, [&](const Entry &entry) { return std::ranges::count(from, entry) > 0; });
    if (!changed.empty())
        arguments << braced(QStringList{u"METHOD => 'set'"_s} + pairsOf(changed));
    return arguments.isEmpty() ? QString() : command(u"alter_namespace"_s, to.name, arguments);
}

QString dropTable(const QString &name)
{
    return fill(u"disable(%1)\ndrop(%1)\n"_s, ruby::string(name));
}

} // namespace rowsmith::shell
