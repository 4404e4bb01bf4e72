#include "ui/charts/picture.h"

#include "ui/style/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <QWidget>

namespace rowsmith {
namespace {

constexpr int margin = 12;

QSize wholeSize(const Picture &picture)
{
    return picture.size + QSize(2 * margin, (2 * margin) + (2 * picture.chart->fontMetrics().height()));
}

void paint(const Picture &picture, QPaintDevice &device)
{
    const QRect whole({}, wholeSize(picture));
    QPainter painter(&device);
    painter.fillRect(whole, theme::colors().panel);
    painter.setPen(theme::colors().text);
    painter.setFont(theme::scaled(picture.chart->font(), 1.15, true));
    painter.drawText(whole.adjusted(margin, margin, 0, 0), Qt::AlignTop, picture.title);
    painter.setFont(picture.chart->font());
    picture.draw(painter, QRect({margin, whole.height() - margin - picture.size.height()}, picture.size));
}

} // namespace

QByteArray Picture::toPng() const
{
    QImage image(wholeSize(*this) * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paint(*this, image);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray Picture::toSvg() const
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(chart->logicalDpiX());
    svg.setSize(wholeSize(*this));
    svg.setViewBox(QRect({}, wholeSize(*this)));
    // The generator does not escape this one, so it is not the table's name.
    svg.setTitle(chart->accessibleName());
    svg.setDescription({});
    paint(*this, svg);
    return buffer.data();
}

} // namespace rowsmith
