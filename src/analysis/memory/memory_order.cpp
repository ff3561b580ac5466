#include "analysis/memory/memory_order.h"

#include "analysis/memory/constant_loads.h"
#include "analysis/memory/delay_set.h"
#include "analysis/memory/provenance.h"
#include "analysis/values/divergence.h"

namespace gcnweave {
namespace {

/// Triton's `.cg` gives `sc0 nt`. With no `sc1` it meets no other agent, and the CU's own waves
/// share its cache, so it differs from a plain load only in a hint.
bool onlyStreams(const InstructionDesc &desc, const Target &target) {
  return target.facts().marksWorkgroupAtomics && desc.kind() == Kind::VectorMemory &&
         desc.encoding.cachePolicy == (Encoding::Glc | Encoding::Slc) && !desc.has(Stores);
}

/// Scratch is private only where its base is shown to be the wave's own.
uint8_t spacesOf(uint8_t named, bool isPrivate) {
  if (isPrivate)
    return named & ~GlobalSpace;
  return (named & ScratchSpace) != 0 ? named | GlobalSpace : named;
}

bool shareACycle(const Access &a, const Access &b) { return a.cycle && a.cycle == b.cycle; }

bool isPlainVectorLoad(const Access &access) {
  return access.isPlainLoad() && access.kind == Kind::VectorMemory;
}

/// As far as one wave goes.
bool areApartInGlobalMemory(const Access &first, const Access &second, Iterations apart) {
  return first.readsConstants || second.readsConstants || first.isInOtherBuffer(second) ||
         (first.offset && second.offset && first.offset->isDisjointFrom(*second.offset, apart));
}

/// No one races with it, and no later access of these kinds can overtake it at the same address:
/// a wave's vector accesses reach its CU's cache in order, and nothing writes the constants.
bool isServedInOrder(const Access &access) {
  bool isVector = access.kind == Kind::VectorMemory && !access.unordered && !access.directToLds;
  return access.readsConstants || ((isVector || access.kind == Kind::Lds) && !access.mayRace());
}

/// The barriers at which none of the `publishing` instructions is in flight.
std::vector<bool> barriersThatSettle(const Analyses &analyses,
                                     const std::vector<bool> &publishing) {
  const std::vector<Instruction> &code = analyses.function.code;
  std::vector<bool> settles(code.size());
  visitForward(
      analyses.cfg, analyses.counters, [&](Counters &state, int i) { state.step(code[i]); },
      [&](const Counters &state, int i) {
        settles[i] = code[i].desc->isHardwareBarrier() && !state.hasUnlistedStores() &&
                     std::ranges::none_of(state.pending, [&](const InFlight &entry) {
                       return publishing[analyses.indexOf(entry.access)];
                     });
      });
  return settles;
}

/// The instructions that a `publishing` one can reach with no barrier between that `settles` it.
std::vector<bool> followersOfWrites(const Analyses &analyses, const std::vector<bool> &publishing,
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
    seen.cacheOperation = seen.cacheOperation || analyses.function.code[i].desc->has(CacheControl);
    seen.write = seen.cacheOperation || publishing[i] || (seen.write && !settles[i]);
  };
  std::vector<bool> follows(publishing.size());
  visitForward(analyses.cfg, solveForward(analyses.cfg, Seen{}, step), step,
               [&](Seen seen, int i) { follows[i] = seen.write; });
  return follows;
}

} // namespace

MemoryOrder::MemoryOrder(const Analyses &analyses, const Assumptions &assumptions)
    : analyses(analyses),
      barriersOnly(assumptions.evidenceFor(analyses.function) != Evidence::Text),
      // That promise is about what lies between barriers, and a binary hides those of one wave.
      disjointLds(assumptions.disjointLds && !analyses.function.isLifted),
      isClosed(analyses.isWholeKernel() && !analyses.function.hasCalls() &&
               analyses.function.descriptorValue("tg_split").value_or(0) == 0),
      accesses(analyses.function.code.size()) {
  describeAccesses(assumptions.relaxBarrierDrains);
  findArguments(assumptions);
  findOffsets();
  findCycles();
  markWhatSeesNoWrites();
  findSections();
}

