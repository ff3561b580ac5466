#include "driver/calibration/measured.h"

#include "driver/analyzed_file.h"
#include "formats/trace/trace.h"

#include <cmath>
#include <deque>
#include <fmt/format.h>

namespace gcnweave {
namespace {

/// A trace does not say how many waves shared a SIMD.
Config withOneWaveByDefault(const Config &config) {
  Request request = config.request;
  request.waves = std::max(request.waves, 1);
  return Config(std::move(request));
}

struct MeasuredLoop {
  /// For one iteration, on whichever path it took.
  double cycles = 0;
  /// By place on the loop's path.
  std::vector<double> byPlace;
};

std::optional<MeasuredLoop> measure(const Analyses &analyses, const Loop &loop,
                                    const Measurements &rows) {
  // A barrier is counted twice, and a comment never.
  auto counter = std::ranges::find_if(loop.path, [&](int i) {
    return rows[i] && analyses.function.code[i].kind() != Kind::Barrier;
  });
  if (counter == loop.path.end())
    return std::nullopt;
  auto mean = [&](int i) {
    return rows[i]
               ? static_cast<double>(rows[i]->cycles) / static_cast<double>(rows[*counter]->hits)
               : 0;
  };
  MeasuredLoop measured;
  for (int id : loop.blocks)
    for (int i = analyses.cfg.blocks[id].begin; i < analyses.cfg.blocks[id].end; ++i)
      measured.cycles += mean(i);
  std::ranges::transform(loop.path, std::back_inserter(measured.byPlace), mean);
  return measured.cycles > 0 ? std::optional(measured) : std::nullopt;
}

/// A loop that `calibrate` fits the model to.
struct Specimen {
  const Analyses *analyses;
  const Loop *loop;
  MeasuredLoop measured;
};

class Fit {
public:
  Fit(std::vector<Specimen> specimens, Scenario scenario)
      : specimens(std::move(specimens)), scenario(scenario) {}

  /// The mean relative error of the loops' cycles, and of the cycles spent waiting for memory.
  std::pair<double, double> errors(const Costs &costs) const {
    double total = 0, waiting = 0;
    for (const auto &[analyses, loop, measured] : specimens) {
      std::vector<Step> steps = stepsAlong(analyses->function.code, loop->path, costs);
      Profile profile = profileLoop(steps, scenario, costs);
      total += std::abs(profile.cycles / measured.cycles - 1);
      for (size_t place = 0; place < steps.size(); ++place)
        if (steps[place].desc->waits()[Vmcnt] != NoWait[Vmcnt])
          waiting +=
              std::abs(profile.steps[place].cycles - measured.byPlace[place]) / measured.cycles;
    }
    auto count = static_cast<double>(specimens.size());
    return {total / count, waiting / count};
  }

  /// Tries a grid, and then finer ones around its best point.
  Costs best(const Costs &start) const {
    constexpr int Reach = 4;
    Costs best = start;
    double least = score(start, start);
    for (double factor : {1.5, 1.15, 1.04, 1.01}) {
      Costs centre = best, next = best;
      for (int i = -Reach; i <= Reach; ++i)
        for (int j = -Reach; j <= Reach; ++j) {
          next.memoryLatency = scaled(centre.memoryLatency, std::pow(factor, i));
          next.memoryBytesPerCycle =
              std::min(SegmentBytes, scaled(centre.memoryBytesPerCycle, std::pow(factor, j)));
          if (double error = score(next, start); error < least) {
            least = error;
            best = next;
          }
        }
    }
    return best;
  }

private:
  static int scaled(int value, double factor) {
    return std::max(1, static_cast<int>(std::lround(value * factor)));
  }

  double score(const Costs &costs, const Costs &start) const {
    // Where the time goes tells latency from bandwidth. A figure that no trace tells of stays.
    constexpr double WeightOfWaits = 0.25, WeightOfChange = 0.005;
    auto change = [&](int Costs::*figure) {
      return std::abs(std::log((costs.*figure + 1.0) / (start.*figure + 1.0)));
    };
    auto [total, waiting] = errors(costs);
    return total + WeightOfWaits * waiting +
           WeightOfChange * (change(&Costs::memoryLatency) + change(&Costs::memoryBytesPerCycle));
  }

