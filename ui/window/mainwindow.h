#pragma once

#include "ui/document/advisor.h"
#include "ui/document/drafts.h"

#include <QMainWindow>

class QSplitter;
class QTabWidget;

namespace rowsmith {

class ChangesPanel;
class EditorArea;
class Exporter;
class FileActions;
class FindingsPanel;
class Notice;
class Outline;
class PlanPanel;
class SampleKeysPanel;
class TableActions;
class Teaching;

/// Owns the document and its analysis, and lays out the views and menus around them.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(QWidget *parent = nullptr);
    ~MainWindow() override;

    /// Opens \a path. With none it opens the last file, or on a first start an example.
    void start(const QString &path = {});

    Document &document() { return m_document; }
    Simulation &simulation() { return m_simulation; }
    const Advisor &advisor() const { return m_advisor; }

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QAction *historyAction(bool undoes);
    QAction *suggestAction();
    void layOutPanels();
    QWidget *leftColumn();
    void makeMenus();
    void makeViewMenu(QMenu &menu);
    void makeToolBar();
    void connectMessages();
    void connectTeaching();
    void offerDraft();
    void restart();
    void updateTitle();

    Document m_document;
    SpecFile m_file{m_document};
    Drafts m_drafts{m_document, m_file};
    Worker m_worker;
    Simulation m_simulation{m_document, m_worker};
    Advisor m_advisor{m_document, m_simulation};

    Outline *m_outline;
    FileActions *m_fileActions;
    TableActions *m_tableActions;
    EditorArea *m_editors;
    Exporter *m_exporter;
    SampleKeysPanel *m_sampleKeys;
    PlanPanel *m_plan;
    ChangesPanel *m_changes;
    FindingsPanel *m_findings;
    QTabWidget *m_previews;
    QSplitter *m_columns;
    Teaching *m_teaching;
    Notice *m_banner;
    QAction *m_undo;
    QAction *m_redo;
    QAction *m_suggest;
};

} // namespace rowsmith
