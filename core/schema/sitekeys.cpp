#include "core/schema/sitekeys.h"

namespace rowsmith {
namespace {

/// After "hbase.". These are the keys whose types HBase 2.6.4 checks, and two more that stop a region.
bool isAmong(const QString &key, QStringView spaced)
{
    return key.startsWith(u"hbase.") && spaced.split(u' ').contains(QStringView(key).mid(6));
}

} // namespace

QString siteKeyObjection(const Entry &entry)
{
    constexpr QStringView ints =
        u"hfile.compaction.discharger.thread.count hstore.blockingStoreFiles hstore.compactionThreshold "
        "hstore.compaction.date.tiered.incoming.window.min hstore.compaction.keep.seqId.period "
        "hstore.compaction.kv.max "
        "hstore.compaction.max hstore.compaction.min hstore.open.and.close.threads.max offpeak.end.hour "
        "offpeak.start.hour regionserver.minibatch.size regionserver.optionalcacheflushinterval "
        "reopen.table.regions.progressive.batch.size.max server.compactchecker.interval.multiplier";
    constexpr QStringView longs =
        u"cells.scanned.per.heartbeat.check hregion.majorcompaction hregion.max.filesize "
        u"hregion.memstore.flush.size "
        "hstore.compaction.date.tiered.hot.window.age.millis "
        "hstore.compaction.date.tiered.max.storefile.age.millis "
        "hstore.compaction.date.tiered.warm.window.age.millis hstore.compaction.max.size "
        "hstore.compaction.max.size.offpeak hstore.compaction.min.size hstore.compaction.scanner.size.limit "
        "reopen.table.regions.progressive.batch.backoff.ms server.keyvalue.maxsize "
        "storescanner.pread.max.bytes";
    constexpr QStringView decimals =
        u"hregion.max.filesize.jitter hregion.majorcompaction.jitter hstore.compaction.ratio "
        "hstore.compaction.ratio.offpeak hstore.min.locality.to.skip.major.compact";

    bool fits = true;
    if (isAmong(entry.key, ints))
        entry.value.toInt(&fits);
    else if (isAmong(entry.key, longs))
        entry.value.toLongLong(&fits);
    if (!fits)
        return Tr::tr("a whole number");
    if (isAmong(entry.key, decimals))
        entry.value.toDouble(&fits);
    return fits ? QString() : Tr::tr("a number");
}

} // namespace rowsmith
