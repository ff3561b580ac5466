#include "driver/calibration/timed_launches.h"

#include "driver/binaries/parts.h"
#include "driver/launch_options.h"
#include "formats/binary/containers.h"
#include "support/names.h"
#include "support/parallel.h"
#include "support/text.h"

#include <filesystem>
#include <llvm/ADT/StringRef.h>

namespace gcnweave {
namespace {

bool isWanted(const std::string &pattern, const std::string &name) {
  return pattern.empty() || matchesPattern(pattern, name);
}

/// Of a binary: the first kernel that the pattern matches.
Source assemblyOf(const Contents &file, const std::string &kernel) {
  if (!holdsParts(file.bytes()))
    return file.asText();
  for (const Container &container : findContainers(file))
    for (Bundle bundle(file, container); const Part &part : bundle.parts) {
      if (part.type == Part::Type::Assembly || part.type == Part::Type::Other)
        continue;
      OpenObject open(file.name, part.name, part.bytes);
      for (const Routine &routine : open.object.routines)
        if (!routine.descriptorSymbol.empty() && isWanted(kernel, routine.name))
          return open.textOf(lift(open.object, open.notes, routine));
    }
  throw InputError("launches", fmt::format("it has no kernel '{}'", kernel), {file.name});
}

/// A comma is a decimal mark, unless it may as well part thousands.
double timeIn(const Table &table, const Record &record) {
  constexpr size_t DigitsInAGroup = 3;
  std::string cell(table.text(record, "microseconds")), plain = cell;
  if (size_t comma = plain.find(',');
      comma != std::string::npos && plain.size() - comma - 1 != DigitsInAGroup)
    plain[comma] = '.';
  double time = 0;
  if (llvm::StringRef(plain).getAsDouble(time) || !std::isfinite(time) || time <= 0)
    table.fail(record,
               fmt::format("its time '{}' is not a plain number above 0, such as 1234.5", cell));
  return time;
}

} // namespace

TimedLaunches::TimedLaunches(const Config &config)
    : config(config), forReading(config.forPiece()) {}

bool TimedLaunches::isTable(const Source &source) {
  std::string heads = source.lineCount() > 0 ? llvm::StringRef(source.lineText(1)).lower() : "";
  return contains(heads, "microseconds") && contains(heads, "file");
}

const AnalyzedFile &TimedLaunches::open(const std::string &path, const std::string &kernel) {
  std::unique_ptr<AnalyzedFile> &file = files[{path, kernel}];
  if (!file)
    file = std::make_unique<AnalyzedFile>(assemblyOf(Contents(path), kernel), forReading);
  return *file;
}

void TimedLaunches::add(const Table &table, const Record &record, const std::string &folder) {
  auto cell = [&](const char *column) { return std::string(table.textOr(record, column)); };
  double microseconds = timeIn(table, record);
  const AnalyzedFile &analyzed =
      open(std::filesystem::path(folder) / table.text(record, "file"), cell("kernel"));
  auto isTheKernel = [&](const Function &f) {
    return f.isKernel() && isWanted(cell("kernel"), f.name);
  };
  const std::vector<Function> &functions = analyzed.file.functions;
  if (auto count = std::ranges::count_if(functions, isTheKernel); count != 1)
    table.fail(record, fmt::format("its file has {}; name one in a column 'kernel'",
                                   counted(count, "such kernel")));
  if (!all.empty() && analyzed.file.target.arch != all.front().kernel->target.arch)
    table.fail(record, "its code is for another target than that of the rows above");
  Request request = config.request;
  request.grid = table.text(record, "grid");
  request.footprint = cell("footprint");
  request.workgroupSize = cell("workgroupsize");
  request.arguments = split(cell("args"), " ");
  request.trips = split(cell("trips"), " ");
  request.dynamicLdsEntries = split(cell("dynamiclds"), " ");
  if (request.grid.empty())
    table.fail(record, "the row has no 'grid'");
  size_t index = std::ranges::find_if(functions, isTheKernel) - functions.begin();
  Launches launches;
  try {
    launches = launchesOf(request);
  } catch (const InputError &error) {
    table.fail(record, error.diagnostic().message);
  }
  std::set<std::string> used =
      LaunchModel(config.settings, analyzed.file.target, analyzed.costs, launches, 0)
          .optionsUsedBy(functions[index]);
  for (const auto &[option, complaint] : launchOptionsOf(launches))
    if (!used.contains(option))
      table.fail(record, complaint);
  all.push_back({record.line,
                 microseconds,
                 analyzed.analyses[index].get(),
                 &analyzed.costs,
                 std::move(launches),
                 {}});
}

void TimedLaunches::add(const Source &source) {
  Table table(source, 1, "launches");
  size_t first = all.size();
  for (const Record &record : table.records)
    if (!trim(join(record.fields, "")).empty())
      add(table, record, std::filesystem::path(source.name()).parent_path());
  if (all.size() == first)
    throw InputError("launches", "it has no rows", {source.name()});
  parallelFor(all.size() - first, config.request.jobs, [&](size_t i) {
    TimedLaunch &launch = all[first + i];
    const Analyses &kernel = *launch.kernel;
    launch.run =
        LaunchModel(config.settings, kernel.target, *launch.costs, launch.launches, 0).run(kernel);
    for (WaveRun &wave : launch.run.runs)
      wave.sweeps.clear();
  });
}

} // namespace gcnweave
