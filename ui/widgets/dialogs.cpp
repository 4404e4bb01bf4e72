#include "ui/widgets/dialogs.h"

#include "core/base/text.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPointer>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>

namespace rowsmith {
namespace {

const QString folderKey = u"lastFolder"_s;

QString folderFor(const QString &beside)
{
    return beside.isEmpty() ? QSettings().value(folderKey, QDir::homePath()).toString()
                            : QFileInfo(beside).absolutePath();
}

QString run(QFileDialog &dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString askSavePath(QWidget *parent, const QString &title, const QString &suggested,
                    const QStringList &filters)
{
    QFileDialog dialog(parent, title, suggested, filters.join(u";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto useSuffixOf = [&dialog](const QString &filter) {
        static const QRegularExpression suffix(uR"(\*\.(\w+))"_s);
        dialog.setDefaultSuffix(suffix.match(filter).captured(1));
    };
    useSuffixOf(filters.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    return run(dialog);
}

QString askFolderPath(QWidget *parent, const QString &title, const QString &start)
{
    QFileDialog dialog(parent, title, start);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return run(dialog);
}

QString askOpenPath(QWidget *parent, const QString &title, const QString &beside, const QStringList &filters)
{
    QFileDialog dialog(parent, title, folderFor(beside),
                       (filters + QStringList{Tr::tr("All files (*)")}).join(u";;"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return run(dialog);
}

QString suggestPath(const QString &beside, const QString &stem, const QString &suffix)
{
    static const QRegularExpression awkward(uR"([^\w.-]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    const QString name =
        stem.isEmpty() ? QFileInfo(beside).completeBaseName() : stem.toLower().replace(awkward, u"-"_s);
    return QDir(folderFor(beside)).filePath((name.isEmpty() ? u"schema"_s : name) + u'.' + suffix);
}

QStringList droppedFiles(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

void commitPendingEdit(QWidget *window)
{
    QWidget *typing = window->focusWidget();
    if (!qobject_cast<QLineEdit *>(typing) && !qobject_cast<QSpinBox *>(typing))
        return;
    const QPointer<QWidget> again = typing;
    typing->clearFocus();
    // The outline hands over through the event loop.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    if (again && again->isVisible())
        again->setFocus();
}

} // namespace rowsmith
