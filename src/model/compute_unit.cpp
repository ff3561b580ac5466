// Each wave issues in order. A SIMD always runs the wave that can start soonest, and among equals
// the one of highest priority, then the one that has waited longest. The LDS and memory pipes serve
// requests as they arrive.
#include "model/compute_unit.h"

#include "model/issue_delays.h"

#include <algorithm>
#include <cmath>

namespace gcnweave {
namespace {

using Time = int64_t;
/// A turn holds a time and, in this many bits below it, how long the wave has waited.
constexpr int WaitingBits = 20;
constexpr Time Never = INT64_MAX >> (WaitingBits + 1), LongestWait = (Time{1} << WaitingBits) - 1;

/// The last few values of a sequence.
template <class T, size_t Size> class History {
public:
  void push(T value) { items[count++ % Size] = value; }
  /// `back(1)` is the latest; zero if there are not that many.
  T back(size_t steps) const { return steps > count ? T{} : items[(count - steps) % Size]; }

private:
  std::array<T, Size> items;
  size_t count = 0;
};

struct Completion {
  Time at = 0;
  int step = -1, iteration = 0;
};

/// What a wave's next step needs before it can start.
struct Request {
  /// When the wave itself allows it.
  Time earliest = 0;
  /// All ones for each of the SIMD's units that must be free, and 0 for the others.
  Time valu = 0, matrix = 0, scalar = 0;
};

struct Wave {
  Request request;
  std::span<const Step> steps;
  int step = 0;
  int iteration = 0;
  Time ready = 0;
  int group = 0;
  int simd = 0;
  int priority = 0;
  /// It has a barrier to pass before its first step.
  bool isBehind = false;
  bool isObserved = false;
  /// Set from its `s_endpgm` until its whole workgroup has ended.
  std::optional<Issue> end;
  IssueDelays<Time> delays;
  Time reachedBarrier = 0;
  Time measuredFrom = 0;
  std::array<History<Completion, 64>, 2> completions;
};

struct Simd {
  std::vector<Wave *> waves;
  Time matrixFree = 0, valuFree = 0, scalarFree = 0;
  int atBarrier = 0;
  Wave *next = nullptr;
  Time nextStart = Never;
};

/// From 0 to 1. Multiples of unrelated irrational numbers cover all combinations evenly.
double phaseOf(int group, int start) {
  return group == 0 ? 0 : std::fmod(start * std::sqrt(4 * group + 1.0 / 3), 1);
}

class Simulation {
public:
  Simulation(const Experiment &experiment, const Costs &costs)
      : scenario(experiment.scenario), costs(costs), observe(experiment.observe),
        share(scenario.folded ? std::min(SimdsPerCu, scenario.waves()) : 1),
        simds(scenario.folded ? 1 : SimdsPerCu),
        waves(scenario.folded ? scenario.wavesPerSimd() : scenario.waves()),
        groupSize(scenario.simulatedWavesPerGroup()), arrived(waves.size()),
        unfinished(waves.size()), warmUp(experiment.warmUp), measured(experiment.measured) {
    for (int i = 0; i < std::ssize(waves); ++i) {
      Wave &wave = waves[i];
      const WaveProgram &program = experiment.programs[i % groupSize % experiment.programs.size()];
      wave.steps = program.steps;
      wave.isBehind = program.isBehind;
      wave.isObserved = observe && i < experiment.observedWaves;
      wave.group = i / groupSize;
      wave.simd = i % static_cast<int>(simds.size());
      double lag = phaseOf(wave.group, experiment.start) * experiment.period;
      wave.measuredFrom = wave.ready = std::lround(lag / IssueCycles) * IssueCycles;
      wave.request = requestOf(wave);
      simds[wave.simd].waves.push_back(&wave);
    }
    for (Wave &wave : waves)
      if (wave.isBehind)
        arrive(wave);
  }

  double meanIteration() const {
    return static_cast<double>(total) / static_cast<double>(waves.size()) / measured;
  }

