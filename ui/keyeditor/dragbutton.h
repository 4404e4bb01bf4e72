#pragma once

#include "core/key/template.h"

#include <QToolButton>

class QMimeData;

namespace rowsmith {

/// What is dragged onto the key: a new part, or one of its own.
struct PartDrag
{
    Part part;
    std::optional<size_t> movedFrom = {};

    std::unique_ptr<QMimeData> toMimeData() const;
    static std::optional<PartDrag> from(const QMimeData &data);
};

/// A button that can also be dragged: a chip of the palette, or a card.
class DragButton : public QToolButton
{
    Q_OBJECT

public:
    using QToolButton::QToolButton;

    /// What dragging it carries. Unset if it cannot be dragged now.
    std::function<std::optional<PartDrag>()> payload;

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QPoint m_pressedAt;
};

} // namespace rowsmith
