// Global accesses of one block whose addresses differ by constants. Two addresses that differ
// modulo 2^32 differ, so only low words are followed, and no carry or wrap can mislead.
#pragma once

#include "analysis/memory/lds_ranges.h"

namespace gcnweave {

struct Analyses;

struct OffsetFromBase {
  /// A larger count of iterations may stand for several.
  static constexpr int MostIterations = 8;

  /// Whether no lane of this access shares a byte with any lane of `later` in the same wave.
  bool isDisjointFrom(const OffsetFromBase &later, Iterations apart) const;

  /// The first of the accesses that share the base.
  int base;
  uint32_t offset;
  /// The addresses of a wave's lanes lie within so many bytes of each other.
  uint32_t spread;
  /// Of one lane.
  uint32_t bytes;
  bool isInLoop;
  /// What the base grows by in each iteration, if that is a constant.
  std::optional<uint32_t> stride;
};

/// By instruction. Only for blocks that are in no loop, or are all of one.
std::map<int, OffsetFromBase> findOffsetsFromBases(const Analyses &analyses);

} // namespace gcnweave
