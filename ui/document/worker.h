#pragma once

#include "core/analysis/analyzer.h"

#include <QObject>
#include <QThreadPool>

namespace rowsmith {

/// The thread that does the window's slow work, one job at a time, and the Analyzer that remembers it.
class Worker : public QObject
{
    Q_OBJECT

public:
    Worker() { m_thread.setMaxThreadCount(1); }

    bool isBusy() const { return m_wanted > 0; }

Q_SIGNALS:
    /// Of any job; also sent when one starts.
    void progressed(const QString &stage, double done);
    /// A job ended with no result.
    void failed(const QString &message);
    /// To be sent when the user wants all work to stop.
    void cancelRequested();

private:
    friend class LatestJob;

    std::shared_ptr<Analyzer> m_analyzer = std::make_shared<Analyzer>();
    QThreadPool m_thread;
    /// The jobs whose results are awaited.
    int m_wanted = 0;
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
    void start(const Work &work, const Done &done)
    {
        launch([work, done](Analyzer &analyzer, const Job &job) -> std::function<void()> {
            return [result = work(analyzer, job), done] { done(result); };
        });
    }

    void cancel();
    bool isRunning() const { return m_ticket != nullptr; }

Q_SIGNALS:
    /// The user cancelled it, or the memory ran out.
    void abandoned();

private:
    struct Ticket;
    void launch(const std::function<std::function<void()>(Analyzer &, const Job &)> &work);

    Worker &m_worker;
    std::shared_ptr<Ticket> m_ticket;
};

} // namespace rowsmith
