#include "ui/forms/entrytable.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace rowsmith {

EntryTable::EntryTable(const QStringList &headers, QWidget *parent)
    : QTableWidget(0, int(headers.size()), parent)
{
    setHorizontalHeaderLabels(headers);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setVisible(headers.size() > 1);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    connect(this, &QTableWidget::itemChanged, this, &EntryTable::edited);
    connect(this, &QTableWidget::clicked, this, qOverload<const QModelIndex &>(&QTableWidget::edit));
}

QString EntryTable::textAt(int row, int column) const
{
    const QTableWidgetItem *cell = item(row, column);
    return cell ? cell->text() : QString();
}

Entries EntryTable::entries() const
{
    Entries all;
    for (int row = 0; row < rowCount(); ++row) {
        const Entry entry{textAt(row, 0), columnCount() > 1 ? textAt(row, 1) : QString()};
        if (!entry.key.isEmpty() || !entry.value.isEmpty())
            all.push_back(entry);
    }
    return all;
}

void EntryTable::setEntries(const Entries &entries)
{
    const QSignalBlocker blocker(this);
    setRowCount(int(entries.size()) + 1);
    for (int row = 0; row < rowCount(); ++row) {
        const Entry entry = size_t(row) < entries.size() ? entries[size_t(row)] : Entry();
        for (int column = 0; column < columnCount(); ++column) {
            // Items are kept, since this runs while one of them is still announcing its edit.
            if (!item(row, column))
                setItem(row, column, new QTableWidgetItem);
            item(row, column)->setText(column == 0 ? entry.key : entry.value);
        }
    }
    constexpr int mostRowsShown = 6;
    const int header = columnCount() > 1 ? horizontalHeader()->sizeHint().height() : 0;
    setFixedHeight(header + (std::min(rowCount(), mostRowsShown) * verticalHeader()->defaultSectionSize())
                   + (2 * frameWidth()));
}

void EntryTable::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Delete && currentRow() >= 0 && currentRow() + 1 < rowCount()) {
        removeRow(currentRow());
        Q_EMIT edited();
        return;
    }
    QTableWidget::keyPressEvent(event);
}

} // namespace rowsmith
