#include "core/base/language.h"

#include <QLibraryInfo>
#include <QTranslator>

namespace rowsmith {
namespace {

int &englishScopes()
{
    thread_local int count = 0;
    return count;
}

class Translator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *comment, int n) const override
    {
        return englishScopes() > 0 ? QString() : QTranslator::translate(context, source, comment, n);
    }
};

} // namespace

const std::vector<Language> &languages()
{
    static const std::vector<Language> all = {
        {u"en"_s, u"English"_s}, {u"zh_CN"_s, u"简体中文"_s}, {u"zh_TW"_s, u"繁體中文"_s}};
    return all;
}

QString languageFor(const QStringList &tags)
{
    for (const QString &tag : tags) {
        const QLocale locale(tag);
        if (locale.language() == QLocale::Chinese)
            return locale.script() == QLocale::TraditionalHanScript ? u"zh_TW"_s : u"zh_CN"_s;
        if (locale.language() == QLocale::English)
            break;
    }
    return u"en"_s;
}

void installLanguage(const QString &code)
{
    // Qt's own has the standard buttons and the file dialog.
    for (const QString &file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_"_s + code,
                                u":/translations/rowsmith_"_s + code}) {
        if (auto translator = std::make_unique<Translator>(); code != u"en" && translator->load(file)) {
            translator->setParent(QCoreApplication::instance());
            QCoreApplication::installTranslator(translator.release());
        }
    }
}

QString translatedData(const QString &text)
{
    return text.contains(QChar::Null) ? text : QCoreApplication::translate("Data", text.toUtf8().constData());
}

InEnglish::InEnglish()
{
    ++englishScopes();
}

InEnglish::~InEnglish()
{
    --englishScopes();
}

} // namespace rowsmith
