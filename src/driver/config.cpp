#include "driver/config.h"

#include "analysis/sync/hazard_rules.h"
#include "driver/evidence/ir_evidence.h"
#include "driver/launch_options.h"
#include "model/launch_model.h"
#include "support/files.h"
#include "support/json.h"
#include "support/names.h"
#include "support/spelling.h"
#include "support/text.h"
#include "support/version.h"

#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <ranges>

namespace gcnweave {
namespace {

ReadOptions readingOf(const Request &request) {
  ReadOptions reading{request.includeFolders};
  for (const std::string &entry : request.symbols) {
    auto [name, value] = readAssignment(entry);
    if (name.empty() || !value)
      throw InputError("usage", fmt::format("--defsym takes NAME=NUMBER, not '{}'", entry));
    reading.symbols[name] = *value;
  }
  return reading;
}

} // namespace

Config::Config(Request given) : request(std::move(given)) {
  checkRanges(request);
  launches = launchesOf(request);
  reading = readingOf(request);
  if (!request.mcpu.empty() && !isProcessorName(processorOf(request.mcpu)))
    throw InputError("usage", fmt::format("--mcpu: '{}' is not an AMD GPU", request.mcpu));
  for (const std::string &path : request.rules) {
    Source file = readFile(path);
    rejectBinary(file);
    settings.override(file);
    rulesText += file.text() + '\0';
  }
  if (std::vector<std::string> cards = Card::names(settings);
      !launches.gpu.empty() && std::ranges::count(cards, launches.gpu) == 0)
    throw InputError("usage", fmt::format("--gpu: there is no card '{}'; there are {}", request.gpu,
                                          join(cards, ", ")));
  setSeverity(request.enabledChecks, "");
  setSeverity(request.errorChecks, "error");
  setSeverity(request.disabledChecks, "off");
  assumptions = Assumptions(settings);
  if (!request.irFile.empty())
    assumptions.ir = readIrEvidence(readFile(request.irFile));
  Findings checksSeverities(settings);
  rules = loadRules(settings, request.passes, warnings);
  passesOutsideLoops = loadStraightLinePasses(settings, request.passes, warnings);
  if (request.printAfter.empty())
    return;
  printAfter = passNamed(request.printAfter);
  if (std::ranges::none_of(rules, [&](const Rule &rule) { return rule.passes.has(*printAfter); }))
    throw InputError("pass-order",
                     fmt::format("--print-after: '{}' does not run", request.printAfter));
}

/// An empty severity turns a check on, if it is off.
void Config::setSeverity(const std::vector<std::string> &checks, const std::string &severity) {
  Settings::List known = settings.keysUnder("lint"), ignored = settings.list("ignore.hazards");
  for (const std::string &check : checks) {
    if (severity == "off" && std::ranges::count(allHazardRules(), check, &HazardRule::name) > 0) {
      ignored.push_back(check);
      settings.set("ignore.hazards", ignored);
      continue;
    }
    std::string key = "lint." + check;
    if (!settings.has(key))
      throw InputError("usage",
                       fmt::format("unknown check '{}'; the nearest is '{}'", check,
                                   std::ranges::min(known, {}, [&](const std::string &name) {
                                     return editDistance(check, name);
                                   })));
    if (!severity.empty() || settings.text(key) == "off")
      settings.set(key, severity.empty() ? "warning" : severity);
  }
}

std::vector<std::string> Config::assumptionNames() const {
  Settings::List names = settings.keysUnder("assume");
  std::erase_if(names, [&](const std::string &name) { return !settings.flag("assume." + name); });
  for (const auto &[name, value] : reading.symbols)
    names.push_back(fmt::format("{}={}", name, value));
  return names;
}

bool Config::selectsKernel(const std::string &name) const {
  return request.kernels.empty() ||
         std::ranges::any_of(request.kernels, [&](const std::string &pattern) {
           return matchesPattern(pattern, name);
         });
}

void Config::checkSelection(const std::string &file, std::span<const std::string> kernels,
                            const std::set<std::string> &loops,
                            const std::set<std::string> &usedOptions) const {
  if (isForPiece)
    return;
  for (const std::string &pattern : request.kernels)
    if (std::ranges::none_of(
            kernels, [&](const std::string &name) { return matchesPattern(pattern, name); }))
      throw InputError("usage",
                       fmt::format("--kernel: there is no '{}'{}{}", pattern,
                                   kernels.empty() ? "" : "; the nearest: ",
                                   join(nearNames(pattern, kernels), ", ")),
                       {file});
  for (const std::string &label : request.loops)
    if (!loops.contains(label))
      throw InputError("usage", fmt::format("--loop: no hot loop starts at '{}'", label), {file});
  for (const auto &[option, complaint] : launchOptionsOf(launches))
    if (!usedOptions.empty() && !usedOptions.contains(option))
      throw InputError("usage", complaint, {file});
}

LdsQuery Config::ldsQuery() const {
  return {settings, launches, request.mcpu, request.ldsLimit,
          [this](const std::string &name) { return selectsKernel(name); }};
}

Config Config::forFile(const std::string &path) const {
  llvm::SmallString<256> beside(path);
  llvm::sys::path::replace_extension(beside, "json");
  if (path == "-" || !llvm::sys::fs::is_regular_file(beside))
    return *this;
  auto text = llvm::MemoryBuffer::getFile(beside);
  std::optional<json::Value> parsed =
      text ? llvm::expectedToOptional(json::parse((*text)->getBuffer())) : std::nullopt;
  const json::Object *metadata = parsed ? parsed->getAsObject() : nullptr;
  if (!metadata || !metadata->getString("name") || !metadata->getInteger("shared") ||
      !metadata->get("num_warps"))
    return *this;
  // Any other file of that name, such as an earlier report, is no input.
  recordRead(std::string(beside));
  if (!request.dynamicLdsEntries.empty())
    return *this;
  Config withLds = *this;
  withLds.request.dynamicLdsEntries = {
      fmt::format("{}={}", metadata->getString("name")->str(), *metadata->getInteger("shared"))};
  withLds.launches = launchesOf(withLds.request);
  return withLds;
}

Config Config::withIr(const Source &ir) const {
  Config informed = *this;
  informed.assumptions.ir = readIrEvidence(ir);
  return informed;
}

Config Config::withLaunch(std::array<uint32_t, 3> grid, std::array<uint32_t, 3> threads) const {
  Config launched = *this;
  if (std::ranges::count(grid, 0U) == 0)
    launched.request.grid = join(grid, ",");
  if (std::ranges::count(threads, 0U) == 0)
    launched.request.workgroupSize = join(threads, ",");
  launched.launches = launchesOf(launched.request);
  return launched;
}

Config Config::forPiece() const {
  Config piece = *this;
  piece.isForPiece = true;
  piece.request.jobs = 1;
  piece.request.showProgress = false;
  return piece;
}

std::string Config::fingerprint() const {
  std::string evidence = join(assumptions.ir.barriersOnly, "\n");
  for (const auto &[kernel, arguments] : assumptions.ir.noAlias)
    evidence += fmt::format("\n{} {}", kernel, join(arguments, ","));
  return fmt::format("{}\n{}{}{}", buildIdentity(), describeOptions(request), rulesText, evidence);
}

} // namespace gcnweave
