#include "model/launch_time.h"

#include "support/timed_phase.h"

#include <cmath>

namespace gcnweave {
namespace {

constexpr double Thousand = 1000;
/// At the power limit, the clock falls with this power of the matrix units' use.
constexpr double ClockExponent = 0.6;
constexpr double InstructionLineBytes = 64;

/// In bytes, over the whole launch.
struct Bytes {
  double loaded, distinctReads, stored, atomic;
};

Bytes bytesOf(const KernelWork &work, LaunchSize size) {
  double workgroups = static_cast<double>(size.workgroups), all = workgroups * work.run.meanWork;
  // Matrix work shares its inputs, as the tiles in each row and column of a square product do.
  double sharers = work.hasMfmas ? std::sqrt(workgroups) : 1;
  Bytes bytes{work.loaded * all,
              work.run.knownReads + work.run.unknownReadsOfOne * workgroups / sharers,
              work.stored * all, work.addedAtomically * all};
  if (size.footprint) {
    auto footprint = static_cast<double>(*size.footprint);
    bytes.stored = std::min(bytes.stored, footprint);
    bytes.distinctReads = footprint - bytes.stored;
  }
  bytes.distinctReads = std::min(bytes.distinctReads, bytes.loaded);
  return bytes;
}

int64_t workgroupsOfBusiestUnit(LaunchSize size, const Card &card) {
  return (size.workgroups + card.computeUnits - 1) / card.computeUnits;
}

/// Those that share the bandwidth of HBM.
double busyUnitsOf(LaunchSize size, const Card &card) {
  return static_cast<double>(size.workgroups) /
         static_cast<double>(workgroupsOfBusiestUnit(size, card));
}

/// `matrixUse` is the mean over all the card's matrix units.
double clockAt(double matrixUse, const Card &card) {
  if (matrixUse == 0)
    return card.peakMhz;
  return card.peakMhz *
         std::min(1.0, card.loadedClockPermille / Thousand / std::pow(matrixUse, ClockExponent));
}

std::vector<double> runsOfRegions(const KernelWork &work) {
  const Cfg &cfg = work.analyses.cfg;
  std::vector<double> runs(cfg.regions.size());
  for (const WavePath &path : work.paths) {
    std::vector<double> ofBlocks = countRuns(cfg, path);
    for (int id : cfg.order)
      if (id != cfg.outside())
        runs[cfg.regionOf[id]] = std::max(runs[cfg.regionOf[id]], ofBlocks[id]);
  }
  return runs;
}

Roofline rooflineOf(const KernelWork &work, LaunchSize size, double matrixCyclesOfAWorkgroup,
                    const Card &card) {
  double perCycle = work.hasMfmas ? work.matrixOperations / matrixCyclesOfAWorkgroup : WaveLanes;
  return {work.hasMfmas,
          (work.hasMfmas ? work.matrixOperations : work.vectorOperations) * work.run.meanWork *
              static_cast<double>(size.workgroups),
          perCycle * card.computeUnits * card.peakMhz * Thousand * Thousand,
          card.peakGbPerSecond * Thousand * Thousand * Thousand};
}

} // namespace

double LaunchTime::speedupWith(double share, double speedupOfPart, const Card &card) const {
  double left = 1 - share + share / speedupOfPart, running = microseconds - startMicroseconds;
  // Busier matrix units draw more power, which lowers the clock.
  double then = running * left * megahertz / clockAt(std::min(1.0, matrixUse / left), card);
  return microseconds / (startMicroseconds + std::max(then, std::min(running, hbmMicroseconds)));
}

ByteCosts byteCostsOf(const KernelWork &work, LaunchSize size, const Card &card) {
  Bytes bytes = bytesOf(work, size);
  double atPeak = busyUnitsOf(size, card) * card.peakMhz / (card.peakGbPerSecond * Thousand);
  double fromCache = Thousand / card.cacheBytesPerKilocycle;
  double misses = bytes.loaded > 0 ? bytes.distinctReads / bytes.loaded : 0;
  return {std::max(fromCache, misses * atPeak * Thousand / card.readPermille),
          atPeak * Thousand / card.writePermille, atPeak * Thousand / card.atomicPermille};
}

LaunchTime timeLaunch(const KernelWork &work, LaunchSize size, Scenario scenario,
                      const Costs &costs, const Card &card, bool keepsFirstWave) {
  TimedPhase phase("launches");
  int64_t ofBusiest = workgroupsOfBusiestUnit(size, card);
  double busyUnits = busyUnitsOf(size, card);
  Bytes bytes = bytesOf(work, size);
  Costs onCard = costs;
  onCard.memoryLatency = card.latencyCycles();
  KernelTime unit =
      timeKernel(work, scenario, onCard, byteCostsOf(work, size, card), ofBusiest, keepsFirstWave);

  // Where workgroups differ, a single round lasts as long as its longest.
  double rounds = static_cast<double>(ofBusiest) / scenario.groups;
  double cycles = std::max(unit.cycles * work.run.meanWork, unit.waveCycles * work.run.mostWork);
  double matrixCycles = unit.bound.matrixCycles * work.run.meanWork;
  double matrixUse = matrixCycles / cycles * busyUnits / card.computeUnits;
  double megahertz = clockAt(matrixUse, card);
  bool endsPartlyIdle =
      rounds > 1 && size.workgroups % (int64_t{card.computeUnits} * scenario.groups) != 0;
  double coldNs = card.launchNs + work.codeBytes / InstructionLineBytes * card.fetchMissNs;
  LaunchTime time{
      .microseconds = coldNs / Thousand + cycles / megahertz,
      .waveCycles = unit.waveCycles,
      .limitMicroseconds = unit.bound.cycles * work.run.meanWork / card.peakMhz,
      .limitedBy = unit.bound.resource,
      .megahertz = megahertz,
      .workgroups = size.workgroups,
      .rounds = rounds,
      .footprint = bytes.distinctReads + bytes.stored,
      .runs = runsOfRegions(work),
      .shares = std::move(unit.shares),
      .startMicroseconds = coldNs / Thousand,
      .lastRoundMicroseconds = endsPartlyIdle ? unit.lastRoundShare * cycles / megahertz : 0,
      .matrixUse = matrixUse,
      .roofline =
          rooflineOf(work, size, unit.bound.matrixCycles / static_cast<double>(ofBusiest), card),
      .assumesTrips = std::ranges::any_of(
          work.run.runs,
          [](const WaveRun &wave) { return !wave.assumedTrips.empty() || wave.wasCutShort; }),
      .firstWave = std::move(unit.firstWave)};
  auto limit = [&](double microseconds, std::string_view resource) {
    if (microseconds > time.limitMicroseconds)
      std::tie(time.limitMicroseconds, time.limitedBy) = std::pair(microseconds, resource);
  };
  limit(time.footprint / (card.peakGbPerSecond * Thousand), "HBM bandwidth");
  limit(card.launchNs / Thousand, "launch cost");
  time.hbmMicroseconds =
      (bytes.distinctReads / card.readPermille + bytes.stored / card.writePermille) /
      card.peakGbPerSecond;
  time.isHeldByHbm = cycles / megahertz <= time.hbmMicroseconds * NearHbm;
  return time;
}

} // namespace gcnweave
