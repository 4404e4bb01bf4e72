#include "ui/document/document.h"

#include "core/schema/validate.h"

#include <QScopedValueRollback>

namespace rowsmith {
namespace {

size_t within(size_t index, size_t count)
{
    return std::min(index, std::max<size_t>(count, 1) - 1);
}

/// The nearest focus that exists in \a design.
Focus fitted(Focus focus, const Design &design)
{
    if (focus.kind == ItemKind::Namespace && !namesOf(design.allNamespaces()).contains(focus.space))
        focus.kind = ItemKind::Layout;
    if (design.tables.empty())
        return {focus.kind == ItemKind::Namespace ? focus.kind : ItemKind::Design, focus.space};
    focus.layout.table = within(focus.layout.table, design.tables.size());
    if (!design.contains(focus.layout))
        focus.layout.index.reset();
    const size_t families = design.layout(focus.layout).families.size();
    if (focus.kind == ItemKind::Family && families == 0)
        focus.kind = ItemKind::Layout;
    focus.family = within(focus.family, families);
    focus.field = within(focus.field, design.tables[focus.layout.table].fields.size());
    focus.query = within(focus.query, design.tables[focus.layout.table].queries.size());
    return focus;
}

} // namespace

/// A design is a value, so before and after serve every edit.
class Document::Step : public QUndoCommand
{
public:
    Step(Document &document, const QString &label, State after, QString gesture)
        : QUndoCommand(label)
        , m_document(document)
        , m_before(document.m_state)
        , m_after(std::move(after))
        , m_gesture(std::move(gesture))
    { }

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    int id() const override { return m_gesture.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto &next = *static_cast<const Step *>(other);
        if (next.m_gesture != m_gesture || next.m_before.focus != m_after.focus)
            return false;
        m_after = next.m_after;
        setObsolete(*m_after.design == *m_before.design);
        return true;
    }

private:
    Document &m_document;
    State m_before;
    State m_after;
    QString m_gesture;
};

size_t Focus::*Focus::placeOf(ItemKind item)
{
    if (item == ItemKind::Query)
        return &Focus::query;
    return item == ItemKind::Field ? &Focus::field : &Focus::family;
}

Document::Document(QObject *parent)
    : QObject(parent)
    , m_state{std::make_shared<const Design>(), {ItemKind::Design}}
{ }

const Table *Document::table() const
{
    return design().tables.empty() ? nullptr : &design().tables[focus().layout.table];
}

const Layout *Document::layout() const
{
    return design().tables.empty() ? nullptr : &design().layout(focus().layout);
}

void Document::setFocus(Focus focus)
{
    if (focus != m_state.focus)
        show({m_state.design, std::move(focus)});
}

Status Document::edit(const QString &label, const Change &change, const QString &gesture)
{
    // A box that a change hides hands over its text, which was typed for the state before that change.
    if (m_isAnnouncing)
        return {};
    Design next = design();
    Focus nextFocus = focus();
    RS_CHECK(change(next, nextFocus));
    RS_CHECK(validate(next));
    if (next != design()) {
        m_undoStack.push(new Step(*this, label, {std::make_shared<const Design>(std::move(next)), nextFocus},
                                  gesture.isEmpty() ? gesture : gesture + toText(m_gestureNumber)));
    }
    return {};
}

void Document::replace(const QString &label, Design design)
{
    m_undoStack.push(
        new Step(*this, label, {std::make_shared<const Design>(std::move(design)), focus()}, {}));
}

void Document::reset(Design design)
{
    m_undoStack.clear();
    show({std::make_shared<const Design>(std::move(design)), {}});
    Q_EMIT wasReset();
}

void Document::show(State state)
{
    state.focus = fitted(std::move(state.focus), *state.design);
    m_state = std::move(state);
    const QScopedValueRollback announcing(m_isAnnouncing, true);
    Q_EMIT changed();
}

} // namespace rowsmith
