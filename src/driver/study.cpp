#include "driver/study.h"

#include "lint/checks.h"
#include "support/parallel.h"
#include "support/progress.h"

#include <fmt/core.h>

namespace gcnweave {
namespace {

bool selects(const std::vector<std::string> &wanted, std::string_view name) {
  return wanted.empty() || std::ranges::count(wanted, name) > 0;
}

} // namespace

Study::Study(Source source, const Config &config)
    : config(config), file(std::move(source), config.request.mcpu),
      costs(file.target, config.settings), facts(file.functions.size()),
      lint(file.functions.size(), Findings(config.settings)),
      surveyor(file, costs, config.launch, config.request.waves) {
  const Request &request = config.request;
  parallelFor(facts.size(), request.jobs, [&](size_t i) {
    if (!selects(request.kernels, file.functions[i].name))
      return;
    facts[i] = std::make_unique<Facts>(file.functions[i], file.target);
    lintFunction({file, *facts[i], costs, request.dynamicLds, request.ldsLimit}, lint[i]);
  });
  checkSelection();
}

void Study::checkSelection() const {
  for (const std::string &name : config.request.kernels)
    if (std::ranges::count(file.functions, name, &Function::name) == 0)
      throw InputError("usage", fmt::format("--kernel: there is no '{}'", name),
                       {file.source.name()});
  std::set<std::string> labels;
  for (const auto &function : facts)
    for (size_t i = 0; function && i < function->loops.size(); ++i)
      labels.insert(function->nameOf(function->loops[i]));
  for (const std::string &label : config.request.loops)
    if (!labels.contains(label))
      throw InputError("usage", fmt::format("--loop: no hot loop starts at '{}'", label),
                       {file.source.name()});
}

bool Study::isSelected(std::string_view loopLabel) const {
  return selects(config.request.loops, loopLabel);
}

std::vector<Diagnostic> Study::findings() const {
  std::vector<Diagnostic> all;
  for (const Findings &found : lint)
    all.insert(all.end(), found.all.begin(), found.all.end());
  return all;
}

Report Study::emptyReport() const {
  return {file.source.name(), file.target.cpu,           false, config.assumptionNames(), {},
          findings(),         file.listing.includedFiles};
}

Report Study::report() const {
  Report report = emptyReport();
  report.kernels.resize(facts.size());
  Progress progress("functions", facts.size(), config.request.showProgress);
  parallelFor(facts.size(), config.request.jobs, [&](size_t i) {
    if (facts[i])
      report.kernels[i] = surveyor.survey(*facts[i]);
    std::erase_if(report.kernels[i].loops, [&](auto &loop) { return !isSelected(loop.label); });
    progress.advance();
  });
  std::erase_if(report.kernels, [](const KernelReport &kernel) { return kernel.name.empty(); });
  return report;
}

std::optional<Diagnostic> foreignTarget(const Source &source, const Config &config,
                                        std::string_view consequence) {
  std::string id = findTargetId(source, config.request.mcpu);
  if (parseTarget(id))
    return std::nullopt;
  return Diagnostic{
      Severity::Warning,
      "target",
      fmt::format("{} is not a gfx9 target that gcnweave knows; {}", processorOf(id), consequence),
      {source.name()}};
}

} // namespace gcnweave
