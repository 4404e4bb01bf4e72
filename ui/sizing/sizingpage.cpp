#include "ui/sizing/sizingpage.h"

#include "core/advice/fixes.h"
#include "core/base/figures.h"
#include "core/formats/checkreport.h"
#include "ui/document/commands.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace rowsmith {

SizingPage::SizingPage(Document &document, Simulation &simulation, Worker &worker, QWidget *assumptions,
                       QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_simulation(simulation)
    , m_job(worker)
    , m_apply(named("applyRegions", {}, new QPushButton))
    , m_notice(named("sizingNotice", {}, new Notice))
    , m_cells(named("cellSizes", tr("Bytes of each cell"), withRole("flat", new QTreeWidget)))
{
    auto *grid = new QGridLayout;
    grid->setContentsMargins(10, 8, 10, 0);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    for (const QString &title : sizingTitles()) {
        const int row = int(m_figures.size());
        grid->addWidget(plainLabel(title, "muted"), row, 0, row == 0 ? Qt::Alignment() : Qt::AlignTop);
        grid->addWidget(m_figures.emplace_back(named("sizingFigure", title, wrappingLabel())), row, 1, 1,
                        row == 0 ? 1 : 2);
    }
    grid->addWidget(m_apply, 0, 2);
    grid->addWidget(m_notice, grid->rowCount(), 0, 1, 3);
    grid->addWidget(m_cells, grid->rowCount(), 0, 1, 3);
    m_cells->setHeaderLabels({tr("Bytes of a cell"), tr("Key"), tr("Family"), tr("Qualifier"), tr("Value"),
                              tr("HBase's own"), tr("In all")});
    m_cells->setRootIsDecorated(false);
    m_cells->setUniformRowHeights(true);
    m_cells->setSelectionMode(QAbstractItemView::NoSelection);
    m_cells->header()->setStretchLastSection(false);
    m_cells->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_cells->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto *column = tight(new QVBoxLayout(this), 0);
    column->addLayout(grid);
    column->addWidget(assumptions, 1);
    connect(&simulation, &Simulation::finished, this, &SizingPage::refresh);
    connect(m_apply, &QPushButton::clicked, this, &SizingPage::applyRecommended);
}

void SizingPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void SizingPage::refresh()
{
    if (!isVisible())
        return;
    const std::shared_ptr<const Outcome> &outcome = m_simulation.outcome();
    const bool hasRows = outcome && outcome->hasRows();
    const QStringList figures = hasRows ? describeSizing(*outcome) : QStringList();
    for (size_t row = 0; row < m_figures.size(); ++row)
        m_figures[row]->setText(figures.value(qsizetype(row), u"–"_s));
    const Sizing sizing = hasRows ? outcome->sizing : Sizing();
    m_apply->setText(fill(tr("Use %1"), grouped(sizing.recommendedRegions)));
    m_apply->setVisible(hasRows);
    m_apply->setEnabled(hasRows
                        && sizing.recommendedRegions != std::ssize(outcome->analysis.distribution.rows));
    m_notice->inform(hasRows ? QString()
                             : tr("Sizes follow from the row key and the fields that have a column."));
    showCells(sizing);
}

void SizingPage::showCells(const Sizing &sizing)
{
    constexpr int mostInView = 6;
    m_cells->clear();
    for (const CellSize &cell : sizing.cells) {
        QStringList texts = {cell.family + u':' + cell.qualifier};
        for (const double bytes : {sizing.keyBytes, double(cell.family.toUtf8().size()), cell.qualifierBytes,
                                   cell.valueBytes, cellOverhead, cell.bytes})
            texts << roughly(bytes);
        auto *item = new QTreeWidgetItem(m_cells, texts);
        for (int column = 1; column < texts.size(); ++column)
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_cells->setVisible(!sizing.cells.empty());
    m_cells->setFixedHeight(
        m_cells->header()->sizeHint().height()
        + (std::min(m_cells->topLevelItemCount(), mostInView) * m_cells->sizeHintForRow(0)) + 4);
}

void SizingPage::applyRecommended()
{
    const std::shared_ptr<const Outcome> outcome = m_simulation.outcome();
    const auto work = [outcome](Analyzer &analyzer, const Job &job) {
        return withRecommendedRegions(*outcome->design, outcome->id, *outcome, analyzer, job);
    };
    m_job.start(work, [this, outcome](const Result<Table> &table) {
        m_notice->report(table.and_then([&](const Table &resized) {
            return commands::replaceTable(m_document, tr("Use Recommended Regions"), *outcome->design,
                                          resized);
        }));
    });
}

} // namespace rowsmith
