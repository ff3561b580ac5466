// Nothing changes its order. A routine that outgrows its padding pushes on those after it, and a
// section that grows pushes on the later ones, in the file and in memory alike. Each push is a
// multiple of every alignment behind it. Then all that holds a place is brought up to date.
#include "formats/binary/relink.h"

#include "formats/binary/debug/debug_information.h"
#include "formats/binary/descriptor.h"
#include "mc/disassembly.h"
#include "support/bytes.h"
#include "support/text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Support/Alignment.h>
#include <llvm/Support/SHA256.h>

namespace gcnweave {
namespace {

using namespace llvm::ELF;

/// The padding after the last routine keeps the instruction prefetch inside the section.
uint64_t roomNeeded(const CodeObject &object, size_t index, const Lowered &lowered) {
  const Routine &routine = object.routines[index];
  bool isLast = index + 1 == object.routines.size() ||
                object.routines[index + 1].start.section != routine.start.section;
  return lowered.code.size() + (isLast ? routine.room - routine.size : 0);
}

class Relinker {
public:
  Relinker(const CodeObject &object, const Notes &notes, const Ties &ties, const NewCode &newCode)
      : object(object), sections(object.sections), routines(object.routines), notes(notes),
        ties(ties), newCode(newCode), pushes(sections.size()) {
    for (const Section &section : sections)
      contents.emplace_back(section.bytes);
  }

  std::string run(const NewSections &newSections) {
    placeCode();
    updateNotes();
    for (const auto &[index, bytes] : newSections)
      contents[index] = bytes;
    for (size_t i = 0; i < sections.size(); ++i)
      if (sections[i].type == SHT_RELA && !object.isLinked && !sections[i].isDebugInformation())
        rebuildRelocations(i);
    findPushes();
    updateDebugInformation();
    for (size_t i = 0; i < routines.size(); ++i) {
      fillInReferences(i);
      updateDescriptor(i);
    }
    for (size_t i = 0; i < sections.size(); ++i)
      updateTable(i);
    return assemble();
  }

private:
  void placeCode() {
    std::vector<std::vector<Patch>> patches(sections.size());
    for (const auto &[index, lowered] : newCode) {
      const Routine &routine = routines[index];
      uint64_t needed = std::max(routine.room, roomNeeded(object, index, lowered));
      uint64_t growth =
          llvm::alignTo(needed - routine.room,
                        std::max(KernelAlignment, sections[routine.start.section].alignment));
      std::string code = lowered.code;
      std::string_view old = object.bytesAt(routine.start, routine.room);
      if (!isSameCode(object, routine, {.references = ties.references[index]}, lowered))
        rewritten[index] = &lowered;
      // The padding that it had stays at its end.
      while (code.size() < routine.size + growth)
        append(code, NopWord);
      code += old.substr(code.size() - growth);
      patches[routine.start.section].push_back({routine.start.offset, routine.room, code});
      growths[{routine.start.section, routine.start.offset + routine.room}] = growth;
    }
    for (size_t i = 0; i < sections.size(); ++i)
      if (!patches[i].empty())
        contents[i] = join(piecesOf(sections[i].bytes, patches[i]), "");
  }

  /// In its section. Inside new code, it keeps its distance from the start.
  Spot moved(Spot spot) const {
    uint64_t offset = spot.offset;
    for (auto it = growths.lower_bound({spot.section, 0}); it != growths.end() && it->first <= spot;
         ++it)
      offset += it->second;
    // An offset just below 0 has wrapped round.
    return {spot.section, static_cast<int64_t>(spot.offset) < 0 ? spot.offset : offset};
  }

  void updateNotes() {
    std::map<std::string, const Lowered *> bySymbol;
    for (const auto &[index, lowered] : newCode)
      bySymbol[routines[index].descriptorSymbol] = &lowered;
    auto count = [&](const std::string &symbol, const std::string &key) -> std::optional<int64_t> {
      auto kernel = bySymbol.find(symbol);
      if (kernel == bySymbol.end() || !kernel->second->fields.contains(key))
        return std::nullopt;
      return kernel->second->fields.at(key);
    };
    for (size_t i = 0; i < sections.size(); ++i)
      if (sections[i].type == SHT_NOTE)
        contents[i] = notes.withCounts(sections[i], count);
  }

  /// It needs the new addresses. What it lengthens is not loaded, so that moves only file offsets.
  void updateDebugInformation() {
    bool movesNothing = rewritten.empty() && std::ranges::count(pushes, 0) == std::ssize(pushes);
    if (movesNothing || std::ranges::none_of(sections, &Section::isDebugInformation))
      return;
    CodeMap map(object, rewritten, [&](Spot spot) { return newAddress(spot); });
    for (auto &[index, bytes] : movedDebugInformation(object, map)) {
      contents[index] = std::move(bytes);
      debugSections.insert(index);
    }
    findPushes();
  }

