#include "core/advice/fixes.h"

#include "core/advice/remedies.h"
#include "core/advice/trial.h"
#include "core/base/figures.h"
#include "core/rules/rules.h"
#include <cmath>

namespace rowsmith {
namespace {

constexpr size_t mostFixes = 2;

QString effectOf(const Finding &finding, const Design &before, const Trial &after, LayoutId id,
                 const Review &was)
{
    const Review &is = after.reviewOf(id.index);
    const auto change = [&](const QString &pattern, const auto &figure) {
        const QString from = figure(was);
        const QString to = figure(is);
        return from == to ? QString() : fill(pattern, fill(u"%1 → %2"_s, from, to));
    };
    switch (finding.rule) {
    case Rule::NoPresplit:
    case Rule::WriteHotspot:
        return change(Tr::tr("%1 of writes"),
                      [](const Review &r) { return percentage(r.analysis.distribution.hottestWriteShare); });
    case Rule::EmptyRegions:
    case Rule::StorageSkew:
    case Rule::NegativeBucket:
        return change(Tr::tr("%1 × fair"),
                      [](const Review &r) { return roughly(r.analysis.distribution.storageSkew); });
    case Rule::DuplicateKeys:
        if (finding.severity == Severity::Error)
            return change(Tr::tr("%1 lost"),
                          [](const Review &r) { return grouped(r.analysis.sample->records.overwriting); });
        break;
    case Rule::SortOrder:
    case Rule::CostlyQuery: {
        const size_t query = finding.query.value_or(0);
        if (was.plans[query].overread() > 2 * is.plans[query].overread())
            return change(Tr::tr("%1 rows read"),
                          [&](const Review &r) { return roughly(std::round(r.plans[query].rowsRead)); });
        return change(Tr::tr("%1 requests"),
                      [&](const Review &r) { return roughly(std::round(r.plans[query].allRequests())); });
    }
    case Rule::WideRow:
        return change(Tr::tr("%1 a row"), [&](const Review &r) {
            const Design &design = &r == &was ? before : after.design;
            const LayoutId own{&r == &was ? id.table : 0, id.index};
            const Table &table = design.tables[own.table];
            return roughSize(rules::fullestRowBytes(
                design, own, r.sizing, {table, r.analysis.sample->source, double(table.workload.days)}));
        });
    case Rule::DeadRegions:
        return fill(Tr::tr("kept for ever → dropped after %1"),
                    roughDays(std::ceil(was.sizing.days + daysOfPeriod(after.table()))));
    case Rule::Sizing:
        return change(Tr::tr("%1 a region"), [](const Review &r) {
            return roughSize(r.sizing.tableBytes / double(r.analysis.distribution.rows.size()));
        });
    case Rule::Families:
        return change(Tr::tr("%1 bytes a record"),
                      [](const Review &r) { return roughly(r.sizing.recordBytes); });
    default:
        break;
    }
    return change(Tr::tr("%1 bytes a key"), [](const Review &r) { return roughly(r.sizing.keyBytes); });
}

class Judge
{
public:
    Judge(const Design &design, LayoutId id, const Review &review, const Analyzer &analyzer, const Job &job)
        : m_design(design)
        , m_id(id)
        , m_review(review)
        , m_brief(analyzer.fork(true))
        , m_full(analyzer.fork())
        , m_job(job)
    { }

    std::vector<Fix> fixesFor(const Finding &finding)
    {
        std::vector<std::pair<Remedy, Trial>> passed;
        for (Remedy &remedy : remediesFor(m_design, m_id, m_review, finding)) {
            const auto isSettled = [&](const auto &known) { return newWarning(known.second) == nullptr; };
            const auto same =
                std::ranges::find(passed, remedy.title, [](const auto &known) { return known.first.title; });
            if (remedy.table == m_design.tables[m_id.table] || (same != passed.end() && isSettled(*same)))
                continue;
            if (size_t(std::ranges::count_if(passed, isSettled))
                >= (finding.severity == Severity::Advice || remedy.isFallback ? 1 : mostFixes))
                break;
            std::optional<Trial> trial = tried(remedy, finding, m_brief);
            if (!trial || (same != passed.end() && newWarning(*trial)))
                continue;
            if (same != passed.end())
                passed.erase(same);
            passed.emplace_back(std::move(remedy), std::move(*trial));
        }
        std::ranges::stable_sort(passed, {}, [&](const auto &known) { return warningsOf(known.second); });

        // A large sample is run again only where the finding comes of counting single rows.
        constexpr size_t largeSample = 600'000;
        const bool confirms =
            m_review.analysis.sample->keys.size() < largeSample || finding.severity == Severity::Error;
        std::vector<Fix> fixes;
        for (auto &[remedy, brief] : passed) {
            const std::optional<Trial> trial = confirms ? tried(remedy, finding, m_full) : std::move(brief);
            if (!trial)
                continue;
            const Finding *price = newWarning(*trial);
            // One that has a price is worth showing only if there is no other.
            if (price && !fixes.empty() && fixes.front().price.isEmpty())
                break;
            fixes.push_back({remedy.title, std::move(remedy.table),
                             effectOf(finding, m_design, *trial, m_id, m_review),
                             price ? price->title : QString()});
            if (fixes.size() == mostFixes)
                break;
        }
        return fixes;
    }

private:
    std::optional<Trial> tried(const Remedy &remedy, const Finding &finding, Analyzer &analyzer)
    {
        Result<Trial> trial = Trial::of(m_design, remedy.table, analyzer, m_job, m_review.analysis.period);
        if (!trial || !trial->reviewOf(m_id.index).hasRows())
            return {};
        // A fan-out is the usual price of serving a query, so that advice may stay.
        const auto stays = [&](const Finding &other) {
            return other.rule == finding.rule
                && (other.isAboutSame(finding) || other.rule == Rule::AmbiguousKey)
                && (other.rule != Rule::CostlyQuery || other.severity != Severity::Advice);
        };
        if (std::ranges::any_of(trial->reviewOf(m_id.index).findings, stays)
            || firstNew(*trial, Severity::Error))
            return {};
        return std::move(*trial);
    }

