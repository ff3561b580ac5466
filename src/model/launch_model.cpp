#include "model/launch_model.h"

#include "support/text.h"

namespace gcnweave {
namespace {

/// How often an assumed grid fills the card.
constexpr int AssumedRounds = 4;
/// As a batch of that many tokens has.
constexpr int SmallGrid = 32;
constexpr size_t MostLoopsNamed = 3;

bool canHold(const KernelArgument &argument, int64_t value) {
  constexpr int ByteBits = 8;
  if (std::cmp_greater_equal(argument.size, sizeof(value)))
    return true;
  int64_t values = int64_t{1} << (std::max<int64_t>(argument.size, 0) * ByteBits);
  return value < values && value >= -values / 2;
}

} // namespace

std::string LaunchCase::name() const {
  std::vector<std::string_view> parts;
  if (assumedTrips != ManyTrips)
    parts.emplace_back("few trips");
  if (hasSmallGrid)
    parts.emplace_back("a small grid");
  if (memoryLatencyPercent != LaunchCase{}.memoryLatencyPercent)
    parts.emplace_back(memoryLatencyPercent > LaunchCase{}.memoryLatencyPercent ? "far memory"
                                                                                : "near memory");
  return join(parts, " and ");
}

LaunchModel::LaunchModel(const Settings &settings, const Target &target, const Costs &costs,
                         const Launches &launches, int waves)
    : card(settings, target, launches.gpu), costs(costs), launches(launches), waves(waves) {}

Footprint LaunchModel::footprintOf(const Analyses &kernel) const {
  return {resourcesOf(kernel.function, kernel.target), launches.of(kernel), kernel.target};
}

Scenario LaunchModel::scenarioOf(const Analyses &kernel) const {
  return nominalScenario(footprintOf(kernel).occupancy(kernel.target, costs), waves);
}

LaunchRun LaunchModel::run(const Analyses &kernel, LaunchCase assumed) const {
  Dispatch dispatch = launches.dispatch;
  dispatch.assumedTrips = assumed.assumedTrips;
  return runLaunch(kernel, dispatch, footprintOf(kernel).workgroupSize);
}

LaunchSize LaunchModel::sizeOf(const Analyses &kernel, LaunchCase assumed) const {
  const Dispatch &dispatch = launches.dispatch;
  if (dispatch.grid)
    return {dispatch.workgroups(), dispatch.footprint};
  int64_t full = int64_t{AssumedRounds} * card.computeUnits * scenarioOf(kernel).groups;
  return {assumed.hasSmallGrid ? SmallGrid : full, dispatch.footprint};
}

LaunchTime LaunchModel::time(const KernelWork &work, LaunchSize size, LaunchCase assumed) const {
  Scenario scenario = scenarioOf(work.analyses);
  scenario.memoryLatencyPercent = assumed.memoryLatencyPercent;
  scenario.groups = assumed.workgroups > 0 ? assumed.workgroups : scenario.groups;
  return timeLaunch(work, size, scenario, costs, card, keepsFirstWave);
}

std::vector<std::string> LaunchModel::assumptionsOf(const Analyses &kernel, const LaunchRun &run,
                                                    LaunchCase assumed) const {
  const Dispatch &dispatch = launches.dispatch;
  std::vector<std::string> all;
  if (card.name != launches.gpu)
    all.push_back(fmt::format("the card is an {} (--gpu)", card.name));
  if (!dispatch.grid)
    all.push_back(fmt::format(
        "the grid has {} workgroups, {} (--grid)", sizeOf(kernel, assumed).workgroups,
        assumed.hasSmallGrid ? "too few to fill the card"
                             : fmt::format("which fill the card {} times", AssumedRounds)));
  std::map<int, double> trips;
  std::set<int> forks;
  for (const WaveRun &wave : run.runs) {
    trips.insert(wave.assumedTrips.begin(), wave.assumedTrips.end());
    forks.insert(wave.guessedForks.begin(), wave.guessedForks.end());
  }
  for (auto [header, count] : trips | std::views::take(MostLoopsNamed))
    all.push_back(fmt::format("{} makes {} trips (--arg or --trips)",
                              kernel.function.labelAt(kernel.cfg.blocks[header].begin), count));
  if (trips.size() > MostLoopsNamed)
    all.push_back("the trips of " + counted(std::ssize(trips) - MostLoopsNamed, "more loop"));
  if (!forks.empty())
    all.push_back(
        fmt::format("the likelier way at {} (--arg)", counted(std::ssize(forks), "fork")));
  if (std::ranges::any_of(run.runs, &WaveRun::wasCutShort))
    all.emplace_back("a loop ends early, since its end could not be foreseen");
  if (!dispatch.footprint && run.unknownReadsOfOne > 0)
    all.emplace_back(
        std::ranges::count(kernel.cfg.code, Kind::Mfma, &Instruction::kind) > 0
            ? "workgroups share their inputs as in a square matrix product (--footprint)"
            : "workgroups share none of their inputs (--footprint)");
  if (kernel.function.hasCalls())
    all.emplace_back("calls take no time");
  return all;
}

std::set<std::string> LaunchModel::optionsUsedBy(const Function &kernel) const {
  std::set<std::string> used = {"--gpu " + card.name};
  for (const auto &[key, value] : launches.dispatch.arguments)
    if (std::optional<KernelArgument> argument = findArgument(kernel, key);
        argument && canHold(*argument, value))
      used.insert("--arg " + key);
  for (size_t i = 0; i < kernel.code.size() && !launches.dispatch.trips.empty(); ++i)
    if (kernel.code[i].target >= 0)
      used.insert("--trips " + kernel.labelAt(kernel.code[i].target));
  return used;
}

std::map<std::string, std::string> launchOptionsOf(const Launches &launches) {
  std::map<std::string, std::string> options;
  if (!launches.gpu.empty())
    options["--gpu " + launches.gpu] =
        fmt::format("--gpu: the file has no code for the target of an {}", launches.gpu);
  for (const auto &[key, value] : launches.dispatch.arguments)
    options["--arg " + key] = fmt::format("--arg: no kernel's metadata lists an argument '{}' that "
                                          "can hold {}; @OFFSET needs none, and sets 32 bits",
                                          key, value);
  for (const auto &[label, trips] : launches.dispatch.trips)
    if (!label.empty())
      options["--trips " + label] = fmt::format("--trips: no loop starts at '{}'", label);
  return options;
}

} // namespace gcnweave
