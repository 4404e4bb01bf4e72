#pragma once

#include "ui/charts/picture.h"
#include "ui/document/simulation.h"

#include <QImage>
#include <QWidget>

namespace rowsmith {

/// Regions up, time across, and brightness in multiples of a fair share, on a scale that never changes.
class Heatmap : public QWidget
{
    Q_OBJECT

public:
    explicit Heatmap(QWidget *parent = nullptr);

    /// It may be null.
    void setOutcome(std::shared_ptr<const Outcome> outcome);
    /// A pixel for each moment and band of regions, with the first band at the bottom.
    const QImage &cells() const { return m_cells; }
    static QRgb colorOf(double fairShares);
    Picture picture() const;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QRect plotIn(const QRect &whole) const;
    void draw(QPainter &painter, const QRect &whole) const;
    void drawTimes(QPainter &painter, const QRect &plot) const;
    void drawScale(QPainter &painter, const QRect &plot) const;
    double fairSharesAt(size_t moment, size_t band) const;
    QString labelAt(size_t moment) const;

    std::shared_ptr<const Outcome> m_outcome;
    QImage m_cells;
};

} // namespace rowsmith