  void rebuildRelocations(size_t index) {
    size_t section = sections[index].info;
    std::string &table = contents[index] = "";
    auto add = [&](Relocation relocation, uint64_t offset) {
      if (std::optional<Spot> target = object.targetOf(relocation))
        relocation.addend = static_cast<int64_t>(
            moved(*target).offset - moved(*object.symbols[relocation.symbol].spot).offset);
      Elf64_Rela entry{offset, 0, relocation.addend};
      entry.setSymbolAndType(relocation.symbol, relocation.type);
      append(table, entry);
    };
    const Routine *done = nullptr;
    for (const Elf64_Rela &entry : loadAll<Elf64_Rela>(sections[index].bytes)) {
      Spot at{section, entry.r_offset};
      const Routine *routine = object.routineAt(at);
      auto lowered = routine ? newCode.find(routine - routines.data()) : newCode.end();
      if (lowered == newCode.end() || rewritten.empty())
        add({at, entry.getType(), entry.getSymbol(), entry.r_addend}, moved(at).offset);
      else if (std::exchange(done, routine) != routine)
        for (const Reference &reference : lowered->second.references)
          if (reference.relocation)
            add(*reference.relocation, moved(routine->start).offset + reference.at);
    }
  }

  void findPushes() {
    for (size_t i = 0; i < sections.size(); ++i) {
      uint64_t alignment = alignof(Elf64_Shdr), size = sections[i].bytes.size();
      for (const Section &later : sections)
        if (contents[i].size() > size && later.offset >= sections[i].offset + size)
          alignment = std::max(alignment, later.alignment);
      pushes[i] = llvm::alignTo(std::max<uint64_t>(contents[i].size(), size) - size, alignment);
    }
  }

  /// `start` chooses between file offsets and addresses. The end of a range that ends with a
  /// section stays at that section's end.
  uint64_t pushed(uint64_t place, uint64_t Section::*start, bool isEnd = false) const {
    uint64_t result = place;
    for (size_t i = 0; i < sections.size(); ++i) {
      uint64_t end = sections[i].*start + sections[i].size;
      if (sections[i].bytes.empty() || (start == &Section::address && !sections[i].isLoaded()))
        continue;
      result += isEnd && place == end ? contents[i].size() - sections[i].size
                : place >= end        ? pushes[i]
                                      : 0;
    }
    return result;
  }

  uint64_t newAddress(Spot spot) const {
    const Section &section = sections[spot.section];
    return (object.isLinked && section.isLoaded() ? pushed(section.address, &Section::address)
                                                  : section.address) +
           moved(spot).offset;
  }

  uint64_t newAddress(uint64_t address) const {
    std::optional<Spot> spot = object.spotAt(address);
    return spot ? newAddress(*spot) : pushed(address, &Section::address);
  }

  void fillInReferences(size_t index) {
    Spot start = routines[index].start;
    auto lowered = newCode.find(index);
    for (const Reference &reference :
         lowered == newCode.end() ? ties.references[index] : lowered->second.references) {
      if (reference.relocation)
        continue;
      uint64_t base = newAddress(start) + reference.at + AddressSequence::Base -
                      (reference.isHighHalf ? AddressSequence::HighHalf : AddressSequence::LowHalf);
      uint64_t distance = newAddress(reference.target) - base;
      store(contents[start.section], moved(start).offset + reference.at,
            static_cast<uint32_t>(reference.isHighHalf ? distance >> 32 : distance));
    }
  }

  void updateDescriptor(size_t index) {
    const Routine &kernel = routines[index];
    if (!kernel.descriptor)
      return;
    std::string bytes = contents[kernel.descriptor->section].substr(
        moved(*kernel.descriptor).offset, DescriptorBytes);
    if (auto lowered = newCode.find(index);
        lowered != newCode.end() && !lowered->second.fields.empty())
      bytes = withCounts(bytes, object.target,
                         [&](const std::string &key) { return lowered->second.fields.at(key); });
    if (object.isLinked)
      store(bytes, EntryOffsetAt, newAddress(kernel.start) - newAddress(*kernel.descriptor));
    contents[kernel.descriptor->section].replace(moved(*kernel.descriptor).offset, bytes.size(),
                                                 bytes);
  }

  void updateSymbol(Elf64_Sym &symbol) const {
    if (symbol.st_shndx == SHN_UNDEF || symbol.st_shndx >= sections.size())
      return;
    Spot spot{symbol.st_shndx, symbol.st_value - sections[symbol.st_shndx].address};
    const Routine *routine = object.routineAt(spot);
    auto lowered = routine ? newCode.find(routine - routines.data()) : newCode.end();
    symbol.st_value = newAddress(spot);
    if (lowered == newCode.end() || rewritten.empty())
      return;
    const auto &[code, references, labels, fields, origins] = lowered->second;
    if (spot == routine->start && symbol.st_size != 0)
      symbol.st_size = code.size();
    auto label = labels.find(labelFor(spot.offset - routine->start.offset));
    if (spot != routine->start)
      symbol.st_value =
          newAddress(routine->start) + (label == labels.end() ? code.size() : label->second);
  }

  template <class Entry, class Update> static void updateEach(std::string &table, Update update) {
    for (size_t at = 0; at + sizeof(Entry) <= table.size(); at += sizeof(Entry)) {
      auto entry = load<Entry>(table, at);
      update(entry);
      store(table, at, entry);
    }
  }

