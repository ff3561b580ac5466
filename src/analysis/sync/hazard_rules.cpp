// The table of hazards. A rule's wait states depend on the first instruction alone, and the second
// decides only whether it applies. So how far each hazard reaches follows from the table.
#include "analysis/sync/hazard_rules.h"

namespace gcnweave {
namespace {

constexpr int TrapStatusRegister = 3;
/// LLVM 22 looks back no further than this.
constexpr int LlvmLookBack = 19;
constexpr int MostPasses = 16;
constexpr RegRange M0{reg::M0, 1};

/// What the first instruction does. Down to `M0Write`, the second must touch the same register.
enum class Trigger : uint8_t {
  MfmaResult,
  MfmaAccumulator,
  ValuVector,
  ValuScalar,
  LoadResult,
  WideStoreData,
  M0Write,
  Dgemm,
  ValuExec,
  SetRegister,
  SetVskip,
};
constexpr size_t Triggers = static_cast<size_t>(Trigger::SetVskip) + 1;

/// Before gfx942, an MFMA with f32 inputs runs in the XDL pipeline.
Pipeline pipelineOn(Arch arch, Pipeline pipeline) {
  return pipeline == Pipeline::Sgemm && arch < Arch::Gfx942 ? Pipeline::Xdl : pipeline;
}

/// All that a rule's wait states may depend on.
struct Producer {
  Arch arch;
  bool generic;
  Pipeline pipeline;
  int passes;

  bool gfx908() const { return arch == Arch::Gfx908; }
  bool gfx950() const { return arch == Arch::Gfx950; }
  bool cdna3() const { return arch >= Arch::Gfx942; }
  bool dgemm() const { return pipeline == Pipeline::Dgemm; }
  bool sgemm() const { return pipeline == Pipeline::Sgemm; }

  /// Until an MFMA's result can be read by anything but an accumulation.
  int resultLatency() const {
    if (dgemm())
      return passes == 4 ? 6 : passes + 3;
    if (sgemm() || gfx908())
      return passes + 2;
    return gfx950() && passes != 2 ? passes + 4 : passes + 3;
  }

  /// Until part of its result can be an XDL's accumulator.
  int overlapIntoXdl() const {
    if (gfx908())
      return 2;
    if (dgemm() || (sgemm() && gfx950() && !generic))
      return 0;
    return sgemm() ? passes : passes + (gfx950() ? 2 : cdna3() ? 1 : 0);
  }

  /// The same for an SGEMM or a DGEMM.
  int overlapIntoOther() const {
    if (dgemm())
      return passes == 4 ? 4 : passes + 1;
    return sgemm() ? passes : passes + (gfx950() && passes != 2 ? 2 : 1);
  }

  int overwrite() const { return gfx908() ? passes - 1 : resultLatency(); }
};

struct Pair {
  const Instruction &first, &second;
  const InstructionDesc &a, &b;
  Producer producer;
  /// The second instruction's operand that has the register.
  const Operand *use = nullptr;

