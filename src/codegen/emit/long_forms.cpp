#include "codegen/emit/long_forms.h"

#include "mc/builder.h"
#include "support/text.h"

namespace gcnweave {

void LongForms::learn(const Instruction &instruction, const Target &target) {
  const InstructionDesc &desc = *instruction.desc;
  // On less than a word, the two encodings need not treat the rest of the register alike.
  bool takesWholeWords = !contains(desc.mnemonic, "16") && !contains(desc.mnemonic, "8");
  if (desc.kind() != Kind::Valu || desc.size() != WordBytes || !takesWholeWords ||
      !known.try_emplace(&desc).second)
    return;
  auto isAlike = [](const Operand &a, const Operand &b) {
    return a.regs == b.regs && a.role == b.role && a.writes == b.writes;
  };
  if (std::optional<Instruction> wide = inLongEncoding(instruction, target);
      wide && std::ranges::equal(wide->operands, instruction.operands, isAlike))
    known[&desc] = wide->desc;
}

const InstructionDesc *LongForms::of(const InstructionDesc &desc) const {
  auto found = known.find(&desc);
  return found == known.end() ? nullptr : found->second;
}

} // namespace gcnweave
