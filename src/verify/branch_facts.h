// What the way that a branch has taken says of a mask.
#pragma once

#include "verify/stepper.h"

namespace gcnweave {

/// For the state behind a branch that found VCC not to be zero. Where VCC lies within a mask that
/// is either all ones or all zeros, that mask becomes a constant in every term.
void learnThatVccIsSet(Terms &terms, ProductState &state);

} // namespace gcnweave
