#pragma once

#include "core/analysis/distribution.h"
#include "ui/charts/picture.h"

#include <QChartView>

class QStackedBarSeries;
class QValueAxis;

namespace rowsmith {

/// What a BarChart shows.
struct Bars
{
    std::vector<int64_t> values;
    /// Otherwise they are a sample's, and a bar is marked as overloaded only beyond its noise.
    bool areExact = false;
    /// For a saved picture.
    QString title = {};
    /// The tooltip of one bar, as plain text.
    std::function<QString(size_t bar)> describe = {};
    /// The scale reaches at least so high, to match another chart.
    int64_t top = 0;
    /// If given, the bars to mark are these, which take most writes now, and not the overloaded ones.
    std::vector<bool> hot = {};
};

/// Counts as bars, with a fair-share line. It is the only place that knows Qt Charts.
class BarChart : public QChartView
{
    Q_OBJECT

public:
    explicit BarChart(QWidget *parent = nullptr);

    void setBars(Bars bars);
    const Bars &bars() const { return m_bars; }
    /// As drawn: neighbours are grouped where each would be thinner than a few pixels.
    const std::vector<BarGroup> &groups() const { return m_groups; }
    QPoint centreOf(size_t group) const;

    void setSelection(std::optional<Run> selection);
    /// Marks the bars that a query reads. It counts only if there is a flag for each.
    void setLit(std::vector<bool> lit);

    /// The bars in view.
    Run range() const { return m_range; }
    void setRange(Run range);
    /// Above 1 zooms in. \a anchor, from 0 to 1 across the plot, stays where it is.
    void zoom(double factor, double anchor = 0.5);

    Picture picture();

Q_SIGNALS:
    void picked(std::optional<rowsmith::Run> bars);
    void rangeChanged();

protected:
    void drawBackground(QPainter *painter, const QRectF &rect) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;
    bool viewportEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void rebuild();
    bool isLit(const BarGroup &group) const;
    void drawScale(QPainter &painter) const;
    void drawNumbers(QPainter &painter) const;
    QRectF columnOf(size_t group) const;
    std::optional<size_t> groupAt(const QPointF &point) const;
    double yOf(double value) const;
    bool isSelected(const BarGroup &group) const;
    QString toolTipOf(const BarGroup &group) const;

    QStackedBarSeries *m_series;
    QValueAxis *m_across;
    QValueAxis *m_up;
    Bars m_bars;
    double m_fairShare = 0;
    int64_t m_tick = 1;
    Run m_range;
    std::vector<BarGroup> m_groups;
    bool m_hasOverloaded = false;
    std::optional<Run> m_selection;
    std::vector<bool> m_lit;
};

} // namespace rowsmith
