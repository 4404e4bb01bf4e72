#include "ui/window/statusbar.h"

#include "core/formats/checkreport.h"
#include "core/schema/settings.h"
#include "ui/widgets/controls.h"

#include <QProgressBar>

namespace rowsmith {

StatusBar::StatusBar(Simulation &simulation, Worker &worker, QWidget *parent)
    : QStatusBar(parent)
    , m_simulation(simulation)
    , m_worker(worker)
    , m_summary(named("summary", {}, withRole("muted", new ElidedLabel)))
    , m_work(named("work", {}, new QWidget))
    , m_stage(plainLabel())
    , m_progress(named("progress", tr("Progress"), new QProgressBar))
{
    m_summary->setContentsMargins(8, 0, 0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(180);
    auto *cancel = named("cancel", {}, withRole("box", new QToolButton));
    cancel->setText(tr("Cancel"));
    cancel->setFixedHeight(fontMetrics().height() + 5);
    auto *row = tight(new QHBoxLayout(m_work), 8);
    row->addWidget(m_stage);
    row->addWidget(m_progress);
    row->addWidget(cancel);
    // As tall as the button, so that the window does not jump when that appears.
    m_summary->setMinimumHeight(cancel->height());
    addWidget(m_summary, 1);
    addPermanentWidget(m_work);
    m_work->hide();

    m_check.setInterval(120);
    connect(&m_check, &QTimer::timeout, this, &StatusBar::checkOnWork);
    connect(&worker, &Worker::progressed, this, &StatusBar::showProgress);
    connect(&simulation, &Simulation::finished, this, &StatusBar::describe);
    connect(cancel, &QToolButton::clicked, this, [this] {
        Q_EMIT m_worker.cancelRequested();
        checkOnWork();
    });
}

void StatusBar::describe()
{
    QStringList facts;
    if (const std::shared_ptr<const Outcome> &outcome = m_simulation.outcome()) {
        const Cluster &cluster = outcome->design->cluster;
        facts << outcome->analysis.name;
        if (outcome->analysis.sample)
            facts << describeSample(*outcome->analysis.sample);
        facts << fill(tr("HBase %1"), versionName(cluster.hbase))
              << (cluster.regionServers == 1 ? tr("1 server")
                                             : fill(tr("%1 servers"), cluster.regionServers));
    }
    m_summary->setText(facts.join(u"  ·  "));
    if (!m_worker.isBusy())
        checkOnWork();
}

void StatusBar::showProgress(const QString &stage, double done)
{
    m_stage->setText(stage);
    m_progress->setValue(int(done * m_progress->maximum()));
    if (!m_check.isActive())
        m_check.start();
}

void StatusBar::checkOnWork()
{
    const bool isBusy = m_worker.isBusy();
    m_work->setVisible(isBusy);
    if (!isBusy)
        m_check.stop();
}

} // namespace rowsmith
