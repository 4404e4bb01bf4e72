#include "ui/compare/suggestdialog.h"

#include "core/formats/checkreport.h"
#include "ui/compare/comparepanel.h"
#include "ui/document/commands.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>

namespace rowsmith {

SuggestDialog::SuggestDialog(Document &document, Worker &worker, ComparePanel &comparison, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_design(document.snapshot())
    , m_comparison(comparison)
    , m_job(worker)
    , m_heading(wrappingLabel())
    , m_progress(named("searching", tr("Progress"), new QProgressBar))
    , m_notice(named("suggestNotice", {}, new Notice))
{
    setWindowTitle(tr("Suggest a Key"));
    m_heading->setText(fill(tr("Simulating keys for %1…"), document.table()->name));
    m_progress->setTextVisible(false);
    auto *cards = new QWidget;
    m_cards = tight(new QVBoxLayout(cards));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_heading);
    column->addWidget(m_progress);
    column->addWidget(m_notice);
    column->addWidget(scrolling(cards), 1);
    column->addWidget(buttons);
    resize(900, 600);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&worker, &Worker::progressed, this, [this](const QString & /*stage*/, double done) {
        m_progress->setValue(int(done * m_progress->maximum()));
    });

    const auto work = [design = m_design, table = document.focus().layout.table](Analyzer &analyzer,
                                                                                 const Job &job) {
        return suggestKeys(*design, table, analyzer, job);
    };
    m_job.start(work, [this](const Result<std::vector<Suggestion>> &suggestions) { present(suggestions); });
}

void SuggestDialog::present(const Result<std::vector<Suggestion>> &suggestions)
{
    m_progress->hide();
    m_heading->setVisible(suggestions.has_value());
    if (!suggestions) {
        m_notice->complain(suggestions.error().inWords());
        return;
    }
    const Table &table = suggestions->front().trial.table();
    m_heading->setText(
        fill(tr("Keys for %1, the best first. Each was simulated on its workload."), table.name));
    if (table.queries.empty())
        m_notice->inform(tr("The table has no queries, so these keys are chosen for writes alone. Add "
                            "queries, and they will suit your reads too."));
    for (const Suggestion &suggestion : *suggestions)
        m_cards->addWidget(cardFor(suggestion, &suggestion == suggestions->data()));
    m_cards->addStretch();
}

QWidget *SuggestDialog::cardFor(const Suggestion &suggestion, bool isBest)
{
    QStringList facts = describeTrial(suggestion.trial);
    auto *title = new ElidedLabel(suggestion.title);
    title->setFont(theme::scaled(font(), 1.1, true));
    auto *compare = named("useAndCompare", {}, new QPushButton(tr("Compare")));
    auto *use = named("use", fill(tr("Use: %1"), suggestion.title),
                      withRole(isBest ? "primary" : "", new QPushButton(tr("Use This Key"))));
    compare->setToolTip(tr("Use it, and show it beside the key that the table has now."));
    compare->setEnabled(!m_document.table()->rowkey.isEmpty());
    use->setDefault(isBest);
    for (QPushButton *button : {compare, use})
        connect(button, &QPushButton::clicked, this,
                [this, table = suggestion.trial.table(), compares = button == compare] {
                    this->use(table, compares);
                });
    auto *top = tight(new QHBoxLayout);
    top->addWidget(title, 1);
    top->addWidget(compare);
    top->addWidget(use);

    auto *card = withRole("panel", new QFrame);
    auto *column = tight(new QVBoxLayout(card), 4, 10);
    column->addLayout(top);
    const auto add = [&](const QString &text, const char *role) {
        QLabel *label = wrappingLabel(role);
        label->setText(text);
        column->addWidget(label);
        return label;
    };
    add(facts.takeFirst(), "")->setFont(theme::fixedFont());
    add(suggestion.tradeOff, "");
    add(facts.join(u'\n'), "muted");
    return card;
}

void SuggestDialog::use(const Table &table, bool compares)
{
    m_document.setFocus({.layout = {m_document.focus().layout.table}});
    if (compares)
        m_comparison.pinBefore(table);
    if (m_notice->report(commands::replaceTable(m_document, tr("Use Suggested Key"), *m_design, table)))
        accept();
}

} // namespace rowsmith
