#pragma once

#include "core/formats/exports.h"
#include "ui/charts/picture.h"
#include "ui/document/simulation.h"
#include "ui/document/specfile.h"
#include "ui/export/scriptchoices.h"

#include <deque>

namespace rowsmith {

struct Rendered
{
    QString text;
    QStringList warnings = {};
    /// Of a product that is a folder, instead of the text.
    Files files = {};
};

/// A text that the window can show and save: one of the export formats, or the changes.
struct Product
{
    using Render = std::function<Result<Rendered>(Analyzer &analyzer, const Job &job)>;

    QString name;
    QString title;
    /// Empty for a folder.
    QString suffix;
    /// Binds the design and the choices as they are now, for the worker. \a folder is where it will be kept.
    std::function<Render(const QString &folder)> prepare;
    /// For its file's name. Empty for the design's own.
    std::function<QString()> stem;
    QAction *action = nullptr;
};

/// The Export actions: they ask where, do the work off the GUI thread, and save.
class Exporter : public QObject
{
    Q_OBJECT

public:
    Exporter(Document &document, SpecFile &file, Simulation &simulation, Worker &worker, QWidget *window);

    const Product &product(const QString &name) const;
    const Product &changes() const { return m_products.back(); }
    ScriptChoices &choices() { return m_choices; }
    bool isBusy() const { return m_job.isRunning(); }
    static QString busyMessage();
    /// Empty until the design is saved.
    QString specFolder() const;

    QList<QAction *> actions() const;
    /// The action is named for tests, and saves what \a picture gives.
    QAction *addChart(const QString &name, const QString &text, const std::function<Picture()> &picture);

Q_SIGNALS:
    /// What the products are made from has changed.
    void outdated();
    void failed(const QString &message);
    void exported(const QString &path);

private:
    QAction *add(Product product);
    void addFormat(const ExportFormat &format);
    void addChanges();
    QString tableOnShow() const;
    void run(const Product &product, const QString &path);
    QString askPath(const Product &product) const;
    void exportChart(const QString &stem, const std::function<Picture()> &picture);
    QString suggestedPath(const QString &stem, const QString &suffix) const;
    void save(const QString &path, const QByteArray &data);
    void announce(const QString &path, const Status &saved);

    Document &m_document;
    SpecFile &m_file;
    Simulation &m_simulation;
    QWidget *m_window;
    ScriptChoices m_choices;
    LatestJob m_job;
    std::deque<Product> m_products;
    std::shared_ptr<const Design> m_design;
    QList<QAction *> m_chartActions;
};

} // namespace rowsmith
