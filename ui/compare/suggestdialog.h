#pragma once

#include "core/advice/suggest.h"
#include "ui/document/document.h"
#include "ui/document/worker.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QVBoxLayout;

namespace rowsmith {

class ComparePanel;
class Notice;

/// Searches for keys for the table in focus, and applies the one that the user picks.
class SuggestDialog : public QDialog
{
    Q_OBJECT

public:
    SuggestDialog(Document &document, Worker &worker, ComparePanel &comparison, QWidget *parent = nullptr);

private:
    void present(const Result<std::vector<Suggestion>> &suggestions);
    QWidget *cardFor(const Suggestion &suggestion, bool isBest);
    void use(const Table &table, bool compares);

    Document &m_document;
    std::shared_ptr<const Design> m_design;
    ComparePanel &m_comparison;
    LatestJob m_job;
    QLabel *m_heading;
    QProgressBar *m_progress;
    Notice *m_notice;
    QVBoxLayout *m_cards;
};

} // namespace rowsmith
