#include "core/codegen/querycode.h"

#include "core/key/syntax.h"
#include "core/plan/rangepart.h"

#include <set>

namespace rowsmith {
namespace {

/// Steps that may spell the \a values of a \a part from a run of numbers.
std::vector<std::vector<Step>> likelySpellings(const Part &part, size_t width)
{
    std::vector<std::vector<Step>> spellings;
    for (auto first = part.steps.end(); first != part.steps.begin(); --first)
        spellings.emplace_back(first, part.steps.end());
    spellings.push_back(part.steps);
    for (const QString &steps : {u"pad %1"_s, u"binary %1"_s, u"binary 8 | hex | right %1"_s,
                                 u"binary 8 | hex | right %1 | upper"_s}) {
        if (const Result<Template> parsed = parseTemplate(fill(u"{n | "_s + steps + u'}', width)))
            spellings.push_back(parsed->parts.front().steps);
    }
    return spellings;
}

/// "pad 2 of 0 to 99" says more than a hundred literals do.
Code listedCode(const Part &part, const std::vector<Bytes> &values, const Code &variable,
                const TimeZone &zone)
{
    constexpr int64_t fewest = 5;
    const int64_t count = std::ssize(values);
    for (const std::vector<Step> &steps : likelySpellings(part, values.front().size())) {
        const Part spelling{.source = Source::Field, .field = u"n"_s, .steps = steps};
        if (count < fewest || !KeyProgram::compile({{spelling}}, {{{spelling.field, ValueType::Int}}}))
            continue;
        for (const int64_t first : {int64_t(0), int64_t(1), -count / 2}) {
            Column numbers{ValueType::Int};
            for (int64_t number = first; number < first + count; ++number)
                numbers.numbers.push_back(number);
            const Column made = runPart(spelling, zone, numbers);
            std::set<BytesView> spelled;
            for (size_t i = 0; i < made.size(); ++i)
                spelled.insert(made.strings[i]);
            if (made.missing.empty() && std::ranges::equal(spelled, values)) {
                return Code::call(u"numbered"_s,
                                  {Code::number(first), Code::number(first + count - 1),
                                   lambda(variable, Typed{variable, ValueType::Int}.after(steps).asBytes())});
            }
        }
    }
    std::vector<Code> literals;
    std::ranges::transform(values, std::back_inserter(literals), Code::bytes);
    return Code{u"anyOf(%1)"_s, u"[%1]"_s}.with({Code::joined(literals)});
}

/// A regular expression over bytes, which both languages read alike.
QString patternOfValues(const Traits &values)
{
    QString runs;
    for (size_t byte = 0; byte < values.alphabet.size(); ++byte) {
        const bool starts = byte == 0 || !values.alphabet[byte - 1];
        const bool ends = byte + 1 == values.alphabet.size() || !values.alphabet[byte + 1];
        if (values.alphabet[byte] && (starts || ends))
            runs += QString::asprintf(starts ? "\\x%02x" : "-\\x%02x", uint(byte));
    }
    return runs.isEmpty() ? runs : fill(u"[%1]{%2,%3}"_s, runs, values.shortest, values.longest);
}

class QueryWriter
{
public:
    QueryWriter(TableCode &code, const Query &query, const Plan &plan, const Layout &layout,
                const Domains &domains)
        : m_code(code)
        , m_query(query)
        , m_walk(plan.walk)
        , m_layout(layout)
        , m_domains(domains)
        , m_function{code.namer.take(query.name + u" ranges"_s),
                     {u"List<KeyRange>"_s, u"list[KeyRange]"_s},
                     {fill(u"The key ranges of the query: %1"_s, query.name), query.description},
                     code.namer}
        , m_hasRange(!query.range.isEmpty() && !query.equals.contains(query.range))
        , m_rangeType(m_hasRange ? code.scope.fields[code.numberOf(query.range)].type : ValueType::Int)
        , m_value(m_function.locals.take(u"value"_s))
    { }

    bool takesPeriods() const
    {
        const Rollover &rollover = m_code.table.rollover;
        return rollover.every && !m_query.givenFields().contains(rollover.by);
    }

