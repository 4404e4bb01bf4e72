#pragma once

#include <QWidget>

namespace rowsmith {

/// The widgets within \a root that Tab stops at, in the order of their layouts. Qt's own order is that in
/// which they were made, and chips, cards and steps come and go.
QWidgetList tabStopsOf(QWidget *root);

} // namespace rowsmith
