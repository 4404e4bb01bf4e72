#include "ui/keyeditor/chiprow.h"

#include "ui/widgets/controls.h"

#include <QMenu>

namespace rowsmith {

void addToMenu(QMenu &menu, const std::vector<Offer> &offers)
{
    for (const Offer &offer : offers)
        menu.addAction(asCaption(offer.text), offer.add)->setToolTip(asToolTip(offer.help));
}

ChipRow::ChipRow(QWidget *parent)
    : QWidget(parent)
    , m_more(menuButton(withArrow(tr("More")), "chip", [this](QMenu &menu) {
        addToMenu(menu, {m_offers.begin() + ptrdiff_t(m_shown), m_offers.end()});
    }))
{
    m_more->setParent(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ChipRow::setOffers(std::vector<Offer> offers)
{
    m_offers = std::move(offers);
    arrange();
}

QSize ChipRow::sizeHint() const
{
    return m_more->sizeHint();
}

void ChipRow::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void ChipRow::arrange()
{
    constexpr int gap = 4;
    int x = 0;
    for (m_shown = 0; m_shown < m_offers.size(); ++m_shown) {
        if (m_shown == m_chips.size()) {
            auto *added = m_chips.emplace_back(withRole("chip", new DragButton(this)));
            added->setCursor(Qt::OpenHandCursor);
            // A copy runs, since adding a part renews the offers.
            connect(added, &QToolButton::clicked, this,
                    [this, number = m_shown] { Offer(m_offers.at(number)).add(); });
            added->setFocusPolicy(Qt::StrongFocus);
        }
        DragButton *chip = m_chips[m_shown];
        const Offer &offer = m_offers[m_shown];
        chip->setText(asCaption(offer.text));
        chip->setToolTip(asToolTip(offer.help));
        chip->payload = offer.payload;
        const int chipWidth = chip->sizeHint().width();
        if (x + chipWidth + (m_shown + 1 < m_offers.size() ? gap + m_more->sizeHint().width() : 0) > width())
            break;
        chip->setGeometry(x, 0, chipWidth, height());
        x += chipWidth + gap;
    }
    for (size_t i = 0; i < m_chips.size(); ++i)
        m_chips[i]->setVisible(i < m_shown);
    m_more->setGeometry(x, 0, m_more->sizeHint().width(), height());
    m_more->setVisible(m_shown < m_offers.size());
}

} // namespace rowsmith
