#pragma once

#include "tests/support/support.h"
#include "ui/window/mainwindow.h"

class QAbstractButton;
class QDialog;
class QMenu;

namespace rowsmith {
class BarChart;
class DragButton;
} // namespace rowsmith

namespace rowsmith::test {

/// Uses a real window as a person would, through its widgets. Settings and files are kept in a folder of its
/// own.
class Driver
{
public:
    Driver();
    /// With \a spec saved as design.yaml, and opened.
    explicit Driver(const QString &spec);

    Folder folder;
    std::unique_ptr<MainWindow> window;

    /// In place of the one that it had, with the same settings.
    void openWindow();

    const Design &design() const { return window->document().design(); }
    Design copyOfDesign() const { return design(); }
    const Table &table() const { return *window->document().table(); }
    QString rowkey() const;
    BarChart &chart() const;
    /// The heights of the bars, as Qt Charts has them.
    QList<qreal> drawnBars() const;

    /// The widget of this name that is on show.
    template<typename Widget = QWidget>
    Widget &find(const QString &name) const
    {
        return *static_cast<Widget *>(findShown(name, Widget::staticMetaObject));
    }
    bool isShown(const QString &name) const;
    /// Of a label, a line edit or a notice. Empty if it is not on show.
    QString textOf(const QString &name) const;

    /// Waits for the analysis of the last edit.
    void settle() const;
    /// And for its fixes, and the findings of the other tables.
    void awaitAdvice() const;
    void click(const QString &name) const;
    void trigger(const QString &action) const;
    void showTab(const QString &title) const;
    /// Replaces a box's text and presses Enter.
    void type(const QString &name, const QString &text) const;
    /// In whichever widget has the keyboard.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void choose(const QString &comboName, const QString &text) const;
    /// Opens a menu, or a button's, and picks the action of this text or name, from any of its submenus.
    void pick(const QString &buttonName, const QString &action) const;
    QStringList menuOf(const QString &buttonName) const;
    void selectInOutline(const QString &text) const;

    DragButton &chip(const QString &text) const;
    /// Drops what \a source carries before card number \a gap. The platform's own drag cannot be scripted.
    void drag(DragButton &source, size_t gap) const;
    void dropFile(const QString &path) const;

    /// Chooses New, and that row of its gallery.
    void startNew(int row = 0) const;

    /// Runs \a act, and gives \a answer the next dialog that opens.
    void inDialog(const std::function<void()> &act, const std::function<void(QDialog &)> &answer) const;
    /// Triggers \a action and answers its file dialog with a file of the folder.
    void withFile(const QString &action, const QString &name) const;

private:
    QWidget *findShown(const QString &name, const QMetaObject &type) const;
    QList<QAction *> actionsOf(const QString &buttonName) const;
};

} // namespace rowsmith::test
