#pragma once

#include "ui/keyeditor/card.h"
#include "ui/keyeditor/keymodel.h"

class QHBoxLayout;

namespace rowsmith {

/// The key as a row of cards, which takes drops from the palette and from itself.
class CardStrip : public QWidget
{
    Q_OBJECT

public:
    /// \a populateAddMenu offers what the palette does, for the button at the row's end.
    CardStrip(KeyModel &model, const std::function<void(QMenu &)> &populateAddMenu,
              QWidget *parent = nullptr);

    /// Null if the key is empty.
    Card *selectedCard() const;

Q_SIGNALS:
    /// The user wants to edit the selected part's steps.
    void activated();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void addCard();
    void refresh();
    bool handleKey(const QKeyEvent &event);
    void showMenu(size_t part, const QPoint &at);
    /// The number of the card that a drop at \a x goes before.
    size_t gapAt(double x) const;

    KeyModel &m_model;
    QHBoxLayout *m_row;
    /// Reused, since one may be in the midst of a drag. Those beyond the key's parts are hidden.
    std::vector<Card *> m_cards;
    QToolButton *m_add;
    QWidget *m_invitation;
    std::optional<size_t> m_dropGap;
};

} // namespace rowsmith
