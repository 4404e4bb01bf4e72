#include "tests/support/descriptors.h"

#include "core/formats/ddl.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rowsmith::test {
namespace {

QJsonObject withEntries(QJsonObject map, const Entries &entries)
{
    for (const Entry &entry : entries)
        map[entry.key] = entry.value;
    return map;
}

QJsonObject attributesOf(const Settings &settings)
{
    QJsonObject map;
    for (const auto &[name, value] : settings.values)
        map[name.toUpper()] = value;
    return withEntries(map, settings.metadata);
}

QJsonObject without(QJsonObject map, const QJsonObject &unwanted)
{
    for (const QString &key : map.keys()) {
        const QJsonValue value = map.value(key);
        if (value == unwanted.value(key) || value == QJsonObject() || value == QJsonArray())
            map.remove(key);
    }
    return map;
}

std::vector<PhysicalTable> allTables(const Design &design, const Days &days)
{
    Analyzer analyzer;
    std::vector<PhysicalTable> all;
    for (const LayoutId id : design.layoutIds())
        std::ranges::move(must(chosenTables(design, id, days, analyzer, {})), std::back_inserter(all));
    return all;
}

} // namespace

QJsonObject tablesOf(const Design &design, const Days &days)
{
    QJsonObject tables;
    for (const PhysicalTable &table : allTables(design, days)) {
        const Layout &layout = design.layout(table.id);
        QJsonObject options = withEntries(attributesOf(layout.options), layout.options.configuration);
        for (qsizetype i = 0; i < layout.coprocessors.size(); ++i)
            options["coprocessor$" + toText(i + 1)] = layout.coprocessors[i];
        QJsonObject families;
        for (const Family &family : design.familiesOf(table.id)) {
            QJsonObject attributes = attributesOf(family.settings);
            attributes["CONFIGURATION"] = withEntries({}, family.settings.configuration);
            families[family.name] = attributes;
        }
        QJsonArray splits;
        for (const Bytes &point : table.splitPoints)
            splits << displayBytes(point, true);
        tables[table.name.startsWith("default:") ? table.name.mid(8) : table.name] =
            QJsonObject{{"options", options}, {"families", families}, {"splits", splits}};
    }
    return withoutDefaults(tables);
}

QJsonObject namespacesOf(const Design &design)
{
    QJsonObject all;
    for (const Namespace &space : design.namespaces)
        all[space.name] = withEntries({}, space.properties);
    return without(all, {});
}

QJsonObject withoutDefaults(QJsonObject tables)
{
    static const QJsonObject ofTables = {{"IS_META", "false"}, {"hbase.store.file-tracker.impl", "DEFAULT"}};
    static const QJsonObject ofFamilies = {{"VERSIONS", "1"},          {"MIN_VERSIONS", "0"},
                                           {"TTL", "2147483647"},      {"KEEP_DELETED_CELLS", "FALSE"},
                                           {"COMPRESSION", "NONE"},    {"DATA_BLOCK_ENCODING", "NONE"},
                                           {"BLOOMFILTER", "ROW"},     {"BLOCKSIZE", "65536"},
                                           {"BLOCKCACHE", "true"},     {"IN_MEMORY", "false"},
                                           {"REPLICATION_SCOPE", "0"}, {"INDEX_BLOCK_ENCODING", "NONE"}};
    for (const QString &name : tables.keys()) {
        QJsonObject table = tables.value(name).toObject();
        QJsonObject families = table.value("families").toObject();
        for (const QString &family : families.keys())
            families[family] = without(families.value(family).toObject(), ofFamilies);
        table["families"] = families;
        table["options"] = without(table.value("options").toObject(), ofTables);
        tables[name] = without(table, {});
    }
    return tables;
}

QJsonObject withoutSplits(QJsonObject tables)
{
    for (const QString &name : tables.keys()) {
        QJsonObject table = tables.value(name).toObject();
        table.remove("splits");
        tables[name] = table;
    }
    return tables;
}

QString differenceOf(const QJsonValue &actual, const QJsonValue &expected)
{
    if (actual == expected)
        return {};
    if (actual.isObject() && expected.isObject()) {
        for (const QString &key : actual.toObject().keys() + expected.toObject().keys()) {
            if (const QString inner = differenceOf(actual[key], expected[key]); !inner.isEmpty())
                return u'/' + key + inner;
        }
    }
    const auto shown = [](const QJsonValue &value) {
        return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).left(400);
    };
    return fill(" is %1, not %2", shown(actual), shown(expected));
}

QString uncheckedDdl(const Design &design)
{
    return writeDdl(design, allTables(design, {}), {});
}

} // namespace rowsmith::test
