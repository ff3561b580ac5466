#include "analysis/sync/counters.h"

#include <algorithm>

namespace gcnweave {
namespace {

constexpr size_t MostListedStores = 64, StoresUnlistedAtOnce = 16, MostLoadsOfOneUse = 8;

bool isPlainStore(const InFlight &entry) {
  const InstructionDesc &desc = *entry.access->desc;
  return desc.kind() == Kind::VectorMemory && !desc.memory().unordered &&
         !desc.memory().directToLds && !desc.memory().counts[Lgkmcnt] &&
         !entry.access->find(Role::Result);
}

/// Whether a load that is no older fills the same registers, so that its wait covers this one too.
bool isShadowed(const InFlight &entry, const InFlight &other) {
  return entry.access->operands[0].regs == other.access->operands[0].regs &&
         landsNoLater(entry.age, other.age) &&
         entry.access->desc->kind() == other.access->desc->kind();
}

} // namespace

bool InFlight::blocks(const Instruction &next) const {
  const Operand &result = access->operands[0];
  if (access->operands.size() == 0 || !result.writes)
    return false;
  auto inOrder = [](const InstructionDesc &f) {
    return f.kind() == Kind::VectorMemory && !f.memory().unordered;
  };
  return std::ranges::any_of(next.operands, [&](const Operand &operand) {
    // Of two loads that retire in order, the later lands later.
    return operand.regs.overlaps(result.regs) &&
           (operand.reads || !inOrder(*access->desc) || !inOrder(*next.desc));
  });
}

bool Counters::outOfOrder(Counter counter) const {
  return std::ranges::any_of(pending, [&](const InFlight &entry) {
    const MemoryDesc &memory = entry.access->desc->memory();
    return memory.unordered && memory.counts[counter];
  });
}

void Counters::wait(WaitCounts counts) {
  if (counts == NoWait)
    return;
  bool doubtsCounts = counting == Counting::Cautious || counting == Counting::Llvm22;
  for (Counter counter : AllCounters)
    if (doubtsCounts && counts[counter] > 0 && outOfOrder(counter))
      counts[counter] = NoWait[counter];
  for (InFlight &entry : pending)
    land(entry.age, counts);
  land(unlistedStores, counts);
  std::erase_if(pending, [](const InFlight &entry) { return entry.age == Complete; });
}

void Counters::unlistOldStores() {
  if (pending.size() <= MostListedStores + StoresUnlistedAtOnce)
    return;
  size_t stores = std::ranges::count_if(pending, isPlainStore);
  std::erase_if(pending, [&](const InFlight &entry) {
    // A tag stands for an issue that its caller follows.
    if (stores <= MostListedStores || !isPlainStore(entry) || entry.tag != Untagged)
      return false;
    --stores;
    if (landsNoLater(unlistedStores, entry.age))
      unlistedStores = entry.age;
    return true;
  });
}

void Counters::step(const Instruction &instruction, int tag) {
  const InstructionDesc &desc = *instruction.desc;
  bool trustsCallees = counting != Counting::Certain && counting != Counting::Cautious;
  wait(desc.kind() == Kind::Call && trustsCallees ? FullWait : instruction.waits());
  if (desc.endsBlock() || desc.memory().isCounted())
    unlistOldStores();
  if (!desc.memory().isCounted())
    return;
  bool miscounted = counting == Counting::Llvm22 && desc.has(ToLds);
  // LLVM leaves cache operations out, which only makes its waits stricter.
  bool ages = !desc.has(CacheControl) || counting == Counting::WithCacheOperations;
  for (InFlight &entry : pending) {
    if (miscounted)
      growOlder(entry.age, Lgkmcnt);
    growOlder(entry.oldest, desc);
    if (ages)
      growOlder(entry.age, desc);
  }
  if (ages)
    growOlder(unlistedStores, desc);
  for (InFlight &entry : pending)
    if (entry.access == &instruction && entry.tag == tag) {
      entry.age = agesAtIssue(desc);
      return;
    }
  pending.push_back({.access = &instruction, .age = agesAtIssue(desc), .tag = tag});
}

WaitCounts Counters::waitFor(const InFlight &entry) const {
  WaitCounts counts = NoWait;
  for (Counter counter : AllCounters)
    if (entry.age[counter] != Landed)
      counts[counter] = outOfOrder(counter) ? 0 : std::min(entry.age[counter], NoWait[counter] - 1);
  return counts;
}

bool Counters::join(const Counters &other) {
  bool changed = !landsNoLater(other.unlistedStores, unlistedStores);
  if (changed)
    unlistedStores = other.unlistedStores;
  size_t next = 0;
  for (const InFlight &theirs : other.pending) {
    // Both lists tend to be in one order, which saves the search.
    auto isSame = [&](const InFlight &entry) {
      return entry.access == theirs.access && entry.tag == theirs.tag;
    };
    bool isNext = next < pending.size() && isSame(pending[next]);
    auto ours = isNext ? pending.begin() + static_cast<ptrdiff_t>(next)
                       : std::ranges::find_if(pending, isSame);
    next = ours - pending.begin() + 1;
    if (ours == pending.end()) {
      pending.push_back(theirs);
      changed = true;
      continue;
    }
    InFlight old = *ours;
    for (Counter counter : AllCounters) {
      if (theirs.age[counter] == Landed)
        continue;
      if (landsNoLater(ours->age[counter], theirs.age[counter]))
        ours->age[counter] = theirs.age[counter];
      ours->oldest[counter] = std::max(ours->oldest[counter], theirs.oldest[counter]);
    }
    changed = changed || old.age != ours->age || old.oldest != ours->oldest;
  }
  return changed;
}

BlockStates<Counters> solveCounters(const Cfg &cfg, Counting counting) {
  return solveForward(cfg, Counters{.counting = counting},
                      [&](Counters &state, int i) { state.step(cfg.code[i]); });
}

std::vector<MissingWait> findMissingWaits(const Cfg &cfg, const BlockStates<Counters> &states) {
  std::vector<MissingWait> missing;
  visitForward(
      cfg, states, [&](Counters &state, int i) { state.step(cfg.code[i]); },
      [&](const Counters &state, int i) {
        std::vector<const InFlight *> blocking;
        for (const InFlight &entry : state.pending) {
          if (!entry.blocks(cfg.code[i]))
            continue;
          // Past a few, one load for each register has to do.
          if (blocking.size() >= MostLoadsOfOneUse)
            std::erase_if(blocking,
                          [&](const InFlight *older) { return isShadowed(*older, entry); });
          blocking.push_back(&entry);
        }
        for (const InFlight *entry : blocking)
          missing.push_back(
              {i, static_cast<int>(entry->access - cfg.code.data()), state.waitFor(*entry)});
      });
  return missing;
}

} // namespace gcnweave
