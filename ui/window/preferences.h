#pragma once

#include <QString>

#include <functional>

class QMenu;

namespace rowsmith {

/// The code of the language that the user chose, or else of the system's.
QString chosenLanguage();

void addThemeMenu(QMenu &parent);
/// \a chosen is called after a choice, which takes effect at the next start.
void addLanguageMenu(QMenu &parent, const std::function<void()> &chosen);

} // namespace rowsmith
