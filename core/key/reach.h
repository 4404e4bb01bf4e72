#pragma once

#include "core/base/column.h"
#include "core/base/integers.h"

#include <bitset>
#include <functional>
#include <optional>
#include <variant>

namespace rowsmith {

/// low, low + stride, and so on up to high.
struct NumberRange
{
    int64_t low = smallestInt;
    int64_t high = largestInt;
    uint64_t stride = 1;

    UInt128 count() const { return (UInt128(uint64_t(high) - uint64_t(low)) / stride) + 1; }
    int64_t at(uint64_t index) const { return int64_t(uint64_t(low) + (index * stride)); }
};

using ByteSet = std::bitset<256>;

ByteSet byteSetOf(std::string_view bytes);
/// Ascending.
Bytes membersOf(const ByteSet &set);

/// Strings whose first and last bytes are each any of a set, independently. Of text, those are ASCII.
struct Shape
{
    std::vector<ByteSet> head;
    std::vector<ByteSet> tail;
    /// The length is fixed, and head and tail each describe all of it.
    bool whole = false;

    /// Set if the strings are a range of numbers, spelled so that they sort as the numbers do.
    struct Spelled
    {
        NumberRange numbers;
        std::function<Bytes(int64_t)> spell;
    };
    std::optional<Spelled> spelled = {};

    static Shape fixed(const std::vector<ByteSet> &positions) { return {positions, positions, true}; }
};

struct UnknownReach
{
};

/// The values that a field or a step can give over the whole workload. A Column lists them all.
using Reach = std::variant<UnknownReach, NumberRange, Shape, Column>;

/// Larger reaches are described, never listed.
constexpr size_t mostListedValues = 65536;
constexpr size_t mostListedBytes = 16 << 20;

/// Every value of \a reach, if they are known and few enough.
std::optional<Column> listValues(const Reach &reach, ValueType type);

/// What the numbers of \a reach look like in decimal, padded to \a width, if there are too many to list.
Reach decimalReach(const Reach &reach, size_t width = 0);

/// The numbers of \a numbers as decimal text, listed if they are few.
Reach reachAsText(const Reach &numbers);

/// How many strings a whole or spelled shape has, or largestInt if more.
int64_t countValues(const Shape &shape);

/// Of the B strings of a whole or spelled shape, sorted, number ⌊k × B ÷ n⌋.
Bytes valueAtFraction(const Shape &shape, int64_t k, int64_t n);

} // namespace rowsmith
