#include "ui/widgets/taborder.h"

#include <QLayout>

namespace rowsmith {
namespace {

QWidgetList widgetsOf(const QLayout &layout)
{
    QWidgetList widgets;
    for (int i = 0; i < layout.count(); ++i) {
        if (QLayoutItem *item = layout.itemAt(i); item->layout())
            widgets << widgetsOf(*item->layout());
        else if (item->widget())
            widgets << item->widget();
    }
    return widgets;
}

QWidgetList childrenInOrder(const QWidget &parent)
{
    if (parent.layout())
        return widgetsOf(*parent.layout());
    QWidgetList children = parent.findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    std::ranges::sort(children, {}, [](const QWidget *child) { return std::pair(child->y(), child->x()); });
    return children;
}

} // namespace

QWidgetList tabStopsOf(QWidget *root)
{
    QWidgetList stops;
    for (QWidget *child : childrenInOrder(*root)) {
        if (!child->isVisible() || !child->isEnabled() || child->isWindow())
            continue;
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && !child->focusProxy())
            stops << child;
        else
            stops << tabStopsOf(child);
    }
    return stops;
}

} // namespace rowsmith
