// The listed part of each wave's path is simulated as it stands: once with all workgroups starting
// together, as the first round does, and once with each in another phase, as later rounds are. The
// trips that the paths leave out take the time of their loop's steady state.
#include "model/kernel_time.h"

#include <numeric>

namespace gcnweave {
namespace {

/// A loop whose unlisted trips are less of a wave's work takes the time of its listed ones.
constexpr double NotableShare = 0.05;
constexpr int StartsOfALoop = 3, StartsOfAKernel = 2, PatienceOfALoop = 3;
/// From so many rounds on, the last one's size makes too little difference to simulate.
constexpr int ManyRounds = 8;

int barriersIn(std::span<const Step> steps) {
  return static_cast<int>(std::ranges::count_if(
      steps, [](const Step &step) { return step.desc->isHardwareBarrier(); }));
}

/// The trips of one loop that stand for many, in each kind of wave.
struct SteadyLoop {
  std::vector<CommonTrip> byKind;
  double unlistedTrips;
};

class KernelTimer {
public:
  KernelTimer(const KernelWork &work, Scenario scenario, const Costs &costs, ByteCosts byteCosts,
              bool keepsFirstWave)
      : work(work), cfg(work.analyses.cfg), scenario(scenario), costs(costs) {
    for (size_t kind = 0; kind < work.paths.size(); ++kind)
      kinds.emplace_back(work, kind, costs, byteCosts);
    for (size_t kind : work.run.runOfWave)
      programs.push_back({kinds[kind].steps});
    findSteadyLoops();
    if (keepsFirstWave)
      listFirstWave();
  }

  KernelTime run(int64_t workgroups) {
    int64_t rounds = workgroups / scenario.groups;
    int rest = static_cast<int>(workgroups % scenario.groups);
    double firstAndLast = runFirstRound(scenario.groups + rest);
    double unlisted = unlistedCycles();
    double cycles = firstAndLast + static_cast<double>(rounds) * unlisted;
    if (rounds > 1)
      cycles += static_cast<double>(rounds - 1) * laterRound();
    double unlistedOfLast = rest > 0 && rounds < ManyRounds ? unlistedCyclesOfLastRound(rest)
                                                            : unlisted * rest / scenario.groups;
    cycles += unlistedOfLast;
    double lastRoundShare =
        rest == 0 ? 1 / static_cast<double>(rounds)
                  : (unlistedOfLast + firstAndLast * rest / (scenario.groups + rest)) / cycles;
    double allRounds = static_cast<double>(workgroups) / scenario.groups;
    Demand demand = demandOfAWave();
    Bound bound = demand.boundOfUnits();
    bound.cycles *= allRounds;
    bound.matrixCycles *= allRounds;
    double total = std::reduce(byRegion.begin(), byRegion.end());
    for (double &share : byRegion)
      share /= total;
    return {std::max(cycles, demand.bound().cycles * allRounds),
            listedCycles + unlisted,
            bound,
            byRegion,
            lastRoundShare,
            std::move(firstWave)};
  }

private:
  size_t kindOf(int wave) const { return work.run.runOfWave[wave % programs.size()]; }

  void listFirstWave() {
    const WaveSteps &own = kinds[kindOf(0)];
    const WavePath &path = work.paths[kindOf(0)];
    for (size_t place = 0; place < path.visits.size(); ++place) {
      const Block &block = cfg.blocks[path.visits[place].block];
      for (int i = place == 0 ? path.entry : block.begin; i < block.end; ++i)
        firstWave.push_back({i, own.steps[firstWave.size()], {}});
    }
  }

  /// In the order in which the wave runs them.
  std::vector<CommonTrip> longLoopsOf(size_t kind) const {
    const std::vector<BlockVisit> &visits = work.paths[kind].visits;
    double length = 0;
    for (size_t place = 0; place < visits.size(); ++place)
      length += visits[place].weight * static_cast<double>(kinds[kind].of(place, place + 1).size());
    std::vector<CommonTrip> trips;
    for (const auto &[header, trip] : findCommonTrips(cfg, work.paths[kind]))
      if (unlistedOf(trip) * static_cast<double>(kinds[kind].of(trip.begin, trip.end).size()) >
          NotableShare * length)
        trips.push_back(trip);
    std::ranges::sort(trips, {}, &CommonTrip::begin);
    return trips;
  }

  static double unlistedOf(const CommonTrip &trip) {
    return trip.count - static_cast<double>(trip.starts.size());
  }

  /// Waves that run side by side have their long loops in the same order.
  void findSteadyLoops() {
    std::vector<std::vector<CommonTrip>> all;
    all.reserve(kinds.size());
    for (size_t kind = 0; kind < kinds.size(); ++kind)
      all.push_back(longLoopsOf(kind));
    if (std::ranges::any_of(all, [&](auto &trips) { return trips.size() != all[0].size(); }))
      return;
    for (size_t loop = 0; loop < all[0].size(); ++loop) {
      SteadyLoop steady{{}, 0};
      std::set<int> barriers, headers;
      for (size_t kind = 0; kind < kinds.size(); ++kind) {
        const CommonTrip &trip = steady.byKind.emplace_back(all[kind][loop]);
        steady.unlistedTrips = std::max(steady.unlistedTrips, unlistedOf(trip));
        barriers.insert(barriersIn(kinds[kind].of(trip.begin, trip.end)));
        headers.insert(work.paths[kind].visits[trip.begin].block);
      }
      // Different loops keep pace with each other only if barriers make them.
      if (barriers.size() == 1 && (headers.size() == 1 || !barriers.contains(0)))
        steadyLoops.push_back(std::move(steady));
    }
  }

