#pragma once

#include "ui/document/simulation.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace rowsmith {

class KeysModel;
class KeysView;
class Notice;

/// The sample's keys, the selected row's cells, and a box that finds any key's region.
class SampleKeysPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SampleKeysPanel(Simulation &simulation, QWidget *parent = nullptr);

    void beginFinding();

private:
    bool isHex() const;
    void refresh();
    void showCells();
    Result<Bytes> typedKey() const;
    void describeTypedKey();
    void goToTypedKey();

    Simulation &m_simulation;
    KeysModel *m_model;
    KeysView *m_view;
    QComboBox *m_order;
    QComboBox *m_spelling;
    QLineEdit *m_find;
    Notice *m_found;
    Notice *m_filter;
    QLabel *m_cellsTitle;
    QTreeWidget *m_cells;
    bool m_isRefreshing = false;
};

} // namespace rowsmith
