// From how many trips on a rewrite makes up for its prologue and its epilogue.
#pragma once

#include "codegen/planner.h"

namespace gcnweave {

/// `speedup` is that of the steady state in this scenario, and is above 1.
int tripsToPay(const Planner &planner, const Code &code, Scenario scenario, double speedup);

} // namespace gcnweave
