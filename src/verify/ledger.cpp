#include "verify/ledger.h"

#include "verify/failure.h"

#include <algorithm>
#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr size_t ManyInFlight = 512;

/// The rules ask only whether a distance is zero, and for its remainder by the number of phases. So
/// the count of iterations can wrap, far from zero, and the proof ends.
constexpr int IterationsWrapAt = 3 * LdsBytes::Phases;
/// The most iterations that are still told apart when very many accesses are in flight.
constexpr int RecentIterations = 2;

Ages oldestBefore(const Ledger::Event &event) {
  Ages ages = event.ageBefore;
  ages[Vmcnt] += event.spread;
  return ages;
}

/// How much older it is on vmcnt in AFTER, which is the same all through its spread.
int leadOf(const Ledger::Event &event) { return event.ageAfter[Vmcnt] - event.ageBefore[Vmcnt]; }

/// Of two entries for one event, the first breaks every rule that the second does: BEFORE
/// completes it no later, and AFTER no sooner.
bool isNoBetter(const Ledger::Event &first, const Ledger::Event &second) {
  return landsNoLater(oldestBefore(first), oldestBefore(second)) &&
         landsNoLater(second.ageAfter, first.ageAfter) &&
         first.completeFrom <= second.completeFrom && (first.isRenamed || !second.isRenamed) &&
         (first.spread == 0 || leadOf(first) <= leadOf(second));
}

/// Cuts the spread where the ages stop growing, so that there are only so many entries.
void limitSpread(Ledger::Event &event) {
  int youngest = std::min(event.ageBefore[Vmcnt], event.ageAfter[Vmcnt]);
  event.spread = std::min(event.spread, NoWait[Vmcnt] - youngest);
}

/// The entry that stands for just what these two do, if there is one.
std::optional<Ledger::Event> united(Ledger::Event first, Ledger::Event second) {
  if (second.ageBefore[Vmcnt] < first.ageBefore[Vmcnt])
    std::swap(first, second);
  int gap = second.ageBefore[Vmcnt] - first.ageBefore[Vmcnt];
  if (first.ageBefore[Vmcnt] < 0 || first.ageAfter[Vmcnt] < 0 || gap > first.spread + 1 ||
      leadOf(first) != leadOf(second) || first.ageBefore[Lgkmcnt] != second.ageBefore[Lgkmcnt] ||
      first.ageAfter[Lgkmcnt] != second.ageAfter[Lgkmcnt] ||
      first.completeFrom != second.completeFrom || first.isRenamed != second.isRenamed)
    return std::nullopt;
  first.spread = std::max(first.spread, gap + second.spread);
  return first;
}

std::tuple<int, int, int> identityOf(const Ledger::Event &event) {
  return {event.index, event.iterations, event.loopsEntered};
}

/// Only the last few are out of order, as a rule.
void sortByIdentity(std::vector<Ledger::Event> &events) {
  auto rest = std::ranges::is_sorted_until(events, {}, identityOf);
  std::ranges::stable_sort(rest, events.end(), {}, identityOf);
  std::ranges::inplace_merge(events, rest, {}, identityOf);
}

} // namespace

template <class Visit> void Ledger::forEachEvent(Visit visit) {
  std::ranges::for_each(owed, visit);
  std::ranges::for_each(inFlight, visit);
}

Iterations Ledger::Event::iterationsUntil(const Event &later) const {
  if (loopsEntered != later.loopsEntered || loopsEntered == LongAgo)
    return std::nullopt;
  // A count that may have wrapped is right only modulo the phases, and must not look near.
  bool mayHaveWrapped = iterations >= IterationsWrapAt - LdsBytes::Phases;
  return iterations - later.iterations + (mayHaveWrapped ? IterationsWrapAt : 0);
}

void Ledger::countBefore(const InstructionDesc &desc) {
  forEachEvent([&](Event &event) { growOlder(event.ageBefore, desc); });
  unseen.countBefore(desc);
}

void Ledger::countAfter(const InstructionDesc &desc) {
  for (Event &event : inFlight)
    growOlder(event.ageAfter, desc);
  unseen.countAfter(desc);
}

