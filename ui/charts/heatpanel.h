#pragma once

#include "ui/document/simulation.h"

#include <QWidget>

class QLabel;

namespace rowsmith {

class Heatmap;

/// Writes over time, under their verdict.
class HeatPanel : public QWidget
{
    Q_OBJECT

public:
    explicit HeatPanel(QWidget *parent = nullptr);

    void setOutcome(const std::shared_ptr<const Outcome> &outcome);
    Heatmap *map() const { return m_map; }

private:
    QLabel *m_verdict;
    Heatmap *m_map;
};

/// "bad" or "good", as the findings judge the writes, or neither where that is only advice.
const char *heatRole(const Review &review);

} // namespace rowsmith
