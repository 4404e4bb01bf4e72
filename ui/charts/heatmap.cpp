#include "ui/charts/heatmap.h"

#include "core/analysis/heatscale.h"
#include "core/base/figures.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace rowsmith {
namespace {

constexpr int scaleWidth = 10;

QRgb colorAt(double level)
{
    return QColor(heatColor(level)).rgb();
}

} // namespace

Heatmap::Heatmap(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Writes over time"));
    setMinimumHeight(fontMetrics().height() * 3);
}

QRgb Heatmap::colorOf(double fairShares)
{
    return colorAt(heatLevel(fairShares));
}

double Heatmap::fairSharesAt(size_t moment, size_t band) const
{
    return fairSharesOf(m_outcome->analysis.distribution, moment, band);
}

QString Heatmap::labelAt(size_t moment) const
{
    return labelOf(m_outcome->analysis.distribution.moments[moment], *m_outcome->analysis.sample,
                   m_outcome->table());
}

void Heatmap::setOutcome(std::shared_ptr<const Outcome> outcome)
{
    m_outcome = std::move(outcome);
    m_cells = {};
    if (m_outcome && !m_outcome->analysis.distribution.moments.empty()) {
        const Distribution &spread = m_outcome->analysis.distribution;
        m_cells = QImage(int(spread.moments.size()), int(spread.moments.front().bands.size()),
                         QImage::Format_RGB32);
        for (int x = 0; x < m_cells.width(); ++x) {
            for (int band = 0; band < m_cells.height(); ++band)
                m_cells.setPixel(x, m_cells.height() - 1 - band,
                                 colorOf(fairSharesAt(size_t(x), size_t(band))));
        }
        setAccessibleDescription(m_outcome->heat.verdict(spread));
    }
    update();
}

QRect Heatmap::plotIn(const QRect &whole) const
{
    const QFontMetrics metrics = fontMetrics();
    const int left =
        std::max(metrics.horizontalAdvance(grouped(std::ssize(m_outcome->analysis.distribution.rows))),
                 metrics.horizontalAdvance(u"0,000"_s))
        + 10;
    return whole.adjusted(left, 2, -(scaleWidth + metrics.horizontalAdvance(u"≥16×"_s) + 12),
                          -metrics.height() - 2);
}

void Heatmap::draw(QPainter &painter, const QRect &whole) const
{
    if (m_cells.isNull())
        return;
    const QRect plot = plotIn(whole);
    // With fewer pixels than bands, a hot band must not fall between two rows of them.
    QImage shown(m_cells.width(), std::clamp(plot.height(), 1, m_cells.height()), QImage::Format_RGB32);
    shown.fill(Qt::black);
    for (int y = 0; y < m_cells.height(); ++y) {
        for (int x = 0; x < m_cells.width(); ++x) {
            const QPoint at(x, y * shown.height() / m_cells.height());
            shown.setPixel(at, std::max(shown.pixel(at), m_cells.pixel(x, y), [](QRgb a, QRgb b) {
                               return qGray(a) < qGray(b);
                           }));
        }
    }
    painter.drawImage(plot, shown.scaled(plot.size()));
    painter.setPen(theme::colors().muted);
    const QRect numbers(whole.left(), plot.top(), plot.left() - whole.left() - 6, plot.height());
    painter.drawText(numbers, Qt::AlignRight | Qt::AlignBottom, u"1"_s);
    if (m_cells.height() > 1)
        painter.drawText(numbers, Qt::AlignRight | Qt::AlignTop,
                         grouped(std::ssize(m_outcome->analysis.distribution.rows)));
    drawTimes(painter, plot);
    drawScale(painter, plot);
}

void Heatmap::drawTimes(QPainter &painter, const QRect &plot) const
{
    constexpr qsizetype dateLength = 10;
    constexpr int mostLabels = 5;
    const auto last = size_t(m_cells.width() - 1);
    const auto dayAt = [&](size_t moment) {
        return QDate::fromString(labelAt(moment).left(dateLength), Qt::ISODate);
    };
    const bool showsDays = dayAt(0).daysTo(dayAt(last)) >= mostLabels;
    const int room =
        fontMetrics().horizontalAdvance(showsDays ? u"0000-00-00"_s : u"0000-00-00 00:00"_s) + 16;
    const int count = std::clamp(plot.width() / room, 1, mostLabels);
    for (int i = 0; i < count; ++i) {
        const QString label = labelAt(size_t(i * m_cells.width() / count));
        painter.drawText(
            QRect(plot.left() + (i * plot.width() / count), plot.bottom() + 3, room, fontMetrics().height()),
            Qt::AlignLeft, showsDays ? label.left(dateLength) : label);
    }
}

void Heatmap::drawScale(QPainter &painter, const QRect &plot) const
{
    const QRect bar(plot.right() + 8, plot.top(), scaleWidth, plot.height());
    for (int y = 0; y < bar.height(); ++y)
        painter.fillRect(bar.left(), bar.bottom() - y, bar.width(), 1,
                         QColor(colorAt(double(y) / bar.height())));
    const int line = fontMetrics().height();
    const QRect labels(bar.right() + 4, bar.top(), line * 4, bar.height());
    painter.drawText(labels, Qt::AlignTop, u"≥16×"_s);
    painter.drawText(QRect(labels.left(), bar.bottom() - int(heatLevel(1) * bar.height()) - (line / 2),
                           labels.width(), line),
                     u"1×"_s);
    if (bar.height() > 6 * line)
        painter.drawText(labels, Qt::AlignBottom, u"0"_s);
}

void Heatmap::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    draw(painter, rect());
}

bool Heatmap::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || m_cells.isNull())
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QRect plot = plotIn(rect());
    QString text = tr("Brightness is a region's share of one moment's writes, in multiples of a fair share.");
    if (plot.contains(help->pos())) {
        const auto moment = size_t((help->x() - plot.left()) * m_cells.width() / plot.width());
        const auto band = size_t((plot.bottom() - help->y()) * m_cells.height() / plot.height());
        const Run regions = regionsOfBand(band, m_outcome->analysis.distribution.rows.size());
        const QString where = regions.count == 1
            ? fill(tr("Region %1"), regions.first + 1)
            : fill(tr("Regions %1 to %2"), regions.first + 1, regions.first + regions.count);
        text = fill(tr("%1, at %2: %3× a fair share of the writes"), where, labelAt(moment),
                    roughly(fairSharesAt(moment, band)));
    }
    QToolTip::showText(help->globalPos(), asToolTip(text), this);
    return true;
}

Picture Heatmap::picture() const
{
    return {this, m_outcome ? fill(tr("%1: writes over time"), m_outcome->analysis.name) : QString(),
            size().expandedTo({720, 240}),
            [this](QPainter &painter, const QRect &into) { draw(painter, into); }};
}

} // namespace rowsmith
