#include "formats/binary/frame.h"

#include "formats/binary/descriptor.h"
#include "support/bytes.h"

#include <fmt/format.h>
#include <llvm/BinaryFormat/ELF.h>

namespace gcnweave {
namespace {

using namespace llvm::ELF;

std::string describe(const CodeObject &object, std::optional<Spot> spot) {
  if (!spot)
    return "elsewhere";
  auto [name, offset] = object.nameOf(*spot);
  return fmt::format("{}+{}", name, offset);
}

std::string dynamicEntries(const CodeObject &object, const Section &section) {
  std::string text;
  for (const Elf64_Dyn &entry : loadAll<Elf64_Dyn>(section.bytes))
    text +=
        fmt::format("{}={} ", entry.d_tag,
                    holdsAddress(entry.d_tag) ? describe(object, object.spotAt(entry.d_un.d_ptr))
                                              : std::to_string(entry.d_un.d_val));
  return text;
}

std::string contentsOf(const CodeObject &object, const Notes &notes, size_t index) {
  const Section &section = object.sections[index];
  if (section.type == SHT_NOTE) {
    std::string bytes(section.bytes);
    if (std::string_view id = buildIdIn(object, section); !id.empty())
      bytes.replace(id.data() - section.bytes.data(), id.size(), id.size(), '\0');
    Section anonymous = section;
    anonymous.bytes = bytes;
    return notes.withCounts(anonymous, [](auto &, auto &) { return 0; });
  }
  if (section.type == SHT_DYNAMIC)
    return dynamicEntries(object, section);
  // The linker's padding up to a page depends on the size of the code.
  if (section.isCode() || section.type == SHT_DYNSYM || section.type == SHT_RELA ||
      section.name == ".relro_padding")
    return "";
  std::string bytes(section.bytes);
  for (const Routine &kernel : object.routines)
    if (kernel.descriptor && kernel.descriptor->section == index)
      bytes.replace(
          kernel.descriptor->offset, DescriptorBytes,
          fixedPartOf(object.bytesAt(*kernel.descriptor, DescriptorBytes), object.target));
  return bytes + std::to_string(section.size);
}

} // namespace

std::vector<std::pair<std::string, std::string>> frameOf(const CodeObject &object,
                                                         const Notes &notes) {
  auto header = load<Elf64_Ehdr>(object.bytes, 0);
  std::vector<std::pair<std::string, std::string>> frame = {
      {"the header",
       fmt::format("{} {} {}", object.bytes.substr(0, EI_NIDENT), header.e_type, header.e_flags)}};
  for (size_t i = 0; i < object.sections.size(); ++i)
    if (const Section &section = object.sections[i];
        section.isLoaded() && !section.isDebugInformation())
      frame.emplace_back(
          "the section " + section.name,
          fmt::format("{} {} {}", section.type, section.flags, contentsOf(object, notes, i)));
  for (const Routine &routine : object.routines) {
    bool isAligned = !routine.descriptor || object.addressOf(routine.start) % KernelAlignment == 0;
    frame.emplace_back("the function " + routine.name,
                       describe(object, routine.descriptor) + (isAligned ? "" : " unaligned"));
  }
  for (const Symbol &symbol : object.symbols)
    if (!symbol.isLocal)
      frame.emplace_back("the symbol " + symbol.name, describe(object, symbol.spot));
  // Those in code are part of the routines' text.
  for (const auto &[at, relocation] : object.relocations) {
    std::optional<Spot> target = object.targetOf(relocation);
    if (object.sections[at.section].isLoaded() && !object.routineAt(at))
      frame.emplace_back(
          "the relocation at " + describe(object, at),
          fmt::format("{} {}", relocation.type,
                      target ? describe(object, target)
                             : fmt::format("{}+{}", object.symbols[relocation.symbol].name,
                                           relocation.addend)));
  }
  return frame;
}

} // namespace gcnweave
