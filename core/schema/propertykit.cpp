#include "core/schema/propertykit.h"

#include "core/base/units.h"
#include "core/key/syntax.h"

#include <QSet>

namespace rowsmith::codecs {
namespace {

template<typename T, typename Parse, typename Format>
Codec<T> amount(Parse parse, Format format, T least, T most)
{
    const auto read = [=](const Value &value) -> Result<T> {
        RS_TRY(const T number, parse(value.text));
        if (number < least)
            return fail(Tr::tr("%1 is too small: the least is %2."), quoted(value.text), format(least));
        if (number > most)
            return fail(Tr::tr("%1 is over the limit of %2."), quoted(value.text), format(most));
        return number;
    };
    return {PropertyInfo::Amount, read, [=](T number) { return Value{format(number)}; }};
}

Status checkNoRepeats(const Entries &entries)
{
    QSet<QString> seen;
    for (const Entry &entry : entries) {
        if (seen.contains(entry.key))
            return failAt(entry.place, Tr::tr("%1 is given twice."), quoted(entry.key));
        seen.insert(entry.key);
    }
    return {};
}

} // namespace

Codec<QString> text(PropertyInfo::Kind kind)
{
    return {kind, [](const Value &value) { return value.text; },
            [](const QString &text) { return Value{text}; }};
}

Codec<bool> flag()
{
    return {PropertyInfo::Flag, [](const Value &value) { return parseBool(value.text); },
            [](bool on) { return Value{on ? u"true"_s : u"false"_s}; }};
}

Codec<int64_t> integer(int64_t least, int64_t most)
{
    return amount(parseInteger, [](int64_t number) { return toText(number); }, least, most);
}

Codec<int64_t> duration()
{
    return amount(parseDuration, formatDuration, int64_t(0), forever);
}

Codec<int64_t> size(int64_t least, int64_t most)
{
    return amount(parseSize, formatSize, least, most);
}

Codec<double> number(double least, double most)
{
    return amount(parseNumber, formatNumber, least, most);
}

Codec<Template> keyTemplate()
{
    return {PropertyInfo::Code, [](const Value &value) { return parseTemplate(value.text); },
            [](const Template &pattern) { return Value{printTemplate(pattern)}; }};
}

Codec<CellAddress> cellAddress()
{
    const auto read = [](const Value &value) -> Result<CellAddress> {
        const qsizetype colon = value.text.indexOf(u':');
        if (colon < 0)
            return fail(Tr::tr("A column is family:qualifier, as in d:name."));
        const auto shifted = [&](Error error) {
            error.place.column += int(colon) + 1;
            return error;
        };
        RS_TRY(Template qualifier, parseTemplate(value.text.mid(colon + 1)).map_error(shifted));
        return CellAddress{value.text.left(colon), std::move(qualifier)};
    };
    return {PropertyInfo::Code, read, [](const CellAddress &cell) {
                return Value{cell.family + u':' + printTemplate(cell.qualifier)};
            }};
}

Codec<Bytes> bytes()
{
    return {PropertyInfo::Code, [](const Value &value) { return unescapeBytes(value.text); },
            [](const Bytes &key) { return Value{escapeBytes(key)}; }};
}

Codec<std::vector<Bytes>> bytesList()
{
    const auto read = [](const Value &value) -> Result<std::vector<Bytes>> {
        std::vector<Bytes> keys;
        for (const Entry &entry : value.entries) {
            Result<Bytes> key = unescapeBytes(entry.key);
            if (!key)
                return failAt(entry.place, u"%1: %2"_s, quoted(entry.key), key.error().message);
            keys.push_back(std::move(*key));
        }
        return keys;
    };
    const auto write = [](const std::vector<Bytes> &keys) {
        Value value;
        for (const Bytes &key : keys)
            value.entries.push_back({escapeBytes(key)});
        return value;
    };
    return {PropertyInfo::CodeList, read, write};
}

Codec<QStringList> list(PropertyInfo::Kind kind)
{
    const auto read = [](const Value &value) -> Result<QStringList> {
        RS_CHECK(checkNoRepeats(value.entries));
        QStringList items;
        std::ranges::transform(value.entries, std::back_inserter(items), &Entry::key);
        return items;
    };
    const auto write = [](const QStringList &items) {
        Value value;
        for (const QString &item : items)
            value.entries.push_back({item});
        return value;
    };
    return {kind, read, write};
}

Codec<Entries> entries(PropertyInfo::Kind kind)
{
    const auto read = [kind](const Value &value) -> Result<Entries> {
        Entries all = value.entries;
        // A plain list may repeat a value to weight it. Once one has a weight, it is a map and all have.
        const bool isMap = kind == PropertyInfo::Map
            || std::ranges::any_of(all, [](const Entry &entry) { return !entry.value.isEmpty(); });
        if (isMap)
            RS_CHECK(checkNoRepeats(all));
        for (Entry &entry : all) {
            if (isMap && kind == PropertyInfo::Weights && entry.value.isEmpty())
                entry.value = u"1"_s;
        }
        return all;
    };
    return {kind, read, [](const Entries &all) { return Value{{}, all}; }};
}

} // namespace rowsmith::codecs
