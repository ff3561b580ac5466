// Each wave issues in order. A SIMD always runs the wave that can start soonest, and among equals
// the one of highest priority, then the one that has waited longest. The LDS and memory pipes serve
// requests as they arrive.
#include "model/simulator.h"

#include "model/bound.h"
#include "model/issue_delays.h"
#include "support/timed_phase.h"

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
  int step = 0;
  int iteration = 0;
  Time ready = 0;
  int group = 0;
  int simd = 0;
  int priority = 0;
  /// It has a barrier to pass before its first step.
  bool isBehind = false;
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

/// The iterations that are simulated.
struct Window {
  int warmUp, measured;
};

/// Groups drift against each other, so short loops are averaged over more iterations.
Window windowFor(size_t steps, const Scenario &scenario) {
  constexpr int AffordableSteps = 1200;
  if (scenario.groups == 1)
    return {2, scenario.folded ? 2 : 4};
  int measured = std::clamp(AffordableSteps / static_cast<int>(steps), 4, 12);
  return {2 + measured / 6, measured};
}

/// Many workgroups at once are spread over many phases already.
int startsFor(const Scenario &scenario) {
  constexpr int FewGroups = 3;
  if (scenario.groups <= FewGroups)
    return scenario.groups > 1 ? scenario.starts : 1;
  return std::max(1, scenario.starts * FewGroups * FewGroups / scenario.groups / scenario.groups);
}

/// From 0 to 1. Multiples of unrelated irrational numbers cover all combinations evenly.
double phaseOf(int group, int start) {
  return group == 0 ? 0 : std::fmod(start * std::sqrt(4 * group + 1.0 / 3), 1);
}

class Simulation {
public:
  /// Each number for `start` spreads the workgroups over `period` in another way.
  Simulation(std::span<const Step> steps, const Scenario &scenario, const Costs &costs,
             const Observer &observe, Window window, int start = 0, double period = 0)
      : steps(steps), scenario(scenario), costs(costs), observe(observe),
        share(scenario.folded ? std::min(SimdsPerCu, scenario.waves()) : 1),
        simds(scenario.folded ? 1 : SimdsPerCu),
        waves(scenario.folded ? scenario.wavesPerSimd() : scenario.waves()),
        groupSize(scenario.folded ? (scenario.wavesPerGroup + SimdsPerCu - 1) / SimdsPerCu
                                  : scenario.wavesPerGroup),
        arrived(waves.size()), unfinished(waves.size()), warmUp(window.warmUp),
        measured(window.measured) {
    for (int i = 0; i < std::ssize(waves); ++i) {
      Wave &wave = waves[i];
      wave.group = i / groupSize;
      wave.simd = i % static_cast<int>(simds.size());
      wave.ready = std::lround(phaseOf(wave.group, start) * period / IssueCycles) * IssueCycles;
      wave.measuredFrom = wave.ready;
      wave.isBehind = scenario.staggered && i % groupSize >= (groupSize + 1) / 2;
      wave.request = requestOf(wave);
      simds[wave.simd].waves.push_back(&wave);
    }
    for (Wave &wave : waves)
      if (wave.isBehind)
        arrive(wave);
  }

  double run() {
    for (Simd &simd : simds)
      choose(simd);
    while (unfinished > 0) {
      // SIMDs meet only in the shared units, so one runs on until it comes to such a step.
      Simd &simd = *std::ranges::min_element(simds, {}, &Simd::nextStart);
      do {
        issue(simd, *simd.next, simd.nextStart);
        choose(simd);
      } while (unfinished > 0 && staysWithin(simd));
    }
    return static_cast<double>(total) / static_cast<double>(waves.size()) / measured;
  }

private:
  /// Whether the next step is its own affair. A wave at a barrier may be released at any time.
  bool staysWithin(const Simd &simd) const {
    Unit unit = steps[simd.next->step].cost.unit;
    return (unit == Unit::Valu || unit == Unit::Matrix) && simd.atBarrier == 0;
  }

  Request requestOf(const Wave &wave) const {
    const Cost &cost = steps[wave.step].cost;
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
    bool contest = steps[a.step].cost.unit == steps[b.step].cost.unit;
    return contest && a.priority != b.priority ? a.priority > b.priority : a.ready < b.ready;
  }

  /// Most of a run is spent here, so the first loop has no branch to mispredict.
  void choose(Simd &simd) const {
    Time firstTurn = INT64_MAX;
    Wave *first = nullptr;
    for (Wave *wave : simd.waves) {
      Time start = earliestStart(simd, *wave);
      Time turn = (start << WaitingBits) - std::min(start - wave->ready, LongestWait);
      first = turn < firstTurn ? wave : first;
      firstTurn = std::min(turn, firstTurn);
    }
    simd.next = first;
    simd.nextStart = first ? earliestStart(simd, *first) : Never;
    if (!hasPriorities || simd.nextStart == Never)
      return;
    simd.next = nullptr;
    for (Wave *wave : simd.waves)
      if (earliestStart(simd, *wave) == simd.nextStart &&
          (!simd.next || goesFirst(*wave, *simd.next)))
        simd.next = wave;
  }

