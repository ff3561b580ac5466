#include "analysis/paths/launch_run.h"

#include "formats/assembly/resources.h"
#include "support/timed_phase.h"

#include <cmath>

namespace gcnweave {
namespace {

/// From the first workgroup to the last, along the grid's diagonal.
constexpr int SampledWorkgroups = 5;
/// Of a loop's trips. Where no path has this much, the heaviest stands for them all.
constexpr double CommonShare = 0.6;

std::array<int, 3> threadsOf(const Analyses &analyses, const Dispatch &dispatch,
                             int workgroupSize) {
  Resources resources = resourcesOf(analyses.function, analyses.target);
  if (resources.workgroupSizeRequired && resources.workgroupSize == workgroupSize) {
    auto [x, y, z] = resources.workgroupShape;
    if (x * y * z == workgroupSize)
      return resources.workgroupShape;
  }
  auto [x, y, z] = dispatch.workgroupShape.value_or(std::array{0, 0, 0});
  return x * y * z == workgroupSize ? *dispatch.workgroupShape : std::array{workgroupSize, 1, 1};
}

/// With arguments and no grid, the first stands for all. With neither, its place would mislead.
std::vector<std::optional<GridPlace>> sampleOf(const Dispatch &dispatch) {
  if (!dispatch.grid)
    return {dispatch.arguments.empty() ? std::nullopt : std::optional(GridPlace{})};
  std::vector<std::optional<GridPlace>> places;
  for (int i = 0; i < SampledWorkgroups; ++i) {
    GridPlace place = *dispatch.grid;
    for (int64_t &along : place)
      along = (along - 1) * i / (SampledWorkgroups - 1);
    if (places.empty() || places.back() != place)
      places.emplace_back(place);
  }
  return places;
}

double workOf(const Cfg &cfg, std::span<const double> runs) {
  double work = 0;
  for (int id : cfg.order)
    for (const Instruction &instruction : cfg.codeOf(id))
      work += runs[id] * (1 + instruction.desc->matrix().passes);
  return work;
}

/// A buffer's distinct bytes are no more than lie between its ends, nor than are loaded from it.
class Reads {
public:
  explicit Reads(const Analyses &analyses) : analyses(analyses) {}

  /// `weight` is for how many waves of the typical workgroup this one stands.
  void add(const WaveRun &wave, std::span<const double> runs, double weight) {
    const Cfg &cfg = analyses.cfg;
    for (int i = 0; i < std::ssize(cfg.code); ++i) {
      const InstructionDesc &desc = *cfg.code[i].desc;
      double count = runs[cfg.blockOf[i]];
      if (desc.kind() != Kind::VectorMemory || desc.has(Stores) || analyses.isSpill(i) ||
          count == 0)
        continue;
      auto seen = wave.traffic.find(i);
      double bytes =
          weight * count *
          bytesMovedBy(analyses, i, seen == wave.traffic.end() ? nullptr : &seen->second);
      auto sweep = wave.sweeps.find(i);
      if (sweep == wave.sweeps.end()) {
        unknown += bytes;
        continue;
      }
      auto [range, last, stride, starts] = sweep->second;
      Buffer &buffer = buffers[range.begin >> BufferBits];
      buffer.bytes += bytes;
      buffer.range.cover(range);
      buffer.sweep =
          std::max(buffer.sweep, std::abs(static_cast<double>(stride)) * (count / starts - 2));
    }
  }

  double distinct(double workgroups) const {
    double total = 0;
    for (const auto &[number, buffer] : buffers)
      total += std::min(buffer.bytes * workgroups,
                        static_cast<double>(buffer.range.end - buffer.range.begin) + buffer.sweep);
    return total;
  }

  double unknown = 0;

private:
  struct Buffer {
    /// Of the first two trips, and how much further the others go.
    AddressRange range;
    double sweep = 0;
    double bytes = 0;
  };

