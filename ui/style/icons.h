#pragma once

#include "core/rules/finding.h"

#include <QIcon>

namespace rowsmith {

/// One of resources/icons, drawn in the theme's colours at whatever size and density it is needed.
QIcon themedIcon(const char *name);

/// Told apart by shape as well as colour. With no \a severity, all is well.
QIcon severityIcon(std::optional<Severity> severity);

} // namespace rowsmith
