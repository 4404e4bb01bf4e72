#pragma once

#include "core/base/units.h"
#include "core/schema/property.h"

// What the files that list properties are built from. Nothing else includes this.
namespace rowsmith {

/// Turns a member into what users type, and back.
template<typename T>
struct Codec
{
    PropertyInfo::Kind kind;
    std::function<Result<T>(const Value &)> read;
    std::function<Value(const T &)> write;
    QStringList choices = {};
};

namespace codecs {

Codec<QString> text(PropertyInfo::Kind kind = PropertyInfo::Text);
Codec<bool> flag();
Codec<int64_t> integer(int64_t least = smallestInt, int64_t most = largestInt);
Codec<int64_t> duration();
Codec<int64_t> size(int64_t least, int64_t most = largestInt);
Codec<double> number(double least, double most);
Codec<Template> keyTemplate();
Codec<CellAddress> cellAddress();
Codec<Bytes> bytes();
Codec<std::vector<Bytes>> bytesList();
Codec<QStringList> list(PropertyInfo::Kind kind);
Codec<Entries> entries(PropertyInfo::Kind kind = PropertyInfo::Map);

/// An enum, by the words of its values in order.
template<typename Enum>
Codec<Enum> choice(const QStringList &words)
{
    return {PropertyInfo::Choice,
            [words](const Value &value) {
                return parseWord(value.text, words).map([](auto i) { return Enum(i); });
            },
            [words](Enum value) { return Value{words.at(int(value))}; }, words};
}

template<typename T>
Codec<std::optional<T>> optional(const Codec<T> &codec)
{
    return {codec.kind,
            [read = codec.read](const Value &value) -> Result<std::optional<T>> { return read(value); },
            [write = codec.write](const std::optional<T> &value) { return value ? write(*value) : Value(); },
            codec.choices};
}

} // namespace codecs

/// When a key applies.
template<typename Item>
struct Condition
{
    QString words;
    std::function<bool(const Item &)> holds;
};

/// The property of one member. Its default is what a new item has.
template<typename Item, typename T>
Property<Item> property(PropertyInfo info, T Item::*member, const Codec<T> &codec,
                        const std::type_identity_t<Condition<Item>> &condition = {})
{
    const T usual = Item{}.*member;
    info.kind = codec.kind;
    info.choices = codec.choices;
    info.goesWith = condition.words;
    info.defaultText = codec.write(usual).text;
    if (info.fallback.isEmpty())
        info.fallback = info.defaultText;
    const auto get = [=, always = info.always](const Item &item) {
        return !always && item.*member == usual ? Value() : codec.write(item.*member);
    };
    const auto set = [=](Item &item, const Value &value) -> Status {
        RS_TRY(item.*member, value.isEmpty() ? Result<T>(usual) : codec.read(value));
        return {};
    };
    return {std::move(info), get, set, condition.holds};
}

/// Adds the properties of a piece of an item, which \a piece picks out, under the key \a section if any.
template<typename Item, typename Piece, typename Pick>
void addPiece(Properties<Item> &all, const QString &section, Pick piece, const Properties<Piece> &properties)
{
    for (const Property<Piece> &inner : properties) {
        Property<Item> outer{
            inner, [=](const Item &item) { return inner.get(std::invoke(piece, item)); },
            [=](Item &item, const Value &value) { return inner.set(std::invoke(piece, item), value); },
            [=](const Item &item) { return inner.appliesTo(std::invoke(piece, item)); }};
        if (!section.isEmpty())
            outer.key = section + u'/' + inner.key;
        all.push_back(std::move(outer));
    }
}

inline PropertyInfo rare(PropertyInfo info)
{
    info.rare = true;
    return info;
}

template<typename Item>
Property<Item> nameProperty(const QString &help)
{
    return property({u"name"_s, Tr::tr("Name"), help}, &Item::name, codecs::text());
}

template<typename Item>
Property<Item> descriptionProperty()
{
    return property({u"description"_s, Tr::tr("Description"), Tr::tr("For whoever reads the design.")},
                    &Item::description, codecs::text());
}

} // namespace rowsmith
