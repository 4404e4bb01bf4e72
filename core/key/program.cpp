#include "core/key/program.h"

#include "core/base/hashing.h"
#include "core/key/syntax.h"

namespace rowsmith {
namespace {

Failure refuseStep(const Step &step, ValueType given)
{
    const StepType &type = typeOf(step);
    const Place place = columnAt(step.span.start);
    if (type.refusesNumbers && isNumeric(given)) {
        return failAt(
            place,
            Tr::tr("%1 takes bytes, not a number. Put \"binary 8\" before it for the number's bytes, or "
                   "\"utf8\" for its digits."),
            type.name);
    }
    QStringList takes;
    for (const StepForm &form : type.forms)
        takes << typeName(form.takes);
    QString hint;
    if (type.formFor(ValueType::Int) && given == ValueType::Text)
        hint = u' ' + Tr::tr("Put \"number\" or \"hashcode\" before it.");
    else if (type.formFor(ValueType::Text))
        hint = u' ' + Tr::tr("Put \"hex\" before it.");
    else if (type.formFor(ValueType::Int))
        hint = u' ' + Tr::tr("Put \"hashcode\" or \"unsigned\" before it.");
    return failAt(place, Tr::tr("%1 takes %2, but gets %3 here.%4"), type.name, takes.join(Tr::tr(" or ")),
                  typeName(given), hint);
}

bool needsDecimal(ValueType have, ValueType want)
{
    return isNumeric(have) && !isNumeric(want);
}

void apply(const Step &step, const StepForm &form, const TimeZone &zone, const Column &in, Column &out)
{
    out.reset(form.gives);
    form.run({step, zone, in, out});
}

Column withoutMissing(const Column &values)
{
    Column kept;
    kept.reset(values.type);
    for (size_t row = 0; row < values.size(); ++row) {
        if (!values.isMissing(row))
            kept.append(values, row, 1);
    }
    return kept;
}

} // namespace

Traits traitsOfPart(const Part &part, const Scope &scope, Traits field, std::optional<size_t> steps)
{
    Traits traits = field;
    ValueType type = ValueType::Bytes;
    if (part.source == Source::Field) {
        type = std::ranges::find(scope.fields, part.field, &FieldType::name)->type;
    } else if (part.source == Source::Random) {
        type = ValueType::Int;
        traits = Traits::ofNumbers(0, part.bound - 1);
    } else if (part.isLiteral()) {
        traits = Traits::ofStrings(part.literal.size(), part.literal.size(), byteSetOf(part.literal));
        traits.firstBytes = byteSetOf(BytesView(part.literal).substr(0, 1));
    }
    for (size_t place = 0; place < steps.value_or(part.steps.size()); ++place) {
        const StepForm &form = *typeOf(part.steps[place]).formFor(type);
        if (needsDecimal(type, form.takes))
            traits.spellDecimal();
        form.traits({part.steps[place], scope.zone, place}, traits);
        traits.firstBytes.set();
        type = form.gives;
    }
    if (!steps && isNumeric(type))
        traits.spellDecimal();
    return traits;
}

Column runPart(const Part &part, const TimeZone &zone, Column values)
{
    const KeyProgram program = KeyProgram::compile({{part}}, {{{part.field, values.type}}, zone}).value();
    Batch batch{Buffer<int64_t>(values.size(), 0), {}};
    batch.columns.push_back(std::move(values));
    KeyProgram::Scratch scratch;
    Column bytes;
    program.run(batch, scratch, bytes);
    return bytes;
}

Result<KeyProgram> KeyProgram::compile(const Template &pattern, const Scope &scope, size_t longest,
                                       std::optional<uint64_t> seed)
{
    KeyProgram program;
    program.m_zone = scope.zone;
    program.m_longest = longest;
    uint64_t randomParts = 0;
    for (const Part &part : pattern.parts) {
        CompiledPart compiled{part};
        if (part.source == Source::Field) {
            const auto field = std::ranges::find(scope.fields, part.field, &FieldType::name);
            if (field == scope.fields.end()) {
                QStringList names;
                std::ranges::transform(scope.fields, std::back_inserter(names), &FieldType::name);
                return failAt(columnAt(part.span.start + 1), Tr::tr("There is no field %1.%2"),
                              quoted(part.field), didYouMean(part.field, names));
            }
            compiled.field = size_t(field - scope.fields.begin());
            compiled.sourceType = field->type;
            if (std::ranges::find(program.m_fields, compiled.field) == program.m_fields.end())
                program.m_fields.push_back(compiled.field);
        } else if (part.source == Source::Random) {
            compiled.seed = randomAt(seed.value_or(scope.seed), randomParts++);
            compiled.sourceType = ValueType::Int;
        }
        ValueType type = compiled.sourceType;
        for (const Step &step : part.steps) {
            const StepForm *form = typeOf(step).formFor(type);
            if (!form)
                return refuseStep(step, type);
            compiled.forms.push_back(form);
            type = form->gives;
        }
        program.m_parts.push_back(std::move(compiled));
    }
    return program;
}

int64_t KeyProgram::Scratch::bytes() const
{
    size_t all = m_spare.strings.room();
    for (const Column &result : m_results)
        all += result.strings.room();
    return int64_t(all);
}

ValueType KeyProgram::typeAfter(size_t part, size_t steps) const
{
    return steps == 0 ? m_parts[part].sourceType : m_parts[part].forms[steps - 1]->gives;
}

bool KeyProgram::givesText() const
{
    for (size_t i = 0; i < m_parts.size(); ++i) {
        const Part &part = m_parts[i].part;
        if (part.isLiteral() ? !isUtf8(part.literal) : typeAfter(i, part.steps.size()) == ValueType::Bytes)
            return false;
    }
    return true;
}

void KeyProgram::run(const Batch &batch, Scratch &scratch, Column &out) const
{
    run(batch, scratch, out, {});
}

void KeyProgram::run(const Batch &batch, Scratch &scratch, Column &out, const Watcher &watch) const
{
    scratch.m_results.resize(m_parts.size());
    scratch.m_parts.resize(m_parts.size());
    scratch.m_failed.assign(batch.rows.size(), 0);
    // From the right, since @rest needs the parts after it.
    for (size_t i = m_parts.size(); i-- > 0;) {
        const CompiledPart &compiled = m_parts[i];
        const Column *values = &sourceOf(i, batch, scratch);
        const auto took = [&](const Step *step) {
            for (const uint32_t row : values->missing)
                scratch.m_failed[row] = 1;
            if (watch)
                watch(i, step, *values);
        };
        const auto advance = [&] {
            std::swap(scratch.m_results[i], scratch.m_spare);
            values = &scratch.m_results[i];
        };
        const auto convertTo = [&](ValueType type) {
            if (needsDecimal(values->type, type)) {
                toDecimal(*values, scratch.m_spare);
                advance();
            }
        };
        took(nullptr);
        for (size_t s = 0; s < compiled.forms.size(); ++s) {
            convertTo(compiled.forms[s]->takes);
            apply(compiled.part.steps[s], *compiled.forms[s], m_zone, *values, scratch.m_spare);
            advance();
            took(&compiled.part.steps[s]);
        }
        convertTo(ValueType::Bytes);
        scratch.m_parts[i] = values;
    }
    join(0, scratch, out);
}

const Column &KeyProgram::sourceOf(size_t part, const Batch &batch, Scratch &scratch) const
{
    const CompiledPart &compiled = m_parts[part];
    Column &own = scratch.m_results[part];
    own.reset(compiled.sourceType);
    switch (compiled.part.source) {
    case Source::Field:
        return batch.columns[compiled.field];
    case Source::Literal: // One value stands for every row.
        own.strings.append(compiled.part.literal);
        break;
    case Source::Random:
        for (const int64_t row : batch.rows)
            own.numbers.push_back(
                int64_t(below(uint64_t(compiled.part.bound), randomAt(compiled.seed, uint64_t(row)))));
        break;
    case Source::Rest:
        join(part + 1, scratch, own);
        break;
    }
    return own;
}

void KeyProgram::join(size_t firstPart, Scratch &scratch, Column &out) const
{
    struct Piece
    {
        const Strings *strings;
        /// Turns any row into row 0 for a literal, without a branch.
        size_t rowMask;
    };
    std::vector<Piece> pieces;
    for (size_t i = firstPart; i < m_parts.size(); ++i)
        pieces.push_back({&scratch.m_parts[i]->strings, m_parts[i].part.isLiteral() ? 0 : ~size_t(0)});

    out.reset(ValueType::Bytes);
    const size_t rows = scratch.m_failed.size();
    for (size_t row = 0; row < rows; ++row) {
        size_t length = 0;
        for (const Piece piece : pieces)
            length += (*piece.strings)[row & piece.rowMask].size();
        if (scratch.m_failed[row] != 0 || length > m_longest) {
            out.appendMissing();
            continue;
        }
        char *end = out.strings.claim(length);
        for (const Piece piece : pieces)
            end = Strings::copyHeld((*piece.strings)[row & piece.rowMask], end);
        out.strings.commit(end);
    }
}

std::vector<PartTrace> KeyProgram::trace(const Batch &batch) const
{
    std::vector<PartTrace> traces(m_parts.size());
    Scratch scratch;
    Column key;
    run(batch, scratch, key, [&](size_t part, const Step *step, const Column &values) {
        PartTrace &trace = traces[part];
        if (!trace.problem.isEmpty())
            return;
        if (!values.isMissing(0))
            trace.values << display(values);
        else if (step)
            trace.problem = fill(Tr::tr("%1 cannot take %2"), step->name, quoted(trace.values.last()));
        else
            trace.problem = fill(Tr::tr("%1 has no value"), printSource(m_parts[part].part));
    });
    for (size_t i = 0; i < traces.size(); ++i) {
        if (traces[i].problem.isEmpty())
            traces[i].bytes = scratch.m_parts[i]->strings[0];
    }
    return traces;
}

std::optional<QString> KeyProgram::undo(size_t part, BytesView bytes) const
{
    const CompiledPart &compiled = m_parts[part];
    if (compiled.part.source != Source::Field)
        return {};
    Column value;
    value.strings.append(bytes);
    const auto run = [&](const Step &step, void (*reverse)(const StepCall &), ValueType gives) {
        const Column in = std::exchange(value, {});
        value.reset(gives);
        reverse({step, m_zone, in, value});
        return !value.isMissing(0);
    };
    for (size_t s = compiled.forms.size();; --s) {
        const ValueType type = typeAfter(part, s);
        if (isNumeric(type) && !isNumeric(value.type)
            && !run({}, findStep(u"number"_s)->forms.front().run, type))
            return {};
        value.type = type;
        if (s == 0)
            return display(value);
        const StepForm &form = *compiled.forms[s - 1];
        if (!form.undo || !run(compiled.part.steps[s - 1], form.undo, form.takes))
            return {};
    }
}

QString KeyProgram::display(const Column &values) const
{
    return values.type == ValueType::Time ? m_zone.format(values.numbers[0]) : values.displayAt(0);
}

Reach KeyProgram::reach(size_t part, const FieldReach &reachOfField) const
{
    const CompiledPart &compiled = m_parts[part];
    Reach reach;
    if (compiled.part.source == Source::Field)
        reach = reachOfField(compiled.field);
    else if (compiled.part.source == Source::Random)
        reach = NumberRange{0, compiled.part.bound - 1};

    for (size_t s = 0; s < compiled.forms.size(); ++s) {
        const Step &step = compiled.part.steps[s];
        const StepForm &form = *compiled.forms[s];
        if (needsDecimal(typeAfter(part, s), form.takes))
            reach = reachAsText(reach);
        Reach next = form.reach ? form.reach(step, reach) : UnknownReach{};
        if (std::holds_alternative<UnknownReach>(next)) {
            // Listing stops where values grow long, since each step would cost as much as a whole sample.
            const std::optional<Column> listed = listValues(reach, form.takes);
            const size_t widest = step.numbers.empty() || isNumeric(form.gives) ? 0 : size_t(step.numbers[0]);
            if (listed && listed->strings.totalBytes() + (listed->size() * widest) <= mostListedBytes) {
                Column values;
                apply(step, form, m_zone, *listed, values);
                next = values.missing.empty() ? std::move(values) : withoutMissing(values);
            }
        }
        reach = std::move(next);
    }
    return isNumeric(typeAfter(part, compiled.forms.size())) ? reachAsText(reach) : reach;
}

} // namespace rowsmith
