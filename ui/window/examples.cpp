#include "ui/window/examples.h"

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/limits.h"
#include "core/formats/spec.h"

#include <QDir>
#include <QStandardPaths>

namespace rowsmith {
namespace {

const QString folder = u":/examples/"_s;

} // namespace

QStringList exampleNames()
{
    QStringList names = QDir(folder).entryList({u"*.yaml"_s});
    std::ranges::stable_partition(names, [](const QString &name) { return name == u"orders.yaml"; });
    return names;
}

QStringList galleryNames()
{
    return {u"monthly-orders.yaml"_s, u"messages.yaml"_s,   u"time-series.yaml"_s,
            u"user-profiles.yaml"_s,  u"user-cards.yaml"_s, u"phoenix-salted.yaml"_s};
}

QString exampleTitle(const QString &name)
{
    return translatedData(loadSpec(folder + name).value_or(Design()).name);
}

Result<Design> loadExample(const QString &name)
{
    RS_TRY(Design design, loadSpec(folder + name));
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u"/examples"_s);
    for (const Table &table : design.tables) {
        const QString copy = copies.filePath(table.sample.file);
        if (table.sample.file.isEmpty() || QFileInfo::exists(copy))
            continue;
        RS_TRY(const QByteArray rows, readFile(design.samplePath(table), limits::specBytes));
        copies.mkpath(u"."_s);
        RS_CHECK(saveFile(copy, rows));
    }
    design.name = translatedData(design.name);
    for (Table &table : design.tables)
        table.description = translatedData(table.description);
    design.folder = copies.path();
    return design;
}

} // namespace rowsmith
