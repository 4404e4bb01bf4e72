#include "core/base/folder.h"

#include "core/base/files.h"
#include "core/base/limits.h"

#include <QCryptographicHash>
#include <QDir>

namespace rowsmith {
namespace {

const QString listName = u".rowsmith-files"_s;

QString checksum(const QByteArray &data)
{
    return QString::fromLatin1(QCryptographicHash::hash(data, QCryptographicHash::Sha256).toHex());
}

/// Empty if there is no such file.
QString checksumOnDisk(const QString &path)
{
    if (!QFileInfo::exists(path))
        return {};
    return readFile(path, limits::specBytes).map(checksum).value_or(u"unreadable"_s);
}

/// The list is in the form of sha256sum.
Files readList(const QDir &folder)
{
    Files sums;
    const QByteArray list = readFile(folder.filePath(listName), limits::specBytes).value_or(QByteArray());
    for (const QString &line : QString::fromUtf8(list).split(u'\n')) {
        const QString path = line.trimmed().section(u"  "_s, 1);
        if (!path.isEmpty() && QDir::isRelativePath(path) && !path.contains(u".."))
            sums[path] = line.section(u' ', 0, 0);
    }
    return sums;
}

} // namespace

bool holdsExport(const QString &folder)
{
    return QDir(folder).exists(listName);
}

Status saveFolder(const QString &folder, const Files &files)
{
    const QDir root(folder);
    if (QFileInfo::exists(folder) && !root.exists())
        return inFile(folder, Status(fail(Tr::tr("This is a file, and the export is a folder."))));
    Files before = readList(root);
    QString list;
    Files due;
    for (const auto &[name, text] : files) {
        const QString wanted = checksum(text.toUtf8());
        const QString found = checksumOnDisk(root.filePath(name));
        const QString written = before[name];
        before.erase(name);
        list += fill(u"%1  %2\n"_s, wanted, name);
        if (found.isEmpty() || (found == written && found != wanted)) {
            due[name] = text;
        } else if (found != wanted && written != wanted) {
            return inFile(root.filePath(name),
                          Status(fail(Tr::tr("This file was edited, or is not from an export, so nothing was "
                                             "written. Move it away, or choose another folder."))));
        }
    }
    for (const auto &[name, text] : due) {
        const QFileInfo file(root.filePath(name));
        // A folder that cannot be made shows as a file that cannot be saved.
        QDir().mkpath(file.absolutePath());
        RS_CHECK(saveFile(file.filePath(), text.toUtf8()));
    }
    for (const auto &[name, written] : before) {
        if (checksumOnDisk(root.filePath(name)) == written)
            QFile::remove(root.filePath(name));
    }
    return saveFile(root.filePath(listName), list.toUtf8());
}

} // namespace rowsmith
