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
    if (std::optional<std::string> found = findProgram(
            contains(name, "/") ? name : (fs::path(".") / folder.str() / name).string());
        found && !isThisProgram(*found))
      return found;
  return std::nullopt;
}

/// As a compiler launcher, we are given the compiler as the first argument.
Command realCommand(Command arguments) {
  if (!arguments.empty() && !startsWithAny(arguments[0], {"-", "@"}) &&
      !endsWithAny(arguments[0],
                   {".hip", ".cpp", ".cc", ".cxx", ".c", ".cu", ".o", ".a", ".so", ".s", ".bc"}))
    if (std::optional<std::string> compiler = findCompiler(arguments[0])) {
      arguments[0] = *compiler;
      return arguments;
    }
  std::string named = environmentValue("GCNWEAVE_HIPCC");
  Command command = named.empty()         ? Command{"hipcc"}
                    : findCompiler(named) ? Command{named}
                                          : splitWords(named);
  std::optional<std::string> compiler = command.empty() ? std::nullopt : findCompiler(command[0]);
  if (!compiler)
    throw InputError("program",
                     fmt::format("cannot find the compiler '{}'; name it in GCNWEAVE_HIPCC",
                                 named.empty() ? "hipcc" : named));
  command[0] = *compiler;
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

bool makesNoCode(const Command &command) {
  return std::ranges::any_of(command, [](const std::string &word) {
    return isOneOf(word, {"-E", "-M", "-MM", "-###", "--version", "--help", "-fsyntax-only",
                          "-emit-llvm", "--cuda-host-only", "--offload-host-only"});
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

const RunOptions Uncaptured{.captureOutput = false, .captureErrors = false};

int execute(const Plan &plan, const Command &command, const TemporaryFolder &folder) {
  RunOptions asGiven = Uncaptured;
  if (std::ranges::any_of(plan.jobs, [](const Job &job) { return job.command.back() == "-"; })) {
    asGiven.input = folder / "stdin";
    writeFile(asGiven.input, readFile("-").text());
  }
  Build build(plan, folder, asGiven.input);
  Build::Outcome outcome = build.run();
  if (outcome == Build::Outcome::JobFailed) {
    std::fputs(build.ownMessages.c_str(), stderr);
    int status = run(command, asGiven).status;
    if (status == 0)
      fmt::print(stderr,
                 "{}gcnweave-hipcc: warning: nothing was rewritten; the compiler's code stays\n",
                 build.compilerErrors);
    return status;
  }
  writeFile("-", build.compilerOutput);
  fmt::print(stderr, "{}{}{}", plan.diagnostics, build.compilerErrors, build.ownMessages);
  return outcome == Build::Outcome::Done ? 0 : 1;
}

/// The driver writes files for such a link only when it really runs. So it does, and finds us
/// under its linker's name.
int standInForLinker(Command command, const std::string &linker, const TemporaryFolder &folder) {
  fs::create_symlink(fs::canonical("/proc/self/exe"),
                     folder / fs::path(linker).filename().string());
  command.insert(command.begin() + 1, "-B" + folder.path());
  command.insert(command.begin(),
                 {"env", "TMPDIR=" + folder.path(), "GCNWEAVE_REAL_LINKER=" + linker});
  return run(command, Uncaptured).status;
}

/// Returns nothing if the real compiler is to take over.
std::optional<int> weave(const Command &command) {
  TemporaryFolder folder;
  Finished planned = askForPlan(command, folder);
  Plan plan(planned.errors);
  if (planned.status != 0 || plan.hasErrors)
    return std::nullopt;
  if (std::string linker = Build::linkerOfBitcode(plan); !linker.empty())
    return standInForLinker(command, linker, folder);
  if (Job{command}.has("-v"))
    plan.diagnostics = planned.errors;
  if (Build::compilesDeviceCode(plan))
    return execute(plan, command, folder);
  if (std::string why = Build::whyOutOfReach(plan); !why.empty())
    fmt::print(stderr, "gcnweave-hipcc: note: nothing was rewritten: {}\n", why);
  return std::nullopt;
}

int wrap(Command arguments) {
  if (std::string linker = environmentValue("GCNWEAVE_REAL_LINKER"); !linker.empty()) {
    arguments.insert(arguments.begin(), linker);
    cleanUpOnSignals();
    return execute(Plan(Job{arguments}), arguments, TemporaryFolder());
  }
  Command command = realCommand(std::move(arguments));
  if (!isOneOf(environmentValue("GCNWEAVE_DISABLE"), {"", "0"}) || makesNoCode(command))
    become(command);
  cleanUpOnSignals();
  try {
    if (std::optional<int> status = weave(command))
      return *status;
  } catch (const std::exception &error) {
    fmt::print(stderr,
               "{}\ngcnweave-hipcc: warning: nothing was rewritten; the compiler's code stays\n",
               trim(error.what()));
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
