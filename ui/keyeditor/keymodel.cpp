#include "ui/keyeditor/keymodel.h"

#include "core/key/syntax.h"
#include "core/schema/edits.h"

namespace rowsmith {

KeyModel::KeyModel(Document &document, Simulation &simulation, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_simulation(simulation)
{
    connect(&document, &Document::changed, this, &KeyModel::refresh);
    connect(&document, &Document::wasReset, this, &KeyModel::keyChanged);
    connect(&simulation, &Simulation::finished, this, &KeyModel::retrace);
    connect(&simulation, &Simulation::rowSelected, this, &KeyModel::retrace);
    refresh();
}

void KeyModel::refresh()
{
    const Table *table = m_document.table();
    const Template key = table ? m_document.layout()->rowkey : Template();
    const Scope scope = table ? m_document.design().scopeOf(*table).value_or(Scope()) : Scope();
    const bool otherLayout = std::exchange(m_id, m_document.focus().layout) != m_document.focus().layout;
    if (!otherLayout && key == m_key && scope.fields == m_scope.fields)
        return;
    m_key = key;
    m_scope = scope;
    m_program = KeyProgram::compile(m_key, m_scope).value_or(KeyProgram());
    m_selected = otherLayout || m_key.isEmpty() ? 0 : std::min(m_selected, m_key.parts.size() - 1);
    m_traces.clear();
    Q_EMIT keyChanged();
    retrace();
}

void KeyModel::retrace()
{
    std::vector<PartTrace> traces(m_key.parts.size());
    const KeyedSample *sample = m_simulation.sample();
    const std::optional<size_t> row = m_simulation.selectedRow();
    // The last sample serves a newer key too, so the cards need not wait for its analysis.
    if (row && m_simulation.outcome()->id.table == m_id.table) {
        if (const Result<KeyProgram> program = KeyProgram::compile(m_key, sample->source->scope()))
            traces = program->trace(sample->source->rowAt(sample->selection.rows[*row], program->fields()));
    }
    if (std::exchange(m_traces, traces) != traces || traces.empty())
        Q_EMIT changed();
}

void KeyModel::select(size_t part)
{
    if (part < m_key.parts.size() && std::exchange(m_selected, part) != part)
        Q_EMIT changed();
}

void KeyModel::insertPart(size_t at, const Part &part)
{
    Template key = m_key;
    insertItem(key.parts, std::min(at, key.parts.size()), part);
    commit(tr("Add Part"), std::move(key), at);
}

void KeyModel::applyRecipe(const Recipe &recipe)
{
    if (const Result<Part> part = partFor(recipe, m_key, m_scope))
        insertPart(recipe.leads ? 0 : m_key.parts.size(), *part);
    else
        Q_EMIT refused(part.error().message);
}

void KeyModel::movePart(size_t from, size_t gap)
{
    if (from >= m_key.parts.size() || gap > m_key.parts.size())
        return;
    const size_t to = gap > from ? gap - 1 : gap;
    Template key = m_key;
    moveItem(key.parts, from, to);
    commit(tr("Move Part"), std::move(key), to);
}

void KeyModel::removePart(size_t part)
{
    if (part >= m_key.parts.size())
        return;
    Template key = m_key;
    removeItem(key.parts, part);
    commit(tr("Remove Part"), std::move(key), part);
}

bool KeyModel::changeSelected(const QString &label, const std::function<Status(Part &)> &change)
{
    Template key = m_key;
    if (!selectedPart())
        return false;
    if (const Status done = change(key.parts[m_selected]); !done) {
        Q_EMIT refused(done.error().message);
        return false;
    }
    return commit(label, std::move(key), m_selected);
}

bool KeyModel::commit(const QString &label, Template key, size_t select)
{
    // Literals that come to stand together are joined, which moves the parts after them.
    Template upToSelected{
        {key.parts.begin(), key.parts.begin() + ptrdiff_t(std::min(select + 1, key.parts.size()))}};
    upToSelected.normalise();
    key.normalise();
    const Status done = store(label, key, {});
    Q_EMIT refused(done ? QString() : done.error().message);
    if (done && !upToSelected.isEmpty())
        this->select(upToSelected.parts.size() - 1);
    return done.has_value();
}

Status KeyModel::setText(const QString &text)
{
    RS_TRY(const Template key, parseTemplate(text));
    RS_CHECK(KeyProgram::compile(key, m_scope));
    return store(tr("Edit Row Key"), key, u"typing"_s);
}

Status KeyModel::store(const QString &label, const Template &key, const QString &gesture)
{
    const auto change = [&](Design &design, Focus &focus) -> Status {
        if (design.contains(focus.layout))
            design.layout(focus.layout).rowkey = key;
        return {};
    };
    return m_document.edit(label, change, gesture);
}

std::vector<std::optional<size_t>> partColors(const Template &key)
{
    std::vector<std::optional<size_t>> colors;
    colors.reserve(key.parts.size());
    size_t next = 0;
    for (const Part &part : key.parts)
        colors.push_back(part.isLiteral() ? std::nullopt : std::optional(next++));
    return colors;
}

} // namespace rowsmith
