// A 64-bit sum is an add and an add-with-carry, and SCC or VCC holds the carry between them. This
// finds the two halves by their registers, and reports what overwrites the carry unread.
#include "lint/checks.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// The halves are seldom further apart, and this keeps the check linear.
constexpr int LongestGap = 64;

bool takesCarry(const InstructionDesc &desc) {
  return startsWithAny(desc.mnemonic, {"s_addc_u32", "s_subb_u32", "v_addc_co", "v_subb"});
}

bool startsSum(const InstructionDesc &desc) {
  return startsWithAny(desc.mnemonic,
                       {"s_add_u32", "s_sub_u32", "v_add_co", "v_sub_co", "v_subrev_co"});
}

/// SCC, or the mask that a VALU instruction has as its last source.
RegRange carryInOf(const Instruction &high) {
  RegRange carry{reg::Scc, 1};
  for (const Operand &operand : high.operands)
    if (high.kind() == Kind::Valu && operand.reads && !operand.isVector() &&
        operand.regs.count == 2 && operand.regs != ExecPair)
      carry = operand.regs;
  return carry;
}

/// Each register that some operand names together with the next.
RegSet findLowWords(const LintSubject &subject) {
  RegSet lowWords;
  for (const Instruction &instruction : subject.code())
    for (const Operand &operand : instruction.operands)
      for (int word = 0; operand.reads && word + 1 < operand.regs.count; word += 2)
        lowWords.add({operand.regs.first + word, 1});
  return lowWords;
}

void checkSum(const LintSubject &subject, int high, Findings &findings) {
  const Cfg &cfg = subject.analyses.cfg;
  RegRange carry = carryInOf(cfg.code[high]), highWord = cfg.code[high].operands[0].regs;
  RegRange lowWord{highWord.first - 1, 1};
  int first = std::max(cfg.blocks[cfg.blockOf[high]].begin, high - LongestGap);
  std::optional<int> overwriter;
  for (int i = high - 1; i >= first; --i) {
    const Instruction &earlier = cfg.code[i];
    if (earlier.writes(lowWord)) {
      if (overwriter && startsSum(*earlier.desc) && earlier.writes(carry))
        findings.add("lost-carry",
                     fmt::format("the carry from {} into {} is overwritten before this reads it",
                                 registerName(lowWord), registerName(highWord)),
                     subject.at(high),
                     {subject.note("the sum of the low words", i),
                      subject.note("this overwrites its carry", *overwriter)});
      return;
    }
    // A carry that is read may be saved, and put back by a comparison.
    if (earlier.reads(carry))
      overwriter.reset();
    else if (earlier.writes(carry))
      overwriter = i;
  }
}

} // namespace

void checkCarries(const LintSubject &subject, Findings &findings) {
  RegSet lowWords = findLowWords(subject);
  for (int i = 0; i < std::ssize(subject.code()); ++i) {
    const Instruction &high = subject.code()[i];
    if (takesCarry(*high.desc) && high.operands[0].regs.first > 0 &&
        lowWords.has(high.operands[0].regs.first - 1))
      checkSum(subject, i, findings);
  }
}

} // namespace gcnweave
