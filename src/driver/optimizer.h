// The phases of `opt` for one text, or for some of its functions.
#pragma once

#include "driver/draft.h"
#include "driver/optimize.h"
#include "search/launch_check.h"
#include "search/loop_decisions.h"
#include "verify/product.h"

namespace gcnweave {

class Optimizer {
public:
  /// Reads and lints. Throws InputError.
  Optimizer(Source source, const Config &config, FunctionRange among = {});

  const Source &source() const { return file.source; }
  /// The findings that an urgent nop mends, unless the options keep `opt` from adding any.
  std::vector<Diagnostic> missingNops() const;

  /// Looks for a better schedule of each loop. Nothing that it finds is trusted.
  void search();
  std::span<LoopDecision> decisionsFor(size_t function) { return work[function].decisions; }
  /// Keeps the loops that pay and are proved, does the same for the code round them, and reports.
  Optimized finish();

  /// What turns the source into the result.
  const std::vector<TextEdit> &edits() const { return draft.edits; }

private:
  struct Work {
    std::vector<LoopDecision> decisions;
    /// Of the woven loops, the first `proved` are known to be right, and the first `tried` are in
    /// the text. After a failure, bisection finds the one to blame, which is among the first
    /// `failing`.
    size_t proved = 0, tried = SIZE_MAX, failing = SIZE_MAX;
    int stretches = 0;
    /// Its first rewrite lost in some launch, so it has been searched again.
    bool isForFewTrips = false;
    /// Made when it is first needed.
    std::optional<LaunchCheck> check;
    /// Of the kernel as it is rewritten so far, if it has been asked since a loop was dropped.
    std::optional<LaunchVerdict> verdict;
    /// For the rewrite of its loops.
    WeakStrategies weakStrategies;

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

  /// The lint finding that the proof cannot tell from a fault of the rewrite, if there is one.
  const Diagnostic *findingBehind(size_t index, const Diagnostic &failure) const;
  void choose();
  void weaveFunction(size_t index);
  void reportUnproved(size_t index, int instruction, const std::string &what, Diagnostic failure);
  LaunchCheck &checkOf(size_t index);
  /// The source with the loops that are to be tried.
  Draft draftOfLoops();
  /// Returns whether it dropped the rewrite of a kernel whose launch gains nothing by it.
  bool dropWhatDoesNotPay();
  /// By function.
  std::vector<std::vector<Diagnostic>> failuresOfLoops();
  /// Returns true once the text holds every rewrite that can be proved, and no other.
  bool proveLoops();
  void dropLastTried(size_t index, Diagnostic failure);

  /// A change to a kernel of the draft, which gets its place in the file and its analyses.
  using Proposal = std::function<std::optional<FunctionEdits>(size_t, const Analyses &)>;
  bool mayChangeWholeKernel(size_t index) const;
  struct Refined {
    bool isKept = false;
    /// Why the change, though it would have paid, was not proved.
    std::optional<Diagnostic> failure;
  };
  /// Adds to the draft each change that pays and is proved. Both vectors are by function.
  std::vector<Refined> refine(const std::vector<bool> &applies, const Proposal &propose);
  /// By function. `next` is the draft with those changes.
  std::vector<std::vector<Diagnostic>> failuresOf(const Draft &next,
                                                  const Draft::Changes &changes) const;
  /// Fills in the verdicts that are missing, and returns whether a change was dropped for one.
  bool dropLosingChanges(const Draft &next, Draft::Changes &changes,
                         std::vector<std::optional<LaunchVerdict>> &verdicts);
  void reportUnproved(std::span<const Refined> refined, const std::string &what);
  void lowerRegisters();
  std::vector<WovenStretch> stretchesOf(size_t index, const Analyses &kernel, bool isBold);
  void weaveOutsideLoops();

  void describe();

  AnalyzedFile analyzed;
  const AsmFile &file;
  const Request &request;
  RewriteOptions options;
  std::vector<Work> work;
  Draft draft;
  Optimized result;
};

} // namespace gcnweave
