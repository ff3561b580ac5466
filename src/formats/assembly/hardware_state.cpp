#include "formats/assembly/hardware_state.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// The numbers of `hwreg()`. All but the first say only where the wave runs.
constexpr int Mode = 1, HardwareId = 4, LdsAllocation = 6, MemoryBases = 15, XccId = 20;
/// Rounding, denormals, DX10_CLAMP, IEEE and FP16_OVFL: they change results, and nothing else.
constexpr uint64_t ArithmeticModeBits = 0x3ff | 1 << 23;

/// The bits of its register that an `s_setreg` may turn on.
uint64_t bitsSetBy(const InstructionDesc &desc) {
  int offset = desc.encoding.immediate >> 6 & 0x1f, width = (desc.encoding.immediate >> 11) + 1;
  uint64_t bits = (uint64_t{1} << width) - 1;
  if (const Argument &source = desc.arguments.front(); source.type == Argument::Type::Constant)
    bits &= source.value;
  return bits << offset;
}

bool isModelled(const InstructionDesc &desc) {
  int id = desc.hardwareRegister();
  if (desc.is(Opcode::GetRegister))
    return id == Mode || id == HardwareId || id == LdsAllocation || id == MemoryBases ||
           id == XccId;
  if (desc.is(Opcode::SetRegister))
    return id == Mode && (bitsSetBy(desc) & ~ArithmeticModeBits) == 0;
  return !desc.is(Opcode::SetVskip);
}

/// Empty if it uses none.
std::string unmodelledUseIn(const Function &function) {
  for (const Instruction &instruction : function.code)
    if (!isModelled(*instruction.desc))
      return instruction.spell();
  if (function.descriptor)
    for (const auto &[key, field] : function.descriptor->fields)
      if (key.starts_with("exception_") && field.value != 0)
        return ".amdhsa_" + key;
  return "";
}

} // namespace

void fixWhatUsesUnmodelledState(std::span<Function> functions) {
  auto runsWithOthers = [](const Function &f) { return !f.isKernel() || f.hasCalls(); };
  auto fix = [](Function &function, const std::string &why) {
    if (function.whyUnchangeable().empty())
      function.whyFixed = why;
  };
  std::string whyShared;
  for (Function &function : functions) {
    std::string use = unmodelledUseIn(function);
    if (use.empty())
      continue;
    fix(function, fmt::format("the proof does not model the state that '{}' uses", use));
    if (runsWithOthers(function))
      whyShared = fmt::format("it may run in one wave with '{}', whose '{}' is not modelled",
                              function.name, use);
  }
  for (Function &function : functions)
    if (!whyShared.empty() && runsWithOthers(function))
      fix(function, whyShared);
}

} // namespace gcnweave
