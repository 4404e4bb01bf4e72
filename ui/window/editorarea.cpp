#include "ui/window/editorarea.h"

#include "ui/charts/barchart.h"
#include "ui/charts/figuretiles.h"
#include "ui/charts/heatmap.h"
#include "ui/charts/heatpanel.h"
#include "ui/charts/regionpanel.h"
#include "ui/compare/comparepanel.h"
#include "ui/forms/pages.h"
#include "ui/keyeditor/card.h"
#include "ui/keyeditor/keyeditor.h"
#include "ui/sizing/sizingpage.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/taborder.h"

#include <QEvent>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace rowsmith {
namespace {

enum Editor : uint8_t { TableEditor, DesignEditor, NamespaceEditor };
enum Results : uint8_t { Charts, Invitation, TwoKeys };

QWidget *invitation(const EditorArea::Actions &actions)
{
    QLabel *title = plainLabel(Tr::tr("This design has no tables yet"));
    title->setFont(theme::scaled(title->font(), 1.4, true));
    auto *add = named("firstTable", {}, withRole("primary", new QPushButton(Tr::tr("Add a Table"))));
    auto *fromFile = new QPushButton(Tr::tr("Start from a CSV File…"));
    auto *existing = new QPushButton(Tr::tr("Import Existing Tables…"));
    QObject::connect(existing, &QPushButton::clicked, actions.importText, &QAction::trigger);
    QObject::connect(add, &QPushButton::clicked, actions.addTable, &QAction::trigger);
    QObject::connect(fromFile, &QPushButton::clicked, actions.chooseSampleFile, &QAction::trigger);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(add);
    buttons->addWidget(fromFile);
    buttons->addWidget(existing);
    buttons->addStretch();
    auto *page = new QWidget;
    auto *column = tight(new QVBoxLayout(page), 12);
    column->addStretch();
    column->addWidget(title, 0, Qt::AlignHCenter);
    column->addWidget(
        plainLabel(Tr::tr("A new table comes with a family, some fields and a key that works."), "muted"), 0,
        Qt::AlignHCenter);
    column->addLayout(buttons);
    column->addStretch();
    return panelAround(page);
}

} // namespace

