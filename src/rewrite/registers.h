// The passes that work on a loop's registers before it is scheduled.
#pragma once

#include "rewrite/body.h"

namespace gcnweave {

/// Renames, and gives the two sides of each copy, and each MFMA and its accumulator, one register.
/// Empty if that changes nothing or breaks a rule of the hardware.
std::optional<Body> coalesce(const Site &site, const Body &body);

/// Moves what every iteration computes alike ahead of the loop. Empty if there is none.
std::optional<Body> hoist(const Site &site, Body renamed);

} // namespace gcnweave
