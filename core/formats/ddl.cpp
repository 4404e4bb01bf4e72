#include "core/formats/ddl.h"

#include "core/formats/ruby.h"
#include "core/key/syntax.h"
#include "core/schema/property.h"

// Nothing here is translated: a script is the same whatever the language of the window.
namespace rowsmith {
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

QString hashOf(const Entries &entries, const QString &indent)
{
    QStringList pairs;
    for (const Entry &entry : entries)
        pairs << ruby::string(entry.key) + u" => "_s + ruby::string(entry.value);
    return u'{' + wrapped(pairs, indent) + u'}';
}

QStringList attributesOf(const Settings &settings, const std::vector<Setting> &known,
                         const Entries &moreMetadata)
{
    QStringList attributes;
    Entries metadata = moreMetadata;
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
    if (!settings.configuration.empty())
        attributes << u"CONFIGURATION => "_s + hashOf(settings.configuration, u"     "_s);
    if (!metadata.empty())
        attributes << u"METADATA => "_s + hashOf(metadata, u"     "_s);
    return attributes;
}

QString splitsOf(const SplitPoints &points)
{
    QStringList keys;
    std::ranges::transform(points, std::back_inserter(keys), ruby::splitKey);
    const QString list = wrapped(keys, u"    "_s);
    return list.size() < lineWidth - 20 ? u"{SPLITS => ["_s + list + u"]}"_s
                                        : u"{SPLITS => [\n    "_s + list + u"\n  ]}"_s;
}

QString createTable(const Design &design, const PhysicalTable &table)
{
    const Layout &layout = design.layout(table.id);
    const auto braced = [](const QStringList &attributes) {
        return u'{' + wrapped(attributes, u"   "_s) + u'}';
    };
    QStringList arguments = {ruby::string(table.name)};
    for (const Family &family : design.familiesOf(table.id))
        arguments << braced(QStringList{u"NAME => "_s + ruby::string(family.name)}
                            + attributesOf(family.settings, familySettings(), {}));

    // create ignores a "coprocessor" key, but takes the keys under which HBase stores them.
    Entries coprocessors;
    for (const QString &coprocessor : layout.coprocessors)
        coprocessors.push_back({u"coprocessor$"_s + toText(coprocessors.size() + 1), coprocessor});
    if (const QStringList options = attributesOf(layout.options, tableSettings(), coprocessors);
        !options.isEmpty())
        arguments << braced(options);
    if (!table.splitPoints.empty())
        arguments << splitsOf(table.splitPoints);
    return u"create("_s + arguments.join(u",\n  ") + u"\n)\n"_s;
}

QString describeLayout(const Design &design, const PhysicalTable &table)
{
    const Layout &layout = design.layout(table.id);
    QStringList lines = {table.id.index
                             ? fill(u"Index %1 of %2"_s, layout.name, design.tables[table.id.table].name)
                             : u"Table "_s + layout.name};
    if (!layout.description.trimmed().isEmpty())
        lines << layout.description.trimmed();
    if (!layout.rowkey.isEmpty())
        lines << u"Row key: "_s + printTemplate(layout.rowkey);
    if (!table.splitPoints.empty())
        lines << fill(u"%1 regions, split by %2"_s, table.splitPoints.size() + 1,
                      splitMethodNames().at(int(layout.splits.method)));
    return ruby::comment(lines.join(u'\n'));
}

QString createNamespace(const Namespace &space)
{
    const QString name = ruby::string(space.name);
    if (space.name == defaultNamespace || space.name == u"hbase") {
        if (space.properties.empty())
            return {};
        return fill(u"\nalter_namespace(%1, {METHOD => 'set', %2)\n"_s, name,
                    hashOf(space.properties, u"  "_s).mid(1));
    }
    if (!space.properties.empty())
        return fill(u"\ncreate_namespace(%1, %2)\n"_s, name, hashOf(space.properties, u"  "_s));
    // With nothing to set, a namespace that is already there is as good as a new one.
    return fill(
        u"\nbegin\n  create_namespace(%1)\nrescue => e\n  raise unless e.message.include?('already exists')\nend\n"_s,
        name);
}

} // namespace

QString writeDdl(const Design &design, const std::vector<PhysicalTable> &tables)
{
    const QString header = u"%1\n"
                           "For HBase %2. Made with Rowsmith.\n"
                           "\n"
                           "Run it, and check that the exit status is 0:\n"
                           "  hbase shell -n THIS_FILE < /dev/null\n"
                           "It stops at the first error, such as a table\n"
                           "that exists. What it made before that stays."_s;
    QString script = ruby::comment(fill(header, design.name, versionName(design.cluster.hbase)));
    for (const Namespace &space : design.allNamespaces())
        script += createNamespace(space);
    std::optional<LayoutId> described;
    for (const PhysicalTable &table : tables) {
        script += u'\n';
        if (std::exchange(described, table.id) != table.id)
            script += describeLayout(design, table);
        script += createTable(design, table);
    }
    return script;
}

QString writeSplitsFile(const SplitPoints &points)
{
    QString text;
    // Older shells trim each line, so no space is left bare.
    for (const Bytes &point : points)
        text += toText(toStringBinary(point, " ")) + u'\n';
    return text;
}

} // namespace rowsmith
