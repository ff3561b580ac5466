// MLIR's text as a tree of operations. No dialect is needed, since every custom form keeps to the
// same rules for brackets, names and lines.
#pragma once

#include "support/source.h"

namespace gcnweave {

struct MlirOperation {
  /// `^` for the label of a block.
  std::string name;
  /// Such as `%x` or `%loop:3`.
  std::vector<std::string> results;
  /// What follows the name, without its regions and with aliases spelled out.
  std::string text;
  uint32_t offset = 0;
  /// Those of all its regions.
  std::vector<MlirOperation> children;
};

/// The operations at the top. Throws InputError.
std::vector<MlirOperation> readMlir(const Source &source);

/// The names in a text that start with `%` or with `@`, as `sigil` says.
std::vector<std::string> namesIn(std::string_view text, char sigil);

/// What lies between the bracket at `open` and its partner, split at the commas of that level.
std::vector<std::string_view> partsInside(std::string_view text, size_t open);

} // namespace gcnweave
