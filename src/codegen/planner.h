// Runs the passes on one loop, for any setting of the knobs.
#pragma once

#include "codegen/emit/code.h"
#include "codegen/schedule/anneal.h"
#include "model/simulator.h"
#include "region/body.h"

#include <map>

namespace gcnweave {

struct Candidate {
  Knobs knobs;
  Schedule schedule;
};

/// Its const members may run side by side.
class Planner {
public:
  /// The body after some of the transforms, ready to be scheduled.
  struct Variant {
    Variant(const LoopContext &context, const Body &body);

    LoweredBody lowered;
    Graph graph;
  };

  explicit Planner(const LoopContext &context);

  /// Runs those of the transforms that the rule allows, and returns those that change the body.
  PassSet effectOf(PassSet transforms);
  /// The same, and makes their variant.
  PassSet prepare(PassSet transforms);
  /// The passes up to `interleave`. Empty if the knobs ask for too many registers. Their transforms
  /// must be those of a variant.
  std::optional<Candidate> schedule(const Knobs &knobs) const;
  /// The candidate's order, as nearly as another variant allows.
  Candidate transplanted(const Candidate &candidate, PassSet transforms) const;
  Candidate annealed(Candidate candidate, Annealing annealing) const;
  /// The remaining ones, up to `last`. Empty if the registers cannot be placed.
  std::optional<Code> generate(const Candidate &candidate, Extent extent,
                               Pass last = Pass::Align) const;
  /// The steady state alone, with virtual registers: an estimate that spares the allocator.
  Code sketch(const Candidate &candidate) const;
  std::vector<Step> steadyStateSteps(const Code &code) const;
  /// The prologue, one trip of the steady state, and the way out at its end.
  std::vector<Step> shortestRunSteps(const Code &code) const;
  /// The loop as one pass leaves it. A transform is shown even if the candidate does without it.
  std::string show(const Candidate &candidate, Pass pass);

  const LoopContext &context;

private:
  const Variant &variantOf(const Candidate &candidate) const;
  bool pipelines() const;
  /// The passes from `waits` to `last`.
  void finish(const Candidate &candidate, Extent extent, Pass last, Code &code) const;
  std::vector<Step> stepsOf(std::span<const Segment *const> segments, int address,
                            const Item *taken) const;

  /// Both by the transforms that changed them. A body is empty if its last one found nothing to do.
  std::map<PassSet, std::optional<Body>> bodies;
  std::map<PassSet, Variant> variants;
  LongForms longForms;
};

} // namespace gcnweave
