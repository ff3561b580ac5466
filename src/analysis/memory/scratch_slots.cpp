#include "analysis/memory/scratch_slots.h"

#include <llvm/ADT/BitVector.h>

namespace gcnweave {

std::optional<RegRange> slotsOf(const Analyses &analyses, int index) {
  const Instruction &instruction = analyses.function.code[index];
  const InstructionDesc &desc = *instruction.desc;
  const MemoryDesc &memory = desc.memory();
  if (!analyses.scratch[index] || memory.address || memory.coherent || memory.directToLds ||
      desc.has(Converts) || memory.laneBytes < WordBytes)
    return std::nullopt;
  bool hasComputedPart = std::ranges::any_of(desc.arguments, [&](const Argument &argument) {
    if (!argument.operand)
      return argument.type != Argument::Type::Constant || argument.value != 0;
    const Operand &operand = instruction.operands[*argument.operand];
    return !operand.isVector() && operand.regs.count == 1;
  });
  int offset = memory.offsets[0];
  // The scratch descriptor interleaves the lanes word by word, which a wider buffer access ignores.
  bool fitsFormat = desc.encoding.format == Format::Scratch || memory.laneBytes == WordBytes;
  if (hasComputedPart || !fitsFormat || offset < 0 || offset % WordBytes != 0 ||
      offset + memory.laneBytes > analyses.function.descriptorValue("private_segment_fixed_size"))
    return std::nullopt;
  return RegRange{offset / WordBytes, memory.laneBytes / WordBytes};
}

std::optional<int> countSlots(const Analyses &analyses) {
  if (!analyses.isWholeKernel())
    return std::nullopt;
  bool hasDescriptor = analyses.function.descriptorValue("user_sgpr_private_segment_buffer") == 1;
  int count = 0;
  for (int i = 0; i < std::ssize(analyses.function.code); ++i) {
    const InstructionDesc &desc = *analyses.function.code[i].desc;
    Format format = desc.encoding.format;
    if (std::optional<RegRange> slots = slotsOf(analyses, i))
      count = std::max(count, slots->end());
    else if (desc.kind() == Kind::Call ||
             (desc.isMemory() && (format == Format::Scratch || format == Format::Flat ||
                                  (format == Format::Buffer && hasDescriptor))))
      return std::nullopt;
  }
  return count;
}

std::set<int> slotsLiveAt(const Analyses &analyses, int index) {
  const Cfg &cfg = analyses.cfg;
  int count = countSlots(analyses).value_or(0);
  std::vector<llvm::BitVector> atStart(cfg.blocks.size(), llvm::BitVector(count));
  auto liveBefore = [&](int first) {
    const Block &block = cfg.blocks[cfg.blockOf[first]];
    llvm::BitVector live(count);
    for (int next : block.successors)
      live |= atStart[next];
    for (int i = block.end - 1; i >= first; --i) {
      std::optional<RegRange> slots = slotsOf(analyses, i);
      if (slots && cfg.code[i].desc->has(Loads))
        live.set(slots->first, slots->end());
      else if (slots && analyses.fullExec[i])
        live.reset(slots->first, slots->end());
    }
    return live;
  };
  for (bool changed = count > 0; std::exchange(changed, false);)
    for (int id : std::views::reverse(cfg.order)) {
      llvm::BitVector live = liveBefore(cfg.blocks[id].begin);
      changed = changed || live != atStart[id];
      atStart[id] = std::move(live);
    }
  llvm::BitVector live = liveBefore(index);
  return {live.set_bits_begin(), live.set_bits_end()};
}

} // namespace gcnweave
