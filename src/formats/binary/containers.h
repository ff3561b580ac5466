// Where a file holds GPU code: as a whole, in an offload bundle, or inside a host file or archive.
#pragma once

#include "support/bytes.h"
#include "support/files.h"

#include <map>

namespace gcnweave {

/// A run of bytes that holds one or more parts.
struct Container {
  enum class Type : uint8_t { Single, CompressedSingle, Bundle, CompressedBundle, TextBundle };

  Type type;
  /// Empty if it is the file's only one.
  std::string name;
  uint64_t offset, size;
  /// How large it may grow. Empty if nothing follows it that has to stay where it is.
  std::optional<uint64_t> room;
  /// What lies around it can be rebuilt to give it more room.
  bool canMove = false;
  /// The host's ELF file that holds it, which may be a member of an archive.
  uint64_t hostOffset = 0, hostSize = 0;

  bool holdsOnePart() const { return type == Type::Single || type == Type::CompressedSingle; }
  /// Whether this many bytes can take its place with nothing else changed.
  bool hasRoomFor(uint64_t bytes) const {
    return !room || (holdsOnePart() ? bytes == size : bytes <= *room);
  }
};

/// False for plain text.
bool holdsParts(std::string_view bytes);

/// In the order of the file. Throws InputError if it is damaged, or holds no GPU code.
std::vector<Container> findContainers(const Contents &file);

/// The new bytes of containers, by their index.
using NewContainers = std::map<size_t, std::string>;

/// The changes that put them into the file. Each must have room, or be able to move.
std::vector<Patch> placeContainers(const Contents &file, std::span<const Container> containers,
                                   const NewContainers &contents);

} // namespace gcnweave
