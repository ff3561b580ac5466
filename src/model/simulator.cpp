// Each wave issues in order. A SIMD always runs the wave that can start soonest, and among equals
// the one that has waited longest. The LDS and memory pipes serve requests as they arrive.
#include "model/simulator.h"

#include "model/bound.h"

#include <algorithm>

namespace gcnweave {
namespace {

using Time = int64_t;
constexpr Time Never = INT64_MAX / 2;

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
  int step = -1;
};

struct Wave {
  int step = 0;
  int iteration = 0;
  Time ready = 0;
  int group = 0;
  int simd = 0;
  Time reachedBarrier = 0;
  Time measuredFrom = 0;
  std::array<History<Completion, 64>, 2> completions;
};

struct Simd {
  std::vector<Wave *> waves;
  Time matrixFree = 0, valuFree = 0, scalarFree = 0;
  Wave *next = nullptr;
  Time nextStart = Never;
};

/// Groups drift against each other, so short loops are averaged over more iterations.
int measuredIterations(size_t steps, const Scenario &scenario) {
  int affordable = (scenario.folded ? 1200 : 3600) / static_cast<int>(steps);
  if (scenario.groups == 1)
    return scenario.folded ? 2 : 4;
  return std::clamp(affordable, scenario.folded ? 4 : 8, scenario.folded ? 12 : 32);
}
int warmUpFor(int measured) { return 2 + measured / 6; }

class Simulation {
public:
  Simulation(std::span<const Step> steps, const Scenario &scenario, const Costs &costs,
             const std::function<void(const Issue &)> &observe)
      : steps(steps), scenario(scenario), costs(costs), observe(observe),
        share(scenario.folded ? std::min(SimdsPerCu, scenario.waves()) : 1),
        simds(scenario.folded ? 1 : SimdsPerCu),
        waves(scenario.folded ? scenario.wavesPerSimd() : scenario.waves()),
        groupSize(scenario.folded ? (scenario.wavesPerGroup + SimdsPerCu - 1) / SimdsPerCu
                                  : scenario.wavesPerGroup),
        arrived(waves.size()), unfinished(waves.size()) {
    for (int i = 0; i < std::ssize(waves); ++i) {
      waves[i].group = i / groupSize;
      waves[i].simd = i % static_cast<int>(simds.size());
      simds[waves[i].simd].waves.push_back(&waves[i]);
    }
    measured = measuredIterations(steps.size(), scenario);
    warmUp = warmUpFor(measured);
  }

  double run() {
    for (Simd &simd : simds)
      choose(simd);
    while (unfinished > 0) {
      Simd &simd = *std::ranges::min_element(simds, {}, &Simd::nextStart);
      issue(simd, *simd.next, simd.nextStart);
      choose(simd);
    }
    return static_cast<double>(total) / static_cast<double>(waves.size()) / measured;
  }

private:
  void choose(Simd &simd) const {
    simd.nextStart = Never;
    for (Wave *wave : simd.waves) {
      const Cost &cost = steps[wave->step].cost;
      Time start = wave->ready;
      if (cost.valu > 0)
        start = std::max(start, simd.valuFree);
      if (cost.unit == Unit::Matrix || cost.needsIdleMatrix)
        start = std::max(start, simd.matrixFree);
      else if (cost.unit == Unit::Scalar)
        start = std::max(start, simd.scalarFree);
      if (start < simd.nextStart ||
          (start == simd.nextStart && start < Never && wave->ready < simd.next->ready)) {
        simd.nextStart = start;
        simd.next = wave;
      }
    }
  }

  void issue(Simd &simd, Wave &wave, Time start) {
    const Step &step = steps[wave.step];
    const Cost &cost = step.cost;
    Issue event{wave.iteration, wave.step, wave.ready, start, start + cost.busy, Stall::None, -1};
    if (cost.valu > 0) {
      bool forMatrix =
          start == simd.matrixFree && (cost.unit == Unit::Matrix || cost.needsIdleMatrix);
      event.stall = forMatrix ? Stall::Matrix : Stall::Valu;
      simd.valuFree = start + cost.valu;
    }
    if (cost.unit == Unit::Matrix) {
      simd.matrixFree = event.finished;
    } else if (cost.unit == Unit::Scalar) {
      event.stall = Stall::Scalar;
      simd.scalarFree = event.finished;
      event.finished += step.form->kind() == Kind::ScalarMemory ? costs.scalarLatency : 0;
    } else if (cost.unit == Unit::Lds) {
      accessLds(wave, cost, event);
    } else if (cost.unit == Unit::Memory) {
      accessMemory(cost, event);
    } else if (step.form->kind() == Kind::Wait) {
      wait(wave, step.form->waits(), event);
    } else if (step.form->kind() == Kind::Barrier && step.form->size() > 0) {
      arrive(wave);
      return;
    }
    for (Counter counter : AllCounters) {
      auto &completions = wave.completions[counter];
      if (step.form->memory().counts[counter])
        completions.push({std::max(event.finished, completions.back(1).at), wave.step});
    }
    advance(wave, event);
  }