void MemoryOrder::describeAccesses(bool relaxBarrierDrains) {
  const std::vector<Instruction> &code = analyses.function.code;
  bool drains =
      analyses.target.facts().drainsAtBarriers && !analyses.target.xnackOff && !relaxBarrierDrains;
  std::vector<bool> readsConstants = findConstantLoads(analyses);
  visitForward(
      analyses.cfg, analyses.counters, [&](Counters &state, int i) { state.step(code[i]); },
      [&](const Counters &state, int i) {
        const InstructionDesc &desc = *code[i].desc;
        const MemoryDesc &memory = desc.memory();
        accesses[i] = {.kind = desc.kind(),
                       .loads = spacesOf(memory.loads, analyses.scratch[i]),
                       .stores = spacesOf(memory.stores, analyses.scratch[i]),
                       .setsPriority = desc.is(Opcode::SetPriority),
                       .coherent = memory.coherent && !onlyStreams(desc, analyses.target),
                       .unordered = memory.unordered,
                       .directToLds = memory.directToLds,
                       .readsConstants = readsConstants[i],
                       .drainedBarrier = drains && desc.isHardwareBarrier() &&
                                         state.pending.empty() && !state.hasUnlistedStores(),
                       .lds = analyses.lds.bytesAt(i)};
      });
  for (const Loop &loop : analyses.innermostLoops()) {
    int section = 0;
    for (int id : loop.blocks)
      for (int i = analyses.cfg.blocks[id].begin; i < analyses.cfg.blocks[id].end; ++i)
        accesses[i].section = section += code[i].kind() == Kind::Barrier ? 1 : 0;
  }
}

void MemoryOrder::findArguments(const Assumptions &assumptions) {
  const Function &kernel = analyses.function;
  auto hasOwnBuffer = [&](int argument) { return assumptions.hasOwnBuffer(kernel, argument); };
  if (!isClosed ||
      std::ranges::none_of(std::views::iota(0, static_cast<int>(kernel.arguments.size())),
                           hasOwnBuffer))
    return;
  std::vector<std::optional<int>> bases = findBaseArguments(analyses);
  for (size_t i = 0; i < accesses.size(); ++i)
    if (bases[i]) {
      accesses[i].argument = bases[i];
      accesses[i].hasOwnBuffer = hasOwnBuffer(*bases[i]);
    }
}

void MemoryOrder::findOffsets() {
  if (!isClosed)
    return;
  for (const auto &[index, offset] : findOffsetsFromBases(analyses))
    accesses[index].offset = offset;
}

/// The delay set takes the waves to pass the same barriers, and whether they do depends on which
/// loads race. That is no circle: up to the first barrier at which they part, the delay set holds.
void MemoryOrder::findCycles() {
  if (!isClosed)
    return exposeEverything();
  DelaySet delays(analyses, accesses, disjointLds);
  if (delays.gaveUp())
    return exposeEverything();
  for (int i = 0; i < std::ssize(accesses); ++i) {
    if (!barriersOnly)
      accesses[i].cycle = delays.cycleOf(i);
    if (!barriersOnly || accesses[i].kind == Kind::Barrier)
      accesses[i].reachesOutside = delays.reachesOutside(i);
  }
  wavesMeet = !mayMeetAtDifferentBarriers(analyses, varyingLoads());
  if (!wavesMeet)
    exposeEverything();
}

void MemoryOrder::exposeEverything() {
  for (Access &access : accesses) {
    bool isShared = access.touches(LdsSpace) || access.touches(GlobalSpace);
    bool mayRace = isShared && !access.readsConstants && !barriersOnly;
    access.cycle = mayRace ? std::optional(0) : std::nullopt;
    access.reachesOutside = mayRace || access.kind == Kind::Barrier;
  }
}

void MemoryOrder::findSections() {
  if (!wavesMeet || std::ranges::none_of(accesses, &Access::directToLds))
    return;
  Sections sections(analyses);
  std::map<int, std::set<SectionMember>> inFlight;
  if (!barriersOnly)
    inFlight = sections.ldsInFlight();
  for (int i = 0; i < std::ssize(accesses); ++i)
    if (analyses.function.code[i].desc->isHardwareBarrier() && accesses[i].seesNoWrites) {
      accesses[i].opens = sections.after(i);
      std::ranges::copy(inFlight[i], std::back_inserter(*accesses[i].opens));
    }
}

std::vector<bool> MemoryOrder::varyingLoads() const {
  std::vector<bool> varying;
  varying.reserve(accesses.size());
  for (const Access &access : accesses)
    varying.push_back(access.isMemory() &&
                      (!access.isPlainLoad() || access.isScratch() || access.mayRace()));
  return varying;
}

/// A direct-to-LDS load is of no concern to a section in which no wave touches its bytes.
bool MemoryOrder::mayLandAfter(const Access &load, const Access &barrier, Iterations apart) const {
  if (!load.directToLds || load.coherent || !barrier.opens || barrier.drainedBarrier ||
      barrier.reachesOutside)
    return false;
  return std::ranges::all_of(*barrier.opens, [&](const SectionMember &member) {
    const Access &other = accesses[member.index];
    Iterations between = apart && member.later ? Iterations(*apart + *member.later) : std::nullopt;
    return other.isMemory() &&
           (!other.touches(LdsSpace) || load.lds.isDisjointFrom(other.lds, between));
  });
}

