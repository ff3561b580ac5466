// More room for the bundles of a host's object, program or library.
#pragma once

#include "support/bytes.h"
#include "support/files.h"

#include <map>

namespace gcnweave {

/// Whether all that points at the `.hip_fatbin` of this ELF file can be found and mended.
bool canMoveBundles(std::string_view host);

struct GrownHost {
  std::string_view bytes;
  /// In order, from the start of the host. They may be longer than what they replace.
  std::vector<Patch> bundles;
};

/// The hosts are given by their offset in the file, which is one of them or an archive of them.
std::vector<Patch> patchesForGrowth(const Contents &file,
                                    const std::map<uint64_t, GrownHost> &hosts);

} // namespace gcnweave
