// Runs the passes on one loop, for any setting of the knobs.
#pragma once

#include "model/simulator.h"
#include "rewrite/emit/code.h"
#include "rewrite/form/body.h"

#include <deque>

namespace gcnweave {

struct Candidate {
  Knobs knobs;
  Schedule schedule;
};

class Planner {
public:
  /// The body after some of the transforms, ready to be scheduled.
  struct Variant {
    Variant(const LoopContext &context, Body body, PassSet transforms);

    Body body;
    /// Those that changed it.
    PassSet transforms;
    LoweredBody lowered;
    Graph graph;
  };

  explicit Planner(const LoopContext &context);

  /// Runs those of the transforms that the rule allows. Each result is kept.
  const Variant &variantWith(PassSet transforms);
  /// The passes up to `interleave`. Empty if the knobs ask for too many registers.
  std::optional<Candidate> schedule(const Knobs &knobs);
  /// The remaining ones, up to `last`. Empty if the registers cannot be placed.
  std::optional<Code> realize(const Candidate &candidate, Extent extent, Pass last = Pass::Align);
  std::vector<Step> steadyStateSteps(const Code &code) const;
  /// The prologue, one trip of the steady state, and the way out at its end.
  std::vector<Step> shortestRunSteps(const Code &code) const;
  /// The loop as one pass leaves it. A transform is shown even if the candidate does without it.
  std::string show(const Candidate &candidate, Pass pass);

  const LoopContext &context;

private:
  std::vector<Step> stepsOf(std::span<const Segment *const> segments, int address,
                            const Item *taken) const;

  std::deque<Variant> variants;
  /// What each transform makes of each variant.
  std::map<std::pair<const Variant *, Pass>, const Variant *> successors;
};

} // namespace gcnweave
