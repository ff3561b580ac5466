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

/// Which owed event an access of AFTER pays for, where BEFORE has several for the same words.
enum class Pairing : uint8_t {
  /// The first that is spelled alike.
  Alike,
  /// The first, also if it has another offset or width.
  Earliest
};

class Stepper {
public:
  /// The first `slots` words of scratch are locations.
  Stepper(const Analyses &beforeAnalyses, const Analyses &afterAnalyses, const MemoryOrder &order,
          int slots, Pairing pairing);

  /// Both programs start with the same unknown values.
  ProductState start();
  /// Neither takes a branch. Both throw ProofFailure.
  void stepBefore(ProductState &state, int index);
  /// For work that BEFORE may have skipped, because no lane was on.
  void stepThroughIdleWork(ProductState &state, std::span<const int> work);
  void stepAfter(ProductState &state, int index);
  /// Throws ProofFailure if an access of other code may have yet to land in one.
  void useRegistersAfter(const ProductState &state, int index) const;
  /// BEFORE takes both ways at once. Its waits in there count as run, which can only ask for more.
  void stepThroughSkip(ProductState &state, int branch, const Skip &skip);

  Terms terms;
  EmptyLanes emptyLanes;
  Executor before, after;

private:
  bool moveSlots(Executor &program, Locations locations, int index);
  Term resultOfEvent(const ProductState &state, Term inputs);
  void settle(ProductState &state, const IssuedEvent &event);
  /// With the first so many owed events.
  bool settleByPieces(ProductState &state, const IssuedEvent &event, size_t among);
  bool keepsOrderOfWords(const ProductState &state, const IssuedEvent &store,
                         std::span<const Ledger::Payment> payments, bool isInOrder) const;
  void pay(ProductState &state, const IssuedEvent &event,
           std::span<const Ledger::Payment> payments);
  [[noreturn]] void failUnmatched(const ProductState &state, const IssuedEvent &event) const;

  const MemoryOrder &order;
  int slots;
  Pairing pairing;
  /// Of AFTER. The ledger does not see those accesses, and a drained barrier must.
  std::set<int> barriersWithSlotsInFlight;
};

} // namespace gcnweave
