#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/units.h"
#include "core/formats/spec.h"
#include "core/formats/yamltree.h"
#include "core/schema/property.h"
#include "core/schema/validate.h"

#include <QFileInfo>
#include <QSet>

namespace rowsmith {
namespace {

void mark(Origin &origin, const QString &path, const YamlNode &node)
{
    // A block starts on the line after its key, and the key is what the user looks for.
    const bool opensBlock =
        node.kind != YamlNode::Scalar && node.style == YamlNode::Block && node.keyPlace.line > 0;
    Origin::Mark &known = origin.marks[path];
    known.value = opensBlock ? node.keyPlace : node.place;
    known.text = node.textPlace;
    // A list may hold the same text twice.
    known.comments.add(node.comments);
}

bool isNothing(const YamlNode &node)
{
    return node.isBlank()
        || (node.kind == YamlNode::Scalar && node.style == YamlNode::Plain
            && (node.text == u"~" || sameWord(node.text, u"null")));
}

/// Refuses a template or key that YAML has silently changed.
Status checkUnchanged(const YamlNode &node, const PropertyInfo &property)
{
    if (node.hasHexEscape)
        return failAt(
            node.place,
            Tr::tr(
                "In double quotes, YAML turns \\xNN into a character instead of a byte. Use single quotes."));
    if (node.style == YamlNode::Block && node.text.contains(u'\n'))
        return failAt(node.place,
                      Tr::tr("After | or >, YAML adds a line break to the value. Put it in single quotes."));
    const bool plainlyComment = (property.key == u"column" || property.key == u"pattern")
        && node.cutOff.startsWith(u"# ") && !node.cutOff.contains(u'{') && !node.cutOff.contains(u'[');
    if (!node.cutOff.isEmpty() && !plainlyComment)
        return failAt(node.place,
                      Tr::tr("YAML takes the rest of this line, from \" #\", for a comment. Put the value in "
                             "single quotes."));
    return {};
}

Result<Value> readEntries(const YamlNode &node, const PropertyInfo &property, Origin &origin)
{
    const bool takesMap = property.kind == PropertyInfo::Map || property.kind == PropertyInfo::Weights;
    if (isNothing(node))
        return Value();
    if (node.kind == YamlNode::Scalar && property.kind == PropertyInfo::FieldNames
        && !node.text.contains(u','))
        return Value{{}, {{node.text, {}, node.place}}};
    if (node.kind == YamlNode::Map ? !takesMap
                                   : node.kind == YamlNode::Scalar || property.kind == PropertyInfo::Map) {
        return failAt(node.place,
                      property.kind == PropertyInfo::Map ? Tr::tr("%1 takes pairs, as in {key: value}.")
                                                         : Tr::tr("%1 takes a list, as in [a, b]."),
                      property.name());
    }
    Value value;
    for (const YamlNode &child : node.children) {
        if (child.kind != YamlNode::Scalar)
            return failAt(child.place,
                          Tr::tr("%1 holds plain values. If this is one, put it in single quotes."),
                          property.name());
        if (property.kind == PropertyInfo::CodeList
            || (property.kind == PropertyInfo::Weights && child.hasHexEscape))
            RS_CHECK(checkUnchanged(child, property));
        value.entries.push_back(node.kind == YamlNode::Map ? Entry{child.key, child.text, child.keyPlace}
                                                           : Entry{child.text, {}, child.place});
        // A comment is found again by its entry as that will be saved.
        QString saved = value.entries.back().key;
        if (property.kind == PropertyInfo::CodeList)
            saved = escapeBytes(unescapeBytes(saved).value_or(Bytes()));
        mark(origin, property.key + u'/' + saved, child);
    }
    return value;
}

Result<Value> readValue(const YamlNode &node, const PropertyInfo &property, Origin &origin)
{
    if (property.hasEntries())
        return readEntries(node, property, origin);
    if (node.kind != YamlNode::Scalar) {
        return failAt(node.place,
                      node.style == YamlNode::Flow
                          ? Tr::tr("YAML reads { and [ as the start of a collection. Put the value of %1 in "
                                   "single quotes.")
                          : Tr::tr("%1 takes one value."),
                      property.name());
    }
    if (property.kind == PropertyInfo::Code)
        RS_CHECK(checkUnchanged(node, property));
    return Value{node.text};
}

/// Reads the keys of one item that are properties. \a listKeys are allowed too, and left to the caller.
template<typename Item>
class ItemReader
{
public:
    ItemReader(Item &item, const Properties<Item> &properties, QStringList listKeys)
        : m_item(item)
        , m_properties(properties)
        , m_listKeys(std::move(listKeys))
    { }

    Status read(const YamlNode &node)
    {
        mark(m_item.origin, {}, node);
        // "families: [d]" can mean only one thing.
        if (node.kind == YamlNode::Scalar) {
            m_item.name = node.text;
            return {};
        }
        return readSection(node, {});
    }

private:
    QStringList keysUnder(const QString &prefix) const
    {
        QStringList keys = prefix.isEmpty() ? m_listKeys : QStringList();
        for (const Property<Item> &property : m_properties) {
            if (property.key.startsWith(prefix))
                keys << property.key.mid(prefix.size()).section(u'/', 0, 0);
        }
        return keys;
    }

    Status readSection(const YamlNode &map, const QString &prefix)
    {
        if (map.kind != YamlNode::Map && !isNothing(map))
            return failAt(map.place, Tr::tr("Expected keys with values here, such as %1."),
                          keysUnder(prefix).constFirst());
        QSet<QString> seen;
        for (const YamlNode &child : map.children) {
            const QString key = child.key.toLower();
            if (seen.contains(key))
                return failAt(child.keyPlace, Tr::tr("The key %1 is given twice."), quoted(child.key));
            seen.insert(key);
            RS_CHECK(readKey(child, key, prefix));
        }
        return {};
    }

