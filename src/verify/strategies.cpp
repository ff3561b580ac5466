#include "verify/strategies.h"

#include "analysis/memory/scratch_slots.h"

namespace gcnweave {
namespace {

/// The different instructions of a function, apart from those that any rewrite changes.
std::set<std::string_view> vocabularyOf(const Analyses &analyses) {
  std::set<std::string_view> signatures;
  for (const Instruction &instruction : analyses.function.code)
    if (const InstructionDesc &desc = *instruction.desc;
        (desc.isAlu() && !desc.valu().copy) || desc.isMemory())
      signatures.insert(desc.signature);
  return signatures;
}

/// A select reads registers that hold a choice between two scalar masks somewhere.
bool selectsByUniformMask(const Analyses &analyses) {
  RegSet masks;
  for (const Instruction &instruction : analyses.function.code)
    if (instruction.desc->mnemonic == "s_cselect_b64")
      masks.add(instruction.operands[0].regs);
  return std::ranges::any_of(analyses.function.code, [&](const Instruction &instruction) {
    return instruction.desc->is(Opcode::VectorSelect) &&
           std::ranges::any_of(instruction.operands,
                               [&](const Operand &operand) { return masks.hasAny(operand.regs); });
  });
}

} // namespace

bool Strategy::keepsMoreThan(const Strategy &other) const {
  return (keepsStrides(likeness) && !keepsStrides(other.likeness)) ||
         (restartsInnerLoops && !other.restartsInnerLoops);
}

std::string Strategy::name() const {
  constexpr std::array Likenesses = {"shape", "whole shape", "value", "stride", "scaled stride"};
  std::string text = Likenesses[static_cast<size_t>(likeness)];
  for (auto [isChosen, words] : {std::pair{slots > 0, ", with slots"},
                                 {pairing == Pairing::Earliest, ", pairing the earliest"},
                                 {!folding.before.empty(), ", folding skips"},
                                 {deepest != DeepestTerm, ", shallow"},
                                 {!passesWaterfalls, ", through waterfalls"},
                                 {restartsInnerLoops, ", restarting inner loops"},
                                 {learnsFromBranches, ", learning from branches"}})
    text += isChosen ? words : "";
  return text;
}

std::vector<Strategy> strategiesFor(const Analyses &before, const Analyses &after) {
  std::vector<Strategy> strategies = {{}};
  std::optional<int> slotsBefore = countSlots(before), slotsAfter = countSlots(after);
  if (slotsBefore && slotsAfter && *slotsBefore + *slotsAfter > 0)
    strategies.insert(strategies.begin(), {.slots = std::max(*slotsBefore, *slotsAfter)});
  bool hasOtherInstructions = vocabularyOf(before) != vocabularyOf(after);
  if (hasOtherInstructions)
    strategies.push_back({Likeness::Stride, strategies.front().slots});
  strategies.push_back({Likeness::Value, strategies.front().slots});
  if (hasOtherInstructions) {
    strategies.push_back({Likeness::ScaledStride, strategies.front().slots});
    for (Likeness likeness : {Likeness::Shape, Likeness::Stride})
      strategies.push_back({likeness, strategies.front().slots, Pairing::Earliest});
  }
  // What ties a new counter to the old ones may be another value on each entry. A nest is dear to
  // work through, so that is tried early.
  if (std::ranges::any_of(before.innermostLoops(),
                          [](const Loop &loop) { return loop.depth > 0; })) {
    Strategy restarting{Likeness::Stride, strategies.front().slots};
    restarting.restartsInnerLoops = true;
    strategies.insert(strategies.begin() + 1, restarting);
    restarting.likeness = Likeness::ScaledStride;
    strategies.push_back(restarting);
  }
  if (std::ranges::any_of(before.function.code, [](const Instruction &instruction) {
        return instruction.desc->is(Opcode::WriteLane);
      }))
    strategies.push_back({Likeness::WholeShape, strategies.front().slots});
  if (std::optional<Folding> folding = foldingOf(before, after)) {
    std::vector<Strategy> folded = strategies;
    for (Strategy &strategy : folded)
      strategy.folding = *folding;
    strategies.insert(strategies.begin(), folded.begin(), folded.end());
  }
  // A waterfall that stays may have been rearranged, and no longer be recognized.
  if (before.waterfalls.branches.size() != after.waterfalls.branches.size()) {
    strategies.push_back(strategies.front());
    strategies.back().passesWaterfalls = false;
  }
  if (selectsByUniformMask(before))
    for (Strategy learning : std::vector(strategies)) {
      learning.learnsFromBranches = true;
      strategies.push_back(std::move(learning));
    }
  // An accumulator's term holds all earlier loops, and each merge would rebuild all of it. What a
  // pipeline relates is seldom deeper than one trip is long.
  constexpr size_t ManyLoops = 8;
  if (after.loops.size() >= ManyLoops) {
    Strategy shallow = strategies.front();
    shallow.deepest = 0;
    for (const Loop &loop : after.loops)
      shallow.deepest =
          std::clamp(static_cast<int>(loop.path.size()), shallow.deepest, DeepestTerm);
    strategies.insert(strategies.begin(), shallow);
  }
  return strategies;
}

} // namespace gcnweave
