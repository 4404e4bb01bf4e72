#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

#include <QDirIterator>

using namespace rowsmith;
using namespace rowsmith::test;

class FuzzedTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    /// A target ends the program if it finds a fault.
    void whatTheFuzzerFoundStaysMended()
    {
        int count = 0;
        for (QDirIterator files(sourcePath("tests/cases/fuzzed"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const QFileInfo file = files.nextFileInfo();
            fuzzTargets().at(file.dir().dirName())(contentOf(file.filePath()));
        }
        QVERIFY(count > 0);
    }
};

QTEST_GUILESS_MAIN(FuzzedTest)
#include "tst_fuzzed.moc"
