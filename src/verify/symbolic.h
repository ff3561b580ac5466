// Runs one program's instructions on terms.
#pragma once

#include "analysis/analyses.h"
#include "analysis/cfg/skips.h"
#include "verify/empty_lanes.h"
#include "verify/terms.h"

namespace gcnweave {

/// The places that hold a value: the registers, VCC's zero flag, any slots of scratch, and then
/// those of `EmptyLanes`. Each has two terms: its value in the lanes that EXEC has on, and in those
/// that are off.
class Locations {
public:
  static constexpr int VccZero = reg::Count, FirstSlot = VccZero + 1;

  explicit Locations(std::span<Term> terms) : terms(terms) {}
  static size_t termsFor(int slots) { return 2 * static_cast<size_t>(FirstSlot + slots); }
  static bool hasLanes(int location) { return location < reg::Sgpr0 || location >= FirstSlot; }

  std::span<Term> all() const { return terms; }
  int count() const { return static_cast<int>(terms.size() / 2); }
  Term &on(int location) const { return terms[2 * location]; }
  Term &off(int location) const { return terms[2 * location + 1]; }

private:
  std::span<Term> terms;
};

class Executor {
public:
  Executor(const Analyses &analyses, std::vector<bool> fullExec, const EmptyLanes &emptyLanes,
           Terms &terms);

  /// Runs an ALU instruction.
  void compute(int index, Locations locations);
  /// What the work changes becomes a choice between the two values, by what the branch tests.
  void computeBothWays(int branch, const Skip &skip, Locations locations);
  /// An event as one term: its signature, applied to the registers of `inputsOf`.
  Term describeEvent(int index, Locations locations);
  /// An access's vector address comes first, and its data last.
  std::vector<int> inputsOf(int index) const;
  /// `words` has a term for each register that the instruction writes.
  void write(int index, Locations locations, std::span<const Term> words);
  /// The parts of an event's result.
  void writeResult(int index, Locations locations, Term result);
  /// Sets a location in the lanes that are on.
  void assign(int index, Locations locations, int location, Term value) const;
  /// A location's value in all lanes.
  Term whole(int location, Locations locations);
  /// What a lane with no thread starts with.
  Term noData() { return terms.apply(terms.function("no data"), {}); }
  std::string nameOf(int location) const;

  const Analyses &analyses;
  const std::vector<Instruction> &code;

private:
  bool touchesAllLanes(int index) const;
  bool writesAllLanes(int index) const;
  bool reachesEmptyLanes(int index) const;
  void moveEmptyLanes(int index, Locations locations);
  Term read(int index, Locations locations, int r);
  const std::vector<Terms::Head> &headsOf(const InstructionDesc &desc);
  void partByExec(Locations locations) const;
  void updateVccZero(const Instruction &instruction, Locations locations);

  std::vector<bool> fullExec;
  const EmptyLanes &emptyLanes;
  Terms &terms;
  std::unordered_map<const InstructionDesc *, std::vector<Terms::Head>> heads;
  std::vector<Term> values, arguments;
};

} // namespace gcnweave
