#include "core/formats/plancommands.h"
#include "core/key/syntax.h"
#include "tests/support/questions.h"
#include "tests/support/support.h"

using namespace rowsmith;
using namespace rowsmith::test;

class PlanTest : public QObject
{
    Q_OBJECT

    static inline const QString fields =
        "fields: [{name: id, type: int, values: counter}, {name: at, type: time}, {name: who, pattern: '[ "
        "A-Za-z]{1,8}'}, {name: kind, values: choice, of: [a, b, c]}, {name: v, column: 'd:v'}], ";

    static Answer answerOf(const QString &table, const Question::Values &values, const QString &top = {})
    {
        const Design design = designWith(fields + table, top);
        Analyzer analyzer;
        return must(answerQuery(design, 0, design.tables[0].queries.at(0), values, analyzer));
    }

    static QString commandsOf(const Answer &answer)
    {
        return answer.commands.split(u'\n').filter(QRegularExpression("^(get|scan)")).join(u'\n');
    }

private Q_SLOTS:
    void neverMissesARow()
    {
        int narrowed = 0;
        int exact = 0;
        for (uint64_t seed = 0; seed < 1500; ++seed) {
            Random random(seed);
            const Design design = queriedDesign(random);
            const Table &table = design.tables[0];
            const Query &query = table.queries[0];
            const Domains domains(table, must(Analyzer().rowsOf(design, table)), 2);
            const std::vector<Bytes> keys = allKeys(table.rowkey, domains.source());
            const Plan plan = Plan::by(design, {}, query, domains, 0);
            for (int asked = 0; asked < 4; ++asked) {
                const Question::Values values = valuesFor(query, domains, random);
                const Question question = must(Question::read(query, values, domains));
                const std::vector<int64_t> wanted = search(query, question, domains);
                // It refuses values that no key can hold.
                const Requests requests = Requests::of(design, query, plan, question, domains, {})
                                              .value_or(std::vector<Requests>(1))
                                              .front();
                QString context = fill("seed %1: %2", seed, printTemplate(table.rowkey));
                for (const auto &[name, value] : values)
                    context += fill(" %1=%2", name, value);
                size_t read = 0;
                for (size_t row = 0; row < keys.size(); ++row) {
                    const auto after =
                        std::ranges::upper_bound(requests.ranges, keys[row], {}, &KeyRange::start);
                    const bool isRead = !keys[row].empty() && after != requests.ranges.begin()
                        && std::prev(after)->contains(keys[row]);
                    const bool isWanted =
                        !keys[row].empty() && std::ranges::binary_search(wanted, int64_t(row));
                    if (isRead != isWanted && (isWanted || requests.isExact))
                        QFAIL(qPrintable(context + (isWanted ? " misses " : " claims to be exact, and reads ")
                                         + displayBytes(keys[row])));
                    read += isRead ? 1 : 0;
                }
                narrowed += read * 2 < keys.size() ? 1 : 0;
                exact += requests.isExact ? 1 : 0;
            }
        }
        // A planner that always scanned everything would keep the law too.
        QVERIFY2(narrowed > 3000 && exact > 900, qPrintable(fill("%1 narrowed, %2 exact", narrowed, exact)));
    }

    void traitsHoldForEveryValue()
    {
        for (uint64_t seed = 0; seed < 600; ++seed) {
            Random random(seed);
            const Design design = queriedDesign(random);
            const Domains domains(design.tables[0], must(Analyzer().rowsOf(design, design.tables[0])), 2);
            for (const Part &part : random.keyTemplate(domains.source().scope()).parts) {
                const Traits traits = domains.traitsOf(part);
                for (const Bytes &bytes : allKeys({{part}}, domains.source())) {
                    if (!bytes.empty()
                        && (bytes.size() < traits.shortest || bytes.size() > traits.longest
                            || (byteSetOf(bytes) & ~traits.alphabet).any()))
                        QFAIL(qPrintable(printPart(part) + " gave " + displayBytes(bytes)));
                }
            }
        }
    }

