#include "model/profile.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace gcnweave {

Profile profileLoop(std::span<const Step> steps, const Scenario &scenario, const Costs &costs) {
  std::vector<Issue> issues;
  Profile profile{simulate(steps, scenario, costs, [&](const Issue &e) { issues.push_back(e); }),
                  lowerBound(steps, scenario, costs)};
  size_t size = steps.size(), iterations = issues.size() / size;
  auto distanceFromMean = [&](size_t iteration) {
    int64_t span = issues[(iteration + 1) * size - 1].started - issues[iteration * size].reached;
    return std::abs(static_cast<double>(span) - profile.cycles);
  };
  size_t typical = 0;
  for (size_t iteration = 1; iteration < iterations; ++iteration)
    typical = distanceFromMean(iteration) < distanceFromMean(typical) ? iteration : typical;
  int64_t origin = issues[typical * size].reached;

  for (size_t i = 0; i < size; ++i) {
    const Issue &shown = issues[typical * size + i];
    const Step &step = steps[i];
    StepProfile line{.cycles = static_cast<double>(step.cost.issue + step.penalty),
                     .reached = static_cast<int>(shown.reached - origin),
                     .started = static_cast<int>(shown.started - origin),
                     .finished = static_cast<int>(shown.finished - origin)};
    std::map<Stall, double> byCause;
    if (step.form->kind() == Kind::Nop)
      byCause[Stall::Nop] = step.cost.issue;
    if (step.form->kind() == Kind::Branch && step.penalty > 0)
      byCause[Stall::Branch] = step.penalty;
    for (size_t iteration = 0; iteration < iterations; ++iteration) {
      const Issue &issue = issues[iteration * size + i];
      auto mean = [&](int64_t total) { return static_cast<double>(total) / double(iterations); };
      line.cycles += mean(issue.started - issue.reached);
      if (issue.started > issue.reached)
        byCause[issue.stall] += mean(issue.started - issue.reached);
      line.waitedFor = issue.waitedFor >= 0 ? issue.waitedFor : line.waitedFor;
      if (step.cost.unit == Unit::Memory && step.form->memory().loads != 0)
        profile.bytesInFlight +=
            mean((issue.finished - issue.started) * step.form->memory().laneBytes * WaveLanes) /
            profile.cycles;
    }
    double worst = 0;
    for (auto [cause, cycles] : byCause) {
      line.stallCycles += cycles;
      line.stall = cycles > worst ? cause : line.stall;
      worst = std::max(worst, cycles);
    }
    profile.steps.push_back(line);
  }
  return profile;
}

} // namespace gcnweave