  void run() {
    for (Simd &simd : simds)
      choose(simd);
    while (unfinished > 0) {
      // SIMDs meet only in the shared units, so one runs on until it comes to such a step.
      Simd &simd = *std::ranges::min_element(simds, {}, &Simd::nextStart);
      do {
        if (Wave &wave = *simd.next; onlyComputes(wave) && !wave.isObserved)
          compute(simd, wave, simd.nextStart);
        else
          issue(simd, wave, simd.nextStart);
        choose(simd);
      } while (unfinished > 0 && staysWithin(simd));
    }
  }

  /// Those that have yet to start, if there are only so many.
  std::optional<int> waitingGroups;
  Time lastEnd = 0;

private:
  static bool onlyComputes(const Wave &wave) {
    Unit unit = wave.steps[wave.step].cost.unit;
    return unit == Unit::Valu || unit == Unit::Matrix;
  }

  /// Whether the next step is its own affair. A wave at a barrier may be released at any time.
  static bool staysWithin(const Simd &simd) {
    return onlyComputes(*simd.next) && simd.atBarrier == 0;
  }

  Request requestOf(const Wave &wave) const {
    const Cost &cost = wave.steps[wave.step].cost;
    auto maskFor = [](bool needed) { return needed ? ~Time{0} : 0; };
    bool needsMatrix = cost.unit == Unit::Matrix || cost.needsIdleMatrix;
    return {std::max(wave.ready, wave.delays.heldUntil(cost)), maskFor(cost.valu > 0),
            maskFor(needsMatrix), maskFor(cost.unit == Unit::Scalar)};
  }

  static Time earliestStart(const Simd &simd, const Wave &wave) {
    const Request &request = wave.request;
    return std::max(std::max(request.earliest, simd.valuFree & request.valu),
                    std::max(simd.matrixFree & request.matrix, simd.scalarFree & request.scalar));
  }

  /// Priority decides only between two that want one unit. An MFMA is measured to get in between
  /// another wave's VALU instructions, whichever of the two waves is favoured.
  bool goesFirst(const Wave &a, const Wave &b) const {
    bool contest = a.steps[a.step].cost.unit == b.steps[b.step].cost.unit;
    return contest && a.priority != b.priority ? a.priority > b.priority : a.ready < b.ready;
  }

  /// Most of a run is spent here, so the first loop has no branch to mispredict.
  [[gnu::always_inline]] void choose(Simd &simd) const {
    Time firstTurn = INT64_MAX;
    Time firstStart = Never;
    Wave *first = nullptr;
    for (Wave *wave : simd.waves) {
      Time start = earliestStart(simd, *wave);
      Time turn = (start << WaitingBits) - std::min(start - wave->ready, LongestWait);
      first = turn < firstTurn ? wave : first;
      firstStart = std::min(start, firstStart);
      firstTurn = std::min(turn, firstTurn);
    }
    simd.next = first;
    simd.nextStart = firstStart;
    if (hasPriorities && simd.nextStart != Never)
      chooseByPriority(simd);
  }

  void chooseByPriority(Simd &simd) const {
    simd.next = nullptr;
    for (Wave *wave : simd.waves)
      if (earliestStart(simd, *wave) == simd.nextStart &&
          (!simd.next || goesFirst(*wave, *simd.next)))
        simd.next = wave;
  }

  static void occupyUnits(Simd &simd, Wave &wave, Time start) {
    const Cost &cost = wave.steps[wave.step].cost;
    simd.valuFree = cost.valu > 0 ? start + cost.valu : simd.valuFree;
    simd.matrixFree = cost.unit == Unit::Matrix ? start + cost.busy : simd.matrixFree;
    wave.delays.issue(cost, start);
  }

  /// Most steps are of this kind, and need no event.
  void compute(Simd &simd, Wave &wave, Time start) {
    occupyUnits(simd, wave, start);
    moveOn(wave, start);
  }

