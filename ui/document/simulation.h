#pragma once

#include "core/rules/review.h"
#include "ui/document/document.h"
#include "ui/document/worker.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace rowsmith {

/// A review, with the design that it is of, which by now may not be the document's.
struct Outcome : Review
{
    std::shared_ptr<const Design> design;
    LayoutId id;
    /// It has the sample and its file, for other threads to fork.
    Analyzer analyzer;

    static Result<std::shared_ptr<const Outcome>> of(const std::shared_ptr<const Design> &design, LayoutId id,
                                                     Analyzer &analyzer, const Job &job, size_t period);

    const Layout &layout() const { return design->layout(id); }
    const Table &table() const { return design->tables[id.table]; }
};

/// Keeps an analysis of the table in focus up to date, off the GUI thread, and what the user picked in it.
class Simulation : public QObject
{
    Q_OBJECT

public:
    Simulation(Document &document, Worker &worker, QObject *parent = nullptr);

    /// The last that finished. Null if there is no table, or if the last failed or was cancelled.
    const std::shared_ptr<const Outcome> &outcome() const { return m_outcome; }
    /// The outcome's sample, or null.
    const KeyedSample *sample() const { return m_outcome ? m_outcome->analysis.sample.get() : nullptr; }
    /// Why there is no outcome.
    const QString &problem() const { return m_problem; }
    bool isRunning() const { return m_job.isRunning(); }

    /// Analyses the same design again, after a failure or a change to its sample file.
    void retry();
    void showPeriod(size_t period);

    /// The position in the sample of the row that the editor uses as its example, if it has any rows.
    std::optional<size_t> selectedRow() const;
    void selectRow(size_t position);
    /// The regions that the sample keys are narrowed to.
    std::optional<Run> selectedRegions() const { return m_regions; }
    void selectRegions(std::optional<Run> regions);
    /// For each region, whether the query on show reads it. Empty if there is none.
    const std::vector<bool> &litRegions() const { return m_lit; }
    void lightRegions(std::vector<bool> regions);

Q_SIGNALS:
    void started();
    void regionsLit();
    void retried();
    /// The outcome has changed.
    void finished();
    void rowSelected();
    void regionsSelected();

private:
    void follow();
    void restart();
    void watchSampleFile();
    void conclude(std::shared_ptr<const Outcome> outcome, const QString &problem);

    Document &m_document;
    LatestJob m_job;
    QFileSystemWatcher m_sampleWatcher;
    QTimer m_sampleSettled;
    /// What the last job was started on.
    std::shared_ptr<const Design> m_design;
    LayoutId m_id;
    size_t m_period = 0;

    std::shared_ptr<const Outcome> m_outcome;
    QString m_problem;
    std::optional<size_t> m_row;
    std::optional<Run> m_regions;
    std::vector<bool> m_lit;
};

} // namespace rowsmith
