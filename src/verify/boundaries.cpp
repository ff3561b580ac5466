#include "verify/boundaries.h"

#include "analysis/sync/hazards.h"
#include "formats/assembly/layout.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// Other code may have left any hazard open. For as long as one can last, AFTER must therefore run
/// the instructions of BEFORE, and none of them sooner.
class OpeningCheck {
public:
  OpeningCheck(const Analyses &before, const Analyses &after) : before(before), after(after) {}

  /// Returns an instruction of AFTER that may be too soon.
  std::optional<int> from(int a, int b) {
    for (std::vector<std::pair<Place, Place>> work = {{{a, 0}, {b, 0}}}; !work.empty();) {
      Place old = pastIdling(before, work.back().first),
            now = pastIdling(after, work.back().second);
      work.pop_back();
      if (now.waitStates >= longestHazard() || !seen.emplace(old, now).second)
        continue;
      const Instruction *was = instructionAt(before, old), *is = instructionAt(after, now);
      if (is && is->kind() == Kind::End)
        continue;
      bool isAlike = was && is ? isSameOperation(*was, *is) : was == is;
      if (!isAlike || now.waitStates < old.waitStates)
        return now.index;
      if (!is || is->kind() == Kind::Return)
        continue;
      work.emplace_back(old.next(old.index + 1, *was), now.next(now.index + 1, *is));
      if (is->kind() == Kind::Branch)
        work.emplace_back(old.next(was->target, *was), now.next(is->target, *is));
    }
    return std::nullopt;
  }

private:
  struct Place {
    int index, waitStates;

    Place next(int to, const Instruction &over) const {
      return {to, waitStates + over.desc->waitStates};
    }
    auto operator<=>(const Place &) const = default;
  };

  static const Instruction *instructionAt(const Analyses &analyses, Place place) {
    return std::cmp_less(place.index, analyses.cfg.code.size()) ? &analyses.cfg.code[place.index]
                                                                : nullptr;
  }

  /// Steps over what no hazard concerns.
  static Place pastIdling(const Analyses &analyses, Place place) {
    while (const Instruction *next = instructionAt(analyses, place)) {
      bool jumps = next->desc->isJump();
      if (place.waitStates >= longestHazard() && jumps)
        break;
      if (!jumps && next->kind() != Kind::Nop && next->kind() != Kind::Wait)
        break;
      place = place.next(jumps ? next->target : place.index + 1, *next);
    }
    return place;
  }

  const Analyses &before, &after;
  std::set<std::pair<Place, Place>> seen;
};

/// By each call, return and end: what is recent when the other code starts.
std::map<int, RecentInstructions> recentAtDepartures(const Cfg &cfg) {
  std::map<int, RecentInstructions> recent;
  BlockStates<RecentInstructions> states = solveHazards(cfg);
  visitForward(
      cfg, states, [&](RecentInstructions &state, int i) { state.step(cfg.code[i]); },
      [&](const RecentInstructions &state, int i) {
        if (cfg.code[i].kind() == Kind::Call || cfg.code[i].kind() == Kind::Return)
          recent[i] = state;
      });
  if (const std::optional<RecentInstructions> &state = states[cfg.outside()])
    recent[static_cast<int>(cfg.code.size())] = *state;
  return recent;
}

void checkHazardsOfOtherCode(const Analyses &before, const Analyses &after,
                             const Departures &departures, std::vector<ProofFailure> &failures) {
  OpeningCheck opening(before, after);
  auto checkOpening = [&](int a, int b) {
    if (std::optional<int> index = opening.from(a, b))
      failures.emplace_back("missing-nop",
                            fmt::format("this may meet a hazard of the code that ran before; the "
                                        "first change needs {} wait states ahead of it",
                                        longestHazard()),
                            std::nullopt, index);
  };
  if (!before.function.isKernel())
    checkOpening(0, 0);
  if (departures.empty())
    return;
  std::map<int, RecentInstructions> old = recentAtDepartures(before.cfg),
                                    now = recentAtDepartures(after.cfg);
  for (auto [a, b] : departures) {
    if (!now[b].isCoveredBy(old[a]))
      failures.emplace_back("missing-nop", "another hazard is left open for the code that follows",
                            a, b);
    if (std::cmp_less(a, before.cfg.code.size()) && before.cfg.code[a].kind() == Kind::Call)
      checkOpening(a + 1, b + 1);
  }
}

/// The instructions that no path from the entry leads to, without their padding and their jumps.
std::vector<int> unreachedIn(const Cfg &cfg) {
  std::vector<int> unreached;
  for (int i = 0; i < std::ssize(cfg.code); ++i)
    if (!cfg.reaches(i) && cfg.code[i].kind() != Kind::Nop && !cfg.code[i].desc->isJump())
      unreached.push_back(i);
  return unreached;
}

std::optional<ProofFailure> checkUnreachedCode(const Cfg &before, const Cfg &after) {
  std::vector<int> old = unreachedIn(before), now = unreachedIn(after);
  auto [a, b] = std::ranges::mismatch(
      old, now, [&](int x, int y) { return isSameOperation(before.code[x], after.code[y]); });
  if (a == old.end() && b == now.end())
    return std::nullopt;
  return ProofFailure("unsupported", "code changed that no path from the entry reaches",
                      a == old.end() ? ProofFailure::Where{} : *a,
                      b == now.end() ? ProofFailure::Where{} : *b);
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

std::vector<ProofFailure> checkBoundaries(const Analyses &before, const Analyses &after,
                                          const Departures &departures) {
  std::vector<ProofFailure> failures;
  checkHazardsOfOtherCode(before, after, departures, failures);
  if (std::optional<ProofFailure> failure = checkUnreachedCode(before.cfg, after.cfg))
    failures.push_back(*failure);
  if (hasPreloadEntry(before.function) && !samePreloadHeader(before.function, after.function))
    failures.emplace_back("control-flow",
                          fmt::format("the code ahead of byte {} changed, where a kernel with "
                                      "preloaded arguments may be entered",
                                      PreloadEntry),
                          0, 0);
  return failures;
}

} // namespace gcnweave
