// The sizes of MLIR's types, from their text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gcnweave {

/// A `memref` or one of Triton's `memdesc`s that lies in the workgroup's memory.
struct SharedBuffer {
  std::string type;
  /// Empty if a dimension or the element is not known. It saturates at the largest value.
  std::optional<uint64_t> bytes;
  bool isDynamic;
  /// Where its type ends in the text.
  size_t end;
};

std::vector<SharedBuffer> sharedBuffersIn(std::string_view text);
/// Of a built-in type or one of the LLVM dialect's.
std::optional<uint64_t> bytesOfType(std::string_view type);
/// The number in `key = 12`.
std::optional<uint64_t> numberAfter(std::string_view text, std::string_view key);

} // namespace gcnweave
