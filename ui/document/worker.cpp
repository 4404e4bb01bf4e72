#include "ui/document/worker.h"

#include <QDeadlineTimer>

#include <mutex>

namespace rowsmith {

/// A job's only way back to its owner, which may be gone before the job is.
struct LatestJob::Ticket : std::enable_shared_from_this<Ticket>
{
    static constexpr int quietMs = 40;

    std::stop_source stop;
    std::mutex mutex;
    LatestJob *owner = nullptr;
    QDeadlineTimer quietUntil{quietMs};

    void tell(const std::function<void(LatestJob &)> &news, bool isProgress)
    {
        const std::scoped_lock lock(mutex);
        if (!owner || (isProgress && !quietUntil.hasExpired()))
            return;
        quietUntil.setRemainingTime(quietMs);
        QMetaObject::invokeMethod(
            owner,
            [self = shared_from_this(), news] {
                if (self->owner)
                    news(*self->owner);
            },
            Qt::QueuedConnection);
    }
};

LatestJob::LatestJob(Worker &worker, QObject *parent)
    : QObject(parent)
    , m_worker(worker)
{
    connect(&worker, &Worker::cancelRequested, this, [this] {
        if (isRunning()) {
            cancel();
            Q_EMIT abandoned();
        }
    });
}

LatestJob::~LatestJob()
{
    cancel();
}

void LatestJob::cancel()
{
    if (const std::shared_ptr<Ticket> ticket = std::exchange(m_ticket, nullptr)) {
        const std::scoped_lock lock(ticket->mutex);
        ticket->owner = nullptr;
        ticket->stop.request_stop();
        --m_worker.m_wanted;
    }
}

void LatestJob::launch(const std::function<std::function<void()>(Analyzer &, const Job &)> &work)
{
    cancel();
    m_ticket = std::make_shared<Ticket>();
    m_ticket->owner = this;
    ++m_worker.m_wanted;
    Q_EMIT m_worker.progressed(tr("Working"), 0);
    m_worker.m_thread.start([ticket = m_ticket, work, analyzer = m_worker.m_analyzer] {
        const auto progress = [&ticket](const QString &stage, double done) {
            ticket->tell([=](LatestJob &owner) { Q_EMIT owner.m_worker.progressed(stage, done); }, true);
        };
        if (ticket->stop.stop_requested())
            return;
        const auto deliver = unlessOutOfMemory([&]() -> Result<std::function<void()>> {
            return work(*analyzer, {ticket->stop.get_token(), progress});
        });
        const auto finish = [deliver](LatestJob &owner) {
            owner.cancel();
            if (deliver) {
                (*deliver)();
            } else {
                Q_EMIT owner.abandoned();
                Q_EMIT owner.m_worker.failed(deliver.error().message);
            }
        };
        ticket->tell(finish, false);
    });
}

} // namespace rowsmith
