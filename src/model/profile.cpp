#include "model/profile.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace gcnweave {

namespace {

/// The observed wave is one of several, and `cycles` is their mean. So its stalls are scaled.
void account(std::span<const Step> steps, const std::map<Stall, double> &stalls, Profile &profile) {
  double issue = 0, fetch = 0, fixed = 0, waiting = 0;
  for (const Step &step : steps) {
    issue += step.desc->kind() == Kind::Nop ? 0 : step.cost.issue;
    fetch += step.desc->kind() == Kind::Branch ? 0 : step.penalty;
  }
  auto isFixed = [](Stall cause) { return cause == Stall::Nop || cause == Stall::Branch; };
  for (auto [cause, cycles] : stalls)
    (isFixed(cause) ? fixed : waiting) += cycles;
  double left = std::max(0.0, profile.cycles - issue - fetch - fixed);
  profile.byCause = {{"issue", waiting > 0 ? issue : issue + left}, {"instruction fetch", fetch}};
  for (auto [cause, cycles] : stalls)
    profile.byCause.emplace_back(stallName(cause),
                                 isFixed(cause) ? cycles : cycles * left / waiting);
  std::erase_if(profile.byCause, [](const auto &entry) { return entry.second == 0; });
  std::ranges::stable_sort(profile.byCause, std::greater{},
                           [](const auto &entry) { return entry.second; });
}

/// Walks back through one iteration. From a wait that held the wave, it goes on at the access.
std::vector<ChainLink> chainOf(std::span<const Issue> iteration, double period) {
  std::vector<ChainLink> chain;
  for (int step = static_cast<int>(iteration.size()) - 1; step >= 0; --step) {
    const Issue &wait = iteration[step];
    if (wait.waitedFor < 0 || wait.started == wait.reached)
      continue;
    int64_t cycles =
        wait.started - iteration[wait.waitedFor].started + std::lround(wait.waitedAcross * period);
    chain.push_back({wait.waitedFor, step, static_cast<int>(cycles)});
    step = wait.waitedAcross > 0 ? 0 : wait.waitedFor;
  }
  std::ranges::reverse(chain);
  return chain;
}

} // namespace

bool Profile::isAtBound() const {
  constexpr double Near = 1.03;
  return cycles <= bound.cycles * Near;
}

Profile profileOnce(std::span<const TimedInstruction> wave, std::span<const int> chosen) {
  Profile profile;
  std::vector<Step> steps;
  std::map<Stall, double> stalls;
  int clock = 0;
  for (int number : chosen) {
    const auto &[index, step, issue] = wave[number];
    auto waited = static_cast<int>(issue.started - issue.reached);
    StepProfile line{static_cast<double>(waited),
                     static_cast<double>(waited + step.cost.issue + step.penalty),
                     waited > 0 ? issue.stall : Stall::None};
    if (step.desc->kind() == Kind::Nop)
      std::tie(line.stall, line.stallCycles) = std::pair(Stall::Nop, waited + step.cost.issue);
    if (auto awaited = std::ranges::lower_bound(chosen, issue.waitedFor);
        awaited != chosen.end() && *awaited == issue.waitedFor)
      line.waitedFor = static_cast<int>(awaited - chosen.begin());
    line.reached = clock;
    line.started = clock + waited;
    line.finished = clock + static_cast<int>(issue.finished - issue.reached);
    clock += static_cast<int>(line.cycles);
    stalls[line.stall] += line.stallCycles;
    stalls[Stall::Branch] += step.desc->kind() == Kind::Branch ? step.penalty : 0;
    profile.steps.push_back(line);
    steps.push_back(step);
  }
  std::erase_if(stalls, [](const auto &entry) { return entry.second == 0; });
  profile.cycles = std::max(clock, 1);
  account(steps, stalls, profile);
  return profile;
}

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
  std::map<Stall, double> stalls;

  for (size_t i = 0; i < size; ++i) {
    const Issue &shown = issues[typical * size + i];
    const Step &step = steps[i];
    StepProfile line{.cycles = static_cast<double>(step.cost.issue + step.penalty),
                     .reached = static_cast<int>(shown.reached - origin),
                     .started = static_cast<int>(shown.started - origin),
                     .finished = static_cast<int>(shown.finished - origin)};
    std::map<Stall, double> byCause;
    std::map<std::pair<int, int>, int64_t> byAwaited;
    if (step.desc->kind() == Kind::Nop)
      byCause[Stall::Nop] = step.cost.issue;
    if (step.desc->kind() == Kind::Branch && step.penalty > 0)
      byCause[Stall::Branch] = step.penalty;
    for (size_t iteration = 0; iteration < iterations; ++iteration) {
      const Issue &issue = issues[iteration * size + i];
      auto mean = [&](int64_t total) { return static_cast<double>(total) / double(iterations); };
      line.cycles += mean(issue.started - issue.reached);
      if (issue.started > issue.reached)
        byCause[issue.stall] += mean(issue.started - issue.reached);
      if (issue.waitedFor >= 0)
        byAwaited[{issue.waitedFor, issue.waitedAcross}] += issue.started - issue.reached;
      if (step.cost.unit == Unit::Memory && step.desc->memory().loads != 0)
        profile.bytesInFlight +=
            mean((issue.finished - issue.started) * step.desc->memory().laneBytes * WaveLanes) /
            profile.cycles;
    }
    if (!byAwaited.empty())
      std::tie(line.waitedFor, line.waitedAcross) =
          std::ranges::max_element(byAwaited, {}, [](auto &entry) { return entry.second; })->first;
    double worst = 0;
    for (auto [cause, cycles] : byCause) {
      stalls[cause] += cycles;
      line.stallCycles += cycles;
      line.stall = cycles > worst ? cause : line.stall;
      worst = std::max(worst, cycles);
    }
    profile.steps.push_back(line);
  }
  account(steps, stalls, profile);
  std::span<const Issue> shown = std::span(issues).subspan(typical * size, size);
  if (!profile.isAtBound())
    profile.chain = chainOf(shown, static_cast<double>(shown.back().started - origin));
  return profile;
}

} // namespace gcnweave