  bool byMfma() const { return b.kind() == Kind::Mfma; }
  bool byValu() const { return b.kind() == Kind::Valu; }
  bool byMemory() const { return b.kind() == Kind::VectorMemory || b.kind() == Kind::Lds; }
  bool byDpp() const { return b.encoding.format == Format::Dpp; }
  bool byXdl() const { return pipelineOn(producer.arch, b.info.pipeline) == Pipeline::Xdl; }
  bool sameOpcode() const {
    return &a == &b || (a.matrix().passes == b.matrix().passes && a.mnemonic == b.mnemonic);
  }
  bool accumulates() const {
    return use->role == Role::SrcC || (use->role == Role::Result && use->reads);
  }
  bool chains() const { return byMfma() && accumulates() && use->regs == first.operands[0].regs; }
  bool overlapsAccumulator() const { return byMfma() && accumulates() && !chains(); }
  bool readsAsData() const {
    return byValu() && (use->role != Role::Hidden || use->regs != ExecPair);
  }
  bool dotConflict() const {
    return a.has(Dot) && (a.mnemonic != b.mnemonic || (use->reads && !accumulates()));
  }
  bool hasSgprOffset() const {
    return a.encoding.format == Format::Buffer &&
           std::ranges::any_of(first.operands, [](const Operand &o) {
             return o.role == Role::Source && !o.isVector() && o.regs.count == 1;
           });
  }
};

bool isTranscendental(const InstructionDesc &desc) {
  return desc.info.pipeline == Pipeline::Transcendental ||
         desc.info.pipeline == Pipeline::Transcendental64;
}

struct PairRule {
  HazardRule rule;
  Trigger trigger;
  int (*waitStates)(const Producer &);
  bool (*applies)(const Pair &);
};

#define STATES(expression) []([[maybe_unused]] const Producer &m) -> int { return (expression); }
#define WHEN(expression) [](const Pair &p) -> bool { return (expression); }

using enum HazardSource;
using enum Trigger;

// clang-format off
const std::vector<PairRule> PairRules = {
  // After an MFMA.
  {{"dgemm-then-fma", Llvm22, "An f64 FMA shares its unit with the DGEMM."},
   Dgemm, STATES(2), WHEN(p.b.is(Opcode::FmaF64))},
  {{"mfma-result-as-input", Llvm22, "Only an accumulator is forwarded between MFMAs."},
   MfmaResult, STATES(m.gfx908() ? 4 : m.resultLatency()),
   WHEN(p.byMfma() && p.use->reads && !p.accumulates())},
  {{"mfma-overlapping-accumulator", Llvm22, "Only an identical accumulator is forwarded."},
   MfmaResult, STATES(m.sgemm() ? 0 : m.overlapIntoXdl()),
   WHEN(p.overlapsAccumulator() && p.byXdl())},
  {{"mfma-overlapping-accumulator", Llvm22, "The same, into an SGEMM or a DGEMM."},
   MfmaResult, STATES(m.overlapIntoOther()), WHEN(p.overlapsAccumulator() && !p.byXdl())},
  {{"mfma-overlapping-accumulator", IsaGuide, "The CDNA3 guide asks it from an SGEMM to an XDL too."},
   MfmaResult, STATES(m.sgemm() ? m.overlapIntoXdl() : 0),
   WHEN(p.overlapsAccumulator() && p.byXdl())},
  {{"mfma-accumulator-chain", Llvm22, "The shortest MFMAs end before their result is forwarded."},
   MfmaResult, STATES(m.dgemm() ? (m.passes == 4 ? 4 : 0) : (m.cdna3() && m.passes == 2 ? 2 : 0)),
   WHEN(p.chains())},
  {{"mfma-mixed-chain", PublicReport, "Forwarding fails between different opcodes (LLVM PR 218363)."},
   MfmaResult, STATES(m.gfx908() ? 0 : m.overlapIntoXdl()),
   WHEN(p.chains() && p.byXdl() && !p.sameOpcode())},
  {{"mfma-mixed-chain", PublicReport, "The same, into an SGEMM or a DGEMM."},
   MfmaResult, STATES(m.overlapIntoOther()), WHEN(p.chains() && !p.byXdl() && !p.sameOpcode())},
  {{"mfma-result-read", Llvm22, "No interlock holds a reader until the result is written."},
   MfmaResult, STATES(m.resultLatency()),
   WHEN(!p.byMfma() && p.use->reads && !(p.producer.dgemm() && p.byMemory()))},
  {{"mfma-result-read", Llvm22, "Memory instructions see a DGEMM's result later still."},
   MfmaResult, STATES(m.dgemm() ? (m.passes == 4 ? 9 : 18) : 0), WHEN(p.byMemory() && p.use->reads)},
  {{"mfma-result-overwritten", Llvm22, "The MFMA's write would land on top of the newer one."},
   MfmaResult, STATES(m.dgemm() ? std::min(m.overwrite(), 11) : m.overwrite()),
   WHEN(!p.byMfma() && p.use->writes)},
  {{"mfma-result-overwritten", Caution, "gfx950's long DGEMM writes as late as it can be read."},
   MfmaResult, STATES(m.dgemm() ? m.overwrite() : 0), WHEN(!p.byMfma() && p.use->writes)},
  {{"mfma-accumulator-overwritten", Llvm22, "An XDL reads its accumulator over all its passes."},
   MfmaAccumulator, STATES(m.dgemm() || m.sgemm() ? 0 : m.passes - (m.gfx908() ? 3 : 1)),
   WHEN(!p.byMfma() && p.use->writes)},

  // After a VALU instruction that writes a vector register.
  {{"valu-then-mfma", Llvm22, "VALU results are not forwarded to the matrix unit."},
   ValuVector, STATES(2),
   WHEN(p.byMfma() && p.use->reads && !(p.producer.gfx908() && p.a.is(Opcode::AgprWrite)))},
  {{"valu-then-mfma", Llvm22, "On gfx908 an AGPR that was just written, as the accumulator."},
   ValuVector, STATES(m.gfx908() ? 1 : 0),
   WHEN(p.byMfma() && p.use->reads && p.a.is(Opcode::AgprWrite))},
  {{"valu-then-mfma", Llvm22, "On gfx908 an AGPR that was just written, as a factor."},
   ValuVector, STATES(m.gfx908() ? 3 : 0),
   WHEN(p.byMfma() && p.use->role == Role::Source && p.a.is(Opcode::AgprWrite))},
  {{"accvgpr-move", Llvm22, "On gfx908 moves to and from AGPRs run in the matrix unit."},
   ValuVector, STATES(m.gfx908() ? 2 : 0), WHEN(p.b.isAgprMove() && p.use->reads)},
  {{"accvgpr-move", Llvm22, "There an AGPR takes longer to write."},
   ValuVector, STATES(m.gfx908() ? 3 : 0), WHEN(p.b.isAgprMove() && p.a.is(Opcode::AgprWrite))},
  {{"accvgpr-then-memory", Llvm22, "On gfx908 a move from an AGPR is not forwarded to memory."},
   ValuVector, STATES(m.gfx908() ? 2 : 0),
   WHEN(p.a.is(Opcode::AgprRead) && p.byMemory() && p.use->reads)},
  {{"dot-result", Llvm22, "A dot product is forwarded only to its own opcode's accumulator."},
   ValuVector, STATES(m.arch >= Arch::Gfx90a ? 3 : 0), WHEN(p.dotConflict() && !p.byMfma())},
  {{"dot-result", IsaGuide, "The guide makes no exception for an MFMA."},
   ValuVector, STATES(m.arch >= Arch::Gfx90a ? 3 : 0), WHEN(p.dotConflict() && p.byMfma())},
  {{"valu-then-dpp", Llvm22, "DPP reads other lanes from the register file, past the forwarding."},
   ValuVector, STATES(2), WHEN(p.byDpp())},
  {{"transcendental-result", Llvm22, "The transcendental unit forwards only to itself."},
   ValuVector, STATES(m.cdna3() ? 1 : 0),
   WHEN(isTranscendental(p.a) && p.use->reads && p.b.isVectorAlu() && !isTranscendental(p.b))},
  {{"shifted-write", Llvm22, "A result is forwarded before it is shifted into its byte or half."},
   ValuVector, STATES(m.cdna3() ? 1 : 0),
   WHEN(p.a.valu().shiftedWrite == ValuForm::Shift::Sure && p.use->reads && p.b.isVectorAlu())},
  {{"shifted-write", Caution, "Some LLVM releases also count writers, and packed results."},
   ValuVector, STATES(m.cdna3() ? 1 : 0),
   WHEN(p.a.valu().shiftedWrite != ValuForm::Shift::None && p.b.isVectorAlu())},
  {{"valu-then-readlane", Llvm22, "Reading one lane bypasses the forwarding."},
   ValuVector, STATES(m.cdna3() ? 1 : 0),
   WHEN((p.b.is(Opcode::ReadLane) || p.b.is(Opcode::ReadFirstLane)) && p.use->reads)},
  {{"valu-then-permlane", Llvm22, "Swapping lanes bypasses the forwarding."},
   ValuVector, STATES(m.cdna3() ? 2 : 0), WHEN(p.b.is(Opcode::PermuteLanes))},

  // After a VALU instruction that writes an SGPR, VCC or EXEC.
  {{"valu-sgpr-then-memory", Llvm22, "Memory instructions read scalar registers early."},
   ValuScalar, STATES(5), WHEN(p.b.kind() == Kind::VectorMemory && p.use->reads)},
  {{"valu-sgpr-then-valu", Llvm22, "From gfx942 on, the next VALU instructions start sooner."},
   ValuScalar, STATES(m.cdna3() ? 2 : 0), WHEN(p.use->reads && p.readsAsData())},
  {{"lane-select", Llvm22, "A lane's number is read early."},
   ValuScalar, STATES(4), WHEN(p.use->role == Role::LaneSelect)},
  {{"div-fmas", Llvm22, "v_div_fmas reads VCC early."},
   ValuScalar, STATES(4), WHEN(p.b.is(Opcode::DivFmas) && p.use->reads && p.use->regs == VccPair)},
  {{"vccz-as-data", IsaGuide, "The zero flags lag behind their registers."},
   ValuScalar, STATES(5), WHEN(p.b.valu().readsZeroFlag && p.use->reads && p.readsAsData())},
  {{"valu-exec-then-mfma", Llvm22, "The matrix unit reads EXEC early."},
   ValuExec, STATES(4), WHEN(p.byMfma() || (p.producer.gfx908() && p.b.is(Opcode::AgprWrite)))},
  {{"valu-exec-then-dpp", Llvm22, "DPP reads EXEC early."},
   ValuExec, STATES(5), WHEN(p.byDpp())},
  {{"valu-exec-then-lane-op", Llvm22, "From gfx942 on, so do the other moves between lanes."},
   ValuExec, STATES(m.cdna3() ? 4 : 0), WHEN(p.byValu() && p.b.has(CrossesLanes) && !p.byDpp())},

  // After a memory instruction.
  {{"load-then-dpp", Caution, "LLVM keeps DPP away from any write of its registers, a load's too."},
   LoadResult, STATES(2), WHEN(p.byDpp())},
  {{"store-data-overwritten", Llvm22, "A store of over 8 bytes reads its data after it issues."},
   WideStoreData, STATES(m.cdna3() ? 2 : 1),
   WHEN(p.use->writes && p.b.isVectorAlu() && !p.hasSgprOffset())},
  {{"store-data-overwritten", LaterLlvm, "An SGPR offset buys only one wait state (LLVM PR 197267)."},
   WideStoreData, STATES(m.cdna3() ? 1 : 0), WHEN(p.use->writes && p.b.isVectorAlu())},
  {{"store-data-overwritten", IsaGuide, "The guides count a load as a writer too."},
   WideStoreData, STATES(1), WHEN(p.use->writes && !p.b.isVectorAlu())},

  // After a scalar instruction.
  {{"m0-write", Llvm22, "Instructions that use M0 as an address read it early."},
   M0Write, STATES(1),
   WHEN(p.use->role == Role::Hidden && p.use->reads && !p.b.is(Opcode::IndexRegisters))},
  {{"vskip", IsaGuide, "The new mode takes effect late."},
   SetVskip, STATES(2), WHEN(p.b.isVectorAlu() || p.byMemory())},
  {{"setreg", Llvm22, "A hardware register is written late."},
   SetRegister, STATES(2),
   WHEN((p.b.is(Opcode::SetRegister) || p.b.is(Opcode::GetRegister)) &&
        p.a.hardwareRegister() == p.b.hardwareRegister())},
  {{"setreg", Llvm22, "A return from a trap reads TRAPSTS."},
   SetRegister, STATES(1),
   WHEN(p.b.is(Opcode::ReturnFromTrap) && p.a.hardwareRegister() == TrapStatusRegister)},
};
// clang-format on

#undef STATES
#undef WHEN

/// Calls `visit` with each trigger of the instruction and the registers that it is about, if any.
template <class Visit> void forEachTrigger(const Instruction &first, Visit visit) {
  constexpr int NarrowStoreRegisters = 2;
  const InstructionDesc &desc = *first.desc;
  const std::optional<RegRange> anyRegister;
  if (desc.kind() == Kind::Mfma) {
    visit(MfmaResult, first.operands[0].regs);
    if (const Operand *accumulator = first.find(Role::SrcC))
      visit(MfmaAccumulator, accumulator->regs);
    if (desc.info.pipeline == Pipeline::Dgemm)
      visit(Dgemm, anyRegister);
    return;
  }
  // A VALU instruction is a fence if it names a reserved register, but has its hazards still.
  bool isValu = std::holds_alternative<ValuForm>(desc.details);
  for (const Operand &operand : first.operands) {
    if (operand.writes && isValu)
      visit(operand.isVector() ? ValuVector : ValuScalar, operand.regs);
    else if (operand.writes && (operand.isVector() || operand.regs == M0))
      visit(operand.isVector() ? LoadResult : M0Write, operand.regs);
    if (operand.writes && isValu && operand.regs.overlaps(ExecPair))
      visit(ValuExec, anyRegister);
    if (operand.role == Role::Data && desc.kind() == Kind::VectorMemory &&
        operand.regs.count > NarrowStoreRegisters)
      visit(WideStoreData, operand.regs);
  }
  if (desc.is(Opcode::SetRegister) || desc.is(Opcode::SetVskip))
    visit(desc.is(Opcode::SetRegister) ? SetRegister : SetVskip, anyRegister);
}

/// The table, arranged for looking up.
struct RuleIndex {
  RuleIndex() {
    for (const PairRule &rule : PairRules) {
      auto trigger = static_cast<size_t>(rule.trigger);
      byTrigger[trigger].push_back(&rule);
      for (Arch arch : AllArchs)
        for (Pipeline pipeline : {Pipeline::Xdl, Pipeline::Sgemm, Pipeline::Dgemm})
          for (int passes = 0; passes <= MostPasses; ++passes) {
            int &most = reach[trigger][pipeline == Pipeline::Dgemm ? 1 : 0][passes];
            most =
                std::max(most, rule.waitStates({arch, true, pipelineOn(arch, pipeline), passes}));
            longest = std::max(longest, most);
          }
    }
  }

