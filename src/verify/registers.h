// The part of the proof that is about which registers a function may use at all.
#pragma once

#include "formats/assembly/file.h"

namespace gcnweave {

struct RegisterFailure {
  std::string_view rule;
  std::string message;
  /// In AFTER's text.
  uint32_t offset;
};

/// `sameCode`: only the descriptor and the metadata may differ.
std::vector<RegisterFailure> checkRegisters(const Function &before, const Function &after,
                                            const Target &target, bool sameCode);

} // namespace gcnweave
