#include "verify/ledger.h"

#include "verify/failure.h"

#include <algorithm>
#include <fmt/core.h>

namespace gcnweave {
namespace {

constexpr WaitCounts Complete = {Landed, Landed};

/// Only a wait for zero covers an unordered access, so it never grows older.
constexpr int Ageless = -2;

constexpr size_t ManyInFlight = 512;

void growOlder(WaitCounts &age, const Form &issued) {
  for (Counter counter : AllCounters)
    if (age[counter] > Landed && issued.counts[counter] && !issued.unordered &&
        age[counter] < NoWait[counter])
      ++age[counter];
}

void land(WaitCounts &age, WaitCounts counts) {
  for (Counter counter : AllCounters)
    if (counts[counter] == 0 ||
        (counts[counter] < NoWait[counter] && age[counter] >= counts[counter]))
      age[counter] = Landed;
}

WaitCounts firstAge(const Form &form) {
  int age = form.unordered ? Ageless : 0;
  return {form.counts[Vmcnt] ? age : Landed, form.counts[Lgkmcnt] ? age : Landed};
}

/// Every wait that covers the second age also covers the first.
bool landsNoLater(WaitCounts first, WaitCounts second) {
  return std::ranges::all_of(AllCounters, [&](Counter counter) {
    return first[counter] == Landed ||
           (second[counter] != Landed && first[counter] >= second[counter]);
  });
}

/// Of two entries for one event, the first breaks every rule that the second does: BEFORE
/// completes it no later, and AFTER no sooner.
bool isNoBetter(const Ledger::Event &first, const Ledger::Event &second) {
  return landsNoLater(first.ageBefore, second.ageBefore) &&
         landsNoLater(second.ageAfter, first.ageAfter) && first.completeFrom <= second.completeFrom;
}

} // namespace

template <class Visit> void Ledger::forEachEvent(Visit visit) {
  std::ranges::for_each(owed, visit);
  std::ranges::for_each(inFlight, visit);
}

void Ledger::issueBefore(int index, const Form &form) {
  if (form.kind == Kind::Call)
    waitBefore({0, 0});
  forEachEvent([&](Event &event) { growOlder(event.ageBefore, form); });
  owed.push_back({.index = index, .ageBefore = firstAge(form)});
}

void Ledger::waitBefore(WaitCounts counts) {
  forEachEvent([&](Event &event) {
    if (event.ageBefore == Complete)
      return;
    land(event.ageBefore, counts);
    if (event.ageBefore == Complete)
      event.completeFrom = static_cast<int>(owed.size());
  });
}

void Ledger::nextIteration() {
  // Only zero and the remainder by six matter, so the count wraps and the proof ends.
  forEachEvent([](Event &event) {
    if (event.loopsEntered == 0)
      event.iterations = event.iterations == 17 ? 12 : event.iterations + 1;
  });
  // Guarded accesses can stay in flight for any time. Forgetting how long only makes rules
  // stricter.
  if (inFlight.size() > ManyInFlight)
    for (Event &event : inFlight)
      if (event.iterations > 2) {
        event.iterations = 0;
        event.loopsEntered = 2;
      }
}

void Ledger::enterLoop() {
  forEachEvent([](Event &event) {
    event.loopsEntered = std::min(event.loopsEntered + 1, 2);
    event.iterations = event.loopsEntered == 2 ? 0 : event.iterations;
  });
}

void Ledger::settle(size_t position, int index, const MemoryOrder &order, const Facts &before) {
  const std::vector<Instruction> &code = before.function.code;
  Event settled = owed[position];
  const Form &form = *code[settled.index].form;
  if (form.kind == Kind::Call)
    inFlight.clear();
  auto apart = [&](const Event &earlier) {
    return earlier.loopsEntered != settled.loopsEntered || earlier.loopsEntered == 2
               ? -1
               : earlier.iterations - settled.iterations;
  };
  auto checkWait = [&](const Event &earlier) {
    if (std::cmp_less_equal(earlier.completeFrom, position) &&
        order.keepsWait(earlier.index, settled.index, apart(earlier)))
      throw ProofFailure("wait-obligation",
                         fmt::format("{} may issue before '{}' is complete, which the original "
                                     "waits for",
                                     form.mnemonic, code[earlier.index].describe()),
                         earlier.index, index);
  };
  for (const Event &earlier : std::span(owed).first(position)) {
    std::string_view rule = order.orderRule(earlier.index, settled.index, apart(earlier));
    if (!rule.empty())
      throw ProofFailure(
          rule,
          fmt::format("{} has moved ahead of '{}'", form.mnemonic, code[earlier.index].describe()),
          earlier.index, index);
    checkWait(earlier);
  }
  for (Event &earlier : inFlight) {
    checkWait(earlier);
    growOlder(earlier.ageAfter, form);
  }
  owed.erase(owed.begin() + static_cast<ptrdiff_t>(position));
  settled.ageAfter = firstAge(form);
  if (settled.ageAfter != Complete)
    inFlight.push_back(settled);
  forEachEvent([&](Event &event) {
    if (event.completeFrom != Event::Incomplete && std::cmp_greater(event.completeFrom, position))
      --event.completeFrom;
  });
}

void Ledger::waitAfter(WaitCounts counts) {
  for (Event &event : inFlight)
    land(event.ageAfter, counts);
  std::erase_if(inFlight, [](const Event &event) { return event.ageAfter == Complete; });
}

void Ledger::close(bool codeFollows, int index, const Facts &before) const {
  const std::vector<Instruction> &code = before.function.code;
  if (!owed.empty())
    throw ProofFailure("missing-access",
                       fmt::format("the program ends without '{}'", code[owed[0].index].describe()),
                       owed[0].index, index);
  for (const Event &event : inFlight)
    for (Counter counter : AllCounters)
      if (codeFollows && event.ageAfter[counter] != Landed &&
          (event.ageBefore[counter] == Landed ||
           event.ageAfter[counter] < event.ageBefore[counter]))
        throw ProofFailure("wait-obligation",
                           fmt::format("'{}' is left in flight longer than in the original",
                                       code[event.index].describe()),
                           event.index, index);
}

bool Ledger::join(const Ledger &other) {
  if (!std::ranges::is_sorted(inFlight))
    std::ranges::stable_sort(inFlight);
  auto identity = [](const Event &e) { return std::tuple(e.index, e.iterations, e.loopsEntered); };
  bool grew = false;
  for (const Event &event : other.inFlight) {
    auto same = std::ranges::equal_range(inFlight, identity(event), {}, identity);
    if (std::ranges::any_of(same, [&](const Event &kept) { return isNoBetter(kept, event); }))
      continue;
    auto surpassed =
        std::ranges::remove_if(same, [&](const Event &kept) { return isNoBetter(event, kept); });
    inFlight.erase(surpassed.begin(), surpassed.end());
    inFlight.insert(std::ranges::upper_bound(inFlight, event), event);
    grew = true;
  }
  return grew;
}

} // namespace gcnweave
