#include "report/report.h"

#include "analysis/access_shapes.h"
#include "analysis/loop_traits.h"
#include "report/advice.h"
#include "rewrite/search/judge.h"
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

void LoopReport::addAdvice(Advice item) {
  advice.insert(std::ranges::upper_bound(advice, item.speedup, std::greater{}, &Advice::speedup),
                std::move(item));
}

double LoopReport::speedup() const {
  return after ? copies * before.profile.cycles / after->profile.cycles * after->workgroups /
                     before.workgroups
               : 1;
}

std::string Position::text() const {
  return address ? fmt::format("{:#x}", *address) : fmt::format("line {}", line);
}

void KernelReport::withdrawRewrites(const std::string &reason) {
  after.reset();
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

Surveyor::Surveyor(const AsmFile &file, const Costs &costs, const Launches &launches, int waves)
    : file(file), costs(costs), launches(launches), waves(waves) {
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

Usage Surveyor::usageOf(const Facts &facts) const {
  Resources resources = resourcesOf(facts.function, file.target);
  Launch launch = launches.of(facts);
  Footprint footprint(resources, launch, file.target);
  bool usesLds = std::ranges::any_of(facts.function.code,
                                     [](const Instruction &i) { return i.form->hasLdsAddress(); });
  bool isLowerLimit = usesLds && !launches.dynamicLdsOf(facts.function.name) &&
                      (launch.dynamicLds > 0 || resources.staticLds == 0);
  return {resources, footprint.ldsBytes, isLowerLimit, footprint.occupancy(file.target, costs),
          footprint.workgroupSize};
}

void Surveyor::advise(const Facts &facts, const Loop &loop, LoopReport &report) const {
  Footprint footprint(resourcesOf(facts.function, file.target), launches.of(facts), file.target);
  for (Advice &item : adviceFor({facts, loop, costs, footprint, waves, report.latest()}))
    report.addAdvice(std::move(item));
}

LoopTiming Surveyor::timingOf(const Facts &facts, const Loop &loop) const {
  Occupancy occupancy = usageOf(facts).occupancy;
  bool staggered = isStaggered(facts, loop);
  Scenario scenario = nominalScenario(occupancy, waves, staggered);
  std::vector<Step> steps =
      stepsAlong(facts.function.code, loop.path, costs, accessShapes(facts, loop));
  LoopTiming timing{scenario.wavesPerSimd(), scenario.groups, staggered,
                    profileLoop(steps, scenario, costs),
                    profileLoop(steps, nominalScenario(occupancy, 1), costs)};
  for (int index : loop.path) {
    const Instruction &instruction = facts.function.code[index];
    timing.listing.push_back({positionOf(instruction),
                              instruction.expanded
                                  ? instruction.spell()
                                  : std::string(trim(file.source.text(instruction.span))),
                              sourceOf(facts.function, instruction),
                              steps[timing.listing.size()].cost, facts.isSpill(index)});
  }
  return timing;
}

LoopReport Surveyor::survey(const Facts &facts, const Loop &loop) const {
  auto label = std::ranges::find(facts.function.labels, facts.nameOf(loop), &Label::name);
  Position at = positionOf(facts.function.code[loop.path[0]]);
  if (label != facts.function.labels.end() && !at.address)
    at.line = file.source.lineOf(label->span.begin);
  return {
      facts.nameOf(loop),   at, static_cast<int>(loop.blocks.size()), loop.mfmas, !loop.innermost,
      timingOf(facts, loop)};
}

KernelReport Surveyor::survey(const Facts &facts) const {
  KernelReport kernel{facts.function.name, facts.function.type, usageOf(facts)};
  kernel.address = positionOf(facts.function.code[0]).address;
  for (const Loop &loop : facts.loops)
    kernel.loops.emplace_back(survey(facts, loop)).heat = isCold(facts, loop) ? 0 : loop.heat;
  return kernel;
}

} // namespace gcnweave
