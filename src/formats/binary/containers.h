// Where a file holds GPU code: as a whole, in an offload bundle, or inside a host file or archive.
#pragma once

#include "support/files.h"

namespace gcnweave {

/// A run of bytes that holds one or more parts.
struct Container {
  enum class Type : uint8_t { Single, Bundle, CompressedBundle, TextBundle };

  Type type;
  /// Empty if it is the file's only one.
  std::string name;
  uint64_t offset, size;
  /// How large it may grow. Empty if nothing follows it that has to stay where it is.
  std::optional<uint64_t> room;
};

/// False for plain text.
bool holdsParts(std::string_view bytes);

/// In the order of the file. Throws InputError if it is damaged, or holds no GPU code.
std::vector<Container> findContainers(const Contents &file);

} // namespace gcnweave
