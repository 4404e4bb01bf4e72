#pragma once

#include "core/base/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

// Small pieces that many views are made of. Roles are styled in resources/style/rowsmith.qss.
namespace rowsmith {

void setRole(QWidget *widget, const char *role);

template<typename Widget>
Widget *withRole(const char *role, Widget *widget)
{
    setRole(widget, role);
    return widget;
}

/// Gives a widget the name that tests find it by, and the one that screen readers say.
template<typename Widget>
Widget *named(const char *objectName, const QString &accessibleName, Widget *widget)
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// A label that never takes its text for HTML.
QLabel *plainLabel(const QString &text = {}, const char *role = "");
QLabel *wrappingLabel(const char *role = "");

/// Users' text for a tooltip, and for a button or menu, in which & would mark a shortcut.
QString asToolTip(const QString &text);
QString asCaption(const QString &text);

/// Has \a populate fill the menu anew each time that it opens.
void populateOnShow(QMenu *menu, const std::function<void(QMenu &)> &populate);
/// A button that opens such a menu.
QToolButton *menuButton(const QString &text, const char *role, const std::function<void(QMenu &)> &populate);
/// The text of such a button, with its arrow.
QString withArrow(const QString &text);
QToolButton *actionButton(QAction *action);

/// A white, rounded panel around \a content.
QWidget *panelAround(QWidget *content, int margin = 1);
QScrollArea *scrolling(QWidget *content);

template<typename Layout>
Layout *tight(Layout *layout, int spacing = 6, int margin = 0)
{
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

/// Leaves the wheel to the page behind it, so that scrolling a form changes no value.
class ComboBox : public QComboBox
{
public:
    explicit ComboBox(QWidget *parent = nullptr);

protected:
    void wheelEvent(QWheelEvent *event) override;
};

/// One line of plain text that ends in an ellipsis rather than widen its window.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(const QString &text = {}, QWidget *parent = nullptr);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace rowsmith
