#pragma once

#include <QByteArray>
#include <QRect>
#include <QString>

#include <functional>

class QPainter;
class QWidget;

namespace rowsmith {

/// A chart under its title, to save.
struct Picture
{
    /// It gives the font and, as its accessible name, the kind of chart.
    const QWidget *chart;
    QString title;
    QSize size;
    std::function<void(QPainter &painter, const QRect &into)> draw;

    QByteArray toPng() const;
    QByteArray toSvg() const;
};

} // namespace rowsmith
