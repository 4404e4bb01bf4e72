#include "ui/window/help.h"

#include "ui/widgets/controls.h"

#include <QDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QTextBrowser>

namespace rowsmith {

void showManual(QWidget *parent)
{
    const QList<std::pair<QString, QString>> pages = {
        {u"window.md"_s, Tr::tr("The window")},     {u"templates.md"_s, Tr::tr("Row key templates")},
        {u"spec.md"_s, Tr::tr("The spec")},         {u"samples.md"_s, Tr::tr("Sample data")},
        {u"analysis.md"_s, Tr::tr("The analysis")}, {u"findings.md"_s, Tr::tr("Findings and fixes")},
        {u"sizing.md"_s, Tr::tr("Sizing")},         {u"queries.md"_s, Tr::tr("Queries")},
        {u"export.md"_s, Tr::tr("Exports")},        {u"code.md"_s, Tr::tr("Code")},
        {u"import.md"_s, Tr::tr("Import")},         {u"changes.md"_s, Tr::tr("Changes")},
        {u"lessons.md"_s, Tr::tr("Lessons")},       {u"cli.md"_s, Tr::tr("The command line")},
    };
    auto *dialog = named("manual", {}, new QDialog(parent));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Rowsmith Manual"));
    auto *contents = named("contents", Tr::tr("Contents"), new QListWidget);
    auto *browser = new QTextBrowser;
    browser->document()->setDocumentMargin(14);
    contents->setFixedWidth(contents->fontMetrics().averageCharWidth() * 22);
    for (const auto &page : pages)
        contents->addItem(page.second);
    QObject::connect(contents, &QListWidget::currentRowChanged, browser,
                     [=](int row) { browser->setSource(QUrl(u"qrc:/docs/"_s + pages.value(row).first)); });
    contents->setCurrentRow(0);
    auto *row = new QHBoxLayout(dialog);
    row->addWidget(contents);
    row->addWidget(browser);
    dialog->resize(1000, 640);
    dialog->show();
}

void showAbout(QWidget *parent)
{
    QMessageBox::about(parent, Tr::tr("About Rowsmith"),
                       fill(Tr::tr("<h3>Rowsmith %1</h3><p>A schema designer for Apache HBase.</p>"
                                   "<p>It is free software under the GNU General Public License, version 3, "
                                   "and comes with no warranty. "
                                   "What you design and export with it is yours.</p>"
                                   "<p>The icons are Bootstrap Icons (MIT). The flights example holds "
                                   "on-time records of the U.S. Bureau of "
                                   "Transportation Statistics, as sampled by the vega-datasets project.</p>"),
                            QCoreApplication::applicationVersion()));
}

} // namespace rowsmith
