#pragma once

#include "ui/document/simulation.h"

#include <QAbstractTableModel>

namespace rowsmith {

/// A sample's records, with their key's length and region. Rows are worked out only when they are drawn.
class KeysModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : uint8_t { KeyColumn, LengthColumn, RegionColumn, ColumnCount };
    /// The key's text, part by part.
    static constexpr int partsRole = Qt::UserRole;

    struct View
    {
        bool isSorted = false;
        bool isHex = false;
        std::optional<Run> regions;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void show(std::shared_ptr<const Outcome> outcome, const View &view);
    const Outcome *outcome() const { return m_outcome.get(); }

    /// From a row here to its position in the sample, and back.
    size_t positionAt(int row) const;
    std::optional<int> rowOf(size_t position) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const KeyedSample &sample() const { return *m_outcome->analysis.sample; }
    void listArrivals();

    std::shared_ptr<const Outcome> m_outcome;
    View m_view;
    /// The records on show, by their rank in key order.
    Run m_ranks;
    /// Their positions in order of arrival. Empty when sorted, or when they are all of the sample.
    Buffer<uint32_t> m_arrivals;
};

} // namespace rowsmith
