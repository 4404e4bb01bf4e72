#pragma once

#include "ui/export/scriptchoices.h"

#include <QWidget>

class QCheckBox;
class QDateEdit;

namespace rowsmith {

/// The controls of ScriptChoices, above a script.
class ScriptBar : public QWidget
{
    Q_OBJECT

public:
    ScriptBar(Document &document, ScriptChoices &choices, bool offersDataLoss, QWidget *parent = nullptr);

private:
    void showChoices();
    void takeChoices();
    void suggestDays();

    Document &m_document;
    ScriptChoices &m_choices;
    QCheckBox *m_skip;
    QCheckBox *m_loss;
    QWidget *m_periodRow;
    QCheckBox *m_periods;
    QDateEdit *m_from;
    QDateEdit *m_to;
};

} // namespace rowsmith
