// A vector write skips the lanes that EXEC has off. A copy or a spill that sits before EXEC is
// restored therefore loses those lanes, which is a fault that register allocators do make. This
// runs the first wave, notes which lanes each write missed, and reports their use.
//
// Conditions that depend on data get random lanes. Two of them may in truth imply each other, so a
// use counts only under a mask that the wave had before the write, and that covers the write's own.
#include "analysis/memory/scratch_slots.h"
#include "analysis/values/wave_walk.h"
#include "lint/checks.h"
#include "lint/value_flow.h"
#include "support/text.h"

#include <fmt/format.h>
#include <random>

namespace gcnweave {
namespace {

/// What the lanes of a register or a slot lack. A scalar lacks all or none.
struct Loss {
  uint64_t lanes = UINT64_MAX;
  /// The write that missed them. With none, the static check has its say.
  std::optional<int> write = {};
  /// That write's EXEC, and how far the walk had come.
  uint64_t exec = 0;
  int step = 0, guesses = 0;
};

class LaneFollower {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the findings must be repeatable.
  LaneFollower(const LintSubject &subject, Findings &findings)
      : subject(subject), analyses(subject.analyses), findings(findings),
        slots(countSlots(analyses).value_or(0)), losses(reg::Count + slots) {
    // Only vectors are lost lane by lane, and the first few hold the thread's number.
    for (int r = 0; r < reg::Count; ++r)
      losses[r].lanes = reg::isVector(r) && r - reg::Vgpr0 >= Axes ? UINT64_MAX : 0;
  }

  void step(const WalkStep &now) {
    const Instruction &instruction = subject.code()[now.index];
    ++steps;
    guesses = now.guesses;
    hasNoLanes = now.followsEmptyExec || (hasNoLanes && !instruction.writes(ExecPair));
    exec = now.before.maskOf(ExecPair).on;
    isExecKnown = (exec | now.before.maskOf(ExecPair).off) == UINT64_MAX;
    firstWith.try_emplace(exec, steps);
    if (std::optional<RegRange> words = slots > 0 ? slotsOf(analyses, now.index) : std::nullopt)
      return moveSlots(now.index, *words);
    if (isExecKnown && dependsOnItsSources(*instruction.desc))
      checkSources(now.index);
    compute(now.index);
  }

  /// Fills in what a comparison has left open.
  void decide(const Instruction &instruction, LaneValues &values) {
    for (const Operand &operand : instruction.operands) {
      if (!operand.writes || operand.isVector() || operand.regs.count != 2 ||
          !contains(instruction.desc->mnemonic, "v_cmp"))
        continue;
      LaneMask mask = values.maskOf(operand.regs);
      if (uint64_t open = ~(mask.on | mask.off); open != 0) {
        hasRandomMasks = true;
        values.setMask(operand.regs, mask.on | (open & random()));
      }
    }
  }

private:
  static constexpr int Axes = 3;

  /// The lanes that are on take `value`.
  void write(int place, const Loss &value, int index, bool isCopy) {
    Loss &old = losses[place];
    uint64_t kept = isCopy && hasNoLanes ? UINT64_MAX : old.lanes & ~exec;
    if (!isExecKnown)
      old = {0};
    else if (value.write && (value.lanes & exec) != 0)
      old = {(value.lanes & exec) | kept, value.write, value.exec, value.step, value.guesses};
    else if (isCopy && (!old.write || hasNoLanes) && (kept & ~value.lanes) != 0)
      old = {kept, index, exec, steps, guesses};
    else
      old.lanes = kept;
    if (old.lanes == 0)
      old.write.reset();
  }

  void moveSlots(int index, RegRange words) {
    const Instruction &instruction = subject.code()[index];
    bool stores = instruction.desc->has(Stores);
    int first = instruction.find(stores ? Role::Data : Role::Result)->regs.first;
    for (int word = 0; word < words.count; ++word) {
      int slot = reg::Count + words.first + word, r = first + word;
      write(stores ? slot : r, Loss(losses[stores ? r : slot]), index, true);
    }
  }

  /// The first of the registers that lacks one of those lanes, and knows why.
  const Loss *lossIn(RegRange range, uint64_t lanes) const {
    for (int r : range.numbers())
      if (losses[r].write && (losses[r].lanes & lanes) != 0)
        return &losses[r];
    return nullptr;
  }

