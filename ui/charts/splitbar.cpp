#include "ui/charts/splitbar.h"

#include "core/base/limits.h"
#include "ui/charts/splitkeysdialog.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace rowsmith {
namespace {

constexpr int usualRegions = 16;
constexpr int fewestRangeRegions = 3;

/// The counts that the slider stops at: every small one, then round ones.
const std::vector<int> &sliderStops()
{
    static const std::vector<int> stops = [] {
        std::vector<int> all(32);
        std::iota(all.begin(), all.end(), 1);
        all.insert(all.end(), {36,  40,  45,   48,   50,   56,   60,   64,   72,   80,   90,   96,
                               100, 120, 128,  150,  160,  200,  250,  256,  300,  400,  500,  512,
                               600, 800, 1000, 1024, 1500, 2000, 3000, 4096, 5000, 7500, 10000});
        return all;
    }();
    return stops;
}

void addMethods(QComboBox &combo)
{
    const std::vector<std::tuple<SplitMethod, QString, QString>> methods = {
        {SplitMethod::None, Tr::tr("No presplit"), Tr::tr("One region, until HBase splits it by itself.")},
        {SplitMethod::Buckets, Tr::tr("Buckets"),
         Tr::tr("On the values that the key's first part can take.")},
        {SplitMethod::Sample, Tr::tr("Sample quantiles"),
         Tr::tr("So that each region gets the same share of the sample.")},
        {SplitMethod::Hex, Tr::tr("Hex text"),
         Tr::tr("HexStringSplit, for keys that start with lower-case hex digits.")},
        {SplitMethod::Decimal, Tr::tr("Decimal text"),
         Tr::tr("DecimalStringSplit, for keys that start with digits.")},
        {SplitMethod::Uniform, Tr::tr("Uniform bytes"),
         Tr::tr("UniformSplit, for keys that start with raw hash bytes.")},
        {SplitMethod::Range, Tr::tr("Range"),
         Tr::tr("Even steps between two keys, as Admin.createTable makes them.")},
        {SplitMethod::Keys, Tr::tr("Listed keys"), Tr::tr("Split keys that you give.")},
    };
    for (const auto &[method, title, help] : methods) {
        combo.addItem(title, int(method));
        combo.setItemData(combo.count() - 1, help, Qt::ToolTipRole);
    }
}

} // namespace

SplitBar::SplitBar(Document &document, Simulation &simulation, Worker &worker, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_simulation(simulation)
    , m_freezing(worker)
    , m_method(named("splitMethod", tr("Split method"), new ComboBox))
    , m_regionControls(new QWidget)
    , m_slider(named("regionSlider", tr("Regions"), new QSlider(Qt::Horizontal)))
    , m_regions(named("regions", tr("Regions"), new QSpinBox))
    , m_editKeys(named("editKeys", {}, new QPushButton(tr("Edit Keys…"))))
    , m_freeze(named("freeze", {}, new QPushButton(tr("Freeze"))))
    , m_rangeRow(new QWidget(this))
    , m_start(named("rangeStart", tr("First split key"), new QLineEdit))
    , m_end(named("rangeEnd", tr("Last split key"), new QLineEdit))
{
    addMethods(*m_method);
    m_slider->setRange(0, int(sliderStops().size()) - 1);
    m_slider->setMinimumWidth(60);
    m_slider->setMaximumWidth(220);
    m_regions->setRange(1, limits::regions);
    m_regions->setKeyboardTracking(false);
    m_freeze->setToolTip(tr("Turn these split points into a list of keys, which no longer follows the key."));

    auto *regions = tight(new QHBoxLayout(m_regionControls));
    regions->addWidget(plainLabel(tr("Regions"), "muted"));
    regions->addWidget(m_slider, 1);
    regions->addWidget(m_regions);
    auto *row = tight(new QHBoxLayout(this));
    row->addStretch();
    row->addWidget(plainLabel(tr("Split by"), "muted"));
    row->addWidget(m_method);
    row->addWidget(m_regionControls, 9);
    m_regionControls->setMaximumWidth(370);
    row->addWidget(m_editKeys);
    row->addWidget(m_freeze);
    makeRangeRow();

    connect(m_method, &QComboBox::activated, this,
            [this] { chooseMethod(SplitMethod(m_method->currentData().toInt())); });
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int stop) { setRegions(sliderStops().at(size_t(stop))); });
    connect(m_regions, &QSpinBox::valueChanged, this, &SplitBar::setRegions);
    connect(m_slider, &QSlider::sliderPressed, &document, &Document::endGesture);
    connect(m_slider, &QSlider::sliderReleased, &document, &Document::endGesture);
    connect(m_regions, &QSpinBox::editingFinished, &document, &Document::endGesture);
    connect(m_editKeys, &QPushButton::clicked, this, &SplitBar::editKeys);
    connect(m_freeze, &QPushButton::clicked, this, &SplitBar::freeze);
    connect(&document, &Document::changed, &m_freezing, &LatestJob::cancel);
    connect(&document, &Document::changed, this, &SplitBar::refresh);
    connect(&simulation, &Simulation::finished, this, &SplitBar::refresh);
    refresh();
}

