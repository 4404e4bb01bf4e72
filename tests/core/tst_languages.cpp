#include "core/base/figures.h"
#include "core/base/language.h"
#include "core/formats/spec.h"
#include "core/lessons/lesson.h"
#include "tests/support/support.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace rowsmith;
using namespace rowsmith::test;

/// With ROWSMITH_UPDATE_TRANSLATIONS set, it also brings the .ts files level with the sources.
class LanguagesTest : public QObject
{
    Q_OBJECT

    Folder m_folder;

    /// The texts of lessons and examples, as source that lupdate reads.
    QString dataAsSource() const
    {
        QStringList texts;
        for (const QFileInfo &file : QDir(sourcePath("resources/lessons")).entryInfoList(QDir::Files)) {
            const Lesson lesson = must(loadLesson(file.filePath()));
            texts << lesson.title << lesson.text << lesson.goal << lesson.hint << lesson.moral;
        }
        for (const QFileInfo &file : QDir(sourcePath("resources/examples")).entryInfoList({"*.yaml"})) {
            const Design design = must(loadSpec(file.filePath()));
            texts << design.name << design.tables.front().description;
        }
        QString source;
        for (QString text : texts.filter(QRegularExpression(".")))
            source += fill("QT_TRANSLATE_NOOP(\"Data\", \"%1\");\n",
                           text.replace('\\', "\\\\").replace('"', "\\\""));
        return m_folder.write("data.cpp", source.toUtf8());
    }

    static QStringList placeholdersOf(const QString &text)
    {
        QStringList found;
        for (const QRegularExpressionMatch &match : QRegularExpression("%[1-9]").globalMatch(text))
            found << match.captured();
        found.sort();
        found.removeDuplicates();
        return found;
    }

private Q_SLOTS:
    void everyTextIsTranslated_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language &language : std::span(languages()).subspan(1))
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void everyTextIsTranslated()
    {
        QFETCH(const QString, code);
        QString path = sourcePath(fill("resources/translations/rowsmith_%1.ts", code));
        if (!qEnvironmentVariableIsSet("ROWSMITH_UPDATE_TRANSLATIONS"))
            path = m_folder.write(code + ".ts", contentOf(path));
        QCOMPARE(QProcess::execute(ROWSMITH_LUPDATE,
                                   {"-silent", "-locations", "none", "-no-obsolete", "-I", sourcePath(""),
                                    sourcePath("app"), sourcePath("core"), sourcePath("ui"), dataAsSource(),
                                    "-ts", path}),
                 0);
        QStringList faults;
        QString context;
        QString source;
        int count = 0;
        for (QXmlStreamReader xml(contentOf(path)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name") {
                context = xml.readElementText();
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                ++count;
                const bool isFinished = xml.attributes().isEmpty();
                const QString text = xml.readElementText();
                // lupdate loses a constructor's class after some braces, and the text would never be found.
                if (context == "rowsmith")
                    faults << "Use Tr::tr for: " + source;
                else if (!isFinished || text.isEmpty() || placeholdersOf(text) != placeholdersOf(source))
                    faults << source;
            }
        }
        QVERIFY(count > 1000);
        QCOMPARE(faults.join('\n'), "");
    }

    void followsTheSystem()
    {
        QCOMPARE(languageFor({"zh-Hans-SG"}), "zh_CN");
        QCOMPARE(languageFor({"zh"}), "zh_CN");
        QCOMPARE(languageFor({"zh-HK", "en"}), "zh_TW");
        QCOMPARE(languageFor({"ja-JP", "zh-TW"}), "zh_TW");
        QCOMPARE(languageFor({"en-US", "zh-CN"}), "en");
        QCOMPARE(languageFor({"de-DE"}), "en");
    }

    void chineseCountsInTenThousands()
    {
        QCOMPARE(roughly(2.5e7) + ", " + roughly(3e9), "25 million, 3 billion");
        installLanguage("zh_CN");
        QCOMPARE(roughly(2.5e7) + ", " + roughly(3e9), "2,500 万, 30 亿");
        const InEnglish english;
        QCOMPARE(roughly(2e12), "2 trillion");
    }
};

QTEST_GUILESS_MAIN(LanguagesTest)
#include "tst_languages.moc"
