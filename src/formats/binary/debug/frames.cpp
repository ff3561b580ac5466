#include "formats/binary/debug/tables.h"

#include <llvm/DebugInfo/DWARF/DWARFDataExtractor.h>
#include <llvm/DebugInfo/DWARF/DWARFDebugFrame.h>

namespace gcnweave {
namespace {

using namespace llvm::dwarf;

constexpr uint8_t RelativeToField = DW_EH_PE_pcrel | DW_EH_PE_sdata4,
                  RelativeToTable = DW_EH_PE_datarel | DW_EH_PE_sdata4;

/// The rules stay as they are, so no instruction may have passed a place at which they change.
void checkRules(const FDE &frame, const CodeMap &map) {
  uint64_t start = frame.getInitialLocation(), distance = 0;
  for (const CFIProgram::Instruction &rule : frame.cfis()) {
    bool advances = rule.Opcode == DW_CFA_advance_loc || rule.Opcode == DW_CFA_advance_loc1 ||
                    rule.Opcode == DW_CFA_advance_loc2 || rule.Opcode == DW_CFA_advance_loc4;
    distance += advances ? rule.Ops[0] * frame.cfis().codeAlign() : 0;
    uint64_t expected = map.begin(start) + distance;
    if (rule.Opcode == DW_CFA_set_loc ||
        (distance > 0 &&
         (map.begin(start + distance) != expected || map.end(start + distance) != expected)))
      throw Unkept("the rules for unwinding a function change among the instructions that moved");
  }
}

void moveFrameEntries(DwarfSection &section, bool isLoaded, const CodeMap &map) {
  constexpr uint64_t StartAt = 8;
  llvm::DWARFDebugFrame frames(llvm::Triple::amdgcn, isLoaded, section.address);
  if (llvm::Error error =
          frames.parse(llvm::DWARFDataExtractor(section.bytes, true, sizeof(uint64_t))))
    throw Unkept(llvm::toString(std::move(error)));
  for (const FrameEntry &entry : frames.entries()) {
    const auto *frame = llvm::dyn_cast<FDE>(&entry);
    if (!frame)
      continue;
    uint64_t at = frame->getOffset() + StartAt, start = frame->getInitialLocation();
    if (section.get<uint32_t>(frame->getOffset()) == DW_LENGTH_DWARF64 ||
        (isLoaded && (frame->getLinkedCIE()->getFDEPointerEncoding() != RelativeToField ||
                      frame->getLSDAAddress())))
      throw Unkept("its frame entries have an unusual form");
    checkRules(*frame, map);
    uint64_t size =
        isLoaded ? section.get<uint32_t>(at + sizeof(uint32_t)) : frame->getAddressRange();
    AddressRange now = map.map({start, start + size});
    if (isLoaded) {
      section.set(at, static_cast<uint32_t>(now.begin - section.newAddress - at));
      section.set(at + sizeof(uint32_t), static_cast<uint32_t>(now.end - now.begin));
    } else {
      section.set(at, now.begin);
      section.set(at + sizeof(uint64_t), now.end - now.begin);
    }
  }
}

/// It points at the frames, and lists each one's code and entry.
void moveFrameIndex(DwarfSection &index, const CodeMap &map) {
  constexpr uint64_t FramesAt = 4, CountAt = 8, TableAt = 12;
  constexpr std::array<uint8_t, 4> UsualHeader = {1, RelativeToField, DW_EH_PE_udata4,
                                                  RelativeToTable};
  if (index.get<std::array<uint8_t, 4>>(0) != UsualHeader)
    throw Unkept("its index of frames has an unusual form");
  auto move = [&](uint64_t at, uint64_t from) {
    uint64_t target = map.begin(index.address + from + index.get<int32_t>(at));
    index.set(at, static_cast<uint32_t>(target - index.newAddress - from));
  };
  move(FramesAt, FramesAt);
  for (uint64_t i = 0; i < 2 * uint64_t{index.get<uint32_t>(CountAt)}; ++i)
    move(TableAt + i * sizeof(uint32_t), 0);
}

} // namespace

void moveFrames(const CodeMap &map, DwarfSections &sections) {
  moveFrameEntries(sections[".debug_frame"], false, map);
  moveFrameEntries(sections[".eh_frame"], true, map);
  if (DwarfSection &index = sections[".eh_frame_hdr"]; !index.bytes.empty())
    moveFrameIndex(index, map);
}

} // namespace gcnweave
