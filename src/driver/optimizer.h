// The phases of `opt` for one text, or for some of its functions.
#pragma once

#include "driver/analyzed_file.h"
#include "driver/optimize.h"
#include "search/launch_check.h"
#include "search/loop_decisions.h"

namespace gcnweave {

class Optimizer {
public:
  /// Reads and lints. Throws InputError.
  Optimizer(Source source, const Config &config, FunctionRange among = {});

  const Source &source() const { return file.source; }
  /// The findings that an urgent nop mends, unless the options keep `opt` from adding any.
  std::vector<Diagnostic> missingNops() const;

  /// Looks for a better schedule of each loop, and of the code round them. Nothing that it finds is
  /// trusted.
  void search();
  std::span<LoopDecision> decisionsFor(size_t function) { return work[function].decisions; }
  /// Prints what was decided, keeps what can be proved, and reports on it.
  Optimized finish();

  /// What turns the source into the result.
  std::vector<TextEdit> edits;

private:
  struct Work {
    std::vector<LoopDecision> decisions;
    /// Of the woven loops, the first `proved` are known to be right, and the first `tried` are in
    /// the text. After a failure, bisection finds the one to blame, which is among the first
    /// `failing`.
    size_t proved = 0, tried = SIZE_MAX, failing = SIZE_MAX;
    /// They are in the text only while all the woven loops are, and go first if anything fails.
    std::vector<WovenStretch> stretches;
    /// Where the first of them started, and why they went.
    std::optional<std::pair<int, Diagnostic>> stretchFailure;
    bool edited = false;
    /// Its first rewrite lost in some launch, so it has been searched again.
    bool isForFewTrips = false;
    FunctionEdits printed;
    /// Of the kernel with all its woven loops, if it has been asked since one was dropped.
    std::optional<LaunchVerdict> verdict;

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
  bool mayWeaveStretches(size_t index) const;
  void reportUnproved(size_t index, int instruction, const std::string &what, Diagnostic failure);
  /// Makes the new text, and reads it. Returns what is wrong with it as a whole.
  std::vector<Diagnostic> print();
  /// Returns whether it dropped the rewrite of a kernel whose launch gains nothing by it.
  bool dropWhatDoesNotPay();
  /// Returns true once the text holds every rewrite that can be proved, and no other.
  bool prove(const std::vector<Diagnostic> &general);
  void dropLastTried(size_t index, Diagnostic failure);
  void describe();

  AnalyzedFile analyzed;
  const AsmFile &file;
  const Request &request;
  RewriteOptions options;
  std::vector<Work> work;
  std::unique_ptr<AsmFile> after;
  Optimized result;
};

} // namespace gcnweave
