#include "core/formats/spec.h"
#include "core/rules/review.h"
#include "core/sample/csvparser.h"
#include "core/sample/proposal.h"
#include "core/schema/validate.h"
#include "tests/support/randomdesign.h"
#include "tests/support/support.h"

#include <QStringEncoder>

using namespace rowsmith;
using namespace rowsmith::test;

class SampleFileTest : public QObject
{
    Q_OBJECT

    Folder m_folder;
    int m_files = 0;

    Design designOn(const QByteArray &content, const QString &sampleKeys = {}, const QString &timeKeys = {})
    {
        const QString path = m_folder.write(fill("rows%1.csv", ++m_files), content);
        return designWith(
            fill("rowkey: '{order_no}|{city}|{at | date \"yyyyMMddHHmm\"}', sample: {file: '%1', %2},"
                 "fields: [{name: order_no, type: int}, city, {name: at, type: time, %3}]",
                 path, sampleKeys, timeKeys));
    }

    static QByteArray manyRows(int count, const QByteArray &city)
    {
        QByteArray rows = "order_no,city,at\n";
        for (int row = 0; row < count; ++row)
            rows += QByteArray::number(row) + ',' + city + ",2001-01-02 03:04:00\n";
        return rows;
    }

private Q_SLOTS:
    void unquotedRowsAreCutAsLibcsvCutsThem()
    {
        struct Log
        {
            Bytes text;
            void cell(size_t column, BytesView bytes) { text += std::to_string(column) + Bytes(bytes) + '|'; }
            void endRow(int64_t line) { text += std::to_string(line) + '/'; }
        };
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            Bytes text;
            for (size_t length = random.below(80); length > 0; --length)
                text += random.pick(BytesView("ab ,,\n\r\xAC\x8A-"));
            // A byte at a time, no row is ever whole, so all of it goes to libcsv.
            std::array<Log, 2> logs;
            CsvParser whole({}, true, logs[0]);
            CsvParser piecemeal({}, true, logs[1]);
            for (const char &byte : text)
                piecemeal.feed({&byte, 1});
            QVERIFY(whole.feed(text) && whole.finish() && piecemeal.finish());
            QCOMPARE(logs[0].text, logs[1].text);
        }
    }

    void readsAsPeopleSave_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char *name, const QByteArray &content) { QTest::newRow(name) << content; };
        const QByteArray clean =
            "order_no,city,at\n1200,Köln,2001-01-02 03:04:00\n7,New York,2001-02-13 15:00:00\n";
        const auto with = [&](const char *from, const char *to) {
            return QByteArray(clean).replace(from, to);
        };
        const auto times = [&](const char *first, const char *second) {
            return with("2001-01-02 03:04:00", first).replace("2001-02-13 15:00:00", second);
        };
        row("clean", clean);
        row("mark and CRLF", "\xEF\xBB\xBF" + with("\n", "\r\n"));
        row("CR", with("\n", "\r"));
        row("no last newline", clean.trimmed());
        row("UTF-16",
            QStringEncoder(QStringConverter::Utf16BE,
                           QStringConverter::Flag::WriteBom)(QString::fromUtf8(clean)));
        row("tabs", with(",", "\t"));
        row("space after each comma", with(",", ", ").replace("Köln", "\"Köln\""));
        row("semicolons", "sep=;\n" + with(",", ";"));
        row("title", "Orders, \"2001\" export\n\n" + clean);
        row("padded title", "Orders,,\n,,\n" + clean);
        row("empty rows", with("\n7", "\n\n,,\n  \n7") + "\n\n");
        row("headers", with("order_no,city,at", " Order No ,CITY,\"At\""));
        row("more columns", with("\n1", "\n\"a\nb\",1").replace("\n7", "\n,7").prepend("note,"));
        row("stray quote in TSV",
            with(",", "\t").replace("at\n", "at\tnote\n").replace(":00\n", ":00\t5\" disk\n"));
        row("decorated numbers", with("1200", "\"1,200\"").replace("\n7", "\n 7.0"));
        row("month first", times("1/2/2001 3:04", "2/13/2001 3:00 PM"));
        row("day first", times("02/01/2001 03:04", "13/02/2001 15:00"));
        row("seconds", times("978404640", "982076400"));
        row("milliseconds", times("978404640000", "982076400000"));
        row("compact", times("20010102030400", "20010213150000"));
    }

    void readsAsPeopleSave()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(firstKeys(designOn(content), 9),
                 (QStringList{"1200|K\\xC3\\xB6ln|200101020304", "7|New York|200102131500"}));
    }

    void namesWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const QByteArray &content, const char *error) {
            QTest::newRow(error) << content;
        };
        const QByteArray header = "order_no,city,at\n";
        row("", "The file has no header");
        row(header, "1:1: There are no rows under the header");
        row("order_no,town,at\n1,a,0\n", "1:1: No column is headed \"city\"");
        row("order_no,city,city,at\n1,a,b,0\n", "1:1: Several columns are headed");
        row(header + "1,a,0\n2,K\xF6ln,0\n", "3:1: This is not UTF-8");
        row(header + "1,a,0\n2,\"b,0\n3,c,0\n", "3:1: A double quote in this row is never closed");
        row(header + "1,5\" disk,0\n", "2:1: A double quote is out of place");
        row(header + "1,a,01/01/2001\n1,a,01/02/2001\n",
            "3:1: \"01/02/2001\" could have the day or the month first");
        row(header + "1,a,13/01/2001\n1,a,01/13/2001\n", "has the day first, but");
        row(header + "1,a,36892.5\n", "2:1: \"36892.5\" looks like a spreadsheet's count of days");
        row("name,role\nann,city\nbob,x\n", "1:1: No column is headed \"order_no\"");
        row(header + "1,a,978404640\n1,a,978404640000\n",
            "3:1: \"978404640000\" seems to be in another unit");
        row("# orders\n{\"a\": 1}\n", "1:1: This is not JSON");
        row("[{\"a\": 1}]\n", "Save it as JSON Lines");
    }

    void namesWhatItCannotRead()
    {
        QFETCH(QByteArray, content);
        const Result<Analysis> analysis = Analyzer().analyse(designOn(content), {});
        VERIFY_CONTAINS(errorOf(analysis), QTest::currentDataTag());
        QVERIFY(analysis.error().file.endsWith(".csv"));
    }

    void takesEncodingAndFormat()
    {
        QCOMPARE(firstKeys(designOn("order_no,city,at\n1,\xB1\xB1,01/02/2001\n", "encoding: GB18030",
                                    "format: dd/mm/yyyy"),
                           1),
                 QStringList{"1|\\xE5\\x8C\\x97|200102010000"});
        QCOMPARE(firstKeys(designOn("order_no,city,at\n1,a,60\n", {}, "format: seconds"), 1),
                 QStringList{"1|a|197001010001"});
    }

    void anIdThatASpreadsheetRoundedIsABadRowAsTextToo()
    {
        const Analysis analysis = analysisOf(designOn("order_no,city,at\n1,1.23457E+11,0\n2,1E+5,0\n"));
        QCOMPARE(analysis.sample->badRows.count, 1);
        VERIFY_CONTAINS(analysis.sample->badRows.examples[0].message, "rounded by a spreadsheet");
    }

    void aLongFirstRowIsRead()
    {
        const QByteArray line =
            R"({"order_no":1,"city":"a","at":0,"note":)" + ('"' + QByteArray(2 << 20, 'x')) + "\"}\n";
        QCOMPARE(firstKeys(designOn(line + line), 1), QStringList{"1|a|197001010000"});
    }

    void keepsSpacesInText()
    {
        QCOMPARE(firstKeys(designOn("order_no,city,at\n1, a ,0\n"), 1), QStringList{"1| a |197001010000"});
    }

    void reportsBadRowsWithTheirLines()
    {
        const Design design = designOn(
            "Title\norder_no,city,at\n1,\"two\nlines\",0\n\n2,NULL,0\n1.23E+11,a,0\n4,a,b,0\n5,a\n6,a,0\n");
        const Analysis analysis = analysisOf(design);
        QCOMPARE(analysis.distribution.total(), 2);
        const QString message = reviewOf(design).find(Rule::BadRows)->message;
        for (const char *part : {"4 rows give no key", "line 6: city has no value",
                                 "line 7: \"1.23E+11\" was rounded by a spreadsheet",
                                 "line 8: the row has more cells", "line 9: at has no value"})
            VERIFY_CONTAINS(message, part);
    }

    void readsQuotedNewlinesAcrossChunks()
    {
        // Its lines look like rows, so a chunk that starts among them parses without complaint.
        constexpr int rows = 40'000;
        const Design design =
            designOn(manyRows(rows, '"' + QByteArray("1,x,0\n").repeated(9) + '"') + "bad,a,0\n");
        const auto sample = analysisOf(design).sample;
        QCOMPARE(sample->recordCount(), rows);
        QCOMPARE(sample->records.overwriting, 0);
        QCOMPARE(sample->badRows.examples.at(0).place.line, (rows * 10) + 2);
    }

    void ordersByArrival()
    {
        QCOMPARE(
            firstKeys(
                designOn("order_no,city,at\n1,a,2001-01-02\n2,a,1969-01-01\n3,a,2001-01-02\n", "time: at"), 3)
                .join(' '),
            "2|a|196901010000 1|a|200101020000 3|a|200101020000");
    }

    void thinsToEvenlySpacedRuns()
    {
        const QByteArray rows = manyRows(100'000, "a");
        const QStringList keys = firstKeys(designOn(rows, "rows: 1000"), 2000);
        QCOMPARE(keys.size(), 1000);
        for (qsizetype row = 0; row < keys.size(); ++row) {
            const auto number = [&](qsizetype at) { return keys[at].section('|', 0, 0).toInt(); };
            QCOMPARE(number(row), number(row - (row % 10)) + (row % 10));
            QVERIFY(std::abs(number(row) - (row / 10 * 1000)) < 300);
        }
        QCOMPARE(firstKeys(designOn(QByteArray(rows).replace("\n", "\r\n"), "rows: 1000"), 2000), keys);
        QVERIFY(!analysisOf(designOn(rows, "rows: 99999")).sample->selection.isWhole);
        QCOMPARE(analysisOf(designOn(rows, "rows: 99999")).distribution.total(), 99'999);
        QVERIFY(analysisOf(designOn(rows, "rows: 100000")).sample->selection.isWhole);
    }

    void rolloverSeesTheWholeFile()
    {
        const QByteArray rows = manyRows(5000, "a") + "1,a,\n2,,2001-02-03\n";
        Design design = designOn(rows);
        design.tables[0].rowkey.parts.resize(3);
        design.tables[0].rollover = {PeriodLength::Month, "at"};
        QCOMPARE(analysisOf(design).sample->badRows.count, 2);
        design.tables[0].sample.rows = 100;
        QCOMPARE(namesOf(must(Analyzer().physicalTables(design, {}))), (QStringList{"t_200101", "t_200102"}));
    }

    void rowsWithNoIdentityAreDifferentRecords()
    {
        const QString path = m_folder.write("ids.csv", "k,id\na,\na,\na,0\na,0\n");
        const Design design = designWith(fill(
            "rowkey: '{k}', fields: [k, {name: id, type: int}], identity: [id], sample: {file: '%1'}", path));
        QCOMPARE(analysisOf(design).sample->records.overwriting, 2);
    }

    void generatesFieldsWithValuesOfTheirOwn()
    {
        const QString path = m_folder.write("own.csv", "a,b\nx,y\nx,y\n");
        QCOMPARE(firstKeys(designWith(fill("rowkey: '{c}{b}', fields: [{name: c, header: A}, {name: b, "
                                           "values: counter}], sample: {file: '%1'}",
                                           path)),
                           9),
                 (QStringList{"x1", "x2"}));
    }

    void proposesFieldsAndTypes()
    {
        const QString path =
            m_folder.write("new.csv",
                           "Export\nOrder No.;Zip;Big;Paid;created_at;Price;%\n"
                           "1;01067;99999999999999999999;01/02/2024;1700000000;1,50;a\n2;10115;1;03/04/"
                           "2024;1700000001;2,25;b\n");
        Design design = designWith("");
        QStringList found;
        std::vector<ProposedField> fields = must(proposeFields(path, {}, design.tables[0]));
        for (const ProposedField &proposed : fields) {
            found << proposed.field.name + ' ' + typeName(proposed.field.type)
                    + (proposed.needsFormat ? "?" : "");
        }
        QCOMPARE(found,
                 (QStringList{"order_no int", "zip text", "big text", "paid time?", "created_at time",
                              "price text", "column text"}));
        fields[3].field.format = "dd/MM/yyyy";
        adoptSampleFile(design.tables[0], path, {}, fields, true);
        must(validate(design));
        QCOMPARE(firstKeys(design, 1), QStringList{"c4ca#1#1706745600000"});
    }
};

QTEST_GUILESS_MAIN(SampleFileTest)
#include "tst_samplefile.moc"