    Function write()
    {
        describe();
        declareParameters();
        const Code prefixes = m_function.define(u"prefixes"_s, u"List<byte[]>"_s, combinedPrefixes());
        const Rollover &rollover = m_code.table.rollover;
        const LayoutCode &layout = m_code.layoutNamed(m_layout.name);
        const auto rangesIn = [&](const Code &time, const Code &bounds) {
            return Code::call(u"keyRanges"_s, {m_code.tableAt(layout, time), prefixes, bounds});
        };
        if (!rollover.every || m_query.equals.contains(rollover.by)) {
            const Code time = rollover.every ? m_code.fieldNames[m_code.numberOf(rollover.by)] : Code();
            const Code bounds = boundsWithin({});
            m_function.finish(rangesIn(time, bounds));
            return m_function;
        }
        const std::vector<Variable> &parameters = m_function.parameters;
        const Code times =
            Code::call(u"timesBetween"_s, {parameters[parameters.size() - 2].name, parameters.back().name});
        const QString length = u"day month year"_s.split(u' ').at(int(*rollover.every));
        Code periods =
            Code::call(u"periodsOf"_s,
                       {{fill(u"ChronoUnit.%1S"_s, length.toUpper()), Code::text(length).python}, times});
        if (m_query.descending && m_query.order == rollover.by)
            periods = Code::call(u"newestFirst"_s, {periods});
        const Code period = m_function.locals.take(u"period"_s);
        const Code bounds = boundsWithin(takesPeriods() ? std::nullopt : std::optional(period));
        m_function.finish(Code::call(
            u"inEach"_s, {periods, lambda(period, rangesIn(Code::call(u"startOf"_s, {period}), bounds))}));
        return m_function;
    }

private:
    void describe()
    {
        QStringList notes = {fill(m_walk.isWhole ? u"Each range is one row of %1, so get its start."_s
                                                 : u"Scan each range of %1."_s,
                                  m_layout.name)};
        if (m_layout.name != m_code.table.name)
            notes << (m_code.table.rollover.every
                          ? u"Each row found holds the key of a data row of its period."_s
                          : u"Each row found holds the key of a data row."_s);
        if (m_walk.needsFilter || m_hasRange)
            notes << u"Other rows can come back too, so filter them."_s;
        if (!m_walk.isOrdered)
            notes << fill(u"Sort them by %1."_s, m_query.order);
        else if (m_walk.runsBackwards)
            notes << fill(u"Scan in reverse for the order of %1."_s, m_query.order);
        if (m_query.limit)
            notes << fill(u"Merge the results, and only then keep the first %1."_s, *m_query.limit);
        m_function.doc << notes.join(u' ');
    }

    void declareParameters()
    {
        const auto addEnds = [&](const QString &stem, const Code &type, const QString &doc) {
            for (const QString &end : {u" from"_s, u" to"_s})
                m_function.parameters.push_back({m_function.locals.take(stem + end), type});
            m_function.doc << doc + u" from the first value up to, but not including, the second."_s;
        };
        for (const QString &name : m_query.equals)
            m_function.parameters.push_back(m_code.variableOf(m_code.numberOf(name)));
        if (m_hasRange) {
            const bool mayBeOpen = !m_code.table.rollover.every || m_code.table.rollover.by != m_query.range;
            Code type = codeType(m_rangeType);
            if (mayBeOpen)
                type = {m_rangeType == ValueType::Int ? u"Long"_s : type.java, type.python + u" | None"_s};
            addEnds(m_query.range, type, fill(u"The range of %1 runs"_s, m_query.range));
            if (mayBeOpen)
                m_function.doc.back() += u" An end with no value is open."_s;
        }
        if (takesPeriods())
            addEnds(u"periods"_s, codeType(ValueType::Time), u"The tables visited are those of the times"_s);
    }

    /// Works out a derived field that the reader does not give, and before it those that it needs.
    void derive(size_t field)
    {
        if (m_query.equals.contains(m_code.table.fields[field].name) || !m_derived.insert(field).second)
            return;
        const Routine &routine = m_code.derivations.at(field);
        std::vector<Code> inputs;
        for (const size_t input : routine.fields) {
            derive(input);
            inputs.push_back(m_code.fieldNames[input]);
        }
        const Variable variable = m_code.variableOf(field);
        m_function.body.push_back(Code{u"%3 %1 = %2;"_s, u"%1 = %2"_s}.with(
            {variable.name, callOf(routine.name, inputs), variable.type}));
    }

