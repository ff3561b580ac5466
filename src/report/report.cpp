#include "report/report.h"

#include "analysis/cfg/loop_traits.h"
#include "analysis/timing/access_shapes.h"
#include "support/names.h"
#include "support/text.h"

#include <fmt/format.h>
#include <sstream>

namespace gcnweave {

std::vector<int> LoopTiming::worstStalls(size_t most) const {
  std::vector<int> places;
  for (int i = 0; i < std::ssize(listing); ++i)
    if (profile.steps[i].stall > Stall::Scalar && profile.steps[i].stallCycles >= 1)
      places.push_back(i);
  std::ranges::stable_sort(places, std::greater{},
                           [&](int i) { return profile.steps[i].stallCycles; });
  places.resize(std::min(places.size(), most));
  return places;
}

double LoopTiming::spillWaitCycles() const {
  double all = 0, onSpills = 0;
  for (const StepProfile &step : profile.steps)
    if (step.stall == Stall::MemoryWait && step.waitedFor >= 0) {
      all += step.stallCycles;
      onSpills += listing[step.waitedFor].isSpill ? step.stallCycles : 0;
    }
  for (auto [cause, cycles] : profile.byCause)
    if (cause == stallName(Stall::MemoryWait) && onSpills > 0)
      return cycles * onSpills / all;
  return 0;
}

double LoopReport::speedup() const {
  return after ? copies * before.profile.cycles / after->profile.cycles * after->workgroups /
                     before.workgroups
               : 1;
}

std::string Position::text() const {
  return address ? fmt::format("{:#x}", *address) : fmt::format("line {}", line);
}

double KernelReport::speedup() const {
  return launchAfter ? launch->time.microseconds / launchAfter->time.microseconds : 1;
}

const LaunchReport *KernelReport::latestLaunch() const {
  return launchAfter ? &*launchAfter : launch ? &*launch : nullptr;
}

double KernelReport::shareOf(const LoopReport &loop) const {
  const std::vector<RegionReport> &regions = latestLaunch()->regions;
  auto own =
      std::ranges::find(regions, loop.after ? loop.newLabel : loop.label, &RegionReport::label);
  return own == regions.end() ? 0 : own->share;
}

void KernelReport::withdrawRewrites(const std::string &reason) {
  after.reset();
  launchAfter.reset();
  stretches = 0;
  for (LoopReport &loop : loops)
    if (std::exchange(loop.after, std::nullopt)) {
      loop.reason = reason;
      loop.advice.clear();
    }
}

std::vector<std::string> Report::shortNames() const {
  std::vector<std::string> names;
  for (const KernelReport &kernel : kernels)
    names.push_back(kernel.name);
  return gcnweave::shortNames(names);
}

Surveyor::Surveyor(const AsmFile &file, const LaunchModel &model)
    : file(file), model(model), costs(model.costs), launches(model.launches) {
  for (const Statement &statement : file.listing.statements) {
    if (statement.name == ".loc")
      locations.push_back(&statement);
    size_t close = statement.text.rfind('"');
    if (statement.name != ".file" || close == std::string::npos || close == 0)
      continue;
    size_t open = statement.text.find_last_of("\"/", close - 1);
    sourceFiles[statement.text.substr(0, statement.text.find(' '))] =
        statement.text.substr(open + 1, close - open - 1);
  }
}

Position Surveyor::positionOf(const Instruction &instruction) const {
  if (const std::optional<Origin> &origin = file.source.origin())
    return {0, origin->start.address + instruction.address};
  return {file.lineOf(instruction)};
}

std::string Surveyor::sourceOf(const Function &function, const Instruction &instruction) const {
  auto next = std::ranges::partition_point(
      locations, [&](const Statement *s) { return s->span.begin < instruction.span.begin; });
  if (next == locations.begin() || next[-1]->span.begin < function.span.begin)
    return "";
  std::string number, line;
  std::istringstream(next[-1]->text) >> number >> line;
  auto name = sourceFiles.find(number);
  return name == sourceFiles.end() || line == "0" ? "" : name->second + ":" + line;
}

Usage Surveyor::usageOf(const Analyses &analyses) const {
  Resources resources = resourcesOf(analyses.function, file.target);
  Launch launch = launches.of(analyses);
  Footprint footprint(resources, launch, file.target);
  bool usesLds = std::ranges::any_of(analyses.function.code,
                                     [](const Instruction &i) { return i.desc->hasLdsAddress(); });
  bool isLowerLimit = usesLds && !launches.dynamicLdsOf(analyses.function.name) &&
                      (launch.dynamicLds > 0 || resources.staticLds == 0);
  return {resources, footprint.ldsBytes, isLowerLimit, footprint.occupancy(file.target, costs),
          footprint.workgroupSize};
}

LoopTiming Surveyor::timingOf(const Analyses &analyses, const Loop &loop) const {
  Occupancy occupancy = usageOf(analyses).occupancy;
  bool staggered = isStaggered(analyses, loop);
  Scenario scenario = nominalScenario(occupancy, model.waves, staggered);
  std::vector<Step> steps =
      stepsAlong(analyses.function.code, loop.path, costs, accessShapes(analyses, loop));
  LoopTiming timing{scenario.wavesPerSimd(), scenario.groups, staggered,
                    profileLoop(steps, scenario, costs),
                    profileLoop(steps, nominalScenario(occupancy, 1), costs)};
  for (int index : loop.path)
    timing.listing.push_back(listed(analyses, index, steps[timing.listing.size()].cost));
  return timing;
}

ListedInstruction Surveyor::listed(const Analyses &analyses, int index, Cost cost) const {
  const Instruction &instruction = analyses.function.code[index];
  return {positionOf(instruction),
          instruction.expanded ? instruction.spell()
                               : std::string(trim(file.source.text(instruction.span))),
          sourceOf(analyses.function, instruction), cost, analyses.isSpill(index)};
}

std::vector<std::optional<LoopTiming>>
Surveyor::timingsOfRegions(const Analyses &analyses, std::span<const TimedInstruction> wave) const {
  const Cfg &cfg = analyses.cfg;
  std::vector<std::vector<int>> stepsByRegion(cfg.regions.size());
  std::vector<bool> isSeen(wave.empty() ? 0 : cfg.code.size());
  for (int step = 0; step < std::ssize(wave); ++step)
    if (int index = wave[step].index; !isSeen[index]) {
      isSeen[index] = true;
      stepsByRegion[cfg.regionOf[cfg.blockOf[index]]].push_back(step);
    }
  std::vector<std::optional<LoopTiming>> timings(cfg.regions.size());
  Occupancy occupancy = usageOf(analyses).occupancy;
  for (size_t i = 0; i < timings.size(); ++i) {
    if (stepsByRegion[i].empty() || cfg.regions[i].typeName() == "loop")
      continue;
    LoopTiming &timing = timings[i].emplace(LoopTiming{occupancy.wavesPerSimd(), occupancy.groups,
                                                       false, profileOnce(wave, stepsByRegion[i])});
    for (int step : stepsByRegion[i])
      timing.listing.push_back(listed(analyses, wave[step].index, wave[step].step.cost));
  }
  return timings;
}

Position Surveyor::startOf(const Function &function, int index) const {
  Position at = positionOf(function.code[index]);
  for (const Label &label : std::ranges::equal_range(function.labels, index, {}, &Label::index))
    if (label.name == function.labelAt(index) && !at.address)
      at.line = file.source.lineOf(label.span.begin);
  return at;
}

LaunchReport Surveyor::launchOf(const Analyses &analyses) const {
  LaunchRun run = model.run(analyses);
  return launchOf(analyses, model.time({analyses, run}, model.sizeOf(analyses)),
                  model.assumptionsOf(analyses, run));
}

LaunchReport Surveyor::launchOf(const Analyses &analyses, LaunchTime time,
                                std::vector<std::string> assumed) const {
  const Cfg &cfg = analyses.cfg;
  std::vector<std::optional<LoopTiming>> timings =
      timingsOfRegions(analyses, std::exchange(time.firstWave, {}));
  std::vector<RegionReport> regions;
  for (size_t i = 0; i < cfg.regions.size(); ++i) {
    const Region &region = cfg.regions[i];
    int first = cfg.blocks[region.blocks.front()].begin;
    if (time.runs[i] > 0)
      regions.push_back({region.typeName(), startOf(analyses.function, first),
                         region.isLoop() ? analyses.function.labelAt(first) : "", time.runs[i],
                         time.shares[i], std::move(timings[i])});
  }
  return {std::move(time), model.card.name, std::move(assumed), std::move(regions)};
}

LoopReport Surveyor::survey(const Analyses &analyses, const Loop &loop) const {
  return {analyses.nameOf(loop),
          startOf(analyses.function, loop.path[0]),
          static_cast<int>(loop.blocks.size()),
          loop.mfmas,
          !loop.innermost,
          timingOf(analyses, loop)};
}

KernelReport Surveyor::survey(const Analyses &analyses) const {
  KernelReport kernel{analyses.function.name, analyses.function.type, usageOf(analyses)};
  kernel.address = positionOf(analyses.function.code[0]).address;
  for (const Loop &loop : analyses.loops)
    kernel.loops.emplace_back(survey(analyses, loop)).hotness =
        isCold(analyses, loop) ? 0 : loop.hotness;
  return kernel;
}

} // namespace gcnweave
