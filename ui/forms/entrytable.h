#pragma once

#include "core/schema/design.h"

#include <QTableWidget>

namespace rowsmith {

/// Edits a list or a map in place. There is always an empty row to add to, and Delete removes one.
class EntryTable : public QTableWidget
{
    Q_OBJECT

public:
    /// One header for a list, two for a map.
    explicit EntryTable(const QStringList &headers, QWidget *parent = nullptr);

    Entries entries() const;
    void setEntries(const Entries &entries);

Q_SIGNALS:
    void edited();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString textAt(int row, int column) const;
};

} // namespace rowsmith
