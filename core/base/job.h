#pragma once

#include "core/base/result.h"

#include <functional>
#include <stop_token>

namespace rowsmith {

/// How long work hears that it is cancelled and tells how far it is. The default is never cancelled.
struct Job
{
    std::stop_token stop = {};
    /// Called on any thread, with the share of \a stage that is done.
    std::function<void(const QString &stage, double done)> progress = {};

    /// Fails once the job is cancelled. Whoever cancelled it ignores the error.
    Status proceed() const;
    void report(const QString &stage, double done) const;
};

/// The most threads that parallelFor() uses: the size of Qt's global pool.
size_t workerCount();

/// Runs \a task for each number below \a count, across threads, and waits. No two tasks run at once with
/// the same \a worker, which is below workerCount() and so can pick scratch space. Calls may nest.
Status parallelFor(size_t count, const Job &job,
                   const std::function<void(size_t number, size_t worker)> &task);

/// The Result of \a work, or an error if the memory ran out. A sample within the limits can take gigabytes.
template<typename Work>
auto unlessOutOfMemory(const Work &work) -> decltype(work())
{
    try {
        return work();
    } catch (const std::bad_alloc &) {
        return fail(Tr::tr("There is not enough memory for this. Simulate fewer rows or regions."));
    }
}

} // namespace rowsmith
