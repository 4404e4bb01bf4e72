#include "tests/support/questions.h"

#include "core/key/syntax.h"
#include "tests/support/support.h"

namespace rowsmith::test {
namespace {

Part usualPart(const QString &field, ValueType type, Random &random)
{
    static const std::array<QStringList, 4> steps = {
        QStringList{"", "| invert", "| binary 8", "| invert | binary 8", "| seconds | binary 4",
                    "| floor 45m | date \"yyyyMMddHHmm\"", "| date \"yyyy-MM-dd HH:mm:ss\"",
                    "| date \"ddHH\"", "| date \"HHdd\"", "| binary 8 | desc", "| floor 1h | seconds"},
        {"", "| pad 6", "| pad 2", "| binary 1", "| binary 2", "| binary 8 | signflip",
         "| binary 2 | signflip | desc", "| ordered", "| div 7 | pad 4", "| invert 9999", "| right 1",
         "| mod 5", "| reverse", "| binary 2 | hex | upper", "| div 10 | right 2"},
        {"", "", "| left 2", "| ordered", "| ordered | desc", "| utf8 | desc", "| padright 8",
         "| padright 8 \"~\"", "| lower", "| md5 | left 2", "| hashcode | rem 3"},
        {"", "| hex", "| desc", "| left 1", "| padright 3", "| signflip"}};
    return must(parseTemplate(fill("{%1 %2}", field, random.pick(steps.at(size_t(type)))))).parts.front();
}

QString typed(const Column &value)
{
    return isNumeric(value.type) ? toText(value.numbers[0]) : value.displayAt(0);
}

} // namespace

Design queriedDesign(Random &random)
{
    Design design = designWith(R"(workload: {rows_per_day: 700, start: 2027-11-06 12:00, days: 2}, fields: [
        {name: at, type: time}, {name: id, type: int, values: counter, start: 3}, {name: delta, type: int, min: -300, max: 300},
        {name: shop, type: int, min: 0, max: 12}, {name: who, values: choice, of: [Ann, Ann Lee, Anna, 'Ann#', Bo, bo, é, a, ab]},
        {name: code, pattern: '[a-c]{1,3}'}, {name: raw, type: bytes, values: choice, of: ['\xFF', '\xFF\xFF', '\x00', '\x00\x01', 'a\xFF']},
        {name: verb, values: choice, of: [get, put, ge#, delete]}, {name: mail, pattern: '[a-b]{1,2}@[x-y]'},
        {name: tag, values: derived, template: '{shop}-{code}'}])",
                               random.oneIn(2) ? "time_zone: America/New_York" : "");
    Table &table = design.tables.front();
    const Scope scope = must(design.scopeOf(table));
    Query &query = table.queries.emplace_back();
    query.name = "q";
    if (random.oneIn(3))
        table.rowkey = must(parseTemplate(random.pick(
            QStringList{"{@random 3}", "{@rest | hashcode | mod 4 | binary 1}", "{id | mod 12}", "x\\xFF"})));
    const size_t known = random.below(3);
    for (size_t at = 0; at < known + 2; ++at) {
        const FieldType field = random.pick(scope.fields);
        const Template any = random.keyTemplate({{field}, scope.zone});
        table.rowkey.parts.push_back(random.oneIn(4) ? any.parts.front()
                                                     : usualPart(field.name, field.type, random));
        if (random.oneIn(3))
            table.rowkey.parts.push_back(
                Part::ofLiteral(random.pick(std::vector<Bytes>{"#", "\xFF", {"\0", 1}, "~"})));
        if (at < known && !query.equals.contains(field.name) && !random.oneIn(6))
            query.equals << field.name;
        else if (at == known && !query.equals.contains(field.name) && !random.oneIn(6))
            query.range = field.name;
    }
    table.rowkey.normalise();
    return design;
}

Question::Values valuesFor(const Query &query, const Domains &domains, Random &random)
{
    const RowSource &source = domains.source();
    const auto valueOf = [&](const QString &name, size_t row) {
        const size_t field = domains.numberOf(name);
        return source.rowAt(int64_t(row), {&field, 1}).columns[field];
    };
    const auto anyRow = [&] { return random.below(size_t(source.size())); };
    Question::Values values;
    const size_t row = anyRow();
    for (const QString &name : query.equals)
        values[name] = typed(valueOf(name, row));
    if (query.range.isEmpty())
        return values;
    std::array ends = {valueOf(query.range, random.oneIn(2) ? row : anyRow()),
                       valueOf(query.range, anyRow())};
    const bool isNumber = isNumeric(ends[0].type);
    if (isNumber ? ends[1].numbers[0] < ends[0].numbers[0] : ends[1].strings[0] < ends[0].strings[0])
        std::swap(ends[0], ends[1]);
    if (isNumber)
        ends[1].numbers[0] += random.pick(std::vector<int64_t>{1, 1, 1, 2, 1000, 100'000'000'000});
    const QString from = typed(ends[0]);
    const QString to = typed(ends[1])
        + (isNumber || (from != typed(ends[1]) && random.oneIn(2))
               ? ""
               : random.pick(QStringList{" ", "a", "zzzz"}));
    values[query.range] = (random.oneIn(8) ? "" : from) + ".." + (random.oneIn(8) ? "" : to);
    return values;
}

std::vector<int64_t> search(const Query &query, const Question &question, const Domains &domains)
{
    const auto compare = [](const Column &values, size_t row, const Column &with) {
        return isNumeric(values.type) ? values.numbers[row] <=> with.numbers[0]
                                      : values.strings[row] <=> with.strings[0];
    };
    Batch batch;
    RowSet(0, domains.source().size()).copy(0, size_t(domains.source().size()), batch.rows);
    std::vector<size_t> fields;
    for (const QString &name : query.givenFields())
        fields.push_back(domains.numberOf(name));
    domains.source().fill(batch, fields);
    std::vector<int64_t> found;
    for (size_t row = 0; row < batch.rows.size(); ++row) {
        const auto holds = [&](size_t field) {
            const Column &values = batch.columns[field];
            if (domains.table().fields[field].name != query.range)
                return compare(values, row, question.known.columns[field]) == 0;
            return (question.from.size() == 0 || compare(values, row, question.from) >= 0)
                && (question.to.size() == 0 || compare(values, row, question.to) < 0);
        };
        if (std::ranges::all_of(fields, holds))
            found.push_back(int64_t(row));
    }
    return found;
}

std::vector<Bytes> allKeys(const Template &rowkey, const RowSource &source)
{
    const KeyStore store = must(
        KeyStore::build(source, must(KeyProgram::compile(rowkey, source.scope())), {0, source.size()}, {}));
    std::vector<Bytes> keys;
    keys.reserve(store.size());
    for (size_t row = 0; row < store.size(); ++row)
        keys.emplace_back(store[row]);
    return keys;
}

} // namespace rowsmith::test
