#pragma once

#include "core/analysis/domains.h"
#include "core/analysis/splitpoints.h"

namespace rowsmith {

/// All the ways in which keys can start, now or within five years, and perhaps more.
class KeyStarts
{
public:
    KeyStarts(const Template &rowkey, const Domains &domains);

    /// False only if no key can lie in the region.
    bool reach(const SplitPoints &points, size_t region) const;
    /// The literal that all keys start with, and the bytes that can follow it.
    const Bytes &literal() const { return m_literal; }
    ByteSet firstBytes() const;

private:
    bool fitsPositions(BytesView start, const Bytes *end) const;

    Bytes m_literal;
    /// The bytes that each place can hold, for as far as that is known.
    std::vector<ByteSet> m_positions;
    /// The starts themselves, sorted, if they are few.
    std::vector<Bytes> m_listed;
    /// The least and the greatest, of a first part that sorts.
    std::optional<std::pair<Bytes, Bytes>> m_ends;
};

/// "0-9, a-f".
QString describeBytes(const ByteSet &bytes);

} // namespace rowsmith
