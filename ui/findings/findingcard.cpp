#include "ui/findings/findingcard.h"

#include "ui/style/icons.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QPushButton>

namespace rowsmith {

FindingCard::FindingCard(QWidget *parent)
    : QWidget(parent)
    , m_icon(named("cause", tr("Go to the cause"), new QToolButton))
    , m_title(named("findingTitle", {}, wrappingLabel()))
    , m_accept(named("accept", {}, withRole("link", new QToolButton)))
    , m_message(named("findingMessage", {}, wrappingLabel()))
    , m_unfold(named("consequences", {}, withRole("link", new QToolButton)))
    , m_consequences(named("consequencesText", {}, wrappingLabel("muted")))
    , m_body(tight(new QVBoxLayout(this), 3))
{
    m_title->setFont(theme::scaled(font(), 1, true));
    m_title->setCursor(Qt::PointingHandCursor);
    m_icon->setToolTip(m_icon->accessibleName());
    m_unfold->setCheckable(true);
    m_consequences->hide();
    auto *top = tight(new QHBoxLayout, 2);
    top->addWidget(m_icon, 0, Qt::AlignTop);
    top->addWidget(m_title, 1);
    top->addWidget(m_accept, 0, Qt::AlignTop);
    m_body->setContentsMargins(0, 0, 0, 8);
    m_body->addLayout(top);
    m_body->addWidget(m_message);
    m_body->addWidget(m_unfold, 0, Qt::AlignLeft);
    m_body->addWidget(m_consequences);
    connect(m_icon, &QToolButton::clicked, this, &FindingCard::causeWanted);
    connect(m_accept, &QToolButton::clicked, this, &FindingCard::acceptToggled);
    connect(m_unfold, &QToolButton::toggled, m_consequences, &QWidget::setVisible);
}

void FindingCard::showFindings(std::span<const Finding> findings)
{
    const Finding &lead = findings.front();
    const QStringList severities = {tr("Advice"), tr("Warning"), tr("Error")};
    m_icon->setIcon(severityIcon(lead.accepted ? std::nullopt : std::optional(lead.severity)));
    m_title->setText(lead.title);
    m_title->setToolTip(fill(u"%1: %2"_s, severities.at(int(lead.severity)), lead.ruleName()));
    setRole(m_title, lead.failsCheck() ? "bad" : "");
    m_message->setText(lead.accepted ? fill(tr("Accepted: %1"), *lead.accepted) : lead.message);
    setRole(m_message, lead.accepted ? "muted" : "");
    m_accept->setText(lead.accepted ? tr("Reopen") : tr("Accept…"));
    m_accept->setVisible(lead.severity != Severity::Advice || lead.accepted);

    QStringList consequences;
    for (const Finding &finding : findings.subspan(1))
        consequences << finding.title + tr(". ") + finding.message;
    m_consequences->setText(consequences.join(u"\n\n"));
    m_unfold->setText(withArrow(fill(tr("What follows from it (%1)"), consequences.size())));
    m_unfold->setVisible(!consequences.isEmpty());
    m_unfold->setChecked(m_unfold->isChecked() && !consequences.isEmpty());
}

void FindingCard::showFixes(std::span<const Fix> fixes)
{
    if (m_fixes) {
        // Its button may be the one whose click led here.
        m_fixes->hide();
        std::exchange(m_fixes, nullptr)->deleteLater();
    }
    if (fixes.empty())
        return;
    m_fixes = new QWidget;
    auto *column = tight(new QVBoxLayout(m_fixes), 3);
    for (size_t number = 0; number < fixes.size(); ++number) {
        const Fix &fix = fixes[number];
        const QString caption = fontMetrics().elidedText(fix.title, Qt::ElideMiddle, width() * 3 / 4);
        auto *button = named("fix", fix.title,
                             withRole(number == 0 ? "primary" : "", new QPushButton(asCaption(caption))));
        // A click that took the focus would commit typed text, and the button would be gone before its
        // release.
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolTip(asToolTip(fix.title));
        connect(button, &QPushButton::clicked, this, [this, number] { Q_EMIT fixChosen(number); });
        QLabel *effect = named("effect", {}, wrappingLabel("muted"));
        effect->setText(fix.price.isEmpty() ? fix.effect
                                            : fill(tr("%1\nBut then: %2"), fix.effect, fix.price).trimmed());
        auto *row = tight(new QHBoxLayout);
        row->addWidget(button, 0, Qt::AlignTop);
        row->addWidget(effect, 1);
        column->addLayout(row);
    }
    m_body->insertWidget(m_body->indexOf(m_unfold), m_fixes);
    m_fixes->show();
}

void FindingCard::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        Q_EMIT causeWanted();
}

} // namespace rowsmith
