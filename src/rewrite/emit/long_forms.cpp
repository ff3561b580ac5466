#include "rewrite/emit/long_forms.h"

#include "isa/builder.h"
#include "support/text.h"

namespace gcnweave {

void LongForms::learn(const Instruction &instruction, const Target &target) {
  const Form &form = *instruction.form;
  // On less than a word, the two encodings need not treat the rest of the register alike.
  bool takesWholeWords = !contains(form.mnemonic, "16") && !contains(form.mnemonic, "8");
  if (form.kind() != Kind::Valu || form.size() != WordBytes || !takesWholeWords ||
      !known.try_emplace(&form).second)
    return;
  auto isAlike = [](const Operand &a, const Operand &b) {
    return a.regs == b.regs && a.role == b.role && a.writes == b.writes;
  };
  if (std::optional<Instruction> wide = inLongEncoding(instruction, target);
      wide && std::ranges::equal(wide->operands, instruction.operands, isAlike))
    known[&form] = wide->form;
}

const Form *LongForms::of(const Form &form) const {
  auto found = known.find(&form);
  return found == known.end() ? nullptr : found->second;
}

} // namespace gcnweave
