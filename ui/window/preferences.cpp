#include "ui/window/preferences.h"

#include "core/base/language.h"
#include "ui/style/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace rowsmith {
namespace {

const QString languageKey = u"language"_s;

/// The actions are called \a name and their number.
void addChoices(QMenu &menu, const QString &name, const QStringList &titles, qsizetype current,
                const std::function<void(qsizetype)> &choose)
{
    auto *group = new QActionGroup(&menu);
    for (qsizetype place = 0; place < titles.size(); ++place) {
        QAction *action = group->addAction(menu.addAction(titles[place], [choose, place] { choose(place); }));
        action->setObjectName(name + toText(place));
        action->setCheckable(true);
        action->setChecked(place == current);
    }
}

} // namespace

QString chosenLanguage()
{
    const QString code = QSettings().value(languageKey).toString();
    return code.isEmpty() ? languageFor() : code;
}

void addThemeMenu(QMenu &parent)
{
    addChoices(*parent.addMenu(Tr::tr("&Theme")), u"theme"_s,
               {Tr::tr("As the &System"), Tr::tr("&Light"), Tr::tr("&Dark")}, qsizetype(theme::choice()),
               [](qsizetype place) { theme::choose(theme::Choice(place)); });
}

void addLanguageMenu(QMenu &parent, const std::function<void()> &chosen)
{
    QStringList codes(1);
    QStringList titles = {Tr::tr("As the &System")};
    for (const auto &[code, name] : languages()) {
        codes << code;
        titles << name;
    }
    addChoices(*parent.addMenu(Tr::tr("&Language")), u"language"_s, titles,
               codes.indexOf(QSettings().value(languageKey).toString()), [codes, chosen](qsizetype place) {
                   QSettings().setValue(languageKey, codes[place]);
                   chosen();
               });
}

} // namespace rowsmith
