#include "core/sample/filehead.h"

#include "core/base/limits.h"
#include "core/key/template.h"
#include "core/sample/jsonlines.h"

namespace rowsmith {
namespace {

constexpr size_t rowsToJudgeBy = 200;
constexpr size_t rowsToKeep = 5000;

struct HeadRow
{
    std::vector<Bytes> cells;
    size_t filled = 0;
    int64_t line = 0;
    size_t endOffset = 0;
    int64_t lastLine = 0;
};

struct RowCollector
{
    std::vector<HeadRow> rows;
    HeadRow current;

    void cell(size_t /*column*/, BytesView bytes)
    {
        current.cells.emplace_back(bytes);
        current.filled += trimmed(bytes).empty() ? 0 : 1;
    }

    void endRow(int64_t line)
    {
        current.line = line;
        if (current.filled > 0)
            rows.push_back(std::move(current));
        current = {};
    }
};

std::vector<HeadRow> splitRows(BytesView text, const CsvDialect &dialect, size_t most)
{
    RowCollector sink;
    CsvParser parser(dialect, false, sink);
    // A line at a time, to learn where each row ends.
    for (size_t at = 0; at < text.size() && sink.rows.size() < most;) {
        const size_t end = std::min(text.find(dialect.newline, at), text.size() - 1) + 1;
        const size_t known = sink.rows.size();
        parser.feed(text.substr(at, end - at));
        if (end == text.size())
            parser.finish();
        for (size_t row = known; row < sink.rows.size(); ++row) {
            sink.rows[row].endOffset = end;
            sink.rows[row].lastLine = parser.linesDone();
        }
        at = end;
    }
    return std::move(sink.rows);
}

/// How well a separator explains the file. Better ones compare greater.
struct Reading
{
    size_t wantedFound = 0;
    size_t rowsOfUsualWidth = 0;
    size_t headerWidth = 0;
    size_t header = 0;