EditorArea::EditorArea(Document &document, Simulation &simulation, Worker &worker, const Actions &actions,
                       QWidget *parent)
    : QSplitter(Qt::Vertical, parent)
    , m_document(document)
    , m_editors(new QStackedWidget)
    , m_tabs(named("editorTabs", tr("Table"), new QTabWidget))
    , m_results(new QStackedWidget)
    , m_regions(new RegionPanel(document, simulation, worker))
    , m_heat(new HeatPanel)
    , m_comparison(new ComparePanel(document, simulation, worker))
    , m_keyEditor(new KeyEditor(document, simulation))
{
    m_tabs->addTab(m_keyEditor, tr("Row key"));
    m_tabs->addTab(pages::fields(document), tr("Fields"));
    m_tabs->addTab(pages::families(document), tr("Families"));
    m_tabs->addTab(pages::queries(document), tr("Queries"));
    m_tabs->addTab(pages::workload(document, actions.chooseSampleFile), tr("Workload"));
    m_tabs->addTab(scrolling(new SizingPage(document, simulation, worker, pages::assumptions(document))),
                   tr("Sizing"));
    m_tabs->addTab(pages::options(document), tr("Options"));
    m_tabs->widget(KeyTab)->installEventFilter(this);
    m_editors->addWidget(m_tabs);
    m_editors->addWidget(pages::design(document));
    m_editors->addWidget(pages::nameSpace(document));

    auto *results = new QWidget;
    auto *column = tight(new QVBoxLayout(results));
    column->addWidget(new FigureTiles(simulation));
    m_regions->chart()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    column->addWidget(panelAround(m_regions), 3);
    column->addWidget(panelAround(m_heat), 2);
    m_results->addWidget(results);
    m_results->addWidget(invitation(actions));
    m_results->addWidget(panelAround(m_comparison));
    m_results->installEventFilter(this);
    m_regions->installEventFilter(this);

    // Or the heatmap would claim room that it gives up when there is little.
    m_results->setMinimumHeight(fontMetrics().height() * 17);
    setHandleWidth(6);
    setChildrenCollapsible(false);
    addWidget(panelAround(m_editors));
    addWidget(m_results);

    connect(&document, &Document::changed, this, &EditorArea::follow);
    connect(&simulation, &Simulation::finished, m_heat,
            [this, &simulation] { m_heat->setOutcome(simulation.outcome()); });
    connect(m_comparison, &ComparePanel::activeChanged, this, &EditorArea::showResults);
    connect(&document, &Document::wasReset, this, [this] { m_tabs->setCurrentIndex(KeyTab); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &EditorArea::shareHeight);
    connect(m_editors, &QStackedWidget::currentChanged, this, &EditorArea::shareHeight);
    connect(this, &QSplitter::splitterMoved, this,
            [this](int position) { m_formShare = double(position) / height(); });
}

void EditorArea::showTab(int tab)
{
    commitPendingEdit(window());
    Focus focus = m_document.focus();
    focus.kind = ItemKind::Layout;
    m_document.setFocus(focus);
    m_tabs->setCurrentIndex(tab);
    const QWidgetList stops = tabStopsOf(m_tabs->currentWidget());
    const auto card =
        std::ranges::find_if(stops, [](QWidget *stop) { return qobject_cast<Card *>(stop) != nullptr; });
    if (!stops.isEmpty())
        (card == stops.end() ? stops.first() : *card)->setFocus(Qt::ShortcutFocusReason);
}

void EditorArea::showCause(const Finding &finding)
{
    constexpr std::array tabs = {KeyTab, KeyTab, FieldsTab, FamiliesTab, QueriesTab, SizingTab, OptionsTab};
    Focus focus = m_document.focus();
    if (finding.index && finding.place == Finding::Key)
        focus.layout.index = finding.index;
    focus.query = finding.query.value_or(focus.query);
    focus.family = finding.family.value_or(focus.family);
    m_document.setFocus(focus);
    showTab(tabs.at(finding.place));
    if (finding.place == Finding::Splits)
        m_regions->focusOnSplits();
    else if (finding.place == Finding::Key && finding.part)
        m_keyEditor->selectPart(*finding.part);
}

void EditorArea::showResults()
{
    const Results usual = m_document.table() ? Charts : Invitation;
    m_results->setCurrentIndex(m_comparison->isActive() ? TwoKeys : usual);
}

/// Under a form on a small screen, only the verdict is left of it.
void EditorArea::fitHeatmap()
{
    const bool fits =
        m_results->height() >= m_regions->minimumSizeHint().height() + (fontMetrics().height() * 11);
    m_heat->map()->setVisible(fits);
    m_heat->parentWidget()->setSizePolicy(QSizePolicy::Preferred,
                                          fits ? QSizePolicy::Preferred : QSizePolicy::Fixed);
}

void EditorArea::follow()
{
    const Focus &focus = m_document.focus();
    const Focus before = std::exchange(m_followed, focus);
    if (focus.kind == ItemKind::Design || focus.kind == ItemKind::Namespace) {
        m_editors->setCurrentIndex(focus.kind == ItemKind::Design ? DesignEditor : NamespaceEditor);
        return;
    }
    m_editors->setCurrentIndex(TableEditor);
    if (focus.kind == ItemKind::Family
        && (before.kind != focus.kind || before.family != focus.family || before.layout != focus.layout))
        m_tabs->setCurrentIndex(FamiliesTab);
    else if (focus.kind == ItemKind::Layout && before.kind != focus.kind)
        m_tabs->setCurrentIndex(KeyTab);
}

void EditorArea::shareHeight()
{
    const QWidget *keyEditor = m_tabs->widget(KeyTab);
    int top = int(m_formShare * height());
    if (m_editors->currentIndex() != TableEditor) {
        top = std::min(top, fontMetrics().height() * 18);
    } else if (m_tabs->currentIndex() == KeyTab) {
        const int wanted = keyEditor->hasHeightForWidth() ? keyEditor->heightForWidth(width() - 4)
                                                          : keyEditor->sizeHint().height();
        top = wanted + m_tabs->tabBar()->sizeHint().height() + 6;
    }
    setSizes({top, height() - top - handleWidth()});
}

bool EditorArea::eventFilter(QObject *watched, QEvent *event)
{
    if ((watched == m_results && event->type() == QEvent::Resize)
        || (watched == m_regions && event->type() == QEvent::LayoutRequest))
        fitHeatmap();
    else if (watched == m_keyEditor && event->type() == QEvent::LayoutRequest)
        shareHeight();
    return QSplitter::eventFilter(watched, event);
}

void EditorArea::resizeEvent(QResizeEvent *event)
{
    QSplitter::resizeEvent(event);
    shareHeight();
}

} // namespace rowsmith
