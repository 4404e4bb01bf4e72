#include "core/sample/fileloader.h"

#include "core/base/limits.h"
#include "core/base/units.h"
#include "core/sample/cellreader.h"
#include "core/sample/filehead.h"
#include "core/sample/jsonlines.h"
#include "core/sample/thinner.h"

#include <QFileInfo>
#include <span>

namespace rowsmith {
namespace {

constexpr int64_t chunkBytes = 1 << 20;
constexpr auto longestLine = size_t(limits::sampleLine);

/// How to read the rows under the header.
struct Plan
{
    FileHead head;
    std::vector<CellReader> readers;
    /// For each column of the file, the readers that want it.
    std::vector<std::vector<size_t>> readersOf;
};

void widen(std::optional<NumberRange> &range, const Column &values)
{
    NumberRange seen = range.value_or(NumberRange{largestInt, smallestInt});
    for (size_t row = 0; row < values.numbers.size(); ++row) {
        if (const int64_t value = values.numbers[row]; value != 0 || !values.isMissing(row))
            seen = {std::min(seen.low, value), std::max(seen.high, value)};
    }
    if (seen.low <= seen.high)
        range = seen;
}

/// Parses a stretch of whole lines into a piece. Its line numbers count from the stretch's start.
class ChunkParser
{
public:
    explicit ChunkParser(const Plan &plan)
        : m_readers(plan.readers)
        , m_plan(plan)
        , m_parser(plan.head.dialect, true, *this)
    {
        m_piece.columns.resize(m_readers.size());
        for (size_t i = 0; i < m_readers.size(); ++i)
            m_piece.columns[i].reset(m_readers[i].type);
    }

    void feed(BytesView text, bool isLast)
    {
        m_status = checkUtf8Lines(text, m_plan.head.dialect.newline);
        if (!m_status) {
            m_status.error().place.line += lines();
        } else if (m_plan.head.isJson) {
            m_status = forEachLine(text, m_plan.head.dialect.newline,
                                   [this](BytesView line) { return takeJson(line); });
        } else if (!m_parser.feed(text)) {
            failOnQuote(Tr::tr("A double quote is out of place. A cell that holds one goes in quotes, with "
                               "its own doubled."));
        } else if ((m_parser.longestCell() > longestLine && !isBetweenRows())
                   || (isLast && !m_parser.finish())) {
            failOnQuote(Tr::tr("A double quote in this row is never closed."));
        }
    }

    void cell(size_t column, BytesView bytes)
    {
        m_rowIsBlank = m_rowIsBlank && trimmed(bytes).empty();
        if (column >= m_plan.readersOf.size()) {
            m_rowIsTooWide = m_rowIsTooWide || !trimmed(bytes).empty();
            return;
        }
        const int64_t line = lines() + 1;
        for (const size_t reader : m_plan.readersOf[column]) {
            if (!m_readers[reader].append(bytes, line, m_piece.columns[reader]))
                complain(line, reader, [&] { return m_readers[reader].complaint(bytes); });
        }
    }

    void endRow(int64_t line)
    {
        const bool blank = std::exchange(m_rowIsBlank, true);
        const bool tooWide = std::exchange(m_rowIsTooWide, false);
        for (Column &column : m_piece.columns) {
            // A separator within a cell has shifted the rest, so none of such a row can be trusted.
            if (blank || tooWide)
                column.truncate(m_piece.rows);
            if (!blank && column.size() == m_piece.rows)
                column.appendMissing();
        }
        if (blank)
            return;
        if (tooWide)
            complain(line, {}, [] { return Tr::tr("the row has more cells than the header"); });
        if (std::exchange(m_expectedLine, line + 1) != line)
            m_piece.lines.push_back({m_piece.rows, line});
        ++m_piece.rows;
    }

    const Status &status() const { return m_status; }
    bool failedOnQuote() const { return m_failedOnQuote; }
    bool isBetweenRows() const { return m_parser.isBetweenRows(); }
    int64_t lines() const { return m_plan.head.isJson ? m_jsonLines : m_parser.linesDone(); }

