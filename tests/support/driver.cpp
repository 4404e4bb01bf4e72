#include "tests/support/driver.h"

#include "core/key/syntax.h"
#include "ui/charts/barchart.h"
#include "ui/keyeditor/dragbutton.h"
#include "ui/style/theme.h"
#include "ui/widgets/notice.h"

#include <QAbstractBarSeries>
#include <QBarSet>
#include <QtWidgets>

namespace rowsmith::test {
namespace {

constexpr int patienceMs = 120'000;

void dropOn(QWidget &target, const QPoint &at, const QMimeData &data)
{
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &enter);
    if (!enter.isAccepted())
        qFatal("The drop was not accepted.");
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &drop);
}

void collect(const QMenu &menu, QList<QAction *> &actions)
{
    for (QAction *action : menu.actions()) {
        if (const QMenu *submenu = QMenu::menuInAction(action))
            collect(*submenu, actions);
        else
            actions << action;
    }
}

} // namespace

Driver::Driver()
{
    qputenv("XDG_DATA_HOME", folder.filePath("data").toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.filePath("settings"));
    QCoreApplication::setOrganizationName("Rowsmith");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    theme::install();
    openWindow();
}

void Driver::openWindow()
{
    window = std::make_unique<MainWindow>();
    window->resize(1280, 720);
    window->show();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get()))
        qFatal("The window did not become active.");
}

Driver::Driver(const QString &spec)
    : Driver()
{
    window->start(folder.write("design.yaml", spec.toUtf8()));
    settle();
}

QString Driver::rowkey() const
{
    return printTemplate(window->document().layout()->rowkey);
}

BarChart &Driver::chart() const
{
    return find<BarChart>("chart");
}

QList<qreal> Driver::drawnBars() const
{
    QList<qreal> heights;
    for (const QBarSet *set :
         qobject_cast<QAbstractBarSeries *>(chart().chart()->series().at(0))->barSets()) {
        heights.resize(set->count());
        for (int bar = 0; bar < set->count(); ++bar)
            heights[bar] += set->at(bar);
    }
    return heights;
}

QWidget *Driver::findShown(const QString &name, const QMetaObject &type) const
{
    QCoreApplication::processEvents();
    for (QWidget *widget : window->findChildren<QWidget *>(name)) {
        if (widget->isVisible() && type.cast(widget))
            return widget;
    }
    qFatal("No %s called %s is on show.", type.className(), qPrintable(name));
}

bool Driver::isShown(const QString &name) const
{
    return std::ranges::any_of(window->findChildren<QWidget *>(name), &QWidget::isVisible);
}

QString Driver::textOf(const QString &name) const
{
    if (!isShown(name))
        return {};
    const auto *notice = qobject_cast<Notice *>(&find(name));
    return notice ? notice->text() : find(name).property("text").toString();
}

void Driver::settle() const
{
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return !window->simulation().isRunning(); }, patienceMs))
        qFatal("The analysis did not finish.");
}

void Driver::awaitAdvice() const
{
    settle();
    if (!QTest::qWaitFor([this] { return window->advisor().isIdle(); }, patienceMs))
        qFatal("The fixes did not come.");
}

void Driver::click(const QString &name) const
{
    QTest::mouseClick(&find(name), Qt::LeftButton);
}

void Driver::trigger(const QString &action) const
{
    auto *found = window->findChild<QAction *>(action);
    if (!found || !found->isEnabled())
        qFatal("The action %s cannot be used.", qPrintable(action));
    found->trigger();
}

void Driver::showTab(const QString &title) const
{
    for (QTabBar *bar : window->findChildren<QTabBar *>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title)
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        }
    }
}

void Driver::type(const QString &name, const QString &text) const
{
    QWidget &box = find(name);
    box.setFocus();
    QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
    if (text.isEmpty())
        QTest::keyClick(&box, Qt::Key_Delete);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QCoreApplication::processEvents();
    QTest::keyClick(QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                      : window->focusWidget(),
                    key, modifiers);
}

void Driver::choose(const QString &comboName, const QString &text) const
{
    auto &combo = find<QComboBox>(comboName);
    if (combo.findText(text) < 0)
        qFatal("%s does not offer %s.", qPrintable(comboName), qPrintable(text));
    combo.showPopup();
    combo.view()->setCurrentIndex(combo.model()->index(combo.findText(text), 0));
    QTest::keyClick(combo.view(), Qt::Key_Return);
    window->activateWindow();
    QCoreApplication::processEvents();
}

QList<QAction *> Driver::actionsOf(const QString &buttonName) const
{
    auto *menu = window->findChild<QMenu *>(buttonName);
    menu = menu ? menu : find<QToolButton>(buttonName).menu();
    menu->popup({});
    menu->hide();
    window->activateWindow();
    QCoreApplication::processEvents();
    QList<QAction *> actions;
    collect(*menu, actions);
    return actions;
}

void Driver::pick(const QString &buttonName, const QString &action) const
{
    for (QAction *candidate : actionsOf(buttonName)) {
        if (candidate->objectName() == action || candidate->text().section('\t', 0, 0) == action) {
            candidate->trigger();
            return;
        }
    }
    qFatal("The menu of %s has no %s.", qPrintable(buttonName), qPrintable(action));
}

QStringList Driver::menuOf(const QString &buttonName) const
{
    QStringList names;
    for (const QAction *action : actionsOf(buttonName))
        names << action->objectName();
    return names;
}

void Driver::selectInOutline(const QString &text) const
{
    auto &outline = find<QTreeWidget>("outline");
    outline.setFocus();
    QTest::mouseClick(outline.viewport(), Qt::LeftButton, {},
                      outline.visualItemRect(outline.findItems(text, Qt::MatchRecursive).at(0)).center());
}

DragButton &Driver::chip(const QString &text) const
{
    QCoreApplication::processEvents();
    for (DragButton *button : window->findChildren<DragButton *>()) {
        if (button->isVisible() && button->text() == text)
            return *button;
    }
    qFatal("No chip says %s.", qPrintable(text));
}

void Driver::drag(DragButton &source, size_t gap) const
{
    const QString card = "card" + toText(gap);
    const QWidget &next = find(isShown(card) ? card : "addPart");
    dropOn(find("cards"), next.pos(), *source.payload().value().toMimeData());
}

void Driver::dropFile(const QString &path) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    dropOn(*window, {}, data);
    QCoreApplication::processEvents();
}

void Driver::inDialog(const std::function<void()> &act, const std::function<void(QDialog &)> &answer) const
{
    bool answered = false;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget())) {
            watch.stop();
            answer(*dialog);
            // An answer that failed a check must not leave the test hanging.
            if (dialog->isVisible())
                dialog->reject();
            answered = true;
        }
    });
    watch.start(5);
    act();
    if (!QTest::qWaitFor([&] { return answered; }, patienceMs))
        qFatal("No dialog opened.");
    window->activateWindow();
    QCoreApplication::processEvents();
}

void Driver::withFile(const QString &action, const QString &name) const
{
    inDialog([&] { trigger(action); },
             [&](QDialog &dialog) {
                 dialog.findChild<QLineEdit *>("fileNameEdit")->setText(folder.filePath(name));
                 dialog.accept();
             });
}

void Driver::startNew(int row) const
{
    inDialog([this] { trigger("new"); },
             [row](QDialog &dialog) {
                 dialog.findChild<QListWidget *>()->setCurrentRow(row);
                 QTest::keyClick(&dialog, Qt::Key_Return);
             });
}

} // namespace rowsmith::test
