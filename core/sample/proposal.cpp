#include "core/sample/proposal.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/sample/cellreader.h"
#include "core/sample/filehead.h"
#include "core/schema/edits.h"

#include <QRegularExpression>

#include <QFileInfo>

namespace rowsmith {
namespace {

std::vector<BytesView> filledCells(const FileHead &head, size_t column)
{
    std::vector<BytesView> cells;
    for (const std::vector<Bytes> &row : head.rows) {
        if (column < row.size() && !trimmed(row[column]).empty())
            cells.push_back(trimmed(row[column]));
    }
    return cells;
}

/// The values of \a cells, if all are of the reader's type and there are any.
std::optional<Column> readAll(CellReader &reader, const std::vector<BytesView> &cells)
{
    Column values;
    values.reset(reader.type);
    const bool all =
        std::ranges::all_of(cells, [&](BytesView cell) { return reader.append(cell, 1, values); });
    return all && values.missing.size() < values.size() ? std::optional(std::move(values)) : std::nullopt;
}

void inferType(ProposedField &proposed, const std::vector<BytesView> &cells, char delimiter)
{
    static const QRegularExpression namesATime(
        uR"(time|date|created|updated|modified|(^|_)(at|ts|day|dt)$|时间|時間|日期)"_s);
    CellReader ints{ValueType::Int, delimiter};
    CellReader times{ValueType::Time, delimiter};
    const std::optional<Column> numbers = readAll(ints, cells);
    const std::optional<Column> instants = readAll(times, cells);
    const auto isWritten = [](BytesView cell) { return readWrittenTime(cell).has_value(); };
    // As an int, 007 and +8613800000000 would lose their first characters.
    const auto hasLead = [](BytesView cell) {
        return cell.starts_with('+') || (cell.size() > 1 && cell[0] == '0' && isDigit(cell[1]));
    };
    constexpr int64_t earliestLikely = 100'000'000'000;

    Field &field = proposed.field;
    if (instants
        && (std::ranges::any_of(cells, isWritten)
            || (field.name.contains(namesATime) && std::ranges::max(instants->numbers) > earliestLikely))) {
        field.type = ValueType::Time;
        const auto isOpen = [](BytesView cell) {
            return readWrittenTime(cell).value_or(WrittenTime()).orderIsOpen;
        };
        proposed.needsFormat = !times.times.settle(field.name) && std::ranges::any_of(cells, isOpen);
    } else if (numbers && std::ranges::none_of(cells, hasLead)) {
        field.type = ValueType::Int;
    }
}

/// The same field, with nothing left of its generator.
Field readFromFile(const Field &known)
{
    Field field;
    field.name = known.name;
    field.description = known.description;
    field.type = known.type;
    field.header = known.header;
    field.format = known.format;
    field.column = known.column;
    field.store = known.store;
    field.origin = known.origin;
    return field;
}

Result<std::vector<ProposedField>> propose(const QString &path, const QString &encoding, const Table &table)
{
    RS_TRY(const TextFile file, TextFile::open(path, encoding, {}, 2 * FileHead::bytesRead));
    RS_TRY(const FileHead head, FileHead::read(file, {}));
    if (head.rows.empty())
        return failAt({head.headerLine, 1}, Tr::tr("There are no rows under the header."));
    if (head.headers.size() > limits::fields)
        return failAt({head.headerLine, 1}, Tr::tr("A table can have at most %1 fields."),
                      grouped(limits::fields));
    std::map<size_t, const Field *> known;
    for (const Field &field : table.fields) {
        if (const Result<size_t> column = head.findColumn(field.header.isEmpty() ? field.name : field.header))
            known.try_emplace(*column, &field);
    }

    std::vector<ProposedField> proposal;
    QStringList taken = namesOf(table.fields);
    for (size_t column = 0; column < size_t(head.headers.size()); ++column) {
        const QString &header = head.headers[qsizetype(column)];
        if (header.isEmpty() || head.findColumn(header) != column)
            continue;
        const std::vector<BytesView> cells = filledCells(head, column);
        ProposedField proposed;
        Field &field = proposed.field;
        if (known.contains(column)) {
            field = readFromFile(*known[column]);
        } else {
            const QString name = fieldNameFor(header);
            field.name = taken.emplace_back(uniqueName(name.isEmpty() ? u"column"_s : name, taken));
            if (head.findColumn(field.name) != column)
                field.header = header;
        }
        CellReader declared{field.type, head.dialect.delimiter};
        const ValueType knownType = std::exchange(field.type, ValueType::Text);
        if (head.timeColumns.contains(header))
            field.type = ValueType::Time;
        else if (!head.textColumns.contains(header))
            inferType(proposed, cells, head.dialect.delimiter);
        proposed.identifies = head.primaryKey.contains(header);
        CellReader inferred{field.type, head.dialect.delimiter};
        proposed.headerIsValue =
            !head.isJson && isNumeric(field.type) && readAll(inferred, {header.toStdString()});
        // The key's steps were chosen for the type that the field has, so it stays if the file bears it out.
        if (known.contains(column) && (!field.format.isEmpty() || readAll(declared, cells)))
            field.type = knownType;
        for (size_t i = 0; i < std::min<size_t>(cells.size(), 3); ++i)
            proposed.examples << toText(cells[i]);
        proposal.push_back(std::move(proposed));
    }
    return proposal;
}

void startKey(Table &table)
{
    const auto id =
        std::ranges::find_if(table.fields, [](const Field &field) { return field.type != ValueType::Time; });
    const auto time = std::ranges::find(table.fields, ValueType::Time, &Field::type);
    table.rowkey =
        table.fields.empty() ? Template() : spreadKey(id == table.fields.end() ? time->name : id->name);
    if (id != table.fields.end() && time != table.fields.end())
        table.rowkey.parts.insert(table.rowkey.parts.end(),
                                  {Part::ofLiteral("#"), Part::ofField(time->name)});
    if (!table.identity.isEmpty()) {
        table.rowkey = spreadKey(table.identity.front());
        for (const QString &name : table.identity.mid(1))
            table.rowkey.parts.insert(table.rowkey.parts.end(), {Part::ofLiteral("#"), Part::ofField(name)});
    }
    const QStringList inKey = table.rowkey.fields();
    for (Field &field : table.fields) {
        field.store = {};
        field.column.reset();
        if (!inKey.contains(field.name))
            field.column = cellNamed(table.families.front(), field.name);
    }
}

} // namespace

Result<std::vector<ProposedField>> proposeFields(const QString &path, const QString &encoding,
                                                 const Table &table)
{
    return inFile(path, propose(path, encoding, table));
}

Table tableForSampleFile(const Design &design, const QString &path)
{
    Table table = newTable(design);
    if (const QString name = fieldNameFor(QFileInfo(path).baseName()); !name.isEmpty())
        table.name = freeTableName(design, name);
    return table;
}

void adoptSampleFile(Table &table, const QString &path, const QString &encoding,
                     const std::vector<ProposedField> &fields, bool replace)
{
    table.sample = {.rows = {}, .seed = table.sample.seed, .file = path, .time = {}, .encoding = encoding};
    if (replace) {
        table.fields.clear();
        table.identity.clear();
        for (const ProposedField &proposed : fields) {
            table.fields.push_back(proposed.field);
            if (proposed.identifies)
                table.identity << proposed.field.name;
        }
        table.rollover = {};
        table.indexes.clear();
        table.queries.clear();
        startKey(table);
        return;
    }
    for (Field &field : table.fields)
        field.values = field.generator();
    for (const ProposedField &proposed : fields) {
        const Field &field = proposed.field;
        if (const std::optional<size_t> known = table.findField(field.name))
            table.fields[*known] = field;
        else
            table.fields.push_back(field);
    }
}

} // namespace rowsmith
