#pragma once

#include "core/base/timezone.h"
#include "core/key/code.h"
#include "core/key/template.h"
#include "core/key/traits.h"

#include <span>

namespace rowsmith {

struct Parameter
{
    enum Kind : uint8_t { Integer, Mask, Duration, Text };

    Kind kind = Integer;
    int64_t least = smallestInt;
    int64_t most = largestInt;
    bool optional = false;
    /// What a number that is left out stands for.
    int64_t fallback = 0;
    Status (*checkText)(BytesView text) = nullptr;
};

/// One step applied to a run of rows.
struct StepCall
{
    const Step &step;
    const TimeZone &zone;
    const Column &in;
    /// Empty, and of the type that the step gives.
    Column &out;

    int64_t number(size_t i = 0) const { return step.numbers[i]; }
    int64_t numberOr(int64_t fallback) const { return step.numbers.empty() ? fallback : step.numbers[0]; }
    size_t count(size_t i = 0) const { return size_t(step.numbers[i]); }
};

/// One step applied to all that is known of its values.
struct TraitsCall
{
    const Step &step;
    const TimeZone &zone;
    /// The step's place in its part.
    size_t place;

    int64_t number(size_t i = 0) const { return step.numbers[i]; }
    size_t count(size_t i = 0) const { return size_t(step.numbers[i]); }
    /// Some values are wider than the step allows for. To cut a hash is no accident.
    void outgrow(Traits &traits) const
    {
        if (!traits.isHashed && !traits.outgrownStep)
            traits.outgrownStep = place;
    }
};

/// What a step does with values of one type.
struct StepForm
{
    ValueType takes;
    ValueType gives;
    /// As exported: %1 is the value, and the arguments follow. Its helpers are in resources/code.
    Code code;
    /// Adds a value for each row, or a missing one where Java would throw.
    void (*run)(const StepCall &call);
    /// Turns the traits of what goes in into those of what comes out.
    void (*traits)(const TraitsCall &call, Traits &traits);
    /// The values that can come out, given those that go in. Where there is no such function, or it
    /// does not know, the values that go in are listed and run, if they are few.
    Reach (*reach)(const Step &step, const Reach &in) = nullptr;
    /// The reverse of \c run, to decode keys. Null if the step loses too much.
    void (*undo)(const StepCall &call) = nullptr;
};

/// All that there is to know of a step. The parser, the editor and the analysis read it from here.
struct StepType
{
    QString name;
    /// With usual arguments, as the editor first inserts it.
    QString example;
    QString help;
    std::vector<Parameter> parameters = {};
    std::vector<StepForm> forms;
    /// On a number it would work on the decimal digits, which nobody means.
    bool refusesNumbers = false;

    /// The form for a value of \a type, converted no further than it must be. Null if there is none.
    const StepForm *formFor(ValueType type) const;
};

struct StepGroup
{
    QString title;
    std::vector<StepType> steps;
};

const std::vector<StepGroup> &stepGroups();
QStringList stepNames();
/// In any letter case. Null if there is none.
const StepType *findStep(const QString &name);
/// The type of a step that the parser made.
const StepType &typeOf(const Step &step);

} // namespace rowsmith
