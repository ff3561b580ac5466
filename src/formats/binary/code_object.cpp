#include "formats/binary/code_object.h"

#include "formats/binary/descriptor.h"
#include "mc/disassembly.h"
#include "support/bytes.h"
#include "support/text.h"
#include "target/registers.h"

#include <fmt/format.h>
#include <llvm/Object/ELF.h>
#include <set>

namespace gcnweave {
namespace {

using namespace llvm::ELF;

constexpr uint64_t LargestAlignment = 1 << 20;
constexpr uint8_t VisibilityMask = 3;

std::string_view processorFor(unsigned machine) {
  // LLVM has dropped the names of gfx940 and gfx941, which shipped all the same.
  constexpr unsigned Gfx940 = 0x40, Gfx941 = 0x4b;
  static const std::map<unsigned, std::string_view> names = {
      {EF_AMDGPU_MACH_AMDGCN_GFX900, "gfx900"},
      {EF_AMDGPU_MACH_AMDGCN_GFX902, "gfx902"},
      {EF_AMDGPU_MACH_AMDGCN_GFX904, "gfx904"},
      {EF_AMDGPU_MACH_AMDGCN_GFX906, "gfx906"},
      {EF_AMDGPU_MACH_AMDGCN_GFX908, "gfx908"},
      {EF_AMDGPU_MACH_AMDGCN_GFX909, "gfx909"},
      {EF_AMDGPU_MACH_AMDGCN_GFX90A, "gfx90a"},
      {EF_AMDGPU_MACH_AMDGCN_GFX90C, "gfx90c"},
      {Gfx940, "gfx940"},
      {Gfx941, "gfx941"},
      {EF_AMDGPU_MACH_AMDGCN_GFX942, "gfx942"},
      {EF_AMDGPU_MACH_AMDGCN_GFX950, "gfx950"},
      {EF_AMDGPU_MACH_AMDGCN_GFX9_GENERIC, "gfx9-generic"},
      {EF_AMDGPU_MACH_AMDGCN_GFX9_4_GENERIC, "gfx9-4-generic"}};
  auto found = names.find(machine);
  return found == names.end() ? "" : found->second;
}

} // namespace

bool isPlainName(std::string_view name) {
  auto isPlain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '.'; };
  // The labels of a disassembly start with `.L`.
  return std::ranges::all_of(name, isPlain) && !name.empty() && name != "." &&
         std::isdigit(static_cast<unsigned char>(name[0])) == 0 && !name.starts_with(".L");
}

bool Section::isLoaded() const { return (flags & SHF_ALLOC) != 0; }

bool Section::isCode() const { return type == SHT_PROGBITS && (flags & SHF_EXECINSTR) != 0; }

bool Section::isDebugInformation() const {
  return startsWithAny(name, {".debug_", ".rela.debug_", ".eh_frame", ".rela.eh_frame"});
}

std::optional<std::string> targetOfElf(std::string_view bytes) {
  if (bytes.size() < sizeof(Elf64_Ehdr) || !bytes.starts_with(ElfMagic))
    return std::nullopt;
  auto header = load<Elf64_Ehdr>(bytes, 0);
  if (header.e_machine != EM_AMDGPU)
    return std::nullopt;
  std::string id(processorFor(header.e_flags & EF_AMDGPU_MACH));
  if (id.empty())
    return fmt::format("GPU number {:#x}", header.e_flags & EF_AMDGPU_MACH);
  if (header.e_ident[EI_OSABI] != ELFOSABI_AMDGPU_HSA)
    return "code for a runtime other than ROCm";
  if (header.e_ident[EI_ABIVERSION] == ELFABIVERSION_AMDGPU_HSA_V2)
    return "code object version 2";
  if (header.e_ident[EI_ABIVERSION] == ELFABIVERSION_AMDGPU_HSA_V3)
    return id + ((header.e_flags & EF_AMDGPU_FEATURE_XNACK_V3) != 0 ? ":xnack+" : "");
  unsigned xnack = header.e_flags & EF_AMDGPU_FEATURE_XNACK_V4;
  return id + (xnack == EF_AMDGPU_FEATURE_XNACK_ON_V4    ? ":xnack+"
               : xnack == EF_AMDGPU_FEATURE_XNACK_OFF_V4 ? ":xnack-"
                                                         : "");
}

