// The analyses of one function that several stages share.
#pragma once

#include "analysis/memory/lds_ranges.h"
#include "analysis/paths/dispatch.h"
#include "analysis/sync/counters.h"
#include "analysis/timing/costs.h"
#include "analysis/values/lane_addresses.h"
#include "analysis/values/waterfalls.h"

#include <mutex>
#include <ranges>

namespace gcnweave {

struct Analyses {
  /// With a dispatch, each loop's path is its common one. A proof takes none.
  Analyses(const Function &function, const Target &target, const Dispatch *dispatch = nullptr);
  Analyses(const Analyses &) = delete;
  Analyses &operator=(const Analyses &) = delete;

  int indexOf(const Instruction *instruction) const {
    return static_cast<int>(instruction - function.code.data());
  }
  /// The label of a loop's header.
  std::string nameOf(const Loop &loop) const {
    return function.labelAt(cfg.blocks[loop.header].begin);
  }
  auto innermostLoops() const { return loops | std::views::filter(&Loop::innermost); }
  bool isInHotLoop(int index) const {
    return std::ranges::any_of(loops,
                               [&](const Loop &loop) { return loop.contains(cfg.blockOf[index]); });
  }
  /// Whether it is meant for scratch, also where `scratch` cannot vouch for its base.
  bool isSpill(int index) const {
    return scratch[index] || function.code[index].desc->encoding.format == Format::Scratch;
  }
  /// It has no caller, and no code follows it.
  bool isWholeKernel() const { return function.isKernel() && cfg.rank[cfg.outside()] < 0; }

  /// These are worked out when they are first asked for, for the whole function at once.
  const std::map<int, LaneAddresses> &laneAddresses() const;
  const std::vector<AccessShape> &shapes() const;

  const Function &function;
  const Target &target;
  NeedlessWaterfalls waterfalls;
  Cfg cfg;
  /// The hot ones.
  std::vector<Loop> loops;
  std::vector<bool> fullExec;
  std::vector<bool> scratch;
  BlockStates<Counters> counters;
  LdsRanges lds;

private:
  mutable std::once_flag foundAddresses, foundShapes;
  mutable std::map<int, LaneAddresses> addresses;
  mutable std::vector<AccessShape> accessShapes;
};

} // namespace gcnweave
