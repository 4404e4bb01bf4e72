#include "core/import/tablecommands.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/attributes.h"
#include "core/import/splitkeys.h"
#include "core/schema/validate.h"

#include <QDir>

namespace rowsmith {
namespace {

using ruby::Object;

bool holds(const Object &hash, BytesView key)
{
    for (size_t i = 0; i < hash.items->size(); i += 2) {
        if (hash.items->at(i).isString(key))
            return true;
    }
    return false;
}

Result<QString> stringFor(const QString &key, const Object &value)
{
    if (value.kind != Object::String)
        return failAt(value.place, Tr::tr("%1 takes a string, not %2."), key, value.kindName());
    return value.toJava();
}

Status placed(Place place, Status status)
{
    if (!status && status.error().place.line == 0)
        status.error().place = place;
    return status;
}

/// One command's work on a copy of its table.
class TableCommand
{
public:
    TableCommand(Table table, Catalog &catalog)
        : table(std::move(table))
        , m_catalog(catalog)
    { }

    Status create(const Object &argument)
    {
        RS_CHECK(checkKind(argument));
        if (argument.kind == Object::String || holds(argument, "NAME"))
            return setFamily(argument);
        if (const std::optional<Object> method = take(argument, "METHOD");
            method && !method->isString("table_att"))
            return failAt(method->place, Tr::tr("create takes no METHOD but 'table_att'."));
        RS_CHECK(setSplits(argument));
        RS_CHECK(setAttributes(Attributes(table), argument));
        reportIgnored(argument, false);
        return {};
    }

    Status alter(const Object &argument)
    {
        RS_CHECK(checkKind(argument));
        if (argument.kind == Object::String)
            return setFamily(Object::holding(Object::Hash, {Object::ofString("NAME"), argument}));
        if (const std::optional<Object> name = take(Object::holding(Object::Hash, *argument.items), "delete"))
            return deleteFamily(*name);
        const std::optional<Object> method = take(argument, "METHOD");
        if (!method && holds(argument, "NAME"))
            return setFamily(argument);
        const Object name = take(argument, "NAME").value_or(Object{.place = argument.place});
        if (!method || method->isString("table_att")) {
            RS_CHECK(setAttributes(Attributes(table), argument));
            RS_CHECK(addCoprocessors(argument));
        } else if (method->isString("delete")) {
            RS_CHECK(deleteFamily(name));
        } else if (method->isString("table_att_unset") || method->isString("table_conf_unset")) {
            for (const Object &key : name.kind == Object::Array ? *name.items : std::vector{name})
                RS_CHECK(unset(key));
        } else {
            return failAt(method->place, Tr::tr("Rowsmith knows no such METHOD of alter."));
        }
        reportIgnored(argument, false);
        return {};
    }

    Table table;
    bool lacksSplits = false;

private:
    Status checkKind(const Object &argument)
    {
        if (argument.kind != Object::String && argument.kind != Object::Hash)
            return failAt(argument.place, Tr::tr("The shell takes strings and hashes here, not %1."),
                          argument.kindName());
        if (argument.kind == Object::Hash && argument.items->empty())
            m_catalog.note(argument.place,
                           Tr::tr("This hash is empty. The shell empties a hash as it reads it, so one that "
                                  "is kept in a variable works only once."));
        return {};
    }

    Status setFamily(const Object &argument)
    {
        const bool isHash = argument.kind == Object::Hash;
        const Object given = isHash ? *take(argument, "NAME") : argument;
        RS_TRY(const QString name, stringFor(u"NAME"_s, given));
        if (!isUtf8(given.bytes))
            return failAt(given.place, Tr::tr("A spec cannot hold a family whose name is not UTF-8 text."));
        auto family = std::ranges::find(table.families, name, &Family::name);
        if (family == table.families.end() && std::ssize(table.families) >= limits::importedEntries)
            return fail(Tr::tr("The table is over the limit of %1 families."),
                        grouped(limits::importedEntries));
        if (family == table.families.end())
            family = table.families.insert(family, Family{name});
        if (!isHash) {
            family->settings = {};
            return {};
        }
        if (const std::optional<Object> key = take(argument, "ENCRYPTION_KEY"))
            m_catalog.leaveOut(key->place, secretRefusal());
        RS_CHECK(setAttributes(Attributes(*family), argument));
        reportIgnored(argument, true);
        return {};
    }

