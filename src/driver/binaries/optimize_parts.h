// `opt` for a file that holds parts.
#pragma once

#include "driver/optimize.h"
#include "support/bytes.h"
#include "support/files.h"

namespace gcnweave {

/// It has patches in place of `assembly`, since a library may be too large to copy.
struct OptimizedParts : Optimized {
  std::vector<Patch> patches;
};

/// Throws InputError.
OptimizedParts optimizeParts(const Contents &file, const Config &config);

/// One part as a file of its own. Throws InputError, with the names that there are, if it has none
/// of this name.
Contents extractPart(const Contents &file, const std::string &name);

} // namespace gcnweave
