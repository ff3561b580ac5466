#include "analysis/memory_order.h"

#include "analysis/lds_steering.h"
#include "support/settings.h"

namespace gcnweave {

Assumptions::Assumptions(const Settings &settings)
    : relaxBarrierDrains(settings.flag("assume.no-faults-at-barriers")),
      disjointLds(settings.flag("assume.disjoint-lds")) {}

MemoryOrder::MemoryOrder(const Facts &facts, Assumptions assumptions)
    : facts(facts), assumptions(assumptions), accesses(facts.function.code.size()),
      steeredByLds(isSteeredByLds(facts)) {
  classify();
  const Function &function = facts.function;
  bool wholeKernel = function.isEntry() && facts.cfg.rank[facts.cfg.outside()] < 0;
  loadsIgnoreBarriers = wholeKernel && function.descriptorValue("tg_split").value_or(0) == 0 &&
                        !writesCanReachBarrier();
}

void MemoryOrder::classify() {
  const std::vector<Instruction> &code = facts.function.code;
  bool drains = facts.target.arch <= Arch::Gfx908 && !facts.target.xnackOff &&
                !assumptions.relaxBarrierDrains;
  visitForward(
      facts.cfg, facts.counters, [&](Counters &state, int i) { state.step(code[i]); },
      [&](const Counters &state, int i) {
        const Form &f = form(i);
        uint8_t possible = facts.scratch[i] ? ScratchSpace | LdsSpace : AnySpace;
        accesses[i] = {.loads = static_cast<uint8_t>(f.loads & possible),
                       .stores = static_cast<uint8_t>(f.stores & possible),
                       .plainLoad = f.isMemory() && f.loads != 0 && (f.loads & LdsSpace) == 0 &&
                                    f.stores == 0 && !f.coherent,
                       .drainedBarrier = drains && f.kind == Kind::Barrier && f.size > 0 &&
                                         state.pending.empty()};
      });
  for (const Loop &loop : facts.loops) {
    int section = 0;
    for (int i : loop.path)
      accesses[i].section = section += form(i).kind == Kind::Barrier ? 1 : 0;
  }
}

bool MemoryOrder::writesCanReachBarrier() const {
  struct Seen {
    bool write = false;
    bool join(Seen other) { return other.write && !std::exchange(write, true); }
  };
  auto step = [&](Seen &seen, int i) {
    const Access &access = accesses[i];
    bool coherent = form(i).coherent && (access.loads & GlobalSpace) != 0;
    seen.write = seen.write || (access.stores & GlobalSpace) != 0 || coherent ||
                 form(i).cacheControl || form(i).kind == Kind::Call;
  };
  bool reaches = false;
  visitForward(facts.cfg, solveForward(facts.cfg, Seen{}, step), step, [&](Seen seen, int i) {
    // A callee may hold a barrier of its own.
    reaches =
        reaches || (seen.write && form(i).kind == Kind::Barrier) || form(i).kind == Kind::Call;
  });
  return reaches;
}

bool MemoryOrder::separateInLds(int first, int second, int iterations) const {
  if (steeredByLds)
    return false;
  const Access &a = accesses[first], &b = accesses[second];
  bool promised = assumptions.disjointLds && iterations == 0 && a.section >= 0 &&
                  a.section == b.section && (a.stores == 0) != (b.stores == 0);
  return promised || facts.lds.disjoint(first, second, iterations);
}

std::string_view MemoryOrder::orderRule(int first, int second, int iterations) const {
  const Form &f = form(first), &s = form(second);
  const Access &a = accesses[first], &b = accesses[second];
  if (f.kind == Kind::Barrier && s.kind == Kind::VectorMemory && b.plainLoad &&
      (b.loads & GlobalSpace) != 0 && loadsIgnoreBarriers && !a.drainedBarrier)
    return {};
  if (f.kind == Kind::Barrier || s.kind == Kind::Barrier)
    return "barrier-order";
  if (!f.isMemory() || !s.isMemory())
    return "fence-order";
  if (f.coherent || s.coherent)
    return "coherent-order";
  int shared = (a.stores & (b.loads | b.stores)) | (a.loads & b.stores);
  if (shared == LdsSpace && !f.unordered && !s.unordered &&
      separateInLds(first, second, iterations))
    return {};
  if (shared != 0)
    return "memory-order";
  return steeredByLds && ((a.loads | a.stores) & (b.loads | b.stores) & LdsSpace) != 0
             ? "lds-acquire"
             : "";
}

bool MemoryOrder::keepsWait(int first, int second, int iterations) const {
  const Form &f = form(first), &s = form(second);
  const Access &a = accesses[first], &b = accesses[second];
  if (f.kind == Kind::Lds && s.kind == Kind::Lds)
    return false;
  if (s.kind == Kind::Barrier)
    return !a.plainLoad || f.kind != Kind::VectorMemory || !loadsIgnoreBarriers || b.drainedBarrier;
  if (!loadsIgnoreBarriers || steeredByLds)
    return true;
  auto inLds = [](const Form &x) { return x.kind == Kind::Lds || (x.directToLds && !x.coherent); };
  if (inLds(f) && inLds(s))
    return !separateInLds(first, second, iterations);
  return !(a.plainLoad || inLds(f)) || !(b.plainLoad || inLds(s));
}

bool MemoryOrder::isRepeatable(int load) const {
  const Form &f = form(load);
  return f.isMemory() && f.stores == 0 && !f.coherent && !steeredByLds;
}

} // namespace gcnweave
