#include "verify/unseen_accesses.h"

namespace gcnweave {

bool UnseenAccesses::add(const Entry &entry) {
  auto known = std::ranges::find(entries, entry.flight, &Entry::flight);
  if (known != entries.end())
    return known->mayWrite.merge(entry.mayWrite);
  entries.push_back(entry);
  return true;
}

void UnseenAccesses::assumeAny() {
  for (Counter counter : AllCounters)
    for (int age = Ageless; age <= NoWait[counter]; ++age) {
      Ages ages = Complete;
      ages[counter] = age;
      if (age != Landed)
        add({{counter, ages, ages}, RegSet::all()});
    }
}

void UnseenAccesses::waitBefore(WaitCounts counts, size_t owed) {
  for (auto &[flight, mayWrite] : entries) {
    land(flight.ageBefore, counts);
    if (flight.ageBefore == Complete)
      flight.completeFrom = std::min(flight.completeFrom, owed);
  }
}

void UnseenAccesses::waitAfter(WaitCounts counts) {
  for (Entry &entry : entries)
    land(entry.flight.ageAfter, counts);
  std::erase_if(entries, [](const Entry &entry) { return entry.flight.ageAfter == Complete; });
}

void UnseenAccesses::countBefore(const InstructionDesc &desc) {
  for (Entry &entry : entries)
    growOlder(entry.flight.ageBefore, desc);
}

void UnseenAccesses::countAfter(const InstructionDesc &desc) {
  for (Entry &entry : entries)
    growOlder(entry.flight.ageAfter, desc);
}

/// A load may name the register of an older one in its own queue.
bool UnseenAccesses::landsBehind(const Flight &flight, const Instruction &next,
                                 const Operand &operand) {
  return !operand.reads && flight.ageAfter[flight.counter] != Ageless &&
         retiresInOrder(*next.desc, flight.counter);
}

void UnseenAccesses::useBefore(const Instruction &instruction) {
  for (auto &[flight, mayWrite] : entries)
    for (const Operand &operand : instruction.operands)
      if (flight.ageBefore != Complete && !landsBehind(flight, instruction, operand))
        mayWrite.remove(operand.regs);
}

std::optional<int> UnseenAccesses::pendingRegisterOf(const Instruction &instruction) const {
  // No load writes M0, EXEC, SCC or MODE, and only a scalar load, which has no age, an SGPR.
  for (const auto &[flight, mayWrite] : entries)
    for (const Operand &operand : instruction.operands) {
      bool isTarget = operand.isVector() ||
                      (operand.regs.first < reg::M0 && flight.ageAfter[Lgkmcnt] == Ageless);
      for (int r : operand.regs.numbers())
        if (isTarget && mayWrite.has(r) && !landsBehind(flight, instruction, operand))
          return r;
    }
  return std::nullopt;
}

bool UnseenAccesses::isOwedBy(size_t position) const {
  return std::ranges::any_of(
      entries, [&](const Entry &entry) { return entry.flight.completeFrom <= position; });
}

void UnseenAccesses::removeOwed(size_t position) {
  for (Entry &entry : entries)
    if (size_t &from = entry.flight.completeFrom; from != SIZE_MAX && from > position)
      --from;
}

bool UnseenAccesses::lagsBehind() const {
  return std::ranges::any_of(entries, [](const Entry &entry) {
    return !landsNoLater(entry.flight.ageAfter, entry.flight.ageBefore);
  });
}

bool UnseenAccesses::join(const UnseenAccesses &other) {
  bool grew = false;
  for (const Entry &entry : other.entries)
    grew = add(entry) || grew;
  return grew;
}

} // namespace gcnweave
