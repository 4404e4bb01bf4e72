#pragma once

#include "core/base/folder.h"
#include "core/formats/ddl.h"

namespace rowsmith {

struct ExportRequest
{
    /// For a format that holds one table: its name, with the period's suffix if the periods differ. It
    /// may be left out if the design has only one.
    QString table = {};
    /// Where the export will be kept, if that is known.
    QString folder = {};
    ScriptOptions script = {};
};

/// One thing that a design can be exported as. The window and the command line both go through these.
struct ExportFormat
{
    enum Kind : uint8_t {
        /// Of the whole design, with ScriptOptions.
        Script,
        /// Of one table, with the days of ScriptOptions.
        OneTable,
        Document,
        Folder,
    };

    /// As typed on the command line.
    QString name;
    QString title;
    QString suffix;
    Kind kind;
    /// The files, or an explanation: of every reason why HBase would refuse the design, for one. A format
    /// that is no folder gives one text, with no path.
    Result<Files> (*write)(const Design &design, const ExportRequest &request, Analyzer &analyzer,
                           const Job &job);

    /// The text of a format that is no folder.
    Result<QString> render(const Design &design, const ExportRequest &request, Analyzer &analyzer,
                           const Job &job) const;
};

const std::vector<ExportFormat> &exportFormats();
Result<const ExportFormat *> findExportFormat(const QString &name);

/// The table or index called \a name, or with no name the design's only table.
Result<LayoutId> findLayout(const Design &design, const QString &name);

/// Fails if writing to \a path would replace one of the design's sample files, or one of \a inputs.
Status checkNotInput(const QString &path, const Design &design, const QStringList &inputs);

} // namespace rowsmith
