#include "ui/export/exporter.h"

#include "core/base/files.h"
#include "ui/widgets/dialogs.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>

namespace rowsmith {

Exporter::Exporter(Document &document, SpecFile &file, Simulation &simulation, Worker &worker,
                   QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_file(file)
    , m_simulation(simulation)
    , m_window(window)
    , m_choices(document, nullptr)
    , m_job(worker)
{
    for (const ExportFormat &format : exportFormats())
        addFormat(format);
    addChanges();
    m_products.front().action->setShortcut(tr("Ctrl+E"));

    connect(&document, &Document::changed, this, [this] {
        if (std::exchange(m_design, m_document.snapshot()) != m_document.snapshot())
            Q_EMIT outdated();
    });
    connect(&file, &SpecFile::pathChanged, this, &Exporter::outdated);
    connect(&simulation, &Simulation::retried, this, &Exporter::outdated);
    connect(&m_choices, &ScriptChoices::changed, this, &Exporter::outdated);
}

const Product &Exporter::product(const QString &name) const
{
    return *std::ranges::find(m_products, name, &Product::name);
}

QString Exporter::specFolder() const
{
    return m_file.path().isEmpty() ? QString() : QFileInfo(m_file.path()).absolutePath();
}

QString Exporter::busyMessage()
{
    return tr("An export is still running. Wait for it, or cancel it in the status bar.");
}

QList<QAction *> Exporter::actions() const
{
    QList<QAction *> all;
    std::ranges::transform(m_products, std::back_inserter(all), &Product::action);
    return all << m_chartActions;
}

QAction *Exporter::add(Product product)
{
    Product &added = m_products.emplace_back(std::move(product));
    added.action = new QAction(added.title + u'…', this);
    added.action->setObjectName(u"export-"_s + added.name);
    connect(added.action, &QAction::triggered, this, [this, &added] {
        // A newer job would cancel it.
        if (isBusy())
            Q_EMIT failed(busyMessage());
        else
            run(added, {});
    });
    return added.action;
}

void Exporter::addFormat(const ExportFormat &format)
{
    const bool holdsOneTable = format.kind == ExportFormat::OneTable;
    const auto prepare = [this, &format, holdsOneTable](const QString &folder) -> Product::Render {
        const ExportRequest request = holdsOneTable ? ExportRequest{tableOnShow(), folder}
                                                    : ExportRequest{{}, folder, m_choices.options()};
        return [design = m_document.snapshot(), request, &format](Analyzer &analyzer,
                                                                  const Job &job) -> Result<Rendered> {
            RS_TRY(Files files, format.write(*design, request, analyzer, job));
            return format.kind == ExportFormat::Folder ? Rendered{.files = std::move(files)}
                                                       : Rendered{files.begin()->second};
        };
    };
    const auto stem = [this, &format, holdsOneTable] {
        return holdsOneTable ? tableOnShow() + u'-' + format.name : QString();
    };
    QAction *action = add({format.name, format.title, format.suffix, prepare, stem});
    connect(&m_document, &Document::changed, action,
            [this, action, holdsOneTable] { action->setEnabled(!holdsOneTable || m_document.table()); });
}

void Exporter::addChanges()
{
    const auto prepare = [this](const QString & /*folder*/) -> Product::Render {
        return [before = m_choices.baseline(), design = m_document.snapshot(),
                options = m_choices.options()](Analyzer &analyzer, const Job &job) -> Result<Rendered> {
            if (!before)
                return Rendered();
            RS_TRY(const Comparison comparison, compareSchemas(*before, {{*design}}, options, analyzer, job));
            return Rendered{comparison.script, comparison.warnings};
        };
    };
    QAction *action = add({u"changes"_s, tr("Changes"), u"rb"_s, prepare, [] { return u"changes"_s; }});
    connect(&m_choices, &ScriptChoices::changed, action,
            [this, action] { action->setEnabled(m_choices.baseline() != nullptr); });
}

/// With the suffix of the period on show.
QString Exporter::tableOnShow() const
{
    const QString name = m_document.layout() ? m_document.layout()->name : QString();
    const auto &outcome = m_simulation.outcome();
    return outcome && outcome->analysis.layoutName == name ? outcome->analysis.name : name;
}

/// With no \a path it is a trial, so that a design that cannot be exported is explained before a name is
/// asked for.
void Exporter::run(const Product &product, const QString &path)
{
    commitPendingEdit(m_window);
    const Product::Render render = product.prepare(path.isEmpty() ? path : QFileInfo(path).absolutePath());
    m_job.start(render, [this, &product, path](const Result<Rendered> &rendered) {
        if (!rendered) {
            Q_EMIT failed(rendered.error().inWords());
        } else if (path.isEmpty()) {
            if (const QString chosen = askPath(product); !chosen.isEmpty())
                run(product, chosen);
        } else if (product.suffix.isEmpty()) {
            announce(path, saveFolder(path, rendered->files));
        } else {
            save(path, rendered->text.toUtf8());
        }
    });
}

QString Exporter::askPath(const Product &product) const
{
    const QString title = fill(tr("Export %1"), product.title);
    if (product.suffix.isEmpty()) {
        // A folder that holds other things, such as Documents, gets a new one within it.
        const QFileInfo beside(suggestedPath({}, product.name));
        const QDir chosen(askFolderPath(m_window, title, beside.path()));
        if (chosen.path() == u".")
            return {};
        return chosen.isEmpty() || holdsExport(chosen.path())
            ? chosen.path()
            : chosen.filePath(beside.completeBaseName() + u'-' + product.name);
    }
    return askSavePath(m_window, title, suggestedPath(product.stem(), product.suffix),
                       {fill(u"%1 (*.%2)"_s, product.title, product.suffix)});
}

QAction *Exporter::addChart(const QString &name, const QString &text, const std::function<Picture()> &picture)
{
    QAction *action = m_chartActions.emplace_back(new QAction(text, this));
    action->setObjectName(u"export-"_s + name);
    connect(action, &QAction::triggered, this,
            [this, name, picture] { exportChart(m_document.layout()->name + u'-' + name, picture); });
    connect(&m_simulation, &Simulation::finished, action,
            [this, action] { action->setEnabled(m_simulation.sample() != nullptr); });
    return action;
}

void Exporter::exportChart(const QString &stem, const std::function<Picture()> &picture)
{
    const QString path = askSavePath(m_window, tr("Save Chart"), suggestedPath(stem, u"png"_s),
                                     {tr("PNG image (*.png)"), tr("SVG drawing (*.svg)")});
    if (!path.isEmpty())
        save(path, path.endsWith(u".svg", Qt::CaseInsensitive) ? picture().toSvg() : picture().toPng());
}

QString Exporter::suggestedPath(const QString &stem, const QString &suffix) const
{
    const QString path = suggestPath(
        m_file.path(), stem.isEmpty() && m_file.path().isEmpty() ? m_document.design().name : stem, suffix);
    return path == m_file.path() ? path.chopped(suffix.size() + 1) + u"-copy."_s + suffix : path;
}

void Exporter::save(const QString &path, const QByteArray &data)
{
    announce(path, checkNotInput(path, m_document.design(), {m_file.path()}).and_then([&] {
        return saveFile(path, data);
    }));
}

void Exporter::announce(const QString &path, const Status &saved)
{
    if (saved)
        Q_EMIT exported(path);
    else
        Q_EMIT failed(saved.error().inWords());
}

} // namespace rowsmith
