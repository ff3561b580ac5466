// Scalar loads past the kernel's arguments. Compilers widen a load over the end, so only a word
// that is then used counts.
#include "analysis/cfg/liveness.h"
#include "formats/assembly/resources.h"
#include "lint/checks.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// The low halves of the registers that point into the arguments, each with its offset.
struct Pointers {
  std::map<int, int64_t> offsets;

  bool join(const Pointers &other) {
    return std::erase_if(offsets, [&](const auto &entry) {
             auto theirs = other.offsets.find(entry.first);
             return theirs == other.offsets.end() || theirs->second != entry.second;
           }) > 0;
  }

  std::optional<int64_t> offsetIn(const Instruction &instruction, size_t argument) const {
    const std::vector<Argument> &arguments = instruction.desc->arguments;
    if (argument >= arguments.size() || arguments[argument].type != Argument::Type::Register)
      return std::nullopt;
    auto found = offsets.find(instruction.operands[*arguments[argument].operand].regs.first);
    return found == offsets.end() ? std::nullopt : std::optional(found->second);
  }

  void step(const Instruction &instruction) {
    const InstructionDesc &desc = *instruction.desc;
    bool adds = desc.is(Opcode::AddLow) && desc.arguments[1].type == Argument::Type::Constant;
    std::optional<int64_t> offset =
        adds || desc.is(Opcode::Move64) ? offsetIn(instruction, 0) : std::nullopt;
    std::erase_if(offsets, [&](const auto &entry) {
      return desc.kind() == Kind::Call ||
             instruction.writes({entry.first, desc.is(Opcode::AddHigh) ? 1 : 2});
    });
    if (offset)
      offsets[instruction.operands[0].regs.first] =
          *offset + (adds ? static_cast<int32_t>(desc.arguments[1].value) : 0);
  }
};

/// Old descriptors leave it at 0.
int64_t declaredBytes(const Function &kernel) {
  int64_t bytes = kernel.descriptorValue("kernarg_size").value_or(0);
  if (kernel.metadata && kernel.metadata->contains(".kernarg_segment_size"))
    return std::max(bytes, kernel.metadata->at(".kernarg_segment_size").value.value_or(0));
  return bytes > 0 ? bytes : INT64_MAX;
}

} // namespace

void checkKernelArguments(const LintSubject &subject, Findings &findings) {
  const Analyses &analyses = subject.analyses;
  std::optional<RegRange> pointer = userSgprs(analyses.function, "kernarg_segment_ptr");
  if (!pointer)
    return;
  int64_t size = declaredBytes(analyses.function);
  std::optional<Liveness> liveness;
  auto step = [&](Pointers &pointers, int i) { pointers.step(subject.code()[i]); };
  auto check = [&](const Pointers &pointers, int i) {
    const Instruction &load = subject.code()[i];
    bool isPlain =
        load.kind() == Kind::ScalarMemory && load.desc->has(Loads) &&
        std::ranges::count(load.desc->arguments, Argument::Type::Register, &Argument::type) == 1;
    std::optional<int64_t> base = isPlain ? pointers.offsetIn(load, 0) : std::nullopt;
    for (int word = 0; base && word < load.operands[0].regs.count; ++word) {
      int64_t offset = *base + load.desc->encoding.offset + word * WordBytes;
      if (offset < size)
        continue;
      if (!liveness)
        liveness.emplace(analyses.cfg, analyses.fullExec);
      if (RegRange result{load.operands[0].regs.first + word, 1};
          liveness->before(i + 1).hasAny(result)) {
        findings.add(
            "kernarg-range",
            fmt::format("{} is loaded from byte {} of the arguments, but '{}' declares {} bytes",
                        registerName(result), offset, analyses.function.name, size),
            subject.at(i));
        return;
      }
    }
  };
  visitForward(analyses.cfg, solveForward(analyses.cfg, Pointers{{{pointer->first, 0}}}, step),
               step, check);
}

} // namespace gcnweave
