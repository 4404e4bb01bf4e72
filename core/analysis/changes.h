#pragma once

#include "core/analysis/deployment.h"
#include "core/schema/alteration.h"

namespace rowsmith {

/// What takes a cluster from one schema to another. The texts go into scripts, so they are not translated.
struct Changes
{
    /// In the order in which they are listed.
    enum Kind : uint8_t { Loss, Migration, Safe, Note };

    struct Line
    {
        Kind kind;
        /// Several, where the periods of a rollover change alike.
        QStringList subjects;
        QString text;
    };

    struct NamespaceChange
    {
        Namespace after;
        /// Unset if it is new.
        std::optional<Entries> before;
    };

    std::vector<Line> lines;
    /// What could not be compared. These are no differences.
    QStringList cautions;
    std::vector<NamespaceChange> namespaces;
    std::vector<PhysicalTable> created;
    std::vector<std::pair<QString, Alteration>> altered;
    QStringList dropped;

    /// \a days choose the periods of \a after alone: \a before says what exists.
    static Result<Changes> between(const KnownSchema &before, const KnownSchema &after, const Days &days,
                                   Analyzer &analyzer, const Job &job);

    int64_t count(Kind kind) const { return std::ranges::count(lines, kind, &Line::kind); }
};

} // namespace rowsmith