bool holdsAddress(int64_t tag) {
  constexpr std::array Tags = {DT_SYMTAB,     DT_STRTAB, DT_HASH,   DT_GNU_HASH, DT_RELA,
                               DT_JMPREL,     DT_PLTGOT, DT_INIT,   DT_FINI,     DT_INIT_ARRAY,
                               DT_FINI_ARRAY, DT_VERSYM, DT_VERDEF, DT_VERNEED};
  return std::ranges::count(Tags, tag) > 0;
}

CodeObject::CodeObject(std::string_view bytes, Location where)
    : bytes(bytes), where(std::move(where)), targetId(targetOfElf(bytes).value_or("")) {
  if (!parseTarget(targetId))
    fail("it does not start with the header of one for gfx9");
  target = *parseTarget(targetId);
  isLinked = load<Elf64_Ehdr>(bytes, 0).e_type != ET_REL;
  readSections();
  checkSegments();
  std::map<Spot, std::string> descriptors;
  for (const Section &table : sections) {
    if (table.type != SHT_SYMTAB && table.type != SHT_DYNSYM)
      continue;
    std::vector<Symbol> found = readSymbols(table);
    for (const Symbol &symbol : found)
      if (symbol.spot && symbol.name.ends_with(".kd") && !symbol.isFunction)
        descriptors[*symbol.spot] = symbol.name;
      else if (symbol.spot && sections[symbol.spot->section].isCode() && !symbol.name.empty())
        codeSymbols.emplace(*symbol.spot, symbol);
    if (table.type == (isLinked ? SHT_DYNSYM : SHT_SYMTAB))
      symbols = std::move(found);
  }
  for (const Section &table : sections)
    if (table.type == SHT_RELA && !table.isDebugInformation() && table.isLoaded() == isLinked)
      readRelocations(table);
  findRoutines(descriptors);
}

void CodeObject::fail(const std::string &why) const {
  throw InputError("input", "the code object is damaged: " + why, where);
}

void CodeObject::readSections() {
  auto valueOf = [&](auto expected) {
    if (!expected)
      fail(llvm::toString(expected.takeError()));
    return std::move(*expected);
  };
  // LLVM reads the headers where they lie, which must be aligned.
  std::string aligned;
  if (std::bit_cast<uintptr_t>(bytes.data()) % alignof(Elf64_Shdr) != 0)
    aligned = bytes;
  auto elf = valueOf(llvm::object::ELF64LEFile::create(aligned.empty() ? bytes : aligned));
  uint64_t end = 0;
  for (const auto &header : valueOf(elf.sections())) {
    Section section{valueOf(elf.getSectionName(header)).str(),
                    header.sh_type,
                    header.sh_link,
                    header.sh_info,
                    header.sh_flags,
                    header.sh_addr,
                    header.sh_offset,
                    header.sh_type == SHT_NULL ? 0 : uint64_t{header.sh_size},
                    std::max<uint64_t>(header.sh_addralign, 1)};
    if (section.type != SHT_NOBITS && !liesWithin(section.offset, section.size, bytes.size()))
      fail(fmt::format("its section {} runs past its end", section.name));
    if (!std::has_single_bit(section.alignment) || section.alignment > LargestAlignment ||
        !liesWithin(section.address, section.size, INT64_MAX))
      fail(fmt::format("its section {} has an impossible address or alignment", section.name));
    if (section.type != SHT_NOBITS)
      section.bytes = bytes.substr(section.offset, section.size);
    end += section.bytes.size();
    sections.push_back(std::move(section));
  }
  if (sections.empty())
    fail("it has no section headers");
  if (end > bytes.size())
    fail("its sections overlap");
}

