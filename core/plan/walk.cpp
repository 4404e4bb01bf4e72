#include "core/plan/walk.h"

#include "core/schema/fieldvalues.h"

#include <set>

namespace rowsmith {
namespace {

/// A reader must also find the rows that come after the workload, and cannot know the members of a pool.
Reach lastingReach(const Domains &domains, size_t field)
{
    const Field &own = domains.table().fields[field];
    const bool isDrawn = (own.pool || !own.per.isEmpty()) && own.generator() != Generator::Choice;
    if (!isDrawn && !domains.grows(Part::ofField(own.name)))
        return domains.source().reach(field);
    if (!isNumeric(generatedType(own)) && !isNumeric(own.type))
        return UnknownReach{};
    constexpr int64_t far = int64_t(1) << 62;
    const int64_t low = domains.traitsOf(field).low;
    const NumberRange range = low >= 0 && low < far && own.step > 0 ? NumberRange{low, far} : NumberRange();
    return isNumeric(own.type) ? range : reachAsText(range);
}

/// Reach leaves out the numbers that are too short to have all the digits that a step keeps. Their rows
/// exist all the same.
void addShortNumbers(const Part &part, const KeyProgram &program, const Domains &domains,
                     std::set<Bytes> &values)
{
    constexpr int64_t firstLong = 10'000;
    const Scope &scope = domains.source().scope();
    const Traits source =
        part.source == Source::Field ? domains.traitsOf(domains.numberOf(part.field)) : Traits();
    for (size_t steps = 0; steps < part.steps.size(); ++steps) {
        const bool isNumber = isNumeric(program.typeAfter(0, steps));
        if ((!isNumber && (steps > 0 || !source.isDecimal))
            || typeOf(part.steps[steps]).formFor(program.typeAfter(0, steps))->takes <= ValueType::Int)
            continue;
        const Traits traits = traitsOfPart(part, scope, source, steps);
        Column numbers{ValueType::Int};
        for (int64_t number = std::max(traits.low, -firstLong); number <= std::min(traits.high, firstLong);
             ++number)
            numbers.numbers.push_back(number);
        Column text;
        toDecimal(numbers, text);
        Part rest = Part::ofField(u"n"_s);
        rest.steps.assign(part.steps.begin() + ptrdiff_t(steps), part.steps.end());
        text.type = program.typeAfter(0, steps) == ValueType::Bytes ? ValueType::Bytes : ValueType::Text;
        const Column made = runPart(rest, scope.zone, text);
        for (size_t i = 0; i < made.size(); ++i) {
            if (!made.isMissing(i))
                values.emplace(made.strings[i]);
        }
    }
}

/// Every value of a part, or none if they are not known or are more than \a most.
std::vector<Bytes> listedValues(const Part &part, const Domains &domains, int64_t most)
{
    constexpr double slack = 4;
    const bool seemsFew =
        part.source == Source::Rest || domains.oddsOf({&part, 1}).values <= slack * double(most);
    if (!seemsFew)
        return {};
    const KeyProgram program = KeyProgram::compile({{part}}, domains.source().scope()).value();
    const std::optional<Column> listed = listValues(
        program.reach(0, [&](size_t field) { return lastingReach(domains, field); }), ValueType::Bytes);
    if (!listed)
        return {};
    std::set<Bytes> values;
    for (size_t i = 0; i < listed->size() && std::ssize(values) <= most; ++i)
        values.emplace(listed->strings[i]);
    if (std::ssize(values) <= most)
        addShortNumbers(part, program, domains, values);
    return std::ssize(values) <= most ? std::vector(values.begin(), values.end()) : std::vector<Bytes>();
}

bool isKnown(const Template &rowkey, size_t at, const QStringList &known)
{
    const auto isOther = [&](const Part &part) {
        return part.source == Source::Random || (part.source == Source::Field && !known.contains(part.field));
    };
    const std::span<const Part> parts = std::span(rowkey.parts).subspan(at);
    return std::ranges::none_of(parts.front().source == Source::Rest ? parts : parts.first(1), isOther);
}

/// "Ann#" sorts after "Ann Lee#": what follows a value must sort below whatever could continue it.
bool sortsAsWhole(const Template &rowkey, const Traits &traits, size_t part)
{
    if (traits.endsItself() || part + 1 == rowkey.parts.size())
        return true;
    const Bytes &next = rowkey.parts[part + 1].literal;
    return !next.empty() && traits.alphabet.any()
        && uint8_t(next.front()) < uint8_t(membersOf(traits.alphabet).front());
}

} // namespace

std::vector<Traits> traitsOf(const Template &rowkey, const Domains &domains)
{
    std::vector<Traits> traits;
    traits.reserve(rowkey.parts.size());
    for (const Part &part : rowkey.parts)
        traits.push_back(domains.traitsOf(part));
    return traits;
}

bool endsClearly(const std::vector<Traits> &traits, size_t part)
{
    if (traits[part].endsItself() || part + 1 == traits.size())
        return true;
    const Traits &next = traits[part + 1];
    return next.shortest > 0 && (next.firstBytes & next.alphabet & traits[part].alphabet).none();
}

Traits lastingTraits(const Part &part, const Domains &domains)
{
    const Rollover &rollover = domains.table().rollover;
    const RowSource &source = domains.source();
    if (rollover.every && rollover.by == part.field) {
        // One table holds one period. That of midsummer has no change of the clocks at its ends.
        const int64_t midsummer = source.scope().zone.toInstant(
            {source.scope().zone.toCivil(source.timeline().start()).year, 7, 15});
        if (const Result<std::vector<Period>> period =
                periodsBetween(midsummer, midsummer, *rollover.every, source.scope().zone))
            return traitsOfPart(part, source.scope(),
                                Traits::ofNumbers(period->front().from, period->front().to - 1));
    }
    // A clock runs on, and a day of the month that sorts now will not next month.
    const bool isClock = domains.courseOf(domains.numberOf(part.field)) == Course::Clock;
    return isClock ? domains.over(std::max(fiveYears, domains.days())).traitsOf(part)
                   : domains.traitsOf(part);
}

Walk Walk::of(const Template &rowkey, const Query &query, const Domains &domains)
{
    const QStringList known = domains.determinedBy(query.equals, true);
    const std::vector<Traits> traits = traitsOf(rowkey, domains);
    const bool wantsOrder = !query.order.isEmpty() && !known.contains(query.order);
    Walk walk;
    walk.isOrdered = !wantsOrder;
    // Trying every value of a part pays only if something useful stands behind it.
    size_t useful = 0;
    for (size_t at = 0; at < rowkey.parts.size(); ++at) {
        const Part &part = rowkey.parts[at];
        if (isKnown(rowkey, at, known)) {
            walk.prefix.emplace_back();
            useful = !part.isLiteral() || useful == at ? at + 1 : useful;
            continue;
        }
        const bool isRange = part.source == Source::Field && part.field == query.range;
        const bool isOrder = part.source == Source::Field && part.field == query.order;
        const Traits own = isRange || isOrder ? lastingTraits(part, domains) : traits[at];
        if ((isRange || isOrder) && own.order != Order::Scrambles) {
            const bool servesOrder = isOrder && own.sorts() && sortsAsWhole(rowkey, own, at);
            walk.isBounded = isRange && own.sorts();
            walk.isOrdered = walk.isOrdered || servesOrder;
            walk.runsBackwards = servesOrder && query.descending == (own.order == Order::Keeps);
            useful = walk.isBounded || servesOrder ? at : useful;
            if (!own.sorts() || (isOrder && !servesOrder))
                walk.misordered = at;
            break;
        }
        std::vector<Bytes> values = listedValues(part, domains, mostRequests / walk.requests());
        if (values.empty())
            break;
        walk.prefix.push_back(std::move(values));
    }
    walk.prefix.resize(useful);
    walk.isWhole = useful == rowkey.parts.size();

    for (size_t at = useful; at-- > 0;) {
        const bool isLastOfScan = at + 1 == useful && !walk.isWhole;
        if (isLastOfScan ? !traits[at].endsItself() : !endsClearly(traits, at))
            walk.unended = at;
    }
    const std::vector<double> collisions = domains.collisionsOf(std::span(rowkey.parts).first(useful));
    const std::vector<double> wanted = domains.collisionsOf(partsOf(query.equals));
    for (size_t field = 0; field < wanted.size(); ++field) {
        // A shortened hash settles it too, if hardly one value in a million shares its prefix with another.
        const auto isShared = [&] {
            return collisions[field] * domains.oddsOf(partsOf({domains.table().fields[field].name})).values
                > 1e-6;
        };
        walk.needsFilter =
            walk.needsFilter || (tellsApart(wanted[field]) && !tellsApart(collisions[field]) && isShared());
    }
    walk.needsFilter = walk.needsFilter || walk.unended || (!query.range.isEmpty() && !walk.isBounded);
    return walk;
}

int64_t Walk::requests() const
{
    int64_t count = 1;
    for (const std::vector<Bytes> &values : prefix)
        count *= std::max<int64_t>(std::ssize(values), 1);
    return count;
}

bool Walk::narrows(const Template &rowkey) const
{
    for (size_t at = 0; at < prefix.size(); ++at) {
        if (prefix[at].empty() && !rowkey.parts[at].isLiteral())
            return true;
    }
    return isBounded || isWhole;
}

} // namespace rowsmith
