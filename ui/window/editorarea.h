#pragma once

#include "ui/document/simulation.h"

#include <QSplitter>

class QStackedWidget;
class QTabWidget;

namespace rowsmith {

class ComparePanel;
class HeatPanel;
class KeyEditor;
class RegionPanel;

/// The middle of the window: the editor of whatever is in focus, and always below it the figures and chart.
class EditorArea : public QSplitter
{
    Q_OBJECT

public:
    enum Tab : uint8_t { KeyTab, FieldsTab, FamiliesTab, QueriesTab, WorkloadTab, SizingTab, OptionsTab };

    struct Actions
    {
        QAction *addTable;
        QAction *chooseSampleFile;
        QAction *importText;
    };

    EditorArea(Document &document, Simulation &simulation, Worker &worker, const Actions &actions,
               QWidget *parent = nullptr);

    RegionPanel *regions() const { return m_regions; }
    HeatPanel *heat() const { return m_heat; }
    ComparePanel *comparison() const { return m_comparison; }
    QTabWidget *tabs() const { return m_tabs; }
    /// Also brings the table back into focus, from the design or a namespace.
    void showTab(int tab);
    /// Of the table or index on show.
    void showCause(const Finding &finding);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void follow();
    void showResults();
    void shareHeight();
    void fitHeatmap();

    Document &m_document;
    QStackedWidget *m_editors;
    QTabWidget *m_tabs;
    QStackedWidget *m_results;
    RegionPanel *m_regions;
    HeatPanel *m_heat;
    ComparePanel *m_comparison;
    KeyEditor *m_keyEditor;
    Focus m_followed;
    /// Of the height, for forms. The key editor takes just what it needs.
    double m_formShare = 0.52;
};

} // namespace rowsmith
