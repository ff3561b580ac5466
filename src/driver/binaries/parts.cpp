#include "driver/binaries/parts.h"

#include "driver/option_advice.h"
#include "support/parallel.h"
#include "support/progress.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

Report inspectText(Source source, const Config &config, Depth depth) {
  AnalyzedFile analyzed(std::move(source), config);
  Report report = depth == Depth::Lint ? analyzed.emptyReport() : analyzed.report();
  if (depth == Depth::Options)
    adviseOnOptions(analyzed, report);
  return report;
}

void inspectObject(const Contents &file, const Part &part, const Config &config, Depth depth,
                   PartsReport &whole) {
  OpenObject open(file.name, part.name, part.bytes);
  const std::vector<Routine> &routines = open.object.routines;
  Config piece = config.forPiece();
  // Each function would get a search of its own, and a library has thousands.
  if (depth == Depth::Options && config.request.kernels.empty() &&
      (routines.size() > 1 || !part.name.empty()))
    depth = Depth::Model;
  std::vector<Report> reports(routines.size());
  parallelFor(routines.size(), config.request.jobs, [&](size_t i) {
    if (config.selectsKernel(routines[i].name))
      open.withText(i, [&](const Lifted &lifted) {
        reports[i] = inspectText(open.textOf(lifted), piece, depth);
      });
  });
  whole.addNames(open.object);
  for (Report &report : reports)
    whole.add(part, std::move(report));
}

} // namespace

OpenObject::OpenObject(const std::string &file, const std::string &part, std::string_view bytes)
    : object(bytes, {.file = file, .binary = BinaryPlace{part}}), notes(object) {}

Source OpenObject::textOf(const Lifted &lifted) const {
  return {object.where.file, lifted.text, lifted.origin};
}

void OpenObject::withText(size_t routine, const std::function<void(Lifted)> &use) const {
  try {
    use(lift(object, notes, object.routines[routine]));
  } catch (const InputError &error) {
    if (error.diagnostic().check != "syntax")
      throw;
    use(lift(object, notes, object.routines[routine], Spelling::Words));
  }
}

Source textOf(const Contents &file, const Bundle &bundle, const Part &part) {
  return {file.name, std::string(bundle.linesBefore(part), '\n').append(part.bytes)};
}

PartsReport::PartsReport(const Contents &file, const Config &config, std::string consequence)
    : config(config), consequence(std::move(consequence)),
      report{.file = file.name, .assumptions = config.assumptionNames()} {}

bool PartsReport::admits(const Part &part) {
  std::string processor = part.target.starts_with("gfx") ? processorOf(part.target) : part.target;
  std::optional<Target> own = parseTarget(part.target), wanted = parseTarget(config.request.mcpu);
  if (!config.request.mcpu.empty() &&
      (own && wanted ? own->arch != wanted->arch : processor != processorOf(config.request.mcpu))) {
    others.insert(processor);
    return false;
  }
  if (targets.insert(processor).second && part.type == Part::Type::Other)
    warnings.push_back(foreignTarget(report.file, processor, consequence));
  return part.type != Part::Type::Other;
}

void PartsReport::add(const Part &part, Report piece) {
  for (KernelReport &kernel : piece.kernels) {
    kernel.part = part.name;
    kernel.target = piece.target;
  }
  auto take = [](auto &from, auto &to) { std::ranges::move(from, std::back_inserter(to)); };
  take(piece.kernels, report.kernels);
  report.usedOptions.merge(piece.usedOptions);
  take(piece.findings, report.findings);
  take(piece.includedFiles, report.includedFiles);
  if (part.type == Part::Type::Assembly)
    take(piece.functionNames, report.functionNames);
}

void PartsReport::addNames(const CodeObject &object) {
  // They serve only to check the patterns, and a large library has very many.
  if (!config.request.kernels.empty())
    for (const Routine &routine : object.routines)
      report.functionNames.push_back(routine.name);
}

Report PartsReport::finish() {
  if (targets.empty() && !others.empty())
    throw InputError("target",
                     fmt::format("the file is for {}, but --mcpu says {}", join(others, ", "),
                                 config.request.mcpu),
                     {report.file});
  if (targets.empty())
    throw InputError("input", "this bundle holds no code for a GPU", {report.file});
  std::set<std::string> labels;
  for (const KernelReport &kernel : report.kernels)
    for (const LoopReport &loop : kernel.loops)
      labels.insert(loop.label);
  config.checkSelection(report.file, report.functionNames, labels, report.usedOptions);
  report.target = join(targets, ", ");
  return std::move(report);
}

Report inspect(const Contents &file, const Config &config, Depth depth) {
  std::string consequence = depth == Depth::Lint ? "not checked" : "not analysed";
  if (!holdsParts(file.bytes())) {
    Source source = file.asText();
    if (std::optional<Diagnostic> warning = foreignTarget(source, config, consequence))
      return {.file = file.name,
              .target = processorOf(findTargetId(source, config.request.mcpu)),
              .findings = {*warning}};
    return inspectText(std::move(source), config, depth);
  }
  PartsReport whole(file, config, consequence);
  std::vector<Container> containers = findContainers(file);
  Progress progress("bundles", containers.size(), config.request.showProgress);
  for (const Container &container : containers) {
    Bundle bundle(file, container);
    for (const Part &part : bundle.parts) {
      if (!whole.admits(part))
        continue;
      if (part.type == Part::Type::Assembly)
        whole.add(part, inspectText(textOf(file, bundle, part), config.forPiece(), depth));
      else
        inspectObject(file, part, config, depth, whole);
    }
    file.release();
    progress.advance();
  }
  Report report = whole.finish();
  report.findings.insert(report.findings.begin(), whole.warnings.begin(), whole.warnings.end());
  return report;
}

} // namespace gcnweave
