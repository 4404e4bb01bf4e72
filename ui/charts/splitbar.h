#pragma once

#include "ui/document/simulation.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QSlider;
class QSpinBox;

namespace rowsmith {

/// The split method and the number of regions, which stand right above the chart.
class SplitBar : public QWidget
{
    Q_OBJECT

public:
    SplitBar(Document &document, Simulation &simulation, Worker &worker, QWidget *parent = nullptr);

    /// The ends of a range, which need a line of their own. The caller places it.
    QWidget *rangeRow() const { return m_rangeRow; }

Q_SIGNALS:
    /// Empty after an edit that was taken.
    void refused(const QString &reason);

private:
    void makeRangeRow();
    void chooseMethod(SplitMethod method);
    void change(const QString &label, const std::function<Status(Splits &)> &edit,
                const QString &gesture = {});
    void setRegions(int regions);
    void editKeys();
    void freeze();
    void refresh();

    Document &m_document;
    Simulation &m_simulation;
    LatestJob m_freezing;
    QComboBox *m_method;
    QWidget *m_regionControls;
    QSlider *m_slider;
    QSpinBox *m_regions;
    QPushButton *m_editKeys;
    QPushButton *m_freeze;
    QWidget *m_rangeRow;
    QLineEdit *m_start;
    QLineEdit *m_end;
};

} // namespace rowsmith
