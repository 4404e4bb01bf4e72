#include "core/schema/refusals.h"

#include "core/base/units.h"
#include "core/schema/descriptor.h"
#include "core/schema/sitekeys.h"

#include <QRegularExpression>
#include <QSet>

namespace rowsmith {
namespace {

constexpr qsizetype longestFileName = 255;
constexpr qsizetype longestFamilyName = 127;

/// Collects the refusals of one item, each at its place.
class Refusals
{
public:
    Refusals(std::vector<Error> &all, const Origin &origin, QString subject)
        : m_all(all)
        , m_origin(origin)
        , m_subject(std::move(subject))
    { }

    template<typename... Args>
    void add(const QString &path, const QString &pattern, const Args &...args)
    {
        m_all.push_back({m_subject + u": "_s + fill(pattern, args...), m_origin.placeOf(path)});
    }

private:
    std::vector<Error> &m_all;
    const Origin &m_origin;
    QString m_subject;
};

bool isLegalName(const QString &name, QStringView punctuation, HBaseVersion target)
{
    const auto legal = [&](QChar c) {
        const bool inScript = c.unicode() < 0x80 || target != HBaseVersion::V14;
        return (inScript && (c.isLetter() || c.isDigit())) || punctuation.contains(c);
    };
    return !name.isEmpty() && name != u"zookeeper" && std::ranges::all_of(name, legal);
}

void checkNamespaceName(const QString &name, HBaseVersion target, Refusals &refusals)
{
    if (!isLegalName(name, u"_", target) || name.toUtf8().size() > longestFileName)
        refusals.add(
            u"name"_s,
            Tr::tr("a namespace has 1 to 255 bytes of letters, digits and _, and is not zookeeper."));
}

void checkTableName(const QString &name, HBaseVersion target, Refusals &refusals)
{
    const TableName parts(name);
    checkNamespaceName(parts.space, target, refusals);
    const QString &qualifier = parts.qualifier;
    if (!isLegalName(qualifier, u"_-.", target) || qualifier.startsWith(u'-') || qualifier.startsWith(u'.')) {
        refusals.add(
            u"name"_s,
            Tr::tr("a table's name has only letters, digits, _, - and dots, does not start with - or a dot, "
                   "and is not zookeeper."));
    }
    if (qualifier.toUtf8().size() > longestFileName)
        refusals.add(u"name"_s,
                     Tr::tr("the name is over 255 bytes, too long for a folder, so create would hang."));
}

void checkFamilyName(const QString &name, Refusals &refusals)
{
    static const QRegularExpression illegal(uR"(^\.|[:/\\\x00-\x1F\x7F]|^recovered\.edits\z)"_s);
    if (name.contains(illegal)) {
        refusals.add(
            u"name"_s,
            Tr::tr("a family's name has no colon, slash, backslash or control character, does not start "
                   "with a dot, and is not recovered.edits."));
    }
    if (name.toUtf8().size() > longestFamilyName)
        refusals.add(u"name"_s, Tr::tr("a family's name has at most 127 bytes."));
}

/// The value that a store would see for a key of hbase-site.xml: the family's, or else the table's.
QString effective(const Family &family, const Settings &table, QStringView key)
{
    for (const Entries *map :
         {&family.settings.configuration, &family.settings.metadata, &table.configuration, &table.metadata}) {
        if (const QString value = lookUp(*map, key); !value.isEmpty())
            return value;
    }
    return {};
}

/// \a settings are those that an entry of this map would override.
void checkMapEntry(const Entry &entry, const QString &path, std::span<const Setting> settings,
                   Refusals &refusals)
{
    if (entry.key.isEmpty() || entry.value.isEmpty())
        refusals.add(path, Tr::tr("HBase cannot store an empty key or value, as in %1."), quoted(entry.key));
    else if (std::ranges::find(settings, entry.key, &Setting::shellName) != settings.end())
        refusals.add(path, Tr::tr("%1 would override the setting, unchecked. Set %2 instead."), entry.key,
                     entry.key.toLower());
    else if (entry.key == u"INDEX_BLOCK_ENCODING" && entry.value != u"NONE")
        refusals.add(path, Tr::tr("INDEX_BLOCK_ENCODING can abort a region server at the first flush."));
    else if (const QString wanted = siteKeyObjection(entry); !wanted.isEmpty())
        refusals.add(path, Tr::tr("%1 takes %2; with anything else the regions never open."), entry.key,
                     wanted);
}

/// \a hasOneMap: its configuration goes where its settings and metadata do.
void checkSettings(const Settings &settings, std::span<const Setting> known, bool hasOneMap,
                   const QString &prefix, Refusals &refusals)
{
    for (const Setting &setting : known) {
        if (const QString objection = setting.objection(settings.value(setting.name)); !objection.isEmpty())
            refusals.add(prefix + setting.name, objection);
    }
    for (const Entry &entry : settings.configuration)
        checkMapEntry(entry, prefix + u"configuration/"_s + entry.key,
                      known.first(hasOneMap ? known.size() : 0), refusals);
    for (const Entry &entry : settings.metadata)
        checkMapEntry(entry, prefix + u"metadata/"_s + entry.key, known, refusals);
}

void checkFamily(const Family &family, const Settings &table, HBaseVersion target, Refusals &refusals)
{
    checkFamilyName(family.name, refusals);
    const Settings &settings = family.settings;
    checkSettings(settings, familySettings(), target == HBaseVersion::V30, {}, refusals);

    const int64_t minVersions = settings.value(u"min_versions"_s).toLongLong();
    if (minVersions > std::max(settings.value(u"versions"_s).toLongLong(), 1LL))
        refusals.add(u"min_versions"_s, Tr::tr("min_versions cannot be above versions."));

    const int prefixLength = lookUp(settings.configuration, u"RowPrefixBloomFilter.prefix_length").toInt();
    if (settings.value(u"bloomfilter"_s) == u"ROWPREFIX_FIXED_LENGTH"
        && (prefixLength < 1 || prefixLength > int(longestRowKey))) {
        refusals.add(
            u"bloomfilter"_s,
            Tr::tr("ROWPREFIX_FIXED_LENGTH needs RowPrefixBloomFilter.prefix_length, from 1 to 32767, "
                   "in the family's configuration."));
    }

    if (effective(family, table, u"hbase.hstore.defaultengine.compactionpolicy.class")
            .endsWith(u".FIFOCompactionPolicy")) {
        const QString ttl = settings.value(u"ttl"_s);
        if (ttl.isEmpty() || ttl == toText(forever) || minVersions > 0
            || effective(family, table, u"hbase.hstore.blockingStoreFiles").toInt() < 1000) {
            refusals.add({},
                         Tr::tr("FIFO compaction needs a ttl, no min_versions, and "
                                "hbase.hstore.blockingStoreFiles of at least 1000."));
        }
    }
    if (effective(family, table, u"hbase.hstore.datatiering.type") == u"TIME_RANGE"
        && !effective(family, table, u"hbase.hstore.engine.class").endsWith(u".DateTieredStoreEngine"))
        refusals.add(
            {},
            Tr::tr("TIME_RANGE data tiering needs the DateTieredStoreEngine as hbase.hstore.engine.class."));
}

/// The master checks a size that is given by its key of hbase-site.xml as it does the setting.
void checkSiteSizes(const Settings &options, Refusals &refusals)
{
    for (const auto &[name, key] : {std::pair(u"max_filesize"_s, u"hbase.hregion.max.filesize"_s),
                                    {u"memstore_flushsize"_s, u"hbase.hregion.memstore.flush.size"_s}}) {
        const QString value = effective({}, options, key);
        const int64_t least = std::ranges::find(tableSettings(), name, &Setting::name)->least;
        if (!value.isEmpty() && !options.values.contains(name) && value.toLongLong() < least)
            refusals.add(u"options"_s, Tr::tr("%1 must be at least %2."), key, grouped(least));
    }
}

void checkClasses(const Layout &layout, Refusals &refusals)
{
    static const QRegularExpression className(uR"(^[\w$]+(\.[\w$]+)+\z)"_s);
    if (const QString policy = layout.options.value(u"split_policy"_s);
        !policy.isEmpty() && !policy.contains(className)) {
        refusals.add(u"options/split_policy"_s,
                     Tr::tr("split_policy takes a class with its package. HBase's own are in "
                            "org.apache.hadoop.hbase.regionserver."));
    }
    static const QRegularExpression coprocessor(uR"(^[^|]*\|\s*([\w$.]+)\s*\|\s*[0-9]{0,10}\s*(\|.*)?\z)"_s);
    QSet<QString> classes;
    for (const QString &text : layout.coprocessors) {
        const QRegularExpressionMatch match = coprocessor.match(text);
        if (!match.hasMatch())
            refusals.add(u"coprocessors/"_s + text,
                         Tr::tr("the coprocessor %1 is not of the form jar|class|priority|args."),
                         quoted(text));
        else if (classes.contains(match.captured(1)))
            refusals.add(u"coprocessors/"_s + text, Tr::tr("the coprocessor %1 is given twice."),
                         match.captured(1));
        classes.insert(match.captured(1));
    }
}

/// A table keeps its metadata, its configuration and its coprocessors in one map.
void checkSharedMap(const Layout &layout, Refusals &refusals)
{
    QSet<QString> keys;
    for (qsizetype number = 1; number <= layout.coprocessors.size(); ++number)
        keys.insert(coprocessorKey(number));
    for (const Entries *map : {&layout.options.metadata, &layout.options.configuration}) {
        for (const Entry &entry : *map) {
            if (keys.contains(entry.key))
                refusals.add(
                    u"options"_s,
                    Tr::tr("%1 would be set twice: metadata, configuration and coprocessors share one map."),
                    quoted(entry.key));
            keys.insert(entry.key);
        }
    }
}

void checkPeriodNames(const Design &design, const Layout &layout, const std::vector<Period> &periods,
                      Refusals &refusals)
{
    const QString own = TableName(layout.name).full();
    for (const LayoutId id : periods.empty() ? std::vector<LayoutId>() : design.layoutIds()) {
        const QString other = TableName(design.layout(id).name).full();
        if (!design.tables[id.table].rollover.every && other.startsWith(own)
            && std::ranges::count(periods, other.mid(own.size()), &Period::suffix) > 0)
            refusals.add(u"name"_s, Tr::tr("one of its periods has the name of the table %1."),
                         quoted(design.layout(id).name));
    }
}

void checkSplits(const Layout &layout, const QString &name, Refusals &refusals)
{
    const Splits &splits = layout.splits;
    if (splits.followsKey() && layout.rowkey.isEmpty())
        refusals.add(u"splits"_s, Tr::tr("its splits follow the row key, and it has none."));
    std::vector<Bytes> keys = splits.keys;
    std::ranges::sort(keys);
    const QString path = u"splits/keys"_s;
    if (!keys.empty() && keys.front().empty())
        refusals.add(path, Tr::tr("a split key cannot be empty."));
    if (const auto twice = std::ranges::adjacent_find(keys); twice != keys.end())
        refusals.add(path, Tr::tr("the split key %1 is given twice."), quoted(displayBytes(*twice)));
    keys.insert(keys.end(), {splits.start, splits.end});
    if (std::ranges::max(keys, {}, &Bytes::size).size() > longestSplitKey(name))
        refusals.add(path, Tr::tr("a split key can have at most %1 bytes."),
                     grouped(int64_t(longestSplitKey(name))));
}

size_t lessName(size_t bytes, const QString &name)
{
    return bytes - std::min(bytes, size_t(name.toUtf8().size()));
}

} // namespace

std::vector<Error> refusalsOf(const Design &design, LayoutId id, const std::vector<Period> &periods)
{
    const Layout &layout = design.layout(id);
    const QString name = layout.name + (periods.empty() ? QString() : periods.front().suffix);
    std::vector<Error> all;
    Refusals ofTable(all, layout.origin, fill(Tr::tr("Table %1"), quoted(layout.name)));
    checkTableName(name, design.cluster.hbase, ofTable);
    checkSettings(layout.options, tableSettings(), true, u"options/"_s, ofTable);
    checkSiteSizes(layout.options, ofTable);
    checkPeriodNames(design, layout, periods, ofTable);
    checkClasses(layout, ofTable);
    checkSharedMap(layout, ofTable);
    checkSplits(layout, name, ofTable);
    for (const Family &family : design.familiesOf(id)) {
        Refusals ofFamily(all, family.origin, familySubject(family, layout));
        checkFamily(family, layout.options, design.cluster.hbase, ofFamily);
    }
    return all;
}

std::vector<Error> refusalsOf(const Namespace &space, HBaseVersion target)
{
    std::vector<Error> all;
    Refusals refusals(all, space.origin, fill(Tr::tr("Namespace %1"), quoted(space.name)));
    checkNamespaceName(space.name, target, refusals);
    for (const Entry &entry : space.properties) {
        const bool isQuota = entry.key == u"hbase.namespace.quota.maxtables"
            || entry.key == u"hbase.namespace.quota.maxregions";
        if (entry.key == u"METHOD")
            refusals.add(u"properties/"_s + entry.key,
                         Tr::tr("the shell would take the property METHOD for a command."));
        if (isQuota && entry.value.toLongLong() < 1)
            refusals.add(u"properties/"_s + entry.key, Tr::tr("%1 must be a number above 0."), entry.key);
    }
    return all;
}

QString familySubject(const Family &family, const Layout &layout)
{
    return fill(Tr::tr("Family %1 of %2"), quoted(family.name), quoted(layout.name));
}

size_t longestUsableKey(const QString &tableName)
{
    return lessName(32751, tableName);
}

size_t longestSplitKey(const QString &tableName)
{
    return lessName(32718, tableName);
}

} // namespace rowsmith
