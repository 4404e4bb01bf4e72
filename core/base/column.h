#pragma once

#include "core/base/buffer.h"
#include "core/base/bytes.h"

#include <cstring>

namespace rowsmith {

/// In the order in which values convert by themselves.
enum class ValueType : uint8_t { Time, Int, Text, Bytes };

constexpr bool isNumeric(ValueType type)
{
    return type == ValueType::Time || type == ValueType::Int;
}

/// The names of the types in a spec, in the order of ValueType.
const QStringList &typeNames();
QString typeName(ValueType type);

/// Byte strings, end to end in one buffer.
class Strings
{
public:
    /// So many bytes may be read or scribbled on past any string, which lets short copies be of one size.
    static constexpr size_t slack = 16;

    size_t size() const { return m_bounds.size() - 1; }
    size_t totalBytes() const { return m_bounds.back(); }
    /// The memory that it has come to need.
    size_t room() const { return m_bytes.size(); }

    BytesView operator[](size_t i) const
    {
        return {m_bytes.data() + m_bounds[i], m_bounds[i + 1] - m_bounds[i]};
    }

    /// Room for the next string, of at most \a most bytes. It is added by commit().
    char *claim(size_t most)
    {
        if (totalBytes() + most + slack > m_bytes.size()) [[unlikely]]
            grow(most);
        return m_bytes.data() + totalBytes();
    }
    void commit(const char *end) { m_bounds.push_back(uint32_t(end - m_bytes.data())); }

    void append(BytesView bytes) { commit(std::copy(bytes.begin(), bytes.end(), claim(bytes.size()))); }
    /// A quicker append() for bytes that lie within another Strings.
    void appendHeld(BytesView bytes) { commit(copyHeld(bytes, claim(bytes.size()))); }
    void append(const Strings &other, size_t first, size_t count);

    /// Copies bytes that lie within a Strings to room that was claimed, and returns their end there.
    static char *copyHeld(BytesView bytes, char *out)
    {
        if (bytes.size() <= slack)
            std::memcpy(out, bytes.data(), slack);
        else
            std::memcpy(out, bytes.data(), bytes.size());
        return out + bytes.size();
    }

    /// Hints that string \a i is about to be looked up.
    void prefetch(size_t i) const { __builtin_prefetch(&m_bounds[i]); }
    void truncate(size_t count) { m_bounds.resize(std::min(count, size()) + 1); }

private:
    void grow(size_t most);

    Buffer<char> m_bytes;
    Buffer<uint32_t> m_bounds = Buffer<uint32_t>(1, 0);
};

/// The values of one field, or one step, for a run of rows: in \c numbers or in \c strings, by type.
struct Column
{
    ValueType type = ValueType::Bytes;
    Buffer<int64_t> numbers;
    Strings strings;
    /// Rows with no value, ascending. They hold 0 or nothing, so that steps need not look.
    std::vector<uint32_t> missing;

    size_t size() const { return isNumeric(type) ? numbers.size() : strings.size(); }
    bool isMissing(size_t row) const { return std::ranges::binary_search(missing, row); }
    uint64_t hashAt(size_t row) const;
    /// A number in decimal, text as it is, bytes escaped.
    QString displayAt(size_t row) const;

    /// Empties the column and keeps its memory.
    void reset(ValueType newType);
    void truncate(size_t rows);
    void appendMissing();
    void append(const Column &other, size_t first, size_t count);
};

/// Replaces \a out with the numbers of \a in as decimal text.
void toDecimal(const Column &in, Column &out);

} // namespace rowsmith
