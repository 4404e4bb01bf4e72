#pragma once

#include "ui/document/simulation.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace rowsmith {

/// Says what the chart is of. While slow work runs, it shows how far that is, with Cancel.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    StatusBar(Simulation &simulation, Worker &worker, QWidget *parent = nullptr);

private:
    void describe();
    void showProgress(const QString &stage, double done);
    void checkOnWork();

    Simulation &m_simulation;
    Worker &m_worker;
    QLabel *m_summary;
    QWidget *m_work;
    QLabel *m_stage;
    QProgressBar *m_progress;
    /// Quick work never shows, so that edits do not flicker.
    QTimer m_check;
};

} // namespace rowsmith
