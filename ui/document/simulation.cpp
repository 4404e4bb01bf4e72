#include "ui/document/simulation.h"

#include <QFileInfo>

namespace rowsmith {

Result<std::shared_ptr<const Outcome>> Outcome::of(const std::shared_ptr<const Design> &design, LayoutId id,
                                                   Analyzer &analyzer, const Job &job, size_t period)
{
    RS_TRY(Review review, Review::of(*design, id, analyzer, job, period));
    return std::make_shared<const Outcome>(Outcome{std::move(review), design, id, analyzer.fork()});
}

Simulation::Simulation(Document &document, Worker &worker, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_job(worker)
{
    connect(&document, &Document::changed, this, &Simulation::follow);
    connect(&m_job, &LatestJob::abandoned, this,
            [this] { conclude(nullptr, tr("The analysis was cancelled.")); });
    connect(&worker, &Worker::progressed, this, [this](const QString & /*stage*/, double done) {
        // The last chart may stand in for a moment, but not for long if it is another table's.
        if (done > 0 && isRunning() && m_outcome && m_outcome->layout().name != m_design->layout(m_id).name)
            conclude(nullptr, {});
    });
    // A file is rewritten in many steps.
    m_sampleSettled.setSingleShot(true);
    m_sampleSettled.setInterval(300);
    connect(&m_sampleWatcher, &QFileSystemWatcher::fileChanged, &m_sampleSettled,
            qOverload<>(&QTimer::start));
    connect(&m_sampleWatcher, &QFileSystemWatcher::directoryChanged, &m_sampleSettled,
            qOverload<>(&QTimer::start));
    connect(&m_sampleSettled, &QTimer::timeout, this, &Simulation::retry);
}

void Simulation::follow()
{
    const bool otherLayout = m_id != m_document.focus().layout;
    if (otherLayout) {
        m_period = 0;
        m_row.reset();
    }
    if (otherLayout || m_design != m_document.snapshot())
        restart();
}

void Simulation::retry()
{
    restart();
    Q_EMIT retried();
}

void Simulation::restart()
{
    m_design = m_document.snapshot();
    m_id = m_document.focus().layout;
    watchSampleFile();
    Q_EMIT started();
    if (!m_design->contains(m_id)) {
        m_job.cancel();
        conclude(nullptr, {});
        return;
    }
    using Answer = Result<std::shared_ptr<const Outcome>>;
    const auto work = [design = m_design, id = m_id, period = m_period](Analyzer &analyzer,
                                                                        const Job &job) -> Answer {
        return Outcome::of(design, id, analyzer, job, period);
    };
    m_job.start(work, [this](const Answer &answer) {
        if (answer)
            conclude(*answer, {});
        else
            conclude(nullptr, answer.error().inWords());
    });
}

void Simulation::watchSampleFile()
{
    const Table *table = m_document.table();
    const QFileInfo file(table && !table->sample.file.isEmpty() ? m_design->samplePath(*table) : QString());
    // While the file is missing, its folder tells when it is back.
    const QString path = file.exists() || file.filePath().isEmpty() ? file.filePath() : file.path();
    const QStringList watched = m_sampleWatcher.files() + m_sampleWatcher.directories();
    if (watched.contains(path))
        return;
    if (!watched.isEmpty())
        m_sampleWatcher.removePaths(watched);
    if (QFileInfo::exists(path))
        m_sampleWatcher.addPath(path);
}

void Simulation::showPeriod(size_t period)
{
    m_period = period;
    restart();
}

void Simulation::conclude(std::shared_ptr<const Outcome> outcome, const QString &problem)
{
    if (!outcome || !m_outcome || outcome->id != m_outcome->id
        || outcome->analysis.splitPoints != m_outcome->analysis.splitPoints)
        m_regions.reset();
    m_outcome = std::move(outcome);
    m_problem = problem;
    Q_EMIT finished();
}

std::optional<size_t> Simulation::selectedRow() const
{
    const KeyedSample *keyed = sample();
    if (!keyed || keyed->keys.size() == 0)
        return {};
    if (m_row && *m_row < keyed->keys.size())
        return m_row;
    return keyed->records.earliest;
}

void Simulation::selectRow(size_t position)
{
    if (std::exchange(m_row, position) != position)
        Q_EMIT rowSelected();
}

void Simulation::lightRegions(std::vector<bool> regions)
{
    m_lit = std::move(regions);
    Q_EMIT regionsLit();
}

void Simulation::selectRegions(std::optional<Run> regions)
{
    m_regions = regions;
    Q_EMIT regionsSelected();
}

} // namespace rowsmith
