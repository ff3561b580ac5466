// Whether a kernel's descriptor and metadata cover the registers that its code uses.
#pragma once

#include "formats/assembly/file.h"

namespace gcnweave {

struct Shortfall {
  /// The field that is too low, such as `.amdhsa_next_free_vgpr`.
  std::string field;
  Span span;
  int64_t declared;
  int needed;
  bool inMetadata;

  std::string message() const;
};

std::vector<Shortfall> findShortfalls(const Function &kernel, const Target &target);

} // namespace gcnweave
