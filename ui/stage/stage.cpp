#include "ui/stage/stage.h"

#include "ui/charts/barchart.h"
#include "ui/charts/heatpanel.h"
#include "ui/charts/regionpanel.h"
#include "ui/charts/splitbar.h"
#include "ui/keyeditor/templateedit.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QSlider>

namespace rowsmith {
namespace {

constexpr int frameMs = 120;

QWidget *titledChart(BarChart *chart, QWidget *controls = nullptr)
{
    auto *top = tight(new QHBoxLayout, 12);
    top->addWidget(plainLabel(chart->accessibleName(), "heading"));
    if (controls)
        top->addWidget(controls, 1);
    chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    chart->setFocusPolicy(Qt::NoFocus);
    auto *page = new QWidget;
    auto *column = tight(new QVBoxLayout(page), 2, 8);
    column->addLayout(top);
    column->addWidget(chart, 1);
    return panelAround(page);
}

/// Marks the bars that take far more than their share of \a writes.
Bars withHeat(Bars bars, const std::vector<int64_t> &writes)
{
    const double fair = double(std::reduce(writes.begin(), writes.end())) / double(writes.size());
    for (const int64_t count : writes)
        bars.hot.push_back(isOverloaded(count, fair, writes.size(), false));
    return bars;
}

} // namespace

Stage::Stage(Document &document, Simulation &simulation, Worker &worker, QWidget *parent)
    : QWidget(parent)
    , m_simulation(simulation)
    , m_job(worker)
    , m_verdict(named("stageVerdict", {}, new ElidedLabel))
    , m_time(named("stageTime", {}, plainLabel()))
    , m_regions(named("stageRegions", tr("Rows per region"), new BarChart))
    , m_servers(named("stageServers", tr("Rows per server"), new BarChart))
    , m_writes(named("stageWrites", tr("Share of the writes now, in %"), new BarChart))
    , m_play(named("play", {}, withRole("primary", new QPushButton)))
    , m_frame(named("frame", tr("Time"), new QSlider(Qt::Horizontal)))
{
    constexpr double large = 1.6;
    setObjectName("stage");
    // Under a style sheet, a font is not handed down to children.
    setStyleSheet(fill(u"* { font-size: %1pt; } [role=heading] { font-weight: bold; }"_s,
                       qRound(font().pointSizeF() * large)));
    layOut(document, worker);
    m_clock.setInterval(frameMs);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        m_frame->setValue(m_frame->value() + 1);
        if (m_frame->value() == m_frame->maximum())
            setPlaying(false);
    });
    connect(m_play, &QPushButton::clicked, this, [this] { setPlaying(!m_clock.isActive()); });
    connect(m_frame, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(m_frame, &QSlider::valueChanged, this, &Stage::showFrame);
    connect(&simulation, &Simulation::finished, this, &Stage::takeOutcome);
    setPlaying(false);
    setFocusProxy(m_play);
    takeOutcome();
}

void Stage::layOut(Document &document, Worker &worker)
{
    auto *model = new KeyModel(document, m_simulation, this);
    auto *key = named("stageKey", tr("Row key"), new TemplateEdit(*model));
    auto *splits = new SplitBar(document, m_simulation, worker);
    auto *problem = named("stageProblem", {}, new Notice);
    auto *leave = named("leaveStage", {}, new QPushButton(tr("Leave")));
    connect(key, &TemplateEdit::errorChanged, problem,
            [problem](const QString &text) { problem->complain(text); });
    connect(splits, &SplitBar::refused, problem, [problem](const QString &text) { problem->complain(text); });
    connect(leave, &QPushButton::clicked, this, &Stage::left);

    auto *top = tight(new QHBoxLayout, 12);
    top->addWidget(plainLabel(key->accessibleName(), "heading"));
    top->addWidget(key, 1);
    auto *servers = tight(new QHBoxLayout);
    servers->addWidget(titledChart(m_servers), 1);
    servers->addWidget(titledChart(m_writes), 1);
    auto *controls = tight(new QHBoxLayout, 12);
    controls->addWidget(m_play);
    controls->addWidget(m_frame, 1);
    controls->addWidget(m_time);
    controls->addWidget(leave);
    auto *column = tight(new QVBoxLayout(this), 6, 10);
    column->addLayout(top);
    column->addWidget(problem);
    column->addWidget(m_verdict);
    column->addWidget(splits->rangeRow());
    column->addWidget(titledChart(m_regions, splits), 3);
    column->addLayout(servers, 2);
    column->addLayout(controls);
}

void Stage::takeOutcome()
{
    const std::shared_ptr<const Outcome> outcome = m_simulation.outcome();
    const bool hasRows = outcome && outcome->hasRows();
    const QString reason =
        outcome ? tr("Give the table a row key, and its rows will show here.") : m_simulation.problem();
    m_verdict->setText(hasRows ? outcome->heat.verdict(outcome->analysis.distribution) : reason);
    setRole(m_verdict, hasRows ? heatRole(*outcome) : "");
    const auto work = [outcome, hasRows](Analyzer & /*analyzer*/, const Job &job) {
        return std::make_shared<const Playback>(
            hasRows ? Playback::of(outcome->analysis, job).value_or(Playback()) : Playback());
    };
    m_job.start(work, [this, outcome](const std::shared_ptr<const Playback> &playback) {
        m_outcome = outcome;
        m_playback = playback;
        const bool wasAtEnd = m_frame->value() == m_frame->maximum() || m_regions->bars().values.empty();
        const QSignalBlocker blocker(m_frame);
        m_frame->setMaximum(std::max(int(playback->frames.size()) - 1, 0));
        if (wasAtEnd)
            m_frame->setValue(m_frame->maximum());
        showFrame();
    });
}

void Stage::setPlaying(bool plays)
{
    if (plays && m_frame->value() == m_frame->maximum())
        m_frame->setValue(0);
    plays ? m_clock.start() : m_clock.stop();
    m_play->setText(plays ? tr("Pause") : tr("Play"));
}

void Stage::showFrame()
{
    if (!m_playback || m_playback->frames.empty()) {
        for (BarChart *chart : {m_regions, m_servers, m_writes})
            chart->setBars({});
        m_time->clear();
        return;
    }
    const auto number = size_t(m_frame->value());
    const Playback::Frame &frame = m_playback->frames[number];
    const Distribution &spread = m_outcome->analysis.distribution;
    const int64_t servers = m_outcome->design->cluster.regionServers;
    const std::vector<int64_t> rows(frame.rowsByRegion.begin(), frame.rowsByRegion.end());
    const std::vector<int64_t> writes(frame.writesByRegion.begin(), frame.writesByRegion.end());
    const std::vector<int64_t> serverWrites = dealtToServers(writes, servers);
    // The scales are those of the end, so that the bars grow.
    m_regions->setBars(withHeat({.values = rows, .top = std::ranges::max(spread.rows)}, writes));
    m_servers->setBars(withHeat({.values = dealtToServers(rows, servers),
                                 .top = std::ranges::max(dealtToServers(spread.rows, servers))},
                                serverWrites));
    Bars shares{.top = 100};
    for (const int64_t count : serverWrites)
        shares.values.push_back(qRound(100.0 * double(count) / std::max(spread.moments[number].writes, 1U)));
    m_writes->setBars(withHeat(shares, serverWrites));
    m_time->setText(labelOf(spread.moments[number], *m_outcome->analysis.sample, m_outcome->table()));
}

void Stage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        Q_EMIT left();
    else if (event->key() == Qt::Key_Space)
        setPlaying(!m_clock.isActive());
    else
        QWidget::keyPressEvent(event);
}

} // namespace rowsmith
