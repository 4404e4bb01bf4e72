#include "ui/charts/figuretiles.h"

#include "core/base/figures.h"
#include "core/formats/checkreport.h"
#include "ui/charts/heatpanel.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

namespace rowsmith {
namespace {

void showFigure(QLabel *label, const QString &text, const char *role = "")
{
    label->setText(text);
    setRole(label, role);
}

} // namespace

FigureTiles::FigureTiles(Simulation &simulation, QWidget *parent)
    : QWidget(parent)
    , m_simulation(simulation)
    , m_skew(addTile("skew", tr("Fullest region"), tr("Its rows, as a multiple of an even share.")))
    , m_heat(addTile("heat", tr("Busiest region at a time"),
                     tr("Its share of the writes of one moment. Bars can be even while one region after "
                        "another takes every write.")))
    , m_duplicates(
          addTile("duplicates", tr("Duplicate keys"), tr("Simulated records that overwrite another.")))
    , m_length(addTile("keyLength", tr("Key length"), tr("The key is stored again in every cell.")))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&simulation, &Simulation::finished, this, &FigureTiles::refresh);
}

QLabel *FigureTiles::addTile(const char *name, const QString &title, const QString &help)
{
    auto *figure = new ElidedLabel(u"–"_s);
    figure->setObjectName(name);
    figure->setAccessibleDescription(title);
    figure->setFont(theme::scaled(font(), 1.4, true));
    auto *tile = withRole("panel", new QFrame);
    tile->setToolTip(asToolTip(help));
    auto *column = tight(new QVBoxLayout(tile), 0);
    column->setContentsMargins(10, 5, 4, 5);
    column->addWidget(withRole("muted", new ElidedLabel(title)));
    column->addWidget(figure);
    auto *row = layout() ? static_cast<QHBoxLayout *>(layout()) : tight(new QHBoxLayout(this));
    row->addWidget(tile, int(title.size()) + 60);
    return figure;
}

void FigureTiles::refresh()
{
    const KeyedSample *sample = m_simulation.sample();
    if (!sample || sample->recordCount() == 0) {
        for (QLabel *figure : {m_skew, m_heat, m_duplicates, m_length})
            showFigure(figure, u"–"_s);
        return;
    }
    const Outcome &outcome = *m_simulation.outcome();
    const Distribution &spread = outcome.analysis.distribution;
    // One region is trivially even, and a figure that is high by noise alone deserves neither colour.
    const char *evenness = spread.rows.size() > 1 && spread.storageSkew <= overloadedSkew ? "good" : "";
    showFigure(
        m_skew,
        fill(tr("%1× fair"), QString::number(spread.storageSkew, 'f', spread.storageSkew < 100 ? 2 : 0)),
        outcome.find(Rule::StorageSkew) ? "bad" : evenness);
    showFigure(m_heat, fill(tr("%1 of writes"), percentage(spread.hottestWriteShare)), heatRole(outcome));
    showFigure(m_duplicates, grouped(sample->records.overwriting),
               outcome.find(Rule::DuplicateKeys) ? "bad" : "good");
    showFigure(m_length, describeLengths(sample->lengths));
}

} // namespace rowsmith
