// The analyses of one function that several stages share.
#pragma once

#include "analysis/memory/lds_ranges.h"
#include "analysis/sync/counters.h"
#include "analysis/timing/costs.h"
#include "analysis/values/lane_addresses.h"

#include <mutex>
#include <ranges>

namespace gcnweave {

struct Analyses {
  Analyses(const Function &function, const Target &target);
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
  /// Whether it is meant for scratch, also where `scratch` cannot vouch for its base.
  bool isSpill(int index) const {
    return scratch[index] || function.code[index].desc->encoding.format == Format::Scratch;
  }
  /// It has no caller, and no code follows it.
  bool isWholeKernel() const { return function.isKernel() && cfg.rank[cfg.outside()] < 0; }

  /// These are worked out when they are first asked for, for the whole function at once.
  const std::map<int, LaneAddresses> &laneAddresses() const;
  const std::vector<AccessShape> &shapes() const;
  /// What is the same in every launch and every thread.
  const BlockStates<ThreadValues> &constants() const;

  const Function &function;
  const Target &target;
  Cfg cfg;
  /// The hot ones.
  std::vector<Loop> loops;
  std::vector<bool> fullExec;
  std::vector<bool> scratch;
  BlockStates<Counters> counters;
  LdsRanges lds;

private:
  mutable std::once_flag foundAddresses, foundShapes, solvedConstants;
  mutable std::map<int, LaneAddresses> addresses;
  mutable std::vector<AccessShape> accessShapes;
  mutable BlockStates<ThreadValues> constantValues;
};

} // namespace gcnweave
