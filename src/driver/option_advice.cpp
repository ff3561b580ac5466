#include "driver/option_advice.h"

#include "advice/advice.h"
#include "search/search.h"
#include "support/parallel.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr size_t LoopsTried = 2;
/// A quarter of the usual search finds most of what that does.
constexpr int QuickEffort = 1;

LoopDecision tryRewrite(const AnalyzedFile &analyzed, const Analyses &analyses,
                        const std::string &label, const RewriteOptions &options) {
  std::vector<LoopDecision> decisions = matchLoops(analyzed.file, analyses, options);
  size_t chosen = 0;
  for (size_t i = 0; i < decisions.size(); ++i)
    if (analyses.nameOf(analyses.loops[i]) == label)
      chosen = i;
    else
      decisions[i].decline("");
  if (decisions[chosen].rule)
    weaveLoops(contextFor(analyses, options), options, analyzed.model.run(analyses), decisions);
  return decisions[chosen];
}

LoopDecision tryRewrite(const AnalyzedFile &analyzed, const Analyses &analyses,
                        const std::string &label, int minOccupancy, int effort) {
  const Config &config = analyzed.config;
  return tryRewrite(analyzed, analyses, label,
                    {config.settings, config.assumptions, config.rules, effort, config.launches,
                     config.request.waves, minOccupancy});
}

/// Whether the two rule otherwise on some pair of the loop's accesses.
bool differOn(const MemoryOrder &a, const MemoryOrder &b, const Analyses &analyses,
              const Loop &loop) {
  std::vector<int> events;
  std::ranges::copy_if(loop.path, std::back_inserter(events),
                       [&](int i) { return analyses.cfg.code[i].desc->isEvent(); });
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

bool storesIn(const Analyses &analyses, const Loop &loop) {
  return std::ranges::any_of(loop.path, [&](int i) {
    return (analyses.cfg.code[i].desc->memory().stores & GlobalSpace) != 0 && !analyses.isSpill(i);
  });
}

/// In the case that its rule judges first.
bool couldGain(const LoopReport &loop) {
  const Profile &profile = loop.mfmas > 0 ? loop.latest().profile : loop.latest().alone;
  return profile.cycles >= profile.bound.cycles * LeastAdvisedGain;
}

/// Spills count towards the bound, so more registers can help a loop that is at it.
bool spills(const LoopReport &loop) {
  return std::ranges::any_of(loop.before.listing, &ListedInstruction::isSpill);
}

void advise(const AnalyzedFile &analyzed, const KernelReport &kernel, LoopReport &loop) {
  size_t index = std::ranges::find(analyzed.file.functions, kernel.name, &Function::name) -
                 analyzed.file.functions.begin();
  if (analyzed.lint[index].hasErrors())
    return;
  const Analyses &analyses = *analyzed.analyses[index];
  auto add = [&](Advice item) { addAdvice(std::move(item), kernel, analyzed.model.card, loop); };
  LoopDecision plain = tryRewrite(analyzed, analyses, loop.label, 0, QuickEffort);
  if (plain.speedup >= LeastAdvisedGain)
    add({"rewrite", "run gcnweave opt", plain.speedup});
  if (plain.speedupWithoutPins >= LeastAdvisedGain)
    add(adviceToIgnorePins(plain.speedupWithoutPins));
  const Profile &profile = loop.before.profile;
  int fewer = loop.before.wavesPerSimd - 1;
  bool staysOverBound = profile.cycles / plain.speedup >= profile.bound.cycles * LeastAdvisedGain;
  if (fewer == 0 || analyzed.config.request.waves > 0 ||
      !(spills(loop) || (plain.woven && staysOverBound)))
    return;
  if (tryRewrite(analyzed, analyses, loop.label, fewer, QuickEffort).speedup <
      plain.speedup * LeastAdvisedGain)
    return;
  // A loop that is short of registers gains much late in the search, with or without the option.
  double speedup = tryRewrite(analyzed, analyses, loop.label, fewer, DefaultEffort).speedup;
  if (speedup >=
      tryRewrite(analyzed, analyses, loop.label, 0, DefaultEffort).speedup * LeastAdvisedGain)
    add({"min-occupancy", fmt::format("run gcnweave opt --min-occupancy {}", fewer), speedup});
}

} // namespace

