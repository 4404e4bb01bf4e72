#pragma once

#include "core/sample/draw.h"
#include "core/sample/rowsource.h"

namespace rowsmith {

/// The keys of some rows, by their position among those rows. A row that gives no key has an empty one.
class KeyStore
{
public:
    /// Few enough that a batch's columns stay in the processor's cache.
    static constexpr size_t blockRows = 4096;

    static Result<KeyStore> build(const RowSource &source, const KeyProgram &program, const RowSet &rows,
                                  const Job &job);

    size_t size() const { return m_size; }
    BytesView operator[](size_t position) const
    {
        return m_blocks[position / blockRows][position % blockRows];
    }
    void prefetch(size_t position) const { m_blocks[position / blockRows].prefetch(position % blockRows); }
    const std::vector<Strings> &blocks() const { return m_blocks; }

private:
    std::vector<Strings> m_blocks;
    size_t m_size = 0;
};

} // namespace rowsmith
