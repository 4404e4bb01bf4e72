#include "ui/compare/compareside.h"

#include "core/base/figures.h"
#include "core/formats/checkreport.h"
#include "core/key/syntax.h"
#include "ui/charts/barchart.h"
#include "ui/charts/heatmap.h"
#include "ui/charts/regionpanel.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QPushButton>
#include <cmath>

namespace rowsmith {

CompareSide::CompareSide(const QString &title, QWidget *parent)
    : QWidget(parent)
    , m_keep(named("keep", fill(tr("Keep: %1"), title), new QPushButton(tr("Keep This"))))
    , m_key(named("comparedKey", {}, wrappingLabel()))
    , m_figures(named("comparedFigures", {}, new ElidedLabel))
    , m_bars(named("comparedChart", tr("Rows per region"), new BarChart))
    , m_heat(new Heatmap)
    , m_queries(named("comparedQueries", {}, plainLabel()))
{
    QLabel *heading = plainLabel(title);
    heading->setFont(theme::scaled(font(), 1, true));
    m_key->setFont(theme::scaled(theme::fixedFont(), 0.92));
    m_key->setAlignment(Qt::AlignTop);
    m_key->setFixedHeight(2 * m_key->fontMetrics().lineSpacing());
    // Unwrapped, so that the sides stay level.
    m_queries->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_bars->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *top = tight(new QHBoxLayout);
    top->addWidget(heading);
    top->addStretch();
    top->addWidget(m_keep);
    auto *column = tight(new QVBoxLayout(this), 3);
    column->addLayout(top);
    column->addWidget(m_key);
    column->addWidget(m_figures);
    column->addWidget(m_bars, 3);
    column->addWidget(m_heat, 2);
    column->addWidget(m_queries);
    connect(m_keep, &QPushButton::clicked, this, &CompareSide::kept);
}

void CompareSide::present(const std::shared_ptr<const Outcome> &outcome, int64_t top, const QString &problem)
{
    const bool hasRows = outcome && outcome->hasRows();
    m_keep->setEnabled(outcome != nullptr);
    m_key->setText(outcome ? printTemplate(outcome->layout().rowkey) : QString());
    m_key->setToolTip(asToolTip(m_key->text()));
    Bars bars = barsOf(outcome, false);
    bars.top = top;
    m_bars->setBars(std::move(bars));
    m_heat->setOutcome(hasRows ? outcome : nullptr);
    QStringList queries;
    if (hasRows) {
        const Distribution &spread = outcome->analysis.distribution;
        m_figures->setText(fill(tr("%1 · fullest %2× · busiest %3 of writes"),
                                describeLengths(outcome->analysis.sample->lengths),
                                roughly(spread.storageSkew), percentage(spread.hottestWriteShare)));
        for (size_t query = 0; query < outcome->plans.size(); ++query) {
            const Plan &plan = outcome->plans[query];
            queries << fill(tr("%1× read, requests: %2 · %3"), roughly(plan.overread()),
                            roughly(std::round(plan.allRequests())), outcome->table().queries[query].name);
        }
        queries << (outcome->passes() ? tr("No error or warning")
                                      : fill(tr("Errors and warnings: %1"),
                                             std::ranges::count_if(outcome->findings, &Finding::failsCheck)));
    } else {
        m_figures->setText(outcome ? tr("It has no row key, or no rows.") : problem);
    }
    setRole(m_figures, hasRows && outcome->passes() ? "" : "bad");
    m_queries->setText(queries.join(u'\n'));
    m_queries->setToolTip(asToolTip(m_queries->text()));
}

} // namespace rowsmith
