#include "cli/invocation.h"
#include "driver/companion.h"
#include "support/files.h"
#include "support/log.h"
#include "support/progress.h"
#include "support/timed_phase.h"

#include <csignal>
#include <iostream>
#include <unistd.h>

namespace gcnweave {

void printDiagnostic(const Diagnostic &diagnostic) {
  std::fputs(render(diagnostic, wantsColour(STDERR_FILENO)).c_str(), stderr);
}

void Invocation::protectInputs(const std::string &renewed) const {
  refuseToOverwriteInputs({&output, 1}, renewed);
  refuseToOverwriteInputs({&summary, 1});
  refuseToOverwriteInputs(reports);
}

namespace {

Status run(int count, char **arguments) {
  if (count > 1 && std::string_view(arguments[1]) == "tune")
    becomeCompanion({arguments + 1, arguments + count});
  std::variant<Invocation, Status> parsed = parseArguments(count, arguments);
  if (const Status *status = std::get_if<Status>(&parsed))
    return *status;
  const Invocation &invocation = std::get<Invocation>(parsed);
  startRecordingReads();
  // Of several inputs, the last is read only after the first one's outputs are written.
  if (invocation.inputs.size() > 1)
    std::ranges::for_each(invocation.inputs, recordRead);
  if (invocation.verbosity > 1)
    enableLog();
  Config config(invocation.request);
  std::ranges::for_each(config.warnings, printDiagnostic);
  static const std::map<std::string, Status (*)(const Invocation &, const Config &)> commands = {
      {"opt", runOpt},
      {"analyze", runAnalyze},
      {"verify", runVerify},
      {"calibrate", runCalibrate},
      {"lint", runLint},
      {"cache", runCache},
      {"summary", runSummary},
      {"specialize", runSpecialize},
      {"disassemble", runDisassemble},
      {"assemble", runAssemble}};
  Status status = commands.at(invocation.command)(invocation, config);
  logPhaseTimes();
  return status;
}

} // namespace
} // namespace gcnweave

int main(int count, char **arguments) {
  using namespace gcnweave;
  std::signal(SIGXFSZ, SIG_IGN); // A file-size limit is then an error that we report.
  try {
    Status status = run(count, arguments);
    // The help goes through this stream.
    if (!std::cout.flush())
      throw InputError("output", "cannot write", {"<stdout>"});
    return status;
  } catch (const InputError &error) {
    printDiagnostic(error.diagnostic());
    return BadInput;
  } catch (const std::bad_alloc &) {
    printDiagnostic({Severity::Error, "limit", "there is not enough memory for this input"});
    return BadInput;
  } catch (const std::exception &error) {
    printDiagnostic({Severity::Error, "internal", error.what()});
    return InternalError;
  }
}