void Ledger::issueBefore(int index, const Instruction &instruction, Pieces pieces) {
  const InstructionDesc &desc = *instruction.desc;
  if (desc.kind() == Kind::Call)
    waitBefore(instruction.calleeWaits);
  countBefore(desc);
  owed.push_back({.index = index, .ageBefore = agesAtIssue(desc), .pieces = pieces});
}

/// Of the ages that BEFORE's wait covers, only the youngest can matter to AFTER.
void Ledger::splitSpreadsAt(int count) {
  for (size_t i = 0, size = inFlight.size(); i < size; ++i) {
    if (inFlight[i].spread == 0 || !waitCovers(Vmcnt, count, oldestBefore(inFlight[i])[Vmcnt]))
      continue;
    int uncovered = std::max(count - inFlight[i].ageBefore[Vmcnt], 0);
    Event covered = inFlight[i];
    covered.spread = 0;
    covered.ageBefore[Vmcnt] += uncovered;
    covered.ageAfter[Vmcnt] = std::min(covered.ageAfter[Vmcnt] + uncovered, NoWait[Vmcnt]);
    if (uncovered == 0) {
      inFlight[i] = covered;
    } else {
      inFlight[i].spread = uncovered - 1;
      inFlight.push_back(covered);
    }
  }
}

void Ledger::waitBefore(WaitCounts counts) {
  splitSpreadsAt(counts[Vmcnt]);
  unseen.waitBefore(counts, owed.size());
  forEachEvent([&](Event &event) {
    if (event.ageBefore == Complete)
      return;
    land(event.ageBefore, counts);
    if (event.ageBefore == Complete)
      event.completeFrom = static_cast<int>(owed.size());
  });
}

void Ledger::nextIteration() {
  forEachEvent([](Event &event) {
    if (event.loopsEntered == 0 && ++event.iterations == IterationsWrapAt)
      event.iterations -= LdsBytes::Phases;
  });
  // Guarded accesses can stay in flight for any time. Forgetting how long only makes rules
  // stricter.
  if (inFlight.size() > ManyInFlight)
    for (Event &event : inFlight)
      if (event.iterations > RecentIterations) {
        event.iterations = 0;
        event.loopsEntered = Event::LongAgo;
      }
}

void Ledger::enterLoop() {
  forEachEvent([](Event &event) {
    event.loopsEntered = std::min(event.loopsEntered + 1, Event::LongAgo);
    event.iterations = event.loopsEntered == Event::LongAgo ? 0 : event.iterations;
  });
}

void Ledger::settle(std::span<const Payment> payments, bool unordered, int index,
                    const Instruction &instruction, const MemoryOrder &order,
                    const Analyses &before) {
  const std::vector<Instruction> &code = before.function.code;
  const InstructionDesc &desc = *instruction.desc;
  if (desc.kind() == Kind::Call)
    waitAfter(instruction.calleeWaits);
  for (const Payment &payment : payments) {
    const Event &paid = owed[payment.position];
    const Access &access = order.accessAt(paid.index);
    auto checkWait = [&](const Event &earlier) {
      if (std::cmp_less_equal(earlier.completeFrom, payment.position) &&
          order.keepsWait(order.accessAt(earlier.index), access, earlier.iterationsUntil(paid)))
        throw ProofFailure("wait-obligation",
                           fmt::format("{} may issue before '{}' is complete, which the original "
                                       "waits for",
                                       desc.mnemonic, code[earlier.index].describe()),
                           earlier.index, index);
    };
    for (size_t position = 0; position < payment.position; ++position) {
      const Event &earlier = owed[position];
      bool joined = unordered && std::ranges::any_of(payments, [&](const Payment &other) {
                      return other.position == position && other.pieces == earlier.pieces;
                    });
      std::string_view rule = joined ? ""
                                     : order.orderRule(order.accessAt(earlier.index), access,
                                                       earlier.iterationsUntil(paid));
      if (!rule.empty())
        throw ProofFailure(rule,
                           fmt::format("{} has moved ahead of '{}'", desc.mnemonic,
                                       code[earlier.index].describe()),
                           earlier.index, index);
      checkWait(earlier);
    }
    std::ranges::for_each(inFlight, checkWait);
    if (unseen.isOwedBy(payment.position))
      throw ProofFailure("wait-obligation",
                         fmt::format("{} may issue while accesses of other code are in flight, "
                                     "which the original waits for",
                                     desc.mnemonic),
                         paid.index, index);
  }
  countAfter(desc);
  auto resultOf = [](const Instruction &load) {
    const Operand *result = load.find(Role::Result);
    return result ? std::optional(result->regs) : std::nullopt;
  };
  for (const Payment &payment : std::views::reverse(payments))
    pay(payment, desc, resultOf(instruction) != resultOf(code[owed[payment.position].index]));
}

