#include "core/plan/question.h"

#include "core/schema/fieldvalues.h"

namespace rowsmith {
namespace {

const QString between = u".."_s;

Status readValue(const QString &field, const QString &text, const TimeZone &zone, Column &out)
{
    return appendTyped(text, zone, out).map_error([&](const Error &error) {
        return Error{field + u": "_s + error.message};
    });
}

QString exampleRange(const Query &query, const Column &value, const Domains &domains)
{
    if (!isNumeric(value.type)) {
        const QString text =
            value.type == ValueType::Text ? value.displayAt(0) : displayBytes(value.strings[0].substr(0, 1));
        const QString start =
            value.type == ValueType::Text && text.size() > 2 && !text[1].isSurrogate() ? text.left(2) : text;
        return QString(start).remove(between) + between + QString(start).remove(between) + u'~';
    }
    const int64_t span = spanOf(query, domains);
    const TimeZone &zone = domains.source().scope().zone;
    const int64_t at = value.numbers[0];
    if (value.type == ValueType::Int)
        return toText(at) + between + (at > largestInt - span ? QString() : toText(at + span));
    const int64_t from = at - floorMod(at, std::min<int64_t>(span, 3'600'000));
    constexpr int64_t century = 36'500 * msPerDay;
    return zone.format(from) + between + (span > century ? QString() : zone.format(from + span));
}

} // namespace

Result<Question> Question::read(const Query &query, const Values &values, const Domains &domains)
{
    const Scope &scope = domains.source().scope();
    const QStringList names = query.givenFields();
    for (const auto &[name, text] : values) {
        if (!names.contains(name))
            return fail(Tr::tr("The query %1 takes no %2.%3"), quoted(query.name), quoted(name),
                        didYouMean(name, names));
    }
    Question question;
    question.known.rows = {0};
    for (const FieldType &field : scope.fields) {
        Column &column = question.known.columns.emplace_back(Column{field.type});
        const auto given = values.find(field.name);
        if (names.contains(field.name) && given == values.end())
            return fail(Tr::tr("The query %1 needs a value for %2."), quoted(query.name), field.name);
        if (query.equals.contains(field.name)) {
            RS_CHECK(readValue(field.name, given->second, scope.zone, column));
            continue;
        }
        column.appendMissing();
        if (field.name != query.range)
            continue;
        const qsizetype dots = given->second.indexOf(between);
        if (dots < 0)
            return fail(Tr::tr("%1 takes a range, as in FROM..TO. TO is not included."), field.name);
        for (const auto &[end, text] : {std::pair(&question.from, given->second.left(dots)),
                                        {&question.to, given->second.mid(dots + 2)}}) {
            end->reset(field.type);
            if (!text.isEmpty())
                RS_CHECK(readValue(field.name, text, scope.zone, *end));
        }
    }
    const Column &from = question.from;
    const Column &to = question.to;
    if (from.size() > 0 && to.size() > 0
        && (isNumeric(from.type) ? from.numbers[0] >= to.numbers[0] : from.strings[0] >= to.strings[0]))
        return fail(
            Tr::tr(
                "%1: the range is empty. It runs from the first value up to, but not including, the second."),
            query.range);

    // They come in the order in which they can be computed.
    for (const QString &name : domains.determinedBy(query.equals, true).mid(query.equals.size())) {
        const size_t field = domains.numberOf(name);
        RS_TRY(const KeyProgram program, derivationOf(domains.table().fields[field], scope));
        KeyProgram::Scratch scratch;
        Column derived;
        program.run(question.known, scratch, derived);
        derived.type = scope.fields[field].type;
        question.known.columns[field] = std::move(derived);
    }
    return question;
}

Question::Values Question::exampleOf(const Query &query, const Domains &domains)
{
    constexpr int64_t mostTries = 200;
    const RowSource &source = domains.source();
    Values values;
    const QStringList names = query.givenFields();
    for (int64_t row = source.size() / 3;
         row < std::min(source.size(), (source.size() / 3) + mostTries) && std::ssize(values) < names.size();
         ++row) {
        values.clear();
        for (const QString &name : names) {
            const size_t field = domains.numberOf(name);
            const Column value = source.rowAt(row, {&field, 1}).columns[field];
            if (value.isMissing(0))
                continue;
            if (!query.equals.contains(name))
                values[name] = exampleRange(query, value, domains);
            else
                values[name] = value.type == ValueType::Time ? source.scope().zone.format(value.numbers[0])
                                                             : value.displayAt(0);
        }
    }
    return values;
}

} // namespace rowsmith
