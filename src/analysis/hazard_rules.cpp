#include "analysis/hazard_rules.h"

#include "support/text.h"

namespace gcnweave {
namespace {

constexpr int TrapStatusRegister = 3;
constexpr int LlvmLookBack = 19;

class Pair {
public:
  Pair(const Instruction &first, const Instruction &second, Arch arch)
      : first(first), second(second), a(*first.form), b(*second.form), arch(arch),
        cdna3(arch >= Arch::Gfx942) {}

  HazardNeed check() {
    if (a.kind == Kind::Mfma)
      afterMfma();
    else if (a.kind == Kind::Valu)
      afterValu();
    else if (a.kind == Kind::VectorMemory)
      afterStore();
    else
      afterScalar();
    return worst;
  }

private:
  void need(int waitStates, std::string_view rule, bool confirmed = true) {
    if (waitStates > worst.waitStates)
      worst = {waitStates, rule, worst.confirmed};
    if (confirmed)
      worst.confirmed = std::max(worst.confirmed, std::min(waitStates, LlvmLookBack));
  }
  bool secondIsVectorAlu() const { return b.kind == Kind::Valu || b.kind == Kind::Mfma; }
  bool secondIsVectorMemory() const { return b.kind == Kind::VectorMemory || b.kind == Kind::Lds; }
  MfmaClass classOf(const Form &form) const {
    return form.mfmaClass == MfmaClass::Sgemm && !cdna3 ? MfmaClass::Xdl : form.mfmaClass;
  }
  bool isAccumulator(const Operand &use) const {
    return use.role == Role::SrcC || (use.role == Role::Result && use.reads);
  }

  /// Until an MFMA's result can be read by anything but an accumulation.
  int resultLatency() const {
    int passes = a.passes;
    if (classOf(a) == MfmaClass::Dgemm)
      return passes == 4 ? 6 : passes + 3;
    if (classOf(a) == MfmaClass::Sgemm || arch == Arch::Gfx908)
      return passes + 2;
    return arch == Arch::Gfx950 && passes != 2 ? passes + 4 : passes + 3;
  }

  int overlappedAccumulator() const {
    int passes = a.passes;
    MfmaClass from = classOf(a), to = classOf(b);
    if (arch == Arch::Gfx908)
      return 2;
    if (from == MfmaClass::Dgemm)
      return to == MfmaClass::Xdl ? 0 : (passes == 4 ? 4 : passes + 1);
    if (from == MfmaClass::Sgemm)
      return to == MfmaClass::Xdl && arch == Arch::Gfx950 ? 0 : passes;
    if (arch == Arch::Gfx950)
      return passes == 2 && to != MfmaClass::Xdl ? 3 : passes + 2;
    return cdna3 || to == MfmaClass::Dgemm ? passes + 1 : passes;
  }

  void mfmaFeedsMfma(const Operand &use) {
    bool identical = use.regs == first.operands[0].regs;
    if (!isAccumulator(use)) {
      need(arch == Arch::Gfx908 ? 4 : resultLatency(), "mfma-result-as-input");
    } else if (!identical) {
      need(overlappedAccumulator(), "mfma-overlapping-accumulator",
           classOf(a) != MfmaClass::Sgemm || classOf(b) != MfmaClass::Xdl);
    } else {
      bool sameOpcode = a.passes == b.passes && a.mnemonic == b.mnemonic;
      if (classOf(a) == MfmaClass::Dgemm)
        need(a.passes == 4 ? 4 : 0, "mfma-accumulator-chain", sameOpcode);
      else if (cdna3 && a.passes == 2)
        need(2, "mfma-accumulator-chain");
      if (!sameOpcode && arch != Arch::Gfx908)
        need(overlappedAccumulator(), "mfma-mixed-chain", false);
    }
  }

  void afterMfma() {
    RegRange result = first.operands[0].regs;
    bool isDouble = classOf(a) == MfmaClass::Dgemm;
    const Operand *accumulator = first.find(Role::SrcC);
    if (isDouble && isOneOf(b.mnemonic, {"v_fma_f64", "v_fmac_f64"}))
      need(2, "dgemm-then-fma");
    for (const Operand &use : second.operands) {
      bool touchesResult = use.regs.overlaps(result);
      if (b.kind == Kind::Mfma) {
        if (touchesResult && use.reads)
          mfmaFeedsMfma(use);
        continue;
      }
      if (touchesResult && use.reads)
        need(isDouble && secondIsVectorMemory() ? (a.passes == 4 ? 9 : 18) : resultLatency(),
             "mfma-result-read");
      if (touchesResult && use.writes) {
        int states = arch == Arch::Gfx908 ? a.passes - 1 : resultLatency();
        need(states, "mfma-result-overwritten", !isDouble);
        need(std::min(states, 11), "mfma-result-overwritten");
      }
      if (use.writes && accumulator && use.regs.overlaps(accumulator->regs) &&
          classOf(a) == MfmaClass::Xdl)
        need(arch == Arch::Gfx908 ? a.passes - 3 : a.passes - 1, "mfma-accumulator-overwritten");
    }
  }

