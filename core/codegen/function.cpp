#include "core/codegen/function.h"

#include "core/key/datepattern.h"

namespace rowsmith {
namespace {

Code converted(const Typed &value, ValueType type)
{
    Code code = value.code;
    if (isNumeric(value.type) && !isNumeric(type))
        code = Code{u"Long.toString(%1)"_s, u"str(%1)"_s}.with({code});
    if (value.type != ValueType::Bytes && type == ValueType::Bytes)
        code = Code{u"Bytes.toBytes(%1)"_s, u"%1.encode()"_s}.with({code});
    return code;
}

Code argumentOf(const Step &step, size_t place, const StepForm &form)
{
    const Parameter &parameter = typeOf(step).parameters[place];
    if (parameter.kind == Parameter::Text && form.takes == ValueType::Time) {
        return {Code::text(toText(step.text)).java,
                Code::text(DatePattern::parse(step.text).value().pythonFormat()).python};
    }
    if (parameter.kind == Parameter::Text)
        return Code::bytes(step.text.empty() ? Bytes(1, '\0') : step.text);
    const int64_t number = place < step.numbers.size() ? step.numbers[place] : parameter.fallback;
    if (parameter.kind == Parameter::Mask && number >= 0) {
        const QString hex = u"0x"_s + QString::number(number, 16).toUpper();
        return {hex + u'L', hex};
    }
    return isNumeric(form.gives) ? Code::longNumber(number) : Code::number(number);
}

Code concatenated(const std::vector<Code> &pieces)
{
    if (pieces.size() <= 1)
        return pieces.empty() ? Code::bytes({}) : pieces.front();
    return Code{u"concat(%1)"_s, u"b\"\".join([%1])"_s}.with({Code::joined(pieces)});
}

} // namespace

Code Function::define(const QString &wanted, const QString &javaType, const Code &value)
{
    Code variable = locals.take(wanted);
    body.push_back(Code{javaType + u" %1 = %2;"_s, u"%1 = %2"_s}.with({variable, value}));
    return variable;
}

void Function::finish(const Code &result)
{
    body.push_back(Code{u"return %1;"_s, u"return %1"_s}.with({result}));
}

Typed Typed::passed(const Code &name, ValueType type)
{
    if (type == ValueType::Time)
        return {Code{u"%1.toEpochMilli()"_s, u"epoch_millis(%1)"_s}.with({name}), type};
    return {type == ValueType::Int ? Code{u"%1"_s, u"checked(%1)"_s}.with({name}) : name, type};
}

Typed Typed::after(std::span<const Step> steps) const
{
    Typed value = *this;
    for (const Step &step : steps) {
        const StepForm &form = *typeOf(step).formFor(value.type);
        std::vector<Code> arguments = {converted(value, form.takes)};
        for (size_t place = 0; place < typeOf(step).parameters.size(); ++place)
            arguments.push_back(argumentOf(step, place, form));
        value = {form.code.with(arguments), form.gives};
    }
    return value;
}

Code Typed::asBytes() const
{
    return converted(*this, ValueType::Bytes);
}

Code codeType(ValueType type)
{
    return {u"Instant long String byte[]"_s.split(u' ').at(int(type)),
            u"datetime int str bytes"_s.split(u' ').at(int(type))};
}

std::optional<Code> codeLiteral(const Column &values, size_t row)
{
    constexpr size_t longest = 1000;
    if (values.isMissing(row) || (!isNumeric(values.type) && values.strings[row].size() > longest))
        return {};
    if (values.type == ValueType::Bytes)
        return Code::bytes(values.strings[row]);
    if (values.type == ValueType::Text)
        return Code::text(toText(values.strings[row]));
    if (values.type == ValueType::Int)
        return Code{toText(values.numbers[row]) + u'L', toText(values.numbers[row])};
    const CivilTime time = CivilTime::fromUtc(values.numbers[row]);
    if (time.year < 1000 || time.year > 9000)
        return {};
    const QString written =
        QString::asprintf("%d-%02d-%02dT%02d:%02d:%02d.%03d", int(time.year), time.month, time.day, time.hour,
                          time.minute, time.second, time.millisecond);
    return Code{u"Instant.parse(\"%1Z\")"_s, u"datetime.fromisoformat(\"%1+00:00\")"_s}.with(
        {Code::same(written)});
}

Code lambda(const Code &parameter, const Code &result)
{
    return Code{u"%1 -> "_s, u"lambda %1: "_s}.with({parameter}) + result;
}

Code bytesOfParts(std::span<const Part> parts, const Scope &scope, const std::vector<Code> &names,
                  Function &function)
{
    // From the right, since @rest needs the parts after it.
    std::vector<Code> pieces;
    for (size_t place = parts.size(); place-- > 0;) {
        const Part &part = parts[place];
        Typed source{Code::bytes(part.literal), ValueType::Bytes};
        if (part.source == Source::Rest) {
            source.code = function.define(u"rest"_s, u"byte[]"_s, concatenated(pieces));
            pieces = {source.code};
        } else if (part.source == Source::Field) {
            const auto field = std::ranges::find(scope.fields, part.field, &FieldType::name);
            source = Typed::passed(names[size_t(field - scope.fields.begin())], field->type);
        }
        pieces.insert(pieces.begin(), source.after(part.steps).asBytes());
    }
    return concatenated(pieces);
}

} // namespace rowsmith
