#pragma once

#include "ui/keyeditor/dragbutton.h"

namespace rowsmith {

/// Something that the palette offers for the key.
struct Offer
{
    QString text;
    QString help;
    std::function<void()> add;
    std::function<std::optional<PartDrag>()> payload;
};

void addToMenu(QMenu &menu, const std::vector<Offer> &offers);

/// One line of chips to click or drag. Those that do not fit go into a menu at its end.
class ChipRow : public QWidget
{
    Q_OBJECT

public:
    explicit ChipRow(QWidget *parent = nullptr);

    void setOffers(std::vector<Offer> offers);
    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();

    std::vector<Offer> m_offers;
    /// As many as were ever shown at once. They are reused, since one may be in the midst of a drag.
    std::vector<DragButton *> m_chips;
    size_t m_shown = 0;
    QToolButton *m_more;
};

} // namespace rowsmith
