#include "core/base/files.h"
#include "core/base/folder.h"
#include "core/base/md5lanes.h"
#include "core/base/timetext.h"
#include "core/base/units.h"
#include "tests/support/randomdesign.h"
#include "tests/support/support.h"

#include <QCryptographicHash>
#include <csignal>
#include <sys/resource.h>

using namespace rowsmith;
using namespace rowsmith::test;

class BaseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void escapesAsHBaseDoes()
    {
        QCOMPARE(displayBytes(BytesView("a\\'#\0\x7F\xFF", 7)), "a\\x5C'#\\x00\\x7F\\xFF");
    }

    void escapedBytesReadBack()
    {
        Random random(1);
        for (int i = 0; i < 2000; ++i) {
            const Bytes bytes = random.bytes(6) + random.awkwardText().toStdString()
                + random.pick(std::vector<Bytes>{"", "\xEF\xBB\xBF", "\xED\xA0\x80"});
            QVERIFY(must(unescapeBytes(escapeBytes(bytes))) == bytes);
            QVERIFY(must(unescapeBytes(displayBytes(bytes))) == bytes);
        }
    }

    void readsUnits()
    {
        QCOMPARE(must(parseDuration("90s")), 90);
        QCOMPARE(must(parseDuration("15m")), 900);
        QCOMPARE(must(parseDuration("180D")), 15552000);
        QCOMPARE(must(parseDuration("FOREVER")), 2147483647);
        QCOMPARE(must(parseDuration("010")), 10);
        VERIFY_CONTAINS(errorOf(parseDuration("6M")), "minutes or months");
        QCOMPARE(must(parseSize("64 KiB")), 65536);
        QCOMPARE(must(parseSize("10GB")), 10737418240);
        QCOMPARE(must(parseSize("1.5 gb")), 1610612736);
        QCOMPARE(must(parseSize("9223372036854775807")), largestInt);
        QVERIFY(!parseSize("1.5"));
        QVERIFY(!parseSize("999999999999999999 TiB"));
        QCOMPARE(must(parseInteger("2,000,000")), 2000000);
        QVERIFY(!parseInteger("1,5"));
        QVERIFY(!parseInteger("9223372036854775808"));
        QCOMPARE(formatDuration(5400), "90m");
        QCOMPARE(formatSize(1 << 30), "1 GiB");
    }

    void readsTimes_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"2001-01-25 21:03:00", "2001-01-25T21:03", "2001/1/25 21:03", "25.01.2001 21:03",
              "1/25/2001 9:03 PM", "25/1/01 21:03", "25-Jan-2001 21:03:00.000", "Thu, Jan 25, 2001 21:03",
              "2001年1月25日 21:03", "2001-01-25T13:03:00Z", "2001-01-25 08:03:00 -05:00", "980427780000",
              "20010125T130300Z", "01年01月25日 21:03", "25/Jan/2001:13:03:00 +0000",
              "Thu Jan 25 13:03:00 UTC 2001", "2001/1/25 下午9:03:00", "2001年1月25日 21时03分00秒",
              "2001年1月25日21時3分"})
            QTest::newRow(text) << QString(text);
    }

    void readsTimes()
    {
        QFETCH(QString, text);
        QCOMPARE(must(parseTime(text, must(TimeZone::named("Asia/Shanghai")))), 980427780000);
    }

    void refusesDoubtfulTimes()
    {
        QVERIFY(!parseTime("Jan 5 09:03:00", {}) && !parseTime("01-15 09:03:00.123", {}));
        VERIFY_CONTAINS(errorOf(parseTime("01/02/2027", {})), "day or the month first");
        VERIFY_CONTAINS(errorOf(parseTime("20270101", {})), "2027-01-01");
        QVERIFY(!parseTime("27-01-05", {}));
        QVERIFY(!parseTime("2027-02-29", {}));
        QVERIFY(!parseTime("2027-01-01 24:00", {}));
    }

    void settlesClockChangesAsJavaDoes()
    {
        const TimeZone zone = must(TimeZone::named("America/New_York"));
        QCOMPARE(must(parseTime("2024-11-03 01:30", zone)), 1730611800000);
        QCOMPARE(zone.format(must(parseTime("2024-03-10 02:30", zone))), "2024-03-10 03:30:00");
    }

    void takesOnlyIanaZones()
    {
        QVERIFY(!TimeZone::named("localtime"));
        QVERIFY(!TimeZone::named("/etc/localtime"));
        VERIFY_CONTAINS(errorOf(TimeZone::named("asia/shanghi")), "Asia/Shanghai");
    }

    void fillsInOnePass() { QCOMPARE(fill("%1 and %2", QString("%2"), 7), "%2 and 7"); }

    void shortWriteKeepsTheOldFile()
    {
        const Folder folder;
        const QString path = folder.write("a.yaml", "old");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tiny{100, before.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        // One fits QSaveFile's buffer and one does not; they fail in different calls.
        const bool saved = saveFile(path, QByteArray(5'000, 'x')) || saveFile(path, QByteArray(50'000, 'x'));
        setrlimit(RLIMIT_FSIZE, &before);
        QVERIFY(!saved);
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.yaml"});
    }

    void quickMd5AndDigitsAgreeWithTheLibraries()
    {
        Random random(1);
        Strings values;
        values.append({});
        Column numbers{ValueType::Int};
        numbers.numbers = {0, smallestInt, largestInt};
        for (int64_t power = 1; power < largestInt / 10; power *= 10)
            numbers.numbers.insert(numbers.numbers.end(), {power, power - 1, -power, 9 * power});
        for (int count = 0; count < 5000; ++count) {
            values.append(random.bytes(longestOneBlockValue));
            numbers.numbers.push_back(int64_t(random.below(SIZE_MAX)) >> random.below(64));
        }
        Strings digests;
        md5OfShortValues(values, digests);
        for (size_t i = 0; i < values.size(); ++i)
            QCOMPARE(Bytes(digests[i]),
                     QCryptographicHash::hash(values[i], QCryptographicHash::Md5).toStdString());
        Column digits;
        toDecimal(numbers, digits);
        for (size_t i = 0; i < numbers.size(); ++i)
            QCOMPARE(Bytes(digits.strings[i]), std::to_string(numbers.numbers[i]));
    }

    void aFolderKeepsWhatOthersWrote()
    {
        const Folder folder;
        const auto content = [&](const char *name) { return contentOf(folder.filePath(name)); };
        folder.write("README.md", "mine");
        VERIFY_CONTAINS(errorOf(saveFolder(folder.path(), {{"A", "1"}, {"README.md", "2"}})),
                        "nothing was written");
        QVERIFY(!QFile::exists(folder.filePath("A")));

        VERIFY_OK(saveFolder(folder.path(), {{"a/b", "1"}, {"pom", "1"}, {"old", "1"}, {"kept", "1"}}));
        folder.write("pom", "edited");
        folder.write("kept", "edited");
        VERIFY_OK(saveFolder(folder.path(), {{"a/b", "2"}, {"pom", "1"}}));
        QCOMPARE(content("a/b") + content("pom") + content("kept") + content("README.md"),
                 "2editededitedmine");
        QVERIFY(!QFile::exists(folder.filePath("old")));
        VERIFY_CONTAINS(errorOf(saveFolder(folder.path(), {{"a/b", "3"}, {"pom", "2"}})), "was edited");
        QCOMPARE(content("a/b"), "2");
    }

    void nestedWorkFinishesAndCancels()
    {
        std::atomic<int> done = 0;
        must(parallelFor(
            20, {}, [&](size_t, size_t) { must(parallelFor(20, {}, [&](size_t, size_t) { ++done; })); }));
        QCOMPARE(done, 400);

        std::stop_source stop;
        QVERIFY(!parallelFor(100'000, {stop.get_token()}, [&](size_t, size_t) {
            ++done;
            stop.request_stop();
        }));
        QVERIFY(done <= 400 + int(workerCount()));
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "tst_base.moc"
