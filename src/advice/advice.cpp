#include "advice/advice.h"

#include "analysis/timing/access_shapes.h"
#include "codegen/emit/padding.h"
#include "mc/builder.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// Fewer than the report's own figure has, since a ratio to two places is all that is wanted.
constexpr int Starts = 4;

class Advisor {
public:
  Advisor(const AdviceSubject &subject, const LoopTiming &timing)
      : subject(subject), timing(timing), analyses(subject.analyses), costs(subject.costs),
        code(analyses.function.code), path(subject.loop.path),
        footprint(resourcesOf(analyses.function, analyses.target), subject.launches.of(analyses),
                  analyses.target),
        occupancy(footprint.occupancy(analyses.target, costs)),
        shapes(accessShapes(analyses, subject.loop)), steps(stepsAlong(code, path, costs, shapes)),
        scenario(nominalScenario(occupancy, subject.waves, timing.staggered)) {
    scenario.starts = Starts;
  }

  std::vector<Advice> run() {
    const Profile &profile = timing.profile;
    bool spills = std::ranges::any_of(path, [&](int i) { return analyses.isSpill(i); });
    if (spills)
      adviseOnSpills();
    adviseOnConflicts();
    if (profile.isAtBound()) {
      advice.push_back({"at-bound", fmt::format("it is at its bound ({}): only less work helps",
                                                profile.bound.resource)});
      return advice;
    }
    if (!spills)
      adviseOnPrefetch();
    if (subject.waves == 0 && analyses.function.descriptor && !adviseOnPadding())
      adviseOnOccupancy();
    return advice;
  }

private:
  double speedupOf(std::span<const Step> changed, const Scenario &then) {
    if (!cyclesNow)
      cyclesNow = simulate(steps, scenario, costs);
    return *cyclesNow / simulate(changed, then, costs) * then.groups / scenario.groups;
  }

  void add(std::string id, std::string message, double speedup, int place = -1) {
    if (speedup >= LeastAdvisedGain)
      advice.push_back({std::move(id), std::move(message), speedup, place});
  }

  /// The waits for memory are placed anew, where a register or a barrier needs them.
  std::vector<Step> withoutSpills() const {
    std::vector<Instruction> trip;
    std::vector<Step> kept;
    for (size_t place = 0; place < path.size(); ++place) {
      Instruction next = code[path[place]];
      bool waitsForMemoryAlone =
          next.kind() == Kind::Wait && next.waits()[Lgkmcnt] == NoWait[Lgkmcnt];
      if (analyses.isSpill(path[place]) || waitsForMemoryAlone)
        continue;
      kept.push_back(steps[place]);
      if (next.kind() == Kind::Wait) {
        next = makeWait({NoWait[Vmcnt], next.waits()[Lgkmcnt]});
        kept.back().desc = next.desc;
      }
      // Only the path counts, and not where its branches might lead.
      trip.push_back(next.kind() == Kind::Branch ? makeNop(1) : next);
    }
    trip.emplace_back(makeBranch(Condition::Always, false)).target = 0;
    std::vector<Padding> paddings(trip.size());
    placeWaits(SiteGraph(Cfg(trip), paddings), {}, [&](const Counters &state, int i) {
      return state.waitForAll([&](const InFlight &entry) {
        return entry.blocks(trip[i]) ||
               (trip[i].desc->isHardwareBarrier() && entry.access->desc->memory().directToLds);
      });
    });
    std::vector<Step> result;
    for (size_t place = 0; place < kept.size(); ++place) {
      for (const Instruction &wait : instructionsOf(paddings[place]))
        result.push_back({costs.of(wait), wait.desc});
      result.push_back(kept[place]);
    }
    return result;
  }

  void adviseOnSpills() {
    std::set<int> slots;
    int accesses = 0, first = -1;
    for (int place = 0; place < std::ssize(path); ++place) {
      if (!analyses.isSpill(path[place]))
        continue;
      ++accesses;
      first = first < 0 ? place : first;
      const MemoryDesc &memory = code[path[place]].desc->memory();
      for (int byte = 0; byte < memory.laneBytes; byte += WordBytes)
        slots.insert((memory.offsets.front() + byte) / WordBytes);
    }
    add("spills",
        fmt::format("it needs {} too many, so it goes to scratch {} in each iteration; use a "
                    "smaller tile or fewer stages",
                    counted(std::ssize(slots), "register"), counted(accesses, "time")),
        speedupOf(withoutSpills(), scenario), first);
  }