  std::array<std::vector<const PairRule *>, Triggers> byTrigger;
  /// By trigger, whether it is a DGEMM, and passes.
  std::array<std::array<std::array<int, MostPasses + 1>, 2>, Triggers> reach{};
  int longest = 0;
};

const RuleIndex Index;

} // namespace

const HazardRule ReplayedClause{
    "replayed-clause", Llvm22,
    "A page fault replays a run of adjacent accesses, which must find its registers as they were."};
const HazardRule ValuDgemmMemory{
    "valu-dgemm-memory", Llvm22,
    "On gfx90a a DGEMM in between defeats the interlock from a VALU result to memory."};
const HazardRule ValuAgprMoveMemory{
    "valu-accvgpr-memory", Llvm22,
    "On gfx908 a move to or from an AGPR in between defeats the same interlock."};
const HazardRule ShiftAmountRegister{"shift-amount-register", LaterLlvm,
                                     "A 64-bit shift reads the register after its amount, which "
                                     "may be unallocated (LLVM PR 183839)."};
const HazardRule ResultOverlapsSource{
    "result-overlaps-source", Caution,
    "A wide result is written while the sources are still read, so LLVM keeps them apart."};

std::vector<HazardRule> allHazardRules() {
  std::vector<HazardRule> all = {ReplayedClause, ValuDgemmMemory, ValuAgprMoveMemory,
                                 ShiftAmountRegister, ResultOverlapsSource};
  for (const PairRule &rule : PairRules)
    all.push_back(rule.rule);
  return all;
}

HazardNeed hazardBetween(const Instruction &first, const Instruction &second,
                         const Target &target) {
  Arch arch = target.hazardArch();
  const InstructionDesc &desc = *first.desc;
  Pair pair{first,
            second,
            desc,
            *second.desc,
            {arch, target.generic, pipelineOn(arch, desc.info.pipeline), desc.matrix().passes}};
  HazardNeed worst;
  auto check = [&](Trigger trigger) {
    for (const PairRule *rule : Index.byTrigger[static_cast<size_t>(trigger)]) {
      if (!rule->applies(pair))
        continue;
      int states = rule->waitStates(pair.producer);
      if (states > worst.waitStates)
        worst = {states, rule->rule.name, worst.confirmed};
      if (rule->rule.source == Llvm22)
        worst.confirmed = std::max(worst.confirmed, std::min(states, LlvmLookBack));
    }
  };
  forEachTrigger(first, [&](Trigger trigger, std::optional<RegRange> registers) {
    if (!registers)
      return check(trigger);
    for (const Operand &use : second.operands)
      if (use.regs.overlaps(*registers)) {
        pair.use = &use;
        check(trigger);
      }
  });
  return worst;
}

int hazardReach(const Instruction &first) {
  const InstructionDesc &desc = *first.desc;
  // On gfx908 LLVM may take the passes of another MFMA nearby, and hazards.cpp follows it.
  int passes = desc.matrix().onlyAgprResults ? MostPasses : desc.matrix().passes;
  size_t isDgemm = desc.info.pipeline == Pipeline::Dgemm ? 1 : 0;
  int reach = 0;
  forEachTrigger(first, [&](Trigger trigger, std::optional<RegRange>) {
    reach = std::max(reach, Index.reach[static_cast<size_t>(trigger)][isDgemm][passes]);
  });
  return reach;
}

int longestHazard() { return Index.longest; }

bool isRiskyShiftAmount(int r, const Target &target) {
  int granule = target.facts().registerGranule;
  return target.facts().hasShift64Fault && reg::isVgpr(r) && r % granule == granule - 1;
}

const Operand *shiftAmountOf(const Instruction &instruction) {
  const InstructionDesc &desc = *instruction.desc;
  if (desc.info.pipeline != Pipeline::Shift64 || !desc.arguments[0].operand)
    return nullptr;
  return &instruction.operands[*desc.arguments[0].operand];
}

} // namespace gcnweave
