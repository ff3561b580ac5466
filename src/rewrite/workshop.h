// Runs the passes on one loop, for any setting of the knobs.
#pragma once

#include "model/simulator.h"
#include "rewrite/code.h"

namespace gcnweave {

struct Candidate {
  Knobs knobs;
  Schedule schedule;
};

class Workshop {
public:
  struct Variant {
    Body body;
    Graph graph;
    /// The last pass that made it; empty for the body as it was.
    std::optional<Pass> madeBy;
    /// The variant that it was made from.
    int parent;
  };

  explicit Workshop(const Site &site);

  /// The passes up to `interleave`. Empty if the knobs ask for too many registers.
  std::optional<Candidate> schedule(const Knobs &knobs) const;
  /// The remaining ones.
  std::optional<Code> realize(const Candidate &candidate, Extent extent) const;
  int prologueEnd(const Code &code) const;
  /// Where the kernel starts; what lies between the prologue and there is filled with nops.
  int kernelAddress(const Code &code) const;
  std::vector<Step> kernelSteps(const Code &code) const;
  /// The loop as it stands after one pass.
  std::string show(const AsmFile &file, const Candidate &candidate, Pass pass) const;

  const Site &site;
  /// Each is made from an earlier one.
  std::vector<Variant> variants;

private:
  OriginalWaits originalWaits;
};

} // namespace gcnweave
