#pragma once

#include "ui/document/simulation.h"

#include <QWidget>

namespace rowsmith {

class CompareSide;

/// A pinned key beside the one that is being edited, on the same rows and the same scales.
class ComparePanel : public QWidget
{
    Q_OBJECT

public:
    ComparePanel(Document &document, Simulation &simulation, Worker &worker, QWidget *parent = nullptr);

    /// Checking it pins the key on show.
    QAction *action() const { return m_action; }
    /// Whether the table or index in focus is the one that is pinned.
    bool isActive() const;

Q_SIGNALS:
    void activeChanged();

private:
    struct Pin
    {
        LayoutId id;
        /// As it was, of which the key, the splits and a table's indexes count.
        Table table;
    };

    void pin(bool isPinned);
    Table pinnedTable() const;
    void review();
    void refresh();

    Document &m_document;
    Simulation &m_simulation;
    LatestJob m_job;
    QAction *m_action;
    CompareSide *m_pinnedSide;
    CompareSide *m_currentSide;
    std::optional<Pin> m_pin;
    std::shared_ptr<const Outcome> m_pinned;
    QString m_problem;
};

} // namespace rowsmith
