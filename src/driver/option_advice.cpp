#include "driver/option_advice.h"

#include "report/advice.h"
#include "rewrite/search/search.h"
#include "support/parallel.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr size_t LoopsTried = 2;
/// A quarter of the usual search finds most of what that does.
constexpr int QuickEffort = 1;

LoopDecision tryRewrite(const Study &study, const Facts &facts, const std::string &label,
                        const RewriteOptions &options) {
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

LoopDecision tryRewrite(const Study &study, const Facts &facts, const std::string &label,
                        int minOccupancy, int effort) {
  const Config &config = study.config;
  return tryRewrite(study, facts, label,
                    {config.settings, config.assumptions, config.rules, effort, config.launches,
                     config.request.waves, minOccupancy});
}

/// Whether the two rule otherwise on some pair of the loop's accesses.
bool differOn(const MemoryOrder &a, const MemoryOrder &b, const Facts &facts, const Loop &loop) {
  std::vector<int> events;
  std::ranges::copy_if(loop.path, std::back_inserter(events),
                       [&](int i) { return facts.cfg.code[i].form->isEvent(); });
  auto ruling = [](const MemoryOrder &order, int first, int second) {
    const Access &earlier = order.accessAt(first), &later = order.accessAt(second);
    Iterations apart = first < second ? 0 : 1;
    return std::pair(order.orderRule(earlier, later, apart).empty(),
                     order.keepsWait(earlier, later, apart));
  };
  for (int first : events)
    for (int second : events)
      if (ruling(a, first, second) != ruling(b, first, second))
        return true;
  return false;
}

/// In the case that its rule judges first.
bool couldGain(const LoopReport &loop) {
  const Profile &profile = loop.mfmas > 0 ? loop.latest().profile : loop.latest().alone;
  return profile.cycles >= profile.bound.cycles * LeastAdvisedGain;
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

void adviseOnEvidence(const Study &study, const RewriteOptions &options,
                      std::span<const std::span<const LoopDecision>> decisions,
                      std::span<KernelReport> kernels) {
  struct Held {
    const Facts *facts;
    LoopReport *report;
    size_t loop;
    double speedup;
  };
  std::vector<Held> loops;
  for (size_t i = 0; i < kernels.size(); ++i)
    for (size_t l = 0; l < kernels[i].loops.size(); ++l)
      if (kernels[i].evidence == Evidence::Text && decisions[i][l].wasSearched &&
          couldGain(kernels[i].loops[l]))
        loops.push_back(
            {study.facts[i].get(), &kernels[i].loops[l], l, decisions[i][l].leadSpeedup});
  std::ranges::stable_sort(
      loops, [](const Held &a, const Held &b) { return a.report->isHotterThan(*b.report); });
  RewriteOptions freer = options;
  freer.assumptions.barriersOnly = true;
  freer.printAfter.reset();
  parallelFor(std::min(loops.size(), LoopsTried), study.config.request.jobs, [&](size_t i) {
    const auto &[facts, report, loop, speedup] = loops[i];
    if (!differOn({*facts, options.assumptions}, {*facts, freer.assumptions}, *facts,
                  facts->loops[loop]))
      return;
    double gain = tryRewrite(study, *facts, report->label, freer).leadSpeedup / speedup;
    if (gain >= LeastAdvisedGain)
      report->addAdvice(
          {"barriers-only",
           fmt::format("if only barriers synchronize its waves, give its LLVM IR with "
                       "--ir or promise [assume] barriers-only{}",
                       report->mfmas > 0 ? "" : " (for a small grid)"),
           gain});
  });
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
