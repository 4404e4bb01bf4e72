#pragma once

#include "core/analysis/analyzer.h"

#include <QObject>
#include <QThreadPool>

namespace rowsmith {

/// The thread that does the window's slow work, one job at a time, and the Analyzer that remembers it.
class Worker
{
public:
    Worker() { m_thread.setMaxThreadCount(1); }

    void post(const std::function<void(Analyzer &)> &work)
    {
        m_thread.start([analyzer = m_analyzer, work] { work(*analyzer); });
    }

private:
    std::shared_ptr<Analyzer> m_analyzer = std::make_shared<Analyzer>();
    QThreadPool m_thread;
};

/// Runs jobs of one purpose on a Worker. A newer job cancels the older, whose result is never delivered.
class LatestJob : public QObject
{
    Q_OBJECT

public:
    explicit LatestJob(Worker &worker, QObject *parent = nullptr);
    ~LatestJob() override;

    /// \a work runs on the worker and must own what it uses. \a done gets its result on this thread.
    template<typename Work, typename Done>
    void start(Work work, Done done)
    {
        launch([work, done](Analyzer &analyzer, const Job &job) -> std::function<void()> {
            return [result = work(analyzer, job), done] { done(result); };
        });
    }

    void cancel();
    bool isRunning() const { return m_ticket != nullptr; }

Q_SIGNALS:
    void progressed(const QString &stage, double done);

private:
    struct Ticket;
    void launch(const std::function<std::function<void()>(Analyzer &, const Job &)> &work);

    Worker &m_worker;
    std::shared_ptr<Ticket> m_ticket;
};

} // namespace rowsmith
