#include "analysis/scratch_slots.h"

namespace gcnweave {

std::optional<RegRange> slotsOf(const Facts &facts, int index) {
  const Instruction &instruction = facts.function.code[index];
  const Form &form = *instruction.form;
  const MemoryForm &memory = form.memory();
  if (!facts.scratch[index] || memory.address || memory.coherent || memory.directToLds ||
      form.has(Converts) || memory.laneBytes < WordBytes)
    return std::nullopt;
  bool hasComputedPart = std::ranges::any_of(form.arguments, [&](const Argument &argument) {
    if (!argument.operand)
      return argument.type != Argument::Type::Constant || argument.value != 0;
    const Operand &operand = instruction.operands[*argument.operand];
    return !operand.isVector() && operand.regs.count == 1;
  });
  int offset = memory.offsets[0];
  // The scratch descriptor interleaves the lanes word by word, which a wider buffer access ignores.
  bool fitsFormat = form.encoding.format == Format::Scratch || memory.laneBytes == WordBytes;
  if (hasComputedPart || !fitsFormat || offset < 0 || offset % WordBytes != 0 ||
      offset + memory.laneBytes > facts.function.descriptorValue("private_segment_fixed_size"))
    return std::nullopt;
  return RegRange{offset / WordBytes, memory.laneBytes / WordBytes};
}

std::optional<int> countSlots(const Facts &facts) {
  if (!facts.isWholeKernel())
    return std::nullopt;
  bool hasDescriptor = facts.function.descriptorValue("user_sgpr_private_segment_buffer") == 1;
  int count = 0;
  for (int i = 0; i < std::ssize(facts.function.code); ++i) {
    const Form &form = *facts.function.code[i].form;
    Format format = form.encoding.format;
    if (std::optional<RegRange> slots = slotsOf(facts, i))
      count = std::max(count, slots->end());
    else if (form.kind() == Kind::Call ||
             (form.isMemory() && (format == Format::Scratch || format == Format::Flat ||
                                  (format == Format::Buffer && hasDescriptor))))
      return std::nullopt;
  }
  return count;
}

} // namespace gcnweave
