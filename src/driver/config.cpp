#include "driver/config.h"

#include "support/files.h"
#include "support/spelling.h"
#include "support/text.h"
#include "support/version.h"

#include <charconv>
#include <fmt/core.h>
#include <ranges>

namespace gcnweave {
namespace {

/// 0 for an empty text.
int threadsIn(const std::string &sizes) {
  constexpr int MostThreads = 1024, MostAxes = 3;
  int threads = sizes.empty() ? 0 : 1, axes = 0;
  for (auto part : std::views::split(sizes, ',')) {
    std::string_view text = trim({part.begin(), part.end()});
    int size = 0;
    const char *end = std::to_address(text.end());
    bool isNumber = std::from_chars(std::to_address(text.begin()), end, size).ptr == end;
    if (!isNumber || size < 1 || size > MostThreads / threads || ++axes > MostAxes)
      throw InputError("usage", fmt::format("--workgroup-size takes X[,Y,Z], with 1 to {} threads "
                                            "in all",
                                            MostThreads));
    threads *= size;
  }
  return threads;
}

} // namespace

Config::Config(Request given) : request(std::move(given)) {
  checkRanges(request);
  launch = {request.dynamicLds.value_or(0), threadsIn(request.workgroupSize)};
  if (!request.mcpu.empty() && !isProcessorName(processorOf(request.mcpu)))
    throw InputError("usage", fmt::format("--mcpu: '{}' is not an AMD GPU", request.mcpu));
  for (const std::string &path : request.rules) {
    Source file = readFile(path);
    rejectBinary(file);
    settings.override(file);
    rulesText += file.text() + '\0';
  }
  setSeverity(request.enabledChecks, "");
  setSeverity(request.errorChecks, "error");
  setSeverity(request.disabledChecks, "off");
  Findings checksSeverities(settings);
  rules = loadRules(settings, request.passes, warnings);
  if (request.printAfter.empty())
    return;
  printAfter = passNamed(request.printAfter);
  if (std::ranges::none_of(rules, [&](const Rule &rule) { return rule.passes.has(*printAfter); }))
    throw InputError("pass-order",
                     fmt::format("--print-after: '{}' does not run", request.printAfter));
}

/// An empty severity turns a check on, if it is off.
void Config::setSeverity(const std::vector<std::string> &checks, const std::string &severity) {
  Settings::List known = settings.keysUnder("lint");
  for (const std::string &check : checks) {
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
  return names;
}

std::string Config::fingerprint() const {
  return fmt::format("{}\n{}{}", buildIdentity(), describeOptions(request), rulesText);
}

} // namespace gcnweave
