#include "analysis/memory_order.h"

#include "analysis/acquires.h"
#include "analysis/divergence.h"
#include "support/settings.h"

namespace gcnweave {
namespace {

/// Triton's `.cg` gives `sc0 nt`. It is a hint to the cache: a volatile load has `sc1`, and an
/// atomic one has no `nt` and is narrower.
bool onlyStreams(const Form &form, const Target &target) {
  const MemoryForm &memory = form.memory();
  return target.facts().marksWorkgroupAtomics && form.kind() == Kind::VectorMemory &&
         form.encoding.cachePolicy == (Encoding::Glc | Encoding::Slc) && !form.has(Stores) &&
         !form.has(Atomic) && memory.laneBytes > WidestAtomicBytes;
}

/// The barriers at which none of the `publishing` instructions is in flight.
std::vector<bool> barriersThatSettle(const Facts &facts, const std::vector<bool> &publishing) {
  const std::vector<Instruction> &code = facts.function.code;
  std::vector<bool> settles(code.size());
  visitForward(
      facts.cfg, facts.counters, [&](Counters &state, int i) { state.step(code[i]); },
      [&](const Counters &state, int i) {
        settles[i] = code[i].form->isHardwareBarrier() &&
                     std::ranges::none_of(state.pending, [&](const InFlight &entry) {
                       return publishing[facts.indexOf(entry.access)];
                     });
      });
  return settles;
}

/// The instructions that a `publishing` one can reach with no barrier between that `settles` it.
std::vector<bool> followersOfWrites(const Facts &facts, const std::vector<bool> &publishing,
                                    const std::vector<bool> &settles) {
  struct Seen {
    bool write = false, cacheOperation = false;
    bool join(Seen other) {
      bool grew = other.write && !std::exchange(write, true);
      return (other.cacheOperation && !std::exchange(cacheOperation, true)) || grew;
    }
  };
  auto step = [&](Seen &seen, int i) {
    // The counters do not say when a cache operation is over.
    seen.cacheOperation = seen.cacheOperation || facts.function.code[i].form->has(CacheControl);
    seen.write = seen.cacheOperation || publishing[i] || (seen.write && !settles[i]);
  };
  std::vector<bool> follows(publishing.size());
  visitForward(facts.cfg, solveForward(facts.cfg, Seen{}, step), step,
               [&](Seen seen, int i) { follows[i] = seen.write; });
  return follows;
}

} // namespace

Assumptions::Assumptions(const Settings &settings)
    : relaxBarrierDrains(settings.flag("assume.no-faults-at-barriers")),
      disjointLds(settings.flag("assume.disjoint-lds")) {}

MemoryOrder::MemoryOrder(const Facts &facts, Assumptions assumptions)
    : facts(facts), assumptions(assumptions), accesses(facts.function.code.size()) {
  // The promise is about what lies between barriers, and a binary does not show those of one wave.
  this->assumptions.disjointLds = assumptions.disjointLds && !facts.function.isLifted;
  describeAccesses();
  markSynchronization();
  markWhatSeesNoWrites();
  findSections();
}

void MemoryOrder::describeAccesses() {
  const std::vector<Instruction> &code = facts.function.code;
  bool drains = facts.target.facts().drainsAtBarriers && !facts.target.xnackOff &&
                !assumptions.relaxBarrierDrains;
  visitForward(
      facts.cfg, facts.counters, [&](Counters &state, int i) { state.step(code[i]); },
      [&](const Counters &state, int i) {
        const Form &form = *code[i].form;
        const MemoryForm &memory = form.memory();
        uint8_t possible = facts.scratch[i] ? ScratchSpace | LdsSpace : AnySpace;
        accesses[i] = {.kind = form.kind(),
                       .loads = static_cast<uint8_t>(memory.loads & possible),
                       .stores = static_cast<uint8_t>(memory.stores & possible),
                       .setsPriority = form.is(Opcode::SetPriority),
                       .coherent = memory.coherent && !onlyStreams(form, facts.target),
                       .unordered = memory.unordered,
                       .directToLds = memory.directToLds,
                       .drainedBarrier =
                           drains && form.isHardwareBarrier() && state.pending.empty(),
                       .lds = facts.lds.bytesAt(i)};
      });
  for (const Loop &loop : facts.innermostLoops()) {
    int section = 0;
    for (int i : loop.path)
      accesses[i].section = section += code[i].kind() == Kind::Barrier ? 1 : 0;
  }
}

void MemoryOrder::markSynchronization() {
  constexpr uint8_t SharedSpaces = LdsSpace | GlobalSpace;
  std::vector<bool> acquires = findPossibleAcquires(facts);
  // Code that is out of sight may acquire anything.
  bool hasCalls = std::ranges::count(accesses, Kind::Call, &Access::kind) > 0;
  flagSpaces = facts.function.isEntry() && !hasCalls ? 0 : SharedSpaces;
  for (size_t i = 0; i < accesses.size(); ++i) {
    accesses[i].mayAcquire = acquires[i];
    flagSpaces |= acquires[i] ? accesses[i].loads & SharedSpaces : 0;
  }
  for (Access &access : accesses)
    access.mayRelease = (access.stores & flagSpaces) != 0;
}

void MemoryOrder::findSections() {
  if ((flagSpaces & LdsSpace) != 0 || std::ranges::none_of(accesses, &Access::directToLds))
    return;
  // With every instruction counted as publishing, no wave may skip a barrier or end early.
  if (mayEndAheadOfBarrier(facts, std::vector<bool>(accesses.size(), true), varyingLoads()))
    return;
  for (int i = 0; i < std::ssize(accesses); ++i)
    if (facts.function.code[i].form->isHardwareBarrier() && accesses[i].seesNoWrites)
      accesses[i].opens = sectionAfter(facts, i);
}

std::vector<bool> MemoryOrder::varyingLoads() const {
  std::vector<bool> varying;
  varying.reserve(accesses.size());
  for (const Access &access : accesses)
    varying.push_back(access.isMemory() && (!access.isPlainLoad() || access.isScratch()));
  return varying;
}

/// A direct-to-LDS load is of no concern to a section in which no wave touches its bytes.
bool MemoryOrder::mayLandAfter(const Access &load, const Access &barrier, Iterations apart) const {
  if (!load.directToLds || load.synchronizes() || !barrier.opens || barrier.drainedBarrier)
    return false;
  return std::ranges::all_of(*barrier.opens, [&](const SectionMember &member) {
    const Access &other = accesses[member.index];
    if (!other.isMemory())
      return false;
    return ((other.loads | other.stores) & LdsSpace) == 0 ||
           !load.lds.anywhere.overlaps(other.lds.anywhere) ||
           (apart && member.later && load.lds.isDisjointFrom(other.lds, *apart + *member.later));
  });
}

void MemoryOrder::markWhatSeesNoWrites() {
  if (!facts.isWholeKernel() || facts.function.descriptorValue("tg_split").value_or(0) != 0)
    return;
  std::vector<bool> publishing;
  for (size_t i = 0; i < accesses.size(); ++i) {
    const Access &access = accesses[i];
    // A callee may store, and may hold a barrier of its own.
    if (access.kind == Kind::Call)
      return;
    publishing.push_back((access.stores & GlobalSpace) != 0 ||
                         (access.coherent && (access.loads & GlobalSpace) != 0) ||
                         facts.function.code[i].form->has(CacheControl));
  }
  // From here on, waves that meet at a barrier are at the same one, or have no write ahead.
  if (mayEndAheadOfBarrier(facts, publishing, varyingLoads()))
    return;
  std::vector<bool> follows =
      followersOfWrites(facts, publishing, std::vector<bool>(accesses.size()));
  auto reachesBarrier = [&] {
    return std::ranges::any_of(std::views::iota(size_t{0}, accesses.size()), [&](size_t i) {
      return follows[i] && accesses[i].kind == Kind::Barrier;
    });
  };
  if (reachesBarrier()) {
    // Waves that part ways with a write behind them may settle it at different barriers.
    std::vector<bool> unsettled =
        followersOfWrites(facts, publishing, barriersThatSettle(facts, publishing));
    std::vector<bool> counted = publishing;
    for (size_t i = 0; i < accesses.size(); ++i)
      counted[i] =
          counted[i] || (unsettled[i] && facts.function.code[i].form->isConditionalBranch());
    if (!mayEndAheadOfBarrier(facts, counted, varyingLoads()))
      follows = std::move(unsettled);
  }
  bool matters = reachesBarrier();
  for (size_t i = 0; i < accesses.size(); ++i)
    accesses[i].seesNoWrites = !matters || !follows[i];
}

bool MemoryOrder::separateInLds(const Access &first, const Access &second, Iterations apart) const {
  bool promised = assumptions.disjointLds && apart == 0 && first.section &&
                  first.section == second.section && (first.stores == 0) != (second.stores == 0);
  return promised || first.lds.isDisjointFrom(second.lds, apart);
}

std::string_view MemoryOrder::orderRule(const Access &first, const Access &second,
                                        Iterations apart) const {
  if (first.kind == Kind::Barrier && second.kind == Kind::VectorMemory && second.isPlainLoad() &&
      (second.loads & GlobalSpace) != 0 && first.seesNoWrites && !first.drainedBarrier)
    return {};
  if (first.kind == Kind::Barrier || second.kind == Kind::Barrier)
    return "barrier-order";
  if ((first.setsPriority && second.isMemory()) || (first.isMemory() && second.setsPriority))
    return {};
  if (!first.isMemory() || !second.isMemory())
    return "fence-order";
  if (first.coherent || second.coherent)
    return "coherent-order";
  int shared = (first.stores & (second.loads | second.stores)) | (first.loads & second.stores);
  bool provedApart = shared == LdsSpace && !first.unordered && !second.unordered &&
                     separateInLds(first, second, apart);
  if (shared != 0 && !provedApart)
    return "memory-order";
  if (first.isScratch() || second.isScratch())
    return {};
  // Both directions are closed, which sequentially consistent atomics need too.
  for (const Access *access : {&first, &second})
    if (access->mayAcquire)
      return (access->loads & LdsSpace) != 0 ? "lds-acquire" : "acquire-order";
  return first.mayRelease || second.mayRelease ? "release-order" : "";
}

bool MemoryOrder::keepsWait(const Access &first, const Access &second, Iterations apart) const {
  if (second.setsPriority || (first.kind == Kind::Lds && second.kind == Kind::Lds))
    return false;
  if (second.kind == Kind::Barrier && mayLandAfter(first, second, apart))
    return false;
  if (second.kind == Kind::Barrier)
    return !first.isPlainLoad() || first.kind != Kind::VectorMemory || !second.seesNoWrites ||
           second.drainedBarrier;
  if (!first.seesNoWrites || !second.seesNoWrites || (flagSpaces & LdsSpace) != 0)
    return true;
  auto inLds = [](const Access &a) {
    return a.kind == Kind::Lds || (a.directToLds && !a.coherent);
  };
  if (inLds(first) && inLds(second))
    return !separateInLds(first, second, apart);
  return !(first.isPlainLoad() || inLds(first)) || !(second.isPlainLoad() || inLds(second));
}

} // namespace gcnweave
