#include "core/key/syntax.h"
#include "tests/support/driver.h"
#include "ui/charts/barchart.h"

#include <QtWidgets>

#include <cstdio>

// Times the real window, from an input to the repainted chart. docs/performance.md has the method.
using namespace rowsmith;
using namespace rowsmith::test;

namespace {

class PaintWatch : public QObject
{
public:
    bool painted = false;

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        painted = painted || event->type() == QEvent::Paint;
        return false;
    }
};

double millisecondsUntilRepainted(const Driver &ui, const std::function<void()> &input)
{
    QElapsedTimer timer;
    timer.start();
    input();
    PaintWatch watch;
    QEventLoop loop;
    QObject::connect(&ui.window->simulation(), &Simulation::finished, &loop, [&] {
        ui.window->findChild<BarChart *>("chart")->viewport()->installEventFilter(&watch);
        loop.quit();
    });
    loop.exec();
    while (!watch.painted)
        QCoreApplication::processEvents();
    return double(timer.nsecsElapsed()) / 1e6;
}

void measure(const QString &name, const Driver &ui, int times, const std::function<void(int)> &input)
{
    std::vector<double> taken;
    for (int time = 0; time < times; ++time) {
        QTest::qWait(10);
        taken.push_back(millisecondsUntilRepainted(ui, [&] { input(time); }));
    }
    std::ranges::sort(taken);
    std::printf("%-58s median %6.1f ms   90%% %6.1f ms\n", qPrintable(name), taken[taken.size() / 2],
                taken[taken.size() * 9 / 10]);
}

void measureTyping(const QString &name, const Driver &ui, int times = 30)
{
    QWidget &text = ui.find("template");
    measure(name, ui, times, [&](int) { QTest::keyClick(&text, Qt::Key_X); });
}

void measureSlider(const QString &name, const Driver &ui)
{
    QWidget &slider = ui.find("regionSlider");
    measure(name, ui, 30,
            [&](int time) { QTest::keyClick(&slider, time % 6 < 3 ? Qt::Key_Left : Qt::Key_Right); });
}

std::unique_ptr<Driver> open(const QString &spec)
{
    auto ui = std::make_unique<Driver>(spec);
    ui->window->resize(1440, 900);
    QTest::qWait(100);
    return ui;
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    {
        QElapsedTimer timer;
        timer.start();
        const Driver ui;
        millisecondsUntilRepainted(ui, [&] { ui.window->start(); });
        std::printf("%-58s        %6.1f ms\n", "new window to first chart",
                    double(timer.nsecsElapsed()) / 1e6);
    }
    for (const char *name : {"orders-bucketed", "hash-newest-first", "time-first-with-ttl", "opentsdb-salted",
                             "profiles-often-updated", "user-cards-wide", "ten-thousand-regions"}) {
        const auto ui = open(contentOf(sourcePath(fill("tests/cases/designs/%1.yaml", QString(name)))));
        measureTyping(name + u": key edit"_s, *ui);
        measureSlider(name + u": slider move"_s, *ui);
    }
    {
        QString spec = "format: 1\ntables:\n";
        for (int table = 0; table < 500; ++table)
            spec += fill("- {name: t%1, families: [d], fields: [a, b, c], rowkey: '{a | md5 | hex}{b}', "
                         "splits: {method: hex, regions: 16}}\n",
                         table);
        const auto ui = open(spec);
        measureTyping("500 tables: key edit", *ui);
        measureSlider("500 tables: slider move", *ui);
    }
    if (argc > 1) {
        const auto ui = open(QString(contentOf(sourcePath("tests/bench/flights.yaml")))
                                 .replace("flights-3m.csv", QFileInfo(argv[1]).absoluteFilePath()));
        measureTyping("3,000,000 flights: key edit", *ui, 5);
        measureSlider("3,000,000 flights: slider move", *ui);
    }
    return 0;
}
