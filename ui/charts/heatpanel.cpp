#include "ui/charts/heatpanel.h"

#include "ui/charts/heatmap.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

namespace rowsmith {

const char *heatRole(const Review &review)
{
    if (review.heat.pattern == Heat::Even)
        return "good";
    const Finding *finding =
        review.find(review.heat.pattern == Heat::OneRegion ? Rule::NoPresplit : Rule::WriteHotspot);
    return finding && finding->severity != Severity::Advice ? "bad" : "";
}

HeatPanel::HeatPanel(QWidget *parent)
    : QWidget(parent)
    , m_verdict(named("verdict", {}, new ElidedLabel))
    , m_map(new Heatmap)
{
    m_map->setObjectName("heatmap");
    m_map->setContextMenuPolicy(Qt::ActionsContextMenu);
    QLabel *title = plainLabel(m_map->accessibleName());
    title->setFont(theme::scaled(font(), 1, true));
    auto *top = tight(new QHBoxLayout, 10);
    top->setContentsMargins(4, 0, 0, 0);
    top->addWidget(title);
    top->addWidget(m_verdict, 1);
    auto *column = tight(new QVBoxLayout(this), 2, 5);
    column->addLayout(top);
    column->addWidget(m_map, 1);
}

void HeatPanel::setOutcome(const std::shared_ptr<const Outcome> &outcome)
{
    const bool hasRows = outcome && outcome->hasRows();
    m_map->setOutcome(hasRows ? outcome : nullptr);
    m_verdict->setText(hasRows ? outcome->heat.verdict(outcome->analysis.distribution) : QString());
    setRole(m_verdict, hasRows ? heatRole(*outcome) : "");
}

} // namespace rowsmith