    Status deleteFamily(const Object &given)
    {
        RS_TRY(const QString name, stringFor(u"NAME"_s, given));
        if (std::erase_if(table.families, [&](const Family &family) { return family.name == name; }) == 0)
            m_catalog.note(given.place,
                           Tr::tr("There is no family %1 to delete, which the shell would not mention."),
                           quoted(name));
        return {};
    }

    Status unset(const Object &given)
    {
        RS_TRY(const QString key, stringFor(u"NAME"_s, given));
        if (!Attributes(table).has(key))
            return failAt(given.place, Tr::tr("The shell would refuse to unset %1, which is not set."),
                          quoted(key));
        return Attributes(table).store(false, key, {});
    }

    Status setAttributes(Attributes attributes, const Object &hash)
    {
        for (const Setting &setting : attributes.known()) {
            const bool exists = setting.versions.lack({}, m_catalog.target()).isEmpty();
            const std::optional<Object> value =
                exists ? take(hash, setting.shellName().toStdString()) : std::nullopt;
            if (!value)
                continue;
            RS_CHECK(
                placed(value->place,
                       shellValue(setting, *value, m_catalog.target()).and_then([&](const QString &text) {
                           return attributes.store(false, setting.shellName(), text);
                       })));
            const QString typed = value->toJava();
            if (setting.type == Setting::Bool && value->kind == Object::String && !sameWord(typed, u"true")
                && !sameWord(typed, u"false"))
                m_catalog.note(value->place,
                               Tr::tr("To the shell, any string but 'true' means false, so %1 is false."),
                               setting.shellName());
        }
        for (const bool isConfiguration : {false, true}) {
            if (const std::optional<Object> map = take(hash, isConfiguration ? "CONFIGURATION" : "METADATA"))
                RS_CHECK(placed(map->place, setMap(attributes, isConfiguration, *map)));
        }
        return {};
    }

    Status setMap(Attributes &attributes, bool isConfiguration, const Object &map)
    {
        if (map.kind != Object::Hash || std::ssize(*map.items) > 2 * limits::importedEntries)
            return fail(Tr::tr("METADATA and CONFIGURATION take a hash, of up to %1 keys."),
                        grouped(limits::importedEntries));
        for (size_t i = 0; i < map.items->size(); i += 2) {
            RS_TRY(const QString key, stringFor(Tr::tr("A key"), map.items->at(i)));
            RS_TRY(const Object value, map.items->at(i + 1).toS());
            if (sameWord(key, u"encryption_key"))
                m_catalog.leaveOut(map.items->at(i).place, secretRefusal());
            else
                RS_CHECK(
                    placed(map.items->at(i).place, attributes.store(isConfiguration, key, value.toJava())));
        }
        return {};
    }

    Status addCoprocessors(const Object &hash)
    {
        const std::vector<Object> pairs = *hash.items;
        for (size_t i = 0; i < pairs.size(); i += 2) {
            if (pairs[i].kind != Object::String
                || !pairs[i].toJava().contains(u"coprocessor", Qt::CaseInsensitive))
                continue;
            RS_TRY(const QString coprocessor, stringFor(pairs[i].toJava(), *take(hash, pairs[i].bytes)));
            int highest = 0;
            for (const Entry &entry : table.options.metadata)
                highest = std::max(highest, coprocessorNumber(entry.key));
            table.options.metadata.push_back({coprocessorKey(qsizetype(highest) + 1), coprocessor.trimmed()});
        }
        return {};
    }

    Status setSplits(const Object &hash)
    {
        if (const std::optional<Object> file = take(hash, "SPLITS_FILE")) {
            if (const std::optional<Object> listed = take(hash, "SPLITS"))
                m_catalog.leaveOut(listed->place, Tr::tr("The shell ignores SPLITS beside SPLITS_FILE."));
            return readSplitsFrom(*file);
        }
        if (const std::optional<Object> listed = take(hash, "SPLITS")) {
            RS_TRY(table.splits, splitKeysOf(*listed, m_catalog).map(splitsFrom));
            return {};
        }
        const std::optional<Object> regions = take(hash, "NUMREGIONS");
        const std::optional<Object> algorithm = take(hash, "SPLITALGO");
        if (!regions && !algorithm)
            return {};
        if (!regions || !algorithm)
            return failAt(hash.place, Tr::tr("NUMREGIONS and SPLITALGO go together, in one hash."));
        if (regions->kind != Object::Integer || regions->integer < 2 || regions->integer > limits::regions)
            return failAt(regions->place, Tr::tr("NUMREGIONS takes a number from 2 to %1, without quotes."),
                          grouped(limits::regions));
        const QStringList names = {u"HexStringSplit"_s, u"DecimalStringSplit"_s, u"UniformSplit"_s};
        const QString name = algorithm->toJava().remove(u"org.apache.hadoop.hbase.util.RegionSplitter$"_s);
        if (!names.contains(name))
            return failAt(algorithm->place, Tr::tr("Rowsmith knows no SPLITALGO %1.%2"), quoted(name),
                          didYouMean(name, names));
        table.splits = {SplitMethod(int(SplitMethod::Hex) + names.indexOf(name)), int64_t(regions->integer)};
        return {};
    }