/// The loader goes by the segments, and gcnweave by the sections, so the two must agree.
void CodeObject::checkSegments() const {
  auto header = load<Elf64_Ehdr>(bytes, 0);
  uint64_t tableSize = uint64_t{header.e_phnum} * sizeof(Elf64_Phdr);
  if (!liesWithin(header.e_phoff, tableSize, bytes.size()))
    fail("its program headers run past its end");
  std::vector segments = loadAll<Elf64_Phdr>(bytes.substr(header.e_phoff, tableSize));
  for (const Section &section : sections) {
    auto holdsIt = [&](const Elf64_Phdr &segment) {
      uint64_t offset = section.offset - segment.p_offset;
      return segment.p_type == PT_LOAD && liesWithin(offset, section.size, segment.p_filesz) &&
             section.address - segment.p_vaddr == offset;
    };
    if (isLinked && section.isLoaded() && !section.bytes.empty() &&
        std::ranges::none_of(segments, holdsIt))
      fail(fmt::format("no segment loads its section {}", section.name));
  }
}

std::vector<Symbol> CodeObject::readSymbols(const Section &table) const {
  if (table.link >= sections.size())
    fail("its symbols have no names");
  std::string_view names = sections[table.link].bytes;
  std::vector<Symbol> found;
  for (const Elf64_Sym &entry : loadAll<Elf64_Sym>(table.bytes)) {
    if (entry.st_name >= names.size() || entry.st_shndx == SHN_XINDEX)
      fail("a symbol's name or section cannot be found");
    std::string_view name = names.substr(entry.st_name);
    Symbol &symbol =
        found.emplace_back(Symbol{std::string(name.substr(0, name.find('\0'))),
                                  {},
                                  entry.st_size,
                                  entry.getType() == STT_FUNC,
                                  entry.getBinding() == STB_LOCAL,
                                  entry.getBinding() == STB_WEAK,
                                  static_cast<uint8_t>(entry.st_other & VisibilityMask)});
    if (entry.st_shndx != SHN_UNDEF && entry.st_shndx < sections.size())
      symbol.spot = {entry.st_shndx, entry.st_value - sections[entry.st_shndx].address};
  }
  return found;
}

void CodeObject::readRelocations(const Section &table) {
  for (const Elf64_Rela &entry : loadAll<Elf64_Rela>(table.bytes)) {
    std::optional<Spot> at = isLinked ? spotAt(entry.r_offset) : Spot{table.info, entry.r_offset};
    if (!at || at->section >= sections.size() || entry.getSymbol() >= symbols.size())
      fail("a relocation refers to nothing");
    relocations.emplace(*at, Relocation{*at, entry.getType(), entry.getSymbol(), entry.r_addend});
  }
}

void CodeObject::findRoutines(const std::map<Spot, std::string> &descriptors) {
  std::map<Spot, Routine> named;
  for (const auto &[spot, symbol] : codeSymbols)
    if (symbol.isFunction && spot.offset < sections[spot.section].size)
      named.try_emplace(spot, Routine{symbol.name, spot, symbol.size});
  for (const auto &[spot, name] : descriptors) {
    std::optional<Spot> entry;
    auto distance = load<uint64_t>(bytesAt(spot, DescriptorBytes), EntryOffsetAt);
    if (auto found = relocations.find({spot.section, spot.offset + EntryOffsetAt});
        found != relocations.end())
      entry = targetOf(found->second, EntryOffsetAt);
    else if (isLinked)
      entry = spotAt(addressOf(spot) + distance);
    if (!entry || !sections[entry->section].isCode() ||
        entry->offset >= sections[entry->section].size)
      fail(fmt::format("the descriptor {} leads to no code", name));
    Routine &kernel = named.try_emplace(*entry, Routine{"", *entry}).first->second;
    if (kernel.descriptor)
      fail(fmt::format("{} and {} describe the same code", kernel.descriptorSymbol, name));
    kernel.name = name.substr(0, name.rfind('.'));
    kernel.descriptor = spot;
    kernel.descriptorSymbol = name;
  }
  for (size_t section = 0; section < sections.size(); ++section)
    if (sections[section].isCode())
      addRoutines(section, named);
  std::set<std::string> taken;
  for (size_t i = 0; i < routines.size(); ++i)
    while (!isPlainName(routines[i].name) || !taken.insert(routines[i].name).second)
      routines[i].name =
          fmt::format("{}.{}", isPlainName(routines[i].name) ? routines[i].name : "unnamed", i);
}

