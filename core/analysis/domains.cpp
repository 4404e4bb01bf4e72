#include "core/analysis/domains.h"

#include "core/sample/draw.h"
#include "core/schema/fieldvalues.h"

#include <cmath>
#include <numeric>
#include <unordered_map>

// The traits and spread of single fields. odds.cpp puts fields together.
namespace rowsmith {
namespace {

constexpr double endless = 1e40;

Traits traitsOfList(const Column &values)
{
    if (isNumeric(values.type))
        return Traits::ofNumbers(std::ranges::min(values.numbers), std::ranges::max(values.numbers));
    Traits traits = Traits::ofStrings(longestRowKey, 0, {});
    traits.firstBytes.reset();
    std::vector<BytesView> sorted;
    for (size_t i = 0; i < values.size(); ++i)
        traits.include(sorted.emplace_back(values.strings[i]));
    std::ranges::sort(sorted);
    traits.isTerminated = std::ranges::adjacent_find(
                              sorted, [](BytesView a, BytesView b) { return a != b && b.starts_with(a); })
        == sorted.end();
    return traits;
}

Traits traitsOfPattern(const TextPattern &pattern, ValueType type)
{
    Traits traits = Traits::ofStrings(0, 0, {});
    QByteArray least;
    QByteArray most;
    // The characters of an element of varying length, until another has marked its end.
    ByteSet unended;
    traits.isTerminated = true;
    traits.firstBytes.reset();
    for (const TextPattern::Element &element : pattern.elements) {
        Column characters;
        characters.strings = element.characters;
        const Traits one = traitsOfList(characters);
        traits.firstBytes |= traits.shortest == 0 ? one.firstBytes : ByteSet();
        traits.isTerminated = traits.isTerminated
            && (unended.none() || (element.least > 0 && (unended & one.firstBytes).none()));
        unended = element.least == element.most ? ByteSet() : one.firstBytes;
        traits.shortest += one.shortest * element.least;
        traits.longest += one.longest * element.most;
        traits.alphabet |= one.alphabet;
        const Bytes digits = membersOf(one.alphabet);
        least += QByteArray(qsizetype(element.least), digits.front());
        most += QByteArray(qsizetype(element.most), digits.back());
    }
    traits.isTerminated = traits.isTerminated && unended.none();
    if (type != ValueType::Int)
        return traits;
    return traits.isFixed() ? Traits::ofNumbers(least.toLongLong(), most.toLongLong())
                            : Traits::ofNumbers(0, QByteArray(most.size(), '9').toLongLong());
}

/// The sum of 1 / k^s up to n.
double harmonic(double n, double s)
{
    constexpr int exactly = 100;
    double sum = 0;
    for (int k = 1; k <= exactly && k <= n; ++k)
        sum += std::pow(k, -s);
    if (n <= exactly)
        return sum;
    const double from = exactly + 0.5;
    return sum
        + (std::abs(s - 1) < 1e-9 ? std::log((n + 0.5) / from)
                                  : (std::pow(n + 0.5, 1 - s) - std::pow(from, 1 - s)) / (1 - s));
}

int64_t clamped(double number)
{
    constexpr double most = 4e18;
    return int64_t(std::clamp(number, -most, most));
}

} // namespace

std::vector<Part> partsOf(const QStringList &fields)
{
    std::vector<Part> parts;
    std::ranges::transform(fields, std::back_inserter(parts), Part::ofField);
    return parts;
}

Domains::Domains(const Table &table, std::shared_ptr<const RowSource> source, double days)
    : m_table(&table)
    , m_source(std::move(source))
    , m_days(days)
{ }

Domains Domains::over(double days) const
{
    Domains other(*m_table, m_source, days);
    other.m_columnSpreads = m_columnSpreads;
    return other;
}

const Traits &Domains::traitsOf(size_t field) const
{
    if (const auto known = m_traits.find(field); known != m_traits.end())
        return known->second;
    Traits traits;
    if (const std::optional<size_t> column = m_source->fileColumn(field)) {
        traits = m_source->file()->traitsOf(*column);
        if (courseOf(field) == Course::Clock)
            traits.high = std::max(traits.high, clamped(double(traits.low) + (m_days * msPerDay)));
    } else {
        const Field &own = m_table->fields[field];
        traits = traitsOfGenerated(field);
        if (isNumeric(generatedType(own)) && !isNumeric(own.type))
            traits.spellDecimal();
        traits.order = Order::Keeps;
    }
    return m_traits[field] = traits;
}

Traits Domains::traitsOfGenerated(size_t field) const
{
    const Field &own = m_table->fields[field];
    const Scope &scope = m_source->scope();
    const Timeline &timeline = m_source->timeline();
    const int64_t last = timeline.start() + int64_t(m_days * msPerDay) - 1;
    switch (own.generator()) {
    case Generator::Counter: {
        const double rows = own.per.isEmpty() && own.pool
            ? double(*own.pool)
            : std::max(m_source->lendersOf(field), std::ceil(writes()));
        const Int128 end = own.start + (Int128(clamped(rows) - 1) * own.step);
        return end < smallestInt || end > largestInt
            ? Traits()
            : Traits::ofNumbers(std::min(own.start, int64_t(end)), std::max(own.start, int64_t(end)));
    }
    case Generator::Clock:
        return Traits::ofNumbers(timeline.start() - (own.lag * msPerSecond),
                                 std::max(last, timeline.arrival(own.pool.value_or(0))));
    case Generator::Snowflake: {
        const int64_t first = snowflakeAt(timeline.start());
        const int64_t end = snowflakeAt(std::max(last, timeline.arrival(own.pool.value_or(0))) + 1);
        return first < end ? Traits::ofNumbers(first, end - 1) : Traits();
    }
    case Generator::Uniform: {
        const NumberRange range = uniformRange(own, timeline, scope.zone).value_or(NumberRange());
        return Traits::ofNumbers(range.low, range.high);
    }
    case Generator::Choice:
        return traitsOfList(choicesOf(own, scope.zone).value().values);
    case Generator::Pattern:
        return traitsOfPattern(patternOf(own).value(), own.type);
    case Generator::Uuid:
        return Traits::ofStrings(36, 36, byteSetOf(hexDigits) | byteSetOf("-"));
    case Generator::Blob:
        return Traits::ofStrings(size_t(own.size), size_t(own.size),
                                 own.type == ValueType::Text ? byteSetOf("abcdefghijklmnopqrstuvwxyz")
                                                             : ByteSet().set());
    case Generator::Derived:
        break;
    }
    return traitsOfJoined(own.derivation);
}

Traits Domains::traitsOfJoined(const Template &pattern) const
{
    Traits joined = Traits::ofStrings(0, 0, {});
    for (const Part &part : pattern.parts) {
        const Traits one = traitsOf(part);
        joined.becomeStrings(joined.shortest + one.shortest, joined.longest + one.longest,
                             joined.alphabet | one.alphabet);
    }
    return joined;
}

Traits Domains::traitsOf(const Part &part) const
{
    const Traits source = part.source == Source::Field ? traitsOf(numberOf(part.field)) : Traits();
    return traitsOfPart(part, m_source->scope(), source);
}

Course Domains::courseOf(size_t field) const
{
    return spreadOf(field).course;
}

bool Domains::grows(const Part &part) const
{
    if (part.source != Source::Field)
        return false;
    const Course course = courseOf(numberOf(part.field));
    return course == Course::Counter || course == Course::Clock;
}

bool Domains::isUnique(size_t field) const
{
    return courseOf(field) == Course::Counter || tellsApart(spreadOf(field).same);
}

const Domains::Spread &Domains::spreadOf(size_t field) const
{
    if (const auto known = m_spreads.find(field); known != m_spreads.end())
        return known->second;
    const bool isColumn = m_source->fileColumn(field).has_value();
    if (isColumn && !m_columnSpreads->contains(field))
        (*m_columnSpreads)[field] = spreadOfColumn(field);
    Spread spread = isColumn ? m_columnSpreads->at(field) : spreadOfGenerated(field);
    if (spread.course == Course::Counter || spread.course == Course::Clock) {
        spread.values = std::max(spread.course == Course::Counter ? writes() : m_days * msPerDay, 1.0);
        spread.same = spread.top = 1 / spread.values;
    }
    return m_spreads[field] = spread;
}

Domains::Spread Domains::spreadOfGenerated(size_t field) const
{
    const Field &own = m_table->fields[field];
    const auto even = [](double values, Course course = Course::Random) {
        values = std::clamp(values, 1.0, endless);
        return Spread{course, values, 1 / values, 1 / values};
    };
    Spread made = even(endless);
    if (own.generator() == Generator::Counter || own.generator() == Generator::Snowflake) {
        made = own.step == 0 ? even(1) : even(endless, Course::Counter);
    } else if (own.generator() == Generator::Clock) {
        made = even(endless, Course::Clock);
    } else if (own.generator() == Generator::Uniform) {
        made = even(double(
            uniformRange(own, m_source->timeline(), m_source->scope().zone).value_or(NumberRange()).count()));
    } else if (own.generator() == Generator::Choice) {
        const std::vector<double> weights = choicesOf(own, m_source->scope().zone).value().weights;
        const double all = std::reduce(weights.begin(), weights.end());
        made = {Course::Random, double(weights.size()),
                std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0) / all / all,
                std::ranges::max(weights) / all};
    } else if (own.generator() == Generator::Pattern) {
        // Each length is as likely as any other, so short values repeat most.
        made = even(1);
        const TextPattern pattern = patternOf(own).value();
        for (const TextPattern::Element &element : pattern.elements) {
            const auto characters = double(element.characters.size());
            const auto lengths = double(element.most - element.least + 1);
            const double ofShortest = std::pow(characters, -double(element.least)) / lengths;
            made.values = std::min(
                made.values * std::max(std::pow(characters, double(element.most)), lengths), endless);
            made.same *= characters > 1 ? ofShortest / lengths : ofShortest;
            made.top *= ofShortest;
        }
    } else if (own.generator() == Generator::Blob) {
        made = even(std::pow(own.type == ValueType::Text ? 26 : 256, double(own.size)));
    } else if (own.generator() == Generator::Derived) {
        made = even(oddsOf(own.derivation.parts).values);
    }
    if (!own.pool && own.per.isEmpty())
        return made;

