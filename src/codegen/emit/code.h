// A scheduled loop written out: a prologue that fills the pipeline, the steady state, and for each
// branch an epilogue that finishes the work which the original would have done by then.
#pragma once

#include "codegen/emit/long_forms.h"
#include "codegen/emit/padding.h"
#include "codegen/schedule/schedule.h"

namespace gcnweave {

struct Item {
  Op op;
  /// The iteration that it works for. In the steady state and its epilogues, relative to the trip.
  int iteration = 0;
  /// For a conditional branch, the epilogue that it leaves through.
  std::optional<size_t> epilogue = {};
  Padding padding = {};
  /// The branch of its skip leads to just behind it.
  bool endsSkip = false;
  /// It is packed, and is to become two halves once it has its registers.
  bool splits = false;
};

struct Segment {
  std::vector<Item> items;
  Padding atEnd;
  /// For an epilogue, the exit that it leads to, and that exit's instruction.
  size_t exit = 0;
  int destination = 0;
};

struct Code {
  Segment prologue, steadyState;
  std::vector<Segment> epilogues;
  /// How many trips the prologue runs.
  int depth = 0;
  RegisterCounts registers;
  /// What the kernel needs for the evictions; 0 if there are none.
  int scratchBytes = 0;
  /// Bytes of nops between the prologue and the steady state, and where that then starts.
  int filler = 0, steadyStateAddress = 0;
};

Code expand(const LoweredBody &body, const Graph &graph, const Schedule &schedule);
/// Leaves out the trips of the prologue and the epilogues.
Code expandSteadyState(const LoweredBody &body, const Graph &graph, const Schedule &schedule);

/// The part of the `unpack` pass that chooses for each instruction.
void splitPacked(const Target &target, Code &code);

/// A search needs only the steady state, which does not depend on the rest.
enum class Extent : uint8_t { SteadyState, Whole };

/// The `waits` pass.
void insertWaits(const LoopContext &context, const LoweredBody &body, int settledCycles,
                 Extent extent, Code &code);
/// The `nops` pass.
void insertNops(const LoopContext &context, const LoweredBody &body, Extent extent, Code &code);

/// Calls `visit` with each instruction of a segment, padding included.
template <class Visit> void forEachInstruction(const Segment &segment, Visit visit) {
  auto pad = [&](const Padding &padding) {
    if (padding != Padding{})
      std::ranges::for_each(instructionsOf(padding), visit);
  };
  for (const Item &item : segment.items) {
    pad(item.padding);
    visit(item.op.instruction);
  }
  pad(segment.atEnd);
}
int bytesOf(const Segment &segment);

/// Finds where the steady state starts. With `align`, that is where it runs fastest, and some of
/// its instructions may take a longer encoding.
void layOut(const LoopContext &context, const LongForms &longForms, bool align, Code &code);

} // namespace gcnweave
