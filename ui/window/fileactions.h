#pragma once

#include "core/import/import.h"
#include "ui/document/specfile.h"
#include "ui/document/worker.h"

class QAction;
class QMenu;

namespace rowsmith {

/// New, Open, Import and Save, with the questions that they may need to ask.
class FileActions : public QObject
{
    Q_OBJECT

public:
    FileActions(Document &document, SpecFile &file, Worker &worker, QWidget *window);

    QAction *const newDesign;
    QAction *const open;
    QAction *const save;
    QAction *const saveAs;
    QAction *const chooseSampleFile;
    QAction *const importText;
    QAction *const paste;

    /// Whether edits that have no file are not worth a question.
    std::function<bool()> isDisposable = [] { return false; };

    void populateRecent(QMenu &menu);
    void populateExamples(QMenu &menu);

    /// These first offer to save what is open. They return whether it was replaced.
    bool openPath(const QString &path);
    bool openExample(const QString &name);
    /// The file that was open last, if it still opens.
    bool reopenLast();

    void useSampleFile(const QString &path);
    /// Previews what \a sources hold, and adds it if the user agrees.
    void importFrom(const std::vector<ImportSource> &sources);
    /// Opens a spec, uses sample rows, or imports, as the files ask for.
    void takeDropped(const QStringList &paths);

    /// Asks about unsaved edits. False if the user would rather go on with them.
    bool mayDiscard();

Q_SIGNALS:
    void failed(const QString &message);
    void lessonWanted(const QString &path);

private:
    QAction *make(const char *name, const char *icon, const QString &text, const QKeySequence &keys,
                  const std::function<void()> &run);
    void startNew();
    bool succeeded(const Status &status);
    bool saveTo(QString path);
    void remember();

    Document &m_document;
    SpecFile &m_file;
    Worker &m_worker;
    QWidget *m_window;
};

} // namespace rowsmith