    Status readKey(const YamlNode &node, const QString &key, const QString &prefix)
    {
        const QString path = prefix + key;
        mark(m_item.origin, path, node);
        if (const auto property = std::ranges::find(m_properties, path, &PropertyInfo::key);
            property != m_properties.end() && !key.contains(u'/')) {
            RS_TRY(const Value value, readValue(node, *property, m_item.origin));
            return m_item.origin.located(path, property->set(m_item, value));
        }
        if (m_listKeys.contains(path))
            return {};
        if (key == u"encryption_key")
            return failAt(node.keyPlace, secretRefusal());
        const QStringList known = keysUnder(prefix);
        if (!known.contains(key))
            return failAt(node.keyPlace, Tr::tr("There is no key %1 here.%2"), quoted(node.key),
                          didYouMean(node.key, known));
        return readSection(node, path + u'/');
    }

    Item &m_item;
    const Properties<Item> &m_properties;
    QStringList m_listKeys;
};

template<typename Item>
Status refuseUnused(const Item &item, const Properties<Item> &properties)
{
    for (const Property<Item> &property : properties) {
        if (!property.appliesTo(item) && !property.get(item).isEmpty())
            return item.origin.fail(property.key, Tr::tr("%1 would have no effect: it goes with %2."),
                                    property.name(), property.goesWith);
    }
    return {};
}

template<typename Item>
Status readPlain(const YamlNode &node, Item &item, const Properties<Item> &properties,
                 const QStringList &listKeys = {})
{
    RS_CHECK(ItemReader(item, properties, listKeys).read(node));
    return refuseUnused(item, properties);
}

template<typename Item, typename Read>
Status readList(const YamlNode &parent, const QString &key, std::vector<Item> &items, Read read)
{
    const YamlNode *list = parent.find(key);
    if (!list || isNothing(*list))
        return {};
    if (list->kind != YamlNode::List)
        return failAt(list->place, Tr::tr("%1 takes a list, each item starting with \"- \"."), key);
    for (const YamlNode &node : list->children)
        RS_CHECK(read(node, items.emplace_back()));
    return {};
}

template<typename Item>
auto readerOf(const Properties<Item> &properties)
{
    return [&properties](const YamlNode &node, Item &item) { return readPlain(node, item, properties); };
}

Status readField(const YamlNode &node, Field &field)
{
    RS_CHECK(ItemReader(field, fieldProperties(), {}).read(node));
    if (!node.find(u"type"_s)) {
        if (field.values == Generator::Clock)
            field.type = ValueType::Time;
        else if (field.values == Generator::Blob)
            field.type = ValueType::Bytes;
        else if (field.values == Generator::Counter || field.values == Generator::Uniform
                 || field.values == Generator::Snowflake)
            field.type = ValueType::Int;
    }
    return refuseUnused(field, fieldProperties());
}

Status readIndex(const YamlNode &node, Index &index)
{
    RS_CHECK(readPlain(node, index, indexProperties(), {u"families"_s}));
    return readList(node, u"families"_s, index.families, readerOf(familyProperties()));
}

Status readTable(const YamlNode &node, Table &table)
{
    RS_CHECK(
        readPlain(node, table, tableProperties(), {u"fields"_s, u"families"_s, u"indexes"_s, u"queries"_s}));
    RS_CHECK(readList(node, u"fields"_s, table.fields, readField));
    RS_CHECK(readList(node, u"families"_s, table.families, readerOf(familyProperties())));
    RS_CHECK(readList(node, u"indexes"_s, table.indexes, readIndex));
    return readList(node, u"queries"_s, table.queries, readerOf(queryProperties()));
}

Status checkFormat(const YamlNode &root)
{
    const YamlNode *format = root.find(u"format"_s);
    if (!format)
        return failAt({1, 1}, Tr::tr("This is not a Rowsmith spec, which starts with \"format: %1\"."),
                      specFormat);
    const double number = parseNumber(format->text).value_or(0);
    if (number > specFormat) {
        return failAt(format->place,
                      Tr::tr("This spec is in format %1, from a newer Rowsmith. This one reads format %2: "
                             "upgrade to open it."),
                      format->text, specFormat);
    }
    if (number < specFormat)
        return failAt(format->place, Tr::tr("There is no format %1. Write \"format: %2\"."),
                      quoted(format->text), specFormat);
    return {};
}

} // namespace

Result<Design> readSpec(const QString &text)
{
    RS_TRY(const YamlDocument document, readYaml(text));
    return readSpec(document);
}

Result<Design> readSpec(const YamlDocument &document)
{
    const YamlNode &root = document.root;
    RS_CHECK(checkFormat(root));
    Design design;
    RS_CHECK(readPlain(root, design, designProperties(), {u"format"_s, u"namespaces"_s, u"tables"_s}));
    RS_CHECK(readList(root, u"namespaces"_s, design.namespaces, readerOf(namespaceProperties())));
    RS_CHECK(readList(root, u"tables"_s, design.tables, readTable));
    design.origin.marks[closingCommentsPath].comments.above = document.closingComments;
    RS_CHECK(validate(design));
    return design;
}

Result<Design> readSpec(const QByteArray &data, const QString &path)
{
    RS_TRY(const QString text, inFile(path, decodeText(data)));
    RS_TRY(Design design, inFile(path, readSpec(text)));
    design.folder = realFolder(QFileInfo(path).absolutePath());
    return design;
}

Result<Design> loadSpec(const QString &path)
{
    RS_TRY(const QByteArray data, readFile(path, limits::specBytes));
    return readSpec(data, path);
}

} // namespace rowsmith
