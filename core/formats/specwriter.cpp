#include "core/base/files.h"
#include "core/formats/spec.h"
#include "core/formats/yamltree.h"
#include "core/schema/property.h"

#include <QDir>

namespace rowsmith {
namespace {

YamlNode nodeFor(const Value &value, const PropertyInfo &property)
{
    YamlNode node{.key = property.name(), .text = value.text};
    node.isBare = property.kind == PropertyInfo::Amount || property.kind == PropertyInfo::Flag;
    // Unquoted, a comment beside it could be taken for its end.
    if (property.kind == PropertyInfo::Code || property.kind == PropertyInfo::CodeList)
        node.style = YamlNode::SingleQuoted;
    if (!property.hasEntries())
        return node;
    const bool isMap = property.kind == PropertyInfo::Map || !value.entries.front().value.isEmpty();
    node.kind = isMap ? YamlNode::Map : YamlNode::List;
    for (const Entry &entry : value.entries) {
        node.children.push_back(isMap ? YamlNode{.key = entry.key,
                                                 .text = entry.value,
                                                 .isBare = property.kind == PropertyInfo::Weights}
                                      : YamlNode{.text = entry.key, .style = node.style});
    }
    return node;
}

YamlNode &sectionOf(YamlNode &item, const QString &section)
{
    if (section.isEmpty())
        return item;
    const auto known = std::ranges::find(item.children, section, &YamlNode::key);
    return known != item.children.end() ? *known
                                        : item.children.emplace_back(YamlNode{YamlNode::Map, section});
}

/// A comment whose key is no longer written goes above the nearest thing around it that is.
void placeComments(YamlNode &node, const QString &path, const Comments &comments)
{
    if (path.isEmpty()) {
        node.comments.add(comments);
        return;
    }
    const auto labelOf = [&](const YamlNode &child) {
        return node.kind == YamlNode::Map ? child.key : child.text;
    };
    auto child = std::ranges::find(node.children, path, labelOf);
    if (child == node.children.end())
        child = std::ranges::find(node.children, path.section(u'/', 0, 0), labelOf);
    if (child != node.children.end()) {
        placeComments(*child, path.mid(labelOf(*child).size() + 1), comments);
        return;
    }
    node.comments.above << comments.above;
    if (!comments.beside.isEmpty())
        node.comments.above.append(comments.beside);
}

/// \a lists are the item's keys that are not properties.
template<typename Item>
YamlNode nodeFor(const Item &item, const Properties<Item> &properties, std::vector<YamlNode> lists = {},
                 const QStringList &order = {})
{
    YamlNode node{YamlNode::Map};
    for (const Property<Item> &property : properties) {
        if (!property.appliesTo(item))
            continue;
        Value value = property.get(item);
        // A default is left out, unless a comment is about it.
        if (value.isEmpty() && !item.origin.marks.value(property.key).comments.isEmpty())
            value.text = property.defaultText;
        if (!value.isEmpty())
            sectionOf(node, property.section()).children.push_back(nodeFor(value, property));
    }
    std::erase_if(lists,
                  [](const YamlNode &list) { return list.kind == YamlNode::List && list.children.empty(); });
    std::ranges::move(lists, std::back_inserter(node.children));
    std::ranges::stable_sort(node.children, {},
                             [&](const YamlNode &child) { return size_t(order.indexOf(child.key)); });
    for (auto mark = item.origin.marks.begin(); mark != item.origin.marks.end(); ++mark) {
        if (!mark->comments.isEmpty() && mark.key() != closingCommentsPath)
            placeComments(node, mark.key(), mark->comments);
    }
    return node;
}

template<typename Item, typename Write>
YamlNode listWith(const QString &key, const std::vector<Item> &items, Write write)
{
    YamlNode list{YamlNode::List, key};
    std::ranges::transform(items, std::back_inserter(list.children), write);
    return list;
}

template<typename Item>
YamlNode listOf(const QString &key, const std::vector<Item> &items, const Properties<Item> &properties)
{
    return listWith(key, items, [&](const Item &item) { return nodeFor(item, properties); });
}

const QStringList &tableKeyOrder()
{
    static const QStringList order =
        u"name description rowkey fields identity include families options coprocessors "
        "splits workload sample sizing rollover indexes queries accept"_s.split(u' ');
    return order;
}

YamlNode indexNode(const Index &index)
{
    return nodeFor(index, indexProperties(), {listOf(u"families"_s, index.families, familyProperties())},
                   tableKeyOrder());
}

YamlNode tableNode(const Table &table)
{
    return nodeFor(table, tableProperties(),
                   {listOf(u"fields"_s, table.fields, fieldProperties()),
                    listOf(u"families"_s, table.families, familyProperties()),
                    listWith(u"indexes"_s, table.indexes, indexNode),
                    listOf(u"queries"_s, table.queries, queryProperties())},
                   tableKeyOrder());
}

QString samplePathFrom(const QString &folder, const Design &design, const Table &table)
{
    const QString &written = table.sample.file;
    // An absolute path in a saved spec is the user's own choice. In a new design there was no other.
    const bool keep = written.isEmpty() || folder.isEmpty()
        || (!design.folder.isEmpty()
            && (QDir::isAbsolutePath(written) || QDir(folder) == QDir(design.folder)));
    return keep
        ? written
        : QDir(realFolder(folder)).relativeFilePath(QFileInfo(design.samplePath(table)).absoluteFilePath());
}

} // namespace

QString writeSpec(const Design &design, const QString &folder)
{
    const auto movedTableNode = [&](Table table) {
        table.sample.file = samplePathFrom(folder, design, table);
        return tableNode(table);
    };
    std::vector<YamlNode> lists = {{.key = u"format"_s, .text = toText(specFormat), .isBare = true},
                                   listOf(u"namespaces"_s, design.namespaces, namespaceProperties())};
    lists.push_back(listWith(u"tables"_s, design.tables, movedTableNode));
    return writeYaml({nodeFor(design, designProperties(), std::move(lists), {u"format"_s}),
                      design.origin.marks.value(closingCommentsPath).comments.above});
}

} // namespace rowsmith
