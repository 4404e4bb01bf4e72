#include "core/analysis/keystore.h"

#include "core/base/figures.h"
#include "core/base/limits.h"

#include <atomic>

namespace rowsmith {
namespace {

/// Steps can make far more than a key holds. One row shows that, where a block of them would fill the memory.
Status checkGrowth(const RowSource &source, const KeyProgram &program, const RowSet &rows)
{
    constexpr int64_t mostOfOneBlock = int64_t(1) << 28;
    if (rows.size() == 0)
        return {};
    KeyProgram::Scratch scratch;
    Column key;
    program.run(source.rowAt(rows[0], program.fields()), scratch, key);
    if (scratch.bytes() * int64_t(std::min(rows.size(), KeyStore::blockRows)) > mostOfOneBlock
        && key.isMissing(0))
        return fail(Tr::tr("The key's steps make %1 of one row, and a key has at most %2 bytes."),
                    roughSize(double(scratch.bytes())), grouped(longestRowKey));
    return {};
}

} // namespace

Result<KeyStore> KeyStore::build(const RowSource &source, const KeyProgram &program, const RowSet &rows,
                                 const Job &job)
{
    struct Scratch
    {
        Batch batch;
        KeyProgram::Scratch program;
        Column keys;
    };

    RS_CHECK(checkGrowth(source, program, rows));
    KeyStore store;
    store.m_size = rows.size();
    store.m_blocks.resize((rows.size() + blockRows - 1) / blockRows);
    std::vector<Scratch> scratches(workerCount());
    std::atomic<int64_t> bytes = 0;
    std::atomic<bool> tooLarge = false;
    const QString stage = Tr::tr("Building keys");
    RS_CHECK(parallelFor(store.m_blocks.size(), job, [&](size_t block, size_t worker) {
        if (tooLarge)
            return;
        Scratch &scratch = scratches[worker];
        rows.copy(block * blockRows, blockRows, scratch.batch.rows);
        source.fill(scratch.batch, program.fields());
        program.run(scratch.batch, scratch.program, scratch.keys);
        // Copied, so that what is kept has no spare room.
        store.m_blocks[block].append(scratch.keys.strings, 0, scratch.keys.size());
        // The first block foretells the rest, which spares filling the memory to find out.
        const auto made = int64_t(scratch.keys.strings.totalBytes());
        bytes += made;
        if (bytes > limits::sampleBytes
            || (block == 0
                && mulDiv(made, int64_t(rows.size()), int64_t(scratch.keys.size())) > limits::sampleBytes))
            tooLarge = true;
        if (worker == 0)
            job.report(stage, double(block) / double(store.m_blocks.size()));
    }));
    if (tooLarge)
        return fail(Tr::tr("The sample's keys are over the limit of %1. Simulate fewer rows."),
                    formatSize(limits::sampleBytes));
    return store;
}

} // namespace rowsmith
