#pragma once

#include "core/schema/design.h"

#include <QObject>
#include <QUndoStack>

namespace rowsmith {

enum class ItemKind : uint8_t { Design, Namespace, Layout, Family, Field, Query };

/// What the user is looking at. It is undone with an edit, so that undo shows what it changed.
struct Focus
{
    /// What the outline has selected.
    ItemKind kind = ItemKind::Layout;
    QString space = {};
    /// The table or index whose chart is shown, if the design has any.
    LayoutId layout = {};
    size_t family = 0;
    size_t field = 0;
    size_t query = 0;
    bool operator==(const Focus &) const = default;

    /// The member that picks a family, a field or a query.
    static size_t Focus::*placeOf(ItemKind item);
};

/// The open design and its undo history. The design is always valid: an edit that would break it is refused.
class Document : public QObject
{
    Q_OBJECT

public:
    using Change = std::function<Status(Design &, Focus &)>;

    explicit Document(QObject *parent = nullptr);

    const Design &design() const { return *m_state.design; }
    /// The same, for another thread to keep.
    std::shared_ptr<const Design> snapshot() const { return m_state.design; }
    /// Those in focus, or null.
    const Table *table() const;
    const Layout *layout() const;

    const Focus &focus() const { return m_state.focus; }
    void setFocus(Focus focus);

    /// Applies \a change to a copy, as one step of undo. Edits with the same \a gesture, such as the moves of
    /// a slider, make one step until endGesture().
    Status edit(const QString &label, const Change &change, const QString &gesture = {});
    void endGesture() { ++m_gestureNumber; }

    /// As a step of undo, even if only comments differ.
    void replace(const QString &label, Design design);
    /// Starts afresh, with no history.
    void reset(Design design);

    QUndoStack *undoStack() { return &m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

Q_SIGNALS:
    /// The design or the focus.
    void changed();
    /// Another design was opened.
    void wasReset();

private:
    struct State
    {
        std::shared_ptr<const Design> design;
        Focus focus;
    };
    class Step;

    void show(State state);

    State m_state;
    QUndoStack m_undoStack;
    int m_gestureNumber = 0;
    bool m_isAnnouncing = false;
};

} // namespace rowsmith
