#pragma once

#include "core/schema/design.h"

namespace rowsmith {

/// Whether the design makes sense as a whole: names resolve, types fit, nothing is circular. Only valid
/// designs are opened, edited or saved, so the rest of Rowsmith relies on it. A valid design may still
/// be one that HBase would refuse: see refusals.h.
Status validate(const Design &design);

/// Why encryption_key is refused, wherever it stands.
QString secretRefusal();

} // namespace rowsmith
