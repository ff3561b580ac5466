#include "driver/optimizer.h"

#include "advice/advice.h"
#include "driver/option_advice.h"
#include "driver/rewrite_report.h"
#include "region/obstacles.h"
#include "support/parallel.h"
#include "support/progress.h"
#include "support/text.h"
#include "verify/verify.h"

#include <atomic>
#include <fmt/format.h>

namespace gcnweave {
namespace {

/// In percent. The first is just above what the phase between workgroups can move the model by.
/// Binaries are often tuned on the hardware, so there a gain must reach the model's mean error.
constexpr double MinGain = 3, MinGainOfBinaries = 5;

/// A proved rewrite has the same values and the same order, right or wrong.
bool concernsRewrite(const Diagnostic &finding) {
  return finding.severity == Severity::Error && finding.check != "undefined-value" &&
         finding.check != "lost-carry" && finding.check != "unwaited-writeback";
}

/// A new loop has its own nops, and a hazard elsewhere stays as it is.
bool stopsRewrite(const Diagnostic &finding) {
  return concernsRewrite(finding) && finding.check != "missing-nop";
}

std::string describeObstacle(const Diagnostic &finding) {
  bool isMendable = finding.lacksPadding || finding.remedy;
  return fmt::format(
      "its kernel has the lint {} {}; {}", severityName(finding.severity), finding.check,
      isMendable ? "--fix mends it" : fmt::format("mend it, or pass --disable {}", finding.check));
}

} // namespace

Optimizer::Optimizer(Source source, const Config &config, FunctionRange among)
    : analyzed(std::move(source), config, among), file(analyzed.file), request(config.request),
      options{config.settings,
              config.assumptions,
              config.rules,
              request.effort,
              config.launches,
              request.waves,
              request.minOccupancy,
              request.ignorePins,
              request.minGain.value_or(file.source.origin() ? MinGainOfBinaries : MinGain),
              config.printAfter,
              config.passesOutsideLoops},
      work(file.functions.size()), draft(analyzed) {}

void Optimizer::search() {
  choose();
  Progress progress("functions", work.size(), request.showProgress);
  parallelFor(work.size(), request.jobs, [&](size_t i) {
    weaveFunction(i);
    progress.advance();
  });
}

void Optimizer::weaveFunction(size_t index) {
  Work &function = work[index];
  if (std::ranges::none_of(function.decisions, &LoopDecision::rule))
    return;
  RewriteOptions own = options;
  own.isForFewTrips = function.isForFewTrips;
  FunctionContext context = contextFor(*analyzed.analyses[index], own);
  for (LoopDecision &decision : function.decisions)
    decision.woven.reset();
  weaveLoops(context, own, checkOf(index).usualRun(), function.decisions);
}

Optimized Optimizer::finish() {
  do
    draft = draftOfLoops();
  while (!draft.edits.empty() && (dropWhatDoesNotPay() || !proveLoops()));
  lowerRegisters();
  weaveOutsideLoops();
  result.assembly = draft.file().source.text();
  describe();
  return std::move(result);
}

std::vector<Diagnostic> Optimizer::missingNops() const {
  std::vector<Diagnostic> urgent;
  if (!options.passesOutsideLoops.has(Pass::Nops) || !request.loops.empty() || request.maxLoops)
    return urgent;
  for (size_t i = 0; i < work.size(); ++i) {
    std::set<int> lines;
    for (const auto &[index, lack] : analyzed.lint[i].lackNops)
      if (lack.isUrgent)
        lines.insert(file.locate(file.functions[i].code[index]).line);
    for (const Diagnostic &finding : analyzed.lint[i].all)
      if (lines.contains(finding.at.line) && contains(finding.message, "; add s_nop"))
        urgent.push_back(finding);
  }
  return urgent;
}

const Diagnostic *Optimizer::findingBehind(size_t index, const Diagnostic &failure) const {
  const std::vector<Diagnostic> &all = analyzed.lint[index].all;
  auto finding = std::ranges::find(all, failure.check, &Diagnostic::check);
  return finding == all.end() ? nullptr : &*finding;
}

bool Optimizer::mayChangeWholeKernel(size_t index) const {
  const Analyses *analyses = analyzed.analyses[index].get();
  return analyses && request.loops.empty() && !request.maxLoops && analyses->isWholeKernel() &&
         !analyses->function.hasCalls() && analyses->function.farJumps.empty() &&
         findObstacle(*analyses).empty() &&
         std::ranges::none_of(analyzed.lint[index].all, [](const Diagnostic &finding) {
           return concernsRewrite(finding) || finding.check == "missing-wait" ||
                  finding.check == "miscounted-wait";
         });
}

void Optimizer::choose() {
  for (size_t i = 0; i < work.size(); ++i) {
    if (!analyzed.analyses[i])
      continue;
    const Analyses &analyses = *analyzed.analyses[i];
    std::ranges::copy_if(analyzed.lint[i].all, std::back_inserter(result.diagnostics),
                         concernsRewrite);
    auto obstacle = std::ranges::find_if(analyzed.lint[i].all, stopsRewrite);
    work[i].decisions = matchLoops(file, analyses, options);
    for (size_t l = 0; l < analyses.loops.size(); ++l) {
      LoopDecision &decision = work[i].decisions[l];
      if (obstacle != analyzed.lint[i].all.end())
        decision.decline(describeObstacle(*obstacle));
      else if (!analyzed.isSelected(analyses.nameOf(analyses.loops[l])))
        decision.decline("--loop does not name it");
      else if (decision.rule && result.loopsTried++ >= request.maxLoops.value_or(INT32_MAX))
        decision.decline("it is past --max-loops");
    }
  }
}

Draft Optimizer::draftOfLoops() {
  Draft::Changes changes(work.size());
  for (size_t i = 0; i < work.size(); ++i)
    if (std::vector<WovenLoop *> loops = work[i].loopsToTry(); !loops.empty())
      changes[i] = editsFor(file, *analyzed.analyses[i], loops);
  return Draft(analyzed).with(changes);
}

LaunchCheck &Optimizer::checkOf(size_t index) {
  std::optional<LaunchCheck> &check = work[index].check;
  return check ? *check : check.emplace(analyzed.model, *analyzed.analyses[index]);
}

bool Optimizer::dropWhatDoesNotPay() {
  std::atomic<bool> hasDropped = false;
  parallelFor(draft.faults.empty() ? work.size() : 0, request.jobs, [&](size_t i) {
    Work &function = work[i];
    if (!draft.hasChanged(i) || !file.functions[i].isKernel() || function.verdict ||
        function.tried < function.wovenLoops())
      return;
    Analyses now(draft.file().functions[i], file.target);
    const LaunchVerdict &verdict =
        function.verdict.emplace(checkOf(i).judge(now, *draft.originsOf(i)));
    if (verdict.objection.empty())
      return;
    // A loop that the assumed launch passes by has only its own figures to go by.
    size_t count = function.wovenLoops();
    if (verdict.loses && !std::exchange(function.isForFewTrips, true)) {
      std::vector<LoopDecision *> retried;
      for (LoopDecision &decision : function.decisions)
        if (decision.woven)
          retried.push_back(&decision);
      weaveFunction(i);
      for (LoopDecision *decision : retried)
        if (!decision->woven)
          decision->decline(verdict.objection);
    } else {
      for (LoopDecision &decision : function.decisions)
        if (decision.woven && verdict.isRun[decision.woven->loop->header])
          decision.decline(verdict.objection);
      if (function.wovenLoops() == count)
        return;
    }
    hasDropped = true;
    function.verdict.reset();
    function.proved = 0;
    function.tried = function.failing = SIZE_MAX;
  });
  return hasDropped;
}

std::vector<std::vector<Diagnostic>> Optimizer::failuresOfLoops() {
  std::vector<std::vector<Diagnostic>> failures(work.size(), draft.faults);
  parallelFor(draft.faults.empty() ? work.size() : 0, request.jobs, [&](size_t i) {
    work[i].weakStrategies.clear();
    failures[i] =
        verifyFunction(file, draft.file(), i, options.assumptions, work[i].weakStrategies);
    if (!draft.hasChanged(i) && !failures[i].empty())
      throw std::logic_error("a function changed that was to stay: " + file.functions[i].name);
  });
  return failures;
}

bool Optimizer::proveLoops() {
  std::vector<std::vector<Diagnostic>> failures = failuresOfLoops();
  bool settled = true;
  for (size_t i = 0; i < work.size(); ++i) {
    Work &function = work[i];
    bool failed = draft.hasChanged(i) && !failures[i].empty();
    size_t count = std::min(function.tried, function.wovenLoops());
    settled = settled && !failed && count == function.wovenLoops();
    (failed ? function.failing : function.proved) = count;
    // A fault of another function can fail this one's loops too, for as long as it lasts.
    if (!failed && count >= function.failing)
      function.failing = SIZE_MAX;
    function.proved = std::min(function.proved, function.failing - 1);
    if (failed && function.failing == function.proved + 1) {
      dropLastTried(i, failures[i].front());
      function.failing = SIZE_MAX;
      function.verdict.reset();
    }
    function.tried =
        function.failing == SIZE_MAX ? SIZE_MAX : (function.proved + function.failing + 1) / 2;
  }
  return settled;
}

void Optimizer::dropLastTried(size_t index, Diagnostic failure) {
  const Analyses &analyses = *analyzed.analyses[index];
  const Loop &loop = *work[index].loopsToTry().back()->loop;
  LoopDecision &decision = work[index].decisions[&loop - analyses.loops.data()];
  if (failure.check == "branch-range") {
    // The colder loops go with it: each would else cost a search of its own.
    for (LoopDecision &colder :
         std::span(work[index].decisions).subspan(&loop - analyses.loops.data()))
      if (colder.woven)
        colder.decline("the longer code would put a label out of a branch's reach");
    return;
  }
  if (const Diagnostic *finding = findingBehind(index, failure))
    return decision.decline(describeObstacle(*finding));
  decision.decline("its rewrite was not proved");
  reportUnproved(index, loop.path.front(), analyses.nameOf(loop), std::move(failure));
}

void Optimizer::reportUnproved(size_t index, int instruction, const std::string &what,
                               Diagnostic failure) {
  const Function &function = file.functions[index];
  if (failure.check == "branch-range" || findingBehind(index, failure))
    return;
  result.proofFailed = true;
  failure.severity = Severity::Note;
  result.diagnostics.push_back(
      {request.strict ? Severity::Error : Severity::Warning,
       "not-proved",
       fmt::format(
           "the rewrite of {} in '{}' was not proved, so the original stays; please report this",
           what, function.name),
       file.locate(function.code[instruction]),
       {std::move(failure)}});
}

void Optimizer::describe() {
  result.report = analyzed.emptyReport();
  result.report.rewriting = true;
  std::vector<KernelReport> &kernels = result.report.kernels;
  kernels.resize(work.size());
  Surveyor surveyor(draft.file(), analyzed.model);
  parallelFor(work.size(), request.jobs, [&](size_t i) {
    if (analyzed.analyses[i])
      kernels[i] = analyzed.survey(i);
    if (analyzed.analyses[i] && file.functions[i].isKernel() && !draft.hasChanged(i))
      kernels[i].launch = analyzed.surveyor.launchOf(*analyzed.analyses[i]);
    kernels[i].stretches = work[i].stretches;
    if (draft.hasChanged(i))
      describeRewrites({analyzed, i, draft.file(), surveyor, work[i].decisions, work[i].verdict},
                       kernels[i], analyzed.lint[i].all);
    for (size_t l = 0; l < kernels[i].loops.size(); ++l) {
      LoopReport &loop = kernels[i].loops[l];
      if (!loop.after && loop.hotness > 0 && (l == 0 || loop.mfmas > 0))
        analyzed.advise(*analyzed.analyses[i], analyzed.analyses[i]->loops[l], kernels[i], loop);
      if (double speedup = work[i].decisions[l].speedupWithoutPins; speedup >= LeastAdvisedGain)
        addAdvice(adviceToIgnorePins(speedup), kernels[i], analyzed.model.card, loop);
    }
  });
  std::vector<std::span<const LoopDecision>> decisions;
  for (const Work &function : work)
    decisions.emplace_back(function.decisions);
  adviseOnEvidence(analyzed, options, decisions, kernels);
  result.report.findings = analyzed.findings();
  for (size_t i = 0; i < work.size(); ++i)
    for (size_t l = 0; l < kernels[i].loops.size(); ++l) {
      const LoopDecision &decision = work[i].decisions[l];
      kernels[i].loops[l].reason = decision.reason;
      if (!decision.printed.empty())
        result.printed +=
            fmt::format("; {} {} after {}\n{}", kernels[i].name, kernels[i].loops[l].label,
                        request.printAfter, decision.printed);
    }
  std::erase_if(kernels, [](const KernelReport &kernel) { return kernel.name.empty(); });
}

} // namespace gcnweave