  std::vector<Specimen> specimens;
  Scenario scenario;
};

} // namespace

Report measuredReport(const Source &source, std::optional<Source> assembly, const Config &given) {
  bool alone = !assembly;
  Trace trace(source, alone ? given.request.mcpu : findTargetId(*assembly, given.request.mcpu));
  Config config = alone ? withOneWaveByDefault(given) : given;
  if (alone)
    assembly = trace.program();
  AnalyzedFile analyzed(std::move(*assembly), config);
  std::map<const Function *, Measurements> measurements = trace.measurementsOf(analyzed.file);
  Report report = analyzed.report();
  for (const auto &[function, rows] : measurements) {
    const Analyses *analyses = analyzed.analyses[function - analyzed.file.functions.data()].get();
    auto kernel = std::ranges::find(report.kernels, function->name, &KernelReport::name);
    for (size_t i = 0; analyses && i < analyses->loops.size(); ++i) {
      auto loop = std::ranges::find(kernel->loops, analyses->nameOf(analyses->loops[i]),
                                    &LoopReport::label);
      std::optional<MeasuredLoop> measured = measure(*analyses, analyses->loops[i], rows);
      if (loop == kernel->loops.end() || !measured)
        continue;
      loop->before.measuredCycles = measured->cycles;
      for (size_t place = 0; place < measured->byPlace.size(); ++place)
        loop->before.listing[place].measuredCycles = measured->byPlace[place];
    }
  }
  if (!alone)
    return report;
  // The code that never ran is missing, so lint has nothing to go on.
  report.findings.clear();
  for (KernelReport &kernel : report.kernels)
    kernel.launch.reset();
  for (KernelReport &kernel : report.kernels)
    for (LoopReport &loop : kernel.loops) {
      loop.at.line = trace.lineInTrace(loop.at.line);
      for (ListedInstruction &listed : loop.before.listing)
        listed.at.line = trace.lineInTrace(listed.at.line);
    }
  return report;
}

Calibration calibrate(std::span<const Source> sources, const Config &given) {
  Config config = withOneWaveByDefault(given);
  std::deque<Trace> traces;
  std::deque<AnalyzedFile> analyzedFiles;
  std::vector<Specimen> specimens;
  for (const Source &source : sources) {
    const Trace &trace = traces.emplace_back(source, config.request.mcpu);
    const AnalyzedFile &analyzed = analyzedFiles.emplace_back(trace.program(), config);
    for (const auto &[function, rows] : trace.measurementsOf(analyzed.file)) {
      const Analyses &analyses = *analyzed.analyses[function - analyzed.file.functions.data()];
      for (const Loop &loop : analyses.innermostLoops()) {
        bool loads = std::ranges::any_of(loop.path, [&](int i) {
          const InstructionDesc &desc = *analyses.function.code[i].desc;
          return desc.kind() == Kind::VectorMemory && desc.memory().loads != 0;
        });
        if (std::optional<MeasuredLoop> measured = measure(analyses, loop, rows); measured && loads)
          specimens.push_back({&analyses, &loop, std::move(*measured)});
      }
    }
  }
  if (specimens.empty())
    throw InputError("trace", "no loop that was traced loads from memory", {sources[0].name()});
  int loops = static_cast<int>(specimens.size());
  Scenario scenario{.groups = config.request.waves};
  Fit fit(std::move(specimens), scenario);
  const AnalyzedFile &first = analyzedFiles.front();
  Costs fitted = fit.best(first.costs);
  return {fmt::format("# Written by gcnweave calibrate.\nversion = 1\n\n[target.{}]\n"
                      "memory-latency = {}\nmemory-bytes-per-cycle = {}\n",
                      first.file.target.facts().name, fitted.memoryLatency,
                      fitted.memoryBytesPerCycle),
          fitted.memoryLatency,
          fitted.memoryBytesPerCycle,
          loops,
          fit.errors(first.costs).first,
          fit.errors(fitted).first};
}

} // namespace gcnweave
