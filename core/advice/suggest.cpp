#include "core/advice/suggest.h"

#include "core/advice/candidates.h"
#include "core/base/figures.h"
#include "core/rules/rules.h"
#include "core/schema/validate.h"

#include <cmath>

namespace rowsmith {
namespace {

// What counts against a design. An index costs about as much as reading ten times too much.
constexpr std::array findingCost = {0.5, 100.0, 1000.0};
constexpr double indexCost = 3;
constexpr double costPerKeyByte = 0.03;
/// The user may have had a reason for each field of the key, beyond the queries that are stated.
constexpr double costOfDropping = 0.5;

double costOf(const Plan &plan)
{
    return (2 * std::log10(double(plan.walk.requests() * plan.periods))) + (3 * std::log10(plan.overread()))
        + (plan.followUps > 0 ? 1 : 0);
}

/// A candidate as a whole table, with the part of its score that needs no simulation.
struct Draft
{
    Candidate candidate;
    Table table;
    double score = 0;
};

class Search
{
public:
    Search(const Design &design, size_t table, const Domains &domains, int64_t periods, int64_t regions)
        : m_design(design)
        , m_table(design.tables[table])
        , m_domains(domains)
        , m_periods(periods)
        , m_craft(domains, design.cluster.regionServers, regions)
    { }

    const KeyCraft &craft() const { return m_craft; }

    Draft draft(const Candidate &candidate) const
    {
        Design trial = aloneIn(m_design, m_table);
        Table &table = trial.tables.front();
        table.rowkey = candidate.rowkey(m_craft);
        table.splits = m_craft.splitsFor(table.rowkey).front();
        const auto planOf = [&](const Query &query) {
            return Plan::best(trial, 0, query, m_domains, m_periods);
        };
        const auto isCostly = [&](const Plan &plan, const Query &query) {
            return rules::isCostly(plan, query, trial.layout(plan.layout).rowkey, m_domains);
        };
        // The query that knows most comes first, since its index may serve the others too.
        std::vector<Query> queries = table.queries;
        std::ranges::stable_sort(queries, std::greater(), [](const Query &query) {
            return query.equals.size() + (query.range.isEmpty() ? 0 : 1);
        });
        double score = 0;
        for (const Query &query : queries) {
            Plan plan = planOf(query);
            const auto accepts = [](const Entry &entry) {
                return sameWord(entry.key, ruleNames().at(int(Rule::CostlyQuery)));
            };
            if (isCostly(plan, query) && std::ranges::none_of(query.accept, accepts)) {
                Index &index = table.indexes.emplace_back(
                    m_craft.indexFor(m_design, query, table.rowkey, candidate.style));
                index.name =
                    uniqueName(index.name, namesOf(std::span(table.indexes).first(table.indexes.size() - 1)));
                if (Plan indexed = planOf(query); indexed.layout.index == table.indexes.size() - 1) {
                    plan = std::move(indexed);
                    score += indexCost;
                } else {
                    table.indexes.pop_back();
                }
            }
            score += costOf(plan);
        }
        for (const Traits &part : traitsOf(table.rowkey, m_domains))
            score += costPerKeyByte * double(part.longest);
        // Sampled splits hold only while real values are like the sample's, which those of a UUID always are.
        if (table.splits.method == SplitMethod::Sample
            && m_table.fields[m_domains.numberOf(candidate.fields.front())].values != Generator::Uuid)
            score += 1;
        // Buckets cap the number of servers that can ever share the writes.
        score += candidate.kind == Candidate::Bucketed ? 0.3 : 0;
        for (const QString &field : m_table.rowkey.fields())
            score += candidate.fields.contains(field) ? 0 : costOfDropping;
        keepStored(table, m_table.rowkey, m_domains);
        return {candidate, std::move(table), score};
    }

