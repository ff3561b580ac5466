#include "driver/optimize.h"

#include "formats/binary/containers.h"
#include "driver/evidence/evidence_notes.h"
#include "driver/fix.h"
#include "driver/binaries/optimize_parts.h"
#include "driver/option_advice.h"
#include "driver/rewrite_report.h"
#include "driver/slices.h"
#include "report/advice.h"
#include "codegen/emit/trampolines.h"
#include "search/loop_decisions.h"
#include "support/parallel.h"
#include "support/progress.h"
#include "support/text.h"
#include "verify/frame.h"
#include "verify/verify.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// In percent. The first is just above what the phase between workgroups can move the model by.
/// Binaries are often tuned on the hardware, so there a gain must reach the model's mean error.
constexpr double MinGain = 3, MinGainOfBinaries = 5;

constexpr size_t LargestWholeText = 8 << 20, SliceBytes = 4 << 20;

class Optimizer {
public:
  Optimizer(Source source, const Config &config, const std::function<void(std::string &)> &tamper,
            FunctionRange among = {})
      : analyzed(std::move(source), config, among), file(analyzed.file), request(config.request),
        tamper(tamper),
        options{config.settings,
                config.assumptions,
                config.rules,
                request.effort,
                config.launches,
                request.waves,
                request.minOccupancy,
                request.ignorePins,
                request.minGain.value_or(file.source.origin() ? MinGainOfBinaries : MinGain),
                config.printAfter},
        work(file.functions.size()) {}

  Optimized run() {
    choose();
    {
      Progress progress("functions", work.size(), request.showProgress);
      parallelFor(work.size(), request.jobs, [&](size_t i) {
        if (analyzed.analyses[i])
          weaveLoops(*analyzed.analyses[i], options, work[i].decisions);
        progress.advance();
      });
    }
    while (!prove())
      continue;
    describe();
    return std::move(result);
  }

  /// What turns the source into the result, unless that has trampolines too.
  std::vector<TextEdit> edits;
  bool hasTrampolines = false;

private:
  struct Work {
    std::vector<LoopDecision> decisions;
    /// Only the first so many loops are tried. After a failure it grows by one at a time, so that
    /// the next failure has one loop to blame.
    size_t tried = SIZE_MAX;
    bool edited = false;

    std::vector<WovenLoop *> loopsToTry() {
      std::vector<WovenLoop *> loops;
      for (LoopDecision &decision : decisions)
        if (decision.woven && loops.size() < tried)
          loops.push_back(&*decision.woven);
      return loops;
    }
    size_t wovenLoops() const {
      return std::ranges::count_if(decisions,
                                   [](const LoopDecision &d) { return d.woven.has_value(); });
    }
  };

  /// A proved rewrite reads the same registers at the start, whether they hold a value or not.
  static bool concernsRewrite(const Diagnostic &finding) {
    return finding.severity == Severity::Error && finding.check != "undefined-value";
  }

  /// A hazard elsewhere stays as it is, and the proof holds the rewrite to that.
  bool stopsRewrite(const Diagnostic &finding, const Analyses &analyses, const Loop &loop) const {
    auto isInLoop = [&](const Diagnostic &place) { return liesIn(place, file, analyses, loop); };
    bool touchesLoop = isInLoop(finding) || std::ranges::any_of(finding.notes, isInLoop);
    // The proof follows every path, also one that lint finds harmless.
    if (!concernsRewrite(finding))
      return finding.check == "missing-wait" && touchesLoop;
    return finding.check != "missing-nop" || touchesLoop;
  }

  void choose() {
    for (size_t i = 0; i < work.size(); ++i) {
      if (!analyzed.analyses[i])
        continue;
      const Analyses &analyses = *analyzed.analyses[i];
      std::ranges::copy_if(analyzed.lint[i].all, std::back_inserter(result.diagnostics),
                           concernsRewrite);
      work[i].decisions = matchLoops(file, analyses, options);
      for (size_t l = 0; l < analyses.loops.size(); ++l) {
        LoopDecision &decision = work[i].decisions[l];
        if (std::ranges::any_of(analyzed.lint[i].all, [&](const Diagnostic &finding) {
              return stopsRewrite(finding, analyses, analyses.loops[l]);
            }))
          decision.decline("its kernel has lint errors");
        else if (!analyzed.isSelected(analyses.nameOf(analyses.loops[l])))
          decision.decline("--loop does not name it");
        else if (decision.rule && result.loopsTried++ >= request.maxLoops.value_or(INT32_MAX))
          decision.decline("it is past --max-loops");
      }
    }
  }

