#pragma once

#include "core/analysis/distribution.h"
#include "core/base/cache.h"

namespace rowsmith {

/// One table or index, simulated.
struct Analysis
{
    QString layoutName;
    /// As HBase knows it, with the period's suffix.
    QString name;
    /// Those of its rollover, of which \c period is shown.
    std::vector<Period> periods;
    size_t period = 0;
    SplitPoints splitPoints;
    /// Null if it has no row key.
    std::shared_ptr<const KeyedSample> sample;
    Distribution distribution;
};

/// A table that HBase is to create.
struct PhysicalTable
{
    LayoutId id;
    QString name;
    SplitPoints splitPoints;
};

Status checkRegionsInAll(int64_t regions);

/// Runs design → sample → keys → regions, and remembers each stage, so that an edit redoes only what
/// follows from it. Designs must be valid. One thread uses it at a time.
class Analyzer
{
public:
    /// One that starts with the files and the sample that this has, and leaves this one's memory alone. A
    /// brief one simulates far fewer rows, to sift many designs: its figures and split points are not for
    /// users.
    Analyzer fork(bool isBrief = false) const;

    Result<Analysis> analyse(const Design &design, LayoutId id, const Job &job = {}, size_t period = 0);

    /// The table for each period of a layout, or its one table.
    Result<std::vector<PhysicalTable>> physicalTables(const Design &design, LayoutId id, const Job &job = {});

    Result<SplitPoints> splitPointsFor(const Design &design, LayoutId id, const std::optional<Period> &period,
                                       const Job &job);

    /// The same split points as a list of keys. Fails if they differ between periods.
    Result<Splits> frozenSplits(const Design &design, LayoutId id, const Job &job = {});

    Result<std::shared_ptr<const RowSource>> rowsOf(const Design &design, const Table &table,
                                                    const Job &job = {});
    /// None if the table has no rollover.
    Result<std::vector<Period>> periodsFor(const Design &design, const Table &table, const Job &job);

private:
    /// All that a sample's keys depend on.
    struct Recipe
    {
        Table table;
        bool isIndex = false;
        QString timeZone;
        std::optional<FileRequest> file;
        Draw draw;
        bool operator==(const Recipe &) const = default;
    };

    Draw shownDraw(const Design &design, const Table &table, const std::optional<Period> &period) const;
    static Recipe recipeFor(const Design &design, LayoutId id, const Draw &draw);
    Result<std::shared_ptr<const KeyedSample>> sampleFor(const Design &design, const Recipe &recipe,
                                                         const Job &job);
    Result<SplitPoints> fitSplitPoints(const Design &design, LayoutId id, const Recipe &fit, const Job &job);

    Cache<FileRequest, std::shared_ptr<const SampleFile>> m_files{2};
    /// The sample that is shown, and those that splits are fitted on, apart: one must not push out the other.
    Cache<Recipe, std::shared_ptr<const KeyedSample>> m_shown{1};
    Cache<Recipe, std::shared_ptr<const KeyedSample>> m_fitted{3};
    Cache<Recipe, std::shared_ptr<const KeyBuckets>> m_buckets{2};
    Cache<std::pair<Splits, Recipe>, SplitPoints> m_points{1024};
    bool m_isBrief = false;
};

} // namespace rowsmith