  void issue(Simd &simd, Wave &wave, Time start) {
    const Step &step = wave.steps[wave.step];
    const Cost &cost = step.cost;
    Issue event{wave.iteration, wave.step, wave.ready, start, start + cost.busy, Stall::None, -1};
    bool forMatrix =
        wave.delays.isHeldByMfma(cost, start) ||
        ((cost.unit == Unit::Matrix || cost.needsIdleMatrix) && start == simd.matrixFree);
    bool forScalar = cost.unit == Unit::Scalar && start == simd.scalarFree;
    event.stall = forMatrix ? Stall::Matrix : forScalar ? Stall::Scalar : Stall::Valu;
    occupyUnits(simd, wave, start);
    if (onlyComputes(wave)) {
      advance(wave, event);
      return;
    }
    if (cost.unit == Unit::Scalar) {
      simd.scalarFree = event.finished;
      event.finished += step.desc->kind() == Kind::ScalarMemory ? costs.scalarLatency : 0;
    } else if (cost.unit == Unit::Lds) {
      accessLds(wave, cost, event);
    } else if (cost.unit == Unit::Memory) {
      accessMemory(cost, event);
    } else if (step.desc->kind() == Kind::Wait) {
      wait(wave, step.desc->waits(), event);
    } else if (step.desc->isHardwareBarrier()) {
      arrive(wave);
      return;
    } else if (step.desc->kind() == Kind::End) {
      wait(wave, FullWait, event);
      wave.end = event;
      arrive(wave);
      return;
    }
    if (step.desc->is(Opcode::SetPriority)) {
      // A wave that was measured long ago would otherwise starve the others for ever.
      wave.priority = wave.iteration < 2 * (warmUp + measured) ? step.desc->priority() : 0;
      hasPriorities = true;
    }
    for (Counter counter : AllCounters) {
      auto &completions = wave.completions[counter];
      if (step.desc->memory().counts[counter])
        completions.push(
            {std::max(event.finished, completions.back(1).at), wave.step, wave.iteration});
    }
    advance(wave, event);
  }

  static void delay(Issue &event, Time until, Stall cause) {
    if (until > event.started) {
      event.started = until;
      event.stall = cause;
    }
  }

  void accessLds(const Wave &wave, const Cost &cost, Issue &event) {
    auto &queue = ldsQueues[wave.simd / 2];
    delay(event, queue.back(std::max(1, costs.ldsQueue / std::min(share, 2))), Stall::LdsQueue);
    Time served = std::max(event.started, ldsFree);
    int busy = scenario.ldsCycles(cost);
    ldsFree = served + Time{busy} * share;
    queue.push(ldsFree);
    // The latency includes one pass over the data, and each conflict adds another.
    event.finished = ldsFree - cost.conflictFree + costs.ldsLatency;
  }

  void accessMemory(const Cost &cost, Issue &event) {
    delay(event, accepted.back(std::max(1, costs.memoryQueue / share)), Stall::MemoryQueue);
    Time served = std::max(
        {event.started, memoryFree, returned.back((costs.memoryInFlight + share - 1) / share)});
    memoryFree = served + Time{cost.busy} * share;
    accepted.push(memoryFree);
    fabricFree = std::max(served, fabricFree) + Time{cost.transfer} * share;
    int latency = scenario.latency(costs);
    latency = cost.isSpill ? std::min(costs.scratchLatency, latency) : latency;
    event.finished = std::max(memoryFree - cost.busy, fabricFree - cost.transfer) +
                     Time{latency} * scenario.memoryLatencyPercent / 100;
    returned.push(event.finished);
  }

  static void wait(const Wave &wave, WaitCounts counts, Issue &event) {
    for (Counter counter : AllCounters) {
      Completion needed = wave.completions[counter].back(counts[counter] + 1);
      if (counts[counter] == NoWait[counter] || needed.at <= event.started)
        continue;
      event.started = event.finished = needed.at;
      event.stall = counter == Vmcnt ? Stall::MemoryWait : Stall::LdsWait;
      event.waitedFor = needed.step;
      event.waitedAcross = wave.iteration - needed.iteration;
    }
  }

