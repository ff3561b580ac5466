// gcnweave-hipcc: asks the real compiler for its plan, and runs that with our stage in it. If the
// plan cannot be split so, the compiler runs by itself, and finds us under its linker's name.
// Whenever there is nothing for us to do, it runs unchanged.
#include "driver/clang.h"
#include "support/files.h"
#include "support/progress.h"
#include "support/text.h"
#include "wrapper/build.h"
#include "wrapper/compiler.h"
#include "wrapper/fallbacks.h"

#include <filesystem>
#include <fmt/format.h>
#include <unistd.h>

namespace gcnweave {
namespace {

namespace fs = std::filesystem;

/// Set for the copy that stands in for the linker, which makes the second file once it has looked.
constexpr const char *LinkerVariable = "GCNWEAVE_REAL_LINKER",
                     *ReceiptVariable = "GCNWEAVE_RECEIPT";

const RunOptions Uncaptured{.captureOutput = false, .captureErrors = false};

bool makesNoCode(const Command &command) {
  return std::ranges::any_of(command, [](const std::string &word) {
    return isOneOf(word, {"-E", "-M", "-MM", "-###", "--version", "--help", "-fsyntax-only",
                          "-emit-llvm", "--cuda-host-only", "--offload-host-only"});
  });
}

/// Returns the exit status.
int reportUnseen(const std::string &why, const WrapperSettings &settings) {
  fmt::print(stderr, "gcnweave-hipcc: {}: nothing was rewritten: {}\n",
             settings.isStrict() ? "error" : "warning", why);
  return settings.isStrict() ? 1 : 0;
}

int finish(const Build &build, Build::Outcome outcome, const std::string &diagnostics = "") {
  writeFile("-", build.compilerOutput);
  fmt::print(stderr, "{}{}{}", diagnostics, build.compilerErrors, build.ownMessages);
  return outcome == Build::Outcome::Done ? 0 : 1;
}

class Weaver {
public:
  Weaver(Command command, const WrapperSettings &settings)
      : driver{std::move(command)}, settings(settings) {}

  /// Returns nothing if the real compiler is to take over.
  std::optional<int> run() {
    Finished planned = runDriver(
        {wantsColour(STDERR_FILENO) ? Command{"-fdiagnostics-color", "-###"} : Command{"-###"}},
        {.input = "/dev/null"});
    Plan plan(planned.errors);
    if (planned.status != 0 || plan.hasErrors || plan.jobs.empty())
      return driver.mentionsGfx9() ? std::optional(runWhole(Plan(driver))) : std::nullopt;
    if (driver.has("-v"))
      plan.diagnostics = planned.errors;
    if (plan.compilesDeviceCode())
      return runSplit(plan);
    if (plan.deviceLinker().empty() && std::ranges::any_of(plan.jobs, &Job::defersCodeToLink)) {
      fmt::print(stderr, "gcnweave-hipcc: note: nothing was rewritten: with -fgpu-rdc, device code "
                         "is generated when it is "
                         "linked; link through gcnweave-hipcc too\n");
      return std::nullopt;
    }
    if (std::ranges::none_of(
            plan.jobs, [](const Job &job) { return job.mentionsGfx9() || job.isLinkerWrapper(); }))
      return std::nullopt;
    return runWhole(plan);
  }

private:
  /// No cache may answer for the compiler, or keep what we make under the compiler's key. The
  /// driver names its temporary files as it plans, and this puts them in our folder.
  Finished runDriver(const Command &flags, const RunOptions &options,
                     const Command &variables = {}) const {
    Command command = {"env", "CCACHE_DISABLE=1", "TMPDIR=" + folder.path()};
    for (const Command *part : {&variables, &driver.command, &flags})
      command.insert(command.end(), part->begin(), part->end());
    return gcnweave::run(command, options);
  }

  /// The driver writes it when it runs, and not when it only shows its plan.
  void writeCompilationEntry() const {
    std::string path = driver.has("-MJ") ? driver.valueOf("-MJ") : driver.valueAfter("-MJ");
    constexpr std::string_view Flag = "-fdriver-only";
    if (path.empty() || runDriver({std::string(Flag)}, {.input = "/dev/null"}).status != 0 ||
        !fs::is_regular_file(path))
      return;
    std::string entry = readFile(path).text(), added = fmt::format(", \"{}\"", Flag);
    for (size_t at = entry.find(added); at != std::string::npos; at = entry.find(added))
      entry.erase(at, added.size());
    writeFile(path, entry);
  }

