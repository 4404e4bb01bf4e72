#include "ui/charts/regionpanel.h"

#include "ui/charts/barchart.h"
#include "ui/charts/splitbar.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QFileInfo>
#include <QMenu>
#include <QScrollBar>

namespace rowsmith {
namespace {

QString describeShare(const Outcome &outcome, int64_t rows, size_t among)
{
    const Selection &selection = outcome.analysis.sample->selection;
    const double share = double(rows) / double(std::max<int64_t>(outcome.analysis.distribution.total(), 1));
    return fill(selection.isWhole ? Tr::tr("%1 rows: %2% of all, %3× a fair share")
                                  : Tr::tr("%1 sample rows: about %2% of all, %3× a fair share"),
                grouped(rows), QString::number(share * 100, 'g', 3),
                QString::number(share * double(among), 'f', 2));
}

/// None unless the table has a sample file.
QStringList generatedKeyFields(const Outcome &outcome)
{
    const Table &table = outcome.design->tables[outcome.id.table];
    QStringList names = outcome.layout().rowkey.fields();
    names.removeIf([&](const QString &name) {
        const Field &field = table.fields[table.findField(name).value_or(0)];
        return table.sample.file.isEmpty() || !field.values || field.values == Generator::Derived;
    });
    return names;
}

} // namespace

Bars barsOf(const std::shared_ptr<const Outcome> &outcome, bool byServer)
{
    if (!outcome || !outcome->analysis.sample)
        return {};
    const Distribution &distribution = outcome->analysis.distribution;
    Bars bars{byServer ? dealtToServers(distribution.rows, outcome->design->cluster.regionServers)
                       : distribution.rows,
              outcome->analysis.sample->selection.isWhole};
    bars.title = fill(byServer ? Tr::tr("%1: rows per server") : Tr::tr("%1: rows per region"),
                      outcome->analysis.name);
    bars.describe = [outcome, byServer, rows = bars.values](size_t bar) {
        return (byServer ? fill(Tr::tr("Server %1"), bar + 1)
                         : describeRegion(outcome->analysis.splitPoints, bar))
            + u'\n' + describeShare(*outcome, rows[bar], rows.size());
    };
    return bars;
}

QString describeRegion(const SplitPoints &points, size_t region)
{
    const auto bound = [&](size_t point) { return quoted(displayBytes(points[point])); };
    const QString number = grouped(int64_t(region) + 1);
    if (points.empty())
        return Tr::tr("Region 1, which holds every key");
    if (region == 0)
        return fill(Tr::tr("Region 1, before %1"), bound(0));
    if (region == points.size())
        return fill(Tr::tr("Region %1, from %2 on"), number, bound(region - 1));
    return fill(Tr::tr("Region %1, from %2 up to %3"), number, bound(region - 1), bound(region));
}

RegionPanel::RegionPanel(Document &document, Simulation &simulation, Worker &worker, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_simulation(simulation)
    , m_splits(new SplitBar(document, simulation, worker))
    , m_chart(named("chart", tr("Rows per region"), new BarChart))
    , m_view(named("chartView", tr("What the chart shows"),
                   menuButton({}, "", [this](QMenu &menu) { populateViewMenu(menu); })))
    , m_period(named("period", tr("Period"), new ComboBox))
    , m_scroll(named("chartScroll", tr("Regions in view"), new QScrollBar(Qt::Horizontal)))
    , m_zoomRow(new QWidget)
    , m_notice(named("chartNotice", {}, new Notice))
    , m_zoomIn(addZoomAction(tr("Zoom &In"), "zoom-in", QKeySequence::ZoomIn, 2))
    , m_zoomOut(addZoomAction(tr("Zoom &Out"), "zoom-out", QKeySequence::ZoomOut, 0.5))
{
    m_view->setFont(theme::scaled(font(), 1, true));
    m_chart->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto *top = tight(new QHBoxLayout);
    top->addWidget(m_view);
    top->addWidget(m_splits, 1);
    auto *zoom = tight(new QHBoxLayout(m_zoomRow), 2);
    zoom->addWidget(m_period);
    zoom->addStretch();
    zoom->addWidget(m_scroll, 99);
    zoom->addWidget(actionButton(m_zoomOut));
    zoom->addWidget(actionButton(m_zoomIn));
    auto *column = tight(new QVBoxLayout(this), 4, 6);
    column->addLayout(top);
    column->addWidget(m_splits->rangeRow());
    column->addWidget(m_notice);
    column->addWidget(m_chart, 1);
    column->addWidget(m_zoomRow);

    connect(&simulation, &Simulation::finished, this, &RegionPanel::refresh);
    connect(&simulation, &Simulation::regionsSelected, this,
            [this] { m_chart->setSelection(m_simulation.selectedRegions()); });
    connect(&simulation, &Simulation::regionsLit, this, &RegionPanel::light);
    connect(m_chart, &BarChart::picked, this, [this](std::optional<Run> bars) {
        m_simulation.selectRegions(m_byServer ? std::nullopt : bars);
    });
    connect(m_chart, &BarChart::rangeChanged, this, &RegionPanel::followRange);
    connect(m_scroll, &QScrollBar::valueChanged, this,
            [this](int first) { m_chart->setRange({size_t(first), m_chart->range().count}); });
    connect(m_period, &QComboBox::activated, this,
            [this](int period) { m_simulation.showPeriod(size_t(period)); });
    connect(m_splits, &SplitBar::refused, this, [this](const QString &reason) {
        reason.isEmpty() ? refreshNotice() : m_notice->complain(reason);
    });
}

QAction *RegionPanel::addZoomAction(const QString &text, const char *icon, const QKeySequence &keys,
                                    double factor)
{
    QAction *action =
        m_chart->addAction(themedIcon(icon), text, keys, [this, factor] { m_chart->zoom(factor); });
    action->setObjectName(icon);
    return action;
}

void RegionPanel::focusOnSplits()
{
    m_splits->findChild<QComboBox *>()->setFocus();
}

QList<QAction *> RegionPanel::viewActions() const
{
    return {m_zoomIn, m_zoomOut};
}

void RegionPanel::populateViewMenu(QMenu &menu)
{
    for (const bool byServer : {false, true}) {
        QAction *action =
            menu.addAction(byServer ? tr("Rows per server") : tr("Rows per region"), [this, byServer] {
                m_byServer = byServer;
                m_simulation.selectRegions({});
                refresh();
            });
        action->setCheckable(true);
        action->setChecked(byServer == m_byServer);
    }
}

void RegionPanel::refresh()
{
    const std::shared_ptr<const Outcome> &outcome = m_simulation.outcome();
    m_chart->setAccessibleName(m_byServer ? tr("Rows per server") : tr("Rows per region"));
    m_view->setText(withArrow(m_chart->accessibleName()));

    const std::vector<Period> none;
    const std::vector<Period> &periods = outcome ? outcome->analysis.periods : none;
    m_period->clear();
    for (const Period &period : periods)
        m_period->addItem(TableName(outcome->analysis.layoutName).qualifier + period.suffix);
    m_period->setCurrentIndex(outcome ? int(outcome->analysis.period) : -1);
    m_period->setVisible(!periods.empty());

    m_chart->setSelection(m_simulation.selectedRegions());
    m_chart->setBars(barsOf(outcome, m_byServer));
    light();
    refreshNotice();
}

void RegionPanel::light()
{
    m_chart->setLit(m_byServer ? std::vector<bool>() : m_simulation.litRegions());
}

void RegionPanel::refreshNotice()
{
    const std::shared_ptr<const Outcome> &outcome = m_simulation.outcome();
    if (!outcome) {
        std::vector<Notice::Button> buttons = {{tr("Try Again"), [this] { m_simulation.retry(); }}};
        if (const Table *table = m_document.table();
            table && QFileInfo(m_document.design().samplePath(*table)).isFile())
            buttons.push_back(
                {tr("Encoding and Types…"),
                 [this, path = m_document.design().samplePath(*table)] { Q_EMIT sampleFileWanted(path); }});
        m_notice->complain(m_simulation.problem(), buttons);
        return;
    }
    std::vector<Notice::Button> offer;
    if (!outcome->id.index && !outcome->table().fields.empty())
        offer.push_back({tr("Suggest a Key…"), [this] { Q_EMIT suggestionWanted(); }});
    if (!outcome->analysis.sample)
        m_notice->inform(tr("Give the table a row key, and its rows will show here."), offer);
    else if (const QStringList invented = generatedKeyFields(*outcome); !invented.isEmpty())
        m_notice->inform(fill(tr("These fields of the key are generated, not read from the sample file: %1."),
                              invented.join(u", ")));
    else
        m_notice->inform({});
}

void RegionPanel::followRange()
{
    constexpr size_t easilyTold = 40;
    const Run range = m_chart->range();
    const size_t all = m_chart->bars().values.size();
    const QSignalBlocker blocker(m_scroll);
    m_scroll->setRange(0, int(all - range.count));
    m_scroll->setPageStep(int(range.count));
    m_scroll->setValue(int(range.first));
    m_scroll->setVisible(range.count < all);
    m_zoomOut->setEnabled(range.count < all);
    m_zoomRow->setVisible(all > easilyTold || range.count < all || m_period->count() > 0);
}

} // namespace rowsmith
