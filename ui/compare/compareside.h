#pragma once

#include "ui/document/simulation.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rowsmith {

class BarChart;
class Heatmap;

/// One of two keys that are compared: its figures, charts and query costs.
class CompareSide : public QWidget
{
    Q_OBJECT

public:
    explicit CompareSide(const QString &title, QWidget *parent = nullptr);

    /// The chart's scale reaches \a top at least. With no \a outcome it shows \a problem.
    void present(const std::shared_ptr<const Outcome> &outcome, int64_t top, const QString &problem);

Q_SIGNALS:
    void kept();

private:
    QPushButton *m_keep;
    QLabel *m_key;
    QLabel *m_figures;
    BarChart *m_bars;
    Heatmap *m_heat;
    QLabel *m_queries;
};

} // namespace rowsmith
