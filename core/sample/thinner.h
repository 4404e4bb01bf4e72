#pragma once

#include "core/sample/samplefile.h"

namespace rowsmith {

/// Keeps evenly spaced runs of neighbouring rows from a file whose length is not known until its end, in
/// memory for a few times the rows that are wanted.
class Thinner
{
public:
    /// With no number of \a rows it keeps everything.
    explicit Thinner(std::optional<int64_t> rows);

    /// Pieces come in the order of the file.
    void add(FilePiece piece);
    int64_t rowsHeld() const { return m_rowsHeld; }
    int64_t bytesHeld() const { return m_bytesHeld; }
    void finish(SampleFile::Contents &contents);

private:
    void hold(FilePiece piece);
    int64_t runOf(const FilePiece &piece) const { return piece.firstRecord / m_runLength; }

    std::optional<int64_t> m_wanted;
    int64_t m_runLength = 1;
    /// Runs whose number is a multiple of this are held. It doubles whenever they are too many.
    int64_t m_stride = 1;
    int64_t m_records = 0;
    int64_t m_rowsHeld = 0;
    int64_t m_bytesHeld = 0;
    std::vector<FilePiece> m_pieces;
};

} // namespace rowsmith
