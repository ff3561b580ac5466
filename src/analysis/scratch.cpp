// The hardware puts the scratch descriptor in s[0:3]. Code may copy it elsewhere, and adds the
// wave's offset to its base once. Its four words are followed through those two steps.
#include "analysis/scratch.h"

#include <algorithm>

namespace gcnweave {
namespace {

constexpr int DescriptorWords = 4;

class DescriptorCopies {
public:
  DescriptorCopies() {
    for (int word = 0; word < DescriptorWords; ++word)
      held[reg::Sgpr0 + word] = {word, false};
  }

  void step(const Instruction &instruction) {
    Held written = resultOf(instruction);
    std::erase_if(held, [&](const auto &entry) {
      return instruction.kind() == Kind::Call || instruction.writes({entry.first, 1});
    });
    held.merge(written);
  }

  bool join(const DescriptorCopies &other) {
    return std::erase_if(held, [&](const auto &entry) {
             auto theirs = other.held.find(entry.first);
             return theirs == other.held.end() || theirs->second != entry.second;
           }) > 0;
  }

  bool isDescriptor(RegRange range) const {
    for (int word = 0; word < DescriptorWords; ++word)
      if (auto found = held.find(range.first + word);
          found == held.end() || found->second.index != word)
        return false;
    return range.count == DescriptorWords;
  }

private:
  struct Word {
    int index;
    bool offsetAdded;
    bool operator==(const Word &) const = default;
  };
  using Held = std::map<int, Word>;

  Held resultOf(const Instruction &instruction) const {
    const Form &form = *instruction.form;
    const Operand *source = instruction.find(Role::Source);
    RegRange result = instruction.operands[0].regs;
    bool copies = form.is(Opcode::Move32) || form.is(Opcode::Move64);
    int added = form.is(Opcode::AddLow) ? 0 : form.is(Opcode::AddHigh) ? 1 : -1;
    Held written;
    for (int i = 0; source && i < result.count; ++i) {
      auto found = held.find(source->regs.first + i);
      if (found != held.end() && (copies || found->second == Word{added, false}))
        written[result.first + i] = {found->second.index, found->second.offsetAdded || !copies};
    }
    return written;
  }

  /// By register.
  Held held;
};

} // namespace

std::vector<bool> findScratchAccesses(const Function &function, const Cfg &cfg) {
  std::vector<bool> scratch;
  for (const Instruction &instruction : function.code)
    scratch.push_back(instruction.form->encoding.format == Format::Scratch);
  if (function.descriptorValue("user_sgpr_private_segment_buffer") != 1 ||
      function.descriptorValue("private_segment_fixed_size").value_or(0) == 0)
    return scratch;
  auto step = [&](DescriptorCopies &copies, int i) { copies.step(function.code[i]); };
  visitForward(cfg, solveForward(cfg, DescriptorCopies{}, step), step,
               [&](const DescriptorCopies &copies, int i) {
                 const Instruction &instruction = function.code[i];
                 if (instruction.form->encoding.format == Format::Buffer)
                   scratch[i] = std::ranges::any_of(instruction.operands, [&](const Operand &use) {
                     return copies.isDescriptor(use.regs);
                   });
               });
  return scratch;
}

} // namespace gcnweave