void MemoryOrder::markWhatSeesNoWrites() {
  if (!isClosed)
    return;
  std::vector<bool> publishing;
  for (size_t i = 0; i < accesses.size(); ++i) {
    const Access &access = accesses[i];
    publishing.push_back((access.stores & GlobalSpace) != 0 ||
                         (access.coherent && (access.loads & GlobalSpace) != 0) ||
                         analyses.function.code[i].desc->has(CacheControl));
  }
  // From here on, waves that meet at a barrier are at the same one, or have no write ahead.
  if (mayEndAheadOfBarrier(analyses, publishing, varyingLoads()))
    return;
  std::vector<bool> follows =
      followersOfWrites(analyses, publishing, std::vector<bool>(accesses.size()));
  auto reachesBarrier = [&] {
    return std::ranges::any_of(std::views::iota(size_t{0}, accesses.size()), [&](size_t i) {
      return follows[i] && accesses[i].kind == Kind::Barrier;
    });
  };
  if (reachesBarrier()) {
    // Waves that part ways with a write behind them may settle it at different barriers.
    std::vector<bool> unsettled =
        followersOfWrites(analyses, publishing, barriersThatSettle(analyses, publishing));
    std::vector<bool> counted = publishing;
    for (size_t i = 0; i < accesses.size(); ++i)
      counted[i] =
          counted[i] || (unsettled[i] && analyses.function.code[i].desc->isConditionalBranch());
    if (!mayEndAheadOfBarrier(analyses, counted, varyingLoads()))
      follows = std::move(unsettled);
  }
  bool matters = reachesBarrier();
  for (size_t i = 0; i < accesses.size(); ++i)
    accesses[i].seesNoWrites = !matters || !follows[i];
}

bool MemoryOrder::separateInLds(const Access &first, const Access &second, Iterations apart) const {
  bool promised = disjointLds && apart == 0 && first.section && first.section == second.section &&
                  (first.stores == 0) != (second.stores == 0);
  return promised || first.lds.isDisjointFrom(second.lds, apart);
}

std::string_view MemoryOrder::ownOrderRule(const Access &first, const Access &second,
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
  if (areApartInGlobalMemory(first, second, apart))
    shared &= LdsSpace;
  bool provedApart = shared == LdsSpace && !first.unordered && !second.unordered &&
                     separateInLds(first, second, apart);
  if (shared != 0 && !provedApart)
    return "memory-order";
  if (!shareACycle(first, second))
    return {};
  if (first.stores != 0 || second.stores != 0)
    return "release-order";
  return first.touches(LdsSpace) ? "lds-acquire" : "acquire-order";
}

bool MemoryOrder::keepsOwnWait(const Access &first, const Access &second, Iterations apart) const {
  if (second.setsPriority || (first.kind == Kind::Lds && second.kind == Kind::Lds))
    return false;
  if (second.kind == Kind::Barrier) {
    bool isUnseen = isPlainVectorLoad(first) && second.seesNoWrites && !second.drainedBarrier &&
                    !second.reachesOutside;
    return !isUnseen && !mayLandAfter(first, second, apart);
  }
  if (!first.seesNoWrites || !second.seesNoWrites)
    return true;
  // A load tells another agent nothing. Before gfx942, a workgroup's atomic load looks like these.
  if (isPlainVectorLoad(first) && isPlainVectorLoad(second))
    return analyses.target.arch < Arch::Gfx942 && shareACycle(first, second);
  bool mayBeOverwritten = first.touches(GlobalSpace) && !first.readsConstants;
  if (shareACycle(first, second) || (mayBeOverwritten && second.reachesOutside))
    return true;
  auto inLds = [](const Access &a) {
    return a.kind == Kind::Lds || (a.directToLds && !a.coherent);
  };
  if (inLds(first) && inLds(second))
    return !separateInLds(first, second, apart);
  if (isServedInOrder(first) && isServedInOrder(second))
    return false;
  return !(first.isPlainLoad() || inLds(first)) || !(second.isPlainLoad() || inLds(second));
}

void MemoryOrder::inherit(const MemoryOrder &ofSource, const std::map<int, int> &origins) {
  inherited = &ofSource;
  for (auto [index, origin] : origins)
    accesses[index].source = &ofSource.accessAt(origin);
}

/// In the source, the two may belong to any of a loop's iterations.
std::string_view MemoryOrder::orderRule(const Access &first, const Access &second,
                                        Iterations apart) const {
  std::string_view rule = ownOrderRule(first, second, apart);
  if (rule.empty() && first.source && second.source)
    return inherited->ownOrderRule(*first.source, *second.source, std::nullopt);
  return rule;
}

bool MemoryOrder::keepsWait(const Access &first, const Access &second, Iterations apart) const {
  return keepsOwnWait(first, second, apart) ||
         (first.source && second.source &&
          inherited->keepsOwnWait(*first.source, *second.source, std::nullopt));
}

bool MemoryOrder::isRepeatable(const Access &load) const {
  return load.isMemory() && load.stores == 0 && !load.coherent &&
         (barriersOnly || load.readsConstants ||
          !(load.touches(LdsSpace) || load.touches(GlobalSpace)));
}

} // namespace gcnweave
