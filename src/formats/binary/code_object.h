// One ELF file of GPU code, linked or relocatable: its sections, symbols and functions.
#pragma once

#include "support/diagnostic.h"
#include "target/target.h"

#include <map>

namespace gcnweave {

/// A byte of a section. Unlike an address, it stays the same when other sections grow.
struct Spot {
  size_t section = 0;
  uint64_t offset = 0;

  auto operator<=>(const Spot &) const = default;
};

struct Section {
  std::string name;
  uint32_t type, link, info;
  uint64_t flags, address, offset, size, alignment;
  std::string_view bytes;

  bool isLoaded() const;
  bool isCode() const;
  /// It describes the code by its addresses, for debuggers and unwinders.
  bool isDebugInformation() const;
};

struct Symbol {
  std::string name;
  /// Empty if it is undefined or absolute.
  std::optional<Spot> spot;
  uint64_t size;
  bool isFunction, isLocal;
  bool isWeak = false;
  uint8_t visibility = 0;
};

struct Relocation {
  Spot at;
  uint32_t type, symbol;
  int64_t addend;
};

/// A kernel, a device function, or code that no symbol names.
struct Routine {
  /// Unique in its object, and fit for an assembler.
  std::string name;
  Spot start;
  /// Its code, and that with the padding after it.
  uint64_t size, room;
  std::optional<Spot> descriptor = {};
  /// Of its descriptor, by which the metadata knows it.
  std::string descriptorSymbol = {};
};

/// Of an ELF file for an AMD GPU: its target id, or a description if it is not for gfx9.
std::optional<std::string> targetOfElf(std::string_view bytes);

/// Whether an assembler takes it as a symbol's name as it stands.
bool isPlainName(std::string_view name);

/// Of an entry in the dynamic section.
bool holdsAddress(int64_t tag);

class CodeObject {
public:
  /// The bytes must outlive it. Throws InputError if they are damaged.
  CodeObject(std::string_view bytes, Location where);

  [[noreturn]] void fail(const std::string &why) const;

  uint64_t addressOf(Spot spot) const { return sections[spot.section].address + spot.offset; }
  /// In a linked object. The end of a section counts as its own, if no other starts there.
  std::optional<Spot> spotAt(uint64_t address) const;
  std::string_view bytesAt(Spot spot, uint64_t size) const;
  /// The routine in whose room it lies.
  const Routine *routineAt(Spot spot) const;
  /// What a relocation adds up to, if its symbol is defined here.
  std::optional<Spot> targetOf(const Relocation &relocation, int64_t bias = 0) const;
  /// Such as `gemm` or `.rodata`, and the offset from there.
  std::pair<std::string, uint64_t> nameOf(Spot spot) const;

  std::string_view bytes;
  Location where;
  std::string targetId;
  Target target;
  bool isLinked;
  std::vector<Section> sections;
  /// The table that the relocations refer to.
  std::vector<Symbol> symbols;
  /// From every table, those that lie in code.
  std::multimap<Spot, Symbol> codeSymbols;
  /// Not those of debug information.
  std::multimap<Spot, Relocation> relocations;
  /// In the order of their spots.
  std::vector<Routine> routines;

private:
  void readSections();
  void checkSegments() const;
  std::vector<Symbol> readSymbols(const Section &table) const;
  void readRelocations(const Section &table);
  void findRoutines(const std::map<Spot, std::string> &descriptors);
  void addRoutines(size_t section, const std::map<Spot, Routine> &named);
};

} // namespace gcnweave
