#include "ui/export/exporter.h"

#include "core/base/files.h"
#include "ui/charts/barchart.h"
#include "ui/widgets/dialogs.h"

#include <QAction>
#include <QFileInfo>

namespace rowsmith {

Exporter::Exporter(Document &document, SpecFile &file, Simulation &simulation, Worker &worker,
                   BarChart &chart, QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_file(file)
    , m_simulation(simulation)
    , m_chart(chart)
    , m_window(window)
    , m_job(worker)
    , m_chartAction(new QAction(tr("Chart as PNG or SVG…"), this))
{
    for (const ExportFormat &format : exportFormats()) {
        auto *action = m_formatActions.emplace_back(new QAction(format.title + u'…', this));
        action->setObjectName(u"export-"_s + format.name);
        connect(action, &QAction::triggered, this, [this, &format] { run(format, {}); });
        connect(&document, &Document::changed, action,
                [this, action, &format] { action->setEnabled(!format.holdsOneTable || m_document.table()); });
    }
    m_formatActions.front()->setShortcut(tr("Ctrl+E"));
    m_chartAction->setObjectName("export-chart");
    connect(m_chartAction, &QAction::triggered, this, &Exporter::exportChart);
    connect(&simulation, &Simulation::finished, this,
            [this] { m_chartAction->setEnabled(m_simulation.sample() != nullptr); });
}

QAction *Exporter::actionFor(const ExportFormat &format) const
{
    return m_formatActions.at(&format - exportFormats().data());
}

/// With no \a path it is a trial, so that a design that cannot be exported is explained before a name is
/// asked for.
void Exporter::run(const ExportFormat &format, const QString &path)
{
    commitPendingEdit(m_window);
    ExportRequest request{.folder = path.isEmpty() ? path : QFileInfo(path).absolutePath()};
    if (format.holdsOneTable && m_document.layout()) {
        const auto &outcome = m_simulation.outcome();
        request.table = m_document.layout()->name;
        if (outcome && outcome->analysis.layoutName == request.table)
            request.table = outcome->analysis.name;
    }
    const auto work = [design = m_document.snapshot(), request, render = format.render](Analyzer &analyzer,
                                                                                        const Job &job) {
        return render(*design, request, analyzer, job);
    };
    m_job.start(work, [this, &format, path, table = request.table](const Result<QString> &text) {
        if (!text) {
            Q_EMIT failed(text.error().inWords());
        } else if (!path.isEmpty()) {
            save(path, text->toUtf8());
        } else {
            const QString chosen =
                askSavePath(m_window, fill(tr("Export %1"), format.title),
                            suggestedPath(table.isEmpty() ? table : table + u"-splits"_s, format.suffix),
                            {fill(u"%1 (*.%2)"_s, format.title, format.suffix)});
            if (!chosen.isEmpty())
                run(format, chosen);
        }
    });
}

void Exporter::exportChart()
{
    const QString path =
        askSavePath(m_window, tr("Save Chart"), suggestedPath(m_document.layout()->name, u"png"_s),
                    {tr("PNG image (*.png)"), tr("SVG drawing (*.svg)")});
    if (!path.isEmpty())
        save(path, path.endsWith(u".svg", Qt::CaseInsensitive) ? m_chart.toSvg() : m_chart.toPng());
}

QString Exporter::suggestedPath(const QString &stem, const QString &suffix) const
{
    const QString path = suggestPath(
        m_file.path(), stem.isEmpty() && m_file.path().isEmpty() ? m_document.design().name : stem, suffix);
    return path == m_file.path() ? path.chopped(suffix.size() + 1) + u"-copy."_s + suffix : path;
}

void Exporter::save(const QString &path, const QByteArray &data)
{
    if (const Status done = checkNotInput(path, m_document.design(), m_file.path()).and_then([&] {
            return saveFile(path, data);
        }))
        Q_EMIT exported(path);
    else
        Q_EMIT failed(done.error().inWords());
}

} // namespace rowsmith