void CodeObject::addRoutines(size_t section, const std::map<Spot, Routine> &named) {
  std::string_view code = sections[section].bytes;
  auto isPaddingAt = [&](uint64_t at) { return isPadding(load<uint32_t>(code, at)); };
  auto next = named.lower_bound({section, 0});
  for (uint64_t at = 0; at + WordBytes <= code.size();) {
    Routine routine{"", {section, at}};
    if (next != named.end() && next->first == routine.start) {
      routine = next++->second;
    } else if (isPaddingAt(at)) {
      at += WordBytes;
      continue;
    }
    uint64_t end =
        next != named.end() && next->first.section == section ? next->first.offset : code.size();
    if (end % WordBytes != 0 && end != code.size())
      fail("a function is not aligned");
    end -= end % WordBytes;
    // Assemblers leave the size of hand-written code at 0.
    if (routine.size == 0 || routine.size > end - at || routine.size % WordBytes != 0)
      for (routine.size = end - at;
           routine.size > WordBytes && isPaddingAt(at + routine.size - WordBytes);)
        routine.size -= WordBytes;
    for (routine.room = routine.size; at + routine.room < end && isPaddingAt(at + routine.room);)
      routine.room += WordBytes;
    at += routine.room;
    routines.push_back(std::move(routine));
  }
}

std::optional<Spot> CodeObject::spotAt(uint64_t address) const {
  std::optional<Spot> atEnd;
  for (size_t i = 0; i < sections.size(); ++i) {
    uint64_t offset = address - sections[i].address;
    if (sections[i].isLoaded() && offset < sections[i].size)
      return Spot{i, offset};
    if (sections[i].isLoaded() && offset == sections[i].size)
      atEnd = {i, offset};
  }
  return atEnd;
}

std::string_view CodeObject::bytesAt(Spot spot, uint64_t size) const {
  const Section &section = sections[spot.section];
  if (!liesWithin(spot.offset, size, section.bytes.size()))
    fail(fmt::format("a symbol runs past the end of {}", section.name));
  return section.bytes.substr(spot.offset, size);
}

const Routine *CodeObject::routineAt(Spot spot) const {
  auto after = std::ranges::upper_bound(routines, spot, {}, &Routine::start);
  if (after == routines.begin() || after[-1].start.section != spot.section ||
      spot.offset - after[-1].start.offset >= after[-1].room)
    return nullptr;
  return &after[-1];
}

std::optional<Spot> CodeObject::targetOf(const Relocation &relocation, int64_t bias) const {
  auto addend = static_cast<uint64_t>(relocation.addend);
  if (relocation.type == R_AMDGPU_RELATIVE64)
    return spotAt(addend);
  std::optional<Spot> spot = symbols[relocation.symbol].spot;
  if (spot)
    spot->offset += addend - bias;
  return spot;
}

std::pair<std::string, uint64_t> CodeObject::nameOf(Spot spot) const {
  if (const Routine *routine = routineAt(spot))
    return {routine->name, spot.offset - routine->start.offset};
  const std::string &name = sections[spot.section].name;
  bool isClear = isPlainName(name) && std::ranges::count(sections, name, &Section::name) == 1;
  return {isClear ? name : fmt::format("section.{}", spot.section), spot.offset};
}

} // namespace gcnweave
