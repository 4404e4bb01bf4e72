#include "core/advice/suggest.h"
#include "core/formats/spec.h"
#include "core/import/import.h"
#include "core/key/syntax.h"
#include "core/sample/jsonlines.h"
#include "core/sample/proposal.h"
#include "tests/support/randomdesign.h"
#include "tests/support/support.h"

using namespace rowsmith;
using namespace rowsmith::test;

/// MySQL's tables, and its changes as Canal's messages.
class MySqlTest : public QObject
{
    Q_OBJECT

    static Import importedFile(const QString &name)
    {
        return must(readImport({must(ImportSource::fromFile(sourcePath("tests/cases/mysql/" + name)))}, {}));
    }
    static Import imported(const QString &sql) { return must(readImport({{sql}}, {})); }
    static const Field &fieldOf(const Table &table, const QString &name)
    {
        return table.fields.at(table.findField(name).value());
    }

    static Design sampling(const QString &path, const QString &table)
    {
        return designWith(fill("sample: {file: '%1'}, %2", path, table));
    }

private Q_SLOTS:
    void aDumpBecomesFieldsAnIdentityAndQueries()
    {
        const Import found = importedFile("mysqldump-57.sql");
        QVERIFY(!found.hasLeftOut());
        QCOMPARE(namesOf(found.schema.design.tables), QStringList({"tea_order", "tea_payment"}));
        const Table &orders = found.schema.design.tables[0];
        QCOMPARE(orders.description, "茶饮订单");
        QCOMPARE(orders.identity, QStringList{"id"});
        QCOMPARE(fieldOf(orders, "id").start, 48213);
        QCOMPARE(fieldOf(orders, "due_amount").type, ValueType::Text);
        QCOMPARE(fieldOf(orders, "stage").description, "0:待付, 1:制作中; 2:已取 (don't reuse)");
        QCOMPARE(fieldOf(orders, "placed_at").type, ValueType::Time);
        QVERIFY(fieldOf(orders, "placed_at").column && !fieldOf(orders, "id").column);
        QCOMPARE(namesOf(orders.queries), QStringList({"primary key", "uk_ticket", "idx_member_time"}));
        QCOMPARE(orders.queries[2].equals, QStringList{"member_id"});
        QCOMPARE(orders.queries[2].range, "placed_at");
        QCOMPARE(fieldOf(found.schema.design.tables[1], "id").type, ValueType::Bytes);
    }

    void keysMayComeLater()
    {
        const Table rides = importedFile("navicat-and-phpmyadmin.sql").schema.design.tables.at(1);
        QCOMPARE(rides.identity, QStringList{"ride_id"});
        QCOMPARE(namesOf(rides.queries), QStringList({"primary key", "by_dock"}));
        const Table later =
            imported("create table `my-db`.t (id int, n int);\ncreate unique index u on t (n desc);\n"
                     "alter table t modify id int not null auto_increment, auto_increment=7, add column `单 "
                     "价` decimal(5,1);")
                .schema.design.tables.at(0);
        QCOMPARE(later.name, "my_db:t");
        QCOMPARE(namesOf(later.fields), QStringList({"id", "n", "单_价"}));
        QCOMPARE(later.fields[0].start, 7);
        QCOMPARE(later.queries.at(0).equals, QStringList{"n"});
    }

    void everyFormOfShowCreateTableIsTheSame()
    {
        const QString create = "CREATE TABLE `t` (\n  `id` int NOT NULL,\n  `key` enum('a,b','c''d') DEFAULT "
                               "'a,b',\n  PRIMARY KEY (`id`)\n) ENGINE=InnoDB COMMENT='x'";
        const Design clean = imported(create + ";").schema.design;
        QVERIFY(clean.tables.at(0).fields.at(1).choices == (Entries{{"a,b"}, {"c'd"}}));
        for (const QString &form :
             QStringList{"mysql> show create table t;\n+-------+------+\n| Table | Create Table "
                         "|\n+-------+------+\n| t     | "
                             + create + " |\n+-------+------+\n1 row in set (0.00 sec)\n",
                         "Table\tCreate Table\nt\t" + QString(create).replace("\n", "\\n") + "\n",
                         QString(create).replace("\n", "\r\n").toLower()}) {
            const Import found = imported(form);
            QVERIFY2(found.schema.design == clean && found.remarks.empty(), qPrintable(form));
        }
    }

