#include "ui/samplekeys/samplekeyspanel.h"

#include "core/analysis/rowdetail.h"
#include "core/key/syntax.h"
#include "ui/charts/regionpanel.h"
#include "ui/samplekeys/keysview.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTreeWidget>

namespace rowsmith {

SampleKeysPanel::SampleKeysPanel(Simulation &simulation, QWidget *parent)
    : QWidget(parent)
    , m_simulation(simulation)
    , m_model(new KeysModel(this))
    , m_view(named("sampleKeys", tr("Sample keys"), new KeysView(*m_model)))
    , m_order(named("keyOrder", tr("Order of the keys"), new ComboBox))
    , m_spelling(named("keySpelling", tr("How bytes are shown"), new ComboBox))
    , m_find(named("findKey", tr("Find a key's region"), new QLineEdit))
    , m_found(named("foundKey", {}, new Notice))
    , m_filter(named("keyFilter", {}, new Notice))
    , m_cellsTitle(new ElidedLabel)
    , m_cells(named("cells", tr("Cells of the selected row"), withRole("flat", new QTreeWidget)))
{
    m_order->addItems({tr("Arrival order"), tr("Sorted")});
    m_spelling->addItems({tr("Text"), tr("Hex")});
    m_find->setPlaceholderText(tr("Find a key's region…"));
    m_find->setClearButtonEnabled(true);
    m_cellsTitle->setFont(theme::scaled(font(), 1, true));
    m_cellsTitle->setContentsMargins(4, 4, 0, 0);
    m_cells->setColumnCount(2);
    m_cells->setHeaderHidden(true);
    m_cells->setRootIsDecorated(false);
    m_cells->setUniformRowHeights(true);
    m_cells->setFont(theme::scaled(theme::fixedFont(), 0.95));

    auto *controls = tight(new QHBoxLayout, 4);
    controls->addWidget(m_order);
    controls->addWidget(m_spelling);
    controls->addWidget(m_find, 1);
    auto *column = tight(new QVBoxLayout(this), 4, 6);
    column->addLayout(controls);
    column->addWidget(m_found);
    column->addWidget(m_filter);
    column->addWidget(m_view, 1);
    column->addWidget(m_cellsTitle);
    column->addWidget(m_cells);

    connect(&simulation, &Simulation::finished, this, &SampleKeysPanel::refresh);
    connect(&simulation, &Simulation::regionsSelected, this, &SampleKeysPanel::refresh);
    connect(&simulation, &Simulation::rowSelected, this, &SampleKeysPanel::showCells);
    connect(m_order, &QComboBox::currentIndexChanged, this, &SampleKeysPanel::refresh);
    connect(m_spelling, &QComboBox::currentIndexChanged, this, &SampleKeysPanel::refresh);
    connect(m_find, &QLineEdit::textChanged, this, &SampleKeysPanel::describeTypedKey);
    connect(m_find, &QLineEdit::returnPressed, this, &SampleKeysPanel::goToTypedKey);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) {
                if (current.isValid() && !m_isRefreshing)
                    m_simulation.selectRow(m_model->positionAt(current.row()));
            });
}

void SampleKeysPanel::beginFinding()
{
    m_find->setFocus();
    m_find->selectAll();
}

bool SampleKeysPanel::isHex() const
{
    return m_spelling->currentIndex() == 1;
}

void SampleKeysPanel::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const std::optional<Run> regions = m_simulation.selectedRegions();
    m_model->show(m_simulation.outcome(), {m_order->currentIndex() == 1, isHex(), regions});

    const std::optional<size_t> selected = m_simulation.selectedRow();
    const std::optional<int> row = selected ? m_model->rowOf(*selected) : std::nullopt;
    m_view->setAutoScroll(false);
    m_view->setCurrentIndex(row ? m_model->index(*row, 0) : QModelIndex());
    m_view->setAutoScroll(true);

    QString filter;
    if (regions && m_model->outcome()) {
        const QString where = regions->count == 1
            ? describeRegion(m_model->outcome()->analysis.splitPoints, regions->first)
            : fill(tr("Regions %1 to %2"), regions->first + 1, regions->first + regions->count);
        filter = fill(tr("%1. Rows: %2."), where, grouped(m_model->rowCount()));
    }
    m_filter->inform(filter, {{tr("Show All"), [this] { m_simulation.selectRegions({}); }}});
    showCells();
    describeTypedKey();
}

