#include "verify/stepper.h"

#include "analysis/memory/scratch_slots.h"
#include "verify/failure.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr uint32_t LastThread = 1023;

Ledger::Pieces allPiecesOf(const InstructionDesc &desc) {
  return (Ledger::Pieces{1} << piecesOf(desc)) - 1;
}

/// If BEFORE turns on lanes that have no thread, they may hold data, which AFTER must keep too.
std::vector<bool> fullExecOfAfter(const Analyses &before, const Analyses &after) {
  bool losesLanes = after.fullExec[0] && !before.fullExec[0];
  return losesLanes ? std::vector<bool>(after.fullExec.size()) : after.fullExec;
}

} // namespace

Stepper::Stepper(const Analyses &beforeAnalyses, const Analyses &afterAnalyses,
                 const MemoryOrder &order, int slots, Pairing pairing)
    : emptyLanes(beforeAnalyses, afterAnalyses, Locations::FirstSlot + slots),
      before(beforeAnalyses, beforeAnalyses.fullExec, emptyLanes, terms),
      after(afterAnalyses, fullExecOfAfter(beforeAnalyses, afterAnalyses), emptyLanes, terms),
      order(order), slots(slots), pairing(pairing) {
  if (slots == 0)
    return;
  auto isScratch = [&](const InFlight &entry) {
    return afterAnalyses.scratch[afterAnalyses.indexOf(entry.access)];
  };
  visitForward(
      afterAnalyses.cfg, afterAnalyses.counters,
      [&](Counters &state, int i) { state.step(after.code[i]); },
      [&](const Counters &state, int i) {
        if (after.code[i].desc->isHardwareBarrier() &&
            (state.hasUnlistedStores() || std::ranges::any_of(state.pending, isScratch)))
          barriersWithSlotsInFlight.insert(i);
      });
}

ProductState Stepper::start() {
  ProductState state{.termsOfEach = Locations::termsFor(slots + emptyLanes.count())};
  state.terms.resize(2 * state.termsOfEach);
  const Function &function = before.analyses.function;
  bool numbered =
      function.descriptor && function.descriptorValue("system_vgpr_workitem_id").value_or(0) == 0;
  for (int location = 0; location < state.before().count(); ++location) {
    Term value =
        numbered && location == reg::Vgpr0 ? terms.bounded("thread", LastThread) : terms.variable();
    if (location >= Locations::FirstSlot + slots)
      value = before.noData();
    for (Locations side : {state.before(), state.after()})
      side.on(location) = side.off(location) = value;
  }
  if (!function.isKernel())
    state.ledger.unseen.assumeAny();
  return state;
}

/// Returns false if the instruction is not a spill or a reload.
bool Stepper::moveSlots(Executor &program, Locations locations, int index) {
  std::optional<RegRange> words = slots > 0 ? slotsOf(program.analyses, index) : std::nullopt;
  if (!words)
    return false;
  const Instruction &instruction = program.code[index];
  bool stores = instruction.desc->has(Stores);
  int first = instruction.find(stores ? Role::Data : Role::Result)->regs.first;
  for (int word = 0; word < words->count; ++word) {
    int slot = Locations::FirstSlot + words->first + word, r = first + word;
    program.assign(index, locations, stores ? slot : r, locations.on(stores ? r : slot));
  }
  return true;
}

void Stepper::stepBefore(ProductState &state, int index) {
  const InstructionDesc &desc = *before.code[index].desc;
  state.ledger.unseen.useBefore(before.code[index]);
  if (desc.isAlu())
    return before.compute(index, state.before());
  if (desc.kind() == Kind::Wait)
    return state.ledger.waitBefore(desc.waits());
  if (!desc.isEvent())
    return;
  if (moveSlots(before, state.before(), index))
    return state.ledger.countBefore(desc);
  Term inputs = before.describeEvent(index, state.before());
  state.ledger.issueBefore(index, before.code[index], allPiecesOf(desc));
  Term result = resultOfEvent(state, inputs);
  state.terms.insert(state.terms.end(), {inputs, result});
  before.writeResult(index, state.before(), result);
}

