// What LLVM's instruction tables leave out: the kind of an instruction, the memory that it
// touches, the destinations that it keeps part of, and the roles of its operands.
#pragma once

#include "isa/instruction.h"
#include "isa/target.h"

namespace gcnweave {

/// What LLVM does say of an instruction.
struct Encoding {
  /// As LLVM prints it, which is the same however the user spelled it.
  std::string text;

  /// The first operand that can only be a number, such as the field of `s_waitcnt`.
  int64_t immediate = 0;
};

/// Completes a form and its operands, which arrive with LLVM's reads and writes.
void describeEffects(const Encoding &encoding, Arch arch, Form &form, Operands &operands);

} // namespace gcnweave
