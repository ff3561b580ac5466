#include "support/spelling.h"

#include <llvm/ADT/StringRef.h>

namespace gcnweave {

unsigned editDistance(std::string_view a, std::string_view b) {
  return llvm::StringRef(a).edit_distance(b);
}

} // namespace gcnweave
