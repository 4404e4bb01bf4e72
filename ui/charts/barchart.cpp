#include "ui/charts/barchart.h"

#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QBarSet>
#include <QGraphicsLayout>
#include <QStackedBarSeries>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

// The axes' labels are drawn here: Qt Charts makes an HTML item of each, and lays them all out at every
// change.
namespace rowsmith {
namespace {

constexpr int thinnestBar = 4;
constexpr size_t mostBars = 200;
constexpr size_t fewestInView = 8;

/// The least of 1, 2, 5, 10, 20... that is not below \a least.
int64_t roundStep(double least)
{
    for (int64_t power = 1;; power *= 10) {
        for (const int64_t step : {power, 2 * power, 5 * power}) {
            if (double(step) >= least)
                return step;
        }
    }
}

QBarSet *barSet(const QList<qreal> &values, const QColor &color)
{
    auto *set = new QBarSet({});
    set->append(values);
    set->setBrush(color);
    set->setPen(Qt::NoPen);
    return set;
}

bool isAnyFlagged(const std::vector<bool> &flags, const BarGroup &group)
{
    const auto first = flags.begin() + ptrdiff_t(group.run.first);
    return std::any_of(first, first + ptrdiff_t(group.run.count), std::identity());
}

} // namespace

BarChart::BarChart(QWidget *parent)
    : QChartView(parent)
    , m_series(new QStackedBarSeries)
    , m_across(new QValueAxis)
    , m_up(new QValueAxis)
{
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->addSeries(m_series);
    chart()->addAxis(m_across, Qt::AlignBottom);
    chart()->addAxis(m_up, Qt::AlignLeft);
    for (QValueAxis *axis : {m_across, m_up}) {
        m_series->attachAxis(axis);
        axis->hide();
    }
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumHeight(76);
}

void BarChart::setBars(Bars bars)
{
    const bool sameCount = bars.values.size() == m_bars.values.size();
    m_bars = std::move(bars);
    m_fairShare = std::accumulate(m_bars.values.begin(), m_bars.values.end(), 0.0)
        / double(std::max<size_t>(m_bars.values.size(), 1));
    setRange(sameCount ? m_range : Run{0, m_bars.values.size()});
}

void BarChart::setSelection(std::optional<Run> selection)
{
    m_selection = selection;
    viewport()->update();
}

void BarChart::setLit(std::vector<bool> lit)
{
    if (std::exchange(m_lit, std::move(lit)) != m_lit)
        rebuild();
}

bool BarChart::isLit(const BarGroup &group) const
{
    return m_lit.size() == m_bars.values.size() && isAnyFlagged(m_lit, group);
}

void BarChart::setRange(Run range)
{
    const size_t all = m_bars.values.size();
    m_range.count = std::min(std::max(range.count, fewestInView), all);
    m_range.first = std::min(range.first, all - m_range.count);
    rebuild();
    Q_EMIT rangeChanged();
}

void BarChart::zoom(double factor, double anchor)
{
    const auto before = double(m_range.count);
    const double after = std::max(std::round(before / factor), double(std::min(fewestInView, m_range.count)));
    setRange({size_t(std::max(std::round(double(m_range.first) + ((before - after) * anchor)), 0.0)),
              size_t(after)});
}

void BarChart::rebuild()
{
    const double tallest =
        m_bars.values.empty() ? 0 : double(std::max(std::ranges::max(m_bars.values), m_bars.top));
    const int line = fontMetrics().height();
    // Room above the tallest bar, for the fair-share label.
    const double top =
        std::max(tallest, 1.0) * (1 + (1.3 * line / std::max(height() - (3.0 * line), 1.0 * line)));
    m_tick = roundStep(top / std::max(height() / (3.0 * line), 2.0));
    const int left = fontMetrics().horizontalAdvance(grouped(int64_t(top))) + 10;
    const QRectF plot(left, line / 2.0, std::max(width() - left - 6, 1), std::max(height() - (2 * line), 1));
    chart()->setPlotArea(plot);

    // Bars under a pixel wide would vanish, the tallest included.
    m_groups = groupBars(m_bars.values, m_range,
                         std::clamp<size_t>(size_t(plot.width()) / thinnestBar, 1, mostBars));
    QList<qreal> usual;
    QList<qreal> overloaded;
    QList<qreal> lit;
    for (const BarGroup &group : m_groups) {
        const int64_t value = m_bars.values[group.tallest];
        const bool isOver = m_bars.hot.empty()
            ? isOverloaded(value, m_fairShare, m_bars.values.size(), m_bars.areExact)
            : isAnyFlagged(m_bars.hot, group);
        const bool isRead = isLit(group);
        usual << (isOver || isRead ? 0 : double(value));
        overloaded << (isOver && !isRead ? double(value) : 0);
        lit << (isRead ? double(value) : 0);
    }
    // Sets are filled before they are attached: on a live series, each value lays out every bar again.
    m_series->clear();
    // Thin bars fall between pixels, and their gaps would come and go in bands.
    setRenderHint(QPainter::Antialiasing, m_groups.size() > 50);
    m_series->setBarWidth(std::min(0.82, 120 * double(m_groups.size()) / plot.width()));
    QList<QBarSet *> sets = {barSet(usual, theme::colors().bar)};
    m_hasOverloaded = std::ranges::any_of(overloaded, [](qreal value) { return value > 0; });
    if (m_hasOverloaded)
        sets << barSet(overloaded, theme::colors().bad);
    if (m_lit.size() == m_bars.values.size())
        sets << barSet(lit, theme::colors().good);
    m_series->append(sets);
    m_across->setRange(-0.5, double(std::max<size_t>(m_groups.size(), 1)) - 0.5);
    m_up->setRange(0, top);
    viewport()->update();
}

QRectF BarChart::columnOf(size_t group) const
{
    const QRectF plot = chart()->plotArea();
    const double width = plot.width() / double(m_groups.size());
    return {plot.left() + (width * double(group)), plot.top(), width, plot.height()};
}

QPoint BarChart::centreOf(size_t group) const
{
    return mapFromScene(columnOf(group).center());
}

std::optional<size_t> BarChart::groupAt(const QPointF &point) const
{
    const QRectF plot = chart()->plotArea();
    const double across = (mapToScene(point.toPoint()).x() - plot.left()) / plot.width();
    return across >= 0 && across < 1 && !m_groups.empty()
        ? std::optional(size_t(across * double(m_groups.size())))
        : std::nullopt;
}

double BarChart::yOf(double value) const
{
    const QRectF plot = chart()->plotArea();
    return std::round(plot.bottom() - (value / m_up->max() * plot.height()));
}

bool BarChart::isSelected(const BarGroup &group) const
{
    return m_selection && group.run.first < m_selection->first + m_selection->count
        && m_selection->first < group.run.first + group.run.count;
}

void BarChart::drawBackground(QPainter *painter, const QRectF &rect)
{
    const QPainter::RenderHints hints = painter->renderHints();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(rect, theme::colors().panel);
    if (m_groups.empty())
        return;
    for (size_t group = 0; group < m_groups.size(); ++group) {
        if (isSelected(m_groups[group]))
            painter->fillRect(columnOf(group).adjusted(0, fontMetrics().height(), 0, 0),
                              theme::colors().selection);
    }
    painter->setFont(font());
    drawScale(*painter);
    drawNumbers(*painter);
    painter->setRenderHints(hints);
}

void BarChart::drawScale(QPainter &painter) const
{
    const QRectF plot = chart()->plotArea();
    for (int64_t value = 0; double(value) <= m_up->max(); value += m_tick) {
        const double y = yOf(double(value));
        painter.setPen(value == 0 ? theme::colors().border : theme::colors().window);
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(theme::colors().muted);
        painter.drawText(QRectF(0, y - 20, plot.left() - 6, 40), Qt::AlignRight | Qt::AlignVCenter,
                         grouped(value));
    }
}

void BarChart::drawNumbers(QPainter &painter) const
{
    const QRectF plot = chart()->plotArea();
    const auto end = int64_t(m_range.first + m_range.count);
    const double perBar = columnOf(0).width() / double(m_groups.front().run.count);
    const int room = fontMetrics().horizontalAdvance(grouped(end));
    const int64_t step = roundStep((room + 16) / perBar);
    painter.setPen(theme::colors().muted);
    for (int64_t number = ceilDiv(int64_t(m_range.first) + 1, step) * step; number <= end; number += step) {
        const double x = std::min(plot.left() + ((double(number - int64_t(m_range.first)) - 0.5) * perBar),
                                  width() - (room / 2.0) - 1);
        painter.drawText(QRectF(x - room, plot.bottom() + 6, 2 * room, 40), Qt::AlignHCenter | Qt::AlignTop,
                         grouped(number));
    }
}

void BarChart::drawForeground(QPainter *painter, const QRectF & /*rect*/)
{
    if (m_groups.empty())
        return;
    const theme::Colors &colors = theme::colors();
    const QRectF plot = chart()->plotArea();
    painter->setRenderHint(QPainter::Antialiasing, false);
    bool anyEmpty = false;
    for (size_t group = 0; group < m_groups.size(); ++group) {
        const QRectF column = columnOf(group);
        // A mark below the axis, since an empty region has no bar to show it.
        if (m_groups[group].empty > 0 && m_fairShare > 0 && m_bars.hot.empty()) {
            painter->fillRect(
                QRectF(column.left() + (column.width() * 0.1), plot.bottom() + 1, column.width() * 0.8, 4),
                colors.text);
            anyEmpty = true;
        }
        if (isSelected(m_groups[group]))
            painter->fillRect(QRectF(column.left(), yOf(double(m_bars.values[m_groups[group].tallest])) - 4,
                                     column.width(), 4),
                              colors.accent);
    }

    // The key stands above the bars, where it covers none.
    painter->setFont(font());
    const QPen dashed(colors.text, 1, Qt::DashLine);
    const double middle = plot.top() + (fontMetrics().height() / 4.0);
    double right = plot.right();
    const auto label = [&](const QString &text) {
        right -= fontMetrics().horizontalAdvance(text);
        painter->setPen(colors.muted);
        painter->drawText(QRectF(right, middle - 20, plot.width(), 40), Qt::AlignVCenter, text);
        right -= 36;
        return QLineF(right + 12, middle, right + 30, middle);
    };
    const QLineF sample = label(tr("fair share"));
    painter->setPen(dashed);
    painter->drawLine(sample);
    painter->drawLine(QLineF(plot.left(), yOf(m_fairShare), plot.right(), yOf(m_fairShare)));
    if (anyEmpty) {
        const QLineF mark = label(m_bars.areExact ? tr("empty") : tr("empty in the sample"));
        painter->fillRect(QRectF(mark.x1(), middle - 2, mark.length(), 4), colors.text);
    }
    if (m_hasOverloaded)
        painter->fillRect(
            QRectF(label(m_bars.hot.empty() ? tr("overloaded") : tr("hot now")).x2() - 9, middle - 4, 9, 9),
            colors.bad);
    if (m_lit.size() == m_bars.values.size())
        painter->fillRect(QRectF(label(tr("read by the query")).x2() - 9, middle - 4, 9, 9), colors.good);
    if (m_groups.size() < m_range.count) {
        painter->setPen(colors.muted);
        painter->drawText(QRectF(plot.left(), middle - 20, right - plot.left(), 40), Qt::AlignVCenter,
                          fill(tr("Fullest of each %1"), m_groups.front().run.count));
    }
}

QString BarChart::toolTipOf(const BarGroup &group) const
{
    QString tallest = m_bars.describe ? m_bars.describe(group.tallest) : QString();
    if (group.run.count == 1)
        return tallest;
    return fill(tr("%1 to %2, of which %3 empty. The fullest:\n%4"), grouped(int64_t(group.run.first) + 1),
                grouped(int64_t(group.run.first + group.run.count)), group.empty, tallest);
}

bool BarChart::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QChartView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (const std::optional<size_t> group = groupAt(help->pos()))
        QToolTip::showText(help->globalPos(), asToolTip(toolTipOf(m_groups[*group])), viewport(),
                           mapFromScene(columnOf(*group)).boundingRect());
    return true;
}

