// A pipeline laid out trip by trip, so that each run of an instruction is a site of its own for the
// placers of waits and nops. The trips share their paddings. A site's tag is its index.
#pragma once

#include "codegen/emit/code.h"

namespace gcnweave {

class PipelinePaths {
public:
  enum class Parts : uint8_t { SteadyState, WithPrologue, WithEpilogues };

  /// What a site stands for.
  struct Visit {
    const Segment *segment;
    /// Null at the segment's end.
    const Item *item;
    /// The number that the item's iteration counts from.
    int trip;
    /// The site ahead of it, or -1.
    int previous;
    /// In an epilogue: the site of the branch that leads there. Otherwise -1.
    int exit;
  };

  PipelinePaths(Code &code, int trips, Parts parts);

  SiteGraph graph;
  /// By site.
  std::vector<Visit> visits;

private:
  /// Each returns the last block so far, and goes on from the block `from`.
  int addSegment(Segment &segment, int trip, int from, int exit);
  int addBlock(int from);

  Code &code;
  Parts parts;
};

/// The steady state is padded for its own needs, and the way in should not add to that. So this
/// ends the prologue with the first of the `bridges` with which `place` leaves the steady state as
/// it is, or else with the last.
void chooseBridge(Code &code, std::span<const Padding> bridges, const std::function<void()> &place);

} // namespace gcnweave