    /// Indexes hardly differ between drafts, so a brief trial leaves them out, and a full one reviews each
    /// once.
    Result<Suggestion> judge(const Draft &draft, Analyzer &analyzer, bool isBrief, const Job &job)
    {
        Suggestion judged{
            .title = {}, .tradeOff = {}, .trial = {aloneIn(m_design, draft.table), {}}, .score = draft.score};
        const Design &design = judged.trial.design;
        RS_CHECK(validate(design));
        RS_TRY(judged.trial.reviews.emplace_back(), Review::of(design, {}, analyzer, {job.stop}));
        for (size_t number = 0; number < draft.table.indexes.size() && !isBrief; ++number) {
            const auto review = [&] { return Review::of(design, {0, number}, analyzer, {job.stop}); };
            RS_TRY(judged.trial.reviews.emplace_back(), m_indexes.get(draft.table.indexes[number], review));
        }
        for (const Review &review : judged.trial.reviews) {
            for (const Finding &finding : review.findings) {
                const bool isMisSized =
                    finding.rule == Rule::Sizing && &review == judged.trial.reviews.data();
                judged.score += findingCost.at(finding.accepted ? 0 : size_t(finding.severity))
                    + (isMisSized ? indexCost : 0);
            }
        }
        // Even where it is only advice, an even load is better.
        judged.score += 2
            * std::max((judged.trial.reviews.front().analysis.distribution.hottestServerShare
                        * double(m_design.cluster.regionServers))
                           - 1.5,
                       0.0);
        describe(judged, draft.candidate);
        return judged;
    }

private:
    void describe(Suggestion &suggestion, const Candidate &candidate) const
    {
        const QString lead = quoted(candidate.fields.front());
        QString &text = suggestion.tradeOff;
        switch (candidate.kind) {
        case Candidate::Natural:
            suggestion.title = fill(Tr::tr("%1 first, with no prefix"), lead);
            text = fill(Tr::tr("Rows stay in order of %1 with no prefix to compute, but the split points "
                               "hold only while real values are like the sample's."),
                        lead);
            break;
        case Candidate::Hashed:
            suggestion.title = fill(Tr::tr("A hash of %1 first"), lead);
            text = fill(
                Tr::tr("Whoever knows %1 goes straight to its rows, but no scan can cover a range of it."),
                lead);
            break;
        case Candidate::Bucketed:
            suggestion.title = candidate.saltField == u"@rest"
                ? fill(Tr::tr("%1 buckets of the whole key"), candidate.buckets)
                : fill(Tr::tr("%1 buckets of %2"), candidate.buckets, quoted(candidate.saltField));
            text = fill(Tr::tr("Rows stay in order of %1 within each bucket, but a reader who cannot compute "
                               "the bucket must ask all %2."),
                        lead, candidate.buckets);
            break;
        case Candidate::Reversed:
            suggestion.title = fill(Tr::tr("%1 reversed"), lead);
            text =
                fill(Tr::tr("It spreads without a hash and stays legible, but loses the order of %1."), lead);
            break;
        }
        if (candidate.style == KeyCraft::Readable && candidate.kind != Candidate::Reversed) {
            suggestion.title = fill(Tr::tr("%1, as text"), suggestion.title);
            text = Tr::tr("The same plan in a key that people can read and type in the shell, at the price "
                          "of its length.");
        }
        QStringList stored;
        for (size_t field = 0; field < m_table.fields.size(); ++field) {
            if (suggestion.trial.table().fields[field].column && !m_table.fields[field].column)
                stored << m_table.fields[field].name;
        }
        if (!stored.isEmpty())
            text += u' ' + fill(Tr::tr("New columns hold: %1."), stored.join(u", "));
        const std::vector<Index> &indexes = suggestion.trial.table().indexes;
        if (indexes.size() > m_table.indexes.size())
            text += u' '
                + fill(Tr::tr("Each write also goes to: %1."),
                       namesOf(std::span(indexes).subspan(m_table.indexes.size())).join(u", "));
    }

