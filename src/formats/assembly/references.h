// The symbols that a file's instructions and data name.
#pragma once

#include "mc/listing.h"

namespace gcnweave {

struct SymbolReferences {
  std::vector<std::string> symbols;
  /// A number is added that takes the address away from its symbol.
  bool isDisplaced = false;
};

/// Of an expression as LLVM prints it, or of a directive's tokens.
SymbolReferences referencesIn(std::string_view expression);
/// Branches have none: their targets are resolved apart.
SymbolReferences referencesIn(const Instruction &instruction);

} // namespace gcnweave