  /// Parses the new text, and mends the branches that it has put out of reach.
  void readOutput() {
    constexpr int MostRounds = 4;
    for (int round = 1;; ++round) {
      after = std::make_unique<AsmFile>(
          Source(file.source.name() + " (rewritten)", result.assembly, file.source.origin()),
          request.mcpu, analyzed.config.reading);
      std::vector<TextEdit> trampolines;
      for (size_t i = 0; i < std::min(work.size(), after->functions.size()); ++i)
        if (work[i].edited)
          std::ranges::move(relaxBranches(*after, after->functions[i]),
                            std::back_inserter(trampolines));
      if (trampolines.empty() || round == MostRounds)
        return;
      hasTrampolines = true;
      result.assembly = applyEdits(result.assembly, trampolines);
    }
  }

  /// Returns true once the text holds every rewrite that can be proved, and no other.
  bool prove() {
    edits.clear();
    for (size_t i = 0; i < work.size(); ++i) {
      std::vector<WovenLoop *> loops = work[i].loopsToTry();
      work[i].edited = !loops.empty();
      if (!work[i].edited)
        continue;
      if (options.assumptions.evidenceFor(file.functions[i]) == Evidence::Ir)
        edits.push_back(noteEvidence(file, file.functions[i]));
      std::ranges::move(editsFor(file, *analyzed.analyses[i], loops), std::back_inserter(edits));
    }
    after.reset();
    result.assembly = applyEdits(file.source.text(), edits);
    if (edits.empty())
      return true;
    if (tamper)
      tamper(result.assembly);
    std::vector<Diagnostic> general;
    try {
      readOutput();
      general = compareFrames(file, *after);
      if (after->functions.size() != file.functions.size())
        throw InputError("file-changed", "the rewritten file has other functions");
    } catch (const InputError &error) {
      general = {error.diagnostic()};
    }
    std::vector<std::vector<Diagnostic>> failures(work.size(), general);
    parallelFor(general.empty() ? work.size() : 0, request.jobs, [&](size_t i) {
      failures[i] = verifyFunction(file, *after, i, analyzed.config.assumptions);
      if (!work[i].edited && !failures[i].empty())
        throw std::logic_error("a function changed that was to stay: " + file.functions[i].name);
    });
    bool settled = true;
    for (size_t i = 0; i < work.size(); ++i) {
      Work &function = work[i];
      bool failed = function.edited && !failures[i].empty();
      bool allTried = function.tried >= function.wovenLoops();
      settled = settled && !failed && allTried;
      if (failed && function.tried == SIZE_MAX && function.wovenLoops() > 1)
        function.tried = 1;
      else if (failed)
        dropLastTried(i, failures[i].front());
      else if (!allTried)
        ++function.tried;
    }
    return settled;
  }

  void dropLastTried(size_t index, Diagnostic failure) {
    const Analyses &analyses = *analyzed.analyses[index];
    const Loop &loop = *work[index].loopsToTry().back()->loop;
    LoopDecision &decision = work[index].decisions[&loop - analyses.loops.data()];
    if (failure.check == "branch-range")
      return decision.decline("the longer code would put a label out of a branch's reach");
    decision.decline("its rewrite was not proved");
    result.proofFailed = true;
    failure.severity = Severity::Note;
    result.diagnostics.push_back(
        {request.strict ? Severity::Error : Severity::Warning,
         "not-proved",
         fmt::format(
             "the rewrite of {} in '{}' was not proved, so the original stays; please report this",
             analyses.nameOf(loop), analyses.function.name),
         file.locate(analyses.function.code[loop.path.front()]),
         {std::move(failure)}});
  }

