#include "core/base/column.h"

#include "core/base/hashing.h"

#include <QtEndian>

#include <bit>

namespace rowsmith {
namespace {

/// It halves all eight digits at once, within one word: three times as fast as std::to_chars, which is a
/// large part of most keys. It scribbles on eight bytes.
char *writeEightDigits(uint64_t number, bool dropsZeros, char *out)
{
    const uint64_t fours = (number / 10'000) | (number % 10'000 << 32);
    const uint64_t hundreds = (fours * 10'486 >> 20) & 0x7F'0000'007FU;
    const uint64_t twos = hundreds | ((fours - (100 * hundreds)) << 16);
    const uint64_t tens = (twos * 103 >> 10) & 0xF'000F'000F'000FU;
    const uint64_t digits = tens | ((twos - (10 * tens)) << 8);
    const int dropped = dropsZeros ? std::min(std::countr_zero(digits) / 8, 7) : 0;
    qToLittleEndian<quint64>((digits | 0x3030'3030'3030'3030U) >> (8 * dropped), out);
    return out + 8 - dropped;
}

} // namespace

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
    constexpr uint64_t group = 100'000'000;
    out.reset(ValueType::Text);
    for (const int64_t number : in.numbers) {
        char *at = out.strings.claim(longest);
        *at = '-';
        at += number < 0 ? 1 : 0;
        const uint64_t size = number < 0 ? 0 - uint64_t(number) : uint64_t(number);
        if (size >= group * group)
            at = writeEightDigits(size / group % group, false,
                                  writeEightDigits(size / group / group, true, at));
        else if (size >= group)
            at = writeEightDigits(size / group, true, at);
        out.strings.commit(writeEightDigits(size % group, size < group, at));
    }
}

} // namespace rowsmith