    void writesCommands_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("commands");
        QTest::newRow("get") << "rowkey: '#{id | binary 2}', workload: {rows_per_day: 1000}, queries: "
                                "[{name: q, equals: [id]}]"
                             << "id=128" << "get 't', \"\\x23\\x00\\x80\"";
        QTest::newRow("salt") << "rowkey: '{@random 2}{id | pad 9}', queries: [{name: q, range: id}]"
                              << "id=5..8"
                              << "scan 't', {STARTROW => \"0000000005\", STOPROW => \"0000000008\"}\nscan "
                                 "'t', {STARTROW => \"1000000005\", STOPROW => \"1000000008\"}";
        QTest::newRow("prefix ends in FF")
            << "rowkey: '{kind}\\xFF{id}', queries: [{name: q, equals: [kind]}]" << "kind=a"
            << "scan 't', {STARTROW => \"a\\xFF\", STOPROW => \"b\"}";
        QTest::newRow("Ann") << "rowkey: '{who}|{id}', queries: [{name: q, range: who}]" << "who=Ann..Ann Lee"
                             << "scan 't', {STARTROW => \"Ann\", STOPROW => \"Ann}\"}";
        QTest::newRow("latest") << "rowkey: '{kind}{at | invert}{id}', queries: [{name: q, equals: [kind], "
                                   "order: at, descending: true, limit: 3}]"
                                << "kind=b"
                                << "scan 't', {STARTROW => \"b\", STOPROW => \"c\", LIMIT => 3}";
        QTest::newRow("backwards")
            << "rowkey: '{kind}{at}{id}', queries: [{name: q, equals: [kind], order: at, descending: true}]"
            << "kind=b"
            << "scan 't', {STARTROW => \"c\", STOPROW => \"b\", REVERSED => true}";
        QTest::newRow("periods")
            << "rowkey: '{at | date \"yyyyMMdd\"}{id}', rollover: {every: month, by: at}, queries: [{name: "
               "q, range: at}]"
            << "at=2027-03-31..2027-04-02"
            << "scan 't_202703', {STARTROW => \"20270331\"}\nscan 't_202704', {STOPROW => \"20270402\"}";
        QTest::newRow("the time of day, in daily tables")
            << "rowkey: '{at | date \"HHmm\"}{id}', rollover: {every: day, by: at}, queries: [{name: q, "
               "range: at}]"
            << "at=2027-01-05 23:00..2027-01-06 01:00"
            << "scan 't_20270105', {STARTROW => \"2300\"}\nscan 't_20270106', {STOPROW => \"0100\"}";
        QTest::newRow("past the width")
            << "rowkey: '{id | pad 3}', workload: {rows_per_day: 10}, queries: [{name: q, range: id}]"
            << "id=990..1010" << "scan 't', {}";
    }
    void writesCommands()
    {
        QFETCH(const QString, table);
        QFETCH(const QString, value);
        QFETCH(const QString, commands);
        QCOMPARE(commandsOf(answerOf(table, {{value.section(u'=', 0, 0), value.section(u'=', 1)}})),
                 commands);
    }

    void countsTheWholeCost()
    {
        const Answer answer = answerOf(
            "rowkey: '{id | md5}', rollover: {every: day, by: at}, workload: {days: 5}, queries: [{name: q, "
            "equals: [v]}], indexes: [{name: i, rowkey: '{v}{id}', splits: {method: keys, keys: [m]}}]",
            {{"v", "zebrafin"}});
        QCOMPARE(answer.plan.describeRequests(), "1 scan in each of 5 periods, then 1 get of the data row");
        QCOMPARE(answer.regions, (std::vector{false, true}));
        VERIFY_CONTAINS(answer.commands,
                        "get_by_index 'i_20270105', 't_20270105', {STARTROW => \"zebrafin\"");
    }

    void aReaderKnowsChoicesButNotTheMembersOfAPool()
    {
        const auto planFor = [](const QString &host) {
            return reviewOf(
                       designWith(fill("rowkey: '{host}#{at}', fields: [{name: at, type: time}, {name: host, "
                                       "%1}], sample: {rows: 100}, queries: [{name: q, range: at}]",
                                       host)))
                .plans.at(0);
        };
        QCOMPARE(planFor("values: choice, of: [a, b]").walk.requests(), 2);
        QCOMPARE(planFor("pool: 50").access, Access::FullScan);
    }

    void figuresAreForTheRangeThatIsGiven()
    {
        QCOMPARE(answerOf("rowkey: '{id | pad 9}', queries: [{name: q, range: id, span: 10}]",
                          {{"id", "1000..6000"}})
                     .plan.rowsReturned,
                 5000.0);
    }

    void explainsWrongValues()
    {
        const Design design =
            designWith(fields + "rowkey: '{id}', queries: [{name: q, equals: [id], range: at}]");
        const auto errorFor = [&](const Question::Values &values) {
            Analyzer analyzer;
            return errorOf(answerQuery(design, 0, design.tables[0].queries[0], values, analyzer));
        };
        VERIFY_CONTAINS(errorFor({{"di", "1"}}), "Did you mean \"id\"");
        VERIFY_CONTAINS(errorFor({{"id", "x"}}), "id: ");
        VERIFY_CONTAINS(errorFor({{"at", "2027-01-01"}}), "FROM..TO");
        VERIFY_CONTAINS(errorFor({{"at", "2027-01-02..2027-01-01"}}), "empty");
    }
};

QTEST_GUILESS_MAIN(PlanTest)
#include "tst_plan.moc"