  void describe() {
    result.report = analyzed.emptyReport();
    result.report.rewriting = true;
    std::vector<KernelReport> &kernels = result.report.kernels;
    kernels.resize(work.size());
    Surveyor surveyor(after ? *after : file, analyzed.costs, options.launches, options.waves);
    parallelFor(work.size(), request.jobs, [&](size_t i) {
      if (analyzed.analyses[i])
        kernels[i] = analyzed.survey(i);
      if (work[i].edited)
        describeRewrites({analyzed, i, *after, surveyor, work[i].decisions}, kernels[i],
                         analyzed.lint[i].all);
      for (size_t l = 0; l < kernels[i].loops.size(); ++l) {
        LoopReport &loop = kernels[i].loops[l];
        if (!loop.after && loop.hotness > 0 && (l == 0 || loop.mfmas > 0))
          analyzed.surveyor.advise(*analyzed.analyses[i], analyzed.analyses[i]->loops[l], loop);
        if (double speedup = work[i].decisions[l].speedupWithoutPins; speedup >= LeastAdvisedGain)
          loop.addAdvice(adviceToIgnorePins(speedup));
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

  AnalyzedFile analyzed;
  const AsmFile &file;
  const Request &request;
  const std::function<void(std::string &)> &tamper;
  RewriteOptions options;
  std::vector<Work> work;
  std::unique_ptr<AsmFile> after;
  Optimized result;
};

int linesOf(std::string_view text) { return static_cast<int>(std::ranges::count(text, '\n')); }

void moveRewrittenLoopsDown(Report &report, int lines) {
  for (KernelReport &kernel : report.kernels)
    for (LoopReport &loop : kernel.loops)
      if (loop.after)
        for (ListedInstruction &listed : loop.after->listing)
          listed.at.line += lines;
}

template <class T> void append(std::vector<T> &to, std::vector<T> &from) {
  std::ranges::move(from, std::back_inserter(to));
}

} // namespace

std::optional<Optimized> optimizeInSlices(const Source &source, const Config &config,
                                          size_t bytesOfEach) {
  // These two options count over the whole file.
  if (source.origin() || config.request.maxLoops || !config.request.loops.empty())
    return std::nullopt;
  const std::function<void(std::string &)> noTampering;
  Slices slices(source, config, bytesOfEach);
  std::optional<Optimized> whole;
  std::vector<TextEdit> edits;
  int addedLines = 0;
  for (FunctionRange slice : slices.all) {
    Optimizer optimizer(slices.sourceFor(slice), config, noTampering, slice);
    Optimized part = optimizer.run();
    if (optimizer.hasTrampolines)
      return std::nullopt;
    append(edits, optimizer.edits);
    moveRewrittenLoopsDown(part.report, addedLines);
    addedLines += linesOf(part.assembly) - linesOf(source.text());
    std::string().swap(part.assembly);
    if (!whole) {
      whole = std::move(part);
      continue;
    }
    append(whole->report.kernels, part.report.kernels);
    append(whole->report.findings, part.report.findings);
    append(whole->diagnostics, part.diagnostics);
    whole->printed += part.printed;
    whole->proofFailed = whole->proofFailed || part.proofFailed;
    whole->loopsTried += part.loopsTried;
  }
  if (whole)
    whole->assembly = applyEdits(source.text(), std::move(edits));
  return whole;
}

Optimized optimize(Source source, const Config &config,
                   const std::function<void(std::string &)> &tamper) {
  if (holdsParts(source.text())) {
    OptimizedParts parts = optimizeParts({source.name(), source.text()}, config);
    parts.assembly = join(piecesOf(source.text(), parts.patches), "");
    return std::move(parts);
  }
  if (std::optional<Diagnostic> warning = foreignTarget(source, config, "copied unchanged"))
    return {source.text(),
            {source.name(), processorOf(findTargetId(source, config.request.mcpu)), true},
            {*warning}};
  if (source.text().size() > LargestWholeText && !config.request.fixes && !tamper)
    if (std::optional<Optimized> sliced = optimizeInSlices(source, config, SliceBytes))
      return std::move(*sliced);
  if (!config.request.fixes)
    return Optimizer(std::move(source), config, tamper).run();
  Fixed fixed = fixFaults(source, config);
  Optimized result = Optimizer({source.name(), fixed.text, source.origin()}, config, tamper).run();
  if (fixed.outcome)
    result.diagnostics.insert(result.diagnostics.begin(), *fixed.outcome);
  result.proofFailed = result.proofFailed || fixed.proofFailed;
  return result;
}

} // namespace gcnweave
