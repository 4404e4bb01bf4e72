#include "core/codegen/vectors.h"

#include "core/plan/requests.h"

#include <zlib.h>

#include <numeric>

namespace rowsmith {
namespace {

using Arguments = std::vector<std::optional<Code>>;

Column timeColumn(int64_t ms)
{
    Column time{ValueType::Time};
    time.numbers = {ms};
    return time;
}

/// As the exported showRanges does.
QString shownRanges(const QString &table, const std::vector<Requests> &requests)
{
    QStringList lines;
    for (const Requests &each : requests) {
        for (const KeyRange &range : each.ranges)
            lines << fill(u"%1 %2..%3"_s, table + each.suffix(), toHex(range.start), toHex(range.stop));
    }
    const QByteArray all = lines.join(QString()).toUtf8();
    return fill(u"%1 from %2 #%3"_s, lines.size(), lines.front(),
                crc32_z(0, reinterpret_cast<const Bytef *>(all.constData()), size_t(all.size())));
}

class VectorWriter
{
public:
    VectorWriter(const TableCode &code, Batch rows)
        : m_code(code)
        , m_rows(std::move(rows))
    {
        for (const int64_t bound : code.saltBounds) {
            Column &salts = m_rows.columns.emplace_back(Column{ValueType::Int});
            for (const int64_t row : m_rows.rows)
                salts.numbers.push_back(row % bound);
        }
    }

    std::vector<VectorTest> tests;

    void addRoutine(const Routine &routine, const Code &shown, const std::optional<CellAddress> &address = {})
    {
        constexpr size_t longestShown = 2000;
        const Column values = run(routine.pattern);
        const Column qualifiers = address ? run(address->qualifier) : values;
        for (size_t row = 0; row < values.size(); ++row) {
            if (values.isMissing(row) || qualifiers.isMissing(row)
                || values.strings[row].size() > longestShown)
                continue;
            Arguments arguments;
            for (const size_t field : routine.fields)
                arguments.push_back(codeLiteral(m_rows.columns[field], row));
            const Bytes name =
                address ? address->family.toStdString() + ':' + Bytes(qualifiers.strings[row]) : Bytes();
            add(routine.name, shown, arguments,
                toText((address ? toHex(name) + '=' : Bytes()) + toHex(values.strings[row])));
        }
    }

    void addTableName(const LayoutCode &layout, PeriodLength length)
    {
        const Column &times = m_rows.columns[m_code.numberOf(m_code.table.rollover.by)];
        for (size_t row = 0; row < times.size(); ++row) {
            if (const auto period =
                    periodsBetween(times.numbers[row], times.numbers[row], length, m_code.scope.zone)) {
                add(layout.table, {u"%1.toString()"_s, u"%1"_s}, {codeLiteral(times, row)},
                    layout.name + period->front().suffix);
            }
        }
    }

    Status addQuestion(size_t place, const Question::Values &values, const Design &design,
                       const Domains &domains, const std::vector<Period> &periods)
    {
        const Query &query = m_code.table.queries[place];
        const QueryCode &code = m_code.queries[place];
        RS_TRY(const Question question, Question::read(query, values, domains));
        RS_TRY(const auto requests, Requests::of(design, query, code.plan, question, domains, periods));
        Arguments arguments;
        for (const QString &name : query.equals)
            arguments.push_back(codeLiteral(question.known.columns[m_code.numberOf(name)], 0));
        if (!query.range.isEmpty() && !query.equals.contains(query.range)) {
            const bool picksTables = !periods.empty() && query.range == m_code.table.rollover.by;
            const std::optional<Code> open = picksTables ? std::nullopt : std::optional(Code::none());
            for (const Column *end : {&question.from, &question.to})
                arguments.push_back(end->size() > 0 ? codeLiteral(*end, 0) : open);
        }
        if (code.takesPeriods) {
            arguments.push_back(codeLiteral(timeColumn(periods.front().from), 0));
            arguments.push_back(codeLiteral(timeColumn(periods.back().to), 0));
        }
        add(code.name, Code::call(u"showRanges"_s, {Code::same(u"%1"_s)}), arguments,
            shownRanges(m_code.layoutNamed(design.layout(code.plan.layout).name).name, requests));
        return {};
    }

private:
    Column run(const Template &pattern) const
    {
        KeyProgram::Scratch scratch;
        Column values;
        KeyProgram::compile(pattern, m_code.scope).value().run(m_rows, scratch, values);
        return values;
    }

    void add(const Code &function, const Code &shown, const Arguments &arguments, const QString &expected)
    {
        std::vector<Code> given;
        for (const std::optional<Code> &argument : arguments) {
            if (!argument)
                return;
            given.push_back(*argument);
        }
        if (tests.empty() || tests.back().function != function)
            tests.push_back({function});
        const Code owner{m_code.javaClass() + u'.', m_code.module.python + u'.'};
        tests.back().vectors.push_back({shown.with({callOf(owner + function, given)}), expected});
    }

    const TableCode &m_code;
    Batch m_rows;
};

} // namespace

Examples Examples::usual(const Domains &domains)
{
    const RowSource &source = domains.source();
    Examples examples;
    for (const int64_t row : {int64_t(0), source.size() / 2, source.size() - 1}) {
        if (row < source.size() && row > (examples.rows.rows.empty() ? -1 : examples.rows.rows.back()))
            examples.rows.rows.push_back(row);
    }
    std::vector<size_t> fields(domains.table().fields.size());
    std::iota(fields.begin(), fields.end(), 0);
    source.fill(examples.rows, fields);
    for (const Query &query : domains.table().queries)
        examples.questions.push_back({Question::exampleOf(query, domains)});
    return examples;
}

std::vector<VectorTest> vectorsOf(const TableCode &code, Examples examples, const Design &design,
                                  const Domains &domains, const std::vector<Period> &periods)
{
    const Code hex{u"Bytes.toHex(%1)"_s, u"%1.hex()"_s};
    VectorWriter writer(code, std::move(examples.rows));
    for (const LayoutCode &layout : code.layouts) {
        if (const std::optional<PeriodLength> length = code.table.rollover.every)
            writer.addTableName(layout, *length);
        writer.addRoutine(layout.key, hex);
        for (const ColumnCode &column : layout.columns)
            writer.addRoutine(column.routine, Code::call(u"showColumn"_s, {Code::same(u"%1"_s)}),
                              column.address);
    }
    for (const auto &[field, routine] : code.derivations)
        writer.addRoutine(routine,
                          hex.with({Typed{Code::same(u"%1"_s), code.scope.fields[field].type}.asBytes()}));
    for (size_t query = 0; query < examples.questions.size(); ++query) {
        // Values that no row can have make no vector.
        for (const Question::Values &values : examples.questions[query])
            std::ignore = writer.addQuestion(query, values, design, domains, periods);
    }
    return std::move(writer.tests);
}

} // namespace rowsmith