    auto rank() const { return std::tie(wantedFound, rowsOfUsualWidth, headerWidth); }
};

Reading judge(const std::vector<HeadRow> &rows, const QSet<QString> &wanted)
{
    std::map<size_t, size_t> rowsByWidth;
    std::pair<size_t, size_t> usual;
    size_t fullest = 0;
    for (const HeadRow &row : rows) {
        usual = std::max(usual, {++rowsByWidth[row.cells.size()], row.cells.size()});
        fullest = std::max(fullest, row.filled);
    }
    const size_t usualWidth = usual.second;
    // A title is narrower than the table, or fills few of its cells.
    const auto isFull = [&](const HeadRow &row) {
        return row.cells.size() + 1 >= usualWidth && row.filled * 3 >= std::min(fullest, usualWidth) * 2;
    };
    Reading reading;
    reading.header = size_t(std::ranges::find_if(rows, isFull) - rows.begin()) % rows.size();
    const auto wantedIn = [&](const HeadRow &row) {
        QSet<QString> names;
        for (const Bytes &cell : row.cells)
            names.insert(fieldNameFor(toText(cell)));
        return size_t(names.intersect(wanted).size());
    };
    const size_t firstFull = reading.header;
    reading.wantedFound = wantedIn(rows[firstFull]);
    for (size_t i = 0; i < rows.size() && reading.wantedFound < size_t(wanted.size()); ++i) {
        // One name alone could be a value of the data, unless its row stands apart from those above.
        const bool standsApart =
            i <= firstFull || rows[i].filled > rows[firstFull].filled || rows[i].line > rows[i - 1].line + 1;
        if (const size_t found = wantedIn(rows[i]);
            found > reading.wantedFound && (found > 1 || standsApart)) {
            reading.wantedFound = found;
            reading.header = i;
        }
    }
    reading.headerWidth = rows[reading.header].filled;
    reading.rowsOfUsualWidth = usualWidth > 1 && reading.headerWidth > 1 ? usual.first : 0;
    return reading;
}

bool isSpaced(const HeadRow &row)
{
    return row.cells.size() > 1 && std::all_of(row.cells.begin() + 1, row.cells.end(), [](const Bytes &cell) {
               return cell.starts_with(' ');
           });
}

Status checkIsTable(BytesView text)
{
    if (text.starts_with("PK\3\4") || text.starts_with("\xD0\xCF\x11\xE0"))
        return fail(Tr::tr("This is a workbook or an archive. Save the sheet as CSV."));
    if (text.substr(0, 64).find('\0') != BytesView::npos || text.starts_with("\x1F\x8B"))
        return fail(Tr::tr("This is not UTF-8 text. Unpack it if it is compressed, or set the sample's "
                           "encoding, such as UTF-16LE."));
    if (text.starts_with("[{") || text.starts_with("[\n") || text.starts_with("[\r"))
        return fail(Tr::tr("This is one JSON array. Save it as JSON Lines: one object on each line."));
    return {};
}

} // namespace

Result<FileHead> FileHead::read(const TextFile &file, const QStringList &wanted)
{
    Buffer<char> buffer;
    // A header and a row at least, however long those are.
    do {
        RS_CHECK(file.read(std::ssize(buffer), bytesRead, buffer));
    } while (std::ssize(buffer) < std::min(file.size(), limits::sampleLine + bytesRead)
             && std::ranges::count(buffer, '\n') < 2 && std::ranges::count(buffer, '\r') < 2);
    BytesView text(buffer.data(), buffer.size());
    RS_CHECK(checkIsTable(text));
    FileHead head;
    head.dialect.newline = text.find('\n') == BytesView::npos ? '\r' : '\n';
    if (file.size() > std::ssize(buffer))
        text = text.substr(0, text.rfind(head.dialect.newline) + 1);
    RS_CHECK(checkUtf8Lines(text, head.dialect.newline));

    QSet<QString> names;
    for (const QString &name : wanted)
        names.insert(fieldNameFor(name));
    if (looksLikeJsonLines(text))
        return readJson(text, head.dialect.newline, names);
    if (const size_t second = text.find(head.dialect.newline); second != BytesView::npos
        && looksLikeJsonLines(text.substr(second)) && text.substr(second + 1).starts_with('{')
        && text.substr(0, second).find_first_of("#/`") == 0)
        return failAt({1, 1}, Tr::tr("This is not JSON. Each line must hold one whole object."));
    std::optional<Reading> best;
    for (const char delimiter : {',', '\t', ';', '|'}) {
        const CsvDialect dialect{delimiter, head.dialect.newline};
        const std::vector<HeadRow> rows = splitRows(text, dialect, rowsToJudgeBy);
        if (rows.empty())
            return fail(Tr::tr("The file has no header and no rows."));
        if (const Reading reading = judge(rows, names); !best || reading.rank() > best->rank()) {
            best = reading;
            head.dialect = dialect;
        }
    }

    std::vector<HeadRow> rows = splitRows(text, head.dialect, rowsToKeep);
    const size_t header = best.value_or(Reading()).header;
    // A padded header alone says nothing of the cells, so the first row must be spaced too.
    if (header + 1 < rows.size() && isSpaced(rows[header]) && isSpaced(rows[header + 1])) {
        head.dialect.isSpaced = true;
        if (std::vector<HeadRow> again = splitRows(text, head.dialect, rowsToKeep); header < again.size())
            rows = std::move(again);
    }
    for (const Bytes &cell : rows[header].cells)
        head.headers << toText(cell).trimmed();
    head.headerLine = rows[header].line;
    head.bodyOffset = int64_t(rows[header].endOffset);
    head.linesBeforeBody = rows[header].lastLine;
    for (size_t row = header + 1; row < rows.size(); ++row)
        head.rows.push_back(std::move(rows[row].cells));
    return head;
}

Result<size_t> FileHead::findColumn(const QString &name) const
{
    using Likeness = QString (*)(const QString &);
    const std::array<Likeness, 3> looser = {[](const QString &text) { return text; },
                                            [](const QString &text) { return text.toCaseFolded(); },
                                            fieldNameFor};
    for (const Likeness likeness : looser) {
        const auto matches = [&, wanted = likeness(name.trimmed())](const QString &header) {
            return !wanted.isEmpty() && likeness(header) == wanted;
        };
        const auto count = std::ranges::count_if(headers, matches);
        if (count == 1)
            return size_t(std::ranges::find_if(headers, matches) - headers.begin());
        if (count > 1)
            return failAt({headerLine, 1}, Tr::tr("Several columns are headed %1. Rename all but one."),
                          quoted(name));
    }
    return failAt({headerLine, 1},
                  Tr::tr("No column is headed %1.%2 Set the field's header to name a column, or its values "
                         "to generate it."),
                  quoted(name), didYouMean(name, headers));
}

QString fieldNameFor(const QString &header)
{
    QList<uint> letters = header.normalized(QString::NormalizationForm_C).toLower().toUcs4();
    std::ranges::replace_if(letters, std::not_fn(isNameCharacter), ' ');
    const std::u32string spaced(letters.begin(), letters.end());
    return QString::fromStdU32String(spaced).simplified().replace(u' ', u'_');
}

} // namespace rowsmith