  int runSplit(const Plan &plan) {
    if (std::ranges::any_of(plan.jobs, [](const Job &job) { return job.command.back() == "-"; })) {
      asGiven.input = folder / "stdin";
      writeFile(asGiven.input, readFile("-").text());
    }
    writeCompilationEntry();
    Build build(plan, folder, asGiven.input, settings);
    Build::Outcome outcome = build.run();
    if (outcome != Build::Outcome::JobFailed)
      return finish(build, outcome, plan.diagnostics);
    std::fputs(build.ownMessages.c_str(), stderr);
    return runWhole(plan);
  }

  int runWhole(const Plan &plan) {
    std::string linker = plan.deviceLinker(), receipt = folder / "receipt";
    bool splitsDebugInformation = std::ranges::any_of(plan.jobs, [](const Job &job) {
      return job.isDeviceCompile() && job.has("-split-dwarf-output");
    });
    Command variables;
    if (!linker.empty() && !splitsDebugInformation) {
      fs::create_symlink(fs::canonical("/proc/self/exe"),
                         folder / fs::path(linker).filename().string());
      // The variable reaches the compilers that the driver starts, and the flag goes before the
      // user's own.
      driver.command.insert(driver.command.begin() + 1, "-B" + folder.path());
      variables = {
          fmt::format("COMPILER_PATH={}:{}", folder.path(), environmentValue("COMPILER_PATH")),
          fmt::format("{}={}", LinkerVariable, linker),
          fmt::format("{}={}", ReceiptVariable, receipt)};
    }
    int status = runDriver({}, asGiven, variables).status;
    bool onlyLinksHostCode = std::ranges::none_of(
        plan.jobs, [](const Job &job) { return job.mentionsGfx9() && !job.isLinkerWrapper(); });
    if (status != 0 || fs::exists(receipt) || onlyLinksHostCode)
      return status;
    if (splitsDebugInformation)
      return reportUnseen("-gsplit-dwarf leaves no assembly to work on", settings);
    Build build(plan, folder, "", settings);
    std::optional<Build::Outcome> outcome = build.rewriteBinary(plan.jobs.back().valueOf("-o"));
    return outcome ? finish(build, *outcome)
                   : reportUnseen("the compiler made its gfx9 code where gcnweave cannot reach it",
                                  settings);
  }

  Job driver;
  const WrapperSettings &settings;
  TemporaryFolder folder;
  RunOptions asGiven = Uncaptured;
};

int standInForLinker(const Job &link, const WrapperSettings &settings) {
  TemporaryFolder folder;
  Plan plan(link);
  plan.clangVersion = versionOfLld(link.command[0]);
  Build build(plan, folder, "", settings);
  Build::Outcome outcome = build.link(link);
  if (outcome == Build::Outcome::JobFailed)
    return run(link.command, Uncaptured).status;
  if (std::string receipt = environmentValue(ReceiptVariable);
      build.sawDeviceCode && !receipt.empty())
    writeFile(receipt, "");
  return finish(build, outcome);
}

int wrap(const fs::path &ownName, Command arguments) {
  WrapperSettings settings(arguments);
  if (std::string linker = environmentValue(LinkerVariable);
      ownName.filename() == fs::path(linker).filename()) {
    arguments.insert(arguments.begin(), linker);
    cleanUpOnSignals();
    return standInForLinker({arguments}, settings);
  }
  bool isInner = joinChainOfWrappers();
  RealCommand real(std::move(arguments), settings);
  if (isInner || !settings.disable.empty() || makesNoCode(real.command))
    become(real.asGiven());
  cleanUpOnSignals();
  if (Command cached = real.withCacheOutside(settings); !cached.empty())
    return runCache(cached);
  settings.exportAll();
  std::string product = Job{real.command}.valueOf("-o");
  setenv(ProductVariable, fs::absolute(product.empty() ? "." : product).lexically_normal().c_str(),
         /*replace=*/1);
  try {
    if (std::optional<int> status = Weaver(real.command, settings).run())
      return statusForCache(*status);
  } catch (const std::exception &error) {
    if (reportUnseen(std::string(trim(error.what())), settings) != 0)
      return 1;
    noteFallback();
    if (isBelowCache())
      return statusForCache(run(real.asGiven(), Uncaptured).status);
  }
  become(real.asGiven());
}

} // namespace
} // namespace gcnweave

int main(int count, char **arguments) {
  try {
    return gcnweave::wrap(arguments[0], {arguments + 1, arguments + count});
  } catch (const std::exception &error) {
    std::fputs(error.what(), stderr);
    return 2;
  }
}
