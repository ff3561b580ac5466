#include "support/text.h"

#include <llvm/ADT/StringExtras.h>

namespace gcnweave {

std::string_view trim(std::string_view text) { return llvm::StringRef(text).trim(); }

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  llvm::SmallVector<llvm::StringRef> pieces;
  llvm::SplitString(text, pieces, separators);
  std::vector<std::string> parts;
  for (llvm::StringRef piece : pieces)
    if (!piece.trim().empty())
      parts.emplace_back(piece.trim());
  return parts;
}

} // namespace gcnweave
