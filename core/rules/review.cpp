#include "core/rules/review.h"

#include "core/base/figures.h"
#include "core/rules/rules.h"

namespace rowsmith {
namespace {

void markAccepted(std::vector<Finding> &findings, const Design &design, LayoutId id)
{
    for (Finding &finding : findings) {
        Entries accepted = design.layout(id).accept;
        if (finding.query)
            std::ranges::copy(design.tables[id.table].queries[*finding.query].accept,
                              std::back_inserter(accepted));
        for (const Entry &entry : accepted) {
            if (sameWord(entry.key, finding.ruleName()))
                finding.accepted = entry.value;
        }
    }
}

bool causes(const Finding &cause, const Finding &effect, const Heat &heat)
{
    using enum Rule;
    if (cause.accepted || cause.severity < effect.severity || cause.severity == Severity::Advice)
        return false;
    const bool isSameHotspot =
        effect.rule == WriteHotspot && heat.pattern != Heat::Moving && heat.pattern != Heat::HotValue;
    const bool isSize = effect.rule == Rule::Sizing;
    switch (cause.rule) {
    case NegativeBucket:
        return effect.rule == EmptyRegions || effect.rule == StorageSkew || isSameHotspot || isSize;
    case EmptyRegions:
        return effect.rule == StorageSkew || isSameHotspot || isSize;
    case StorageSkew:
        return isSameHotspot || isSize;
    case NoPresplit:
        return isSize;
    case Overflow:
        return effect.rule == SortOrder || effect.rule == DuplicateKeys
            || (effect.rule == CostlyQuery && effect.part == cause.part);
    case SortOrder:
        return effect.rule == CostlyQuery && effect.query == cause.query;
    default:
        return false;
    }
}

/// Worst first, and each cause followed by all that comes of it.
std::vector<Finding> arranged(std::vector<Finding> findings, const Heat &heat)
{
    std::ranges::stable_sort(findings, std::greater(), [](const Finding &finding) {
        return std::pair(!finding.accepted, finding.severity);
    });
    const auto rootOf = [&](const Finding *finding) {
        for (;;) {
            const auto cause = std::ranges::find_if(
                findings, [&](const Finding &other) { return causes(other, *finding, heat); });
            if (cause == findings.end())
                return finding;
            finding = &*cause;
        }
    };
    std::vector<Finding> ordered;
    for (const Finding &root : findings) {
        if (rootOf(&root) != &root)
            continue;
        ordered.push_back(root);
        for (const Finding &other : findings) {
            if (&other != &root && rootOf(&other) == &root)
                ordered.emplace_back(other).isConsequence = true;
        }
    }
    return ordered;
}

} // namespace

Result<Review> Review::of(const Design &design, LayoutId id, Analyzer &analyzer, const Job &job,
                          size_t period)
{
    Review review;
    RS_TRY(review.analysis, analyzer.analyse(design, id, job, period));
    const Table &table = design.tables[id.table];
    const KeyedSample *sample = review.analysis.sample.get();
    std::vector<Finding> findings;
    rules::refusals(design, id, review.analysis, findings);
    if (sample)
        rules::badRows(*sample, findings);
    if (review.hasRows()) {
        const Domains domains(table, sample->source, double(table.workload.days));
        review.heat = Heat::of(review.analysis, domains, design.cluster.regionServers);
        review.sizing = Sizing::of(design, id, review.analysis, domains);
        for (size_t query = 0; query < table.queries.size() && !table.rowkey.isEmpty(); ++query) {
            RS_CHECK(job.proceed());
            review.plans.push_back(Plan::best(design, id.table, table.queries[query], domains,
                                              std::ssize(review.analysis.periods)));
        }
        const Layout &layout = design.layout(id);
        const rules::Subject subject{design, id,      table,   layout,
                                     review, *sample, domains, traitsOf(layout.rowkey, domains)};
        using namespace rules;
        for (const auto rule : {overflow, duplicateKeys, unstableKey, sortOrder, negativeBucket, ambiguousKey,
                                ambiguousPrefix, noPresplit, emptyRegions, storageSkew, writeHotspot,
                                costlyQuery, wideRow, deadRegions, longKey, rules::sizing, families})
            rule(subject, findings);
    }
    markAccepted(findings, design, id);
    review.findings = arranged(std::move(findings), review.heat);
    return review;
}

const Finding *Review::find(Rule rule) const
{
    const auto found = std::ranges::find(findings, rule, &Finding::rule);
    return found == findings.end() ? nullptr : &*found;
}

std::optional<Severity> Review::worst() const
{
    return findings.empty() || findings.front().accepted ? std::nullopt
                                                         : std::optional(findings.front().severity);
}

QString rules::Subject::rowName(size_t position) const
{
    const int64_t row = sample.selection.rows[position];
    const SampleFile *file = sample.source->file();
    return file ? fill(Tr::tr("line %1"), grouped(file->lineOf(row))) : fill(Tr::tr("row %1"), grouped(row));
}

} // namespace rowsmith
