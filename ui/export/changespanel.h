#pragma once

#include "ui/export/exporter.h"

#include <QStackedWidget>

namespace rowsmith {

class ElidedLabel;

/// Compares the design, as it is edited, with what a cluster has.
class ChangesPanel : public QStackedWidget
{
    Q_OBJECT

public:
    ChangesPanel(Document &document, SpecFile &file, Exporter &exporter, Worker &worker,
                 QWidget *parent = nullptr);

    /// The ways to choose what to compare with.
    const QList<QAction *> &choiceActions() const { return m_actions; }

Q_SIGNALS:
    void failed(const QString &message);
    void baselineChosen();

private:
    QWidget *invitation();
    void compareWithFile(const QString &path);
    /// After a look at what was found in \a sources, which the user may paste or mend.
    void compareWithText(const std::vector<ImportSource> &sources);
    void use(Import baseline, const QString &title);

    Document &m_document;
    SpecFile &m_file;
    ScriptChoices &m_choices;
    Worker &m_worker;
    QList<QAction *> m_actions;
    ElidedLabel *m_baseline;
};

} // namespace rowsmith
