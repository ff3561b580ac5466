// How a module's floating-point arithmetic will be rounded, as far as passes can change that.
#pragma once

#include "upstream/choices.h"

namespace gcnweave {

struct Rounding {
  /// The products that a thread fuses into sums, or -1 if they could not be counted.
  int64_t fusedProducts = 0;
  /// A sum has two products, and the order of its operands decides which is fused.
  bool dependsOnOrder = false;
  /// Fast-math flags let the compiler regroup it.
  bool mayBeRegrouped = false;
};

/// The products are counted with each integer argument set to `argument`.
Rounding roundingOf(llvm::Module &module, int argument);

/// Whether a recipe whose IR rounds as `now` can be expected to give the bits of -O3's.
bool roundsAlike(const Rounding &usual, const Rounding &now, const Recipe &recipe);

} // namespace gcnweave
