#include "verify/folding.h"

#include "analysis/cfg/idle_work.h"

namespace gcnweave {
namespace {

std::map<int, Skip> skipsOf(const Cfg &cfg) {
  std::map<int, Skip> skips;
  for (int i = 0; i < std::ssize(cfg.code); ++i)
    if (std::optional<Skip> skip = skipAt(cfg, i))
      skips.emplace(i, std::move(*skip));
  return skips;
}

auto instructionsOf(const Skip &skip, const Cfg &cfg) {
  return skip.work | std::views::transform(
                         [&cfg](int index) -> const Instruction & { return cfg.code[index]; });
}

} // namespace

int guardsOutsideLoops(const Analyses &analyses) {
  int count = 0;
  for (int i = 0; i < std::ssize(analyses.cfg.code); ++i)
    count += idleWorkSkippedBy(analyses.cfg, i) && !analyses.isInHotLoop(i) ? 1 : 0;
  return count;
}

std::optional<Folding> foldingOf(const Analyses &before, const Analyses &after) {
  if (!hasSkipInLoop(before.cfg, before.loops))
    return std::nullopt;
  Folding folding{.before = skipsOf(before.cfg)};
  for (auto &[branch, skip] : skipsOf(after.cfg)) {
    auto work = instructionsOf(skip, after.cfg);
    if (std::ranges::count(work, Kind::Wait, &Instruction::kind) == 0) {
      folding.after.emplace(branch, std::move(skip));
      continue;
    }
    for (const auto &[itsBranch, original] : folding.before)
      if (std::ranges::equal(instructionsOf(original, before.cfg), work, isSameOperation))
        folding.meetings.emplace(itsBranch, branch);
  }
  return folding;
}

} // namespace gcnweave
