#pragma once

#include "core/base/buffer.h"
#include "core/base/bytes.h"
#include "core/base/integers.h"
#include "core/base/job.h"

namespace rowsmith {

/// A text file as UTF-8, which several threads can read pieces of at once.
class TextFile
{
public:
    /// \a encoding is empty for Unicode. A file in another encoding than UTF-8 is converted in memory, up
    /// to about \a limit bytes of it.
    static Result<TextFile> open(const QString &path, const QString &encoding, const Job &job,
                                 int64_t limit = largestInt);

    int64_t size() const { return m_size; }
    /// Adds up to \a length bytes, from \a offset on, to \a out.
    Status read(int64_t offset, int64_t length, Buffer<char> &out) const;

private:
    QString m_path;
    int64_t m_size = 0;
    int64_t m_markLength = 0;
    std::optional<QByteArray> m_converted;
};

/// Fails unless \a encoding is empty or one that can be read.
Status checkEncoding(const QString &encoding);

/// Fails with the line within \a text, if that is not UTF-8.
Status checkUtf8Lines(BytesView text, char newline);

} // namespace rowsmith
