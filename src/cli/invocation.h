// What the command line asks for.
#pragma once

#include "driver/config.h"

#include <cstdint>
#include <span>

namespace gcnweave {

enum Status : uint8_t { Done = 0, CheckFailed = 1, BadInput = 2, InternalError = 3 };

struct Invocation {
  std::string command;
  Request request;
  std::vector<std::string> inputs, reports;
  std::string output;
  std::string format = "text";
  /// The input's name in messages, where it comes from stdin.
  std::string inputName;
  std::string trace, extractedPart, original, baseline, summary, summaryOrigin;
  bool inPlace = false, timeline = false, quiet = false;
  int verbosity = 0;

  std::string shape, shapesFile, emit = "object", compiler;
  std::vector<std::string> compilerFlags;
  /// Options that the companion program reads.
  std::vector<std::string> forwarded;

  std::string outputPath() const { return output.empty() ? "-" : output; }
  /// To be called between reading and writing. Throws InputError if anything that is to be written
  /// was read, but for `renewed`, which `output` may replace.
  void protectInputs(const std::string &renewed = "") const;
};

/// Returns the exit status instead if there is nothing more to do, as after `--help`.
std::variant<Invocation, Status> parseArguments(int count, char **arguments);

Status runOpt(const Invocation &invocation, const Config &config);
Status runAnalyze(const Invocation &invocation, const Config &config);
Status runCalibrate(const Invocation &invocation, const Config &config);
Status runVerify(const Invocation &invocation, const Config &config);
Status runLint(const Invocation &invocation, const Config &config);
Status runDisassemble(const Invocation &invocation, const Config &config);
Status runAssemble(const Invocation &invocation, const Config &config);
Status runSummary(const Invocation &invocation, const Config &config);
Status runCache(const Invocation &invocation, const Config &config);
Status runSpecialize(const Invocation &invocation, const Config &config);

void printDiagnostic(const Diagnostic &diagnostic);

} // namespace gcnweave
