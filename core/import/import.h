#pragma once

#include "core/base/job.h"
#include "core/import/catalog.h"

// Designs from what HBase users already have. docs/import.md says what is read.
namespace rowsmith {

struct ImportSource
{
    QString text;
    /// Empty for pasted text.
    QString path = {};

    static Result<ImportSource> fromFile(const QString &path);
};

struct Import
{
    KnownSchema schema;
    std::vector<LooseSplits> looseSplits = {};
    std::vector<Remark> remarks = {};
    /// The splits files that its scripts named.
    QStringList usedFiles = {};

    bool isEmpty() const
    {
        return schema.design.tables.empty() && schema.design.namespaces.empty() && looseSplits.empty();
    }
    bool hasLeftOut() const { return std::ranges::any_of(remarks, &Remark::isLeftOut); }
};

/// Reads the sources in turn, as one. Without a \a target, it is the version that they name, or the usual.
Result<Import> readImport(const std::vector<ImportSource> &sources, std::optional<HBaseVersion> target,
                          const Job &job = {});

/// One side of a comparison: a spec, or anything that readImport() reads.
Result<Import> readSchema(const std::vector<ImportSource> &sources, std::optional<HBaseVersion> target,
                          const Job &job = {});

/// Whether a file is a spec, to be opened, or sample rows. Neither is imported as text.
bool isSpec(const ImportSource &source);
bool isSampleFile(const QString &path);

} // namespace rowsmith
