#include "core/sample/samplefile.h"

#include "core/base/widesort.h"

#include <QFileInfo>

namespace rowsmith {
namespace {

Traits traitsOfStrings(const Strings &values)
{
    size_t shortest = longestRowKey;
    size_t longest = 0;
    std::array<bool, 256> seen{};
    std::array<bool, 256> seenFirst{};
    for (size_t row = 0, rows = values.size(); row < rows; ++row) {
        // An empty value is a missing one.
        if (const BytesView value = values[row]; !value.empty()) {
            shortest = std::min(shortest, value.size());
            longest = std::max(longest, value.size());
            seenFirst[uint8_t(value.front())] = true;
        }
    }
    for (const char byte : BytesView(values.size() > 0 ? values[0].data() : nullptr, values.totalBytes()))
        seen[uint8_t(byte)] = true;
    Traits traits = Traits::ofStrings(shortest, longest, {});
    for (size_t byte = 0; byte < seen.size(); ++byte) {
        traits.alphabet[byte] = seen[byte];
        traits.firstBytes[byte] = seenFirst[byte];
    }
    return traits;
}

} // namespace

FileRequest FileRequest::of(const Design &design, const Table &table)
{
    FileRequest request;
    request.path = design.samplePath(table);
    const QFileInfo info(request.path);
    request.size = info.size();
    request.modified = info.lastModified();
    request.encoding = table.sample.encoding;
    request.timeZone = design.timeZone;
    request.rows = table.sample.rows;
    for (const Field &field : table.fields) {
        if (!table.readsFromFile(field))
            continue;
        if (field.name == table.sample.time)
            request.arrivalColumn = request.columns.size();
        request.columns.push_back(
            {field.name, field.header.isEmpty() ? field.name : field.header, field.type, field.format});
    }
    return request;
}

int64_t FilePiece::lineOf(size_t row) const
{
    const LineMark &mark = *std::prev(std::ranges::upper_bound(lines, row, {}, &LineMark::row));
    return mark.line + int64_t(row - mark.row);
}

FilePiece FilePiece::slice(size_t first, size_t count) const
{
    FilePiece piece{
        firstRecord + int64_t(first), count, std::vector<Column>(columns.size()), {{0, lineOf(first)}}};
    for (size_t i = 0; i < columns.size(); ++i) {
        piece.columns[i].reset(columns[i].type);
        piece.columns[i].append(columns[i], first, count);
    }
    for (auto mark = std::ranges::upper_bound(lines, first, {}, &LineMark::row);
         mark != lines.end() && mark->row < first + count; ++mark)
        piece.lines.push_back({mark->row - first, mark->line});
    return piece;
}

SampleFile::SampleFile(Contents contents, std::optional<size_t> arrivalColumn)
    : m_contents(std::move(contents))
{
    for (const FilePiece &piece : m_contents.pieces)
        m_starts.push_back(m_starts.back() + int64_t(piece.rows));
    if (arrivalColumn)
        orderBy(*arrivalColumn);
}

void SampleFile::orderBy(size_t column)
{
    Buffer<Wide> times;
    times.reserve(size_t(size()));
    for (const FilePiece &piece : m_contents.pieces) {
        for (const int64_t time : piece.columns[column].numbers)
            times.push_back({.lo = times.size(), .hi = uint64_t(time ^ smallestInt)});
    }
    if (std::ranges::is_sorted(times, {}, &Wide::hi))
        return;
    sortWide(times);
    m_arrival.resize(times.size());
    std::ranges::transform(times, m_arrival.begin(), [](const Wide &time) { return uint32_t(time.lo); });
}

size_t SampleFile::pieceOf(int64_t stored) const
{
    return size_t(std::ranges::upper_bound(m_starts, stored) - m_starts.begin()) - 1;
}

void SampleFile::gather(size_t column, std::span<const int64_t> rows, Column &out) const
{
    for (size_t i = 0; i < rows.size();) {
        const int64_t first = storedAt(rows[i]);
        const size_t piece = pieceOf(first);
        const size_t most = std::min(rows.size() - i, size_t(m_starts[piece + 1] - first));
        size_t count = 1;
        while (count < most && storedAt(rows[i + count]) == first + int64_t(count))
            ++count;
        out.append(m_contents.pieces[piece].columns[column], size_t(first - m_starts[piece]), count);
        i += count;
    }
}

Traits SampleFile::traitsOf(size_t column) const
{
    if (const std::optional<NumberRange> range = rangeOf(column))
        return Traits::ofNumbers(range->low, range->high);
    const std::scoped_lock lock(m_traitsLock);
    if (const auto known = m_traits.find(column); known != m_traits.end())
        return known->second;
    std::vector<Traits> pieces(m_contents.pieces.size());
    // It is never cancelled, so it cannot fail.
    std::ignore = parallelFor(pieces.size(), {}, [&](size_t piece, size_t /*worker*/) {
        pieces[piece] = traitsOfStrings(m_contents.pieces[piece].columns[column].strings);
    });
    Traits all = traitsOfStrings({});
    for (const Traits &piece : pieces) {
        all.shortest = std::min(all.shortest, piece.shortest);
        all.longest = std::max(all.longest, piece.longest);
        all.alphabet |= piece.alphabet;
        all.firstBytes |= piece.firstBytes;
    }
    all.shortest = std::min(all.shortest, all.longest);
    return m_traits[column] = all;
}

int64_t SampleFile::lineOf(int64_t row) const
{
    const size_t piece = pieceOf(storedAt(row));
    return m_contents.pieces[piece].lineOf(size_t(storedAt(row) - m_starts[piece]));
}

} // namespace rowsmith
