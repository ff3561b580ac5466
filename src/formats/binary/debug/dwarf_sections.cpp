#include "formats/binary/debug/dwarf_sections.h"

#include "support/text.h"

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Object/Decompressor.h>
#include <ranges>

namespace gcnweave {
namespace {

using namespace llvm::ELF;

constexpr uint64_t LargestDebugSection = uint64_t{1} << 30;

std::string uncompressedBytesOf(const Section &section) {
  if ((section.flags & SHF_COMPRESSED) == 0)
    return std::string(section.bytes);
  auto decompressor = llvm::object::Decompressor::create(section.name, section.bytes, true, true);
  if (!decompressor)
    throw Unkept(llvm::toString(decompressor.takeError()));
  if (decompressor->getDecompressedSize() > LargestDebugSection)
    throw Unkept(section.name + " is too large");
  std::string bytes;
  if (llvm::Error error = decompressor->resizeAndDecompress(bytes))
    throw Unkept(llvm::toString(std::move(error)));
  return bytes;
}

size_t widthOf(const Elf64_Rela &relocation) {
  uint32_t type = relocation.getType();
  if (type != R_AMDGPU_ABS64 && type != R_AMDGPU_ABS32 && type != R_AMDGPU_REL32)
    throw Unkept(fmt::format("it has a relocation of type {}", type));
  return type == R_AMDGPU_ABS64 ? sizeof(uint64_t) : sizeof(uint32_t);
}

bool relocatesDebugInformation(const CodeObject &object, const Section &table) {
  return !object.isLinked && table.type == SHT_RELA && table.info < object.sections.size() &&
         object.sections[table.info].isDebugInformation();
}

} // namespace

void DwarfSection::require(uint64_t offset, uint64_t size) const {
  if (!liesWithin(offset, size, bytes.size()))
    throw Unkept("one of its tables runs past its end");
}

void DwarfSection::replace(Patch patch) {
  require(patch.offset, patch.length);
  if (patch.length > 0 || !patch.bytes.empty())
    patches[patch.offset] = std::move(patch);
}

uint64_t DwarfSection::moved(uint64_t offset) {
  if (!growthUpTo) {
    growthUpTo.emplace()[0] = 0;
    uint64_t growth = 0;
    for (const auto &[at, patch] : patches)
      if (patch.bytes.size() != patch.length)
        (*growthUpTo)[at + patch.length] = growth += patch.bytes.size() - patch.length;
  }
  return offset + std::prev(growthUpTo->upper_bound(offset))->second;
}

uint64_t DwarfSection::updateLength(uint64_t start) {
  uint64_t contents = start + sizeof(uint32_t), end = contents + get<uint32_t>(start);
  set(start, static_cast<uint32_t>(moved(end) - moved(contents)));
  return end;
}

bool DwarfSection::isInsideResized(uint64_t offset) const {
  auto later = patches.lower_bound(offset);
  return later != patches.begin() &&
         offset < std::prev(later)->first + std::prev(later)->second.length;
}

std::string DwarfSection::edited() const {
  std::vector<Patch> ordered;
  for (const Patch &patch : std::views::values(patches)) {
    if (!ordered.empty() && patch.offset < ordered.back().offset + ordered.back().length)
      throw Unkept("its tables overlap");
    ordered.push_back(patch);
  }
  return join(piecesOf(bytes, ordered), "");
}

DwarfSections::DwarfSections(const CodeObject &object, const CodeMap &map)
    : object(object), map(map) {
  for (size_t i = 0; i < object.sections.size(); ++i) {
    const Section &section = object.sections[i];
    if (!section.isDebugInformation() || section.type == SHT_RELA)
      continue;
    if (byName.contains(section.name))
      throw Unkept("it has more than one " + section.name);
    DwarfSection &own = byName[section.name];
    own.bytes = uncompressedBytesOf(section);
    own.address = map.oldAddressOf({i, 0});
    own.newAddress = map.newAddressOf({i, 0});
  }
  for (const Section &table : object.sections) {
    if (!relocatesDebugInformation(object, table))
      continue;
    DwarfSection &section = byName[object.sections[table.info].name];
    for (const Elf64_Rela &entry : loadAll<Elf64_Rela>(table.bytes)) {
      if (entry.getSymbol() >= object.symbols.size() ||
          !liesWithin(entry.r_offset, widthOf(entry), section.bytes.size()))
        throw Unkept("a relocation refers to nothing");
      std::optional<Spot> symbol = object.symbols[entry.getSymbol()].spot;
      uint64_t value = (symbol ? map.oldAddressOf(*symbol) : 0) + entry.r_addend;
      if (entry.getType() == R_AMDGPU_REL32)
        value -= section.address + entry.r_offset;
      std::memcpy(section.bytes.data() + entry.r_offset, &value, widthOf(entry));
    }
  }
}

/// Takes the values out of the fields again, and into the addends.
std::string DwarfSections::rewriteRelocations(const Section &table, std::string &edited) {
  DwarfSection &section = byName[object.sections[table.info].name];
  std::string entries;
  for (Elf64_Rela entry : loadAll<Elf64_Rela>(table.bytes)) {
    if (section.isInsideResized(entry.r_offset))
      throw Unkept("its line table sets an address in the middle of a sequence");
    entry.r_offset = section.moved(entry.r_offset);
    auto value = widthOf(entry) == sizeof(uint64_t) ? load<int64_t>(edited, entry.r_offset)
                                                    : load<int32_t>(edited, entry.r_offset);
    if (entry.getType() == R_AMDGPU_REL32)
      value += static_cast<int64_t>(section.newAddress + entry.r_offset);
    std::optional<Spot> symbol = object.symbols[entry.getSymbol()].spot;
    entry.r_addend = value - static_cast<int64_t>(symbol ? map.newAddressOf(*symbol) : 0);
    edited.replace(entry.r_offset, widthOf(entry), widthOf(entry), '\0');
    append(entries, entry);
  }
  return entries;
}

std::map<size_t, std::string> DwarfSections::finish() {
  std::map<size_t, std::string> result;
  for (size_t i = 0; i < object.sections.size(); ++i)
    if (const Section &section = object.sections[i];
        section.isDebugInformation() && section.type != SHT_RELA)
      result[i] = byName[section.name].edited();
  for (size_t i = 0; i < object.sections.size(); ++i)
    if (const Section &table = object.sections[i]; relocatesDebugInformation(object, table))
      result[i] = rewriteRelocations(table, result[table.info]);
  return result;
}

} // namespace gcnweave
