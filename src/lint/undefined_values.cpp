// A register is undefined at a place if, on every path there, nothing wrote it or it was computed
// from one that was undefined. Compilers pass such registers around where the result does not
// depend on them, so only what surely does depend on them counts.
#include "formats/assembly/resources.h"
#include "lint/checks.h"
#include "lint/value_flow.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

struct State {
  /// On some path, it holds a value.
  RegSet defined;
  /// On some path, it holds what a loop or an MFMA accumulated onto no value.
  RegSet spoiled;
  /// Of the registers that `v_writelane` has written since anything else did: the lanes that hold
  /// no value on any path.
  std::map<int, uint64_t> emptyLanes = {};

  uint64_t emptyLanesOf(int r) const {
    return emptyLanes.contains(r) ? emptyLanes.at(r) : defined.has(r) ? 0 : UINT64_MAX;
  }

  bool join(const State &other) {
    std::map<int, uint64_t> common;
    for (const State *one : std::array<const State *, 2>{this, &other})
      for (const auto &[r, lanes] : one->emptyLanes)
        common[r] = emptyLanesOf(r) & other.emptyLanesOf(r);
    bool more = std::exchange(emptyLanes, common) != common;
    more = defined.merge(other.defined) || more;
    return spoiled.merge(other.spoiled) || more;
  }
};

class Checker {
public:
  Checker(const LintSubject &subject, Findings &findings)
      : subject(subject), cfg(subject.analyses.cfg), findings(findings), seeds(cfg.code.size()) {
    Resources resources = resourcesOf(subject.analyses.function, subject.analyses.target);
    if (resources.namesAgprsAsVgprs(subject.analyses.target))
      accumOffset = resources.allocated.vgprs;
  }

  void run() {
    auto apply = [&](State &state, int i) { step(state, i); };
    BlockStates<State> states = solveForward(cfg, atEntry(), apply);
    visitForward(cfg, states, apply,
                 [&](const State &state, int i) { seeds[i] = accumulatesOntoNothing(state, i); });
    if (std::ranges::count(seeds, true) > 0)
      states = solveForward(cfg, atEntry(), apply);
    visitForward(cfg, states, apply, [&](const State &state, int i) { check(state, i); });
  }

private:
  State atEntry() const {
    const Function &kernel = subject.analyses.function;
    State state;
    state.defined.add({reg::Sgpr0, perWaveSgprs(kernel).end() - reg::Sgpr0});
    for (int r = reg::FlatScratch; r < reg::Count; ++r)
      if (reg::isReserved(r) || ExecPair.contains(r) || r == reg::Mode)
        state.defined.add({r, 1});
    int ids =
        subject.analyses.target.unifiedRegisters()
            ? 0
            : static_cast<int>(kernel.descriptorValue("system_vgpr_workitem_id").value_or(0) & 3);
    state.defined.add({reg::Vgpr0, 1 + ids});
    return state;
  }

  int placeOf(int r) const {
    return reg::isVgpr(r) && r >= accumOffset ? reg::Agpr0 + r - accumOffset : r;
  }

  int countIn(const RegSet &set, RegRange range) const {
    int count = 0;
    for (int r = range.first; r < range.end(); ++r)
      count += set.has(placeOf(r)) ? 1 : 0;
    return count;
  }

  /// Returns false for any other instruction than a `v_writelane` or `v_readlane` of a constant
  /// lane.
  static bool movesOneLane(State &state, const Instruction &instruction) {
    const InstructionDesc &desc = *instruction.desc;
    if ((!desc.is(Opcode::WriteLane) && !desc.is(Opcode::ReadLane)) ||
        desc.arguments[1].type != Argument::Type::Constant)
      return false;
    uint64_t lane = uint64_t{1} << (static_cast<uint64_t>(desc.arguments[1].value) % WaveLanes);
    RegRange result = instruction.operands[0].regs;
    std::optional<size_t> source = desc.arguments[0].operand;
    int from = source ? instruction.operands[*source].regs.first : reg::Exec;
    if (desc.is(Opcode::WriteLane)) {
      uint64_t empty = state.emptyLanesOf(result.first);
      state.emptyLanes[result.first] = state.defined.has(from) ? empty & ~lane : empty | lane;
      state.defined.add(result);
    } else if ((state.emptyLanesOf(from) & lane) != 0) {
      state.defined.remove(result);
    } else {
      state.defined.add(result);
    }
    return true;
  }

