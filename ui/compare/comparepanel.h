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
    /// Pins the key on show, before its table becomes \a suggested. Keeping it takes back all that this adds.
    void pinBefore(const Table &suggested);

Q_SIGNALS:
    void activeChanged();

private:
    struct Pin
    {
        LayoutId id;
        /// The design in which \c id was last found, to follow it through moves and renames.
        std::shared_ptr<const Design> design;
        Template rowkey;
        Splits splits;
        /// The indexes, and the fields whose columns, came with a suggestion.
        QStringList suggestedIndexes = {};
        QStringList suggestedColumns = {};
    };

    void pin(bool isPinned);
    void follow();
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
