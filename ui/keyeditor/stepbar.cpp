#include "ui/keyeditor/stepbar.h"

#include "core/base/units.h"
#include "core/key/syntax.h"
#include "core/schema/edits.h"
#include "ui/style/theme.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>
#include <QMenu>

namespace rowsmith {
namespace {

Status setSourceArgument(Part &part, const QString &text)
{
    if (part.isLiteral()) {
        // The box shows braces escaped, as the template does, but here they can mean nothing else.
        part.literal.clear();
        for (qsizetype at = 0; at < text.size();)
            RS_CHECK(readEscaped(text, at, u"{}", part.literal));
        return {};
    }
    RS_TRY(part.bound, parseInteger(text));
    if (part.bound < 1)
        return fail(Tr::tr("@random needs a number of values, as in @random 10."));
    return {};
}

Status setStepArguments(Step &step, const QString &text)
{
    const bool needsQuotes =
        typeOf(step).parameters.front().kind == Parameter::Text && !text.trimmed().startsWith(u'"');
    RS_TRY(step, parseStep(step.name + u' ' + (needsQuotes ? u'"' + text + u'"' : text)));
    return {};
}

void fitToText(QLineEdit *line)
{
    const QFontMetrics metrics = line->fontMetrics();
    line->setFixedWidth(std::clamp(metrics.horizontalAdvance(line->text()), metrics.averageCharWidth(),
                                   metrics.averageCharWidth() * 26)
                        + 14);
}

} // namespace

StepBar::StepBar(KeyModel &model, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_row(tight(new QHBoxLayout(this), 3))
    , m_add(named("addStep", tr("Add a step"), menuButton(tr("+ Step"), "add", [this](QMenu &menu) {
                      if (const Part *part = m_model.selectedPart())
                          offerSteps(menu, part->steps.size(), false);
                  })))
{
    m_row->addWidget(m_add);
    m_row->addStretch();
    addLink();
    setMinimumHeight(m_links.front().whole->sizeHint().height());
    connect(&model, &KeyModel::changed, this, &StepBar::refresh);
}

void StepBar::addLink()
{
    const size_t number = m_links.size();
    const auto populate = [this, number](QMenu &menu) {
        number == 0 ? populateSourceMenu(menu) : populateStepMenu(menu, number - 1);
    };
    const Link link{new QWidget, menuButton({}, "", populate), new QLineEdit,
                    withRole("muted", new ElidedLabel)};
    link.button->setObjectName(u"link"_s + toText(number));
    link.argument->setObjectName(u"argument"_s + toText(number));
    link.argument->setFont(theme::fixedFont());
    link.output->setObjectName(u"output"_s + toText(number));
    link.output->setFont(theme::scaled(theme::fixedFont(), 0.92));
    connect(link.argument, &QLineEdit::textChanged, this, [line = link.argument] { fitToText(line); });
    connect(link.argument, &QLineEdit::editingFinished, this, [this, number] { commitArgument(number); });

    auto *box = withRole("box", new QFrame);
    auto *inside = tight(new QHBoxLayout(box), 3);
    inside->setContentsMargins(1, 1, 5, 1);
    inside->addWidget(link.button);
    inside->addWidget(link.argument);
    inside->addWidget(link.output);
    auto *outside = tight(new QHBoxLayout(link.whole), 3);
    if (number > 0)
        outside->addWidget(plainLabel(u"›"_s, "muted"));
    outside->addWidget(box);
    link.whole->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    m_row->insertWidget(int(number), link.whole);
    m_links.push_back(link);
}

void StepBar::showLink(const Link &link, const QString &name, const std::optional<QString> &argument,
                       const QString &output)
{
    link.button->setText(withArrow(name));
    link.argument->setVisible(argument.has_value());
    link.argument->setAccessibleName(fill(tr("Argument of %1"), name));
    if (link.argument->text() != argument.value_or(QString()))
        link.argument->setText(argument.value_or(QString()));
    fitToText(link.argument);
    link.output->setText(output.left(200));
    // A short value always shows whole; a long one gives way first.
    const int digit = link.output->fontMetrics().horizontalAdvance(u'0');
    const int whole = link.output->fontMetrics().horizontalAdvance(link.output->text()) + 2;
    link.output->setMinimumWidth(whole <= digit * 12 ? whole : digit * 7);
    link.output->setMaximumWidth(std::min(whole, digit * 24));
    link.output->setToolTip(asToolTip(output.left(1000)));
}

void StepBar::refresh()
{
    const Part *part = m_model.selectedPart();
    const size_t links = part ? part->steps.size() + 1 : 0;
    while (m_links.size() < links)
        addLink();
    for (size_t i = 0; i < m_links.size(); ++i) {
        // Hiding a box would otherwise commit its text to a step that is gone.
        m_links[i].argument->setModified(false);
        m_links[i].whole->setVisible(i < links);
    }
    m_add->setVisible(part && !part->isLiteral());
    if (!part)
        return;

    const QStringList &values = m_model.traces()[m_model.selected()].values;
    if (part->isLiteral())
        showLink(m_links[0], tr("Literal"), printSource(*part), tr("\\xNN is any byte"));
    else if (part->source == Source::Random)
        showLink(m_links[0], u"@random"_s, toText(part->bound), values.value(0));
    else
        showLink(m_links[0], printSource(*part), {}, values.value(0));
    for (size_t i = 0; i < part->steps.size(); ++i) {
        const Step &step = part->steps[i];
        const StepType &type = typeOf(step);
        showLink(m_links[i + 1], step.name,
                 type.parameters.empty() ? std::nullopt : std::optional(printArguments(step)),
                 values.value(qsizetype(i) + 1));
        m_links[i + 1].button->setToolTip(asToolTip(type.help));
    }
}

void StepBar::beginEditing()
{
    const auto editable =
        std::ranges::find_if(m_links, [](const Link &link) { return link.argument->isVisible(); });
    if (editable == m_links.end()) {
        m_add->setFocus();
        return;
    }
    editable->argument->setFocus();
    editable->argument->selectAll();
}

void StepBar::commitArgument(size_t link)
{
    QLineEdit *line = m_links[link].argument;
    if (!line->isModified())
        return;
    line->setModified(false);
    const bool done = m_model.changeSelected(tr("Change Argument"), [&](Part &part) {
        return link == 0 ? setSourceArgument(part, line->text())
                         : setStepArguments(part.steps.at(link - 1), line->text());
    });
    if (done || !line->hasFocus())
        refresh();
    else
        line->setModified(true);
}

void StepBar::populateSourceMenu(QMenu &menu)
{
    const auto offer = [&](const QString &text, const Part &source) {
        menu.addAction(text, [this, source] {
            m_model.changeSelected(tr("Change Source"), [&](Part &part) -> Status {
                std::vector<Step> steps = std::exchange(part, source).steps;
                // The steps stay as far as they fit what comes in now.
                for (part.steps = std::move(steps); !part.steps.empty()
                     && (part.isLiteral() || !KeyProgram::compile({{part}}, m_model.scope()));)
                    part.steps.pop_back();
                return {};
            });
        });
    };
    for (const FieldType &field : m_model.scope().fields)
        offer(field.name + u'\t' + typeName(field.type), Part::ofField(field.name));
    menu.addSeparator();
    offer(tr("@random\ta random number"), {.source = Source::Random, .bound = 10});
    offer(tr("@rest\tthe key to its right"), {.source = Source::Rest});
    offer(tr("Literal"), Part::ofLiteral("#"));
}

void StepBar::populateStepMenu(QMenu &menu, size_t step)
{
    const auto offer = [&](const QString &text, bool isPossible,
                           const std::function<void(std::vector<Step> &)> &change) {
        const auto run = [this, text, change] {
            m_model.changeSelected(text, [&](Part &part) -> Status {
                change(part.steps);
                return {};
            });
        };
        menu.addAction(text, run)->setEnabled(isPossible);
    };
    offer(tr("Remove Step"), true, [step](std::vector<Step> &steps) { removeItem(steps, step); });
    offer(tr("Remove Steps from Here On"), step + 1 < m_model.selectedPart()->steps.size(),
          [step](std::vector<Step> &steps) { steps.resize(step); });
    offer(tr("Move Step Left"), step > 0,
          [step](std::vector<Step> &steps) { moveItem(steps, step, step - 1); });
    offer(tr("Move Step Right"), step + 1 < m_model.selectedPart()->steps.size(),
          [step](std::vector<Step> &steps) { moveItem(steps, step, step + 1); });
    menu.addSeparator();
    offerSteps(*menu.addMenu(tr("Replace With")), step, true);
    offerSteps(*menu.addMenu(tr("Insert Before")), step, false);
}

void StepBar::offerSteps(QMenu &menu, size_t at, bool replace)
{
    menu.setToolTipsVisible(true);
    for (const StepGroup &group : stepGroups()) {
        QMenu *submenu = nullptr;
        for (const StepType &type : group.steps) {
            Part changed = *m_model.selectedPart();
            if (replace)
                removeItem(changed.steps, at);
            insertItem(changed.steps, at, parseStep(type.example).value_or(Step{type.name}));
            if (!KeyProgram::compile({{changed}}, m_model.scope()))
                continue;
            const auto add = [this, changed, at] {
                const bool done = m_model.changeSelected(tr("Add Step"), [&](Part &part) -> Status {
                    part = changed;
                    return {};
                });
                if (QLineEdit *argument = done ? m_links[at + 1].argument : nullptr;
                    argument && !argument->isHidden()) {
                    argument->setFocus();
                    argument->selectAll();
                }
            };
            if (!submenu)
                submenu = menu.addMenu(group.title);
            submenu->setToolTipsVisible(true);
            QAction *action = submenu->addAction(type.example, add);
            action->setObjectName(type.name);
            action->setToolTip(asToolTip(type.help));
        }
    }
}

} // namespace rowsmith