  double cyclesOfATrip(const SteadyLoop &loop, int groups) const {
    std::vector<int> passed;
    passed.reserve(kinds.size());
    for (size_t kind = 0; kind < kinds.size(); ++kind)
      passed.push_back(barriersIn(kinds[kind].of(0, loop.byKind[kind].begin)));
    std::vector<WaveProgram> trips;
    for (size_t kind : work.run.runOfWave) {
      std::span<const Step> steps = kinds[kind].of(loop.byKind[kind].begin, loop.byKind[kind].end);
      trips.push_back({steps, barriersIn(steps) > 0 && passed[kind] > std::ranges::min(passed)});
    }
    Scenario steady = scenario;
    steady.groups = groups;
    steady.starts = StartsOfALoop;
    steady.patience = PatienceOfALoop;
    return simulate(trips, steady, costs);
  }

  /// Also times each visit of the first workgroup.
  double runFirstRound(int workgroups) {
    std::vector<std::vector<double>> spent;
    spent.reserve(scenario.wavesPerGroup);
    for (int wave = 0; wave < scenario.wavesPerGroup; ++wave)
      spent.emplace_back(kinds[kindOf(wave)].steps.size());
    auto observe = [&](const Issue &issue) {
      const Step &step = kinds[kindOf(issue.wave)].steps[issue.step];
      spent[issue.wave][issue.step] =
          static_cast<double>(issue.started - issue.reached + step.cost.issue + step.penalty);
      if (issue.wave == 0 && issue.step < std::ssize(firstWave))
        firstWave[issue.step].issue = issue;
    };
    double cycles = runWorkgroups({.programs = programs,
                                   .scenario = scenario,
                                   .observe = observe,
                                   .observedWaves = scenario.wavesPerGroup},
                                  costs, workgroups);
    listedCycles = std::reduce(spent[0].begin(), spent[0].end());
    byRegion.resize(cfg.regions.size());
    for (int wave = 0; wave < scenario.wavesPerGroup; ++wave)
      account(kindOf(wave), spent[wave]);
    return cycles;
  }

  void account(size_t kind, std::span<const double> spent) {
    const std::vector<BlockVisit> &visits = work.paths[kind].visits;
    const std::vector<size_t> &firstStep = kinds[kind].firstStep;
    std::vector<bool> isSteady(visits.size());
    for (const SteadyLoop &loop : steadyLoops)
      for (const CommonTrip &trip = loop.byKind[kind]; size_t start : trip.starts)
        std::fill_n(isSteady.begin() + static_cast<ptrdiff_t>(start), trip.end - trip.begin, true);
    double repeated = 0;
    for (size_t place = 0; place < visits.size(); ++place) {
      std::span own = spent.subspan(firstStep[place], firstStep[place + 1] - firstStep[place]);
      double cycles = std::reduce(own.begin(), own.end());
      double more = isSteady[place] ? 0 : cycles * (visits[place].weight - 1);
      byRegion[cfg.regionOf[visits[place].block]] += cycles + more;
      repeated += more;
    }
    repeatedCycles = std::max(repeatedCycles, repeated);
  }

  /// Of a whole round.
  double unlistedCycles() {
    double all = repeatedCycles;
    for (const SteadyLoop &loop : steadyLoops) {
      double cycles = loop.unlistedTrips * cyclesOfATrip(loop, scenario.groups);
      all += cycles;
      for (int wave = 0; wave < scenario.wavesPerGroup; ++wave) {
        size_t kind = kindOf(wave);
        byRegion[cfg.regionOf[work.paths[kind].visits[loop.byKind[kind].begin].block]] += cycles;
      }
    }
    return all;
  }

  double unlistedCyclesOfLastRound(int groups) const {
    double all = repeatedCycles * groups / scenario.groups;
    for (const SteadyLoop &loop : steadyLoops)
      all += loop.unlistedTrips * cyclesOfATrip(loop, groups);
    return all;
  }

  double laterRound() const {
    if (scenario.groups == 1)
      return listedCycles;
    double cycles = 0;
    for (int start = 1; start <= StartsOfAKernel; ++start)
      cycles += runRepeatedly({programs, scenario, 1, 1, start, listedCycles}, costs);
    return cycles / StartsOfAKernel;
  }

  Demand demandOfAWave() const {
    Demand demand(scenario, costs);
    for (size_t kind = 0; kind < kinds.size(); ++kind) {
      const std::vector<BlockVisit> &visits = work.paths[kind].visits;
      double share = static_cast<double>(std::ranges::count(work.run.runOfWave, kind)) /
                     static_cast<double>(programs.size());
      for (size_t place = 0; place < visits.size(); ++place)
        for (const Step &step : kinds[kind].of(place, place + 1))
          demand.add(step, share * visits[place].weight);
    }
    return demand;
  }

  const KernelWork &work;
  const Cfg &cfg;
  Scenario scenario;
  const Costs &costs;
  std::vector<WaveSteps> kinds;
  /// By wave.
  std::vector<WaveProgram> programs;
  std::vector<SteadyLoop> steadyLoops;
  /// Of a wave: its listed path, and what is unlisted and in no steady loop.
  double listedCycles = 0, repeatedCycles = 0;
  std::vector<double> byRegion;
  std::vector<TimedInstruction> firstWave;
};

} // namespace

KernelTime timeKernel(const KernelWork &work, Scenario scenario, const Costs &costs,
                      ByteCosts byteCosts, int64_t workgroups, bool keepsFirstWave) {
  scenario.groups = static_cast<int>(std::min<int64_t>(scenario.groups, workgroups));
  return KernelTimer(work, scenario, costs, byteCosts, keepsFirstWave).run(workgroups);
}

} // namespace gcnweave
