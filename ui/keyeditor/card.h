#pragma once

#include "core/key/program.h"
#include "ui/keyeditor/dragbutton.h"

namespace rowsmith {

/// One part of the key: its source, its steps, and what it makes of the example row.
class Card : public DragButton
{
    Q_OBJECT

public:
    explicit Card(QWidget *parent = nullptr);

    /// \a color is unset for a literal.
    void setPart(const Part &part, const PartTrace &trace, std::optional<size_t> color, bool isSelected);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void removeRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QRect closeBox() const;

    QString m_title;
    QString m_steps;
    QString m_example;
    QString m_length;
    std::optional<size_t> m_color;
    bool m_isSelected = false;
    bool m_hasProblem = false;
};

} // namespace rowsmith
