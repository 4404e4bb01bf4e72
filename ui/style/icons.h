#pragma once

#include <QIcon>

namespace rowsmith {

/// One of resources/icons, drawn in the theme's colours at whatever size and density it is needed.
QIcon themedIcon(const char *name);

} // namespace rowsmith
