#pragma once

#include "core/codegen/keycode.h"

namespace rowsmith {

/// A design of the tables in which the Canal writer keeps its state: one for each of the code's units.
Design stateDesign(const Design &design, const KeyCode &code);

/// The Java project with the bulk load and the Canal writer. \a state is from stateDesign().
Files loaderProject(const Design &design, const KeyCode &code, const Design &state);

} // namespace rowsmith
