// What the opcodes compute that a proof takes as opaque, and that a kernel uses to find its tile
// and its trip counts. Only estimates rest on these, so a reciprocal need not round as the
// hardware's.
#pragma once

#include "ir/instruction_desc.h"

#include <functional>

namespace gcnweave {

struct Arithmetic {
  /// The sources of one lane, in the order of `Meaning`'s.
  struct Sources {
    uint64_t a, b, c;
    int lane;
  };
  struct Result {
    uint64_t value;
    /// SCC, or the lane's bit of a mask.
    bool flag = false;
  };

  std::function<Result(Sources)> compute;
  /// Its sources may be negated, or taken by their size.
  bool takesFloats = false;
};

/// Null if it is none of those.
const Arithmetic *arithmeticOf(const InstructionDesc &desc);

} // namespace gcnweave
