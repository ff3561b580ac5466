// All that a report shows of one file. The views in this folder turn it into text.
#pragma once

#include "analysis/analyses.h"
#include "analysis/memory/assumptions.h"
#include "analysis/timing/occupancy.h"
#include "model/launch_model.h"
#include "model/profile.h"

namespace gcnweave {

/// A line of the input, or an address in a binary.
struct Position {
  int line = 0;
  std::optional<uint64_t> address = {};

  /// `line 12` or `0x1b40`.
  std::string text() const;
};

struct Renaming {
  /// In the instruction's text.
  int at, length;
  std::string oldName;
};

struct ListedInstruction {
  Position at;
  std::string text;
  /// From `.loc`, as `gemm.hip:41`; empty if there is none.
  std::string source;
  Cost cost;
  bool isSpill = false;
  /// In a rewritten loop: its place in the original's listing, or -1, the registers that differ,
  /// and how many trips behind it runs.
  int origin = -1;
  std::vector<Renaming> renamed = {};
  int stage = 0;
  /// From a trace, for one iteration.
  double measuredCycles = 0;
};

struct LoopTiming {
  int wavesPerSimd = 0;
  int workgroups = 0;
  bool staggered = false;
  Profile profile;
  /// The same with one wave on each SIMD.
  Profile alone;
  std::vector<ListedInstruction> listing;
  /// From a trace, for one iteration.
  std::optional<double> measuredCycles;

  /// Places in the listing, worst first. Waiting for a busy unit is not a stall of this kind.
  std::vector<int> worstStalls(size_t most) const;
  /// The part of the memory waits that is spent on reloads.
  double spillWaitCycles() const;
};

struct Advice {
  std::string id, message;
  /// Modelled, for the same work.
  double speedup = 1;
  /// A place in the listing that it is about, or -1.
  int place = -1;
  /// The same with the latency and the workgroups of the launch, where that was modelled.
  std::optional<double> speedupInLaunch = {};
  /// Of the whole launch. Only a kernel has one.
  std::optional<double> launchSpeedup = {};

  double rank() const { return launchSpeedup.value_or(speedup); }
};

struct LoopReport {
  std::string label;
  Position at;
  int blocks = 0;
  int mfmas = 0;
  /// Its figures count one trip of each loop inside it.
  bool holdsLoops = false;
  LoopTiming before;
  /// Set only if the loop was rewritten, and that was proved.
  std::optional<LoopTiming> after;
  std::string rule;
  int stages = 1;
  /// How many of the original's iterations one of the new loop does.
  int copies = 1;
  /// Where the rewrite gains most, as in "slow memory and one workgroup", and by what factor.
  std::string bestCase;
  double bestSpeedup = 1;
  /// The least trip count at which it is no slower in that case.
  int paysFrom = 1;
  bool overrulesPriorities = false;
  /// Why it was left alone.
  std::string reason;
  /// As in `Loop`.
  double hotness = 0;
  /// On the loop as it ends up, the best first.
  std::vector<Advice> advice = {};
  /// Of a rewritten loop: its label there, and the passes that changed it.
  std::string newLabel = {};
  std::vector<std::string> transforms = {};

  const LoopTiming &latest() const { return after ? *after : before; }
  bool isHotterThan(const LoopReport &other) const {
    return std::pair(mfmas > 0, hotness) > std::pair(other.mfmas > 0, other.hotness);
  }
  /// For the same work, also where occupancy was traded away.
  double speedup() const;
};

struct Usage {
  Resources resources;
  int64_t ldsBytes = 0;
  /// It may get more LDS at launch, and no one said how much.
  bool ldsIsLowerLimit = false;
  Occupancy occupancy;
  /// The one that is modelled. `resources` has the most that the kernel allows.
  int workgroupSize = 0;
};

struct RegionReport {
  std::string_view kind;
  Position at;
  /// Of a loop.
  std::string label;
  double runs, share;
  /// The first wave's first way through it, if that was asked for. An innermost loop has none.
  std::optional<LoopTiming> timing = {};
};

struct LaunchReport {
  LaunchTime time;
  std::string card;
  std::vector<std::string> assumed;
  /// Those that run, in the order of the code.
  std::vector<RegionReport> regions;
};

struct KernelReport {
  std::string name;
  Function::Type type;
  Usage before;
  std::optional<Usage> after;
  std::vector<LoopReport> loops;
  /// In a file that holds parts: the part's name and target.
  std::string part, target;
  std::optional<uint64_t> address;
  Evidence evidence = Evidence::Text;
  /// How many stretches outside its loops were rewritten.
  int stretches = 0;
  /// Only a kernel has one.
  std::optional<LaunchReport> launch, launchAfter;

  /// Of the whole launch.
  double speedup() const;
  const LaunchReport *latestLaunch() const;
  /// The loop's part of a wave's time, in its latest form.
  double shareOf(const LoopReport &loop) const;
  /// Makes it say that no loop was rewritten after all.
  void withdrawRewrites(const std::string &reason);
};

struct Report {
  std::string file;
  std::string target;
  /// From `opt`, not from `analyze`.
  bool rewriting = false;
  std::vector<std::string> assumptions;
  std::vector<KernelReport> kernels;
  std::vector<Diagnostic> findings;
  /// What `.include` and `.incbin` brought in.
  std::vector<std::string> includedFiles;
  /// Also those that were not selected.
  std::vector<std::string> functionNames;
  /// As in `LaunchModel::optionsUsedBy`.
  std::set<std::string> usedOptions = {};
  /// The file that the lines of rewritten code belong to.
  std::string output = {};

  /// One for each kernel.
  std::vector<std::string> shortNames() const;
};

/// Measures functions of one file with the model.
class Surveyor {
public:
  Surveyor(const AsmFile &file, const LaunchModel &model);

  Usage usageOf(const Analyses &analyses) const;
  LoopTiming timingOf(const Analyses &analyses, const Loop &loop) const;
  LaunchReport launchOf(const Analyses &analyses) const;
  LaunchReport launchOf(const Analyses &analyses, LaunchTime time,
                        std::vector<std::string> assumed) const;
  /// With no launch yet, and an entry for each of `analyses.loops`, in their order.
  KernelReport survey(const Analyses &analyses) const;

private:
  LoopReport survey(const Analyses &analyses, const Loop &loop) const;
  ListedInstruction listed(const Analyses &analyses, int index, Cost cost) const;
  /// By region.
  std::vector<std::optional<LoopTiming>>
  timingsOfRegions(const Analyses &analyses, std::span<const TimedInstruction> wave) const;
  Position positionOf(const Instruction &instruction) const;
  /// Of its label, if it has one.
  Position startOf(const Function &function, int index) const;
  std::string sourceOf(const Function &function, const Instruction &instruction) const;

  const AsmFile &file;
  const LaunchModel &model;
  const Costs &costs;
  const Launches &launches;
  std::map<std::string, std::string> sourceFiles;
  std::vector<const Statement *> locations;
};

} // namespace gcnweave
