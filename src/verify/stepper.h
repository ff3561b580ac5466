// The state of both programs together, and what one instruction of either does to it.
#pragma once

#include "verify/accesses.h"

namespace gcnweave {

struct ProductState {
  /// BEFORE's locations, AFTER's, and then the inputs and the result of each owed event.
  std::vector<Term> terms;
  size_t termsOfEach;
  Ledger ledger;

  Locations before() { return Locations(std::span(terms).first(termsOfEach)); }
  Locations after() { return Locations(std::span(terms).subspan(termsOfEach, termsOfEach)); }
  size_t placeOf(size_t position) const { return 2 * (termsOfEach + position); }
  Term inputsOf(size_t position) const { return terms[placeOf(position)]; }
  Term resultOf(size_t position) const { return terms[placeOf(position) + 1]; }
};

class Stepper {
public:
  /// The first `slots` words of scratch are locations.
  Stepper(const Facts &beforeFacts, const Facts &afterFacts, const MemoryOrder &order, int slots);

  /// Both programs start with the same unknown values.
  ProductState start();
  /// Neither takes a branch. Both throw ProofFailure.
  void stepBefore(ProductState &state, int index);
  /// For work that BEFORE may have skipped, because no lane was on.
  void stepThroughIdleWork(ProductState &state, std::span<const int> work);
  void stepAfter(ProductState &state, int index);
  /// BEFORE takes both ways at once. Its waits in there count as run, which can only ask for more.
  void stepThroughSkip(ProductState &state, int branch, const Skip &skip);

  Terms terms;
  Executor before, after;

private:
  bool moveSlots(Executor &program, Locations locations, int index);
  Term resultOfEvent(const ProductState &state, Term inputs);
  bool settleWhole(ProductState &state, const IssuedEvent &event);
  bool settleByPieces(ProductState &state, const IssuedEvent &event);
  void pay(ProductState &state, const IssuedEvent &event,
           std::span<const Ledger::Payment> payments);
  [[noreturn]] void failUnmatched(const ProductState &state, const IssuedEvent &event) const;

  const MemoryOrder &order;
  int slots;
  /// What every access to a slot must add its offset to.
  std::optional<Term> scratchBase;
  /// Of AFTER. The ledger does not see those accesses, and a drained barrier must.
  std::set<int> barriersWithSlotsInFlight;
};

} // namespace gcnweave
