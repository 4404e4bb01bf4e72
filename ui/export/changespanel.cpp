#include "ui/export/changespanel.h"

#include "ui/export/codepanel.h"
#include "ui/export/scriptbar.h"
#include "ui/import/importdialog.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QFileInfo>
#include <QMenu>
#include <QPushButton>

namespace rowsmith {

ChangesPanel::ChangesPanel(Document &document, SpecFile &file, Exporter &exporter, Worker &worker,
                           QWidget *parent)
    : QStackedWidget(parent)
    , m_document(document)
    , m_file(file)
    , m_choices(exporter.choices())
    , m_worker(worker)
    , m_baseline(named("baseline", tr("Compared with"), new ElidedLabel))
{
    const auto add = [this](const char *name, const QString &text, const std::function<void()> &run) {
        QAction *action = m_actions.emplace_back(new QAction(text, this));
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    add("compareWithText", tr("Pasted describe Output…"), [this] { compareWithText({}); });
    add("compareWithFile", tr("An Older Spec or Script…"), [this] {
        if (const QString path = askOpenPath(this, tr("Compare With"), m_file.path(),
                                             {tr("Specs, scripts and output (*.yaml *.yml *.rb *.txt)")});
            !path.isEmpty())
            compareWithFile(path);
    });
    QAction *saved =
        add("compareWithSaved", tr("The Saved File"), [this] { compareWithFile(m_file.path()); });
    connect(&file, &SpecFile::pathChanged, saved,
            [this, saved] { saved->setEnabled(!m_file.path().isEmpty()); });

    auto *controls = new QWidget;
    auto *top = tight(new QHBoxLayout);
    top->addWidget(named("compareWith", tr("Compare with"),
                         menuButton(withArrow(tr("Compared with")), "box",
                                    [this](QMenu &menu) { menu.addActions(m_actions); })));
    top->addWidget(m_baseline, 1);
    auto *column = tight(new QVBoxLayout(controls));
    column->addLayout(top);
    column->addWidget(new ScriptBar(document, m_choices, true));
    addWidget(invitation());
    addWidget(new CodePanel(exporter.changes(), exporter, worker, controls));

    connect(&m_choices, &ScriptChoices::changed, this, [this] {
        m_baseline->setText(m_choices.baselineTitle());
        setCurrentIndex(m_choices.baseline() ? 1 : 0);
    });
}

QWidget *ChangesPanel::invitation()
{
    QLabel *title = plainLabel(tr("What does the cluster have now?"));
    title->setFont(theme::scaled(title->font(), 1.15, true));
    QLabel *text = wrappingLabel("muted");
    text->setText(tr("Compare the design with it, and get the create and alter commands between them. "
                     "Whatever would delete data is listed first."));
    auto *page = new QWidget;
    auto *column = tight(new QVBoxLayout(page), 8, 16);
    column->addWidget(title);
    column->addWidget(text);
    for (QAction *action : std::as_const(m_actions)) {
        auto *button = new QPushButton(action->text());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        column->addWidget(button);
    }
    column->addStretch();
    return page;
}

void ChangesPanel::compareWithFile(const QString &path)
{
    const Result<ImportSource> source = ImportSource::fromFile(path);
    if (source && !isSpec(*source)) {
        compareWithText({*source});
    } else if (Result<Import> spec =
                   source.and_then([](const ImportSource &text) { return readSchema({text}, {}); })) {
        use(std::move(*spec),
            path == m_file.path() ? fill(tr("%1, as saved by %2"), QFileInfo(path).fileName(),
                                         QLocale().toString(QTime::currentTime(), QLocale::ShortFormat))
                                  : QFileInfo(path).fileName());
    } else {
        Q_EMIT failed(spec.error().inWords());
    }
}

void ChangesPanel::compareWithText(const std::vector<ImportSource> &sources)
{
    ImportDialog dialog(ImportDialog::ToCompare, m_document, m_worker, sources, this);
    if (dialog.exec() == QDialog::Accepted)
        use(dialog.found(), sources.empty() ? tr("pasted text") : QFileInfo(sources.front().path).fileName());
}

void ChangesPanel::use(Import baseline, const QString &title)
{
    m_choices.setBaseline(std::make_shared<const Import>(std::move(baseline)), title);
    Q_EMIT baselineChosen();
}

} // namespace rowsmith