void Ledger::pay(const Payment &payment, const InstructionDesc &desc, bool isRenamed) {
  Event issued = owed[payment.position];
  issued.isRenamed = isRenamed;
  issued.ageAfter = agesAtIssue(desc);
  issued.pieces = 0;
  if (issued.ageAfter != Complete)
    inFlight.push_back(issued);
  owed[payment.position].pieces &= ~payment.pieces;
  if (owed[payment.position].pieces != 0)
    return;
  owed.erase(owed.begin() + static_cast<ptrdiff_t>(payment.position));
  unseen.removeOwed(payment.position);
  forEachEvent([&](Event &event) {
    if (event.completeFrom != Event::Incomplete &&
        std::cmp_greater(event.completeFrom, payment.position))
      --event.completeFrom;
  });
}

void Ledger::waitAfter(WaitCounts counts) {
  for (Event &event : inFlight) {
    if (event.spread > 0 && counts[Vmcnt] < NoWait[Vmcnt])
      event.spread = std::clamp(counts[Vmcnt] - event.ageAfter[Vmcnt] - 1, 0, event.spread);
    land(event.ageAfter, counts);
  }
  std::erase_if(inFlight, [](const Event &event) { return event.ageAfter == Complete; });
  unseen.waitAfter(counts);
}

void Ledger::close(bool codeFollows, int index, const Analyses &before) const {
  const std::vector<Instruction> &code = before.function.code;
  if (!owed.empty())
    throw ProofFailure("missing-access",
                       fmt::format("the program ends without '{}'", code[owed[0].index].describe()),
                       owed[0].index, index);
  if (!codeFollows)
    return;
  for (const Event &event : inFlight)
    if (event.isRenamed || !landsNoLater(event.ageAfter, event.ageBefore))
      throw ProofFailure("wait-obligation",
                         fmt::format("'{}' is left in flight {} than in the original",
                                     code[event.index].describe(),
                                     event.isRenamed ? "into other registers" : "longer"),
                         event.index, index);
  if (unseen.lagsBehind())
    throw ProofFailure("wait-obligation",
                       "accesses of other code are left in flight longer than in the original", {},
                       index);
}

bool Ledger::join(Ledger other) {
  sortByIdentity(inFlight);
  sortByIdentity(other.inFlight);
  std::vector<Event> merged;
  merged.reserve(inFlight.size());
  auto ours = inFlight.begin();
  bool grew = unseen.join(other.unseen);
  for (Event event : other.inFlight) {
    limitSpread(event);
    for (; ours != inFlight.end() && identityOf(*ours) <= identityOf(event); ++ours)
      merged.push_back(*ours);
    auto same = merged.end();
    while (same != merged.begin() && identityOf(same[-1]) == identityOf(event))
      --same;
    if (std::any_of(same, merged.end(), [&](const Event &kept) { return isNoBetter(kept, event); }))
      continue;
    for (const Event &kept : std::ranges::subrange(same, merged.end()))
      event = united(kept, event).value_or(event);
    auto isSurpassed = [&](const Event &kept) { return isNoBetter(event, kept); };
    merged.erase(std::remove_if(same, merged.end(), isSurpassed), merged.end());
    merged.push_back(event);
    grew = true;
  }
  merged.insert(merged.end(), ours, inFlight.end());
  inFlight = std::move(merged);
  return grew;
}

} // namespace gcnweave
