#include "ui/samplekeys/keysmodel.h"

#include "ui/widgets/controls.h"

namespace rowsmith {
namespace {

constexpr size_t longestShown = 400;

Run ranksIn(const Analysis &analysis, std::optional<Run> regions)
{
    const std::vector<int64_t> &rows = analysis.distribution.rows;
    const Run shown = regions.value_or(Run{0, rows.size()});
    const auto at = [&](size_t region) { return rows.begin() + ptrdiff_t(std::min(region, rows.size())); };
    const auto rowsOf = [&](size_t first, size_t end) {
        return size_t(std::accumulate(at(first), at(end), int64_t(0)));
    };
    return {rowsOf(0, shown.first), rowsOf(shown.first, shown.first + shown.count)};
}

} // namespace

void KeysModel::show(std::shared_ptr<const Outcome> outcome, const View &view)
{
    if (outcome && !outcome->analysis.sample)
        outcome.reset();
    const Run ranks = outcome ? ranksIn(outcome->analysis, view.regions) : Run();
    const bool sameRows = outcome && m_outcome && outcome->analysis.sample == m_outcome->analysis.sample
        && view.isSorted == m_view.isSorted && ranks.first == m_ranks.first;
    // With as many rows as before, the view keeps its place.
    const bool keepsShape = ranks.count == m_ranks.count;
    if (!keepsShape)
        beginResetModel();
    m_outcome = std::move(outcome);
    m_view = view;
    m_ranks = ranks;
    if (!sameRows || !keepsShape)
        listArrivals();
    if (!keepsShape)
        endResetModel();
    else if (ranks.count > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

void KeysModel::listArrivals()
{
    m_arrivals = {};
    if (!m_outcome || m_view.isSorted || m_ranks.count == sample().keys.size())
        return;
    // A bit for each position sorts millions in one pass.
    std::vector<uint64_t> bits((sample().keys.size() / 64) + 1);
    for (const uint32_t position : std::span(sample().records.sorted).subspan(m_ranks.first, m_ranks.count))
        bits[position / 64] |= uint64_t(1) << (position % 64);
    m_arrivals.reserve(m_ranks.count);
    for (size_t word = 0; word < bits.size(); ++word) {
        for (uint64_t rest = bits[word]; rest != 0; rest &= rest - 1)
            m_arrivals.push_back(uint32_t((word * 64) + size_t(std::countr_zero(rest))));
    }
}

size_t KeysModel::positionAt(int row) const
{
    if (m_view.isSorted)
        return sample().records.sorted[m_ranks.first + size_t(row)];
    return m_arrivals.empty() ? size_t(row) : m_arrivals[size_t(row)];
}

std::optional<int> KeysModel::rowOf(size_t position) const
{
    if (m_ranks.count == 0)
        return {};
    size_t row = position;
    if (m_view.isSorted) {
        const auto shown = std::span(sample().records.sorted).subspan(m_ranks.first, m_ranks.count);
        const auto order = [this](uint32_t other) { return std::pair(sample().keys[other], other); };
        row = size_t(std::ranges::lower_bound(shown, order(uint32_t(position)), {}, order) - shown.begin());
    } else if (!m_arrivals.empty()) {
        row = size_t(std::ranges::lower_bound(m_arrivals, position) - m_arrivals.begin());
    }
    return row < m_ranks.count && positionAt(int(row)) == position ? std::optional(int(row)) : std::nullopt;
}

int KeysModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_ranks.count);
}

int KeysModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant KeysModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const size_t position = positionAt(index.row());
    const BytesView key = sample().keys[position];
    const bool isKey = index.column() == KeyColumn;
    if (role == Qt::TextAlignmentRole)
        return int((isKey ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (role == Qt::DisplayRole && !isKey)
        return qulonglong(
            index.column() == LengthColumn ? key.size() : regionOf(m_outcome->analysis.splitPoints, key) + 1);
    if (role == Qt::DisplayRole)
        return displayBytes(key, m_view.isHex);
    if (role == Qt::ToolTipRole && isKey)
        return asToolTip(displayBytes(key.substr(0, longestShown), m_view.isHex));
    if (role != partsRole || !isKey)
        return {};
    QStringList parts;
    const KeyProgram &program = sample().program;
    for (const PartTrace &part :
         program.trace(sample().source->rowAt(sample().selection.rows[position], program.fields())))
        parts << displayBytes(BytesView(part.bytes).substr(0, longestShown), m_view.isHex);
    return parts;
}

QVariant KeysModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return int((section == KeyColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Row key"), tr("Bytes"), tr("Region")}.value(section);
    return {};
}

} // namespace rowsmith
