#include "ui/forms/pages.h"

#include "core/schema/edits.h"
#include "ui/forms/itemlistpage.h"
#include "ui/widgets/controls.h"

#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>

namespace rowsmith::pages {
namespace {

template<typename Item>
const Item *itemAt(const std::vector<Item> &items, size_t place)
{
    return place < items.size() ? &items[place] : nullptr;
}

const Design *designIn(const Design &design, const Focus & /*focus*/)
{
    return &design;
}

const Table *tableIn(const Design &design, const Focus &focus)
{
    return itemAt(design.tables, focus.layout.table);
}

const Layout *layoutIn(const Design &design, const Focus &focus)
{
    return design.contains(focus.layout) ? &design.layout(focus.layout) : nullptr;
}

const Index *indexIn(const Design &design, const Focus &focus)
{
    const Table *table = tableIn(design, focus);
    return table && focus.layout.index ? itemAt(table->indexes, *focus.layout.index) : nullptr;
}

const Field *fieldIn(const Design &design, const Focus &focus)
{
    const Table *table = tableIn(design, focus);
    return table ? itemAt(table->fields, focus.field) : nullptr;
}

const Family *familyIn(const Design &design, const Focus &focus)
{
    const Layout *layout = layoutIn(design, focus);
    return layout ? itemAt(layout->families, focus.family) : nullptr;
}

void refitTable(Table &table, const Table & /*before*/, const Design & /*design*/, const Focus & /*focus*/)
{
    const auto time = std::ranges::find(table.fields, ValueType::Time, &Field::type);
    if (table.rollover.every && table.rollover.by.isEmpty() && time != table.fields.end())
        table.rollover.by = time->name;
}

QWidget *page(const char *name, QWidget *widget)
{
    widget->setObjectName(name);
    return widget;
}

/// The keys of a generator say nothing of a field that is read from a file, and the other way about.
void showBySource(Binding &binding, Document &document)
{
    static const QStringList ofFile = {u"header"_s, u"format"_s};
    static const QStringList ofBoth = {u"name"_s,   u"type"_s,  u"values"_s,
                                       u"column"_s, u"store"_s, u"description"_s};
    if (ofBoth.contains(binding.property->key))
        return;
    binding.get = [&document, get = binding.get,
                   needsFile = ofFile.contains(binding.property->key)]() -> std::optional<Value> {
        const Field *field = fieldIn(document.design(), document.focus());
        return field && document.table()->readsFromFile(*field) == needsFile ? get() : std::nullopt;
    };
}

} // namespace

QWidget *fields(Document &document)
{
    const auto refit = [](Field &field, const Field &before, const Design &design, const Focus &focus) {
        refitField(field, before, *tableIn(design, focus));
    };
    std::vector<Binding> bindings =
        Binder<Field>{document, ItemKind::Field, fieldProperties(), fieldIn, refit}.bind();
    for (Binding &binding : bindings)
        showBySource(binding, document);
    return page("fieldsPage", new ItemListPage(document, ItemKind::Field, bindings));
}

QWidget *families(Document &document)
{
    return page(
        "familiesPage",
        new ItemListPage(document, ItemKind::Family,
                         Binder<Family>{document, ItemKind::Family, familyProperties(), familyIn}.bind()));
}

QWidget *queries(Document &document)
{
    const auto queryIn = [](const Design &design, const Focus &focus) {
        const Table *table = tableIn(design, focus);
        return table ? itemAt(table->queries, focus.query) : nullptr;
    };
    const auto refit = [](Query &query, const Query &before, const Design & /*design*/,
                          const Focus & /*focus*/) {
        // A span is in its field's units.
        if (query.range != before.range)
            query.span.clear();
    };
    return page(
        "queriesPage",
        new ItemListPage(document, ItemKind::Query,
                         Binder<Query>{document, ItemKind::Query, queryProperties(), queryIn, refit}.bind()));
}

QWidget *assumptions(Document &document)
{
    auto *form = new PropertyForm(document);
    form->addHeading(Tr::tr("Assumptions"));
    form->addRows(Binder<Table>{document, ItemKind::Layout, tableProperties(), tableIn}.bind({u"sizing"_s}));
    form->addRows(Binder<Layout>{document, ItemKind::Layout, layoutProperties(), layoutIn}.bind(
        {u"options/max_filesize"_s}));
    form->addRows(Binder<Design>{document, ItemKind::Design, designProperties(), designIn}.bind(
        {u"cluster/region_servers"_s, u"cluster/heap"_s}));
    return form;
}

QWidget *workload(Document &document, QAction *chooseSampleFile)
{
    const Binder<Table> table{document, ItemKind::Layout, tableProperties(), tableIn, refitTable};
    auto *form = new PropertyForm(document);
    form->addHeading(Tr::tr("Traffic"));
    form->addRows(table.bind({u"workload"_s, u"identity"_s}));

    form->addHeading(Tr::tr("Sample"));
    auto *buttons = new QWidget;
    auto *choose = named("chooseSampleFile", {}, new QPushButton(Tr::tr("Choose a File of Real Rows…")));
    QObject::connect(choose, &QPushButton::clicked, chooseSampleFile, &QAction::trigger);
    tight(new QHBoxLayout(buttons))->addWidget(choose, 0, Qt::AlignLeft);
    form->addWidget(buttons);
    form->addRows(table.bind({u"sample"_s}));

    form->addHeading(Tr::tr("Rollover"));
    form->addRows(table.bind({u"rollover"_s}));
    return page("workloadPage", scrolling(form));
}

QWidget *options(Document &document)
{
    const Binder<Layout> layout{document, ItemKind::Layout, layoutProperties(), layoutIn};
    auto *form = new PropertyForm(document);
    form->addRows(layout.bind({u"name"_s, u"description"_s}));
    form->addRows(Binder<Index>{document, ItemKind::Layout, indexProperties(), indexIn}.bind({u"include"_s}));
    form->addRows(layout.bind({u"options"_s, u"coprocessors"_s, u"accept"_s}));
    return page("optionsPage", scrolling(form));
}

QWidget *design(Document &document)
{
    auto *form = new PropertyForm(document);
    form->addHeading(Tr::tr("Design"));
    form->addRows(Binder<Design>{document, ItemKind::Design, designProperties(), designIn}.bind());

    auto *zone = form->findChild<QLineEdit *>(u"time_zone"_s);
    // Listing the zones takes a while, so it waits until they are wanted.
    const auto addCompleter = [zone] {
        auto *completer = new QCompleter(TimeZone::knownNames(), zone);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setFilterMode(Qt::MatchContains);
        QObject::connect(
            completer, qOverload<const QString &>(&QCompleter::activated), zone,
            [zone] {
                zone->setModified(true);
                Q_EMIT zone->editingFinished();
            },
            Qt::QueuedConnection);
        zone->setCompleter(completer);
    };
    QObject::connect(zone, &QLineEdit::textEdited, zone, addCompleter, Qt::SingleShotConnection);
    return page("designPage", scrolling(form));
}

QWidget *nameSpace(Document &document)
{
    // A namespace that only table names mention is listed in the design once it has something to say.
    const auto listed = [](auto &design, const Focus &focus) {
        return std::ranges::find(design.namespaces, focus.space, &Namespace::name);
    };
    std::vector<Binding> bindings;
    for (const Property<Namespace> &property : namespaceProperties()) {
        const auto get = [&document, &property, listed]() -> std::optional<Value> {
            const auto space = listed(document.design(), document.focus());
            return property.get(
                space == document.design().namespaces.end() ? Namespace{document.focus().space} : *space);
        };
        const auto set = [&document, &property, listed](const Value &value) {
            if (property.key == u"name")
                return commands::rename(document, ItemKind::Namespace, value.text);
            return document.edit(fill(Tr::tr("Set %1"), property.label), [&](Design &design, Focus &focus) {
                if (listed(design, focus) == design.namespaces.end())
                    design.namespaces.push_back({focus.space});
                return property.set(*listed(design, focus), value);
            });
        };
        bindings.push_back({&property, get, set});
    }
    auto *form = new PropertyForm(document);
    form->addHeading(Tr::tr("Namespace"));
    form->addRows(bindings);
    return page("namespacePage", scrolling(form));
}

} // namespace rowsmith::pages