void BarChart::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<size_t> group = groupAt(event->position());
    Q_EMIT picked(group && !isSelected(m_groups[*group]) ? std::optional(m_groups[*group].run)
                                                         : std::nullopt);
}

void BarChart::wheelEvent(QWheelEvent *event)
{
    const QRectF plot = chart()->plotArea();
    zoom(std::pow(1.5, event->angleDelta().y() / 120.0),
         std::clamp((event->position().x() - plot.left()) / plot.width(), 0.0, 1.0));
}

void BarChart::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && !m_groups.empty()) {
        const auto current =
            size_t(std::ranges::find_if(m_groups, [this](const BarGroup &group) { return isSelected(group); })
                   - m_groups.begin());
        const size_t next = key == Qt::Key_Left ? std::max<size_t>(current, 1) - 1
                                                : std::min(current + 1, m_groups.size() - 1);
        const size_t group = current == m_groups.size() && key == Qt::Key_Right ? 0 : next;
        setAccessibleDescription(toolTipOf(m_groups[group]));
        Q_EMIT picked(m_groups[group].run);
    } else if (key == Qt::Key_Escape) {
        Q_EMIT picked({});
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 0.5 : 2);
    } else {
        event->ignore();
    }
}

void BarChart::resizeEvent(QResizeEvent *event)
{
    QChartView::resizeEvent(event);
    rebuild();
}

void BarChart::changeEvent(QEvent *event)
{
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        rebuild();
}

Picture BarChart::picture()
{
    return {this, m_bars.title, viewport()->size(), [this](QPainter &painter, const QRect &into) {
                painter.setRenderHints(renderHints());
                render(&painter, into);
            }};
}

} // namespace rowsmith