  void updateTable(size_t index) {
    uint32_t type = sections[index].type;
    if (type == SHT_SYMTAB || type == SHT_DYNSYM)
      updateEach<Elf64_Sym>(contents[index], [&](Elf64_Sym &symbol) { updateSymbol(symbol); });
    if (type == SHT_DYNAMIC)
      updateEach<Elf64_Dyn>(contents[index], [&](Elf64_Dyn &entry) {
        if (holdsAddress(entry.d_tag))
          entry.d_un.d_ptr = newAddress(entry.d_un.d_ptr);
      });
    if (type == SHT_RELA && object.isLinked && sections[index].isLoaded())
      updateEach<Elf64_Rela>(contents[index], [&](Elf64_Rela &entry) {
        entry.r_offset = newAddress(entry.r_offset);
        if (entry.getType() == R_AMDGPU_RELATIVE64)
          entry.r_addend = static_cast<int64_t>(newAddress(static_cast<uint64_t>(entry.r_addend)));
      });
  }

  std::string assemble() const {
    std::vector<Patch> patches;
    for (size_t i = 0; i < sections.size(); ++i)
      if (!sections[i].bytes.empty()) {
        patches.push_back({sections[i].offset, sections[i].size, contents[i]});
        patches.back().bytes.resize(sections[i].size + pushes[i]);
      }
    std::ranges::sort(patches, {}, &Patch::offset);
    if (std::ranges::adjacent_find(patches, [](const Patch &a, const Patch &b) {
          return a.offset + a.length > b.offset;
        }) != patches.end())
      object.fail("its sections overlap");
    std::string bytes = join(piecesOf(object.bytes, patches), "");
    updateHeaders(bytes);
    return bytes;
  }

  void updateHeaders(std::string &bytes) const {
    auto old = load<Elf64_Ehdr>(object.bytes, 0), header = old;
    header.e_shoff = pushed(old.e_shoff, &Section::offset);
    header.e_phoff = pushed(old.e_phoff, &Section::offset);
    header.e_entry = old.e_entry == 0 ? 0 : newAddress(old.e_entry);
    store(bytes, 0, header);
    for (size_t i = 1; i < sections.size(); ++i) {
      auto section = load<Elf64_Shdr>(object.bytes, old.e_shoff + i * sizeof(Elf64_Shdr));
      section.sh_offset = pushed(section.sh_offset, &Section::offset);
      section.sh_addr = newAddress(Spot{i, 0});
      section.sh_size = section.sh_type == SHT_NOBITS ? section.sh_size : contents[i].size();
      if (debugSections.contains(i))
        section.sh_flags &= ~uint64_t{SHF_COMPRESSED};
      store(bytes, header.e_shoff + i * sizeof(Elf64_Shdr), section);
    }
    for (size_t i = 0; i < old.e_phnum; ++i) {
      auto segment = load<Elf64_Phdr>(object.bytes, old.e_phoff + i * sizeof(Elf64_Phdr));
      auto move = [&](Elf64_Addr &start, Elf64_Xword &size, uint64_t Section::*kind) {
        uint64_t end = pushed(start + size, kind, true);
        start = pushed(start, kind);
        size = size == 0 ? 0 : end - start;
      };
      move(segment.p_offset, segment.p_filesz, &Section::offset);
      move(segment.p_vaddr, segment.p_memsz, &Section::address);
      segment.p_paddr = pushed(segment.p_paddr, &Section::address);
      store(bytes, header.e_phoff + i * sizeof(Elf64_Phdr), segment);
    }
  }

  const CodeObject &object;
  const std::vector<Section> &sections;
  const std::vector<Routine> &routines;
  const Notes &notes;
  const Ties &ties;
  const NewCode &newCode;
  /// Those of the new code that differ from the old.
  RewrittenRoutines rewritten;
  std::set<size_t> debugSections;
  /// By where the routine that grew used to end.
  std::map<Spot, uint64_t> growths;
  /// Both by section: its new bytes, and how far it pushes on the later ones.
  std::vector<std::string> contents;
  std::vector<uint64_t> pushes;
};

/// Profilers and debuggers take two files with one id for the same.
void renewBuildId(std::string &bytes, const Location &where) {
  CodeObject object(bytes, where);
  for (const Section &section : object.sections) {
    std::string_view id = buildIdIn(object, section);
    if (id.empty())
      continue;
    std::array digest = llvm::SHA256::hash(llvm::arrayRefFromStringRef(bytes));
    std::memcpy(bytes.data() + (id.data() - bytes.data()), digest.data(),
                std::min(id.size(), digest.size()));
  }
}

} // namespace

bool fitsInPlace(const CodeObject &object, size_t routine, const Lowered &lowered) {
  return roomNeeded(object, routine, lowered) <= object.routines[routine].room;
}

std::string relink(const CodeObject &object, const Notes &notes, const Ties &ties,
                   const NewCode &newCode, const NewSections &newSections) {
  std::string bytes = Relinker(object, notes, ties, newCode).run(newSections);
  if (bytes != object.bytes)
    renewBuildId(bytes, object.where);
  return bytes;
}

} // namespace gcnweave
