#pragma once

#include "core/key/recipes.h"
#include "ui/document/simulation.h"

namespace rowsmith {

/// The row key in focus, as the editor's widgets see it: its parts, the one that is selected, what they
/// make of the example row, and the edits to them. An edit that does not fit is refused with the reason.
class KeyModel : public QObject
{
    Q_OBJECT

public:
    KeyModel(Document &document, Simulation &simulation, QObject *parent = nullptr);

    const Template &key() const { return m_key; }
    const Scope &scope() const { return m_scope; }
    const KeyProgram &program() const { return m_program; }
    /// One for each part; they are empty until there is a sample.
    const std::vector<PartTrace> &traces() const { return m_traces; }

    size_t selected() const { return m_selected; }
    /// Null if the key is empty.
    const Part *selectedPart() const
    {
        return m_selected < m_key.parts.size() ? &m_key.parts[m_selected] : nullptr;
    }
    void select(size_t part);

    void insertPart(size_t at, const Part &part);
    /// At the front if it spreads rows, or else at the end.
    void applyRecipe(const Recipe &recipe);
    /// To the gap before \a gap, as counted before the move.
    void movePart(size_t from, size_t gap);
    void removePart(size_t part);
    bool changeSelected(const QString &label, const std::function<Status(Part &)> &change);

    /// For the text box, whose keystrokes make one step of undo. An error has its column.
    Status setText(const QString &text);
    void endTyping() { m_document.endGesture(); }

Q_SIGNALS:
    /// The key, or the table that it belongs to.
    void keyChanged();
    /// That, the selection or the example.
    void changed();
    void refused(const QString &reason);

private:
    bool commit(const QString &label, Template key, size_t select);
    Status store(const QString &label, const Template &key, const QString &gesture);
    void refresh();
    void retrace();

    Document &m_document;
    Simulation &m_simulation;
    LayoutId m_id;
    Template m_key;
    Scope m_scope;
    KeyProgram m_program;
    std::vector<PartTrace> m_traces;
    size_t m_selected = 0;
};

/// For each part, the number of its colour; unset for a literal.
std::vector<std::optional<size_t>> partColors(const Template &key);

} // namespace rowsmith