    const auto pool = double(own.pool.value_or(1));
    const double sum = harmonic(pool, own.skew);
    Spread drawn = own.skew > 0 && !own.inTurn
        ? Spread{Course::Random, pool, harmonic(pool, 2 * own.skew) / sum / sum, 1 / sum}
        : even(pool, own.inTurn && own.per.isEmpty() ? Course::InTurn : Course::Random);
    if (!own.per.isEmpty()) {
        const Spread &owner = spreadOf(numberOf(own.per));
        drawn = {Course::Random, drawn.values * owner.values, drawn.same * owner.same, drawn.top * owner.top};
    }
    // Members of a pool may be equal.
    return {made.values < drawn.values * drawn.values ? Course::Random : drawn.course,
            std::min(drawn.values, made.values), std::min(drawn.same + made.same, 1.0),
            std::max(drawn.top, made.top)};
}

Domains::Spread Domains::spreadOfColumn(size_t field) const
{
    constexpr size_t probes = 4096;
    Batch batch;
    drawSpread({0, m_source->size()}, probes, 1).copy(0, probes, batch.rows);
    m_source->fill(batch, {&field, 1});
    const Column &column = batch.columns[field];
    const auto rows = double(column.size());
    std::unordered_map<uint64_t, double> counts;
    double rises = 0;
    double falls = 0;
    for (size_t row = 0; row < column.size(); ++row) {
        ++counts[column.hashAt(row)];
        if (isNumeric(column.type) && row > 0) {
            rises += column.numbers[row] > column.numbers[row - 1] ? 1 : 0;
            falls += column.numbers[row] < column.numbers[row - 1] ? 1 : 0;
        }
    }
    const bool isSorted = std::max(rises, falls) > 1 && std::min(rises, falls) < 0.1 * std::max(rises, falls);
    if (isSorted && (column.type == ValueType::Time || double(counts.size()) == rows))
        return {column.type == ValueType::Time ? Course::Clock : Course::Counter};

    double pairs = 0;
    double once = 0;
    double twice = 0;
    double most = 0;
    for (const auto &[value, count] : counts) {
        pairs += count * (count - 1);
        once += count == 1 ? 1 : 0;
        twice += count == 2 ? 1 : 0;
        most = std::max(most, count);
    }
    if (pairs == 0) {
        // Too rare to repeat among the probes, which does not make it unique.
        const double values = std::max(double(m_source->file()->records()), rows * rows);
        return {Course::Random, values, 1 / values, 1 / values};
    }
    // Chao's estimate of the values that were not seen.
    const double values = double(counts.size()) + (once * (once - 1) / (2 * (twice + 1)));
    const double same = pairs / (rows * (rows - 1));
    constexpr double surelyCommon = 10;
    return {Course::Random, values, same, most >= surelyCommon ? most / rows : same};
}

QStringList Domains::determinedBy(QStringList fields, bool byTemplate) const
{
    const auto follows = [&](const Field &field) {
        const bool isRandom = std::ranges::count(field.derivation.parts, Source::Random, &Part::source) > 0;
        if (!field.per.isEmpty())
            return !byTemplate && field.pool.value_or(1) == 1 && !isRandom && fields.contains(field.per);
        return field.values == Generator::Derived && !field.pool && !isRandom
            && std::ranges::all_of(field.inputs(),
                                   [&](const QString &input) { return fields.contains(input); });
    };
    for (qsizetype known = -1; known != fields.size();) {
        known = fields.size();
        for (const Field &field : m_table->fields) {
            if (!fields.contains(field.name) && follows(field))
                fields << field.name;
        }
    }
    return fields;
}

} // namespace rowsmith
