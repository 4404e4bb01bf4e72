#include "core/key/reach.h"

#include <numeric>

namespace rowsmith {
namespace {

Column listShape(const Shape &shape, ValueType type)
{
    std::vector<Bytes> members;
    std::ranges::transform(shape.head, std::back_inserter(members), membersOf);
    Column values;
    values.reset(type);
    Bytes value(members.size(), '\0');
    const auto count = size_t(countValues(shape));
    for (size_t number = 0; number < count; ++number) {
        size_t rest = number;
        for (size_t i = members.size(); i-- > 0; rest /= members[i].size())
            value[i] = members[i][rest % members[i].size()];
        values.strings.append(value);
    }
    return values;
}

} // namespace

Bytes membersOf(const ByteSet &set)
{
    Bytes members;
    for (size_t byte = 0; byte < set.size(); ++byte) {
        if (set[byte])
            members += char(byte);
    }
    return members;
}

ByteSet byteSetOf(std::string_view bytes)
{
    ByteSet set;
    for (const char byte : bytes)
        set.set(uint8_t(byte));
    return set;
}

std::optional<Column> listValues(const Reach &reach, ValueType type)
{
    if (const auto *listed = std::get_if<Column>(&reach))
        return *listed;
    if (const auto *range = std::get_if<NumberRange>(&reach); range && range->count() <= mostListedValues) {
        Column values;
        values.reset(type);
        for (uint64_t i = 0; i < range->count(); ++i)
            values.numbers.push_back(range->at(i));
        return values;
    }
    constexpr size_t longestListed = 256;
    if (const auto *shape = std::get_if<Shape>(&reach); shape && shape->whole
        && shape->head.size() <= longestListed && size_t(countValues(*shape)) <= mostListedValues)
        return listShape(*shape, type);
    return {};
}

Reach decimalReach(const Reach &reach, size_t width)
{
    const auto *range = std::get_if<NumberRange>(&reach);
    if (!range || range->count() <= mostListedValues)
        return UnknownReach{};
    // The few numbers too short to have all these digits get no bucket of their own.
    Shape shape;
    for (UInt128 cycle = 10; cycle <= range->count() && std::gcd(range->stride, uint64_t(10)) == 1;
         cycle *= 10)
        shape.tail.push_back(byteSetOf("0123456789"));
    const auto spell = [width](int64_t number) {
        return QByteArray::number(qlonglong(number)).rightJustified(qsizetype(width), '0').toStdString();
    };
    if (range->low >= 0 && spell(range->low).size() == spell(range->high).size())
        shape.spelled = {*range, spell};
    return shape;
}

Reach reachAsText(const Reach &numbers)
{
    const std::optional<Column> listed = listValues(numbers, ValueType::Int);
    if (!listed)
        return decimalReach(numbers);
    Column text;
    toDecimal(*listed, text);
    return text;
}

int64_t countValues(const Shape &shape)
{
    if (shape.spelled)
        return int64_t(std::min<UInt128>(shape.spelled->numbers.count(), largestInt));
    UInt128 count = 1;
    for (const ByteSet &set : shape.head)
        count = std::min<UInt128>(count * set.count(), largestInt);
    return int64_t(count);
}

Bytes valueAtFraction(const Shape &shape, int64_t k, int64_t n)
{
    if (const std::optional<Shape::Spelled> &spelled = shape.spelled)
        return spelled->spell(
            spelled->numbers.at(uint64_t(spelled->numbers.count() * UInt128(k) / UInt128(n))));
    // Long division in mixed radix, so B itself may be of any size.
    Bytes value;
    for (const ByteSet &set : shape.head) {
        const Bytes members = membersOf(set);
        k *= int64_t(members.size());
        value += members[size_t(k / n)];
        k %= n;
    }
    return value;
}

} // namespace rowsmith
