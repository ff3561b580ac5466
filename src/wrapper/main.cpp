// gcnweave-hipcc: asks the real compiler for its plan, and runs that with our stage in it. Whenever
// there is nothing for us to do, or the compiler has something to complain of, it runs unchanged.
#include "support/files.h"
#include "support/progress.h"
#include "support/text.h"
#include "wrapper/build.h"

#include <filesystem>
#include <fmt/core.h>
#include <llvm/Support/Program.h>
#include <unistd.h>

namespace gcnweave {
namespace {

namespace fs = std::filesystem;

bool isThisProgram(const std::string &path) {
  std::error_code absent;
  return fs::equivalent(path, "/proc/self/exe", absent);
}

/// Looks along PATH, past any link that makes us stand in under the compiler's own name.
std::optional<std::string> findCompiler(const std::string &name) {
  std::string path = environmentValue("PATH");
  llvm::SmallVector<llvm::StringRef, 16> folders;
  llvm::StringRef(path).split(folders, ':');
  for (llvm::StringRef folder : folders)
    if (std::optional<std::string> found = findProgram(contains(name, "/") ? name : (fs::path(".") / folder.str() / name).string());
        found && !isThisProgram(*found))
      return found;
  return std::nullopt;
}

/// As a compiler launcher, we are given the compiler as the first argument.
Command realCommand(Command arguments) {
  if (!arguments.empty() && !startsWithAny(arguments[0], {"-", "@"}) &&
      !endsWithAny(arguments[0], {".hip", ".cpp", ".cc", ".cxx", ".c", ".cu", ".o", ".a", ".so", ".s", ".bc"}))
    if (std::optional<std::string> compiler = findCompiler(arguments[0])) {
      arguments[0] = *compiler;
      return arguments;
    }
  std::string named = environmentValue("GCNWEAVE_HIPCC");
  Command command = named.empty() ? Command{"hipcc"} : findCompiler(named) ? Command{named} : splitWords(named);
  std::optional<std::string> compiler = command.empty() ? std::nullopt : findCompiler(command[0]);
  if (!compiler)
    throw InputError("program", fmt::format("cannot find the compiler '{}'; name it in GCNWEAVE_HIPCC",
                                            named.empty() ? "hipcc" : named));
  command[0] = *compiler;
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

bool makesNoCode(const Command &command) {
  return std::ranges::any_of(command, [](const std::string &word) {
    return isOneOf(word, {"-E", "-M", "-MM", "-###", "--version", "--help", "-fsyntax-only", "-emit-llvm",
                          "--cuda-host-only", "--offload-host-only"});
  });
}

/// The driver names its temporary files as it plans; this puts them in our folder.
Finished askForPlan(Command command, const TemporaryFolder &folder) {
  if (wantsColour(STDERR_FILENO))
    command.insert(command.begin() + 1, "-fdiagnostics-color");
  command.emplace_back("-###");
  command.insert(command.begin(), {"env", "TMPDIR=" + folder.path()});
  return run(command, {.input = "/dev/null"});
}

/// Returns nothing if the real compiler is to take over.
std::optional<int> weave(const Command &command) {
  TemporaryFolder folder;
  Finished planned = askForPlan(command, folder);
  Plan plan(planned.errors);
  if (planned.status != 0 || plan.hasErrors)
    return std::nullopt;
  if (!Build::hasWork(plan)) {
    if (std::string why = Build::whyOutOfReach(plan); !why.empty())
      fmt::print(stderr, "gcnweave-hipcc: note: nothing was rewritten: {}\n", why);
    return std::nullopt;
  }
  std::string input;
  if (std::ranges::any_of(plan.jobs, [](const Job &job) { return job.command.back() == "-"; })) {
    input = folder / "stdin";
    writeFile(input, readFile("-").text());
  }
  Build build(plan, folder, input);
  Build::Outcome outcome = build.run();
  if (outcome == Build::Outcome::JobFailed) {
    std::fputs(build.ownMessages.c_str(), stderr);
    return run(command, {.input = input, .captureOutput = false, .captureErrors = false}).status;
  }
  writeFile("-", build.compilerOutput);
  fmt::print(stderr, "{}{}{}", Job{command}.has("-v") ? planned.errors : plan.diagnostics, build.compilerErrors,
             build.ownMessages);
  return outcome == Build::Outcome::Done ? 0 : 1;
}

int wrap(Command arguments) {
  Command command = realCommand(std::move(arguments));
  if (!isOneOf(environmentValue("GCNWEAVE_DISABLE"), {"", "0"}) || makesNoCode(command))
    become(command);
  cleanUpOnSignals();
  try {
    if (std::optional<int> status = weave(command))
      return *status;
  } catch (const std::exception &error) {
    fmt::print(stderr, "{}\ngcnweave-hipcc: warning: nothing was rewritten; the compiler's code stays\n", trim(error.what()));
  }
  become(command);
}

} // namespace
} // namespace gcnweave

int main(int count, char **arguments) {
  try {
    return gcnweave::wrap({arguments + 1, arguments + count});
  } catch (const std::exception &error) {
    std::fputs(error.what(), stderr);
    return 2;
  }
}
