#pragma once

#include "ui/document/simulation.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace rowsmith {

class Notice;

/// What the table on show comes to, from the bytes of a cell to the load on a server.
class SizingPage : public QWidget
{
    Q_OBJECT

public:
    /// \a assumptions is the form that edits them.
    SizingPage(Document &document, Simulation &simulation, Worker &worker, QWidget *assumptions,
               QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showCells(const Sizing &sizing);
    void applyRecommended();

    Document &m_document;
    Simulation &m_simulation;
    LatestJob m_job;
    std::vector<QLabel *> m_figures;
    QPushButton *m_apply;
    Notice *m_notice;
    QTreeWidget *m_cells;
};

} // namespace rowsmith
