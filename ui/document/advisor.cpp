#include "ui/document/advisor.h"

#include "core/advice/trial.h"

namespace rowsmith {

Advisor::Advisor(Document &document, Simulation &simulation, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_simulation(simulation)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &Advisor::findFixes);
    connect(&simulation, &Simulation::finished, this, &Advisor::takeOutcome);
    connect(&document, &Document::wasReset, this, [this] { m_seen.clear(); });
    connect(&simulation, &Simulation::started, this, [this] {
        m_job.cancel();
        m_pause.stop();
    });
}

const Advisor::Standing *Advisor::standingOf(const QString &layout) const
{
    const auto seen = m_seen.constFind(layout);
    return seen != m_seen.constEnd() && seen->standing ? &*seen->standing : nullptr;
}

void Advisor::takeOutcome()
{
    m_fixes.clear();
    Q_EMIT fixesChanged();
    if (const auto &outcome = m_simulation.outcome()) {
        note(outcome->design, outcome->id, outcome.get());
        m_pause.start();
    } else if (m_document.table() && !m_simulation.problem().isEmpty()) {
        note(m_document.snapshot(), m_document.focus().layout, fail(m_simulation.problem()));
    }
}

void Advisor::findFixes()
{
    const auto work = [outcome = m_simulation.outcome()](Analyzer & /*own*/, const Job &job) {
        return rowsmith::findFixes(*outcome->design, outcome->id, *outcome, outcome->analyzer, job);
    };
    m_job.start(work, [this](const Result<std::vector<std::vector<Fix>>> &fixes) {
        m_fixes = fixes.value_or(std::vector<std::vector<Fix>>());
        Q_EMIT fixesChanged();
        survey(0);
    });
}

void Advisor::survey(size_t from)
{
    const std::shared_ptr<const Design> design = m_document.snapshot();
    const std::vector<LayoutId> ids = design->layoutIds();
    for (size_t at = from; at < ids.size(); ++at) {
        const LayoutId id = ids[at];
        const Seen seen = m_seen.value(design->layout(id).name);
        if (seen.design && seen.design->cluster == design->cluster
            && seen.design->timeZone == design->timeZone
            && seen.design->tables.front() == design->tables[id.table])
            continue;
        const auto work = [design, id, outcome = m_simulation.outcome()](Analyzer & /*own*/, const Job &job) {
            Analyzer analyzer = outcome->analyzer.fork();
            return Review::of(*design, id, analyzer, job);
        };
        m_job.start(work, [this, design, id, at](const Result<Review> &review) {
            note(design, id, review.map([](const Review &done) { return &done; }));
            survey(at + 1);
        });
        return;
    }
}

void Advisor::note(const std::shared_ptr<const Design> &design, LayoutId id,
                   const Result<const Review *> &review)
{
    Seen &seen = m_seen[design->layout(id).name];
    // Not the whole design, of which a long run of edits would keep a copy for each table.
    seen = {std::make_shared<const Design>(aloneIn(*design, design->tables[id.table])), {}};
    if (!review)
        seen.standing = {Severity::Error, review.error().message};
    else if (const Review &done = **review; done.analysis.sample || done.worst())
        seen.standing = {done.worst(), done.worst() ? done.findings.front().title : tr("No findings")};
    Q_EMIT standingsChanged();
}

} // namespace rowsmith
