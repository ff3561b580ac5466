// The debug sections of a code object, as a linker would leave them, and the changes to them.
#pragma once

#include "formats/binary/debug/code_map.h"
#include "support/bytes.h"

namespace gcnweave {

/// Says why the debug information cannot be kept true.
struct Unkept : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class DwarfSection {
public:
  template <class Field> Field get(uint64_t offset) const {
    require(offset, sizeof(Field));
    return load<Field>(bytes, offset);
  }
  template <class Field> void set(uint64_t offset, Field value) { replace(patchOf(offset, value)); }
  void replace(Patch patch);

  /// Where a byte will be. From the first call on, nothing may change its length.
  uint64_t moved(uint64_t offset);
  /// For a table that starts with its length. Returns where it ended.
  uint64_t updateLength(uint64_t start);
  bool isInsideResized(uint64_t offset) const;
  std::string edited() const;

  /// Empty if the object has no such section.
  std::string bytes;
  uint64_t address = 0, newAddress = 0;

private:
  void require(uint64_t offset, uint64_t size) const;

  std::map<uint64_t, Patch> patches;
  /// By where a patch ends.
  std::optional<std::map<uint64_t, uint64_t>> growthUpTo;
};

class DwarfSections {
public:
  DwarfSections(const CodeObject &object, const CodeMap &map);

  DwarfSection &operator[](const std::string &name) { return byName[name]; }
  /// The new bytes by index, also of their relocations.
  std::map<size_t, std::string> finish();

  std::map<std::string, DwarfSection> byName;

private:
  std::string rewriteRelocations(const Section &table, std::string &edited);

  const CodeObject &object;
  const CodeMap &map;
};

} // namespace gcnweave