  void step(State &state, int index) const {
    const Instruction &instruction = cfg.code[index];
    if (instruction.kind() == Kind::Call)
      state = {RegSet::all(), {}};
    if (movesOneLane(state, instruction))
      return;
    State before{state.defined, state.spoiled};
    auto isUndefined = [&](RegRange range) { return countIn(before.defined, range) == 0; };
    auto isSpoiled = [&](RegRange range) { return countIn(before.spoiled, range) > 0; };
    bool computes = instruction.desc->isAlu();
    // Half of a packed word may be padding, but a sum is not made for that.
    bool packsSpoiled = containsAny(instruction.desc->mnemonic, {"v_pack_", "v_cvt_pk"}) &&
                        std::ranges::any_of(instruction.operands, [&](const Operand &source) {
                          return source.isVector() && !source.writes && isSpoiled(source.regs);
                        });
    for (const Operand &result : instruction.operands)
      for (int word = 0; result.writes && word < result.regs.count; ++word) {
        RegRange place{placeOf(result.regs.first + word), 1};
        state.emptyLanes.erase(place.first);
        // Lanes that are off keep what they had.
        bool isPartial = result.isVector() && (!subject.analyses.fullExec[index] || result.reads) &&
                         instruction.kind() != Kind::Mfma;
        if (!computes || ExecPair.overlaps(place) || !inherits(instruction, word, isUndefined))
          state.defined.add(place);
        else if (!isPartial)
          state.defined.remove(place);
        if (seeds[index] || packsSpoiled || (computes && inherits(instruction, word, isSpoiled)))
          state.spoiled.add(place);
        else
          state.spoiled.remove(place);
      }
  }

  bool accumulatesOntoNothing(const State &state, int index) const {
    const Instruction &instruction = cfg.code[index];
    const Operand *accumulator = instruction.find(Role::SrcC);
    if (accumulator)
      return countIn(state.defined, accumulator->regs) < accumulator->regs.count;
    const InstructionDesc &desc = *instruction.desc;
    RegRange result = instruction.operands[0].regs;
    return desc.kind() == Kind::Valu &&
           containsAny(desc.mnemonic, {"_add", "_fma", "_mac", "_max", "_min"}) &&
           instruction.operands[0].isVector() && instruction.reads(result) &&
           countIn(state.defined, result) == 0;
  }

  /// Where the value began, as near as one path back shows it.
  std::vector<Diagnostic> causeOf(int index) const {
    for (int i = index; i-- > 0;)
      if (seeds[i])
        return {subject.note("this accumulates onto a register that nothing wrote", i)};
    return {};
  }

  void check(const State &state, int index) {
    const Instruction &instruction = cfg.code[index];
    const InstructionDesc &desc = *instruction.desc;
    if (!dependsOnItsSources(desc))
      return;
    for (const Operand &operand : instruction.operands) {
      bool isData = operand.role == Role::Data;
      // A spill may save what is not yet there.
      if (!operand.reads || operand.writes || (isData && subject.analyses.isSpill(index)))
        continue;
      int defined = countIn(state.defined, operand.regs);
      // Part of what is stored may be a structure's padding.
      bool isSure = isData ? defined == 0 : defined < operand.regs.count;
      if ((!isSure && countIn(state.spoiled, operand.regs) == 0) ||
          !reported.merge(RegSet::of(operand.regs)))
        continue;
      // No one may ever read what is stored, but nothing is accumulated to be thrown away.
      bool isWrong = isSure && (!isData || countIn(state.spoiled, operand.regs) > 0);
      findings.addUnsure(isWrong ? Severity::Error : Severity::Warning, "undefined-value",
                         fmt::format("{} {}, but {} from a register that nothing wrote",
                                     registerName(operand.regs), describeUse(desc, operand),
                                     isSure ? "comes" : "may come"),
                         subject.at(index),
                         countIn(state.spoiled, operand.regs) > 0 ? causeOf(index)
                                                                  : std::vector<Diagnostic>{});
    }
  }

  const LintSubject &subject;
  const Cfg &cfg;
  Findings &findings;
  /// By instruction.
  std::vector<bool> seeds;
  int accumOffset = reg::BankSize;
  RegSet reported;
};

} // namespace

void checkUndefinedValues(const LintSubject &subject, Findings &findings) {
  const Function &function = subject.analyses.function;
  if (function.descriptor && function.obstacle.empty() && findings.isOn("undefined-value"))
    Checker(subject, findings).run();
}

} // namespace gcnweave