    const Finding *newWarning(const Trial &trial) { return firstNew(trial, Severity::Warning); }

    std::pair<bool, int64_t> warningsOf(const Trial &trial)
    {
        return {newWarning(trial) != nullptr,
                std::ranges::count_if(trial.reviewOf(m_id.index).findings, &Finding::failsCheck)};
    }

    const Finding *firstNew(const Trial &trial, Severity severity)
    {
        for (size_t layout = 0; layout < trial.reviews.size(); ++layout) {
            for (const Finding &finding : trial.reviews[layout].findings) {
                const auto isSame = [&](const Finding &old) {
                    return old.isAboutSame(finding) && old.severity >= severity;
                };
                if (finding.severity == severity && !finding.accepted
                    && std::ranges::none_of(findingsBefore(layout), isSame))
                    return &finding;
            }
        }
        return nullptr;
    }

    /// Of the table at 0, and then of its indexes.
    const std::vector<Finding> &findingsBefore(size_t layout)
    {
        const LayoutId id{m_id.table, layout == 0 ? std::nullopt : std::optional(layout - 1)};
        if (id == m_id)
            return m_review.findings;
        const auto [known, isNew] = m_before.try_emplace(layout);
        if (isNew && m_design.contains(id))
            known->second = Review::of(m_design, id, m_full, {m_job.stop}, m_review.analysis.period)
                                .value_or(Review())
                                .findings;
        return known->second;
    }

    const Design &m_design;
    LayoutId m_id;
    const Review &m_review;
    Analyzer m_brief;
    Analyzer m_full;
    const Job &m_job;
    std::map<size_t, std::vector<Finding>> m_before;
};

} // namespace

Result<std::vector<std::vector<Fix>>> findFixes(const Design &design, LayoutId id, const Review &review,
                                                const Analyzer &analyzer, const Job &job)
{
    std::vector<std::vector<Fix>> fixes(review.findings.size());
    if (!review.hasRows())
        return fixes;
    Judge judge(design, id, review, analyzer, job);
    for (size_t i = 0; i < fixes.size(); ++i) {
        job.report(Tr::tr("Trying fixes"), double(i) / double(fixes.size()));
        if (!review.findings[i].accepted)
            fixes[i] = judge.fixesFor(review.findings[i]);
        RS_CHECK(job.proceed());
    }
    return fixes;
}

Result<Table> withRecommendedRegions(const Design &design, LayoutId id, const Review &review,
                                     const Analyzer &analyzer, const Job &job)
{
    Analyzer brief = analyzer.fork(true);
    QString objection = Tr::tr("The key starts in too few ways to fill them.");
    for (Remedy &remedy : resizings(design, id, review)) {
        const Result<Trial> trial = Trial::of(design, remedy.table, brief, job, review.analysis.period);
        if (!trial
            || std::ssize(trial->reviewOf(id.index).analysis.distribution.rows)
                != review.sizing.recommendedRegions)
            continue;
        // One region is a hotspot already.
        const std::vector<Finding> &findings = trial->reviewOf(id.index).findings;
        const auto worse = std::ranges::find_if(findings, [&](const Finding &finding) {
            return finding.failsCheck() && !review.find(finding.rule)
                && (finding.rule != Rule::WriteHotspot || !review.find(Rule::NoPresplit));
        });
        if (worse == findings.end())
            return std::move(remedy.table);
        objection = worse->title + u'.';
    }
    return fail(Tr::tr("%1 regions do not suit this key. %2"), grouped(review.sizing.recommendedRegions),
                objection);
}

} // namespace rowsmith
