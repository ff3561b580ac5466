// Which sets of transforms a search tries.
#pragma once

#include "codegen/planner.h"

namespace gcnweave {

/// Those that change the loop, and that may help or harm. The others only drop instructions.
std::vector<Pass> optionalTransforms(Planner &planner);

/// The set with that transform switched on or off, and with those that never harm.
PassSet toggled(Planner &planner, PassSet transforms, Pass pass);

/// Those that never harm.
PassSet harmlessTransforms();

} // namespace gcnweave
