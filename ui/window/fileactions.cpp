#include "ui/window/fileactions.h"

#include "core/import/splitkeys.h"
#include "core/mysql/schema.h"
#include "core/sample/jsonlines.h"
#include "ui/forms/samplefiledialog.h"
#include "ui/import/importdialog.h"
#include "ui/style/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/examples.h"
#include "ui/window/gallery.h"
#include "ui/window/teaching.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace rowsmith {
namespace {

const QString recentKey = u"recentFiles"_s;
constexpr qsizetype mostRecent = 10;

QStringList specFilters()
{
    return {Tr::tr("Rowsmith specs (*.yaml *.yml)")};
}

QMessageBox::StandardButton ask(QWidget *window, const QString &text, QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton usual)
{
    QMessageBox box(QMessageBox::Warning, QCoreApplication::applicationName(), text, buttons, window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    return QMessageBox::StandardButton(box.exec());
}

/// A .txt file may be rows, DDL or split keys, so its start decides.
bool holdsSampleRows(const QString &path)
{
    QFile file(path);
    if (isSampleFile(path) || !file.open(QIODevice::ReadOnly))
        return isSampleFile(path);
    const QString start = QTextStream(&file).read(1 << 16);
    const QString wholeLines = file.atEnd() ? start : start.left(start.lastIndexOf(u'\n'));
    if (looksLikeJsonLines(start.toStdString()))
        return true;
    return !path.endsWith(u".sql", Qt::CaseInsensitive) && !mysql::looksLikeSql(start)
        && !looksLikeShellText(wholeLines) && !looksLikeSplitsFile(wholeLines);
}

} // namespace

FileActions::FileActions(Document &document, SpecFile &file, Worker &worker, QWidget *window)
    : QObject(window)
    , newDesign(make("new", "file-earmark", tr("&New…"), QKeySequence::New, [this] { startNew(); }))
    , open(make("open", "folder2-open", tr("&Open…"), QKeySequence::Open,
                [this] {
                    if (const QString path = askOpenPath(m_window, tr("Open"), m_file.path(), specFilters());
                        !path.isEmpty())
                        openPath(path);
                }))
    , save(make("save", "save", tr("&Save"), QKeySequence::Save, [this] { saveTo(m_file.path()); }))
    , saveAs(make("saveAs", "save", tr("Save &As…"), tr("Ctrl+Shift+S"), [this] { saveTo({}); }))
    , chooseSampleFile(make(
          "sampleFile", "filetype-csv", tr("Use &Sample File…"), {},
          [this] {
              const QString path =
                  askOpenPath(m_window, tr("Choose a File of Real Rows"), m_file.path(),
                              {tr("CSV, TSV and JSON Lines (*.csv *.tsv *.jsonl *.ndjson *.json *.txt)")});
              if (!path.isEmpty())
                  useSampleFile(path);
          }))
    , importText(
          make("import", "box-arrow-in-down", tr("&Import…"), tr("Ctrl+I"), [this] { importFrom({}); }))
    , paste(make("paste", "box-arrow-in-down", tr("&Paste DDL or describe Output…"), QKeySequence::Paste,
                 [this] { importFrom({{QGuiApplication::clipboard()->text()}}); }))
    , m_document(document)
    , m_file(file)
    , m_worker(worker)
    , m_window(window)
{
    connect(&file, &SpecFile::pathChanged, this, &FileActions::remember);
}

QAction *FileActions::make(const char *name, const char *icon, const QString &text, const QKeySequence &keys,
                           const std::function<void()> &run)
{
    auto *action = new QAction(themedIcon(icon), text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void FileActions::startNew()
{
    Gallery gallery(m_window);
    if (gallery.exec() != QDialog::Accepted)
        return;
    if (!gallery.choice().isEmpty())
        openExample(gallery.choice());
    else if (mayDiscard())
        m_file.start({});
}

void FileActions::populateRecent(QMenu &menu)
{
    for (const QString &path : QSettings().value(recentKey).toStringList())
        menu.addAction(asCaption(QDir::toNativeSeparators(path)), [this, path] { openPath(path); });
    if (menu.isEmpty())
        menu.addAction(tr("No recent files"))->setEnabled(false);
}

void FileActions::populateExamples(QMenu &menu)
{
    for (const QString &name : exampleNames())
        menu.addAction(asCaption(exampleTitle(name)), [this, name] { openExample(name); })
            ->setObjectName(name);
}

bool FileActions::openPath(const QString &path)
{
    if (!isLessonFile(path))
        return mayDiscard() && succeeded(m_file.open(path));
    Q_EMIT lessonWanted(path);
    return false;
}

bool FileActions::openExample(const QString &name)
{
    return mayDiscard()
        && succeeded(loadExample(name).map([this](Design design) { m_file.start(std::move(design)); }));
}

bool FileActions::reopenLast()
{
    const QString last = QSettings().value(recentKey).toStringList().value(0);
    return !last.isEmpty() && m_file.open(last);
}

void FileActions::useSampleFile(const QString &path)
{
    SampleFileDialog(m_document, path, m_window).exec();
}

void FileActions::importFrom(const std::vector<ImportSource> &sources)
{
    commitPendingEdit(m_window);
    ImportDialog dialog(ImportDialog::ToAdd, m_document, m_worker, sources, m_window);
    while (dialog.exec() == QDialog::Accepted) {
        if (!dialog.startsNewDesign()) {
            succeeded(m_document.edit(tr("Import"), [&](Design &design, Focus &focus) -> Status {
                const std::vector<Adopted> added =
                    adoptImport(design, dialog.found(),
                                design.contains(focus.layout) ? std::optional(focus.layout) : std::nullopt);
                if (!added.empty())
                    focus = {.layout = added.front().id};
                return {};
            }));
            return;
        }
        if (mayDiscard()) {
            m_file.start({});
            m_document.replace(tr("Import"), dialog.outcome());
            return;
        }
    }
}

void FileActions::takeDropped(const QStringList &paths)
{
    if (isSpec({{}, paths.front()})) {
        openPath(paths.front());
    } else if (holdsSampleRows(paths.front())) {
        useSampleFile(paths.front());
    } else {
        std::vector<ImportSource> sources;
        for (const QString &path : paths) {
            if (!succeeded(ImportSource::fromFile(path).map(
                    [&](const ImportSource &source) { sources.push_back(source); })))
                return;
        }
        importFrom(sources);
    }
}

bool FileActions::mayDiscard()
{
    commitPendingEdit(m_window);
    if (!m_file.hasUnsavedWork() || (m_file.path().isEmpty() && isDisposable()))
        return true;
    const QMessageBox::StandardButton answer =
        ask(m_window, tr("The design, as it stands here, is not saved. Save it?"),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveTo(m_file.path()));
}

bool FileActions::succeeded(const Status &status)
{
    if (!status)
        Q_EMIT failed(status.error().inWords());
    return status.has_value();
}

bool FileActions::saveTo(QString path)
{
    commitPendingEdit(m_window);
    if (path.isEmpty()) {
        const QString suggested =
            m_file.path().isEmpty() ? suggestPath({}, m_document.design().name, u"yaml"_s) : m_file.path();
        path = askSavePath(m_window, tr("Save As"), suggested, specFilters());
    } else if (m_file.changedOnDisk()
               && ask(m_window,
                      tr("The file has changed on disk since it was opened. Replace those changes with "
                         "yours?"),
                      QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel)
                   != QMessageBox::Yes) {
        return false;
    }
    return !path.isEmpty() && succeeded(m_file.save(path));
}

void FileActions::remember()
{
    if (m_file.path().isEmpty())
        return;
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(m_file.path());
    recent.prepend(m_file.path());
    settings.setValue(recentKey, recent.mid(0, mostRecent));
}

} // namespace rowsmith
