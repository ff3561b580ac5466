// The analyses of one function that several stages share.
#pragma once

#include "analysis/counters.h"
#include "analysis/lds_ranges.h"

#include <ranges>

namespace gcnweave {

struct Facts {
  Facts(const Function &function, const Target &target);
  Facts(const Facts &) = delete;
  Facts &operator=(const Facts &) = delete;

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
    return scratch[index] || function.code[index].form->encoding.format == Format::Scratch;
  }
  /// It has no caller, and no code follows it.
  bool isWholeKernel() const { return function.isKernel() && cfg.rank[cfg.outside()] < 0; }

  const Function &function;
  const Target &target;
  Cfg cfg;
  /// The hot ones.
  std::vector<Loop> loops;
  std::vector<bool> fullExec;
  std::vector<bool> scratch;
  BlockStates<Counters> counters;
  LdsRanges lds;
};

} // namespace gcnweave
