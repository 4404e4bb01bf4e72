#include "core/schema/fieldvalues.h"

#include "core/base/limits.h"
#include "core/base/timetext.h"

namespace rowsmith {
namespace {

Result<int64_t> parseNumeric(const QString &text, ValueType type, const TimeZone &zone)
{
    return type == ValueType::Time ? parseTime(text, zone) : parseInteger(text);
}

/// Each template of a field draws its own @random.
uint64_t seedOf(const Scope &scope, const Field &field, std::string_view use)
{
    return randomAt(scope.seed ^ hashBytes(use), hashBytes(field.seedOrName().toStdString()));
}

} // namespace

Status appendTyped(const QString &text, const TimeZone &zone, Column &values)
{
    if (isNumeric(values.type)) {
        RS_TRY(const int64_t number, parseNumeric(text, values.type, zone));
        values.numbers.push_back(number);
        return {};
    }
    RS_TRY(const Bytes bytes, values.type == ValueType::Text ? text.toStdString() : unescapeBytes(text));
    if (bytes.size() > longestRowKey)
        return fail(Tr::tr("A value can have at most %1 bytes."), grouped(longestRowKey));
    values.strings.append(bytes);
    return {};
}

ValueType generatedType(const Field &field)
{
    switch (field.generator()) {
    case Generator::Counter:
    case Generator::Clock:
    case Generator::Uniform:
    case Generator::Snowflake:
        return isNumeric(field.type) ? field.type : ValueType::Int;
    case Generator::Choice:
        return field.type;
    case Generator::Pattern:
        return field.type == ValueType::Time ? ValueType::Text : field.type;
    case Generator::Uuid:
    case Generator::Blob:
    case Generator::Derived:
        break;
    }
    return std::max(field.type, ValueType::Text);
}

Result<NumberRange> uniformRange(const Field &field, const Timeline &timeline, const TimeZone &zone)
{
    NumberRange range = field.type == ValueType::Time ? NumberRange{timeline.start(), timeline.end() - 1}
                                                      : NumberRange{1, 1'000'000};
    if (!field.min.isEmpty()) {
        RS_TRY(range.low, field.origin.located(u"min"_s, parseNumeric(field.min, field.type, zone)));
    }
    if (!field.max.isEmpty()) {
        RS_TRY(range.high, field.origin.located(u"max"_s, parseNumeric(field.max, field.type, zone)));
    }
    if (range.low > range.high) {
        const auto shown = [&](int64_t value) {
            return field.type == ValueType::Time ? zone.format(value) : toText(value);
        };
        return field.origin.fail(field.min.isEmpty() ? u"max"_s : u"min"_s,
                                 Tr::tr("The least value of %1, %2, is above its greatest, %3."), field.name,
                                 shown(range.low), shown(range.high));
    }
    return range;
}

Result<WeightedValues> choicesOf(const Field &field, const TimeZone &zone)
{
    constexpr double heaviest = 1e18;
    WeightedValues choices;
    choices.values.reset(field.type);
    for (const Entry &entry : field.choices) {
        const QString path = u"of/"_s + entry.key;
        RS_TRY(const double weight,
               entry.value.isEmpty() ? 1.0 : field.origin.located(path, parseNumber(entry.value)));
        if (weight < 0 || weight > heaviest)
            return field.origin.fail(path, Tr::tr("A weight is from 0 to 1e18, not %1."), entry.value);
        if (weight == 0)
            continue;
        RS_CHECK(field.origin.located(path, appendTyped(entry.key, zone, choices.values)));
        choices.weights.push_back(weight);
    }
    if (choices.weights.empty())
        return field.origin.fail(u"of"_s, Tr::tr("%1 needs values to choose from, as in of: [a, b]."),
                                 field.name);
    return choices;
}

Result<TextPattern> patternOf(const Field &field)
{
    RS_TRY(TextPattern pattern, field.origin.located(u"pattern"_s, TextPattern::parse(field.pattern)));
    if (field.type == ValueType::Int && !pattern.isNumeric()) {
        return field.origin.fail(
            u"pattern"_s, Tr::tr("%1 is an int, so its pattern must give 1 to 18 digits."), field.name);
    }
    return pattern;
}

Result<KeyProgram> derivationOf(const Field &field, const Scope &scope)
{
    const QString key = u"template"_s;
    if (field.derivation.isEmpty())
        return field.origin.fail(key, Tr::tr("%1 is derived, so it needs a template."), field.name);
    RS_TRY(KeyProgram program,
           field.origin.located(key,
                                KeyProgram::compile(field.derivation, scope, longestRowKey,
                                                    seedOf(scope, field, "template"))));
    if (field.type == ValueType::Text && !program.givesText()) {
        return field.origin.fail(
            key, Tr::tr("This template gives bytes. Make %1 a bytes field, or end each part with hex."),
            field.name);
    }
    return program;
}

Result<CellProgram> cellOf(const Field &field, const CellAddress &column, const Scope &scope)
{
    const auto afterFamily = [&](Error error) {
        error.place.column += int(column.family.size()) + 1;
        return field.origin.locate(u"column"_s, std::move(error));
    };
    CellProgram cell;
    RS_TRY(cell.qualifier,
           KeyProgram::compile(column.qualifier, scope, longestRowKey, seedOf(scope, field, "column"))
               .map_error(afterFamily));
    RS_TRY(cell.value,
           field.origin.located(u"store"_s,
                                KeyProgram::compile(field.storedAs(), scope, limits::cellBytes,
                                                    seedOf(scope, field, "store"))));
    return cell;
}

} // namespace rowsmith
