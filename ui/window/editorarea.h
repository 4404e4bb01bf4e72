#pragma once

#include "ui/document/simulation.h"

#include <QSplitter>

class QStackedWidget;
class QTabWidget;

namespace rowsmith {

class RegionPanel;

/// The middle of the window: the editor of whatever is in focus, and always below it the figures and chart.
class EditorArea : public QSplitter
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction *addTable;
        QAction *chooseSampleFile;
        QAction *importText;
    };

    EditorArea(Document &document, Simulation &simulation, Worker &worker, const Actions &actions,
               QWidget *parent = nullptr);

    RegionPanel *regions() const { return m_regions; }
    QTabWidget *tabs() const { return m_tabs; }
    /// Also brings the table back into focus, from the design or a namespace.
    void showTab(int tab);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void follow();
    void shareHeight();

    Document &m_document;
    QStackedWidget *m_editors;
    QTabWidget *m_tabs;
    QStackedWidget *m_results;
    RegionPanel *m_regions;
    Focus m_followed;
    /// Of the height, for forms. The key editor takes just what it needs.
    double m_formShare = 0.56;
};

} // namespace rowsmith
