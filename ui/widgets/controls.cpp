#include "ui/widgets/controls.h"

#include <QMenu>
#include <QPainter>
#include <QStyle>
#include <QWheelEvent>

namespace rowsmith {

void setRole(QWidget *widget, const char *role)
{
    if (widget->property("role").toByteArray() == role)
        return;
    widget->setProperty("role", QString::fromLatin1(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel *plainLabel(const QString &text, const char *role)
{
    auto *label = withRole(role, new QLabel);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel *wrappingLabel(const char *role)
{
    QLabel *label = plainLabel({}, role);
    label->setWordWrap(true);
    // Without a width of its own, one long word, such as a key, would widen the window.
    label->setMinimumWidth(60);
    return label;
}

QString asToolTip(const QString &text)
{
    return text.isEmpty() ? text : u"<p style='white-space:pre-wrap'>"_s + text.toHtmlEscaped() + u"</p>"_s;
}

QString asCaption(const QString &text)
{
    return QString(text).replace(u'&', u"&&"_s);
}

void populateOnShow(QMenu *menu, const std::function<void(QMenu &)> &populate)
{
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, populate] {
        qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
        menu->clear();
        populate(*menu);
    });
}

QToolButton *menuButton(const QString &text, const char *role, const std::function<void(QMenu &)> &populate)
{
    auto *button = withRole(role, new QToolButton);
    button->setText(text);
    // Taking the focus makes a box that is being typed in hand over its text first.
    button->setFocusPolicy(Qt::StrongFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    auto *menu = new QMenu(button);
    populateOnShow(menu, populate);
    button->setMenu(menu);
    return button;
}

QString withArrow(const QString &text)
{
    return text + u" ▾"_s;
}

QToolButton *actionButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    return button;
}

QWidget *panelAround(QWidget *content, int margin)
{
    auto *panel = withRole("panel", new QFrame);
    tight(new QVBoxLayout(panel), 0, margin)->addWidget(content);
    return panel;
}

QScrollArea *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    auto *holder = new QWidget;
    holder->setObjectName("scrolled");
    tight(new QVBoxLayout(holder))->addWidget(content);
    area->setWidget(holder);
    return area;
}

ComboBox::ComboBox(QWidget *parent)
    : QComboBox(parent)
{
    setFocusPolicy(Qt::StrongFocus);
}

void ComboBox::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

ElidedLabel::ElidedLabel(const QString &text, QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(contentsRect(), int(alignment()),
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

} // namespace rowsmith
