#pragma once

#include "core/schema/design.h"

namespace rowsmith {

/// The files of resources/examples, by name. The first is what a first start shows.
QStringList exampleNames();

/// Those that pass every check and are meant to be built on.
QStringList galleryNames();

/// The name that an example gives itself.
QString exampleTitle(const QString &name);

/// Its sample file, if it has one, is put among the user's application data, so that a saved copy finds it.
Result<Design> loadExample(const QString &name);

} // namespace rowsmith
