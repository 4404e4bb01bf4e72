#include "core/sample/generators.h"

#include "core/sample/weighted.h"
#include "core/schema/fieldvalues.h"

#include <numeric>

namespace rowsmith {
namespace {

using Rows = std::span<const int64_t>;

template<typename Function>
auto numbersFrom(const Function &valueOf)
{
    return [valueOf](Rows rows, Column &out) {
        out.numbers.resize(rows.size());
        std::ranges::transform(rows, out.numbers.begin(), valueOf);
    };
}

/// \a write gets a seed of the row's own and room for \a longest bytes, and returns the end of what it wrote.
template<typename Function>
auto stringsFrom(uint64_t seed, size_t longest, const Function &write)
{
    return [=](Rows rows, Column &out) {
        for (const int64_t row : rows)
            out.strings.commit(write(randomAt(seed, uint64_t(row)), out.strings.claim(longest)));
    };
}

auto always(Reach reach)
{
    return [reach = std::move(reach)](int64_t /*rows*/) { return reach; };
}

ValueMaker counter(int64_t start, int64_t step)
{
    const auto reach = [=](int64_t rows) -> Reach {
        const Int128 last = start + (Int128(rows - 1) * step);
        if (last < smallestInt || last > largestInt)
            return NumberRange{};
        const auto stride = uint64_t(step < 0 ? -Int128(step) : step);
        return NumberRange{std::min(start, int64_t(last)), std::max(start, int64_t(last)),
                           std::max<uint64_t>(stride, 1)};
    };
    return {
        numbersFrom([=](int64_t row) { return wrappingAdd(start, int64_t(uint64_t(row) * uint64_t(step))); }),
        reach, true};
}

ValueMaker clock(int64_t lagMs, uint64_t seed, const Timeline &timeline)
{
    const auto valueOf = [=](int64_t row) {
        return wrappingSubtract(timeline.arrival(row),
                                int64_t(below(uint64_t(lagMs) + 1, randomAt(seed, uint64_t(row)))));
    };
    return {numbersFrom(valueOf), always(NumberRange{timeline.start() - lagMs, timeline.end() - 1}), true};
}

ValueMaker uniform(NumberRange range, uint64_t seed)
{
    const auto valueOf = [=, count = range.count()](int64_t row) {
        return range.at(uint64_t((randomAt(seed, uint64_t(row)) * count) >> 64));
    };
    return {numbersFrom(valueOf), always(range)};
}

ValueMaker choice(const WeightedValues &choices, uint64_t seed)
{
    const auto make = [seed, values = choices.values, pick = WeightedPick(choices.weights)](Rows rows,
                                                                                            Column &out) {
        for (const int64_t row : rows)
            out.append(values, pick(randomAt(seed, uint64_t(row))), 1);
    };
    return {make, always(choices.values)};
}

ValueMaker pattern(const TextPattern &text, ValueType type, uint64_t seed)
{
    const auto write = [text](uint64_t rowSeed, char *out) {
        uint64_t draws = 0;
        for (const TextPattern::Element &element : text.elements) {
            const size_t count =
                element.least + below(element.most - element.least + 1, randomAt(rowSeed, draws++));
            for (size_t i = 0; i < count; ++i)
                out = Strings::copyHeld(
                    element.characters[below(element.characters.size(), randomAt(rowSeed, draws++))], out);
        }
        return out;
    };
    if (type != ValueType::Int)
        return {stringsFrom(seed, text.longestBytes, write), always(text.shape())};

    const auto number = [=](int64_t row) {
        std::array<char, 2 * Strings::slack + 8> digits{};
        const BytesView written(digits.data(), write(randomAt(seed, uint64_t(row)), digits.data()));
        return std::accumulate(written.begin(), written.end(), int64_t(0),
                               [](int64_t value, char digit) { return (value * 10) + (digit - '0'); });
    };
    return {numbersFrom(number), always(NumberRange{0, largestInt})};
}

ValueMaker uuid(uint64_t seed)
{
    static constexpr BytesView form = "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx";
    static constexpr BytesView variants = "89ab";
    const auto write = [](uint64_t rowSeed, char *out) {
        UInt128 bits = (UInt128(randomAt(rowSeed, 0)) << 64) | randomAt(rowSeed, 1);
        for (const char symbol : form) {
            if (symbol == 'x' || symbol == 'y') {
                *out++ = symbol == 'x' ? hexDigits[size_t(bits & 15)] : variants[size_t(bits & 3)];
                bits >>= 4;
            } else {
                *out++ = symbol;
            }
        }
        return out;
    };
    std::vector<ByteSet> positions;
    for (const char &symbol : form)
        positions.push_back(symbol == 'y' ? byteSetOf(variants)
                                          : byteSetOf(symbol == 'x' ? hexDigits : BytesView(&symbol, 1)));
    return {stringsFrom(seed, form.size(), write), always(Shape::fixed(positions))};
}

ValueMaker snowflake(int64_t workers, const Timeline &timeline)
{
    const auto valueOf = [=](int64_t row) {
        const int64_t ms = timeline.arrival(row);
        const int64_t sequence = (row - timeline.firstRowFrom(ms)) / workers;
        return snowflakeAt(ms) | ((row % workers) << 12) | sequence;
    };
    // Its low bits are far from even, so only a sample can tell which remainders occur.
    return {numbersFrom(valueOf), always(UnknownReach{}), true};
}

ValueMaker blob(int64_t size, ValueType type, uint64_t seed)
{
    // Past the longest key, more bytes could change no figure.
    const size_t length = std::min(size_t(size), longestRowKey + 1);
    const uint64_t first = type == ValueType::Text ? 'a' : 0;
    const uint64_t count = type == ValueType::Text ? 26 : 256;
    const auto write = [=](uint64_t rowSeed, char *out) {
        for (size_t i = 0; i < length; ++i)
            *out++ = char(first + below(count, randomAt(rowSeed, i)));
        return out;
    };
    const auto reach = [=](int64_t /*rows*/) {
        return Shape::fixed(std::vector(length, (ByteSet().set() >> (256 - count)) << first));
    };
    return {stringsFrom(seed, length, write), reach};
}

} // namespace

int64_t snowflakeAt(int64_t ms)
{
    constexpr int64_t epoch = 1'288'834'974'657;
    return int64_t(uint64_t(wrappingSubtract(ms, epoch)) << 22);
}

Result<ValueMaker> makerFor(const Field &field, uint64_t seed, const Timeline &timeline, const TimeZone &zone)
{
    switch (field.generator()) {
    case Generator::Counter:
        return counter(field.start, field.step);
    case Generator::Clock:
        return clock(field.lag * msPerSecond, seed, timeline);
    case Generator::Uniform:
        return uniformRange(field, timeline, zone).map([&](NumberRange range) {
            return uniform(range, seed);
        });
    case Generator::Choice:
        return choicesOf(field, zone).map([&](const WeightedValues &choices) {
            return choice(choices, seed);
        });
    case Generator::Pattern:
        return patternOf(field).map([&](const TextPattern &text) { return pattern(text, field.type, seed); });
    case Generator::Uuid:
        return uuid(seed);
    case Generator::Snowflake:
        return snowflake(field.workers, timeline);
    case Generator::Blob:
        return blob(field.size, field.type, seed);
    case Generator::Derived:
        break;
    }
    return ValueMaker{.make = {}, .reach = always(UnknownReach{}), .followsRow = true};
}

} // namespace rowsmith