Advice adviceToIgnorePins(double speedup) {
  return {"ignore-pins",
          "run gcnweave opt --ignore-pins, and measure, since its author scheduled it", speedup};
}

void adviseOnEvidence(const AnalyzedFile &analyzed, const RewriteOptions &options,
                      std::span<const std::span<const LoopDecision>> decisions,
                      std::span<KernelReport> kernels) {
  struct Held {
    const Analyses *analyses;
    const KernelReport *kernel;
    LoopReport *report;
    size_t loop;
    double speedup;
  };
  std::vector<Held> loops;
  for (size_t i = 0; i < kernels.size(); ++i)
    for (size_t l = 0; l < kernels[i].loops.size(); ++l)
      if (decisions[i][l].wasSearched && couldGain(kernels[i].loops[l]))
        loops.push_back({analyzed.analyses[i].get(), &kernels[i], &kernels[i].loops[l], l,
                         decisions[i][l].leadSpeedup});
  std::ranges::stable_sort(
      loops, [](const Held &a, const Held &b) { return a.report->isHotterThan(*b.report); });
  parallelFor(std::min(loops.size(), LoopsTried), analyzed.config.request.jobs, [&](size_t i) {
    const auto &[analyses, kernel, report, loop, speedup] = loops[i];
    RewriteOptions freer = options;
    freer.printAfter.reset();
    // Each promise is tried on top of those before it.
    auto tryPromise = [&](bool Assumptions::*promise, std::string id, const std::string &message) {
      Assumptions without = freer.assumptions;
      freer.assumptions.*promise = true;
      if (!differOn({*analyses, without}, {*analyses, freer.assumptions}, *analyses,
                    analyses->loops[loop]))
        return;
      double gain = tryRewrite(analyzed, *analyses, report->label, freer).leadSpeedup / speedup;
      auto earlier = std::ranges::find(report->advice, "barriers-only", &Advice::id);
      if (gain >= LeastAdvisedGain * (earlier == report->advice.end() ? 1 : earlier->speedup))
        addAdvice({std::move(id), message + (report->mfmas > 0 ? "" : " (for a small grid)"), gain},
                  *kernel, analyzed.model.card, *report);
    };
    bool hasEvidence = options.assumptions.evidenceFor(analyses->function) != Evidence::Text;
    if (!hasEvidence)
      tryPromise(&Assumptions::barriersOnly, "barriers-only",
                 "if only barriers synchronize its waves, give its LLVM IR with --ir or promise "
                 "[assume] barriers-only");
    if (!options.assumptions.distinctArguments && storesIn(*analyses, analyses->loops[loop]))
      tryPromise(&Assumptions::distinctArguments, "distinct-arguments",
                 fmt::format("if its buffers do not overlap, mark them __restrict__ or promise "
                             "[assume] distinct-arguments{}",
                             hasEvidence ? "" : ", with barriers-only"));
  });
}

void adviseOnOptions(const AnalyzedFile &analyzed, Report &report) {
  std::vector<std::pair<const KernelReport *, LoopReport *>> loops;
  for (KernelReport &kernel : report.kernels)
    for (LoopReport &loop : kernel.loops)
      if (loop.hotness > 0 && !loop.holdsLoops &&
          (!loop.before.profile.isAtBound() || spills(loop)))
        loops.emplace_back(&kernel, &loop);
  std::ranges::stable_sort(
      loops, [](const auto &a, const auto &b) { return a.second->isHotterThan(*b.second); });
  parallelFor(std::min(loops.size(), LoopsTried), analyzed.config.request.jobs,
              [&](size_t i) { advise(analyzed, *loops[i].first, *loops[i].second); });
}

} // namespace gcnweave