  void issue(Simd &simd, Wave &wave, Time start) {
    const Step &step = steps[wave.step];
    const Cost &cost = step.cost;
    Issue event{wave.iteration, wave.step, wave.ready, start, start + cost.busy, Stall::None, -1};
    bool forMatrix =
        wave.delays.isHeldByMfma(cost, start) ||
        ((cost.unit == Unit::Matrix || cost.needsIdleMatrix) && start == simd.matrixFree);
    bool forScalar = cost.unit == Unit::Scalar && start == simd.scalarFree;
    event.stall = forMatrix ? Stall::Matrix : forScalar ? Stall::Scalar : Stall::Valu;
    if (cost.valu > 0)
      simd.valuFree = start + cost.valu;
    wave.delays.issue(cost, start);
    if (cost.unit == Unit::Matrix)
      simd.matrixFree = event.finished;
    if (cost.unit == Unit::Matrix || cost.unit == Unit::Valu) {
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
    event.finished = std::max(memoryFree - cost.busy, fabricFree - cost.transfer) +
                     Time{costs.memoryLatency} * scenario.memoryLatencyPercent / 100;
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

  void arrive(Wave &wave) {
    Time now = wave.reachedBarrier = std::exchange(wave.ready, Never);
    wave.request.earliest = Never;
    ++simds[wave.simd].atBarrier;
    int first = wave.group * groupSize;
    int last = std::min(first + groupSize, static_cast<int>(waves.size()));
    if (++arrived[wave.group] < last - first)
      return;
    arrived[wave.group] = 0;
    for (int i = first; i < last; ++i) {
      Wave &member = waves[i];
      --simds[member.simd].atBarrier;
      if (std::exchange(member.isBehind, false)) {
        member.ready = now + IssueCycles;
        member.request = requestOf(member);
      } else {
        advance(member, {member.iteration, member.step, member.reachedBarrier, now, now,
                         Stall::Barrier, -1});
      }
    }
    for (Simd &simd : simds)
      choose(simd);
  }

  void advance(Wave &wave, const Issue &event) {
    const Step &step = steps[wave.step];
    wave.ready = event.started + step.cost.issue + step.penalty;
    if (observe && &wave == waves.data() && wave.iteration >= warmUp &&
        wave.iteration < warmUp + measured)
      observe(event);
    if (++wave.step == std::ssize(steps))
      startNextIteration(wave);
    wave.request = requestOf(wave);
  }

  void startNextIteration(Wave &wave) {
    wave.step = 0;
    if (++wave.iteration == warmUp) {
      wave.measuredFrom = wave.ready;
    } else if (wave.iteration == warmUp + measured) {
      total += wave.ready - wave.measuredFrom;
      --unfinished;
    }
  }

  std::span<const Step> steps;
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

int64_t simulationWork(size_t steps, const Scenario &scenario) {
  Window window = windowFor(steps, scenario);
  return static_cast<int64_t>(steps) * (window.warmUp + window.measured) * startsFor(scenario) *
         (scenario.folded ? scenario.wavesPerSimd() : scenario.waves());
}

double simulate(std::span<const Step> steps, const Scenario &scenario, const Costs &costs,
                const Observer &observe) {
  TimedPhase phase("the model");
  constexpr double SteadyError = 0.002;
  constexpr int FewestStarts = 4;
  double bound = lowerBound(steps, scenario, costs).cycles;
  Window window = windowFor(steps.size(), scenario);
  // Workgroups can lock into a lucky or an unlucky phase, so starts at well spread lags are
  // averaged, until their mean is steady.
  double cycles = bound, sum = 0, squares = 0;
  for (int starts = 1; starts <= startsFor(scenario); ++starts) {
    double one = Simulation(steps, scenario, costs, observe, window, starts, cycles).run();
    sum += one;
    squares += one * one;
    cycles = sum / starts;
    double variance = std::max(0.0, squares / starts - cycles * cycles);
    if (starts >= FewestStarts && std::sqrt(variance / (starts - 1)) < SteadyError * cycles)
      break;
  }
  // Where groups take turns on a saturated unit, a finite window is off by a little either way.
  constexpr double WindowError = 1.005;
  return cycles <= bound * (scenario.groups > 1 ? WindowError : 1) ? bound : cycles;
}

double simulateOnce(std::span<const Step> steps, const Scenario &scenario, const Costs &costs) {
  return Simulation(steps, scenario, costs, {}, {.warmUp = 0, .measured = 1}).run();
}

} // namespace gcnweave
