// The stages of `opt` that follow the loops. Each reads the draft as a kernel like any other, so a
// pipeline's prologue and epilogues are woven with the code next to them. The proof always starts
// from the source, as that of `verify` will.
#include "driver/optimizer.h"

#include "search/more_workgroups.h"
#include "search/stretches.h"
#include "support/log.h"
#include "support/parallel.h"
#include "verify/verify.h"

#include <atomic>

namespace gcnweave {

bool Optimizer::dropLosingChanges(const Draft &next, Draft::Changes &changes,
                                  std::vector<std::optional<LaunchVerdict>> &verdicts) {
  std::atomic<bool> hasDropped = false;
  parallelFor(work.size(), request.jobs, [&](size_t i) {
    if (!changes[i] || verdicts[i])
      return;
    const std::optional<LaunchVerdict> &rival = work[i].verdict;
    verdicts[i] = checkOf(i).judge({next.file().functions[i], file.target}, *next.originsOf(i),
                                   rival && rival->objection.empty() ? &*rival : nullptr);
    if (verdicts[i]->objection.empty())
      return;
    logStep("{}: a change outside its loops goes, as {}", file.functions[i].name,
            verdicts[i]->objection);
    changes[i].reset();
    hasDropped = true;
  });
  return hasDropped;
}

std::vector<std::vector<Diagnostic>> Optimizer::failuresOf(const Draft &next,
                                                           const Draft::Changes &changes) const {
  std::vector<std::vector<Diagnostic>> failures(work.size(), next.faults);
  parallelFor(next.faults.empty() ? work.size() : 0, request.jobs, [&](size_t i) {
    WeakStrategies weak = work[i].weakStrategies;
    // The draft is proved, so the other functions need only be as they are there.
    const AsmFile &proved = changes[i] ? file : draft.file();
    failures[i] = verifyFunction(proved, next.file(), i, options.assumptions, weak);
  });
  return failures;
}

std::vector<Optimizer::Refined> Optimizer::refine(const std::vector<bool> &applies,
                                                  const Proposal &propose) {
  Draft::Changes changes(work.size());
  parallelFor(work.size(), request.jobs, [&](size_t i) {
    if (applies[i] && mayChangeWholeKernel(i))
      changes[i] = draft.edits.empty() ? propose(i, *analyzed.analyses[i])
                                       : propose(i, {draft.file().functions[i], file.target});
  });
  std::vector<Refined> refined(work.size());
  std::vector<std::optional<LaunchVerdict>> verdicts(work.size());
  while (std::ranges::any_of(changes, &std::optional<FunctionEdits>::has_value)) {
    Draft next = draft.with(changes);
    if (next.faults.empty() && dropLosingChanges(next, changes, verdicts))
      continue;
    std::vector<std::vector<Diagnostic>> failures = failuresOf(next, changes);
    if (std::ranges::all_of(failures, &std::vector<Diagnostic>::empty)) {
      draft = std::move(next);
      break;
    }
    // A function that was proved before can fail only by another's change.
    bool isBlameClear =
        std::ranges::any_of(std::views::iota(size_t{0}, work.size()),
                            [&](size_t i) { return changes[i] && !failures[i].empty(); });
    for (size_t i = 0; i < work.size(); ++i)
      if (!isBlameClear)
        changes[i].reset();
      else if (!failures[i].empty() && std::exchange(changes[i], std::nullopt))
        refined[i].failure = failures[i].front();
  }
  for (size_t i = 0; i < work.size(); ++i) {
    refined[i].isKept = changes[i].has_value();
    if (refined[i].isKept)
      work[i].verdict = std::move(verdicts[i]);
  }
  return refined;
}

void Optimizer::reportUnproved(std::span<const Refined> refined, const std::string &what) {
  for (size_t i = 0; i < refined.size(); ++i)
    if (refined[i].failure)
      reportUnproved(i, 0, what, *refined[i].failure);
}

/// A rewritten loop has made its own use of the registers that there are.
void Optimizer::lowerRegisters() {
  std::vector<bool> applies(work.size());
  for (size_t i = 0; i < work.size(); ++i)
    applies[i] = options.passesOutsideLoops.has(Pass::Compact) && !draft.hasChanged(i);
  auto propose = [&](size_t, const Analyses &kernel) {
    return fitOneMoreWorkgroup(draft.file(), kernel, options);
  };
  reportUnproved(refine(applies, propose), "the registers");
}

std::vector<WovenStretch> Optimizer::stretchesOf(size_t index, const Analyses &kernel,
                                                 bool isBold) {
  const Analyses &original = *analyzed.analyses[index];
  const Origins *origins = draft.originsOf(index);
  StretchGuide guide(analyzed.model, original, {kernel, checkOf(index).usualRun(), origins});
  RewriteOptions allowed = options;
  if (!isBold) {
    guide.ways.reset();
    allowed.passesOutsideLoops = PassSet{}.with(Pass::Interleave);
  }
  FunctionContext function = contextFor(kernel, options);
  std::optional<MemoryOrder> ofSource;
  if (origins)
    function.memory.inherit(ofSource.emplace(original, options.assumptions), *origins);
  return weaveStretches(draft.file(), function, allowed, guide);
}

/// Over more ways into a loop, or other registers round it, the proof may lose what ties the two
/// programs' counters together. Then the kernel is only reordered, block by block.
void Optimizer::weaveOutsideLoops() {
  std::vector<bool> applies(work.size(), options.passesOutsideLoops.has(Pass::Interleave));
  std::vector<Refined> refined;
  for (bool isBold : {true, false}) {
    std::vector<int> counts(work.size());
    refined = refine(applies, [&](size_t i, const Analyses &kernel) {
      std::vector<WovenStretch> stretches = stretchesOf(i, kernel, isBold);
      counts[i] = static_cast<int>(stretches.size());
      return stretches.empty() ? std::nullopt
                               : std::optional(editsFor(draft.file(), kernel, stretches));
    });
    for (size_t i = 0; i < work.size(); ++i) {
      work[i].stretches += refined[i].isKept ? counts[i] : 0;
      applies[i] = refined[i].failure.has_value();
      if (applies[i])
        logStep("{}: outside its loops, {}", file.functions[i].name, refined[i].failure->message);
    }
  }
  reportUnproved(refined, "the code outside the loops");
}

} // namespace gcnweave
