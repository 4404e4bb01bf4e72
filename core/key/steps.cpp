#include "core/key/steps.h"

#include "core/key/stepkit.h"

namespace rowsmith {

const StepForm *StepType::formFor(ValueType type) const
{
    if (refusesNumbers && isNumeric(type))
        return nullptr;
    // Forms are listed in the order in which values convert.
    const auto form = std::ranges::find_if(forms, [&](const StepForm &known) { return known.takes >= type; });
    return form == forms.end() ? nullptr : &*form;
}

const std::vector<StepGroup> &stepGroups()
{
    static const std::vector<StepGroup> groups = {
        {Tr::tr("Time"), timeSteps()},  {Tr::tr("Numbers"), numberSteps()}, {Tr::tr("Text"), textSteps()},
        {Tr::tr("Bytes"), byteSteps()}, {Tr::tr("Hashes"), hashSteps()},
    };
    return groups;
}

QStringList stepNames()
{
    QStringList names;
    for (const StepGroup &group : stepGroups()) {
        for (const StepType &type : group.steps)
            names << type.name;
    }
    return names;
}

const StepType *findStep(const QString &name)
{
    for (const StepGroup &group : stepGroups()) {
        for (const StepType &type : group.steps) {
            if (sameWord(type.name, name))
                return &type;
        }
    }
    return nullptr;
}

const StepType &typeOf(const Step &step)
{
    const StepType *type = findStep(step.name);
    if (!type)
        qFatal("A step was made without the parser: %s", qPrintable(step.name));
    return *type;
}

} // namespace rowsmith