void SplitBar::makeRangeRow()
{
    auto *row = tight(new QHBoxLayout(m_rangeRow));
    const auto add = [&](QLineEdit *line, Bytes Splits::*end) {
        line->setFont(theme::fixedFont());
        row->addWidget(plainLabel(line->accessibleName(), "muted"));
        row->addWidget(line, 1);
        connect(line, &QLineEdit::editingFinished, this, [=, this] {
            if (!line->isModified())
                return;
            line->setModified(false);
            change(tr("Change Range"), [&](Splits &splits) -> Status {
                RS_TRY(splits.*end, unescapeBytes(line->text()));
                return {};
            });
        });
    };
    add(m_start, &Splits::start);
    add(m_end, &Splits::end);
}

void SplitBar::change(const QString &label, const std::function<Status(Splits &)> &edit,
                      const QString &gesture)
{
    if (!m_document.layout())
        return;
    const Status done = m_document.edit(
        label, [&](Design &design, Focus &focus) { return edit(design.layout(focus.layout).splits); },
        gesture);
    Q_EMIT refused(done ? QString() : done.error().message);
}

void SplitBar::chooseMethod(SplitMethod method)
{
    // A list starts as the points that there are. If they cannot be had, it starts empty.
    if (method == SplitMethod::Keys && m_simulation.outcome()) {
        freeze();
        return;
    }
    change(tr("Change Split Method"), [&](Splits &splits) -> Status {
        if (splits.method == method)
            return {};
        splits = {method};
        if (splits.takesRegions())
            splits.regions = m_regions->value() < fewestRangeRegions ? usualRegions : m_regions->value();
        if (method == SplitMethod::Range) {
            // It starts from ends that suit the keys on show.
            const KeyedSample *sample = m_simulation.isRunning() ? nullptr : m_simulation.sample();
            const SplitPoints ends =
                sample ? quantileSplitPoints(*sample, splits.regions.value_or(1)) : SplitPoints();
            splits.start = ends.size() > 1 ? ends.front() : "a";
            splits.end = ends.size() > 1 ? ends.back() : "z";
        }
        return {};
    });
}

void SplitBar::setRegions(int regions)
{
    const auto edit = [regions](Splits &splits) -> Status {
        splits.regions = std::max(regions, splits.method == SplitMethod::Range ? fewestRangeRegions : 1);
        return {};
    };
    change(tr("Change Regions"), edit, u"regions"_s);
}

void SplitBar::editKeys()
{
    SplitKeysDialog dialog(m_document.layout()->splits.keys, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    change(tr("Edit Split Keys"), [&](Splits &splits) -> Status {
        splits = {.method = SplitMethod::Keys, .keys = dialog.keys()};
        return {};
    });
}

void SplitBar::freeze()
{
    const auto work = [design = m_document.snapshot(), id = m_document.focus().layout](Analyzer &analyzer,
                                                                                       const Job &job) {
        return analyzer.frozenSplits(*design, id, job);
    };
    m_freezing.start(work, [this](const Result<Splits> &frozen) {
        change(tr("Freeze Splits"), [&](Splits &splits) -> Status {
            RS_TRY(splits, frozen);
            return {};
        });
        refresh();
    });
}

void SplitBar::refresh()
{
    if (!m_document.layout())
        return;
    const Splits &splits = m_document.layout()->splits;
    const auto &outcome = m_simulation.outcome();
    const auto regions =
        int(splits.regions.value_or(outcome ? std::ssize(outcome->analysis.splitPoints) + 1 : 1));
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietBox(m_regions);
    m_method->setCurrentIndex(m_method->findData(int(splits.method)));
    m_method->setToolTip(m_method->currentData(Qt::ToolTipRole).toString());
    if (m_regions->value() != regions)
        m_regions->setValue(regions);
    if (!m_slider->isSliderDown())
        m_slider->setValue(int(std::ranges::lower_bound(sliderStops(), regions) - sliderStops().begin()));
    m_regionControls->setVisible(splits.takesRegions());
    m_freeze->setVisible(splits.takesRegions());
    m_editKeys->setVisible(splits.method == SplitMethod::Keys);
    m_rangeRow->setVisible(splits.method == SplitMethod::Range);
    for (const auto &[line, key] : {std::pair(m_start, &splits.start), std::pair(m_end, &splits.end)}) {
        if (!line->isModified())
            line->setText(escapeBytes(*key));
    }
}

} // namespace rowsmith
