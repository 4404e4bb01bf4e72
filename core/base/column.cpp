#include "core/base/column.h"

#include "core/base/hashing.h"

#include <charconv>

namespace rowsmith {

const QStringList &typeNames()
{
    static const QStringList names = {u"time"_s, u"int"_s, u"text"_s, u"bytes"_s};
    return names;
}

QString typeName(ValueType type)
{
    return typeNames().at(int(type));
}

void Strings::grow(size_t most)
{
    m_bytes.resize(std::max(totalBytes() + most + slack, m_bytes.size() * 2));
}

void Strings::append(const Strings &other, size_t first, size_t count)
{
    const uint32_t from = other.m_bounds[first];
    const uint32_t length = other.m_bounds[first + count] - from;
    const uint32_t shift = m_bounds.back() - from;
    std::copy_n(other.m_bytes.data() + from, length, claim(length));
    const size_t known = m_bounds.size();
    m_bounds.resize(known + count);
    for (size_t i = 0; i < count; ++i)
        m_bounds[known + i] = other.m_bounds[first + i + 1] + shift;
}

uint64_t Column::hashAt(size_t row) const
{
    return isNumeric(type) ? scramble(uint64_t(numbers[row])) : hashBytes(strings[row]);
}

QString Column::displayAt(size_t row) const
{
    if (isNumeric(type))
        return toText(numbers[row]);
    return type == ValueType::Text ? escapeBytes(strings[row]) : displayBytes(strings[row]);
}

void Column::reset(ValueType newType)
{
    type = newType;
    truncate(0);
}

void Column::truncate(size_t rows)
{
    numbers.resize(std::min(rows, numbers.size()));
    strings.truncate(rows);
    missing.erase(std::ranges::lower_bound(missing, rows), missing.end());
}

void Column::appendMissing()
{
    missing.push_back(uint32_t(size()));
    if (isNumeric(type))
        numbers.push_back(0);
    else
        strings.append({});
}

void Column::append(const Column &other, size_t first, size_t count)
{
    for (auto row = std::ranges::lower_bound(other.missing, first);
         row != other.missing.end() && *row < first + count; ++row)
        missing.push_back(uint32_t(size() + *row - first));
    if (isNumeric(type)) {
        const size_t known = numbers.size();
        numbers.resize(known + count);
        std::copy_n(other.numbers.data() + first, count, numbers.data() + known);
    } else {
        strings.append(other.strings, first, count);
    }
}

void toDecimal(const Column &in, Column &out)
{
    constexpr size_t longest = 20;
    out.reset(ValueType::Text);
    for (const int64_t number : in.numbers) {
        char *start = out.strings.claim(longest);
        out.strings.commit(std::to_chars(start, start + longest, number).ptr);
    }
}

} // namespace rowsmith