void Stepper::stepThroughIdleWork(ProductState &state, std::span<const int> work) {
  RegSet written;
  for (int index : work) {
    stepBefore(state, index);
    for (const Operand &operand : before.code[index].operands)
      if (operand.writes)
        written.add(operand.regs);
  }
  auto forget = [&](int location) {
    state.before().on(location) = state.before().off(location) = terms.variable();
  };
  for (int r = reg::Sgpr0; r < reg::Count; ++r)
    if (written.has(r))
      forget(r);
  if (written.hasAny(VccPair))
    forget(Locations::VccZero);
}

/// For the newest owed event. A load that could move up to an equal one reads what that does, so
/// either may stand for the other.
Term Stepper::resultOfEvent(const ProductState &state, Term inputs) {
  const std::vector<Ledger::Event> &owed = state.ledger.owed;
  const Access &access = order.accessAt(owed.back().index);
  if (!order.isRepeatable(access))
    return terms.variable();
  size_t twin = owed.size() - 1;
  while (twin > 0 && !terms.same(state.inputsOf(twin - 1), inputs))
    --twin;
  if (twin-- == 0)
    return terms.variable();
  for (size_t i = twin; i + 1 < owed.size(); ++i)
    if (!order
             .orderRule(order.accessAt(owed[i].index), access, owed[i].iterationsUntil(owed.back()))
             .empty())
      return terms.variable();
  return state.resultOf(twin);
}

void Stepper::useRegistersAfter(const ProductState &state, int index) const {
  if (std::optional<int> r = state.ledger.unseen.pendingRegisterOf(after.code[index]))
    throw ProofFailure("wait-obligation",
                       fmt::format("{} is used while a load of other code may be in flight into "
                                   "it; wait for all accesses first",
                                   registerName({*r, 1})),
                       {}, index);
}

void Stepper::stepAfter(ProductState &state, int index) {
  const InstructionDesc &desc = *after.code[index].desc;
  useRegistersAfter(state, index);
  if (desc.isAlu())
    return after.compute(index, state.after());
  if (desc.kind() == Kind::Wait)
    return state.ledger.waitAfter(desc.waits());
  if (!desc.isEvent())
    return;
  if (moveSlots(after, state.after(), index))
    return state.ledger.countAfter(desc);
  settle(state, {after, index, after.describeEvent(index, state.after())});
}

void Stepper::stepThroughSkip(ProductState &state, int branch, const Skip &skip) {
  before.computeBothWays(branch, skip, state.before());
  for (int index : skip.work)
    if (before.code[index].kind() == Kind::Wait)
      stepBefore(state, index);
}

void Stepper::settle(ProductState &state, const IssuedEvent &event) {
  const std::vector<Ledger::Event> &owed = state.ledger.owed;
  Ledger::Pieces all = allPiecesOf(event.desc());
  size_t alike = 0;
  while (alike < owed.size() &&
         (!terms.same(state.inputsOf(alike), event.inputs) || owed[alike].pieces != all))
    ++alike;
  bool hasAlike = alike < owed.size();
  if ((!hasAlike || pairing == Pairing::Earliest) && settleByPieces(state, event, alike))
    return;
  if (!hasAlike)
    failUnmatched(state, event);
  Term result = state.resultOf(alike);
  pay(state, event, std::array{Ledger::Payment{alike, all}});
  after.writeResult(event.index, state.after(), result);
}

