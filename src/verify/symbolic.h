// Runs instructions on terms. An instruction is an unknown function of what it reads, so two
// results are equal only if they were computed in the same way.
#pragma once

#include "analysis/facts.h"
#include "verify/terms.h"

namespace gcnweave {

/// Two terms for each register: its value in the lanes that are on, then in those that are off.
constexpr size_t RegisterTerms = size_t{2} * reg::Count;
using Registers = std::span<Term>;

class Executor {
public:
  Executor(const Facts &facts, Terms &terms);

  /// The instruction applied to all that it reads.
  Term inputs(int index, Registers registers);
  /// The register that an argument of `inputs` came from.
  int registerOfInput(int index, size_t argument) const;
  void writeResults(int index, Registers registers, Term result);
  /// For an instruction whose result follows from its inputs.
  void compute(int index, Registers registers);
  /// A register's value in all lanes.
  Term whole(int r, Registers registers);

  const Facts &facts;
  const std::vector<Instruction> &code;

private:
  template <class Visit> void forEachInput(int index, Visit visit) const;
  bool touchesAllLanes(int index) const;
  Term bothHalves(int r, Registers registers);

  Terms &terms;
  std::vector<int> operations;
  int select;
};

} // namespace gcnweave
