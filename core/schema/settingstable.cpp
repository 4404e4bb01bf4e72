#include "core/schema/settings.h"

namespace rowsmith {
namespace {

using enum HBaseVersion;
using enum Setting::Type;

constexpr Versions since24{.since = V24};
constexpr Versions since26{.since = V26};
constexpr Versions only14{.until = V14};

const QString unset;
const QString on = u"true"_s;
const QString off = u"false"_s;

std::vector<Setting::Choice> words(const QString &spaced, std::vector<Setting::Choice> more = {})
{
    std::vector<Setting::Choice> choices;
    for (const QString &word : spaced.split(u' '))
        choices.push_back({word});
    std::ranges::move(more, std::back_inserter(choices));
    return choices;
}

std::vector<Setting::Choice> compressions()
{
    return words(u"NONE GZ SNAPPY LZ4 ZSTD LZO BZIP2"_s, {{u"LZMA"_s, since26}, {u"BROTLI"_s, since26}});
}

Setting onOff(const QString &name, const QString &label, const QString &fallback, const QString &help,
              Versions versions = {})
{
    return {
        .name = name, .label = label, .type = Bool, .fallback = fallback, .help = help, .versions = versions};
}

Setting amount(Setting::Type type, const QString &name, const QString &label, const QString &fallback,
               const QString &help, int64_t least = INT32_MIN, int64_t most = INT32_MAX)
{
    return {.name = name,
            .label = label,
            .type = type,
            .fallback = fallback,
            .help = help,
            .least = least,
            .most = most};
}

Setting word(const QString &name, const QString &label, const QString &fallback, const QString &help,
             const std::vector<Setting::Choice> &choices)
{
    return {
        .name = name, .label = label, .type = Word, .fallback = fallback, .help = help, .choices = choices};
}

Setting freeText(const QString &name, const QString &label, const QString &help)
{
    return {.name = name, .label = label, .type = Text, .fallback = unset, .help = help};
}

Setting common(Setting setting)
{
    setting.common = true;
    return setting;
}

std::vector<Setting> markAlwaysStored(const QString &spacedNames, std::vector<Setting> settings)
{
    for (Setting &setting : settings)
        setting.isAlwaysStored = spacedNames.split(u' ').contains(setting.name);
    return settings;
}

Setting only(Versions versions, Setting setting)
{
    setting.versions = versions;
    return setting;
}

} // namespace

const std::vector<Setting> &familySettings()
{
    static const QString alwaysStored =
        u"versions min_versions ttl keep_deleted_cells compression data_block_encoding "
        "bloomfilter blocksize blockcache in_memory replication_scope"_s;
    static const std::vector<Setting> all = {
        common(amount(Integer, u"versions"_s, Tr::tr("Versions"), u"1"_s,
                      Tr::tr("How many values of each cell are kept."), 1)),
        common(amount(Ttl, u"ttl"_s, Tr::tr("Time to live"), u"forever"_s,
                      Tr::tr("Cells older than this are deleted, as in 180d or 12h."), 1)),
        common(word(u"compression"_s, Tr::tr("Compression"), u"NONE"_s,
                    Tr::tr("The codec for store files. Only GZ needs nothing installed on the cluster."),
                    compressions())),
        common(word(u"data_block_encoding"_s, Tr::tr("Block encoding"), u"NONE"_s,
                    Tr::tr("Stores what neighbouring keys share only once. It helps long keys most."),
                    words(u"NONE PREFIX DIFF FAST_DIFF ROW_INDEX_V1"_s, {{u"PREFIX_TREE"_s, only14}}))),
        common(word(u"bloomfilter"_s, Tr::tr("Bloom filter"), u"ROW"_s,
                    Tr::tr("Lets a get skip files that cannot hold its row."),
                    words(u"NONE ROW ROWCOL"_s, {{u"ROWPREFIX_FIXED_LENGTH"_s, since24}}))),
        common(amount(Size, u"blocksize"_s, Tr::tr("Block size"), u"64 KiB"_s,
                      Tr::tr("The unit of reading: smaller suits gets, larger suits scans."), 1024,
                      16 << 20)),
        amount(Integer, u"min_versions"_s, Tr::tr("Minimum versions"), u"0"_s,
               Tr::tr("Versions that are kept even past their time to live."), 0),
        word(u"keep_deleted_cells"_s, Tr::tr("Keep deleted cells"), u"FALSE"_s,
             Tr::tr("Whether reads of the past still see cells that were deleted."),
             words(u"FALSE TRUE TTL"_s)),
        onOff(u"new_version_behavior"_s, Tr::tr("New version behaviour"), off,
              Tr::tr("A delete does not hide later puts with older timestamps."), since24),
        amount(Integer, u"replication_scope"_s, Tr::tr("Replication scope"), u"0"_s,
               Tr::tr("1 sends edits to peer clusters; 0 keeps them here."), 0, 2),
        onOff(u"blockcache"_s, Tr::tr("Block cache"), on,
              Tr::tr("Keeps blocks in memory once they are read.")),
        onOff(u"in_memory"_s, Tr::tr("In memory"), off,
              Tr::tr("Its blocks are the last to leave the block cache.")),
        onOff(u"cache_data_on_write"_s, Tr::tr("Cache data on write"), off,
              Tr::tr("Caches data blocks as they are written.")),
        onOff(u"cache_index_on_write"_s, Tr::tr("Cache index on write"), off,
              Tr::tr("Caches index blocks as they are written.")),
        onOff(u"cache_blooms_on_write"_s, Tr::tr("Cache blooms on write"), off,
              Tr::tr("Caches bloom blocks as they are written.")),
        onOff(u"cache_data_in_l1"_s, Tr::tr("Cache data in L1"), off,
              Tr::tr("Keeps data blocks in the on-heap cache."), only14),
        onOff(u"evict_blocks_on_close"_s, Tr::tr("Evict blocks on close"), off,
              Tr::tr("Drops a file's blocks from the cache when it closes.")),
        onOff(u"prefetch_blocks_on_open"_s, Tr::tr("Prefetch blocks on open"), off,
              Tr::tr("Reads a file into the cache when it opens.")),
        word(u"compression_compact"_s, Tr::tr("Compaction codec"), unset,
             Tr::tr("The codec for compacted files, if it is to differ."), compressions()),
        only(since26,
             word(u"compression_compact_major"_s, Tr::tr("Major compaction codec"), unset,
                  Tr::tr("The codec for files from major compactions."), compressions())),
        only(since26,
             word(u"compression_compact_minor"_s, Tr::tr("Minor compaction codec"), unset,
                  Tr::tr("The codec for files from minor compactions."), compressions())),
        onOff(u"compress_tags"_s, Tr::tr("Compress tags"), on,
              Tr::tr("Compresses cell tags where a block encoding is used.")),
        only(since24,
             word(u"in_memory_compaction"_s, Tr::tr("In-memory compaction"), unset,
                  Tr::tr("Compacts the memstore before it is flushed."),
                  words(u"NONE BASIC EAGER ADAPTIVE"_s))),
        onOff(u"is_mob"_s, Tr::tr("Medium objects (MOB)"), off,
              Tr::tr("Keeps large cells in files of their own, out of most compactions."), since24),
        only(since24,
             amount(Size, u"mob_threshold"_s, Tr::tr("MOB threshold"), u"100 KiB"_s,
                    Tr::tr("Cells larger than this are medium objects."), smallestInt, largestInt)),
        only(since24,
             word(u"mob_compact_partition_policy"_s, Tr::tr("MOB partitions"), u"DAILY"_s,
                  Tr::tr("The period by which MOB files are compacted together."),
                  words(u"DAILY WEEKLY MONTHLY"_s))),
        amount(Integer, u"dfs_replication"_s, Tr::tr("HDFS replicas"), u"0"_s,
               Tr::tr("Copies of each store file; 0 leaves it to the file system."), 0, 32767),
        only(since24,
             word(u"storage_policy"_s, Tr::tr("Storage policy"), unset,
                  Tr::tr("The kind of HDFS storage for its files."),
                  words(u"HOT WARM COLD ONE_SSD ALL_SSD LAZY_PERSIST PROVIDED NONE"_s))),
        freeText(u"encryption"_s, Tr::tr("Encryption"),
                 Tr::tr("A cipher, such as AES. The cluster needs a key provider.")),
    };
    static const std::vector<Setting> marked = markAlwaysStored(alwaysStored, all);
    return marked;
}

const std::vector<Setting> &tableSettings()
{
    static const std::vector<Setting> all = {
        common(amount(Size, u"max_filesize"_s, Tr::tr("Region size"), u"10 GiB"_s,
                      Tr::tr("A region splits by itself past this size."), 2 << 20, largestInt)),
        common(amount(Size, u"memstore_flushsize"_s, Tr::tr("Flush size"), u"128 MiB"_s,
                      Tr::tr("A region's memstore is written to disk at this size."), 1 << 20, largestInt)),
        common(word(u"durability"_s, Tr::tr("Durability"), u"USE_DEFAULT"_s,
                    Tr::tr("How far a write reaches the log before it is acknowledged."),
                    words(u"USE_DEFAULT SKIP_WAL ASYNC_WAL SYNC_WAL FSYNC_WAL"_s))),
        common(freeText(u"split_policy"_s, Tr::tr("Split policy"),
                        Tr::tr("The full name of the class that decides when a region splits."))),
        freeText(u"flush_policy"_s, Tr::tr("Flush policy"),
                 Tr::tr("The full name of the class that picks the families to flush.")),
        onOff(u"readonly"_s, Tr::tr("Read only"), off, Tr::tr("Refuses writes.")),
        onOff(u"compaction_enabled"_s, Tr::tr("Compactions"), on,
              Tr::tr("Whether store files are compacted.")),
        onOff(u"split_enabled"_s, Tr::tr("Region splits"), on, Tr::tr("Whether regions may split."), since24),
        onOff(u"merge_enabled"_s, Tr::tr("Region merges"), on, Tr::tr("Whether regions may merge."), since24),
        onOff(u"normalization_enabled"_s, Tr::tr("Normalizer"), off,
              Tr::tr("Splits and merges regions to even their sizes, which can undo a presplit.")),
        only(since24,
             amount(Integer, u"normalizer_target_region_count"_s, Tr::tr("Normalizer regions"), unset,
                    Tr::tr("The number of regions that the normalizer aims for."))),
        only(since24,
             amount(Integer, u"normalizer_target_region_size"_s, Tr::tr("Normalizer size (MB)"), unset,
                    Tr::tr("The region size that the normalizer aims for, in MB."), smallestInt, largestInt)),
        only(since26,
             amount(Integer, u"normalizer_target_region_size_mb"_s, Tr::tr("Normalizer size, new name"),
                    unset, Tr::tr("The same size in MB, under the name that HBase 2.6 prefers."), smallestInt,
                    largestInt)),
        amount(Integer, u"region_replication"_s, Tr::tr("Region replicas"), u"1"_s,
               Tr::tr("Copies of each region; the extra ones serve stale reads."), 1),
        onOff(u"region_memstore_replication"_s, Tr::tr("Memstore replication"), on,
              Tr::tr("Sends unflushed writes to the replicas too.")),
        amount(Integer, u"priority"_s, Tr::tr("Priority"), u"0"_s,
               Tr::tr("Regions of a higher priority are opened first.")),
        onOff(u"deferred_log_flush"_s, Tr::tr("Deferred log flush"), off,
              Tr::tr("The old way to ask for ASYNC_WAL."), only14),
        only({.until = V26}, freeText(u"owner"_s, Tr::tr("Owner"), Tr::tr("The user who owns the table."))),
        only(since26,
             freeText(u"erasure_coding_policy"_s, Tr::tr("Erasure coding"),
                      Tr::tr("An HDFS policy, such as RS-6-3-1024k."))),
    };
    return all;
}

} // namespace rowsmith
