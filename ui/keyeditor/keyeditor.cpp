#include "ui/keyeditor/keyeditor.h"

#include "ui/keyeditor/cardstrip.h"
#include "ui/keyeditor/stepbar.h"
#include "ui/keyeditor/templateedit.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QApplication>
#include <QGridLayout>
#include <QMenu>
#include <QScrollBar>

namespace rowsmith {
namespace {

/// One row that scrolls sideways when it is too long, and grows by its scroll bar.
QScrollArea *sideways(QWidget *row)
{
    QScrollArea *area = scrolling(row);
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto fit = [area, row] {
        const QScrollBar *bar = area->horizontalScrollBar();
        area->setFixedHeight(std::max(row->sizeHint().height(), row->minimumHeight())
                             + (bar->maximum() > 0 ? bar->sizeHint().height() : 0));
    };
    QObject::connect(area->horizontalScrollBar(), &QScrollBar::rangeChanged, area, fit);
    QObject::connect(qApp, &QApplication::focusChanged, area, [area, row](QWidget * /*old*/, QWidget *now) {
        if (row->isAncestorOf(now))
            area->ensureWidgetVisible(now, 20, 0);
    });
    fit();
    return area;
}

} // namespace

KeyEditor::KeyEditor(Document &document, Simulation &simulation, QWidget *parent)
    : QWidget(parent)
    , m_model(new KeyModel(document, simulation, this))
{
    setObjectName("keyPage");
    auto *fields = named("fieldChips", tr("Fields"), new ChipRow);
    auto *recipes = named("recipeChips", tr("Recipes"), new ChipRow);
    recipes->setOffers(recipeOffers());
    auto *cards = new CardStrip(*m_model, [this](QMenu &menu) {
        addToMenu(menu, fieldOffers());
        menu.addSeparator();
        addToMenu(menu, recipeOffers());
    });
    auto *well = withRole("well", new QFrame);
    tight(new QVBoxLayout(well))->addWidget(sideways(cards));
    auto *steps = new StepBar(*m_model);
    auto *text = named("template", tr("Row key as text"), new TemplateEdit(*m_model));
    auto *notice = named("keyNotice", {}, new Notice);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(10, 8, 10, 8);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(6);
    const auto addRow = [&](const QString &label, QWidget *widget) {
        const int row = grid->rowCount();
        if (!label.isEmpty())
            grid->addWidget(plainLabel(label, "muted"), row, 0);
        grid->addWidget(widget, row, label.isEmpty() ? 0 : 1, 1, label.isEmpty() ? 2 : 1);
    };
    addRow(tr("Fields"), fields);
    addRow(tr("Recipes"), recipes);
    addRow({}, well);
    addRow(tr("Steps"), sideways(steps));
    addRow(tr("Text"), text);
    addRow({}, notice);
    grid->setRowStretch(grid->rowCount(), 1);

    connect(m_model, &KeyModel::keyChanged, this, [this, fields] { fields->setOffers(fieldOffers()); });
    connect(m_model, &KeyModel::refused, notice,
            [notice](const QString &reason) { notice->complain(reason); });
    connect(text, &TemplateEdit::errorChanged, notice,
            [notice](const QString &message) { notice->complain(message); });
    connect(cards, &CardStrip::activated, steps, &StepBar::beginEditing);
}

std::vector<Offer> KeyEditor::fieldOffers()
{
    const auto offer = [this](const QString &text, const QString &help, const Part &part) {
        return Offer{text, help, [this, part] { m_model->insertPart(m_model->key().parts.size(), part); },
                     [part] { return PartDrag{part}; }};
    };
    // First, so that a table of many fields does not hide it.
    std::vector<Offer> offers = {
        offer(tr("# Literal"), tr("Fixed bytes, such as a separator."), Part::ofLiteral("#"))};
    for (const FieldType &field : m_model->scope().fields)
        offers.push_back(offer(
            field.name,
            fill(tr("A field of type %1. Click to add it, or drag it into place."), typeName(field.type)),
            Part::ofField(field.name)));
    return offers;
}

std::vector<Offer> KeyEditor::recipeOffers()
{
    std::vector<Offer> offers;
    for (const Recipe &recipe : recipes()) {
        const auto payload = [this, &recipe]() -> std::optional<PartDrag> {
            const Result<Part> part = partFor(recipe, m_model->key(), m_model->scope());
            return part ? std::optional(PartDrag{*part}) : std::nullopt;
        };
        offers.push_back({recipe.name, recipe.help + u'\n' + recipe.text,
                          [this, &recipe] { m_model->applyRecipe(recipe); }, payload});
    }
    return offers;
}

} // namespace rowsmith
