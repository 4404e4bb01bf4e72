#include "core/base/files.h"

#include "core/base/units.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace rowsmith {
namespace {

Failure fileFailure(const QString &path, const QString &message)
{
    return Failure(Error{message, {}, path});
}

} // namespace

Status openToRead(QFile &file)
{
    const QFileInfo info(file);
    if (!info.exists())
        return fileFailure(file.fileName(), Tr::tr("There is no such file."));
    if (info.isDir())
        return fileFailure(file.fileName(), Tr::tr("This is a folder, not a file."));
    if (!file.open(QIODevice::ReadOnly))
        return fileFailure(file.fileName(), fill(Tr::tr("Cannot read the file: %1."), file.errorString()));
    return {};
}

Result<QByteArray> readFile(const QString &path, int64_t limit)
{
    QFile file(path);
    RS_CHECK(openToRead(file));
    return readAll(file, limit);
}

Result<QByteArray> readAll(QFile &file, int64_t limit)
{
    const QString path = file.fileName();
    // A pipe has no size, so the limit is judged by what arrives.
    QByteArray data;
    for (QByteArray more; data.size() <= limit && !(more = file.read(1 << 20)).isEmpty();)
        data += more;
    if (file.error() != QFile::NoError)
        return fileFailure(path, fill(Tr::tr("Cannot read the file: %1."), file.errorString()));
    if (data.size() > limit)
        return fileFailure(path, fill(Tr::tr("The file is over the limit of %1."), formatSize(limit)));
    return data;
}

Result<QString> decodeText(const QByteArray &data)
{
    QStringDecoder decoder(QStringConverter::encodingForData(data).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(data);
    if (!decoder.hasError())
        return text;
    const QStringView before = QStringView(text).left(text.indexOf(QChar::ReplacementCharacter));
    return failAt({before.count(u'\n') + 1, int(before.size() - before.lastIndexOf(u'\n'))},
                  Tr::tr("This is not UTF-8 text. Save the file as UTF-8."));
}

Status saveFile(const QString &path, const QByteArray &data)
{
    QSaveFile file(path);
    // commit() alone reports success after a short write, and would put a truncated file in place.
    if (file.open(QIODevice::WriteOnly) && file.write(data) == data.size() && file.flush() && file.commit())
        return {};
    return fileFailure(path,
                       fill(Tr::tr("Cannot save the file: %1. Nothing was changed."), file.errorString()));
}

QString realFolder(const QString &folder)
{
    const QFileInfo info(folder);
    return info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
}

bool isSameFile(const QString &a, const QString &b)
{
    const QString canonical = QFileInfo(a).canonicalFilePath();
    return !canonical.isEmpty() && canonical == QFileInfo(b).canonicalFilePath();
}

} // namespace rowsmith
