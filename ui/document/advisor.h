#pragma once

#include "core/advice/fixes.h"
#include "ui/document/simulation.h"
#include <QHash>

namespace rowsmith {

/// The work that can wait for a pause in the edits: the fixes for the findings on show, and then the worst
/// finding of every other table. It has a thread of its own, so that an edit never queues behind it.
class Advisor : public QObject
{
    Q_OBJECT

public:
    Advisor(Document &document, Simulation &simulation, QObject *parent = nullptr);

    /// Beside the findings of the simulation's outcome. Empty until they are found.
    const std::vector<std::vector<Fix>> &fixes() const { return m_fixes; }
    bool isIdle() const { return !m_pause.isActive() && !m_job.isRunning(); }

    struct Standing
    {
        std::optional<Severity> worst;
        QString title;
    };
    /// As last seen, which may be before the last edit. Null if it has no row key, or was not reviewed yet.
    const Standing *standingOf(const QString &layout) const;

Q_SIGNALS:
    void fixesChanged();
    void standingsChanged();

private:
    struct Seen
    {
        /// The table as it was reviewed, alone in its cluster.
        std::shared_ptr<const Design> design;
        std::optional<Standing> standing;
    };

    void takeOutcome();
    void findFixes();
    void survey(size_t from);
    void note(const std::shared_ptr<const Design> &design, LayoutId id, const Result<const Review *> &review);

    Document &m_document;
    Simulation &m_simulation;
    Worker m_worker;
    LatestJob m_job{m_worker};
    QTimer m_pause;
    std::vector<std::vector<Fix>> m_fixes;
    QHash<QString, Seen> m_seen;
};

} // namespace rowsmith