bool Stepper::settleByPieces(ProductState &state, const IssuedEvent &event, size_t among) {
  const std::vector<Ledger::Event> &owed = state.ledger.owed;
  std::map<size_t, Ledger::Pieces> paid;
  std::vector<Term> words;
  bool isInOrder = true;
  auto findPiece = [&](int piece) {
    for (size_t i = 0; i < among; ++i) {
      IssuedEvent original{before, owed[i].index, state.inputsOf(i)};
      Ledger::Pieces open = owed[i].pieces & ~(paid.contains(i) ? paid[i] : 0);
      for (int theirs = 0; theirs < piecesOf(original.desc()); ++theirs)
        if ((open >> theirs & 1) != 0 && samePiece(terms, original, theirs, event, piece)) {
          paid[i] |= Ledger::Pieces{1} << theirs;
          isInOrder = isInOrder && theirs == piece;
          words.push_back(terms.part(state.resultOf(i), theirs));
          return true;
        }
    }
    return false;
  };
  for (int piece = 0; piece < piecesOf(event.desc()); ++piece)
    if (!findPiece(piece))
      return false;

  std::vector<Ledger::Payment> payments;
  for (auto [position, pieces] : paid) {
    // Only an access of the same width is atomic as the original may have to be.
    const InstructionDesc &original = *before.code[owed[position].index].desc;
    if (order.accessAt(owed[position].index).mayRace() &&
        (paid.size() > 1 || original.mnemonic != event.desc().mnemonic))
      return false;
    payments.push_back({position, pieces});
  }
  if (event.desc().has(Stores) && !keepsOrderOfWords(state, event, payments, isInOrder))
    return false;
  pay(state, event, payments);
  if (words.size() == 1)
    after.writeResult(event.index, state.after(), words[0]);
  else
    after.write(event.index, state.after(), words);
  return true;
}

/// Where the lanes of one store overlap, the order in which it writes its words decides what stays.
bool Stepper::keepsOrderOfWords(const ProductState &state, const IssuedEvent &store,
                                std::span<const Ledger::Payment> payments, bool isInOrder) const {
  return std::ranges::all_of(payments, [&](const Ledger::Payment &payment) {
    IssuedEvent original{before, state.ledger.owed[payment.position].index,
                         state.inputsOf(payment.position)};
    bool isAlike = isInOrder && original.desc().mnemonic == store.desc().mnemonic;
    return isAlike || piecesOf(original.desc()) == 1 || lanesCannotOverlap(terms, original);
  });
}

void Stepper::pay(ProductState &state, const IssuedEvent &event,
                  std::span<const Ledger::Payment> payments) {
  std::vector<size_t> paidUp;
  for (const Ledger::Payment &payment : payments)
    if (payment.pieces == state.ledger.owed[payment.position].pieces)
      paidUp.push_back(payment.position);
  int original = state.ledger.owed[payments[0].position].index;
  if (order.accessAt(original).drainedBarrier && barriersWithSlotsInFlight.contains(event.index))
    throw ProofFailure(
        "wait-obligation",
        "a scratch access may be in flight at a barrier that the original drains for", original,
        event.index);
  bool unordered =
      payments.size() > 1 && event.desc().has(Stores) && lanesCannotOverlap(terms, event);
  state.ledger.settle(payments, unordered, event.index, after.code[event.index], order,
                      before.analyses);
  for (size_t position : std::views::reverse(paidUp)) {
    auto entry = state.terms.begin() + static_cast<ptrdiff_t>(state.placeOf(position));
    state.terms.erase(entry, entry + 2);
  }
}

void Stepper::failUnmatched(const ProductState &state, const IssuedEvent &event) const {
  const InstructionDesc &desc = event.desc();
  const std::vector<Ledger::Event> &owed = state.ledger.owed;
  std::vector<Term> got = terms.argumentsOf(event.inputs);
  for (size_t i = 0; i < owed.size(); ++i) {
    std::vector<Term> wanted = terms.argumentsOf(state.inputsOf(i));
    if (before.code[owed[i].index].desc->signature != desc.signature || got.size() != wanted.size())
      continue;
    size_t argument =
        std::ranges::mismatch(got, wanted, [&](Term a, Term b) { return terms.same(a, b); }).in1 -
        got.begin();
    if (argument < got.size())
      throw ProofFailure("different-value",
                         fmt::format("{} may give {} another value than {} does in the original",
                                     after.nameOf(after.inputsOf(event.index)[argument]),
                                     desc.mnemonic,
                                     before.nameOf(before.inputsOf(owed[i].index)[argument])),
                         owed[i].index, event.index);
  }
  throw ProofFailure("extra-access",
                     fmt::format("the original runs no such '{}' at this point",
                                 after.code[event.index].describe()),
                     owed.empty() ? ProofFailure::Where{} : owed[0].index, event.index);
}

} // namespace gcnweave
