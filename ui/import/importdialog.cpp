#include "ui/import/importdialog.h"

#include "core/import/comparison.h"
#include "core/schema/validate.h"
#include "ui/import/foundview.h"
#include "ui/import/sourcetabs.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"

#include <QDialogButtonBox>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QPushButton>
#include <QSplitter>

namespace rowsmith {

ImportDialog::ImportDialog(Purpose purpose, const Document &document, Worker &worker,
                           const std::vector<ImportSource> &sources, QWidget *parent)
    : QDialog(parent)
    , m_purpose(purpose)
    , m_document(document)
    , m_job(worker)
    , m_sources(named("sources", tr("Texts"), new SourceTabs))
    , m_foundTitle(named("foundTitle", {}, plainLabel()))
    , m_tables(named("found", tr("What was found"), new FoundView))
    , m_remarksTitle(named("remarksTitle", {}, plainLabel()))
    , m_remarks(named("remarks", tr("Remarks"), new FoundView))
    , m_notice(named("importNotice", {}, new Notice))
    , m_into(named("into", tr("Import into"), new ComboBox))
{
    setWindowTitle(purpose == ToAdd ? tr("Import") : tr("Compare With"));
    setAcceptDrops(true);
    m_into->addItem(fill(tr("Into this design, for HBase %1"), versionName(document.design().cluster.hbase)));
    m_into->addItem(tr("As a new design"));
    m_tables->setSelectionMode(QAbstractItemView::NoSelection);
    layOut();
    for (const ImportSource &source : sources)
        m_sources->add(source);
    m_sources->currentWidget()->setFocus();

    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &ImportDialog::read);
    connect(m_sources, &SourceTabs::edited, this, &ImportDialog::invalidate);
    connect(m_into, &QComboBox::currentIndexChanged, this, &ImportDialog::invalidate);
    const auto goToRemark = [this](const QModelIndex &row) {
        m_sources->goTo(found().remarks.at(size_t(row.row())).what);
    };
    connect(m_remarks, &QAbstractItemView::clicked, this, goToRemark);
    connect(m_remarks, &QAbstractItemView::activated, this, goToRemark);
    present(Preview());
    read();
}

bool ImportDialog::startsNewDesign() const
{
    return m_into->currentIndex() == 1;
}

void ImportDialog::layOut()
{
    auto *results = new QWidget;
    auto *right = tight(new QVBoxLayout(results), 4, 6);
    for (QLabel *title : {m_foundTitle, m_remarksTitle})
        title->setFont(theme::scaled(title->font(), 1, true));
    right->addWidget(m_foundTitle);
    right->addWidget(m_tables, 1);
    right->addWidget(m_remarksTitle);
    right->addWidget(m_remarks, 1);
    auto *columns = new QSplitter;
    columns->setChildrenCollapsible(false);
    columns->setHandleWidth(6);
    columns->addWidget(panelAround(m_sources));
    columns->addWidget(panelAround(results));
    columns->setSizes({560, 440});

    auto *open = named("addFile", {}, new QPushButton(tr("Add a File…")));
    open->setAutoDefault(false);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_use = named("use", {},
                  withRole("primary",
                           buttons->addButton(m_purpose == ToAdd ? tr("Import") : tr("Compare"),
                                              QDialogButtonBox::AcceptRole)));
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(open);
    bottom->addStretch();
    bottom->addWidget(m_into);
    bottom->addWidget(buttons);
    auto *column = new QVBoxLayout(this);
    column->addWidget(columns, 1);
    column->addWidget(m_notice);
    column->addLayout(bottom);
    m_into->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_into->setVisible(m_purpose == ToAdd);
    resize(1040, 560);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(open, &QPushButton::clicked, this, [this] {
        if (const QString path =
                askOpenPath(this, tr("Add a File"), {},
                            {tr("Scripts and output (*.rb *.sql *.txt *.sh *.hbase *.ddl *.log)")});
            !path.isEmpty())
            addFile(path);
    });
}

void ImportDialog::addFile(const QString &path)
{
    m_notice->report(
        ImportSource::fromFile(path).map([this](const ImportSource &source) { m_sources->add(source); }));
}

void ImportDialog::invalidate()
{
    m_job.cancel();
    m_use->setEnabled(false);
    m_pause.start();
}

void ImportDialog::read()
{
    const bool isNew = startsNewDesign();
    const std::optional<HBaseVersion> target =
        isNew ? std::nullopt : std::optional(m_document.design().cluster.hbase);
    const bool adds = m_purpose == ToAdd && !isNew;
    const std::optional<LayoutId> current =
        adds && m_document.layout() ? std::optional(m_document.focus().layout) : std::nullopt;
    const auto work = [=, sources = m_sources->sources(), open = m_document.snapshot(),
                       purpose = m_purpose](Analyzer & /*analyzer*/, const Job &job) -> Result<Preview> {
        Preview preview;
        RS_TRY(preview.found,
               purpose == ToAdd ? readImport(sources, target, job) : readSchema(sources, target, job));
        if (adds)
            preview.design = *open;
        else
            preview.design.cluster = preview.found.schema.design.cluster;
        preview.adopted = adoptImport(preview.design, preview.found, current);
        RS_CHECK(validate(preview.design));
        return preview;
    };
    m_job.start(work, [this](const Result<Preview> &preview) { present(preview); });
}

void ImportDialog::present(const Result<Preview> &preview)
{
    m_preview = preview.value_or(Preview());
    m_notice->report(preview.map([](const Preview &) { }));
    if (m_purpose == ToCompare) {
        for (Adopted &table : m_preview.adopted)
            table.note.clear();
    }
    const std::vector<Remark> &remarks = found().remarks;
    const auto leftOut = std::ranges::count_if(remarks, &Remark::isLeftOut);
    m_tables->showTables(m_preview.design, found().schema.design.namespaces, m_preview.adopted);
    m_remarks->showRemarks(remarks, m_sources->count() > 1 || !found().usedFiles.isEmpty());
    m_sources->markLines(remarks);
    m_foundTitle->setText(found().isEmpty()
                              ? tr("Nothing found yet")
                              : fill(tr("Tables found: %1"), grouped(std::ssize(m_preview.adopted))));
    m_remarksTitle->setText(leftOut == 0 ? tr("Notes") : fill(tr("Left out: %1"), grouped(leftOut)));
    setRole(m_remarksTitle, leftOut == 0 ? "" : "bad");
    m_remarksTitle->setVisible(!remarks.empty());
    m_remarks->setVisible(!remarks.empty());
    m_use->setEnabled(!found().isEmpty() && (m_purpose == ToAdd || checkComparable(found())));
}

void ImportDialog::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void ImportDialog::dropEvent(QDropEvent *event)
{
    const QStringList files = droppedFiles(*event->mimeData());
    for (const QString &path : files)
        addFile(path);
    if (files.isEmpty())
        m_sources->add({event->mimeData()->text()});
}

} // namespace rowsmith