  const Analyses &analyses;
  std::map<uint64_t, Buffer> buffers;
};

bool doTheSame(const WaveRun &a, const WaveRun &b) {
  return a.decisions == b.decisions && a.traffic == b.traffic;
}

/// Returns the place of the sampled workgroup whose work is nearest to the mean.
std::optional<GridPlace> findTypical(const WaveRunner &runner, const Dispatch &dispatch,
                                     Reads &reads, LaunchRun &launch) {
  const Analyses &analyses = runner.analyses;
  std::vector<std::optional<GridPlace>> places = sampleOf(dispatch);
  if (places.size() == 1)
    return places[0];
  std::vector<double> works;
  double mean = 0;
  for (const std::optional<GridPlace> &place : places) {
    WaveRun first = runner.run(place, 0);
    std::vector<double> runs = countRuns(analyses.cfg, pathOf(analyses, first.decisions));
    reads.add(first, runs, 0);
    works.push_back(workOf(analyses.cfg, runs));
    // The two at the ends stand for half as many as the others.
    bool isAtEnd = place == places.front() || place == places.back();
    mean += works.back() / (isAtEnd ? 2 : 1) / static_cast<double>(places.size() - 1);
  }
  auto typical = std::ranges::min_element(
      works, {}, [&](double work) { return std::abs(std::log(work / mean)); });
  launch.meanWork = mean / *typical;
  launch.mostWork = std::ranges::max(works) / *typical;
  return places[typical - works.begin()];
}

} // namespace

bool LaunchRun::hasAssumedTrips() const {
  return std::ranges::any_of(runs, [](const WaveRun &run) { return !run.assumedTrips.empty(); });
}

bool LaunchRun::hasGuesses() const {
  return hasAssumedTrips() || std::ranges::any_of(runs, [](const WaveRun &run) {
           return !run.guessedForks.empty() || run.wasCutShort;
         });
}

int bytesMovedBy(const Analyses &analyses, int index, const Traffic *seen) {
  if (seen)
    return seen->bytes;
  int bytes = analyses.cfg.code[index].desc->memory().laneBytes * WaveLanes;
  int segments = analyses.shapes()[index].segments;
  return segments > 0 ? std::min(bytes, segments * SegmentBytes) : bytes;
}

LaunchRun runLaunch(const Analyses &analyses, const Dispatch &dispatch, int workgroupSize) {
  TimedPhase phase("paths");
  WaveRunner runner(analyses, dispatch, threadsOf(analyses, dispatch, workgroupSize));
  LaunchRun launch;
  Reads reads(analyses);
  std::optional<GridPlace> typical = findTypical(runner, dispatch, reads, launch);
  std::vector<std::vector<double>> counts;
  for (int wave = 0; wave < runner.waves(); ++wave) {
    WaveRun run = runner.run(typical, wave);
    size_t kind =
        std::ranges::find_if(launch.runs, [&](auto &known) { return doTheSame(known, run); }) -
        launch.runs.begin();
    if (kind == launch.runs.size()) {
      counts.push_back(countRuns(analyses.cfg, pathOf(analyses, run.decisions)));
      launch.runs.push_back(run);
    }
    launch.runOfWave.push_back(kind);
    // Without the grid, the ends of a buffer are not seen.
    if (!dispatch.grid)
      run.sweeps.clear();
    reads.add(run, counts[kind], launch.meanWork);
  }
  launch.knownReads =
      dispatch.grid ? reads.distinct(static_cast<double>(dispatch.workgroups())) : 0;
  launch.unknownReadsOfOne = reads.unknown;
  return launch;
}

std::map<int, double> findKnownTrips(const Analyses &analyses, const LaunchRun &launch) {
  const Cfg &cfg = analyses.cfg;
  std::map<int, double> trips;
  if (!launch.hasGuesses())
    for (const LoopForest::Node &loop : cfg.forest.nodes)
      trips[loop.header] = 0;
  for (const WaveRun &run : launch.runs) {
    WavePath path = pathOf(analyses, run.decisions);
    std::vector<double> runs = countRuns(cfg, path);
    std::map<int, double> entries;
    for (size_t place = 0; place < path.visits.size(); ++place)
      if (std::optional<size_t> loop = cfg.forest.headedBy(path.visits[place].block);
          loop && (place == 0 || !cfg.forest.holds(*loop, path.visits[place - 1].block)))
        entries[path.visits[place].block] += path.visits[place].weight;
    for (auto [header, count] : entries)
      if (!run.assumedTrips.contains(header) && !run.wasCutShort)
        trips[header] = std::max(trips[header], runs[header] / count);
  }
  return trips;
}

void followCommonPaths(const Analyses &analyses, const Dispatch &dispatch, std::span<Loop> loops) {
  const Cfg &cfg = analyses.cfg;
  auto hasSeveralPaths = [&](const Loop &loop) {
    return loop.innermost &&
           std::ranges::any_of(loop.blocks, [&](int id) { return isFork(cfg, id); });
  };
  if (std::ranges::none_of(loops, hasSeveralPaths))
    return;
  int workgroupSize = resourcesOf(analyses.function, analyses.target).workgroupSize;
  WaveRunner runner(analyses, dispatch, threadsOf(analyses, dispatch, workgroupSize));
  std::vector<std::optional<GridPlace>> places = sampleOf(dispatch);
  // Where the two differ, the first wave has the last word.
  for (int wave : std::set<int, std::greater<>>{0, runner.waves() - 1}) {
    WavePath path = pathOf(analyses, runner.run(places[places.size() / 2], wave).decisions);
    std::map<int, CommonTrip> common = findCommonTrips(cfg, path);
    std::vector<double> runs = countRuns(cfg, path);
    for (Loop &loop : loops)
      if (auto trip = common.find(loop.header);
          trip != common.end() && hasSeveralPaths(loop) &&
          trip->second.count > CommonShare * runs[loop.header]) {
        std::vector<int> blocks;
        for (size_t place = trip->second.begin; place < trip->second.end; ++place)
          blocks.push_back(path.visits[place].block);
        loop.follow(cfg, blocks);
      }
  }
}

} // namespace gcnweave
