#include "core/sample/thinner.h"

#include "core/base/limits.h"

namespace rowsmith {

Thinner::Thinner(std::optional<int64_t> rows)
    : m_wanted(rows)
    , m_runLength(std::clamp<int64_t>(rows.value_or(0) / 100, 1, 1000))
{ }

void Thinner::add(FilePiece piece)
{
    piece.firstRecord = std::exchange(m_records, m_records + int64_t(piece.rows));
    if (!m_wanted) {
        hold(std::move(piece));
        return;
    }
    // The more runs there are to choose from at the end, the more evenly they are spaced.
    const int64_t mostRows =
        std::max(*m_wanted * 2 + m_runLength, std::min(*m_wanted * 8, limits::sampleRows));
    for (size_t first = 0; first < piece.rows;) {
        const int64_t record = piece.firstRecord + int64_t(first);
        const size_t count = std::min(piece.rows - first, size_t(m_runLength - (record % m_runLength)));
        if ((record / m_runLength) % m_stride == 0)
            hold(piece.slice(first, count));
        first += count;
        if (m_rowsHeld > mostRows) {
            m_stride *= 2;
            m_rowsHeld = m_bytesHeld = 0;
            for (FilePiece &held : std::exchange(m_pieces, {})) {
                if (runOf(held) % m_stride == 0)
                    hold(std::move(held));
            }
        }
    }
}

void Thinner::hold(FilePiece piece)
{
    if (piece.rows == 0)
        return;
    m_rowsHeld += int64_t(piece.rows);
    for (const Column &column : piece.columns)
        m_bytesHeld += int64_t(column.strings.totalBytes() + (piece.rows * sizeof(int64_t)));
    m_pieces.push_back(std::move(piece));
}

void Thinner::finish(SampleFile::Contents &contents)
{
    contents.records = m_records;
    if (!m_wanted || m_records <= *m_wanted) {
        contents.pieces = std::move(m_pieces);
        return;
    }
    contents.runLength = size_t(m_runLength);
    const int64_t runsWanted = ceilDiv(*m_wanted, m_runLength);
    const int64_t runsHeld = std::max(m_rowsHeld / m_runLength, runsWanted);
    int64_t rowsLeft = *m_wanted;
    for (const FilePiece &piece : m_pieces) {
        // The runs numbered ⌊k × held ÷ wanted⌋ are kept.
        const int64_t run = runOf(piece) / m_stride;
        if (rowsLeft == 0 || mulDiv(ceilDiv(run * runsWanted, runsHeld), runsHeld, runsWanted) != run)
            continue;
        contents.pieces.push_back(piece.slice(0, std::min(piece.rows, size_t(rowsLeft))));
        rowsLeft -= int64_t(contents.pieces.back().rows);
    }
}

} // namespace rowsmith
