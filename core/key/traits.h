#pragma once

#include "core/key/reach.h"

namespace rowsmith {

/// How the bytes of a part sort, against the values of its source.
enum class Order : uint8_t {
    Keeps,
    Reverses,
    /// It looks as if it sorted, and does not: numbers of varying width, negatives, a day before its month.
    Breaks,
    /// On purpose, as a hash or a bucket does.
    Scrambles,
};

/// What holds for every value of a field, or for what steps make of them. Each step says how it changes
/// these, and the planner and the findings reason from them. They may understate, but never promise too much.
struct Traits
{
    /// Of numbers, or of the numbers that the bytes spell.
    int64_t low = smallestInt;
    int64_t high = largestInt;
    /// Of text and bytes.
    size_t shortest = 0;
    size_t longest = longestRowKey;
    ByteSet alphabet = ByteSet().set();
    /// The bytes that a value can start with are among these too.
    ByteSet firstBytes = ByteSet().set();
    /// No value starts another, whatever their lengths.
    bool isTerminated = false;
    /// The text is the digits of a number from \c low to \c high.
    bool isDecimal = false;

    /// Equal bytes for different values do not spoil it.
    Order order = Order::Keeps;
    /// What it would be with the top bit flipped, as of two's complement.
    Order orderIfSignFlipped = Order::Breaks;
    /// It sorts by the wall clock, which can be set back.
    bool isLocalTime = false;
    /// The chance that two different values of the source give the same bytes.
    double collision = 0;
    bool isHashed = false;
    bool isBucket = false;
    /// The number of the first step whose width some values exceed.
    std::optional<size_t> outgrownStep = {};

    static Traits ofNumbers(int64_t low, int64_t high);
    static Traits ofStrings(size_t shortest, size_t longest, const ByteSet &alphabet);
    /// Widens them to cover one more string.
    void include(BytesView value);

    /// How many numbers lie from \c low to \c high.
    double span() const { return double(Int128(high) - low) + 1; }
    bool isFixed() const { return shortest == longest; }
    bool endsItself() const { return isFixed() || isTerminated; }
    bool sorts() const { return order == Order::Keeps || order == Order::Reverses; }

    void reverseOrder();
    void breakOrder() { order = std::max(order, Order::Breaks); }
    /// No more than \a values can come out.
    void narrowTo(double values) { collision = std::max(collision, 1 / std::max(values, 1.0)); }
    /// The values become other strings, which spell no number.
    void becomeStrings(size_t least, size_t most, const ByteSet &bytes);
    /// The numbers become decimal text, with zeros up to \a width.
    void spellDecimal(size_t width = 0);
};

/// A whole digest counts: no table will ever see two values share one.
constexpr bool tellsApart(double collision)
{
    return collision < 1e-24;
}

/// With its sign, if it has one.
size_t decimalWidth(int64_t number);

} // namespace rowsmith
