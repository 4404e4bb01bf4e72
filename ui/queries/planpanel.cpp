#include "ui/queries/planpanel.h"

#include "ui/export/highlighter.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace rowsmith {

PlanPanel::PlanPanel(Document &document, Simulation &simulation, Worker &worker, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_simulation(simulation)
    , m_job(worker)
    , m_queries(named("planQuery", tr("Query"), new ComboBox))
    , m_copy(named("copyCommands", tr("Copy the commands"), new QPushButton(tr("Copy"))))
    , m_summary(named("planSummary", {}, wrappingLabel()))
    , m_notice(named("planNotice", {}, new Notice))
    , m_form(tight(new QFormLayout, 4))
    , m_view(named("commands", tr("Shell commands"), withRole("flat", new QPlainTextEdit)))
{
    m_queries->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_view->setReadOnly(true);
    m_view->setTabChangesFocus(true);
    m_view->setMinimumHeight(fontMetrics().height() * 3);
    m_view->setFont(theme::scaled(theme::fixedFont(), 0.92));
    new Highlighter(m_view->document());
    auto *top = tight(new QHBoxLayout);
    top->addWidget(m_queries, 1);
    top->addWidget(m_copy);
    auto *content = new QWidget;
    auto *column = tight(new QVBoxLayout(content), 5, 6);
    column->addLayout(top);
    column->addWidget(m_summary);
    column->addLayout(m_form);
    column->addWidget(m_notice);
    column->addWidget(m_view, 1);
    m_view->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    tight(new QVBoxLayout(this))->addWidget(scrolling(content));

    // The chart comes first: this waits for a pause in the edits.
    m_pause.setSingleShot(true);
    m_pause.setInterval(40);
    connect(&m_pause, &QTimer::timeout, this, &PlanPanel::plan);
    connect(&document, &Document::changed, this, &PlanPanel::follow);
    connect(&simulation, &Simulation::retried, this, &PlanPanel::follow);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_commands); });
    connect(m_queries, &QComboBox::activated, this, [this](int number) {
        Focus focus = m_document.focus();
        focus.query = size_t(number);
        m_document.setFocus(focus);
    });
}

const Query *PlanPanel::query() const
{
    const Table *table = m_document.table();
    return table && !table->queries.empty() ? &table->queries[m_document.focus().query] : nullptr;
}

void PlanPanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    follow();
}

void PlanPanel::hideEvent(QHideEvent *event)
{
    QWidget::hideEvent(event);
    m_pause.stop();
    m_job.cancel();
    m_simulation.lightRegions({});
}

void PlanPanel::follow()
{
    if (!isVisible())
        return;
    const Query *current = query();
    m_job.cancel();
    m_queries->clear();
    m_queries->setVisible(current != nullptr);
    m_copy->setVisible(current != nullptr);
    m_copy->setEnabled(false);
    const QStringList fields = current ? current->givenFields() : QStringList();
    if (!std::ranges::is_permutation(fields, m_values, {}, {},
                                     &std::pair<const QString, QLineEdit *>::first)) {
        m_values.clear();
        while (m_form->rowCount() > 0)
            m_form->removeRow(0);
        for (const QString &field : fields) {
            QLineEdit *box = m_values[field] = new QLineEdit;
            box->setObjectName(u"value:"_s + field);
            box->setAccessibleName(field);
            box->setToolTip(field == current->range ? tr("FROM..TO, where TO is not included") : QString());
            m_form->addRow(plainLabel(field, "muted"), box);
            connect(box, &QLineEdit::textEdited, &m_pause, qOverload<>(&QTimer::start));
        }
    }
    if (current) {
        m_queries->addItems(namesOf(m_document.table()->queries));
        m_queries->setCurrentIndex(int(m_document.focus().query));
        m_pause.start();
    } else {
        m_pause.stop();
        present(fail(QString()));
        if (m_document.table())
            m_notice->inform(tr("Say how the table is read, and see what each read costs."),
                             {{tr("Add a Query"), [this] { Q_EMIT queryWanted(); }}});
    }
}

void PlanPanel::plan()
{
    Question::Values values;
    for (const auto &[field, box] : m_values) {
        if (!box->text().isEmpty())
            values[field] = box->text();
    }
    const auto work = [design = m_document.snapshot(), table = m_document.focus().layout.table,
                       asked = *query(), values](Analyzer &analyzer, const Job &job) {
        return answerQuery(*design, table, asked, values, analyzer, job);
    };
    m_job.start(work, [this](const Result<Answer> &answer) { present(answer); });
}

void PlanPanel::present(const Result<Answer> &answer)
{
    constexpr int mostLines = 200;
    m_commands = answer ? answer->commands : QString();
    m_copy->setEnabled(answer.has_value());
    m_summary->setText(answer ? answer->summary.join(u' ') : QString());
    m_summary->setVisible(answer.has_value());
    const bool isOnShow = answer && answer->plan.layout == m_document.focus().layout;
    m_simulation.lightRegions(isOnShow ? answer->regions : std::vector<bool>());
    QStringList lines = m_commands.split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return !line.startsWith(u"get") && !line.startsWith(u"scan"); });
    if (lines.size() > mostLines)
        lines = lines.first(mostLines) << fill(tr("# Copy has %1 more."), grouped(lines.size() - mostLines));
    if (answer && answer->plan.followUps > 0)
        lines << tr("# Copy also has the definition of get_by_index.");
    m_view->setPlainText(lines.join(u'\n'));
    if (!answer) {
        m_notice->complain(answer.error().message);
        return;
    }
    for (const auto &[field, box] : m_values) {
        if (const auto example = answer->values.find(field);
            example != answer->values.end() && box->text().isEmpty())
            box->setPlaceholderText(example->second);
    }
    const auto show = [this, id = answer->plan.layout] {
        m_document.setFocus({.layout = id, .query = m_document.focus().query});
    };
    m_notice->inform(isOnShow ? QString() : tr("Its regions are on another chart."), {{tr("Show"), show}});
}

} // namespace rowsmith
