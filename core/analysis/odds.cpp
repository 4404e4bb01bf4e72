#include "core/analysis/domains.h"

#include <cmath>
#include <numeric>

// The half of Domains that puts fields together. Fields count as independent, unless one is made from
// another.
namespace rowsmith {
namespace {

double randomValues(std::span<const Part> parts, const Domains &domains)
{
    double values = 1;
    for (const Part &part : parts) {
        if (part.source == Source::Random)
            values *= std::min(double(part.bound), 1 / std::max(domains.traitsOf(part).collision, 1e-40));
    }
    return values;
}

} // namespace

std::vector<double> Domains::collisionsOf(std::span<const Part> parts) const
{
    std::vector<double> collisions(m_table->fields.size(), 1);
    for (const Part &part : parts) {
        if (part.source != Source::Field)
            continue;
        const size_t number = numberOf(part.field);
        const Field &field = m_table->fields[number];
        const Traits traits = traitsOf(part);
        double collision = traits.collision;
        if (courseOf(number) == Course::Clock && traits.sorts())
            collision = std::min(collision * traitsOf(number).span() / spreadOf(number).values, 1.0);
        if (field.values == Generator::Derived && !field.pool && field.per.isEmpty() && tellsApart(collision))
            std::ranges::transform(collisions, collisionsOf(field.derivation.parts), collisions.begin(),
                                   std::multiplies());
        else
            collisions[number] *= collision;
    }
    return collisions;
}

Domains::Spread Domains::spreadBeside(size_t field, const std::vector<double> &collisions) const
{
    const Field &own = m_table->fields[field];
    const auto isTold = [&](const QString &name) { return tellsApart(collisions[numberOf(name)]); };
    if (own.inputs().isEmpty() || !std::ranges::all_of(own.inputs(), isTold)
        || (own.per.isEmpty() && own.pool))
        return spreadOf(field);
    const double values = std::min(double(own.pool.value_or(1)), spreadOf(field).values);
    return {own.inTurn ? Course::InTurn : Course::Random, values, 1 / values, 1 / values};
}

Odds Domains::oddsOf(std::span<const Part> parts) const
{
    const std::vector<double> collisions = collisionsOf(parts);
    const double random = randomValues(parts, *this);
    Odds odds{random, 1 / random};
    // All clocks tell the same time, so only the finest counts.
    double times = 1;
    for (size_t field = 0; field < collisions.size(); ++field) {
        if (collisions[field] == 1)
            continue;
        const Spread spread = spreadBeside(field, collisions);
        const double values = std::min(spread.values, 1 / std::max(collisions[field], 1e-40));
        if (spread.course == Course::Clock) {
            times = std::max(times, values);
        } else {
            odds.values = std::min(odds.values * values, 1e200);
            odds.top *= std::max(spread.top, collisions[field]);
        }
    }
    return {odds.values * times, odds.top / times};
}

double Domains::distinct(std::span<const Part> parts) const
{
    if (expectedRepeats(parts) < 1)
        return std::max(writes(), 1.0);
    const double values = oddsOf(parts).values;
    return std::max(-values * std::expm1(-writes() / values), 1.0);
}

double Domains::expectedRepeats(std::span<const Part> parts) const
{
    std::vector<Part> plain(parts.begin(), parts.end());
    std::erase_if(plain, [this](const Part &part) { return traitsOf(part).isHashed; });
    const std::vector<double> collisions = collisionsOf(parts);
    const std::vector<double> unhashed = collisionsOf(plain);
    double chance = 1 / randomValues(parts, *this);
    double sameTime = 1;
    double lateRows = 0;
    // Counters and pools in turn come round in order: rows less than a cycle apart never meet.
    double cycle = 1;
    int64_t turn = 1;
    for (size_t field = 0; field < collisions.size(); ++field) {
        const double collision = collisions[field];
        if (collision == 1)
            continue;
        const Spread spread = spreadBeside(field, collisions);
        if (spread.course == Course::Counter) {
            if (tellsApart(collision))
                return 0;
            cycle = std::max(cycle, 1 / unhashed[field]);
            chance *= collision / unhashed[field];
        } else if (spread.course == Course::Clock) {
            sameTime = std::min(sameTime, std::max(spread.same, collision));
            lateRows = std::max(lateRows, double(m_table->fields[field].lag) / (m_days * 86'400) * writes());
        } else if (spread.course == Course::InTurn && collision * spread.values * spread.values < 1) {
            const auto pool = int64_t(spread.values);
            const int64_t more = m_table->fields[field].per.isEmpty() ? pool / std::gcd(turn, pool) : pool;
            turn = int64_t(std::min<Int128>(Int128(turn) * more, largestInt));
        } else {
            chance *= spread.same + ((1 - spread.same) * collision);
        }
    }
    cycle = std::max(cycle, double(turn));
    if (cycle > 1 && cycle >= (writes() * sameTime) + lateRows)
        return 0;
    const double earlier = writes() * chance * sameTime / cycle;
    return writes() * (earlier < 1e-6 ? earlier / 2 : 1 + (std::expm1(-earlier) / earlier));
}

} // namespace rowsmith
