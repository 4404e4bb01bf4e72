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

/// The longest that the GUI thread went without turning to its events, while it lives.
class StallWatch : public QObject
{
public:
    StallWatch()
    {
        m_since.start();
        startTimer(1, Qt::PreciseTimer);
    }

    int64_t longestMs = 0;

protected:
    void timerEvent(QTimerEvent * /*event*/) override
    {
        longestMs = std::max<int64_t>(longestMs, m_since.restart());
    }

private:
    QElapsedTimer m_since;
};

/// For what does not end in a new chart.
void measureOnce(const QString &name, const std::function<void()> &act)
{
    QTest::qWait(300);
    const StallWatch stalls;
    QElapsedTimer timer;
    timer.start();
    act();
    const qint64 taken = timer.elapsed();
    QTest::qWait(50);
    std::printf("%-58s        %6lld ms   stall %4lld ms\n", qPrintable(name), taken,
                qlonglong(stalls.longestMs));
}

void measure(const QString &name, const Driver &ui, int times, const std::function<void(int)> &input)
{
    std::vector<double> taken;
    const StallWatch stalls;
    for (int time = 0; time < times; ++time) {
        QTest::qWait(10);
        taken.push_back(millisecondsUntilRepainted(ui, [&] { input(time); }));
    }
    std::ranges::sort(taken);
    std::printf("%-58s median %6.1f ms   90%% %6.1f ms   stall %4lld ms\n", qPrintable(name),
                taken[taken.size() / 2], taken[taken.size() * 9 / 10], qlonglong(stalls.longestMs));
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
        const auto ui = open("format: 1");
        measureOnce("500 tables: open", [&] {
            ui->window->start(ui->folder.write("many.yaml", spec.toUtf8()));
            ui->settle();
        });
        for (const char *tab : {"DDL", "YAML", "Sample keys"})
            measureOnce(u"500 tables: show "_s + tab, [&] {
                ui->showTab(tab);
                QTest::qWait(600);
            });
        measureOnce("500 tables: save", [&] { ui->trigger("save"); });
        measureTyping("500 tables: key edit", *ui);
        measureSlider("500 tables: slider move", *ui);
    }
    {
        const auto ui = open(specWith("rowkey: '{id | md5 | hex | left 4}{id}', fields: [id], sample: {rows: "
                                      "10000000}, splits: {method: hex, regions: 16}"));
        QScrollBar *bar = ui->find<QAbstractItemView>("sampleKeys").verticalScrollBar();
        measureOnce("10,000,000 keys: 100 jumps of the scroll bar", [&] {
            for (int jump = 0; jump < 100; ++jump) {
                bar->setValue(bar->maximum() / 100 * jump);
                QTest::qWait(0);
            }
        });
        measureOnce("10,000,000 keys: pick a region", [&] {
            QTest::mouseClick(ui->chart().viewport(), Qt::LeftButton, {}, ui->chart().centreOf(3));
        });
        measureTyping("10,000,000 keys: key edit", *ui, 3);
        measureOnce("10,000,000 keys: present", [&] { ui->trigger("present"); });
    }
    if (argc > 1) {
        const auto ui = open(QString(contentOf(sourcePath("tests/bench/flights.yaml")))
                                 .replace("flights-3m.csv", QFileInfo(argv[1]).absoluteFilePath()));
        measureTyping("3,000,000 flights: key edit", *ui, 5);
        measureSlider("3,000,000 flights: slider move", *ui);
    }
    return 0;
}
