#pragma once

#include "ui/document/simulation.h"

#include <QWidget>

class QLabel;

namespace rowsmith {

/// The four figures of a table, large enough for the back of a class.
class FigureTiles : public QWidget
{
    Q_OBJECT

public:
    explicit FigureTiles(Simulation &simulation, QWidget *parent = nullptr);

private:
    QLabel *addTile(const char *name, const QString &title, const QString &help);
    void refresh();

    Simulation &m_simulation;
    QLabel *m_skew;
    QLabel *m_heat;
    QLabel *m_duplicates;
    QLabel *m_length;
};

} // namespace rowsmith
