#pragma once

#include "ui/document/advisor.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace rowsmith {

class FindingCard;

/// The findings of the table on show, worst first.
class FindingsPanel : public QWidget
{
    Q_OBJECT

public:
    FindingsPanel(Document &document, Simulation &simulation, Advisor &advisor, QWidget *parent = nullptr);

Q_SIGNALS:
    void causeWanted(const rowsmith::Finding &finding);
    void refused(const QString &reason);

private:
    void addCard();
    void refresh();
    void refreshFixes();
    void applyFix(size_t finding, size_t fix);
    void toggleAccepted(size_t finding);

    Document &m_document;
    Simulation &m_simulation;
    Advisor &m_advisor;
    QLabel *m_count;
    QLabel *m_empty;
    QVBoxLayout *m_list;
    /// They are reused, since making widgets anew would slow each edit.
    std::vector<FindingCard *> m_cards;
    /// For each card on show, the place of its finding.
    std::vector<size_t> m_leads;
    /// The title of a fix to apply when the fixes next arrive.
    QString m_awaited;
};

} // namespace rowsmith
