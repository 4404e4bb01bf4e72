#include "core/base/figures.h"
#include "core/key/syntax.h"
#include "core/rules/rules.h"

#include <cmath>
#include <set>

// Rules about what the queries cost. They are the table's findings, whichever key serves the query.
namespace rowsmith::rules {
namespace {

constexpr double mostOverread = 100;

/// Values from all over a field's range, and those at which encodings tend to break.
Column probesOf(const Traits &domain, ValueType type)
{
    constexpr int64_t evenly = 2000;
    std::set<int64_t> values = {-1, 0};
    for (int64_t i = 0; i <= evenly; ++i)
        values.insert(int64_t(domain.low + ((Int128(domain.high) - domain.low) * i / evenly)));
    for (Int128 power = 10; power < largestInt; power *= 10)
        values.insert({int64_t(power - 1), int64_t(power)});
    Column probes{type};
    std::ranges::copy_if(values, std::back_inserter(probes.numbers),
                         [&](int64_t value) { return value >= domain.low && value <= domain.high; });
    return probes;
}

/// "9 gives "9", which sorts after "10" of 10.", if such a pair can be found.
QString wrongPair(const Part &part, const Domains &domains)
{
    const size_t field = domains.numberOf(part.field);
    const Scope &scope = domains.source().scope();
    const ValueType type = scope.fields[field].type;
    if (!isNumeric(type))
        return {};
    const Column probes = probesOf(domains.traitsOf(field), type);
    const Strings made = runPart(part, scope.zone, probes).strings;
    std::array<std::vector<size_t>, 2> turns;
    for (size_t i = 1; i < made.size(); ++i) {
        if (made[i] != made[i - 1])
            turns.at(made[i] < made[i - 1] ? 1 : 0).push_back(i);
    }
    const std::vector<size_t> &rarer = turns[0].size() < turns[1].size() ? turns[0] : turns[1];
    if (rarer.empty())
        return {};
    const size_t at = rarer.front();
    const auto shown = [&](size_t i) {
        return type == ValueType::Time ? scope.zone.format(probes.numbers[i]) : toText(probes.numbers[i]);
    };
    return fill(Tr::tr("%1 gives %2 and %3 gives %4, which sort the wrong way round."), shown(at - 1),
                quoted(displayBytes(made[at - 1])), shown(at), quoted(displayBytes(made[at])));
}

bool asksTooOften(const Plan &plan, const Query &query, const Template &rowkey, const Domains &domains)
{
    if (plan.rowsReturned >= 1.5 || !query.range.isEmpty() || query.limit)
        return false;
    for (size_t at = 0; at < plan.walk.prefix.size(); ++at) {
        const Part &part = rowkey.parts[at];
        if (plan.walk.prefix[at].size() > 1
            && (part.source != Source::Field || domains.traitsOf(part).order == Order::Scrambles))
            return true;
    }
    return false;
}

bool wantsAllRows(const Query &query)
{
    return query.equals.isEmpty() && query.range.isEmpty() && !query.limit;
}

/// The part at which the walk ended.
std::optional<size_t> obstacleOf(const Plan &plan, const Query &query, const Template &rowkey)
{
    if (plan.walk.misordered)
        return plan.walk.misordered;
    const size_t next = plan.walk.prefix.size();
    return next < rowkey.parts.size() && !wantsAllRows(query) ? std::optional(next) : std::nullopt;
}

} // namespace

bool isCostly(const Plan &plan, const Query &query, const Template &rowkey, const Domains &domains)
{
    if (wantsAllRows(query))
        return false;
    // Under a limit each request reads its own first rows, which is the price of the fan-out and no waste.
    const double perRequest = query.limit && plan.walk.isOrdered ? double(plan.walk.requests()) : 1;
    return plan.access == Access::FullScan || plan.overread() > mostOverread * perRequest
        || asksTooOften(plan, query, rowkey, domains);
}

void sortOrder(const Subject &subject, Findings &findings)
{
    for (size_t number = 0; number < subject.review.plans.size() && !subject.id.index; ++number) {
        const Query &query = subject.table.queries[number];
        const Plan &plan = subject.review.plans[number];
        LayoutId id = plan.layout;
        std::optional<size_t> at = plan.walk.misordered;
        const bool isServed =
            plan.walk.isOrdered && (query.range.isEmpty() || plan.walk.isBounded || plan.walk.isWhole);
        // An index that was meant for the query is passed over because of this very fault.
        for (size_t index = 0; index < subject.table.indexes.size() && !at && !isServed; ++index) {
            id = {subject.id.table, index};
            at = Walk::of(subject.design.layout(id).rowkey, query, subject.domains).misordered;
        }
        const std::vector<Part> &parts = subject.design.layout(id).rowkey.parts;
        const bool sortsByClock = isServed && !plan.walk.isWhole
            && parts[plan.walk.prefix.size()].field == query.order && !query.order.isEmpty()
            && subject.domains.traitsOf(parts[plan.walk.prefix.size()]).isLocalTime;
        if (!at && !sortsByClock)
            continue;
        const Part &part = parts[at.value_or(plan.walk.prefix.size())];
        QString evidence = wrongPair(part, subject.domains);
        if (evidence.isEmpty() && !at)
            continue;
        if (evidence.isEmpty())
            evidence = wrongPair(part, subject.domains.over(fiveYears));
        if (evidence.isEmpty())
            evidence = Tr::tr(
                "Its values vary in length, and a short one can sort after a longer one that it starts.");
        findings.push_back(
            {.rule = Rule::SortOrder,
             .severity = Severity::Error,
             .title = fill(Tr::tr("%1 does not sort as its values do"), quoted(part.field)),
             .message = fill(Tr::tr("HBase compares keys byte by byte. In %1, %2 A scan for %3 would miss "
                                    "rows or give them out of order. Encode it so that it sorts."),
                             printPart(part), evidence, quoted(query.name)),
             .part = at.value_or(plan.walk.prefix.size()),
             .query = number,
             .index = id.index});
    }
}

void costlyQuery(const Subject &subject, Findings &findings)
{
    for (size_t number = 0; number < subject.review.plans.size() && !subject.id.index; ++number) {
        const Query &query = subject.table.queries[number];
        const Plan &plan = subject.review.plans[number];
        const Template &rowkey = subject.design.layout(plan.layout).rowkey;
        Finding finding{.rule = Rule::CostlyQuery,
                        .severity = Severity::Warning,
                        .title = fill(Tr::tr("%1 needs %2"), quoted(query.name), plan.describeRequests()),
                        .message = {},
                        .place = Finding::Queries,
                        .part = obstacleOf(plan, query, rowkey),
                        .query = number,
                        .index = plan.layout.index};
        const QString obstacle = finding.part ? printPart(rowkey.parts[*finding.part]) : QString();
        if (!isCostly(plan, query, rowkey, subject.domains)) {
            if (plan.walk.requests() * plan.periods == 1 || wantsAllRows(query))
                continue;
            finding.severity = Severity::Advice;
            finding.message = plan.walk.requests() > 1
                ? Tr::tr("One for each value that the start of the key can take, since the reader does not "
                         "know it. Send them in parallel.")
                : fill(Tr::tr("It may have to look in every period. Knowing %1 would narrow that."),
                       subject.table.rollover.by);
        } else if (asksTooOften(plan, query, rowkey, subject.domains)) {
            finding.message = Tr::tr("It wants one record, but cannot compute the salt, so it must try every "
                                     "value. Make the salt a hash of a field that the reader knows.");
        } else {
            if (plan.access != Access::FullScan)
                finding.title = fill(u"%1 %2"_s, quoted(query.name), plan.describeReading());
            finding.message =
                fill(Tr::tr("HBase finds rows only by the start of their key, and this query gets no further "
                            "than %1. It reads about %2 rows to return %3. "
                            "Put the fields that it knows first, or add an index."),
                     obstacle, roughly(std::round(plan.rowsRead)), roughly(std::round(plan.rowsReturned)));
        }
        findings.push_back(finding);
    }
}

void ambiguousPrefix(const Subject &subject, Findings &findings)
{
    for (size_t number = 0; number < subject.review.plans.size(); ++number) {
        const Plan &plan = subject.review.plans[number];
        if (plan.layout != subject.id || !plan.walk.unended || plan.walk.isWhole)
            continue;
        const size_t at = *plan.walk.unended;
        const KeyedSample &sample = subject.sample;
        const int64_t row = sample.selection.rows[sample.records.earliest];
        Bytes value = sample.program.trace(sample.source->rowAt(row, sample.program.fields()))[at].bytes;
        if (value.size() > subject.traits[at].shortest && subject.traits[at].isDecimal)
            value.pop_back();
        const QString effect =
            fill(Tr::tr("The scan of %1 for %2 also returns the rows of any longer value that starts so."),
                 quoted(subject.table.queries[number].name), quoted(displayBytes(value)));
        if (const auto known = std::ranges::find(findings, Rule::AmbiguousKey, &Finding::rule);
            known != findings.end()) {
            known->message += u' ' + effect;
            return;
        }
        findings.push_back(
            {.rule = Rule::AmbiguousKey,
             .severity = Severity::Warning,
             .title = Tr::tr("A prefix matches longer values"),
             .message = fill(Tr::tr("%1 varies in length, and nothing marks its end. %2 Give it a fixed "
                                    "width, or end it with a separator that it never holds."),
                             printPart(subject.parts()[at]), effect),
             .part = at,
             .query = number});
        return;
    }
}

} // namespace rowsmith::rules
