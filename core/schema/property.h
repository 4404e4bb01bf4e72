#pragma once

#include "core/schema/settings.h"

#include <functional>

namespace rowsmith {

/// What a key of the spec holds, as users type it. Empty means that it is left at its default.
struct Value
{
    QString text = {};
    Entries entries = {};
    bool operator==(const Value &) const = default;

    bool isEmpty() const { return text.isEmpty() && entries.empty(); }
};

/// One key of the spec. The reader, the writer and the forms all work from these.
struct PropertyInfo
{
    enum Kind : uint8_t {
        Text,
        /// A number, with or without a unit.
        Amount,
        Flag,
        Choice,
        /// A template or bytes with escapes, which YAML must not be left to change.
        Code,
        FieldName,
        FieldNames,
        List,
        CodeList,
        Map,
        /// A list, or a map to weights.
        Weights,
    };

    /// Its path below the item, such as "splits/regions".
    QString key;
    QString label;
    QString help;
    /// The default, to show.
    QString fallback = {};
    /// For a key that does not always apply, what it needs, in the spec's own words.
    QString goesWith = {};
    /// The default as it would be written, if it can be.
    QString defaultText = {};
    Kind kind = Text;
    QStringList choices = {};
    /// Folded away in forms.
    bool rare = false;
    /// Saved even at its default.
    bool always = false;
    /// Set if it is an HBase setting.
    const Setting *setting = nullptr;

    bool hasEntries() const { return kind >= FieldNames; }
    QString section() const { return key.section(u'/', 0, -2); }
    QString name() const { return key.section(u'/', -1); }
};

template<typename Item>
struct Property : PropertyInfo
{
    std::function<Value(const Item &)> get;
    /// An error's column is within the value's text, or it has the place of an entry.
    std::function<Status(Item &, const Value &)> set;
    /// Whether it goes with the item's other keys. Null means always.
    std::function<bool(const Item &)> applies = {};

    bool appliesTo(const Item &item) const { return !applies || applies(item); }
};

template<typename Item>
using Properties = std::vector<Property<Item>>;

/// Puts back to their defaults the keys that no longer go with the others, as saving and opening would.
template<typename Item>
Status dropUnused(Item &item, const Properties<Item> &properties)
{
    for (const Property<Item> &property : properties) {
        if (!property.appliesTo(item))
            RS_CHECK(property.set(item, {}));
    }
    return {};
}

const Properties<Design> &designProperties();
const Properties<Namespace> &namespaceProperties();
/// The keys that tables and indexes share. The next two lists include them.
const Properties<Layout> &layoutProperties();
const Properties<Table> &tableProperties();
const Properties<Index> &indexProperties();
const Properties<Family> &familyProperties();
const Properties<Field> &fieldProperties();
const Properties<Query> &queryProperties();

/// The names in a spec, in the order of their enums.
const QStringList &generatorNames();
const QStringList &splitMethodNames();

} // namespace rowsmith
