#include "core/sample/filehead.h"
#include "core/sample/jsonlines.h"

// The half of FileHead that reads JSON Lines, whose columns are the names that their first rows use.
namespace rowsmith {
namespace {

void addRows(FileHead &head, const JsonLine &line)
{
    for (const JsonLine::Row &members : line.rows) {
        std::vector<Bytes> row;
        for (const auto &[name, value] : members) {
            const size_t column =
                head.columnsByMember.try_emplace(name, head.columnsByMember.size()).first->second;
            if (column == size_t(head.headers.size()))
                head.headers << toText(name);
            row.resize(std::max(row.size(), column + 1));
            row[column] = value;
        }
        head.rows.push_back(std::move(row));
    }
    const auto texts = [](const std::vector<Bytes> &names) {
        QStringList all;
        for (const Bytes &name : names)
            all << toText(name);
        return all;
    };
    head.canalTable = line.table;
    head.primaryKey = texts(line.primaryKey);
    head.textColumns = texts(line.textColumns);
    head.timeColumns = texts(line.timeColumns);
}

} // namespace

Result<FileHead> FileHead::readJson(BytesView text, char newline, const QSet<QString> &wanted)
{
    // One topic can carry several tables.
    std::vector<FileHead> tables;
    int64_t number = 0;
    RS_CHECK(forEachLine(text, newline, [&](BytesView written) -> Status {
        const Result<JsonLine> line = JsonLine::read(written);
        ++number;
        if (!line)
            return failAt({number, std::max(line.error().place.column, 1)}, u"%1"_s, line.error().message);
        if (line->rows.empty())
            return {};
        const auto known = std::ranges::find(tables, line->table, &FileHead::canalTable);
        FileHead &head = known == tables.end() ? tables.emplace_back() : *known;
        addRows(head, *line);
        if (head.headers.size() > mostMembers)
            return failAt({number, 1}, Tr::tr("The rows have over %1 different names."),
                          grouped(mostMembers));
        return {};
    }));
    if (tables.empty())
        return fail(Tr::tr("No line at the start of the file inserts or updates a row."));
    const auto rank = [&](const FileHead &head) {
        return std::pair(
            std::ranges::count_if(head.headers,
                                  [&](const QString &name) { return wanted.contains(fieldNameFor(name)); }),
            head.rows.size());
    };
    FileHead head = std::move(*std::ranges::max_element(tables, {}, rank));
    head.isJson = true;
    head.dialect.newline = newline;
    return head;
}

} // namespace rowsmith