    /// Hands over what it read, placed after \a linesBefore lines.
    FilePiece deliver(int64_t linesBefore, std::vector<CellReader> &readers, Unreadable &unreadable)
    {
        for (size_t i = 0; i < readers.size(); ++i)
            readers[i].times.merge(m_readers[i].times, linesBefore);
        unreadable.count += m_unreadable.count;
        for (Unreadable::Example &example : m_unreadable.examples) {
            example.line += linesBefore;
            if (unreadable.examples.size() < Unreadable::mostExamples)
                unreadable.examples.push_back(std::move(example));
        }
        for (FilePiece::LineMark &mark : m_piece.lines)
            mark.line += linesBefore;
        return std::move(m_piece);
    }

private:
    Status takeJson(BytesView written)
    {
        const Result<JsonLine> line = JsonLine::read(written);
        if (!line)
            return failAt({m_jsonLines + 1, 1}, u"%1"_s, line.error().message);
        const FileHead &head = m_plan.head;
        for (const JsonLine::Row &members :
             line->table == head.canalTable ? std::span(line->rows) : std::span<const JsonLine::Row>()) {
            // By column, so that of a name that is given twice only the last counts.
            std::map<size_t, BytesView> cells;
            for (const auto &[name, value] : members) {
                if (const auto column = head.columnsByMember.find(name);
                    column != head.columnsByMember.end() && !m_plan.readersOf[column->second].empty())
                    cells[column->second] = value;
            }
            for (const auto &[column, value] : cells)
                cell(column, value);
            m_rowIsBlank = members.empty();
            endRow(m_jsonLines + 1);
        }
        ++m_jsonLines;
        return {};
    }

    void failOnQuote(const QString &message)
    {
        m_status = failAt({lines() + 1, 1}, message);
        m_failedOnQuote = true;
    }

    template<typename Explain>
    void complain(int64_t line, std::optional<size_t> column, Explain explain)
    {
        if (size_t(m_unreadable.count++) < Unreadable::mostExamples)
            m_unreadable.examples.push_back({line, column, explain()});
    }

    std::vector<CellReader> m_readers;
    const Plan &m_plan;
    CsvParser<ChunkParser> m_parser;
    FilePiece m_piece;
    Unreadable m_unreadable;
    Status m_status;
    int64_t m_expectedLine = 0;
    int64_t m_jsonLines = 0;
    bool m_rowIsBlank = true;
    bool m_rowIsTooWide = false;
    bool m_failedOnQuote = false;
};

/// One pass over the file. Chunks are parsed at once, each as if a row began at its first line. Where the
/// chunk before turns out to end within quotes, that guess is thrown away and the earlier parser goes on.
class Pass
{
public:
    Pass(const TextFile &file, const FileRequest &request, Plan &plan)
        : m_file(file)
        , m_request(request)
        , m_plan(plan)
        , m_thinner(request.rows)
        , m_chunks(std::max<int64_t>(ceilDiv(file.size() - plan.head.bodyOffset, chunkBytes), 1))
        , m_linesBefore(plan.head.linesBeforeBody)
    { }

    Result<SampleFile::Contents> run(const Job &job)
    {
        const QString stage = fill(Tr::tr("Reading %1"), QFileInfo(m_request.path).fileName());
        const auto chunksAtOnce = int64_t(16 * workerCount());
        std::vector<Buffer<char>> buffers(workerCount());
        for (int64_t first = 0; first < m_chunks; first += chunksAtOnce) {
            std::vector<Result<std::unique_ptr<ChunkParser>>> parsed(
                size_t(std::min(chunksAtOnce, m_chunks - first)));
            RS_CHECK(parallelFor(parsed.size(), job, [&](size_t i, size_t worker) {
                parsed[i] = parse(first + int64_t(i), std::make_unique<ChunkParser>(m_plan), buffers[worker]);
                if (worker == 0)
                    job.report(stage, double(first + int64_t(i)) / double(m_chunks));
            }));
            for (size_t i = 0; i < parsed.size(); ++i) {
                RS_TRY(m_open,
                       m_open ? parse(first + int64_t(i), std::move(m_open), buffers[0])
                              : std::move(parsed[i]));
                RS_CHECK(collect());
            }
        }
        m_thinner.finish(m_contents);
        m_contents.path = m_request.path;
        return std::move(m_contents);
    }

