#pragma once

#include "core/formats/exports.h"
#include "ui/document/simulation.h"
#include "ui/document/specfile.h"

namespace rowsmith {

class BarChart;

/// The Export actions: they ask where, do the work off the GUI thread, and save.
class Exporter : public QObject
{
    Q_OBJECT

public:
    Exporter(Document &document, SpecFile &file, Simulation &simulation, Worker &worker, BarChart &chart,
             QWidget *window);

    QAction *actionFor(const ExportFormat &format) const;
    const QList<QAction *> &formatActions() const { return m_formatActions; }
    QAction *chartAction() const { return m_chartAction; }

Q_SIGNALS:
    void failed(const QString &message);
    void exported(const QString &path);

private:
    void run(const ExportFormat &format, const QString &path);
    void exportChart();
    QString suggestedPath(const QString &stem, const QString &suffix) const;
    void save(const QString &path, const QByteArray &data);

    Document &m_document;
    SpecFile &m_file;
    Simulation &m_simulation;
    BarChart &m_chart;
    QWidget *m_window;
    LatestJob m_job;
    QList<QAction *> m_formatActions;
    QAction *m_chartAction;
};

} // namespace rowsmith
