// The parts of one container, and the container again with other bytes for some of them.
#pragma once

#include "formats/binary/containers.h"

#include <map>

namespace gcnweave {

constexpr std::string_view BundleMagic = "__CLANG_OFFLOAD_BUNDLE__", CompressedBundleMagic = "CCOB";
constexpr uint64_t MostDecompressedBytes = uint64_t{1} << 30;

/// As `hipcc -S` writes for several targets.
bool isTextBundle(std::string_view bytes);
/// Of the binary one that the bytes start with. Throws InputError.
uint64_t sizeOfBundle(std::string_view bytes, const Location &where);

/// The code for one GPU.
struct Part {
  enum class Type : uint8_t { CodeObject, Assembly, Other };

  Type type;
  /// Unique in its file. Empty if the file is this part.
  std::string name;
  /// A target id, or what it is, if it is not code for gfx9.
  std::string target;
  std::string_view bytes;

  /// What the user calls it.
  std::string label() const;
};

/// For a message, and so cut short.
std::string listOfParts(std::vector<std::string> labels);

class Bundle {
public:
  /// Throws InputError.
  Bundle(const Contents &file, const Container &container);
  Bundle(const Bundle &) = delete;
  Bundle &operator=(const Bundle &) = delete;

  /// The container's new bytes, by the index of the part. Throws InputError if it cannot be
  /// written, or would not fit.
  std::string with(const std::map<size_t, std::string> &replacements) const;
  /// All that it holds besides its parts.
  std::string frame() const;
  /// How many lines come before a part that is assembly.
  size_t linesBefore(const Part &part) const;

  std::vector<Part> parts;

private:
  void decompress();
  void decompressFrame();
  void addPart(std::string_view id, std::string_view contents);
  void readText();
  std::string repack(const std::map<size_t, std::string> &replacements) const;
  std::string compress(const std::string &bundle) const;

  Location where;
  Container container;
  /// As the file has it, and after decompression.
  std::string_view stored, bytes;
  std::string decompressed;
};

} // namespace gcnweave
