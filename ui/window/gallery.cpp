#include "ui/window/gallery.h"

#include "core/key/syntax.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"
#include "ui/window/examples.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace rowsmith {

Gallery::Gallery(QWidget *parent)
    : QDialog(parent)
    , m_list(named("gallery", tr("Designs to start from"), new QListWidget))
{
    setWindowTitle(tr("New Design"));
    m_list->addItem(tr("Empty design"));
    for (const QString &name : galleryNames())
        (new QListWidgetItem(exampleTitle(name), m_list))->setData(Qt::UserRole, name);
    m_list->setFixedWidth(m_list->sizeHintForColumn(0) + 32);

    QLabel *about = named("galleryText", {}, wrappingLabel());
    QLabel *keys = named("galleryKeys", {}, wrappingLabel("muted"));
    keys->setFont(theme::fixedFont());
    connect(m_list, &QListWidget::currentRowChanged, this, [this, about, keys] {
        const Design design = choice().isEmpty() ? Design() : loadExample(choice()).value_or(Design());
        QStringList lines;
        for (const LayoutId id : design.layoutIds())
            lines << design.layout(id).name + u'\n' + printTemplate(design.layout(id).rowkey);
        about->setText(design.tables.empty()
                           ? tr("No tables yet. Add one, start from a file of rows, or import what you have.")
                           : design.tables.front().description);
        keys->setText(lines.join(u"\n\n"_s));
    });
    m_list->setCurrentRow(0);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    withRole("primary", buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole))->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    auto *right = tight(new QVBoxLayout, 12);
    right->addWidget(about);
    right->addWidget(keys);
    right->addStretch();
    right->addWidget(buttons);
    auto *row = tight(new QHBoxLayout(this), 14, 12);
    row->addWidget(m_list);
    row->addLayout(right, 1);
    resize(780, 300);
}

QString Gallery::choice() const
{
    return m_list->currentItem()->data(Qt::UserRole).toString();
}

} // namespace rowsmith
