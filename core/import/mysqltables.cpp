#include "core/import/mysqltables.h"

#include "core/base/limits.h"
#include "core/mysql/schema.h"
#include "core/sample/filehead.h"
#include "core/schema/edits.h"

#include <QRegularExpression>

namespace rowsmith {
namespace {

bool isOfType(const mysql::ColumnDefinition &column, QStringView spacedTypes)
{
    return spacedTypes.split(u' ').contains(column.type);
}

void makeInt(Field &field, const mysql::ColumnDefinition &column, bool isUnique, int64_t nextId)
{
    field.type = ValueType::Int;
    if (column.isAutoIncrement || isUnique) {
        field.values = Generator::Counter;
        field.start = column.isAutoIncrement ? nextId : 1;
    } else if (isOfType(column, u"bool boolean bit")
               || (column.type == u"tinyint" && column.arguments.value(0) == u"1")) {
        std::tie(field.min, field.max) = std::pair(u"0"_s, u"1"_s);
    } else if (isOfType(column, u"tinyint smallint")) {
        std::tie(field.min, field.max) = std::pair(u"0"_s, column.type == u"tinyint" ? u"9"_s : u"999"_s);
    } else if (isOfType(column, u"bigint int8")) {
        // As many values as an int's, but as wide as the column allows for.
        field.max = toText(largestInt);
        field.pool = 1'000'000;
    } else if (column.type == u"year") {
        std::tie(field.min, field.max) = std::pair(u"2000"_s, u"2030"_s);
    }
}

void makeText(Field &field, const mysql::ColumnDefinition &column, bool isUnique)
{
    constexpr int uuidLength = 36;
    const int length = std::max(column.arguments.value(0, u"1"_s).toInt(), 1);
    if (isUnique && length == uuidLength)
        field.values = Generator::Uuid;
    else if (isOfType(column, u"char character nchar"))
        field.pattern = fill(u"[a-z0-9]{%1}"_s, std::min(length, 64));
    else
        field.pattern = fill(u"[a-z0-9]{%1,%2}"_s, std::clamp(length - 1, 1, isUnique ? 14 : 6),
                             std::min(length, isUnique ? 24 : 16));
}

/// \a isUnique: no two rows have the same value.
Result<Field> fieldOf(const mysql::ColumnDefinition &column, bool isUnique, int64_t nextId)
{
    Field field;
    field.description = column.comment;
    if (isOfType(column,
                 u"tinyint smallint mediumint int integer int4 int8 bigint serial bool boolean bit year")) {
        makeInt(field, column, isUnique, nextId);
    } else if (isOfType(column, u"date datetime timestamp")) {
        field.type = ValueType::Time;
    } else if (isOfType(column, u"decimal dec numeric fixed float double real")) {
        // As text, no digit is lost to rounding.
        const int scale = std::clamp(
            column.arguments.value(1, isOfType(column, u"float double real") ? u"2"_s : u"0"_s).toInt(), 0,
            30);
        field.pattern = u"[1-9][0-9]{0,3}"_s + (scale > 0 ? fill(u".[0-9]{%1}"_s, scale) : QString());
    } else if (column.type == u"time") {
        field.pattern = u"[01][0-9]:[0-5][0-9]:[0-5][0-9]"_s;
    } else if (isOfType(column, u"char character nchar varchar nvarchar")) {
        makeText(field, column, isUnique);
    } else if (isOfType(column, u"enum set")
               && std::ranges::any_of(column.arguments, std::not_fn(&QString::isEmpty))) {
        field.values = Generator::Choice;
        for (const QString &value : column.arguments) {
            if (!value.isEmpty())
                field.choices.push_back({value});
        }
    } else if (column.type == u"uuid") {
        field.values = Generator::Uuid;
    } else if (!column.type.endsWith(u"text") && !column.type.endsWith(u"blob")
               && !isOfType(column, u"binary varbinary json enum set vector inet4 inet6")
               && !column.type.contains(QRegularExpression(u"point|linestring|polygon|^geom"_s))) {
        return fail(Tr::tr("Its column %1 has the type %2, which MySQL does not know."), quoted(column.name),
                    quoted(column.type));
    } else {
        field.type =
            column.type.endsWith(u"text") || column.type == u"json" ? ValueType::Text : ValueType::Bytes;
        field.values = Generator::Blob;
        field.size = isOfType(column, u"binary varbinary")
            ? std::clamp(column.arguments.value(0).toInt(), 1, 255)
            : 200;
    }
    return field;
}

QString legalName(QString name, const QRegularExpression &illegal)
{
    return name.replace(illegal, u"_"_s);
}

Result<Table> tableOf(const mysql::TableDefinition &source)
{
    static const QRegularExpression notInTables(uR"(^[-.]|[^\p{L}\p{Nd}_.-])"_s);
    static const QRegularExpression notInNamespaces(uR"([^\p{L}\p{Nd}_])"_s);
    if (std::ssize(source.columns) > limits::fields)
        return fail(Tr::tr("A table can have at most %1 fields."), grouped(limits::fields));
    Table table;
    table.name = (source.database.isEmpty() ? QString() : legalName(source.database, notInNamespaces) + u':')
        + legalName(source.name, notInTables);
    table.description = source.comment;
    table.families = {{u"d"_s}};
    std::map<QString, QString> fieldNames;
    for (const mysql::ColumnDefinition &column : source.columns) {
        const auto isOnly = [&](const mysql::IndexDefinition &index) {
            return index.isUnique && index.columns.size() == 1
                && sameWord(index.columns.front(), column.name);
        };
        // The last column of a primary key is what tells a new record from those before.
        const bool isUnique =
            (!source.primaryKey.isEmpty() && sameWord(source.primaryKey.back(), column.name))
            || std::ranges::any_of(source.indexes, isOnly);
        RS_TRY(Field field, fieldOf(column, isUnique, source.nextId));
        const QString plain = isFieldName(column.name) ? column.name : fieldNameFor(column.name);
        field.name = uniqueName(plain.isEmpty() ? u"column"_s : plain, namesOf(table.fields));
        if (!source.primaryKey.contains(column.name, Qt::CaseInsensitive))
            field.column = cellNamed(table.families.front(), column.name);
        fieldNames[column.name.toCaseFolded()] = field.name;
        table.fields.push_back(std::move(field));
    }
    const auto fieldsFor = [&](const QStringList &columns) -> Result<QStringList> {
        QStringList names;
        for (const QString &column : columns) {
            if (!fieldNames.contains(column.toCaseFolded()))
                return fail(Tr::tr("An index names %1, which is no column."), quoted(column));
            names << fieldNames.at(column.toCaseFolded());
        }
        return names;
    };
    RS_TRY(table.identity, fieldsFor(source.primaryKey));
    std::vector<mysql::IndexDefinition> indexes = source.indexes;
    if (!source.primaryKey.isEmpty())
        indexes.insert(indexes.begin(), {u"primary key"_s, source.primaryKey, true});
    // MySQL indexes a foreign key by itself, unless an index starts with its columns.
    for (const mysql::IndexDefinition &foreign : source.foreignKeys) {
        const auto covers = [&](const mysql::IndexDefinition &index) {
            return index.columns.mid(0, foreign.columns.size()) == foreign.columns;
        };
        if (std::ranges::none_of(indexes, covers))
            indexes.push_back(foreign);
    }
    for (const mysql::IndexDefinition &index : indexes) {
        Query query;
        RS_TRY(query.equals, fieldsFor(index.columns));
        query.name = uniqueName(index.name.isEmpty() ? u"by "_s + query.equals.join(u", ") : index.name,
                                namesOf(table.queries));
        query.description = index.comment;
        // Nobody looks a time up to the millisecond.
        if (!index.isUnique && !query.equals.isEmpty()
            && table.fields[table.findField(query.equals.back()).value_or(0)].type == ValueType::Time)
            query.range = query.equals.takeLast();
        table.queries.push_back(std::move(query));
    }
    return table;
}

} // namespace

Status readMySql(const QString &text, Catalog &catalog, const Job &job)
{
    RS_TRY(const mysql::Schema schema, mysql::readSchema(text, job));
    for (const Error &error : schema.leftOut)
        catalog.leaveOut(error);
    for (const Error &note : schema.notes)
        catalog.note(note.place, u"%1"_s, note.message);
    for (const mysql::TableDefinition &source : schema.tables) {
        RS_CHECK(job.proceed());
        Result<Table> table = tableOf(source);
        if (const Status usable =
                table.and_then([&](const Table &made) { return catalog.checkAcceptable(made); });
            !usable) {
            catalog.leaveOut(source.place, Tr::tr("%1 is left out. %2"), quoted(source.name),
                             usable.error().message);
            continue;
        }
        if (catalog.findTable(table->name))
            catalog.note(source.place, Tr::tr("This replaces the %1 above."), quoted(table->name));
        if (table->identity.isEmpty())
            catalog.note(source.place,
                         Tr::tr("%1 has no primary key, so each of its rows counts as a new record."),
                         quoted(source.name));
        catalog.put(std::move(*table));
    }
    return {};
}

} // namespace rowsmith