    /// Only a file in the script's own folder, or below it: a script must not put any other into a spec.
    Status readSplitsFrom(const Object &given)
    {
        RS_TRY(const QString named, stringFor(u"SPLITS_FILE"_s, given));
        const QDir folder(realFolder(QFileInfo(m_catalog.file).absolutePath()));
        for (const QString &candidate : {named, QFileInfo(named).fileName()}) {
            const QFileInfo info(folder.filePath(candidate));
            if (m_catalog.file.isEmpty() || !info.isFile()
                || folder.relativeFilePath(info.canonicalFilePath()).startsWith(u"../"))
                continue;
            const QString script = std::exchange(m_catalog.file, info.filePath());
            const Result<std::vector<Bytes>> keys =
                readFile(info.filePath(), limits::specBytes)
                    .and_then(decodeText)
                    .and_then([&](const QString &text) { return readSplitsFile(text, m_catalog); });
            m_catalog.file = script;
            m_catalog.usedFiles << info.canonicalFilePath();
            RS_TRY(table.splits, inFile(info.filePath(), keys).map(splitsFrom));
            return {};
        }
        lacksSplits = true;
        m_catalog.leaveOut(given.place,
                           Tr::tr("The splits file %1 is not beside the script, so %2 has no split keys yet. "
                                  "Import that file too."),
                           quoted(named), quoted(table.name));
        return {};
    }

    void reportIgnored(const Object &hash, bool isFamily)
    {
        for (size_t i = 0; i < hash.items->size(); i += 2) {
            const Object &key = hash.items->at(i);
            const QString name = key.toJava();
            QString hint;
            if (key.kind == Object::Symbol || name != name.toUpper())
                hint = Tr::tr(" Keys are in upper case, before =>.");
            if (!isFamily && name.contains(u"coprocessor", Qt::CaseInsensitive))
                hint = Tr::tr(" Only alter takes that key.");
            else if (isFamily
                     && (Attributes(table).findSetting(name) || name.startsWith(u"SPLIT")
                         || name == u"NUMREGIONS"))
                hint = Tr::tr(" It belongs to the table, in braces of its own.");
            m_catalog.leaveOut(key.place, Tr::tr("The shell would ignore %1 here.%2"), quoted(name), hint);
        }
    }

    Catalog &m_catalog;
};

} // namespace

Status createTable(const ShellCall &call, Catalog &catalog)
{
    if (catalog.findTable(call.name))
        return fail(Tr::tr("The table %1 exists by now, so the shell would refuse to create it."),
                    quoted(call.name));
    Table table;
    table.name = call.name.startsWith(u"default:") ? TableName(call.name).qualifier : call.name;
    TableCommand command(std::move(table), catalog);
    for (const Object &argument : call.arguments)
        RS_CHECK(command.create(argument));
    RS_CHECK(catalog.checkAcceptable(command.table));
    if (command.lacksSplits)
        catalog.markSplitsUnknown(call.name);
    catalog.put(std::move(command.table));
    return {};
}

Status alterTable(const ShellCall &call, Catalog &catalog)
{
    const Table *table = catalog.findTable(call.name);
    if (!table)
        return fail(
            Tr::tr(
                "The table %1 is not created above this. Put its create command or describe output first."),
            quoted(call.name));
    if (call.arguments.empty())
        return fail(Tr::tr("alter needs something to change."));
    TableCommand command(*table, catalog);
    for (const Object &argument : call.arguments)
        RS_CHECK(command.alter(argument));
    RS_CHECK(catalog.checkAcceptable(command.table));
    catalog.put(std::move(command.table));
    return {};
}

std::optional<Object> take(const Object &hash, BytesView key)
{
    for (auto pair = hash.items->begin(); pair != hash.items->end(); pair += 2) {
        if (pair->isString(key)) {
            Object value = std::move(pair[1]);
            hash.items->erase(pair, pair + 2);
            return value;
        }
    }
    return {};
}

} // namespace rowsmith
