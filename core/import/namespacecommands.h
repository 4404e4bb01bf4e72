#pragma once

#include "core/import/tablecommands.h"

namespace rowsmith {

Status createNamespace(const ShellCall &call, Catalog &catalog);
Status alterNamespace(const ShellCall &call, Catalog &catalog);
Status dropNamespace(const ShellCall &call, Catalog &catalog);

/// Adds it, or replaces the one of its name, unless HBase would refuse it.
Status putNamespace(const Namespace &space, Catalog &catalog);

} // namespace rowsmith