  void compute(int index) {
    const Instruction &instruction = subject.code()[index];
    const InstructionDesc &desc = *instruction.desc;
    bool readsFirstLane = desc.is(Opcode::ReadFirstLane);
    bool follows = desc.isAlu() && (!desc.has(CrossesLanes) || readsFirstLane) &&
                   desc.kind() != Kind::Mfma && !desc.is(Opcode::ReadLane);
    uint64_t lanes = readsFirstLane ? exec & -exec : desc.kind() == Kind::Salu ? UINT64_MAX : exec;
    std::vector<std::pair<int, Loss>> results;
    for (const Operand &result : instruction.operands)
      for (int word = 0; result.writes && word < result.regs.count; ++word) {
        Loss value{0};
        auto isLost = [&](RegRange range) {
          const Loss *loss = lossIn(range, lanes);
          value = loss ? *loss : value;
          return loss != nullptr;
        };
        bool isMask = desc.kind() == Kind::Valu && !result.isVector() && !readsFirstLane;
        if (!follows || isMask || !inherits(instruction, word, isLost))
          value = {0};
        results.emplace_back(result.regs.first + word, value);
      }
    bool isCopy = desc.valu().copy && instruction.operands[1].isVector();
    for (auto [r, value] : results)
      if (desc.kind() == Kind::Mfma || desc.is(Opcode::WriteLane))
        losses[r] = {0};
      else if (reg::isVector(r))
        write(r, isCopy ? Loss(losses[instruction.operands[1].regs.first]) : value, index, isCopy);
      else
        setScalar(r, value, readsFirstLane);
  }

  void setScalar(int r, Loss value, bool comesFromALane) {
    bool isLost = value.write && (!comesFromALane || (isExecKnown && encloses(value)));
    losses[r] = isLost ? value : Loss{0};
    losses[r].lanes = isLost ? UINT64_MAX : 0;
  }

  bool encloses(const Loss &loss) const {
    return !hasRandomMasks || ((loss.exec & ~exec) == 0 && firstWith.at(exec) < loss.step);
  }

  void checkSources(int index) {
    const Instruction &instruction = subject.code()[index];
    for (const Operand &operand : instruction.operands) {
      bool isData = operand.role == Role::Data;
      if (!operand.reads || operand.writes || (isData && analyses.isSpill(index)))
        continue;
      const Loss *loss = lossIn(operand.regs, operand.isVector() ? exec : UINT64_MAX);
      if (!loss || !loss->write || (operand.isVector() && !encloses(*loss)) ||
          !reported.insert(*loss->write).second)
        continue;
      // No one may ever read what is stored, and a guessed branch may have passed by a write.
      findings.addUnsure(isData || guesses > loss->guesses ? Severity::Warning : Severity::Error,
                         "undefined-value",
                         fmt::format("{} {}, but comes from lanes that were off when it was copied",
                                     registerName(operand.regs),
                                     describeUse(*instruction.desc, operand)),
                         subject.at(index),
                         {subject.note(loss->exec == 0 ? "this runs with no lane on"
                                                       : "this runs before EXEC is restored",
                                       *loss->write)});
    }
  }

  const LintSubject &subject;
  const Analyses &analyses;
  Findings &findings;
  int slots;
  /// By register, and then by slot.
  std::vector<Loss> losses;
  uint64_t exec = 0;
  /// `hasNoLanes` holds in every wave, since a branch has just found EXEC empty.
  bool isExecKnown = true, hasNoLanes = false, hasRandomMasks = false;
  int steps = 0, guesses = 0;
  /// For each value of EXEC, the first step that ran under it.
  std::map<uint64_t, int> firstWith;
  std::mt19937_64 random;
  std::set<int> reported;
};

} // namespace

void checkLostLanes(const LintSubject &subject, Findings &findings) {
  const Analyses &analyses = subject.analyses;
  bool copiesUnderAMask = false;
  for (int i = 0; i < std::ssize(subject.code()); ++i)
    copiesUnderAMask =
        copiesUnderAMask ||
        (!analyses.fullExec[i] && (analyses.isSpill(i) || subject.code()[i].desc->valu().copy));
  if (!copiesUnderAMask || !analyses.function.descriptor || !analyses.function.obstacle.empty() ||
      !findings.isOn("undefined-value"))
    return;
  LaneFollower follower(subject, findings);
  walkWave(analyses, resourcesOf(analyses.function, analyses.target), 0, {},
           {[&](const WalkStep &step) { follower.step(step); },
            [&](const Instruction &i, LaneValues &values) { follower.decide(i, values); }});
}

} // namespace gcnweave
