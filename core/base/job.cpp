#include "core/base/job.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>

namespace rowsmith {

Status Job::proceed() const
{
    if (stop.stop_requested())
        return fail(Tr::tr("Cancelled."));
    return {};
}

void Job::report(const QString &stage, double done) const
{
    if (progress)
        progress(stage, done);
}

size_t workerCount()
{
    return size_t(std::max(1, QThreadPool::globalInstance()->maxThreadCount()));
}

Status parallelFor(size_t count, const Job &job, const std::function<void(size_t, size_t)> &task)
{
    std::atomic<size_t> next = 0;
    std::atomic<bool> lacksMemory = false;
    const auto work = [&](size_t worker) {
        try {
            for (size_t number = next++; number < count && !job.stop.stop_requested(); number = next++)
                task(number, worker);
        } catch (const std::bad_alloc &) {
            lacksMemory = true;
            next = count;
        }
    };
    // The caller works too, and takes only helpers that are idle now, so nested calls cannot deadlock.
    const auto finished = std::make_shared<QSemaphore>();
    int helpers = 0;
    for (size_t worker = 1; worker < std::min(count, workerCount()); ++worker) {
        const auto help = [&work, finished, worker] {
            work(worker);
            finished->release();
        };
        if (QThreadPool::globalInstance()->tryStart(help))
            ++helpers;
    }
    work(0);
    finished->acquire(helpers);
    // On the caller's thread, where unlessOutOfMemory() can take it.
    if (lacksMemory)
        throw std::bad_alloc();
    return job.proceed();
}

} // namespace rowsmith
