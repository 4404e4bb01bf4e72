#pragma once

#include "ui/document/simulation.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QScrollBar;
class QToolButton;

namespace rowsmith {

class BarChart;
struct Bars;
class Notice;
class SplitBar;

/// Rows per region or per server, under the controls that set the splits.
class RegionPanel : public QWidget
{
    Q_OBJECT

public:
    RegionPanel(Document &document, Simulation &simulation, Worker &worker, QWidget *parent = nullptr);

    BarChart *chart() const { return m_chart; }
    void focusOnSplits();
    /// Zooming. They are in the chart's own menu too.
    QList<QAction *> viewActions() const;

Q_SIGNALS:
    void suggestionWanted();
    /// To settle how it is read.
    void sampleFileWanted(const QString &path);

private:
    QAction *addZoomAction(const QString &text, const char *icon, const QKeySequence &keys, double factor);
    void populateViewMenu(QMenu &menu);
    void refresh();
    void light();
    void refreshNotice();
    void followRange();

    Document &m_document;
    Simulation &m_simulation;
    SplitBar *m_splits;
    BarChart *m_chart;
    QToolButton *m_view;
    QComboBox *m_period;
    QScrollBar *m_scroll;
    QWidget *m_zoomRow;
    Notice *m_notice;
    QAction *m_zoomIn;
    QAction *m_zoomOut;
    bool m_byServer = false;
};

/// None if \a outcome is null or has no sample.
Bars barsOf(const std::shared_ptr<const Outcome> &outcome, bool byServer);

/// "Region 3, from 020 up to 030".
QString describeRegion(const SplitPoints &points, size_t region);

} // namespace rowsmith
