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
      : subject(subject), timing(timing), analyses(subject.analyses), costs(subject.model.costs),
        launch(subject.kernel.latestLaunch()), code(analyses.function.code),
        path(subject.loop.path), footprint(resourcesOf(analyses.function, analyses.target),
                                           subject.model.launches.of(analyses), analyses.target),
        occupancy(footprint.occupancy(analyses.target, costs)),
        shapes(accessShapes(analyses, subject.loop)), steps(stepsAlong(code, path, costs, shapes)),
        scenario(nominalScenario(occupancy, subject.model.waves, timing.staggered)) {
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
    if (subject.model.waves == 0 && analyses.function.descriptor && !adviseOnPadding())
      adviseOnOccupancy();
    return advice;
  }

private:
  double speedupOf(std::span<const Step> changed, const Scenario &then) {
    if (!cyclesNow)
      cyclesNow = simulate(steps, scenario, costs);
    return *cyclesNow / simulate(changed, then, costs) * then.groups / scenario.groups;
  }

  double speedupInLaunch(std::span<const Step> changed, int groups) {
    const Card &card = subject.model.card;
    Costs onCard = costs;
    onCard.memoryLatency = card.latencyCycles();
    auto ofBusiest = (launch->time.workgroups + card.computeUnits - 1) / card.computeUnits;
    Scenario now = scenario, then = scenario;
    now.groups = static_cast<int>(std::min<int64_t>(scenario.groups, ofBusiest));
    then.groups = static_cast<int>(std::min<int64_t>(groups, ofBusiest));
    if (!cyclesInLaunch)
      cyclesInLaunch = simulate(steps, now, onCard);
    return *cyclesInLaunch / simulate(changed, then, onCard) * then.groups / now.groups;
  }

  /// Occupancy bears on all of the kernel and on its rounds, so the launch is timed again.
  double launchSpeedupWith(int groups) const {
    const LaunchModel &model = subject.model;
    if (launch->time.rounds <= 1)
      return 1;
    LaunchRun run = model.run(analyses);
    KernelWork work(analyses, run);
    LaunchSize size{launch->time.workgroups, model.launches.dispatch.footprint};
    return model.time(work, size).microseconds /
           model.time(work, size, {.workgroups = groups}).microseconds;
  }

  /// For a change that leaves the loop with these steps, and so many workgroups.
  void add(std::string id, std::string message, std::span<const Step> changed, int groups,
           int place = -1) {
    Scenario then = scenario;
    then.groups = groups;
    Advice item{std::move(id), std::move(message), speedupOf(changed, then), place};
    if (item.speedup < LeastAdvisedGain)
      return;
    if (launch && changed.data() == steps.data())
      item.launchSpeedup = launchSpeedupWith(groups);
    else if (launch)
      item.speedupInLaunch = speedupInLaunch(changed, groups);
    advice.push_back(std::move(item));
  }

  int wavesPerSimdWith(int groups) const {
    return Occupancy{groups, occupancy.wavesPerGroup}.wavesPerSimd();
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
    Footprint roomier = footprint;
    roomier.vectorRegisters += static_cast<int>(slots.size());
    bool fits =
        roomier.vectorRegisters * wavesPerSimdWith(1) <= analyses.target.facts().registerFile;
    int groups = fits && subject.model.waves == 0 ? roomier.occupancy(analyses.target, costs).groups
                                                  : scenario.groups;
    std::string remedy =
        fits ? fmt::format("let it have them with waves_per_eu={0} or __launch_bounds__({1}, {0})",
                           wavesPerSimdWith(groups), footprint.workgroupSize)
             : "give each wave less with a smaller tile, a higher num_warps or a lower num_stages";
    add("spills",
        fmt::format("it needs {} too many, so it goes to scratch {} in each iteration; {}",
                    counted(std::ssize(slots), "register"), counted(accesses, "time"), remedy),
        withoutSpills(), groups, first);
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
        stepsAlong(code, path, costs, free), scenario.groups, static_cast<int>(worst->place));
  }

  /// A store or an atomic cannot go out ahead of its iteration.
  bool waitsForStore(int place) const {
    int awaited = timing.profile.steps[place].waitedFor;
    return awaited >= 0 && (steps[awaited].desc->memory().stores & GlobalSpace) != 0;
  }

  /// With one more stage, each wait lets a whole iteration's accesses stay in flight.
  void adviseOnPrefetch() {
    std::vector<int> stalls = timing.worstStalls(path.size());
    auto worst = std::ranges::find_if(stalls, [&](int place) {
      const StepProfile &wait = timing.profile.steps[place];
      return wait.stall == Stall::MemoryWait && wait.waitedFor >= 0 && !waitsForStore(place);
    });
    if (worst == stalls.end())
      return;
    auto accesses = static_cast<int>(std::ranges::count_if(
        steps, [](const Step &step) { return step.desc->memory().counts[Vmcnt]; }));
    std::vector<Step> deeper = steps;
    for (int place = 0; place < std::ssize(deeper); ++place)
      if (WaitCounts counts = steps[place].desc->waits();
          counts[Vmcnt] != NoWait[Vmcnt] && !waitsForStore(place))
        deeper[place].desc =
            makeWait({std::min(counts[Vmcnt] + accesses, NoWait[Vmcnt] - 1), counts[Lgkmcnt]}).desc;
    add("prefetch",
        "load one iteration further ahead, as num_stages does when it is one higher, if the "
        "registers or LDS for it "
        "cost no occupancy",
        deeper, scenario.groups, timing.profile.steps[*worst].waitedFor);
  }

  /// Returns whether it is the descriptor's padding that keeps another workgroup out. No register
  /// that the code saves would then help.
  bool adviseOnPadding() {
    Resources resources = resourcesOf(analyses.function, analyses.target);
    Footprint unpadded = footprint;
    unpadded.vectorRegisters = resources.used.demand(analyses.target);
    int groups = unpadded.occupancy(analyses.target, costs).groups;
    if (resources.runsOtherCode || groups <= scenario.groups)
      return false;
    add("occupancy",
        fmt::format("it uses {} and its descriptor asks for {}, as a low waves_per_eu makes it; "
                    "without that option, a compute unit would fit {} workgroups, not {}",
                    counted(unpadded.vectorRegisters, "vector register"), footprint.vectorRegisters,
                    groups, scenario.groups),
        steps, groups);
    return true;
  }

  void adviseOnOccupancy() {
    const Footprint &now = footprint;
    std::optional<Footprint> less = now.forOneMoreWorkgroup(analyses.target, costs);
    if (!less)
      return;
    int groups = less->occupancy(analyses.target, costs).groups;
    int used = resourcesOf(analyses.function, analyses.target).used.demand(analyses.target);
    std::vector<std::string> savings, options;
    if (less->ldsBytes < now.ldsBytes) {
      savings.push_back(counted(now.ldsBytes - less->ldsBytes, "byte") + " of LDS");
      options.emplace_back("a lower num_stages or a smaller tile");
    }
    // LLVM pads the descriptor of a kernel that its LDS limits, and that padding goes with the LDS.
    if (less->vectorRegisters < used) {
      savings.push_back(counted(used - less->vectorRegisters, "vector register"));
      options.push_back(
          fmt::format("waves_per_eu={0} or __launch_bounds__({1}, {0}), if that spills nothing",
                      wavesPerSimdWith(groups), now.workgroupSize));
    }
    if (!savings.empty())
      add("occupancy",
          fmt::format("with {} fewer, a compute unit would fit {} workgroups, not {}; try {}",
                      join(savings, " and "), groups, scenario.groups, join(options, ", with ")),
          steps, groups);
  }

  const AdviceSubject &subject;
  const LoopTiming &timing;
  const Analyses &analyses;
  const Costs &costs;
  /// Null for a function that is no kernel.
  const LaunchReport *launch;
  const std::vector<Instruction> &code;
  const std::vector<int> &path;
  Footprint footprint;
  Occupancy occupancy;
  std::vector<AccessShape> shapes;
  std::vector<Step> steps;
  Scenario scenario;
  std::optional<double> cyclesNow, cyclesInLaunch;
  std::vector<Advice> advice;
};

} // namespace

void addAdvice(Advice item, const KernelReport &kernel, const Card &card, LoopReport &loop) {
  if (const LaunchReport *launch = kernel.latestLaunch(); launch && !item.launchSpeedup)
    item.launchSpeedup = launch->time.speedupWith(
        kernel.shareOf(loop), item.speedupInLaunch.value_or(item.speedup), card);
  auto place = std::ranges::upper_bound(loop.advice, item.rank(), std::greater{}, &Advice::rank);
  loop.advice.insert(place, std::move(item));
}

void adviseOnLoop(const AdviceSubject &subject, LoopReport &report) {
  for (Advice &item : Advisor(subject, report.latest()).run())
    addAdvice(std::move(item), subject.kernel, subject.model.card, report);
  std::erase_if(report.advice, [](const Advice &item) {
    return item.id != "at-bound" && item.rank() < LeastAdvisedGainOfLaunch;
  });
}

} // namespace gcnweave
