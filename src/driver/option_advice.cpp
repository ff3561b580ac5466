#include "driver/option_advice.h"

#include "report/advice.h"
#include "rewrite/function.h"
#include "rewrite/search/search.h"
#include "support/parallel.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr size_t LoopsTried = 2;
/// A quarter of the usual search finds most of what that does.
constexpr int QuickEffort = 1;

LoopDecision tryRewrite(const Study &study, const Facts &facts, const std::string &label,
                        int minOccupancy, int effort) {
  const Config &config = study.config;
  RewriteOptions options{config.settings, config.rules,         effort,
                         config.launches, config.request.waves, minOccupancy};
  std::vector<LoopDecision> decisions = matchLoops(study.file, facts, options);
  size_t chosen = 0;
  for (size_t i = 0; i < decisions.size(); ++i)
    if (facts.nameOf(facts.loops[i]) == label)
      chosen = i;
    else
      decisions[i].decline("");
  weaveLoops(facts, options, decisions);
  return decisions[chosen];
}

/// Spills count towards the bound, so more registers can help a loop that is at it.
bool spills(const LoopReport &loop) {
  return std::ranges::count(loop.advice, "spills", &Advice::id) > 0;
}

void advise(const Study &study, const KernelReport &kernel, LoopReport &loop) {
  size_t index = std::ranges::find(study.file.functions, kernel.name, &Function::name) -
                 study.file.functions.begin();
  if (study.lint[index].hasErrors())
    return;
  const Facts &facts = *study.facts[index];
  LoopDecision plain = tryRewrite(study, facts, loop.label, 0, QuickEffort);
  if (plain.speedup >= LeastAdvisedGain)
    loop.addAdvice({"rewrite", "run gcnweave opt", plain.speedup});
  if (plain.speedupWithoutPins >= LeastAdvisedGain)
    loop.addAdvice(adviceToIgnorePins(plain.speedupWithoutPins));
  const Profile &profile = loop.before.profile;
  int fewer = loop.before.wavesPerSimd - 1;
  bool staysOverBound = profile.cycles / plain.speedup >= profile.bound.cycles * LeastAdvisedGain;
  if (fewer == 0 || study.config.request.waves > 0 ||
      !(spills(loop) || (plain.woven && staysOverBound)))
    return;
  if (tryRewrite(study, facts, loop.label, fewer, QuickEffort).speedup <
      plain.speedup * LeastAdvisedGain)
    return;
  // A loop that is short of registers gains much late in the search, with or without the option.
  double speedup = tryRewrite(study, facts, loop.label, fewer, DefaultEffort).speedup;
  if (speedup >= tryRewrite(study, facts, loop.label, 0, DefaultEffort).speedup * LeastAdvisedGain)
    loop.addAdvice(
        {"min-occupancy", fmt::format("run gcnweave opt --min-occupancy {}", fewer), speedup});
}

} // namespace

Advice adviceToIgnorePins(double speedup) {
  return {"ignore-pins",
          "run gcnweave opt --ignore-pins, and measure, since its author scheduled it", speedup};
}

void adviseOnOptions(const Study &study, Report &report) {
  std::vector<std::pair<const KernelReport *, LoopReport *>> loops;
  for (KernelReport &kernel : report.kernels)
    for (LoopReport &loop : kernel.loops)
      if (loop.heat > 0 && !loop.holdsLoops && (!loop.before.profile.isAtBound() || spills(loop)))
        loops.emplace_back(&kernel, &loop);
  std::ranges::stable_sort(
      loops, [](const auto &a, const auto &b) { return a.second->isHotterThan(*b.second); });
  parallelFor(std::min(loops.size(), LoopsTried), study.config.request.jobs,
              [&](size_t i) { advise(study, *loops[i].first, *loops[i].second); });
}

} // namespace gcnweave
