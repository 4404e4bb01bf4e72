#include "ui/keyeditor/card.h"

#include "core/key/syntax.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>

namespace rowsmith {
namespace {

constexpr int padding = 9;
constexpr int closeSize = 14;

} // namespace

Card::Card(QWidget *parent)
    : DragButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::OpenHandCursor);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void Card::setPart(const Part &part, const PartTrace &trace, std::optional<size_t> color, bool isSelected)
{
    QStringList steps;
    std::ranges::transform(part.steps, std::back_inserter(steps), printStep);
    m_title = printSource(part);
    if (part.isLiteral())
        m_title.replace(u' ', u'␣');
    m_steps = steps.isEmpty() ? tr("as it is") : steps.join(u" › ").remove(u'"');
    m_hasProblem = !trace.problem.isEmpty();
    m_example = m_hasProblem ? trace.problem : displayBytes(BytesView(trace.bytes).substr(0, 100));
    m_length = m_hasProblem || trace.values.isEmpty() ? QString() : fill(tr(" · %1 B"), trace.bytes.size());
    m_color = color;
    m_isSelected = isSelected;
    // Tab visits the row once, and the arrow keys move within it.
    // A click does not take the focus by itself: that could commit an edit which moves the cards under it.
    setFocusPolicy(isSelected ? Qt::TabFocus : Qt::NoFocus);
    setAccessibleName(printPart(part));
    setAccessibleDescription(m_example);
    setToolTip(asToolTip(printPart(part) + u'\n'
                         + tr("Drag or press Ctrl+Left or Ctrl+Right to move it, Delete to remove it.")));
    updateGeometry();
    update();
}

QSize Card::sizeHint() const
{
    const QFontMetrics fixed(theme::fixedFont());
    int width = fixed.horizontalAdvance(m_title);
    if (m_color) {
        width = std::max({QFontMetrics(theme::scaled(font(), 1, true)).horizontalAdvance(m_title) + closeSize,
                          fontMetrics().horizontalAdvance(m_steps),
                          fixed.horizontalAdvance(m_example) + fontMetrics().horizontalAdvance(m_length)});
    }
    return {std::min(width, fontMetrics().averageCharWidth() * 36) + (2 * padding) + 4,
            (3 * fontMetrics().lineSpacing()) + (2 * padding) + 2};
}

QSize Card::minimumSizeHint() const
{
    return sizeHint().boundedTo({fontMetrics().averageCharWidth() * 16, QWIDGETSIZE_MAX});
}

QRect Card::closeBox() const
{
    return {width() - closeSize - 5, 5, closeSize, closeSize};
}

void Card::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && closeBox().contains(event->pos()))
        Q_EMIT removeRequested();
    else
        DragButton::mousePressEvent(event);
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    const theme::Colors &colors = theme::colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(m_color ? theme::partFill(*m_color) : colors.window);
    QPen edge(m_color ? theme::partEdge(*m_color) : colors.border, 1);
    if (m_isSelected)
        edge = QPen(colors.accent, hasFocus() ? 3 : 2);
    painter.setPen(edge);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);

    const auto write = [&](const QString &text, const QFont &font, const QColor &color, const QRect &box,
                           Qt::Alignment alignment) {
        painter.setFont(font);
        painter.setPen(color);
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width());
        painter.drawText(box, int(alignment | Qt::AlignVCenter), shown);
        return painter.fontMetrics().horizontalAdvance(shown);
    };
    if (underMouse())
        write(u"×"_s, font(), colors.muted, closeBox(), Qt::AlignHCenter);
    if (!m_color) {
        write(m_title, theme::fixedFont(), colors.text, rect().adjusted(padding, 0, -padding, 0),
              Qt::AlignHCenter);
        return;
    }
    const int step = fontMetrics().lineSpacing() + 1;
    QRect line(padding + 1, padding, width() - (2 * padding), step);
    write(m_title, theme::scaled(font(), 1, true), colors.text, line, Qt::AlignLeft);
    line.translate(0, step);
    QColor quiet = colors.text;
    quiet.setAlpha(185);
    write(m_steps, font(), quiet, line, Qt::AlignLeft);
    line.translate(0, step);
    const int used = write(m_example, theme::fixedFont(), m_hasProblem ? colors.bad : colors.text,
                           line.adjusted(0, 0, -fontMetrics().horizontalAdvance(m_length), 0), Qt::AlignLeft);
    write(m_length, font(), quiet, line.adjusted(used, 0, padding, 0), Qt::AlignLeft);
}

} // namespace rowsmith