  /// At a barrier, or at its end, which counts as having come to every later one.
  void arrive(Wave &wave) {
    Time now = wave.reachedBarrier = std::exchange(wave.ready, Never);
    wave.request.earliest = Never;
    ++simds[wave.simd].atBarrier;
    size_t first = static_cast<size_t>(wave.group) * groupSize;
    std::span<Wave> members =
        std::span(waves).subspan(first, std::min<size_t>(groupSize, waves.size() - first));
    if (++arrived[wave.group] < std::ssize(members))
      return;
    if (std::ranges::all_of(members, [](const Wave &member) { return member.end.has_value(); }))
      replaceGroup(members);
    else
      release(members, now);
    for (Simd &simd : simds)
      choose(simd);
  }

  void release(std::span<Wave> members, Time now) {
    for (Wave &member : members) {
      if (member.end)
        continue;
      --arrived[member.group];
      --simds[member.simd].atBarrier;
      if (std::exchange(member.isBehind, false)) {
        member.ready = now + IssueCycles;
        member.request = requestOf(member);
      } else {
        advance(member, {member.iteration, member.step, member.reachedBarrier, now, now,
                         Stall::Barrier, -1});
      }
    }
  }

  void replaceGroup(std::span<Wave> members) {
    Time end = 0;
    for (const Wave &member : members)
      end = std::max(end, member.end->started);
    lastEnd = std::max(lastEnd, end);
    bool isLast = waitingGroups && --*waitingGroups < 0;
    for (Wave &member : members) {
      Issue event = *std::exchange(member.end, std::nullopt);
      event.started = end;
      member.priority = 0;
      advance(member, event);
      --arrived[member.group];
      --simds[member.simd].atBarrier;
      if (isLast) {
        member.ready = member.request.earliest = Never;
        --unfinished;
      }
    }
  }

  void advance(Wave &wave, const Issue &event) {
    if (wave.isObserved && wave.iteration >= warmUp && wave.iteration < warmUp + measured)
      report(wave, event);
    moveOn(wave, event.started);
  }

  [[gnu::always_inline]] void moveOn(Wave &wave, Time started) {
    const Step &step = wave.steps[wave.step];
    wave.ready = started + step.cost.issue + step.penalty;
    if (++wave.step == std::ssize(wave.steps))
      startNextIteration(wave);
    wave.request = requestOf(wave);
  }

  void report(const Wave &wave, Issue event) const {
    event.wave = static_cast<int>(&wave - waves.data());
    observe(event);
  }

  void startNextIteration(Wave &wave) {
    wave.step = 0;
    if (++wave.iteration == warmUp) {
      wave.measuredFrom = wave.ready;
    } else if (wave.iteration == warmUp + measured && !waitingGroups) {
      total += wave.ready - wave.measuredFrom;
      --unfinished;
    }
  }

  const Scenario &scenario;
  const Costs &costs;
  const Observer &observe;
  /// How many waves of the real machine each simulated one stands for.
  int share;
  std::vector<Simd> simds;
  std::vector<Wave> waves;
  int groupSize;
  std::vector<int> arrived;
  size_t unfinished;
  bool hasPriorities = false;
  int warmUp, measured;
  Time total = 0, ldsFree = 0, memoryFree = 0, fabricFree = 0;
  std::array<History<Time, 256>, 2> ldsQueues;
  History<Time, 256> accepted, returned;
};

} // namespace

std::string_view stallName(Stall stall) {
  constexpr std::array Names = {"none",      "matrix unit",  "VALU",     "scalar unit",
                                "LDS queue", "memory queue", "LDS wait", "memory wait",
                                "barrier",   "hazard nop",   "branch"};
  return Names[static_cast<size_t>(stall)];
}

double runRepeatedly(const Experiment &experiment, const Costs &costs) {
  Simulation simulation(experiment, costs);
  simulation.run();
  return simulation.meanIteration();
}

double runWorkgroups(const Experiment &experiment, const Costs &costs, int workgroups) {
  Simulation simulation(experiment, costs);
  simulation.waitingGroups = workgroups - experiment.scenario.groups;
  simulation.run();
  return static_cast<double>(simulation.lastEnd);
}

} // namespace gcnweave