    Code combinedPrefixes()
    {
        const std::vector<Part> &parts = m_layout.rowkey.parts;
        std::vector<Code> choices;
        for (size_t at = 0; at < m_walk.prefix.size();) {
            if (!m_walk.prefix[at].empty()) {
                choices.push_back(listedCode(parts[at], m_walk.prefix[at], m_value, m_code.scope.zone));
                ++at;
                continue;
            }
            Template known;
            for (; at < m_walk.prefix.size() && m_walk.prefix[at].empty(); ++at)
                known.parts.push_back(parts[at]);
            for (const QString &name : known.fields())
                derive(m_code.numberOf(name));
            choices.push_back(Code{u"anyOf(%1)"_s, u"[%1]"_s}.with(
                {bytesOfParts(known.parts, m_code.scope, m_code.fieldNames, m_function)}));
        }
        return Code::call(u"combine"_s, choices);
    }

    Code boundsWithin(const std::optional<Code> &period)
    {
        const std::optional<RangePart> range =
            m_walk.isBounded ? RangePart::of(m_layout.rowkey, m_walk.prefix.size(), m_domains) : std::nullopt;
        if (!range)
            return Code::call(m_walk.isWhole ? u"noSuffix"_s : u"anySuffix"_s, {});
        const auto first = size_t(m_query.equals.size());
        const std::vector<Code> ends = {m_function.parameters[first].name,
                                        m_function.parameters[first + 1].name};
        const Code follows = range->follows ? Code::bytes(*range->follows) : Code::none();
        const Code bounds = isNumeric(m_rangeType) ? numberBounds(*range, ends, follows, period)
                                                   : stringBounds(*range, ends, follows);
        return period ? bounds : m_function.define(u"bounds"_s, u"Bounds"_s, bounds);
    }

    Code numberBounds(const RangePart &range, const std::vector<Code> &ends, const Code &follows,
                      const std::optional<Code> &period)
    {
        if (m_rangeType == ValueType::Int
            && (range.sorted.low > smallestInt || range.sorted.high < largestInt))
            m_function.doc << fill(
                u"The key sorts only for %1 from %2 to %3. A row beyond those can be missed."_s,
                m_query.range, range.sorted.low, range.sorted.high);
        Code values =
            Code::call(m_rangeType == ValueType::Time ? u"timesBetween"_s : u"numbersBetween"_s, ends);
        if (range.isLocalTime)
            values = Code::call(u"overRepeatedHour"_s, {values});
        values = m_function.define(u"wanted"_s, u"Interval"_s, values);
        return Code::call(u"numberBounds"_s,
                          {period ? Code::call(u"withinPeriod"_s, {values, *period}) : values,
                           lambda(m_value, Typed{m_value, m_rangeType}.after(range.part.steps).asBytes()),
                           Code::longNumber(range.sorted.low), Code::longNumber(range.sorted.high),
                           Code::number(range.isReversed ? -1 : 1), follows});
    }

    Code stringBounds(const RangePart &range, std::vector<Code> arguments, const Code &follows) const
    {
        Typed value{m_value, m_rangeType};
        if (m_rangeType == ValueType::Text) {
            value.code = Code{u"Bytes.toString(%1)"_s, u"%1.decode()"_s}.with({m_value});
            for (Code &end : arguments)
                end = Code::call(u"optionalText"_s, {end});
        }
        if (!range.part.steps.empty()) {
            arguments.insert(arguments.end(),
                             {lambda(m_value, value.after(range.part.steps).asBytes()),
                              Code::text(patternOfValues(range.sorted)),
                              Code::number(range.isReversed ? -1 : 1), follows});
        }
        Code bounds = Code::call(range.part.steps.empty() ? u"plainBounds"_s : u"stringBounds"_s, arguments);
        if (range.shortestStart > range.longestStart)
            return bounds;
        return Code::call(u"withShorterValues"_s,
                          {bounds, Code::number(int64_t(range.shortestStart)),
                           Code::number(int64_t(range.longestStart)), follows});
    }

    const TableCode &m_code;
    const Query &m_query;
    const Walk &m_walk;
    const Layout &m_layout;
    const Domains &m_domains;
    Function m_function;
    bool m_hasRange;
    ValueType m_rangeType;
    /// The parameter of each lambda.
    Code m_value;
    std::set<size_t> m_derived;
};

} // namespace

void addQuery(TableCode &code, const Design &design, const Query &query, const Plan &plan,
              const Domains &domains)
{
    QueryWriter writer(code, query, plan, design.layout(plan.layout), domains);
    code.functions.push_back(writer.write());
    code.queries.push_back({code.functions.back().name, plan, writer.takesPeriods()});
}

} // namespace rowsmith
