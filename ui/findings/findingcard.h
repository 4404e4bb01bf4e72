#pragma once

#include "core/advice/fixes.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace rowsmith {

/// One finding, with its fixes, and its consequences folded under it.
class FindingCard : public QWidget
{
    Q_OBJECT

public:
    explicit FindingCard(QWidget *parent = nullptr);

    /// The first leads.
    void showFindings(std::span<const Finding> findings);
    void showFixes(std::span<const Fix> fixes);

Q_SIGNALS:
    void causeWanted();
    void fixChosen(size_t fix);
    /// The user wants to accept it, or to take that back.
    void acceptToggled();

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    QToolButton *m_icon;
    QLabel *m_title;
    QToolButton *m_accept;
    QLabel *m_message;
    QWidget *m_fixes = nullptr;
    QToolButton *m_unfold;
    QLabel *m_consequences;
    QVBoxLayout *m_body;
};

} // namespace rowsmith
