#include "core/key/recipes.h"
#include "core/key/syntax.h"
#include "tests/support/randomdesign.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace rowsmith;
using namespace rowsmith::test;

namespace {

Scope scopeIn(const QString &zone = "UTC")
{
    return {{{"n", ValueType::Int}, {"s", ValueType::Text}, {"t", ValueType::Time}},
            must(TimeZone::named(zone))};
}

Result<KeyProgram> compile(const QString &text, const Scope &scope = scopeIn())
{
    return parseTemplate(text).and_then(
        [&](const Template &parsed) { return KeyProgram::compile(parsed, scope); });
}

Batch rowOf(int64_t n, const QString &s, int64_t t)
{
    Batch batch{{0},
                {{.type = ValueType::Int, .numbers = {n}},
                 {.type = ValueType::Text},
                 {.type = ValueType::Time, .numbers = {t}}}};
    batch.columns[1].strings.append(s.toStdString());
    return batch;
}

std::optional<Bytes> keyOf(const KeyProgram &program, const Batch &batch)
{
    KeyProgram::Scratch scratch;
    Column key;
    program.run(batch, scratch, key);
    return key.isMissing(0) ? std::nullopt : std::optional(Bytes(key.strings[0]));
}

} // namespace

class TemplatesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void givesJavasBytes()
    {
        const QJsonArray vectors =
            QJsonDocument::fromJson(contentOf(sourcePath("tests/cases/keys.json"))).array();
        QVERIFY(vectors.size() > 400);
        for (const QJsonValue vector : vectors) {
            const KeyProgram program =
                must(compile(vector["template"].toString(), scopeIn(vector["time_zone"].toString())));
            const auto key = keyOf(
                program, rowOf(vector["n"].toInteger(), vector["s"].toString(), vector["t"].toInteger()));
            QVERIFY2(key && displayBytes(*key, true) == vector["hex"].toString(),
                     QJsonDocument(vector.toObject()).toJson());
        }
    }

    void handlesEdges_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("s");
        QTest::addColumn<qint64>("t");
        QTest::addColumn<QString>("key");
        const auto row = [](const char *text, const QString &s, qint64 t, const char *key) {
            QTest::addRow("%s %s", text, qPrintable(s)) << QString(text) << s << t << QString(key);
        };
        row("{s | number}", "+７", 0, "7");
        row("{s | number}", "1 ", 0, "bad");
        row("{s | number}", "9223372036854775808", 0, "bad");
        row("{s | unhex}", "0A-ff", 0, "\\x0A\\xFF");
        row("{s | unhex}", "abc", 0, "bad");
        row("{s | unsigned}", "123456789", 0, "bad");
        row("{s | reverse_domain}", "a..b.", 0, ".b..a");
        row("{s | slice 2 5}", "x😀yz", 0, "yz");
        row("{s | padright 32767}x", "", 0, "bad");
        row("{t | date \"yyyy-MM-dd'T'HH''\"}", "", -1, "1969-12-31T23'");
        row("{t | date \"yyyy\"}", "", 253402300800000, "+10000");
        row("{t | date \"yyyy MM dd\"}", "", largestInt, "+292278994 08 17");
        row("{t | SECONDS}\\xff\\{", "", -1, "-1\\xFF{");
    }

    void handlesEdges()
    {
        QFETCH(QString, text);
        QFETCH(QString, s);
        QFETCH(qint64, t);
        QTEST(displayBytes(keyOf(must(compile(text)), rowOf(0, s, t)).value_or("bad")), "key");
    }

    void explainsErrors_data()
    {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *text, int column, const char *cause) {
            QTest::newRow(text) << column << QString(cause);
        };
        row("ab{n", 3, "never closed");
        row("a}", 2, "closes nothing");
        row("a\\q", 2, "backslash");
        row("\\x4", 1, "two hex digits");
        row("#{nn}", 3, "Did you mean \"n\"");
        row("{n | hashcod}", 6, "Did you mean \"hashcode\"");
        row("{n | hex}", 6, "binary 8");
        row("{t | desc}", 6, "utf8");
        row("{s | mod 4}", 6, "takes int, but gets text");
        row("{s | md5 | upper}", 12, "\"hex\"");
        row("{n | mod}", 9, "mod 16");
        row("{n | mod 0}", 10, "at least 1");
        row("{n | binary 9}", 13, "1 to 8");
        row("{n | abs 2}", 10, "Expected |");
        row("{t | date \"YYYYMMdd\"}", 11, "week-based year");
        row("{t | date \"yyyy hh\"}", 11, "12-hour clock");
        row("{t | floor 6M}", 12, "minutes or months");
        row("{@random}", 9, "@random 10");
    }

    void explainsErrors()
    {
        const Result<KeyProgram> program = compile(QTest::currentDataTag());
        QVERIFY(!program);
        QTEST(program.error().place.column, "column");
        QFETCH(QString, cause);
        VERIFY_CONTAINS(program.error().message, cause);
    }

    void textAndStructureRoundTrip()
    {
        Random random(2);
        for (int i = 0; i < 3000; ++i) {
            const Template made = random.keyTemplate(scopeIn());
            const QString text = printTemplate(made);
            QVERIFY2(must(parseTemplate(text)) == made, qPrintable(text));
        }
    }

    void tracedPartsMakeTheKey()
    {
        Random random(3);
        for (int i = 0; i < 2000; ++i) {
            const Template made = random.keyTemplate(scopeIn());
            const KeyProgram program = must(KeyProgram::compile(made, scopeIn()));
            const Batch row = rowOf(random.pick(std::vector<int64_t>{0, -7, smallestInt, largestInt}),
                                    random.awkwardText(), int64_t(random.below(SIZE_MAX)));
            Bytes joined;
            bool fails = false;
            for (const PartTrace &part : program.trace(row)) {
                joined += part.bytes;
                fails = fails || !part.problem.isEmpty();
            }
            QVERIFY2(keyOf(program, row) == (fails ? std::nullopt : std::optional(joined)),
                     qPrintable(printTemplate(made)));
        }
    }

    void undoesSteps()
    {
        const auto undone = [](const QString &text) {
            const KeyProgram program = must(compile(text));
            return program.undo(0, keyOf(program, rowOf(-42, "a.b", 1798761600000)).value()).value_or("lost");
        };
        QCOMPARE(undone("{t | invert | binary 8}"), "2027-01-01");
        QCOMPARE(undone("{t | date \"yyyyMMdd\" | reverse}"), "2027-01-01");
        QCOMPARE(undone("{n | binary 8 | signflip | hex}"), "-42");
        QCOMPARE(undone("{n | plus 5 | ordered | desc}"), "-42");
        QCOMPARE(undone("{s | reverse_domain | padright 9}"), "a.b");
        QCOMPARE(undone("{s | md5}"), "lost");
    }

    void recipesPickAFittingField()
    {
        QStringList parts;
        for (const Recipe &recipe : recipes())
            parts << printPart(must(partFor(recipe, must(parseTemplate("{t}{s}")), scopeIn())));
        QCOMPARE(parts,
                 (QStringList{"{s | md5 | hex | left 4}", "{s | hashcode | mod 16 | pad 2}", "{s | right 3}",
                              "{@random 10 | pad 4}", "{s | reverse}", "{t | invert | binary 8}",
                              "{t | floor 1h | seconds | binary 4}",
                              "{@rest | hashcode | abs | mod 16 | binary 1}"}));
        VERIFY_CONTAINS(errorOf(partFor(recipes()[5], {}, {{{"n", ValueType::Int}}})), "needs a time field");
    }
};

QTEST_GUILESS_MAIN(TemplatesTest)
#include "tst_templates.moc"
