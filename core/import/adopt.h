#pragma once

#include "core/import/import.h"

namespace rowsmith {

/// What became of one thing that an import found.
struct Adopted
{
    LayoutId id;
    /// Anything that the user would not expect, such as another name.
    QString note = {};
    /// It is a table that the design had, and only its split keys are new.
    bool gotSplitsOnly = false;
};

/// Adds what was found to \a design, and replaces no table. Split keys that name no table go to \a current.
/// Those that have no table at all get a new one.
std::vector<Adopted> adoptImport(Design &design, const Import &found, std::optional<LayoutId> current = {});

} // namespace rowsmith
