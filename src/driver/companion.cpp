#include "driver/companion.h"

#include "support/json.h"
#include "support/text.h"

#include <fmt/core.h>

namespace gcnweave {
namespace {

std::string companionPath() { return siblingProgram("gcnweave-upstream"); }

Diagnostic readDiagnostic(const json::Object &object) {
  auto text = [&](llvm::StringRef key) { return object.getString(key).value_or("").str(); };
  auto number = [&](llvm::StringRef key) {
    return static_cast<int>(object.getInteger(key).value_or(0));
  };
  Diagnostic diagnostic{Severity::Note,
                        text("check"),
                        text("message"),
                        {text("file"), number("line"), number("column"), text("line_text")}};
  for (Severity severity : {Severity::Warning, Severity::Error})
    diagnostic.severity =
        text("severity") == severityName(severity) ? severity : diagnostic.severity;
  if (const json::Array *notes = object.getArray("notes"))
    for (const json::Value &note : *notes)
      diagnostic.notes.push_back(readDiagnostic(*note.getAsObject()));
  return diagnostic;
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
  if (request.dynamicLds)
    pass("dynamic-lds", {std::to_string(*request.dynamicLds)});
  command.insert(command.end(), {"--", path});

  Finished finished = run(command);
  llvm::Expected<json::Value> parsed = json::parse(finished.output);
  if (!parsed) {
    llvm::consumeError(parsed.takeError());
    throw InputError("input",
                     "the reader of this format gave up on it: " +
                         std::string(trim(finished.errors.substr(0, 400))),
                     {path, 1});
  }
  std::vector<Diagnostic> findings;
  for (const json::Value &finding : *parsed->getAsObject()->getArray("findings"))
    findings.push_back(readDiagnostic(*finding.getAsObject()));
  if (finished.status != 0 && !findings.empty())
    throw InputError(findings.back());
  return findings;
}

} // namespace gcnweave