  void adviseOnConflicts() {
    std::optional<LoopConflicts> worst = conflictsOf(analyses, subject.loop, shapes);
    if (!worst)
      return;
    std::vector<AccessShape> free = shapes;
    for (AccessShape &shape : free)
      shape.conflictWays = std::min(shape.conflictWays, 1);
    add("bank-conflict",
        fmt::format("remove its {}; the worst has {} ways, and {}",
                    counted(worst->accesses, "bank conflict"), worst->ways, worst->remedy()),
        speedupOf(stepsAlong(code, path, costs, free), scenario), static_cast<int>(worst->place));
  }

  /// With one more stage, each wait lets a whole iteration's accesses stay in flight.
  void adviseOnPrefetch() {
    std::vector<int> stalls = timing.worstStalls(path.size());
    auto worst = std::ranges::find(stalls, Stall::MemoryWait,
                                   [&](int place) { return timing.profile.steps[place].stall; });
    if (worst == stalls.end())
      return;
    auto accesses = static_cast<int>(std::ranges::count_if(
        steps, [](const Step &step) { return step.desc->memory().counts[Vmcnt]; }));
    std::vector<Step> deeper = steps;
    for (Step &step : deeper)
      if (WaitCounts counts = step.desc->waits(); counts[Vmcnt] != NoWait[Vmcnt])
        step.desc =
            makeWait({std::min(counts[Vmcnt] + accesses, NoWait[Vmcnt] - 1), counts[Lgkmcnt]}).desc;
    add("prefetch",
        "load one iteration further ahead, with one more stage, if the registers or LDS for it "
        "cost no occupancy",
        speedupOf(deeper, scenario), timing.profile.steps[*worst].waitedFor);
  }

  /// Returns whether it is the descriptor's padding that keeps another workgroup out. No register
  /// that the code saves would then help.
  bool adviseOnPadding() {
    Resources resources = resourcesOf(analyses.function, analyses.target);
    Footprint unpadded = footprint;
    unpadded.vectorRegisters = resources.used.demand(analyses.target);
    Scenario more = scenario;
    more.groups = unpadded.occupancy(analyses.target, costs).groups;
    if (resources.runsOtherCode || more.groups <= scenario.groups)
      return false;
    add("occupancy",
        fmt::format(
            "it uses {} and its descriptor asks for {}, as a low waves_per_eu makes it; without "
            "that, a compute unit would fit {} workgroups, not {}",
            counted(unpadded.vectorRegisters, "vector register"), footprint.vectorRegisters,
            more.groups, scenario.groups),
        speedupOf(steps, more));
    return true;
  }

  void adviseOnOccupancy() {
    const Footprint &now = footprint;
    std::optional<Footprint> less = now.forOneMoreWorkgroup(analyses.target, costs);
    if (!less)
      return;
    std::vector<std::string> savings;
    if (less->ldsBytes < now.ldsBytes)
      savings.push_back(counted(now.ldsBytes - less->ldsBytes, "byte") + " of LDS");
    if (less->vectorRegisters < now.vectorRegisters)
      savings.push_back(counted(now.vectorRegisters - less->vectorRegisters, "vector register"));
    Scenario more = scenario;
    more.groups = less->occupancy(analyses.target, costs).groups;
    add("occupancy",
        fmt::format("with {} fewer, a compute unit would fit {} workgroups, not {}",
                    join(savings, " and "), more.groups, scenario.groups),
        speedupOf(steps, more));
  }

  const AdviceSubject &subject;
  const LoopTiming &timing;
  const Analyses &analyses;
  const Costs &costs;
  const std::vector<Instruction> &code;
  const std::vector<int> &path;
  Footprint footprint;
  Occupancy occupancy;
  std::vector<AccessShape> shapes;
  std::vector<Step> steps;
  Scenario scenario;
  std::optional<double> cyclesNow;
  std::vector<Advice> advice;
};

} // namespace

void adviseOnLoop(const AdviceSubject &subject, LoopReport &report) {
  for (Advice &item : Advisor(subject, report.latest()).run())
    report.addAdvice(std::move(item));
}

} // namespace gcnweave