    bool failedOnQuote() const { return m_open && m_open->failedOnQuote(); }

private:
    /// Feeds \a parser the lines that start within a chunk.
    Result<std::unique_ptr<ChunkParser>> parse(int64_t chunk, std::unique_ptr<ChunkParser> parser,
                                               Buffer<char> &buffer) const
    {
        const char newline = m_plan.head.dialect.newline;
        // The byte before the chunk tells whether a line starts at its first.
        const int64_t from = m_plan.head.bodyOffset + (chunk * chunkBytes) - 1;
        const auto text = [&] { return BytesView(buffer.data(), buffer.size()); };
        buffer.clear();
        if (from < 0)
            buffer.push_back(newline);
        RS_CHECK(m_file.read(std::max<int64_t>(from, 0), chunkBytes - std::ssize(buffer), buffer));
        const size_t start = text().find(newline);
        size_t end = start == BytesView::npos ? 0 : BytesView::npos;
        while (end == BytesView::npos) {
            const size_t known = buffer.size();
            if (known > longestLine)
                return fail(Tr::tr("A line is over the limit of %1."), formatSize(longestLine));
            RS_CHECK(m_file.read(from + int64_t(known), 1 << 14, buffer));
            end = buffer.size() == known ? known - 1 : text().find(newline, known);
        }
        parser->feed(start == BytesView::npos ? BytesView() : text().substr(start + 1, end - start),
                     chunk == m_chunks - 1);
        return parser;
    }

    Status collect()
    {
        if (const Status &status = m_open->status(); !status)
            return failAt({status.error().place.line + m_linesBefore, 1}, status.error().message);
        if (!m_open->isBetweenRows())
            return {};
        FilePiece piece = m_open->deliver(m_linesBefore, m_plan.readers, m_contents.unreadable);
        m_contents.ranges.resize(piece.columns.size());
        for (size_t column = 0; column < piece.columns.size(); ++column)
            widen(m_contents.ranges[column], piece.columns[column]);
        m_thinner.add(std::move(piece));
        m_linesBefore += std::exchange(m_open, nullptr)->lines();
        if (m_thinner.bytesHeld() > limits::sampleBytes
            || (!m_request.rows && m_thinner.rowsHeld() > limits::sampleRows)) {
            return fail(Tr::tr("The file is over the limit of %1 rows or %2 of values. Set the rows to "
                               "simulate, to thin it."),
                        grouped(limits::sampleRows), formatSize(limits::sampleBytes));
        }
        return {};
    }

    const TextFile &m_file;
    const FileRequest &m_request;
    Plan &m_plan;
    Thinner m_thinner;
    int64_t m_chunks;
    int64_t m_linesBefore;
    /// The parser of the last chunk, while its rows are not collected.
    std::unique_ptr<ChunkParser> m_open;
    SampleFile::Contents m_contents;
};

Result<Plan> planFor(const TextFile &file, const FileRequest &request)
{
    QStringList headers;
    std::ranges::transform(request.columns, std::back_inserter(headers), &FileRequest::Wanted::header);
    Plan plan;
    RS_TRY(plan.head, FileHead::read(file, headers));
    RS_TRY(const TimeZone zone, TimeZone::named(request.timeZone));
    plan.readersOf.resize(size_t(plan.head.headers.size()));
    for (const FileRequest::Wanted &wanted : request.columns) {
        RS_TRY(const size_t column, plan.head.findColumn(wanted.header));
        RS_TRY(TimeReader times, TimeReader::create(wanted.format, zone));
        plan.readersOf[column].push_back(plan.readers.size());
        plan.readers.push_back(
            {wanted.type, plan.head.dialect.delimiter, std::move(times), !plan.head.isJson});
    }
    return plan;
}

Result<std::shared_ptr<const SampleFile>> load(const FileRequest &request, const Job &job)
{
    RS_TRY(const TextFile file, TextFile::open(request.path, request.encoding, job));
    RS_TRY(Plan plan, planFor(file, request));
    // It goes round again only when the whole file has shown that a guess about its spelling was wrong.
    for (;;) {
        Pass pass(file, request, plan);
        Result<SampleFile::Contents> contents = pass.run(job);
        if (pass.failedOnQuote() && plan.head.dialect.delimiter == '\t'
            && std::exchange(plan.head.dialect.quotes, false))
            continue;
        if (!contents)
            return Failure(contents.error());
        if (contents->records == 0)
            return failAt({plan.head.headerLine, 1}, Tr::tr("There are no rows under the header."));
        bool again = false;
        for (size_t i = 0; i < plan.readers.size(); ++i) {
            RS_TRY(const bool guessedWrong, plan.readers[i].times.settle(request.columns[i].field));
            again = again || guessedWrong;
        }
        if (!again)
            return std::make_shared<const SampleFile>(std::move(*contents), request.arrivalColumn);
    }
}

} // namespace

Result<std::shared_ptr<const SampleFile>> loadSampleFile(const FileRequest &request, const Job &job)
{
    return inFile(request.path, load(request, job));
}

} // namespace rowsmith