  void accessLds(const Wave &wave, const Cost &cost, Issue &event) {
    auto &queue = ldsQueues[wave.simd / 2];
    event.stall = Stall::LdsQueue;
    event.started =
        std::max(event.started, queue.back(std::max(1, costs.ldsQueue / std::min(share, 2))));
    Time served = std::max(event.started, ldsFree);
    int busy = cost.busy * scenario.bankConflictWays;
    ldsFree = served + Time{busy} * share;
    queue.push(ldsFree);
    event.finished = ldsFree - busy + costs.ldsLatency;
  }

  void accessMemory(const Cost &cost, Issue &event) {
    event.stall = Stall::MemoryQueue;
    event.started = std::max(event.started, accepted.back(std::max(1, costs.memoryQueue / share)));
    Time served = std::max(
        {event.started, memoryFree, returned.back((costs.memoryInFlight + share - 1) / share)});
    memoryFree = served + Time{cost.busy} * share;
    accepted.push(memoryFree);
    event.finished =
        memoryFree - cost.busy + Time{costs.memoryLatency} * scenario.memoryLatencyPercent / 100;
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
    }
  }

  void arrive(Wave &wave) {
    Time now = wave.reachedBarrier = std::exchange(wave.ready, Never);
    int first = wave.group * groupSize;
    int last = std::min(first + groupSize, static_cast<int>(waves.size()));
    if (++arrived[wave.group] < last - first)
      return;
    arrived[wave.group] = 0;
    for (int i = first; i < last; ++i) {
      Wave &member = waves[i];
      advance(member,
              {member.iteration, member.step, member.reachedBarrier, now, now, Stall::Barrier, -1});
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
    if (++wave.step < std::ssize(steps))
      return;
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
  const std::function<void(const Issue &)> &observe;
  /// How many waves of the real machine each simulated one stands for.
  int share;
  std::vector<Simd> simds;
  std::vector<Wave> waves;
  int groupSize;
  std::vector<int> arrived;
  size_t unfinished;
  int warmUp = 0, measured = 0;
  Time total = 0, ldsFree = 0, memoryFree = 0;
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

Step makeStep(const Instruction &instruction, int address, bool taken, const Costs &costs) {
  bool crosses = address % FetchBytes + instruction.form->size() > FetchBytes;
  return {costs.of(instruction), instruction.form,
          (taken ? std::max(0, costs.takenBranch - IssueCycles) : 0) +
              (crosses ? costs.fetchCrossing : 0)};
}

std::vector<Step> stepsAlong(std::span<const Instruction> code, std::span<const int> path,
                             const Costs &costs) {
  std::vector<Step> steps;
  for (size_t i = 0; i < path.size(); ++i) {
    const Instruction &instruction = code[path[i]];
    bool taken = path[(i + 1) % path.size()] != path[i] + 1;
    steps.push_back(makeStep(instruction, instruction.address, taken, costs));
  }
  return steps;
}

int64_t simulationWork(size_t steps, const Scenario &scenario) {
  int measured = measuredIterations(steps, scenario);
  return static_cast<int64_t>(steps) * (measured + warmUpFor(measured)) *
         (scenario.folded ? scenario.wavesPerSimd() : scenario.waves());
}

double simulate(std::span<const Step> steps, const Scenario &scenario, const Costs &costs,
                const std::function<void(const Issue &)> &observe) {
  double cycles = Simulation(steps, scenario, costs, observe).run();
  double bound = lowerBound(steps, scenario, costs).cycles;
  // Where groups take turns on a saturated unit, a finite window is off by a little either way.
  constexpr double WindowError = 1.005;
  return cycles <= bound * (scenario.groups > 1 ? WindowError : 1) ? bound : cycles;
}

} // namespace gcnweave
