#pragma once

#include "core/formats/plancommands.h"
#include "ui/document/simulation.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace rowsmith {

class Notice;

/// How HBase would serve the query in focus: its cost, and its commands for values that the user can change.
/// While it is on show, the chart lights the regions that they touch.
class PlanPanel : public QWidget
{
    Q_OBJECT

public:
    PlanPanel(Document &document, Simulation &simulation, Worker &worker, QWidget *parent = nullptr);

Q_SIGNALS:
    /// The user asked for a first query.
    void queryWanted();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    const Query *query() const;
    void follow();
    void plan();
    void present(const Result<Answer> &answer);

    Document &m_document;
    Simulation &m_simulation;
    LatestJob m_job;
    QTimer m_pause;
    QComboBox *m_queries;
    QPushButton *m_copy;
    QLabel *m_summary;
    Notice *m_notice;
    QFormLayout *m_form;
    /// By field. An empty box stands for its example.
    std::map<QString, QLineEdit *> m_values;
    QPlainTextEdit *m_view;
    QString m_commands;
};

} // namespace rowsmith
