#include "verify/boundaries.h"

#include "analysis/caller.h"
#include "analysis/hazards.h"
#include "assembly/layout.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// Calls `visit` with the name of each register that is touched and of each event or exit that
/// runs, with where, and with how many of the caller's accesses may be pending there.
template <class Visit>
void forEachExposure(const Facts &facts, const CallerAccesses &atEntry, Visit visit) {
  std::span<const Instruction> code = facts.cfg.code;
  auto step = [&](CallerAccesses &state, int i) { state.step(code[i]); };
  BlockStates<CallerAccesses> states = solveForward(facts.cfg, atEntry, step);
  visitForward(facts.cfg, states, step, [&](const CallerAccesses &state, int i) {
    if (state.pending == FullWait)
      return;
    if (code[i].form->isEvent() || code[i].kind() == Kind::Return)
      visit(code[i].form->signature, code[i].form->mnemonic + " runs", i, state);
    for (const Operand &operand : code[i].operands)
      for (int r = operand.regs.first; r < operand.regs.end(); ++r)
        visit(registerName({r, 1}), registerName({r, 1}) + " is used", i, state);
  });
  if (const std::optional<CallerAccesses> &state = states[facts.cfg.outside()])
    visit("", "the code ends", static_cast<int>(code.size()), *state);
}

std::optional<ProofFailure> checkCallerAccesses(const Facts &before, const Facts &after) {
  CallerAccesses atEntry(before);
  std::map<std::string, std::array<int, 2>> allowed;
  forEachExposure(
      before, atEntry,
      [&](const std::string &key, const std::string &, int, const CallerAccesses &state) {
        for (Counter counter : AllCounters)
          allowed[key][counter] = std::max(allowed[key][counter], state.pending[counter]);
      });
  std::optional<ProofFailure> failure;
  forEachExposure(
      after, atEntry,
      [&](const std::string &key, const std::string &what, int i, const CallerAccesses &state) {
        for (Counter counter : AllCounters)
          if (!failure && state.pending[counter] > allowed[key][counter])
            failure.emplace(
                "wait-obligation",
                fmt::format("{} while accesses from before the function may be in flight, "
                            "which the original waits for",
                            what),
                std::nullopt, i);
      });
  return failure;
}

/// The most wait states that other code would have to fill after a call, a return or the end.
std::pair<int, int> longestOpenHazard(const Facts &facts) {
  std::span<const Instruction> code = facts.cfg.code;
  auto leaves = [](const Instruction &i) {
    return i.kind() == Kind::Call || i.kind() == Kind::Return;
  };
  std::pair<int, int> longest{0, 0};
  if (facts.isWholeKernel() && std::ranges::none_of(code, leaves))
    return longest;
  BlockStates<RecentInstructions> states = solveHazards(facts.cfg);
  visitForward(
      facts.cfg, states, [&](RecentInstructions &state, int i) { state.step(code[i]); },
      [&](const RecentInstructions &state, int i) {
        if (leaves(code[i]))
          longest = std::max(longest, {state.reach(), i});
      });
  if (const std::optional<RecentInstructions> &state = states[facts.cfg.outside()])
    longest = std::max(longest, {state->reach(), static_cast<int>(code.size())});
  return longest;
}

/// The analyses see the second entry only as a place that the first one leads to.
bool samePreloadHeader(const Function &before, const Function &after) {
  auto inHeader = [](const Instruction &i) { return i.address < PreloadEntry; };
  return std::ranges::equal(before.code | std::views::take_while(inHeader),
                            after.code | std::views::take_while(inHeader),
                            [](const Instruction &a, const Instruction &b) {
                              return a.address == b.address && isSameOperation(a, b);
                            });
}

} // namespace

std::vector<ProofFailure> checkBoundaries(const Facts &before, const Facts &after) {
  std::vector<ProofFailure> failures;
  if (std::optional<ProofFailure> failure = checkCallerAccesses(before, after))
    failures.push_back(*failure);
  if (leadingNops(after.function) < leadingNops(before.function))
    failures.emplace_back("missing-nop",
                          "the function starts with fewer nops, which its caller may need", 0, 0);
  if (auto [reach, index] = longestOpenHazard(after); reach > longestOpenHazard(before).first)
    failures.emplace_back("missing-nop", "a longer hazard is left open for the code that follows",
                          std::nullopt, index);
  if (hasPreloadEntry(before.function) && !samePreloadHeader(before.function, after.function))
    failures.emplace_back("control-flow",
                          fmt::format("the code ahead of byte {} changed, where a kernel with "
                                      "preloaded arguments may be entered",
                                      PreloadEntry),
                          0, 0);
  return failures;
}

} // namespace gcnweave
