#include "ui/compare/comparepanel.h"

#include "core/advice/trial.h"
#include "core/schema/validate.h"
#include "ui/charts/splitbar.h"
#include "ui/compare/compareside.h"
#include "ui/document/commands.h"
#include "ui/style/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QAction>

namespace rowsmith {

ComparePanel::ComparePanel(Document &document, Simulation &simulation, Worker &worker, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_simulation(simulation)
    , m_job(worker)
    , m_action(new QAction(themedIcon("layout-three-columns"), tr("&Compare Keys"), this))
    , m_pinnedSide(named("pinnedSide", {}, new CompareSide(tr("Pinned"))))
    , m_currentSide(named("currentSide", {}, new CompareSide(tr("Now"))))
{
    m_action->setObjectName("compareKeys");
    m_action->setCheckable(true);
    m_action->setShortcut(tr("Ctrl+P"));
    m_action->setIconText(tr("Compare"));
    m_action->setToolTip(tr("Pin this key, edit on, and see both side by side."));
    auto *splits = new SplitBar(document, simulation, worker);
    auto *notice = new Notice;
    auto *sides = tight(new QHBoxLayout, 14);
    sides->addWidget(m_pinnedSide, 1);
    sides->addWidget(m_currentSide, 1);
    auto *content = new QWidget;
    auto *column = tight(new QVBoxLayout(content), 4, 6);
    column->addWidget(splits);
    column->addWidget(splits->rangeRow());
    column->addWidget(notice);
    column->addLayout(sides, 1);
    tight(new QVBoxLayout(this))->addWidget(scrolling(content));

    connect(splits, &SplitBar::refused, notice,
            [notice](const QString &reason) { notice->complain(reason); });
    connect(m_action, &QAction::triggered, this, &ComparePanel::pin);
    connect(&simulation, &Simulation::finished, this, &ComparePanel::review);
    connect(&document, &Document::wasReset, this, [this] { pin(false); });
    connect(&document, &Document::changed, this, &ComparePanel::follow);
    connect(&m_job, &LatestJob::abandoned, this, [this] {
        m_problem = tr("The analysis was cancelled.");
        refresh();
    });
    connect(m_currentSide, &CompareSide::kept, this, [this] { pin(false); });
    connect(m_pinnedSide, &CompareSide::kept, this, [this, notice] {
        if (notice->report(commands::replaceTable(m_document, tr("Keep Pinned Key"), m_document.design(),
                                                  pinnedTable())))
            pin(false);
    });
}

bool ComparePanel::isActive() const
{
    return m_pin && m_pin->id == m_document.focus().layout && m_document.table();
}

void ComparePanel::pin(bool isPinned)
{
    m_job.cancel();
    m_pinned = nullptr;
    m_pin.reset();
    if (const Layout *layout = m_document.layout(); isPinned && layout)
        m_pin = Pin{m_document.focus().layout, m_document.snapshot(), layout->rowkey, layout->splits};
    follow();
    review();
}

void ComparePanel::pinBefore(const Table &suggested)
{
    pin(true);
    const Table &table = *m_document.table();
    m_pin->suggestedIndexes = namesOf(std::span(suggested.indexes).subspan(table.indexes.size()));
    for (size_t field = 0; field < table.fields.size(); ++field) {
        if (suggested.fields[field].column && !table.fields[field].column)
            m_pin->suggestedColumns << table.fields[field].name;
    }
}

void ComparePanel::follow()
{
    const Design &design = m_document.design();
    if (m_pin && m_pin->design != m_document.snapshot()) {
        const std::shared_ptr<const Design> before = std::exchange(m_pin->design, m_document.snapshot());
        const std::vector<LayoutId> ids = design.layoutIds();
        const auto named = std::ranges::find(ids, before->layout(m_pin->id).name,
                                             [&](LayoutId id) { return design.layout(id).name; });
        const QStringList oldFields = namesOf(before->tables[m_pin->id.table].fields);
        // With its name gone, it was renamed if nothing else was added or deleted.
        if (named != ids.end())
            m_pin->id = *named;
        else if (ids != before->layoutIds())
            m_pin.reset();
        const QStringList fields = m_pin ? namesOf(design.tables[m_pin->id.table].fields) : QStringList();
        for (qsizetype at = 0; m_pin && fields.size() == oldFields.size() && at < fields.size(); ++at) {
            if (!fields.contains(oldFields[at]))
                m_pin->rowkey.renameField(oldFields[at], fields[at]);
        }
    }
    m_action->setEnabled(m_document.table() != nullptr);
    m_action->setChecked(isActive());
    Q_EMIT activeChanged();
}

Table ComparePanel::pinnedTable() const
{
    Table table = *m_document.table();
    const std::optional<size_t> index = m_pin->id.index;
    Layout &layout = index ? static_cast<Layout &>(table.indexes[*index]) : table;
    layout.rowkey = m_pin->rowkey;
    layout.splits = m_pin->splits;
    std::erase_if(table.indexes,
                  [this](const Index &added) { return m_pin->suggestedIndexes.contains(added.name); });
    for (Field &field : table.fields) {
        if (m_pin->suggestedColumns.contains(field.name) && field.store.isEmpty())
            field.column.reset();
    }
    return table;
}

void ComparePanel::review()
{
    if (!isActive())
        return;
    refresh();
    const auto design = std::make_shared<const Design>(aloneIn(m_document.design(), pinnedTable()));
    const size_t period = m_simulation.outcome() ? m_simulation.outcome()->analysis.period : 0;
    if (m_pinned && *m_pinned->design == *design && m_pinned->analysis.period == period)
        return;
    using Answer = Result<std::shared_ptr<const Outcome>>;
    const auto work = [design, id = LayoutId{0, m_pin->id.index}, period](Analyzer &shared,
                                                                          const Job &job) -> Answer {
        RS_CHECK(validate(*design));
        Analyzer analyzer = shared.fork();
        return Outcome::of(design, id, analyzer, job, period);
    };
    m_job.start(work, [this](const Answer &answer) {
        m_pinned = answer.value_or(nullptr);
        m_problem = answer ? QString() : answer.error().message;
        refresh();
    });
}

void ComparePanel::refresh()
{
    int64_t top = 0;
    for (const auto &outcome : {m_pinned, m_simulation.outcome()})
        top = outcome ? std::max(top, std::ranges::max(outcome->analysis.distribution.rows)) : top;
    m_pinnedSide->present(m_pinned, top, m_problem);
    m_currentSide->present(m_simulation.outcome(), top,
                           m_simulation.outcome() ? QString() : m_simulation.problem());
}

} // namespace rowsmith
