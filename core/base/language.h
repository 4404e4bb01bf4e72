#pragma once

#include "core/base/text.h"

#include <QLocale>

namespace rowsmith {

struct Language
{
    /// Such as zh_CN.
    QString code;
    /// In the language itself.
    QString name;
};

/// English comes first.
const std::vector<Language> &languages();
/// The code of the one that suits a user who prefers \a tags, such as zh-Hant-HK, in that order.
QString languageFor(const QStringList &tags = QLocale::system().uiLanguages());

/// Call it once, first: the tables of steps and settings keep the texts that they are made with.
void installLanguage(const QString &code);

/// A text of a lesson or an example that comes with Rowsmith. Any other stays as it is.
QString translatedData(const QString &text);

/// While it lives, this thread gets English. An export is the same in every language.
class InEnglish
{
public:
    InEnglish();
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)
};

} // namespace rowsmith