    void whatIsNotReadIsReportedWithItsLine()
    {
        for (const char *line :
             {"CREATE TABLE b LIKE a;", "ALTER TABLE a DROP COLUMN id;", "ALTER TABLE z ADD KEY (id);",
              "CREATE TABLE b (x int, KEY (y));", "CREATE TABLE b (x int, KEY ((x + 1)));",
              "CREATE TABLE b (x int", "CREATE TABLE b (x int y int);", "CREATE TABLE b (x strng);",
              "DROP INDEX i ON a;", "INSERT INTO a VALUES ('open"}) {
            const Import found = imported(QString("CREATE TABLE a (id int PRIMARY KEY);\n") + line);
            QCOMPARE(found.schema.design.tables.at(0).name, "a");
            QVERIFY2(std::ranges::any_of(found.remarks,
                                         [](const Remark &remark) {
                                             return remark.isLeftOut && remark.what.place.line == 2;
                                         }),
                     line);
        }
        QVERIFY(imported("# create table t (the big one)\ncreate 't', 'f'")
                    .schema.design.tables.at(0)
                    .fields.empty());
    }

    void statementsMeanWhatTheyDoInMySql()
    {
        const Design design =
            imported("USE a; CREATE TABLE t (id int key, u int, FOREIGN KEY (u) REFERENCES x (id)); CREATE "
                     "TABLE old (id int); DROP TABLE old;\n"
                     "CREATE TABLE IF NOT EXISTS t (other int); ALTER TABLE t ADD COLUMN IF NOT EXISTS z "
                     "int, ADD PARTITION (PARTITION p VALUES LESS THAN (9));\n"
                     "DELIMITER ;;\nCREATE PROCEDURE p() BEGIN CREATE TABLE scratch (a int); END "
                     ";;\nDELIMITER ;\nUSE b; CREATE TABLE t (n int unique key);")
                .schema.design;
        QCOMPARE(namesOf(design.tables), QStringList({"a:t", "b:t"}));
        QCOMPARE(namesOf(design.tables[0].fields), QStringList({"id", "u", "z"}));
        QCOMPARE(namesOf(design.tables[0].queries), QStringList({"primary key", "by u"}));
        QCOMPARE(design.tables[1].identity, QStringList());
    }

    void aSuggestedKeyHasRoomForAllThatItsColumnsHold()
    {
        const Design design = imported("create table o (buyer bigint, name varchar(64), k varchar(64), "
                                       "primary key (buyer, name, k));")
                                  .schema.design;
        Analyzer analyzer;
        const Template key = must(suggestKeys(design, 0, analyzer)).at(0).trial.table().rowkey;
        VERIFY_CONTAINS(printTemplate(key), "{buyer | binary 8}");
        VERIFY_CONTAINS(printTemplate(key), "}#{");
    }

    void everyTableGetsAKeyThatPasses()
    {
        for (const QString &name : QDir(sourcePath("tests/cases/mysql")).entryList({"*.sql"})) {
            Design design = importedFile(name).schema.design;
            QVERIFY(!design.tables.empty());
            Analyzer analyzer;
            for (size_t table = 0; table < design.tables.size(); ++table)
                design.tables[table] = must(suggestKeys(design, table, analyzer)).at(0).trial.table();
            design = must(readSpec(writeSpec(design)));
            for (const LayoutId id : design.layoutIds())
                QVERIFY2(reviewOf(design, id).passes(),
                         qPrintable(design.layout(id).name + u'\n' + writeSpec(design)));
        }
    }

    void damagedSqlGivesAValidDesign()
    {
        Random random(1);
        for (const QFileInfo &file : QDir(sourcePath("tests/cases/mysql")).entryInfoList({"*.sql"})) {
            for (int trial = 0; trial < 150; ++trial) {
                QString text = QString::fromUtf8(contentOf(file.filePath()));
                for (int cut = 0; cut < 4; ++cut)
                    text.replace(qsizetype(random.below(size_t(text.size()))), qsizetype(random.below(9)),
                                 random.awkwardText());
                if (const Result<Import> found = readImport({{text}}, {}))
                    QVERIFY2(readSpec(writeSpec(found->schema.design)), qPrintable(text));
            }
        }
    }

