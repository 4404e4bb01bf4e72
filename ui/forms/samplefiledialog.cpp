#include "ui/forms/samplefiledialog.h"

#include "core/schema/edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace rowsmith {
namespace {

enum TableColumn : uint8_t { NameColumn, TypeColumn, ExamplesColumn };
constexpr int formatRole = Qt::UserRole + 1;

} // namespace

SampleFileDialog::SampleFileDialog(Document &document, const QString &path, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_path(QFileInfo(path).absoluteFilePath())
    , m_encoding(named("encoding", Tr::tr("Encoding"), new ComboBox))
    , m_columns(named("columns", Tr::tr("Columns"), new QTableWidget(0, 3)))
    , m_replace(
          named("replace", {},
                new QCheckBox(Tr::tr(
                    "Start over from these fields: replace the table's fields, key, indexes and queries"))))
    , m_notice(new Notice)
{
    setWindowTitle(fill(Tr::tr("Fields of %1"), QFileInfo(path).fileName()));
    m_encoding->addItem(Tr::tr("Unicode (UTF-8 or UTF-16)"), QString());
    for (const QString &name :
         u"GB18030 Big5 Shift_JIS EUC-KR windows-1252 windows-1251 windows-1250 UTF-16LE"_s.split(u' '))
        m_encoding->addItem(name, name);
    m_columns->setHorizontalHeaderLabels({Tr::tr("Field"), Tr::tr("Type"), Tr::tr("First values")});
    m_columns->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_columns->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 24);
    m_columns->horizontalHeader()->setStretchLastSection(true);
    m_columns->verticalHeader()->hide();
    m_columns->setSelectionMode(QAbstractItemView::SingleSelection);
    m_columns->setShowGrid(false);
    m_columns->setWordWrap(false);
    m_columns->setTabKeyNavigation(false);
    m_replace->setHidden(!document.table());

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_use =
        named("use", {},
              withRole("primary", buttons->addButton(Tr::tr("Use This File"), QDialogButtonBox::AcceptRole)));
    auto *top = new QHBoxLayout;
    top->addWidget(plainLabel(Tr::tr("Untick the columns that the table will not hold.")), 1);
    top->addWidget(plainLabel(Tr::tr("Encoding"), "muted"));
    top->addWidget(m_encoding);
    auto *column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_columns, 1);
    column->addWidget(m_replace);
    column->addWidget(m_notice);
    column->addWidget(buttons);
    resize(720, 400);

    connect(buttons, &QDialogButtonBox::accepted, this, &SampleFileDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &SampleFileDialog::reject);
    connect(m_encoding, &QComboBox::activated, this, &SampleFileDialog::propose);
    propose();
}

QString SampleFileDialog::encoding() const
{
    return m_encoding->currentData().toString();
}

void SampleFileDialog::propose()
{
    const Table none;
    const Table &table = m_document.table() ? *m_document.table() : none;
    const Result<std::vector<ProposedField>> proposal = proposeFields(m_path, encoding(), table);
    m_proposal = proposal.value_or(std::vector<ProposedField>());
    m_notice->complain(proposal ? QString() : proposal.error().inWords());
    m_use->setEnabled(proposal.has_value());
    m_columns->setRowCount(int(m_proposal.size()));
    for (size_t row = 0; row < m_proposal.size(); ++row)
        showColumn(int(row), m_proposal[row]);

    if (std::ranges::any_of(m_proposal, &ProposedField::headerIsValue))
        m_notice->complain(Tr::tr(
            "The first row looks like data, and would be left out. If the file has no header, add one."));

    // Offered only for a table as it was made: anything that the user built is kept unless they say so.
    const Table fresh = newTable({});
    m_replace->setChecked(
        table.fields.empty()
        || (table.fields == fresh.fields && table.rowkey == fresh.rowkey && table.indexes.empty()));
}

void SampleFileDialog::showColumn(int row, const ProposedField &proposed)
{
    auto *name = new QTableWidgetItem(proposed.field.name);
    name->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
    name->setCheckState(Qt::Checked);
    m_columns->setItem(row, NameColumn, name);
    auto *examples = new QTableWidgetItem(proposed.examples.join(u"  ·  ").left(200));
    examples->setFlags(Qt::ItemIsEnabled);
    m_columns->setItem(row, ExamplesColumn, examples);

    auto *type = new ComboBox;
    type->setAccessibleName(fill(Tr::tr("Type of %1"), proposed.field.name));
    const auto add = [&](const QString &text, ValueType value, const QString &format) {
        type->addItem(text, int(value));
        type->setItemData(type->count() - 1, format, formatRole);
    };
    for (const QString &text : typeNames())
        add(text, ValueType(type->count()), type->count() == 0 ? proposed.field.format : QString());
    if (proposed.needsFormat) {
        add(Tr::tr("time, day first"), ValueType::Time, u"dd/MM/yyyy"_s);
        add(Tr::tr("time, month first"), ValueType::Time, u"MM/dd/yyyy"_s);
        m_notice->inform(fill(Tr::tr("The first rows do not tell whether %1 has the day or the month first. "
                                     "Choose it as the type."),
                              proposed.field.name));
    }
    type->setCurrentIndex(int(proposed.field.type));
    m_columns->setCellWidget(row, TypeColumn, type);
}

void SampleFileDialog::accept()
{
    std::vector<ProposedField> fields;
    for (int row = 0; row < m_columns->rowCount(); ++row) {
        if (m_columns->item(row, NameColumn)->checkState() != Qt::Checked)
            continue;
        const auto *type = qobject_cast<QComboBox *>(m_columns->cellWidget(row, TypeColumn));
        Field &field = fields.emplace_back(m_proposal[size_t(row)]).field;
        field.type = ValueType(type->currentData().toInt());
        field.format = type->currentData(formatRole).toString();
    }
    const Status done =
        m_document.edit(Tr::tr("Use Sample File"), [&](Design &design, Focus &focus) -> Status {
            if (fields.empty())
                return fail(Tr::tr("Tick at least one column."));
            if (design.tables.empty()) {
                design.tables.push_back(tableForSampleFile(design, m_path));
                focus = {};
            }
            const QString path =
                design.folder.isEmpty() ? m_path : QDir(design.folder).relativeFilePath(m_path);
            adoptSampleFile(design.tables[focus.layout.table], path, encoding(), fields,
                            m_replace->isChecked());
            return {};
        });
    if (m_notice->report(done))
        QDialog::accept();
}

} // namespace rowsmith
