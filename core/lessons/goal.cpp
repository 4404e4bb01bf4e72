#include "core/base/figures.h"
#include "core/lessons/lesson.h"

namespace rowsmith {
namespace {

template<typename Figure>
double mostOfPlans(const Review &review, Figure figure)
{
    double most = 0;
    for (const Plan &plan : review.plans)
        most = std::max(most, double(figure(plan)));
    return most;
}

/// Less what a learner is free to choose.
Field dataOf(Field field)
{
    field.description.clear();
    field.column.reset();
    field.store = {};
    return field;
}

bool isStored(const Table &table, const QString &name)
{
    return table.rowkey.fields().contains(name) || std::ranges::any_of(table.fields, [&](const Field &field) {
               return field.column && (field.name == name || field.column->qualifier.fields().contains(name));
           });
}

} // namespace

const std::vector<Measure> &measures()
{
    static const std::vector<Measure> all = {
        {u"regions"_s, [] { return Tr::tr("Regions"); },
         [](const Table &, const Review &review) {
             return double(review.analysis.distribution.rows.size());
         }},
        {u"key_bytes"_s, [] { return Tr::tr("Bytes of the key"); },
         [](const Table &, const Review &review) { return double(review.analysis.sample->lengths.most); }},
        {u"families"_s, [] { return Tr::tr("Families"); },
         [](const Table &table, const Review &) { return double(table.families.size()); }},
        {u"indexes"_s, [] { return Tr::tr("Indexes"); },
         [](const Table &table, const Review &) { return double(table.indexes.size()); }},
        {u"days_kept"_s, [] { return Tr::tr("Days in one table"); },
         [](const Table &, const Review &review) { return review.sizing.days; }},
        {u"requests"_s, [] { return Tr::tr("Requests of a query"); },
         [](const Table &, const Review &review) {
             return mostOfPlans(review, [](const Plan &plan) { return plan.walk.requests(); });
         }},
        {u"unordered_queries"_s, [] { return Tr::tr("Queries that sort or scan backwards"); },
         [](const Table &, const Review &review) {
             return double(std::ranges::count_if(review.plans, [](const Plan &plan) {
                 return !plan.walk.isOrdered || plan.walk.runsBackwards;
             }));
         }},
    };
    return all;
}

bool Lesson::keepsTheTask(const Design &attempt) const
{
    if (attempt.tables.size() != design.tables.size() || attempt.cluster != design.cluster)
        return false;
    const Table &given = design.tables.front();
    const Table &table = attempt.tables.front();
    const auto isKept = [&](const Field &field) {
        const std::optional<size_t> place = table.findField(field.name);
        return place && dataOf(table.fields[*place]) == dataOf(field);
    };
    const auto isAsked = [&](const Query &query) {
        return std::ranges::any_of(table.queries, [&](Query other) {
            other.accept = query.accept;
            return other == query;
        });
    };
    return std::ranges::all_of(given.fields, isKept) && std::ranges::all_of(given.queries, isAsked)
        && table.identity == given.identity && table.workload == given.workload
        && table.sample == given.sample && table.sizing == given.sizing;
}

Result<std::vector<Condition>> judge(const Lesson &lesson, const Design &attempt, Analyzer &analyzer,
                                     const Job &job)
{
    if (!lesson.keepsTheTask(attempt))
        return std::vector<Condition>{
            {Tr::tr("Keep the fields, workload, queries and cluster as they were given")}};
    const Table &table = attempt.tables.front();
    for (const Field &field : lesson.design.tables.front().fields) {
        if (isStored(lesson.design.tables.front(), field.name) && !isStored(table, field.name))
            return std::vector<Condition>{{fill(Tr::tr("Keep %1 in the key or in a column"), field.name)}};
    }
    RS_TRY(const Review own, Review::of(attempt, {}, analyzer, job));
    if (!own.hasRows())
        return std::vector<Condition>{{Tr::tr("Give the table a row key")}};
    std::vector<Finding> findings = own.findings;
    for (size_t index = 0; index < table.indexes.size(); ++index) {
        RS_TRY(const Review review, Review::of(attempt, {0, index}, analyzer, job));
        std::ranges::copy(review.findings, std::back_inserter(findings));
    }
    std::vector<Condition> conditions = {
        {table.indexes.empty() ? Tr::tr("No error or warning")
                               : Tr::tr("No error or warning, in an index either"),
         std::ranges::count(findings, Severity::Advice, &Finding::severity) == std::ssize(findings)}};
    for (const QString &rule : lesson.without)
        conditions.push_back({fill(Tr::tr("No advice of the rule %1"), rule),
                              std::ranges::count(findings, rule, &Finding::ruleName) == 0});
    for (const auto &[measure, isUpper, limit] : lesson.bounds) {
        const double value = measure->of(table, own);
        conditions.push_back(
            {fill(isUpper ? Tr::tr("%1: at most %2 (now %3)") : Tr::tr("%1: at least %2 (now %3)"),
                  measure->label(), roughly(limit), roughly(value)),
             isUpper ? value <= limit : value >= limit});
    }
    return conditions;
}

} // namespace rowsmith
