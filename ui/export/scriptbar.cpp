#include "ui/export/scriptbar.h"

#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QDateEdit>

namespace rowsmith {

ScriptBar::ScriptBar(Document &document, ScriptChoices &choices, bool offersDataLoss, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_choices(choices)
    , m_skip(named("skipExisting", {}, new QCheckBox(tr("Skip what exists"))))
    , m_loss(named("allowDataLoss", {}, new QCheckBox(tr("Allow data loss"))))
    , m_periodRow(new QWidget)
    , m_periods(named("choosePeriods", {}, new QCheckBox(tr("Periods"))))
    , m_from(named("fromDay", tr("First day"), new QDateEdit))
    , m_to(named("toDay", tr("Last day"), new QDateEdit))
{
    m_skip->setToolTip(
        tr("The script passes over tables that exist, and says so. It can then be run again."));
    m_loss->setToolTip(tr("Without this, commands that delete data are written as comments."));
    m_periods->setToolTip(tr("The tables of the periods that these days touch, instead of the workload's."));
    auto *flags = tight(new QHBoxLayout, 12);
    flags->addWidget(m_skip);
    flags->addWidget(m_loss);
    flags->addStretch();
    auto *days = tight(new QHBoxLayout(m_periodRow));
    days->addWidget(m_periods);
    days->addWidget(m_from);
    days->addWidget(plainLabel(tr("to"), "muted"));
    days->addWidget(m_to);
    days->addStretch();
    auto *column = tight(new QVBoxLayout(this));
    column->addLayout(flags);
    column->addWidget(m_periodRow);
    m_loss->setVisible(offersDataLoss);

    for (QDateEdit *day : {m_from, m_to}) {
        day->setDisplayFormat(u"yyyy-MM-dd"_s);
        day->setCalendarPopup(true);
        day->setKeyboardTracking(false);
        connect(day, &QDateEdit::dateChanged, this, &ScriptBar::takeChoices);
    }
    for (QCheckBox *box : {m_skip, m_loss, m_periods})
        connect(box, &QCheckBox::clicked, this, &ScriptBar::takeChoices);
    connect(&choices, &ScriptChoices::changed, this, &ScriptBar::showChoices);
    connect(&document, &Document::changed, this, &ScriptBar::showChoices);
    showChoices();
}

void ScriptBar::showChoices()
{
    const ScriptOptions options = m_choices.options();
    const QSignalBlocker quietFrom(m_from);
    const QSignalBlocker quietTo(m_to);
    m_skip->setChecked(options.skipsExisting);
    m_loss->setChecked(options.allowsDataLoss);
    m_periodRow->setVisible(m_document.design().hasRollover());
    m_periods->setChecked(options.days.isSet());
    m_from->setEnabled(options.days.isSet());
    m_to->setEnabled(options.days.isSet());
    if (options.days.isSet()) {
        m_from->setDate(options.days.from);
        m_to->setDate(options.days.to);
    } else {
        suggestDays();
    }
}

/// Those of the first workload that rolls over.
void ScriptBar::suggestDays()
{
    const Design &design = m_document.design();
    const auto table = std::ranges::find_if(
        design.tables, [](const Table &each) { return each.rollover.every.has_value(); });
    if (table == design.tables.end())
        return;
    const TimeZone zone = TimeZone::named(design.timeZone).value_or(TimeZone());
    const CivilTime start = zone.toCivil(Timeline::of(*table, zone).value_or(Timeline()).start());
    m_from->setDate({int(start.year), start.month, start.day});
    m_to->setDate(m_from->date().addDays(table->workload.days - 1));
}

void ScriptBar::takeChoices()
{
    Days days{m_from->date(), m_to->date()};
    // The day that was just moved takes the other along.
    if (days.from > days.to)
        days.from = days.to = sender() == m_to ? days.to : days.from;
    m_choices.setOptions({m_periods->isChecked() ? days : Days(), m_skip->isChecked(), m_loss->isChecked()});
}

} // namespace rowsmith