  void vectorResult(const Operand &use) {
    bool gfx908 = arch == Arch::Gfx908;
    bool toAgpr = a.mnemonic == "v_accvgpr_write_b32";
    if (use.reads && b.kind == Kind::Mfma)
      need(gfx908 && toAgpr ? (use.role == Role::SrcC ? 1 : 3) : 2, "valu-then-mfma");
    if (gfx908 && (use.reads || toAgpr) && b.mnemonic.starts_with("v_accvgpr"))
      need(toAgpr ? 3 : 2, "accvgpr-move");
    if (gfx908 && use.reads && secondIsVectorMemory() && a.mnemonic == "v_accvgpr_read_b32")
      need(2, "accvgpr-then-memory");
    if (a.dot && arch >= Arch::Gfx90a && !(a.mnemonic == b.mnemonic && isAccumulator(use)) &&
        (use.reads || a.mnemonic != b.mnemonic))
      need(3, "dot-result", b.kind != Kind::Mfma);
    if (b.dpp)
      need(2, "valu-then-dpp");
    if (!cdna3 || !secondIsVectorAlu())
      return;
    auto transcendental = [](const Form &form) {
      return form.valuClass == ValuClass::Transcendental ||
             form.valuClass == ValuClass::Transcendental64;
    };
    if (use.reads && transcendental(a) && !transcendental(b))
      need(1, "transcendental-result");
    if (a.shiftedWrite || a.maybeShiftedWrite)
      need(1, "shifted-write", a.shiftedWrite && use.reads);
    if (use.reads && startsWithAny(b.mnemonic, {"v_readlane", "v_readfirstlane"}))
      need(1, "valu-then-readlane");
    if (b.mnemonic.starts_with("v_permlane"))
      need(2, "valu-then-permlane");
  }

  void scalarResult(const Operand &use) {
    bool impliedExec = use.role == Role::Hidden && use.regs == ExecPair;
    if (b.kind == Kind::VectorMemory)
      need(5, "valu-sgpr-then-memory");
    if (b.kind != Kind::Valu)
      return;
    if (cdna3 && !impliedExec)
      need(2, "valu-sgpr-then-valu");
    if (use.role == Role::LaneSelect)
      need(4, "lane-select");
    if (use.regs == VccPair && b.mnemonic.starts_with("v_div_fmas"))
      need(4, "div-fmas");
    if (!impliedExec && containsAny(b.signature, {"SRC_VCCZ", "SRC_EXECZ"}))
      need(5, "vccz-as-data", false);
  }

  void execResult() {
    if (b.kind == Kind::Mfma || (arch == Arch::Gfx908 && b.mnemonic == "v_accvgpr_write_b32"))
      need(4, "valu-exec-then-mfma");
    if (b.dpp)
      need(5, "valu-exec-then-dpp");
    if (cdna3 && b.kind == Kind::Valu && contains(b.mnemonic, "lane"))
      need(4, "valu-exec-then-lane-op");
  }

  void afterValu() {
    for (const Operand &result : first.operands) {
      if (!result.writes)
        continue;
      if (result.regs.overlaps(ExecPair))
        execResult();
      for (const Operand &use : second.operands) {
        if (!use.regs.overlaps(result.regs))
          continue;
        if (result.isVector())
          vectorResult(use);
        else if (use.reads)
          scalarResult(use);
      }
    }
  }

  void afterStore() {
    const Operand *data = first.find(Role::Data);
    if (!data || data->regs.count <= 2 || !second.writes(data->regs))
      return;
    bool sgprOffset = contains(a.mnemonic, "buffer_") &&
                      std::ranges::any_of(first.operands, [](const Operand &o) {
                        return o.role == Role::Source && !o.isVector() && o.regs.count == 1;
                      });
    if (!secondIsVectorAlu())
      need(1, "store-data-overwritten", false);
    else
      need((cdna3 ? 2 : 1) - (sgprOffset ? 1 : 0), "store-data-overwritten", !sgprOffset);
  }

  void afterScalar() {
    constexpr RegRange M0{reg::M0, 1};
    if (first.writes(M0) && !contains(b.mnemonic, "gpr_idx") &&
        std::ranges::any_of(second.operands, [&](const Operand &o) {
          return o.role == Role::Hidden && o.reads && o.regs == M0;
        }))
      need(1, "m0-write");
    if (a.mnemonic == "s_setvskip" && (secondIsVectorAlu() || secondIsVectorMemory()))
      need(2, "vskip", false);
    if (a.hardwareRegister < 0 || !a.mnemonic.starts_with("s_setreg"))
      return;
    if (a.hardwareRegister == b.hardwareRegister)
      need(2, "setreg");
    if (a.hardwareRegister == TrapStatusRegister && b.mnemonic.starts_with("s_rfe"))
      need(1, "setreg");
  }

  const Instruction &first, &second;
  const Form &a, &b;
  Arch arch;
  bool cdna3;
  HazardNeed worst;
};

} // namespace

HazardNeed hazardBetween(const Instruction &first, const Instruction &second, Arch arch) {
  return Pair(first, second, arch).check();
}

int hazardReach(const Instruction &first) {
  const Form &form = *first.form;
  switch (form.kind) {
  case Kind::Mfma:
    return std::max(form.passes + 4,
                    form.mfmaClass == MfmaClass::Dgemm || form.onlyAgprResults ? 19 : 0);
  case Kind::Valu:
    return std::ranges::any_of(first.operands, [](auto &o) { return o.writes && !o.isVector(); })
               ? 5
               : 3;
  case Kind::VectorMemory:
    return form.stores != 0 ? 2 : 0;
  case Kind::Salu:
    return first.writes({reg::M0, 1}) ? 1 : 0;
  case Kind::Fence:
    return 2;
  default:
    return 0;
  }
}

} // namespace gcnweave