void SampleKeysPanel::showCells()
{
    constexpr size_t longestShown = 200;
    const std::optional<size_t> row = m_simulation.selectedRow();
    const Outcome *outcome = m_model->outcome();
    const std::vector<StoredCell> cells = row && outcome
        ? cellsOfRow(*outcome->design, outcome->id, *outcome->analysis.sample, *row)
        : std::vector<StoredCell>();
    m_cells->clear();
    const auto shown = [&](BytesView bytes) { return displayBytes(bytes.substr(0, longestShown), isHex()); };
    const auto add = [&](const QString &column, BytesView value) {
        auto *item = new QTreeWidgetItem(m_cells, {column, shown(value)});
        item->setToolTip(1, asToolTip(item->text(1)));
    };
    for (const StoredCell &cell : cells)
        add(cell.family + u':' + shown(cell.qualifier), cell.value);
    const bool isIndex = !cells.empty() && outcome->id.index;
    if (isIndex) {
        const KeyedSample &sample = *outcome->analysis.sample;
        for (const StoredCell &cell : cellsOfRecord(*outcome->design, {outcome->id.table}, *sample.source,
                                                    sample.selection.rows[*row]))
            add(u"→ "_s + cell.family + u':' + shown(cell.qualifier), cell.value);
    }
    m_cells->resizeColumnToContents(0);
    m_cells->setColumnWidth(0, std::min(m_cells->columnWidth(0) + 12, width() * 2 / 3));
    m_cellsTitle->setVisible(row.has_value());
    m_cellsTitle->setText(cells.empty() ? tr("No cells: give a field a column")
                                        : fill(tr("Cells of the selected row: %1"), cells.size()));
    if (isIndex)
        m_cellsTitle->setText(fill(tr("This index row, and its row of %1"), outcome->table().name));
    constexpr int mostInView = 4;
    m_cells->setFixedHeight((fontMetrics().height() + 7)
                            * std::min(m_cells->topLevelItemCount(), mostInView));
}

Result<Bytes> SampleKeysPanel::typedKey() const
{
    if (!isHex())
        return unescapeBytes(m_find->text());
    const QByteArray digits = m_find->text().remove(u' ').toLatin1();
    const QByteArray bytes = QByteArray::fromHex(digits);
    if (bytes.toHex() != digits.toLower())
        return fail(tr("While keys are shown as hex, give two hex digits for each byte."));
    return bytes.toStdString();
}

void SampleKeysPanel::describeTypedKey()
{
    const std::shared_ptr<const Outcome> &outcome = m_simulation.outcome();
    if (m_find->text().isEmpty() || !outcome) {
        m_found->inform({});
        return;
    }
    const Result<Bytes> key = typedKey();
    if (!key) {
        m_found->complain(key.error().message);
        return;
    }
    const SplitPoints &points = outcome->analysis.splitPoints;
    QStringList lines = {describeRegion(points, regionOf(points, *key))};
    const Template &rowkey = outcome->layout().rowkey;
    const std::vector<DecodedPart> parts = outcome->analysis.sample
        ? decodeKey(rowkey, *outcome->analysis.sample, *key)
        : std::vector<DecodedPart>();
    for (size_t i = 0; i < parts.size(); ++i) {
        const Part &part = rowkey.parts[i];
        if (!parts[i].value.isEmpty())
            lines << part.field + u" = "_s + parts[i].value.left(100);
        else if (!part.isLiteral())
            lines << fill(tr("%1 gave %2"), printPart(part), displayBytes(parts[i].bytes, isHex()).left(100));
    }
    if (parts.empty() && outcome->analysis.sample)
        lines << tr("It cannot be cut into this key's parts.");
    m_found->inform(lines.join(u'\n'));
}

void SampleKeysPanel::goToTypedKey()
{
    const KeyedSample *sample = m_simulation.sample();
    const Result<Bytes> key = typedKey();
    if (!key || !sample || sample->recordCount() == 0)
        return;
    m_simulation.selectRegions({});
    m_order->setCurrentIndex(1);
    const QModelIndex nearest =
        m_model->index(int(std::min(sample->rankOf(*key), sample->recordCount() - 1)), 0);
    m_view->setCurrentIndex(nearest);
    m_view->scrollTo(nearest, QAbstractItemView::PositionAtCenter);
}

} // namespace rowsmith
