#include "ui/findings/findingspanel.h"

#include "core/schema/descriptor.h"
#include "ui/document/commands.h"
#include "ui/findings/findingcard.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QInputDialog>

namespace rowsmith {

FindingsPanel::FindingsPanel(Document &document, Simulation &simulation, Advisor &advisor, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_simulation(simulation)
    , m_advisor(advisor)
    , m_count(named("findingCount", {}, withRole("muted", new ElidedLabel)))
    , m_empty(named("noFindings", {}, wrappingLabel("muted")))
{
    setObjectName("findings");
    QLabel *title = plainLabel(tr("Findings"));
    title->setFont(theme::scaled(font(), 1, true));
    auto *top = tight(new QHBoxLayout, 10);
    top->addWidget(title);
    top->addWidget(m_count, 1);
    auto *cards = new QWidget;
    m_list = tight(new QVBoxLayout(cards), 2);
    m_list->addWidget(m_empty);
    m_list->addStretch();
    QScrollArea *area = scrolling(cards);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *column = tight(new QVBoxLayout(this), 4);
    column->setContentsMargins(9, 7, 4, 2);
    column->addLayout(top);
    column->addWidget(area, 1);
    connect(&simulation, &Simulation::finished, this, &FindingsPanel::refresh);
    connect(&advisor, &Advisor::fixesChanged, this, &FindingsPanel::refreshFixes);
}

void FindingsPanel::addCard()
{
    const size_t number = m_cards.size();
    FindingCard *card = m_cards.emplace_back(new FindingCard);
    m_list->insertWidget(int(number), card);
    connect(card, &FindingCard::causeWanted, this, [this, number] {
        // Going there can replace the outcome.
        const std::shared_ptr<const Outcome> outcome = m_simulation.outcome();
        Q_EMIT causeWanted(outcome->findings[m_leads[number]]);
    });
    connect(card, &FindingCard::fixChosen, this,
            [this, number](size_t fix) { applyFix(m_leads[number], fix); });
    connect(card, &FindingCard::acceptToggled, this, [this, number] { toggleAccepted(m_leads[number]); });
}

void FindingsPanel::refresh()
{
    constexpr size_t mostCards = 30;
    const std::shared_ptr<const Outcome> &outcome = m_simulation.outcome();
    const std::span<const Finding> findings =
        outcome ? std::span(outcome->findings) : std::span<const Finding>();
    m_leads.clear();
    std::array<int, 3> counts{};
    for (size_t at = 0; at < findings.size(); ++at) {
        counts.at(size_t(findings[at].severity)) +=
            findings[at].accepted || findings[at].isConsequence ? 0 : 1;
        if (!findings[at].isConsequence && m_leads.size() < mostCards)
            m_leads.push_back(at);
    }
    while (m_cards.size() < m_leads.size())
        addCard();
    for (size_t number = 0; number < m_cards.size(); ++number) {
        if (number < m_leads.size()) {
            const auto lead = findings.begin() + ptrdiff_t(m_leads[number]);
            m_cards[number]->showFindings(
                {lead, std::ranges::find(lead + 1, findings.end(), false, &Finding::isConsequence)});
        }
        m_cards[number]->setVisible(number < m_leads.size());
    }
    QStringList parts;
    for (const auto &[count, pattern] : {std::pair(counts[2], tr("errors: %1")),
                                         {counts[1], tr("warnings: %1")},
                                         {counts[0], tr("advice: %1")}}) {
        if (count > 0)
            parts << fill(pattern, count);
    }
    m_count->setText(parts.join(u" · "));
    m_empty->setText(m_simulation.sample()
                         ? tr("None. This key spreads its rows and its writes, and keeps records apart.")
                         : m_simulation.problem());
    m_empty->setVisible(findings.empty());
}

void FindingsPanel::refreshFixes()
{
    const std::vector<std::vector<Fix>> &fixes = m_advisor.fixes();
    for (size_t number = 0; number < m_cards.size(); ++number)
        m_cards[number]->showFixes(number < m_leads.size() && !fixes.empty()
                                       ? std::span(fixes[m_leads[number]])
                                       : std::span<const Fix>());
    const QString awaited = fixes.empty() ? QString() : std::exchange(m_awaited, {});
    for (size_t finding = 0; finding < fixes.size() && !awaited.isEmpty(); ++finding) {
        if (const auto same = std::ranges::find(fixes[finding], awaited, &Fix::title);
            same != fixes[finding].end()) {
            applyFix(finding, size_t(same - fixes[finding].begin()));
            return;
        }
    }
}

void FindingsPanel::applyFix(size_t finding, size_t fix)
{
    const Fix chosen = m_advisor.fixes().at(finding).at(fix);
    // Text that is still being typed changes the design, so the fix must be found anew for that.
    commitPendingEdit(window());
    if (m_simulation.outcome()->design != m_document.snapshot()) {
        m_awaited = chosen.title;
        return;
    }
    if (const Status done =
            commands::replaceTable(m_document, chosen.title, *m_simulation.outcome()->design, chosen.table);
        !done)
        Q_EMIT refused(done.error().message);
}

void FindingsPanel::toggleAccepted(size_t finding)
{
    const std::shared_ptr<const Outcome> outcome = m_simulation.outcome();
    const Finding &chosen = outcome->findings[finding];
    const QString reason = chosen.accepted
        ? QString()
        : QInputDialog::getText(
              this, tr("Accept a Finding"),
              fill(tr("Why is %1 acceptable here? The reason is saved in the spec, and check passes."),
                   chosen.ruleName()))
              .trimmed();
    if (reason.isEmpty() && !chosen.accepted)
        return;
    const auto change = [&](Design &design, Focus & /*focus*/) -> Status {
        if (!design.contains(outcome->id)
            || (chosen.query && *chosen.query >= design.tables[outcome->id.table].queries.size()))
            return fail(tr("The design has changed meanwhile. Try again."));
        Entries &ofLayout = design.layout(outcome->id).accept;
        Entries &own =
            chosen.query ? design.tables[outcome->id.table].queries[*chosen.query].accept : ofLayout;
        for (Entries *entries : {&ofLayout, &own})
            std::erase_if(*entries,
                          [&](const Entry &entry) { return sameWord(entry.key, chosen.ruleName()); });
        setEntry(own, chosen.ruleName(), reason);
        return {};
    };
    if (const Status done =
            m_document.edit(chosen.accepted ? tr("Reopen Finding") : tr("Accept Finding"), change);
        !done)
        Q_EMIT refused(done.error().message);
}

} // namespace rowsmith