    void messagesGiveTheirInsertsAndUpdates()
    {
        const Design orders =
            sampling(sourcePath("tests/cases/canal/order-rows.jsonl"),
                     "rowkey: '{id}', identity: [id], fields: [{name: id, type: int}, due_amount]");
        QCOMPARE(firstKeys(orders, 9), QStringList({"48213", "48214", "48213", "48214"}));
        QCOMPARE(analysisOf(orders).distribution.total(), 2);

        const Analysis memos = analysisOf(sampling(sourcePath("tests/cases/canal/ddl-nulls-gtid.jsonl"),
                                                   "rowkey: '{memo}', fields: [memo]"));
        QCOMPARE(memos.distribution.total(), 1);
        VERIFY_CONTAINS(describe(memos.sample->badRows), "line 3: memo has no value");
    }

    void messagesGiveTheLabelsOfEnumsAndSets()
    {
        const JsonLine line =
            must(JsonLine::read("{\"isDdl\":false,\"type\":\"INSERT\",\"table\":\"t\",\"mysqlType\":{\"e\":"
                                "\"enum('0','it''s')\",\"s\":\"SET('a','b','c')\"},"
                                "\"data\":[{\"e\":\"1\",\"s\":\"5\"},{\"e\":\"2\",\"s\":\"b\"}]}"));
        QCOMPARE(line.rows,
                 (std::vector<JsonLine::Row>{{{"e", "0"}, {"s", "a,c"}}, {{"e", "it's"}, {"s", "b"}}}));
    }

    void messagesProposeTheirTypesAndIdentity()
    {
        const QString path = sourcePath("tests/cases/canal/order-rows.jsonl");
        Table table = tableForSampleFile({}, path);
        const std::vector<ProposedField> proposal = must(proposeFields(path, {}, {}));
        adoptSampleFile(table, path, {}, proposal, true);
        QCOMPARE(table.identity, QStringList{"id"});
        QCOMPARE(table.rowkey.fields(), QStringList{"id"});
        QCOMPARE(fieldOf(table, "due_amount").type, ValueType::Text);
        QCOMPARE(fieldOf(table, "placed_at").type, ValueType::Time);
    }

    void otherTablesOfATopicAreSkippedButShardsAreNot()
    {
        const Folder folder;
        const auto message = [](const QString &table, const QString &row) {
            return fill("{\"data\":[{%2}],\"isDdl\":false,\"table\":\"%1\",\"type\":\"INSERT\"}\n", table,
                        row);
        };
        const QString path = folder.write("topic.json",
                                          (message("refunds", "\"id\":\"9\",\"shop\":\"z\"")
                                           + message("orders_0", "\"id\":\"1\",\"shop\":\"a\"")
                                           + message("orders_1", "\"shop\":\"b\",\"id\":\"2\""))
                                              .toUtf8());
        QCOMPARE(firstKeys(sampling(path, "rowkey: '{shop}{id}', fields: [id, shop]"), 9),
                 QStringList({"a1", "b2"}));
    }

    void jsonLinesKeepTheirValuesAsWritten()
    {
        const Folder folder;
        const QString path =
            folder.write("rows.jsonl",
                         "\xEF\xBB\xBF\r\n{\"Id\": 123456789012345678901, \"user\": {\"name\": \"NULL\"}, "
                         "\"price\": 18.50, \"tags\": [1]}\r\n\r\n"
                         "{\"price\": true, \"user\": {\"name\": \"a\\u0062\"}, \"Id\": -1}");
        QCOMPARE(firstKeys(
                     sampling(path, "rowkey: '{id}|{user_name}|{price}', fields: [id, user_name, price]"), 9),
                 QStringList({"123456789012345678901|NULL|18.50", "-1|ab|true"}));
    }

    void aLargeFileIsReadWholeAndABadLineHasItsPlace()
    {
        const Folder folder;
        QByteArray rows;
        for (int row = 0; row < 60'000; ++row)
            rows += "{\"id\": " + QByteArray::number(row) + ", \"note\": \"some words to fill the line\"}\n";
        const QString table = "rowkey: '{id}', fields: [{name: id, type: int}]";
        QCOMPARE(analysisOf(sampling(folder.write("good.jsonl", rows), table)).distribution.total(), 60'000);
        VERIFY_CONTAINS(errorOf(Analyzer().analyse(
                            sampling(folder.write("bad.jsonl", rows + "{\"id\": 1\n"), table), {})),
                        "60001:");
    }
};

QTEST_GUILESS_MAIN(MySqlTest)
#include "tst_mysql.moc"
