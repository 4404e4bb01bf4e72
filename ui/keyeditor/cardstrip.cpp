#include "ui/keyeditor/cardstrip.h"

#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QDropEvent>
#include <QMenu>
#include <QPainter>

namespace rowsmith {
namespace {

constexpr int gapWidth = 4;

} // namespace

CardStrip::CardStrip(KeyModel &model, const std::function<void(QMenu &)> &populateAddMenu, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_row(tight(new QHBoxLayout(this), gapWidth, 5))
    , m_add(named("addPart", tr("Add a part"), menuButton(tr("+ Add part"), "add", populateAddMenu)))
    , m_invitation(plainLabel(
          tr("  This table has no row key yet. Drag a field or a recipe here, or click one."), "muted"))
{
    setObjectName("cards");
    setAcceptDrops(true);
    m_add->setFixedHeight(Card().sizeHint().height() - 2);
    m_row->addWidget(m_add);
    m_row->addWidget(m_invitation);
    m_row->addStretch();
    connect(&model, &KeyModel::changed, this, &CardStrip::refresh);
}

Card *CardStrip::selectedCard() const
{
    return m_model.selectedPart() ? m_cards.at(m_model.selected()) : nullptr;
}

void CardStrip::addCard()
{
    const size_t number = m_cards.size();
    auto *card = m_cards.emplace_back(new Card(this));
    card->setObjectName(u"card"_s + toText(number));
    card->installEventFilter(this);
    card->setContextMenuPolicy(Qt::CustomContextMenu);
    card->payload = [this, number] {
        const std::vector<Part> &parts = m_model.key().parts;
        return number < parts.size() ? std::optional(PartDrag{parts[number], number}) : std::nullopt;
    };
    connect(card, &Card::pressed, this, [this, card, number] {
        card->setFocus();
        m_model.select(number);
    });
    connect(card, &Card::removeRequested, this, [this, number] { m_model.removePart(number); });
    connect(card, &Card::customContextMenuRequested, this,
            [=, this](const QPoint &at) { showMenu(number, card->mapToGlobal(at)); });
    m_row->insertWidget(int(number), card);
}

void CardStrip::refresh()
{
    const std::vector<Part> &parts = m_model.key().parts;
    const std::vector<std::optional<size_t>> colors = partColors(m_model.key());
    const bool hadFocus = std::ranges::any_of(m_cards, &QWidget::hasFocus);
    while (m_cards.size() < parts.size())
        addCard();
    for (size_t i = 0; i < m_cards.size(); ++i) {
        if (i < parts.size())
            m_cards[i]->setPart(parts[i], m_model.traces()[i], colors[i], i == m_model.selected());
        m_cards[i]->setVisible(i < parts.size());
    }
    m_invitation->setVisible(parts.empty());
    if (hadFocus)
        (parts.empty() ? m_add : selectedCard())->setFocus();
}

bool CardStrip::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonDblClick) {
        Q_EMIT activated();
        return true;
    }
    return (event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent *>(event)))
        || QWidget::eventFilter(watched, event);
}

bool CardStrip::handleKey(const QKeyEvent &event)
{
    const size_t part = m_model.selected();
    const bool moves = event.modifiers().testFlag(Qt::ControlModifier);
    switch (event.key()) {
    case Qt::Key_Left:
        moves ? m_model.movePart(part, part - 1) : m_model.select(part - 1);
        return true;
    case Qt::Key_Right:
        moves ? m_model.movePart(part, part + 2) : m_model.select(part + 1);
        return true;
    case Qt::Key_Home:
    case Qt::Key_End:
        m_model.select(event.key() == Qt::Key_Home ? 0 : m_model.key().parts.size() - 1);
        return true;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        m_model.removePart(part);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        Q_EMIT activated();
        return true;
    default:
        return false;
    }
}

void CardStrip::showMenu(size_t part, const QPoint &at)
{
    m_model.select(part);
    QMenu menu(this);
    menu.addAction(tr("Move Left"), [&] { m_model.movePart(part, part - 1); })->setEnabled(part > 0);
    menu.addAction(tr("Move Right"), [&] { m_model.movePart(part, part + 2); })
        ->setEnabled(part + 1 < m_model.key().parts.size());
    menu.addAction(tr("Add Separator After"), [&] { m_model.insertPart(part + 1, Part::ofLiteral("#")); });
    menu.addAction(tr("Remove"), [&] { m_model.removePart(part); });
    menu.exec(at);
}

size_t CardStrip::gapAt(double x) const
{
    size_t gap = 0;
    while (gap < m_model.key().parts.size() && m_cards[gap]->geometry().center().x() < x)
        ++gap;
    return gap;
}

void CardStrip::dragEnterEvent(QDragEnterEvent *event)
{
    dragMoveEvent(event);
}

void CardStrip::dragMoveEvent(QDragMoveEvent *event)
{
    if (!PartDrag::from(*event->mimeData()))
        return;
    event->acceptProposedAction();
    m_dropGap = gapAt(event->position().x());
    update();
}

void CardStrip::dragLeaveEvent(QDragLeaveEvent * /*event*/)
{
    m_dropGap.reset();
    update();
}

void CardStrip::dropEvent(QDropEvent *event)
{
    m_dropGap.reset();
    update();
    const std::optional<PartDrag> drag = PartDrag::from(*event->mimeData());
    if (!drag)
        return;
    event->acceptProposedAction();
    const size_t gap = gapAt(event->position().x());
    if (drag->movedFrom)
        m_model.movePart(*drag->movedFrom, gap);
    else
        m_model.insertPart(gap, drag->part);
    if (Card *card = selectedCard())
        card->setFocus();
}

void CardStrip::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_dropGap)
        return;
    const QWidget *next = *m_dropGap < m_model.key().parts.size() ? m_cards[*m_dropGap] : m_add;
    QPainter(this).fillRect(next->x() - gapWidth, 2, gapWidth, height() - 4, theme::colors().accent);
}

} // namespace rowsmith
