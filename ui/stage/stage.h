#pragma once

#include "core/analysis/playback.h"
#include "ui/document/simulation.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace rowsmith {

class BarChart;

/// The presentation: the key, its splits and the verdict in large type, over charts that can play the rows'
/// arrival.
class Stage : public QWidget
{
    Q_OBJECT

public:
    Stage(Document &document, Simulation &simulation, Worker &worker, QWidget *parent = nullptr);

Q_SIGNALS:
    void left();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void layOut(Document &document, Worker &worker);
    void takeOutcome();
    void setPlaying(bool plays);
    void showFrame();

    Simulation &m_simulation;
    LatestJob m_job;
    QTimer m_clock;
    /// The playback is of this outcome.
    std::shared_ptr<const Outcome> m_outcome;
    std::shared_ptr<const Playback> m_playback;
    QLabel *m_verdict;
    QLabel *m_time;
    BarChart *m_regions;
    BarChart *m_servers;
    BarChart *m_writes;
    QPushButton *m_play;
    QSlider *m_frame;
};

} // namespace rowsmith