    const Design &m_design;
    const Table &m_table;
    const Domains &m_domains;
    int64_t m_periods;
    KeyCraft m_craft;
    Cache<Index, Review> m_indexes{256};
};

/// A draft's score can only rise when it is simulated, so the search stops at the first that cannot win.
Result<std::optional<std::pair<Draft, Suggestion>>> bestOf(std::vector<Draft> drafts, Search &search,
                                                           Analyzer &brief, Analyzer &full, const Job &job)
{
    constexpr size_t mostSimulated = 12;
    constexpr size_t mostConfirmed = 3;
    std::ranges::stable_sort(drafts, {}, &Draft::score);
    drafts.resize(std::min(drafts.size(), mostSimulated));
    std::multimap<double, const Draft *> sifted;
    std::optional<std::pair<Draft, Suggestion>> best;
    size_t next = 0;
    for (size_t confirmed = 0; confirmed < mostConfirmed; ++confirmed) {
        for (; next < drafts.size() && (sifted.empty() || drafts[next].score + 1 < sifted.begin()->first);
             ++next) {
            if (const Result<Suggestion> judged = search.judge(drafts[next], brief, true, job))
                sifted.emplace(judged->score, &drafts[next]);
            RS_CHECK(job.proceed());
        }
        if (sifted.empty() || (best && best->second.score < sifted.begin()->first + findingCost[1] / 2))
            break;
        const Draft &draft = *sifted.extract(sifted.begin()).mapped();
        if (Result<Suggestion> judged = search.judge(draft, full, false, job);
            judged && (!best || judged->score < best->second.score))
            best.emplace(draft, std::move(*judged));
        if (best && best->second.score < draft.score + findingCost[1] / 2)
            break;
    }
    return job.proceed().map([&] { return std::move(best); });
}

} // namespace

Result<std::vector<Suggestion>> suggestKeys(const Design &design, size_t table, Analyzer &analyzer,
                                            const Job &job)
{
    const Table &own = design.tables[table];
    if (own.fields.empty())
        return fail(
            Tr::tr("%1 has no fields to make a key from. Add some, and the queries that it must serve."),
            quoted(own.name));
    RS_TRY(std::shared_ptr<const RowSource> source, analyzer.rowsOf(design, own, job));
    RS_TRY(const std::vector<Period> periods, periodsOf(own, *source));
    const Domains domains(own, std::move(source), double(own.workload.days));
    Analyzer brief = analyzer.fork(true);
    Analyzer full = analyzer.fork();
    const int64_t servers = design.cluster.regionServers;

    // Any sound key tells how large the table will be.
    const Search rough(design, table, domains, std::ssize(periods), servers);
    const Candidate plain{Candidate::Natural, rough.craft().completing({})};
    Table sized = own;
    sized.rowkey = plain.rowkey(rough.craft());
    sized.splits = {};
    sized.indexes.clear();
    RS_TRY(const Trial size, Trial::of(design, sized, brief, job));
    Search search(design, table, domains, std::ssize(periods),
                  std::max(size.reviews.front().sizing.recommendedRegions, int64_t(1)));

    std::map<Candidate::Kind, std::vector<Draft>> drafts;
    for (const Candidate &candidate : candidatesFor(search.craft(), servers)) {
        RS_CHECK(job.proceed());
        drafts[candidate.kind].push_back(search.draft(candidate));
    }
    std::vector<std::pair<Draft, Suggestion>> winners;
    for (auto &[kind, ofKind] : drafts) {
        job.report(Tr::tr("Trying keys"), double(kind + 1) / double(drafts.size() + 1));
        RS_TRY(auto best, bestOf(std::move(ofKind), search, brief, full, job));
        if (best)
            winners.push_back(std::move(*best));
    }
    if (winners.empty())
        return fail(Tr::tr("No key could be made from the fields of %1."), quoted(own.name));
    std::ranges::stable_sort(winners, {}, [](const auto &winner) { return winner.second.score; });

    constexpr size_t mostKinds = 3;
    const double bearable = winners.front().second.score + (findingCost[1] / 2);
    std::vector<Suggestion> suggestions;
    for (auto &[draft, suggestion] : winners) {
        if (suggestion.score < bearable && suggestions.size() < mostKinds)
            suggestions.push_back(std::move(suggestion));
    }
    Candidate readable = winners.front().first.candidate;
    readable.style = KeyCraft::Readable;
    if (const Draft draft = search.draft(readable);
        draft.table.rowkey != suggestions.front().trial.table().rowkey) {
        if (Result<Suggestion> judged = search.judge(draft, full, false, job);
            judged && judged->score < bearable)
            suggestions.push_back(std::move(*judged));
    }
    return job.proceed().map([&] { return std::move(suggestions); });
}

} // namespace rowsmith
