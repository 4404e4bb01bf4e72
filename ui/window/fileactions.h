#pragma once

#include "ui/document/specfile.h"

class QAction;
class QMenu;

namespace rowsmith {

/// New, Open and Save, with the questions that they may need to ask.
class FileActions : public QObject
{
    Q_OBJECT

public:
    FileActions(Document &document, SpecFile &file, QWidget *window);

    QAction *const newDesign;
    QAction *const open;
    QAction *const save;
    QAction *const saveAs;
    QAction *const chooseSampleFile;

    void populateRecent(QMenu &menu);
    void populateExamples(QMenu &menu);

    /// These first offer to save what is open. They return whether it was replaced.
    bool openPath(const QString &path);
    bool openExample(const QString &name);
    /// The file that was open last, if it still opens.
    bool reopenLast();

    void useSampleFile(const QString &path);

    /// Asks about unsaved edits. False if the user would rather go on with them.
    bool mayDiscard();

Q_SIGNALS:
    void failed(const QString &message);

private:
    QAction *make(const char *name, const char *icon, const QString &text, const QKeySequence &keys,
                  const std::function<void()> &run);
    bool succeeded(const Status &status);
    bool saveTo(QString path);
    void remember();

    Document &m_document;
    SpecFile &m_file;
    QWidget *m_window;
};

} // namespace rowsmith
