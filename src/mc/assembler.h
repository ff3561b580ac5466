// Assembly to a relocatable ELF file, as `llvm-mc -filetype=obj` makes it.
#pragma once

#include "mc/listing.h"

namespace gcnweave {

struct Assembled {
  std::string object;
  std::vector<Diagnostic> errors;
};

/// `llvm-mc`'s `-mattr` for a target id: `-xnack` for `gfx90a:xnack-`.
std::string featuresOf(std::string_view targetId);

/// It has no limits on macros, so a user's text must have passed `readListing`.
Assembled assembleObject(const Source &source, const std::string &targetId,
                         const ReadOptions &options = {});

} // namespace gcnweave
