#include "driver/companion.h"

#include "report/views.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

std::string companionPath() {
  constexpr const char *Name = "gcnweave-upstream";
  for (const std::string &path : {siblingProgram(Name), std::string(Name)})
    if (std::optional<std::string> found = findProgram(path))
      return *found;
  throw InputError(
      "program",
      "tune, and the lint of LLVM IR, need gcnweave-upstream, which is not installed. Install the "
      "package of "
      "that name, or build it with scripts/build.sh in gcnweave's source, and put it on PATH");
}

} // namespace

void becomeCompanion(Command arguments) {
  arguments.insert(arguments.begin(), companionPath());
  become(arguments);
}

std::vector<Diagnostic> lintWithCompanion(const std::string &path, const Config &config,
                                          const Command &forwarded) {
  const Request &request = config.request;
  Command command = {companionPath(), "lint"};
  command.insert(command.end(), forwarded.begin(), forwarded.end());
  auto pass = [&](std::string_view option, const std::vector<std::string> &values) {
    for (const std::string &value : values)
      command.push_back(fmt::format("--{}={}", option, value));
  };
  pass("rules", request.rules);
  pass("check", request.enabledChecks);
  pass("disable", request.disabledChecks);
  pass("error", request.errorChecks);
  pass("kernel", request.kernels);
  if (!request.mcpu.empty())
    pass("mcpu", {request.mcpu});
  if (request.ldsLimit)
    pass("lds-limit", {std::to_string(*request.ldsLimit)});
  pass("dynamic-lds", request.dynamicLdsEntries);
  command.insert(command.end(), {"--", path});

  Finished finished = run(command);
  std::optional<std::vector<Diagnostic>> findings = readFindings(finished.output);
  if (!findings)
    throw InputError("input",
                     "the reader of this format gave up on it: " +
                         std::string(trim(finished.errors.substr(0, 400))),
                     {path, 1});
  if (finished.status != 0 && !findings->empty())
    throw InputError(findings->back());
  return *findings;
}

} // namespace gcnweave
