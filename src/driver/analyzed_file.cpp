#include "driver/analyzed_file.h"

#include "advice/advice.h"
#include "lint/checks.h"
#include "support/parallel.h"
#include "support/progress.h"

#include <fmt/format.h>

namespace gcnweave {

AnalyzedFile::AnalyzedFile(Source source, const Config &config, FunctionRange among)
    : config(config), file(std::move(source), config.request.mcpu, config.reading),
      costs(file.target, config.settings),
      model(config.settings, file.target, costs, config.launches, config.request.waves),
      analyses(file.functions.size()), lint(file.functions.size(), Findings(config.settings)),
      surveyor(file, model) {
  const Request &request = config.request;
  model.keepsFirstWave = request.listsRegions;
  parallelFor(analyses.size(), request.jobs, [&](size_t i) {
    const std::string &name = file.functions[i].name;
    if (!among.contains(i) || !config.selectsKernel(name))
      return;
    analyses[i] =
        std::make_unique<Analyses>(file.functions[i], file.target, &config.launches.dispatch);
    lintFunction({file, *analyses[i], costs, config.launches.dynamicLdsOf(name), request.ldsLimit},
                 lint[i]);
  });
  checkSelection();
}

void AnalyzedFile::checkSelection() const {
  std::set<std::string> labels;
  for (const auto &function : analyses)
    for (size_t i = 0; function && i < function->loops.size(); ++i)
      labels.insert(function->nameOf(function->loops[i]));
  config.checkSelection(file.source.name(), functionNames(), labels, usedOptions());
}

std::vector<std::string> AnalyzedFile::functionNames() const {
  std::vector<std::string> names;
  for (const Function &function : file.functions)
    names.push_back(function.name);
  return names;
}

std::set<std::string> AnalyzedFile::usedOptions() const {
  std::set<std::string> used;
  for (const Function &function : file.functions)
    used.merge(model.optionsUsedBy(function));
  return used;
}

bool AnalyzedFile::isSelected(std::string_view loopLabel) const {
  const Request::List &loops = config.request.loops;
  return loops.empty() || std::ranges::count(loops, loopLabel) > 0;
}

std::vector<Diagnostic> AnalyzedFile::findings() const {
  Findings ofFile(config.settings);
  checkAllIsRead(file, ofFile);
  std::vector<Diagnostic> all = std::move(ofFile.all);
  for (const Findings &found : lint)
    all.insert(all.end(), found.all.begin(), found.all.end());
  return all;
}

Report AnalyzedFile::emptyReport() const {
  return {file.source.name(),
          file.target.cpu,
          false,
          config.assumptionNames(),
          {},
          findings(),
          file.listing.includedFiles,
          functionNames(),
          usedOptions()};
}

KernelReport AnalyzedFile::survey(size_t index) const {
  KernelReport kernel = surveyor.survey(*analyses[index]);
  kernel.evidence = config.assumptions.evidenceFor(file.functions[index]);
  return kernel;
}

void AnalyzedFile::advise(const Analyses &function, const Loop &loop, const KernelReport &kernel,
                          LoopReport &report) const {
  adviseOnLoop({function, loop, model, kernel}, report);
}

Report AnalyzedFile::report() const {
  Report report = emptyReport();
  report.kernels.resize(analyses.size());
  Progress progress("functions", analyses.size(), config.request.showProgress);
  parallelFor(analyses.size(), config.request.jobs, [&](size_t i) {
    if (analyses[i])
      report.kernels[i] = survey(i);
    if (analyses[i] && file.functions[i].isKernel())
      report.kernels[i].launch = surveyor.launchOf(*analyses[i]);
    for (size_t l = 0; l < report.kernels[i].loops.size(); ++l)
      if (LoopReport &loop = report.kernels[i].loops[l]; loop.hotness > 0 && isSelected(loop.label))
        advise(*analyses[i], analyses[i]->loops[l], report.kernels[i], loop);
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
  return foreignTarget(source.name(), processorOf(id), consequence);
}

Diagnostic foreignTarget(const std::string &file, std::string_view target,
                         std::string_view consequence) {
  return {Severity::Warning,
          "target",
          fmt::format("{} is not a gfx9 target that gcnweave knows; {}", target, consequence),
          {file}};
}

} // namespace gcnweave
