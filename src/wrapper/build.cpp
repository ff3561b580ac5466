#include "wrapper/build.h"

#include "driver/cache.h"
#include "driver/clang.h"
#include "formats/binary/bundle.h"
#include "report/views.h"
#include "support/files.h"
#include "support/text.h"
#include "target/target.h"
#include "wrapper/bitcode.h"
#include "wrapper/fallbacks.h"

#include <filesystem>
#include <fmt/format.h>
#include <future>

namespace gcnweave {
namespace {

namespace fs = std::filesystem;

bool holdsGfx9Code(const std::string &path) {
  if (std::error_code absent; !fs::is_regular_file(path, absent))
    return false;
  try {
    Contents file(path);
    for (const Container &container : findContainers(file))
      if (Bundle bundle(file, container);
          std::ranges::count(bundle.parts, Part::Type::CodeObject, &Part::type) > 0)
        return true;
  } catch (const InputError &) {
    return false;
  }
  return false;
}

/// The error that a kernel needs more LDS than there is, if the JSON has one.
std::optional<Diagnostic> findLdsLimit(std::string_view json) {
  for (const Diagnostic &finding : readFindings(json).value_or(std::vector<Diagnostic>{}))
    if (finding.check == "lds-limit" && finding.severity == Severity::Error)
      return finding;
  return std::nullopt;
}

/// Two sources may share a name, and one source may be built into two products.
std::string originOf(const std::string &source) {
  std::string product = environmentValue(ProductVariable);
  if (source.empty() || source == "-")
    return product;
  return fmt::format("{} for {}", fs::absolute(source).lexically_normal().string(), product);
}

} // namespace

Build::Build(const Plan &plan, const TemporaryFolder &folder, std::string input,
             const WrapperSettings &settings)
    : plan(plan), folder(folder), settings(settings), input(std::move(input)) {
  Job given{splitWords(settings.flags)};
  std::string joined = given.valueAfter("--pass-order=");
  passOrder = joined.empty() ? given.valueOf("--pass-order") : joined;
  flags = given.without("--pass-order", 1).without("--pass-order=" + joined, 0).command;
  if (!settings.summary.empty())
    flags.insert(flags.end(), {"--summary", settings.summary});
}

std::string Build::temporary(std::string_view extension) {
  return folder / fmt::format("woven-{}{}", files++, extension);
}

void Build::warn(const std::string &what, const std::string &detail) {
  noteFallback();
  ownMessages += detail + fmt::format("gcnweave-hipcc: warning: {}\n", what);
}

bool Build::runJob(const Job &job, bool quietly) {
  Finished finished = gcnweave::run(job.command, {.input = input});
  compilerOutput += finished.output;
  compilerErrors += quietly && finished.status == 0 ? "" : finished.errors;
  return finished.status == 0;
}

bool Build::runKeepingIr(const Job &job) {
  std::string kept = temporary(".ll");
  ir.reset();
  // The dump would take the place of what the user has LLVM print.
  bool printsIr = std::ranges::any_of(job.command, [](const std::string &word) {
    return containsAny(word, {"-print-", "-ir-dump-"});
  });
  if (plan.clangVersion >= FirstLlvmToDumpIr && !printsIr) {
    bool succeeded = runJob(job.withFirst(flagsToDumpIr(kept)));
    ir = findDumpedIr(kept);
    return succeeded;
  }
  if (job.isDeviceLink())
    return runJob(job);
  Job toIr =
      job.replacing("-S", {"-emit-llvm"}).withValue("-o", kept).without("-dependency-file", 1);
  std::future<Finished> beside =
      std::async(std::launch::async, [&] { return gcnweave::run(toIr.command, {.input = input}); });
  bool succeeded = runJob(job);
  if (beside.get().status == 0)
    ir = kept;
  return succeeded;
}

Build::Outcome Build::run() {
  for (const Job &job : plan.jobs) {
    Outcome outcome = job.generatesCode() ? compile(job)
                      : runJob(job)       ? Outcome::Done
                                          : Outcome::JobFailed;
    if (outcome != Outcome::Done)
      return outcome;
  }
  return Outcome::Done;
}

Build::Rewrite Build::rewrite(const std::string &name, const std::string &from,
                              const std::string &to, const std::string &extension) {
  sawDeviceCode = true;
  Command command = {siblingProgram("gcnweave"), "opt", "-", "--stdin-name",
                     name + extension,           "-o",  to};
  std::string report = temporary(".json");
  command.insert(command.end(), {"--report", report});
  if (ir)
    command.insert(command.end(), {"--ir", *ir});
  command.insert(command.end(), flags.begin(), flags.end());
  if (!settings.summary.empty())
    command.insert(command.end(), {"--summary-origin", originOf(source)});
  if (!Job{flags}.has("-v") && !Job{flags}.has("--verbose"))
    command.emplace_back("-q");
  try {
    std::string dump = settings.dumpFolder, before = readFile(from).text();
    if (!dump.empty()) {
      std::error_code reportedBelow;
      fs::create_directories(dump, reportedBelow);
      dump += fmt::format("/{}-{}", name, digestOf({before}).substr(0, 8));
      writeFile(dump + ".before" + extension, before);
      command.insert(command.end(),
                     {"--report", dump + ".report.json", "--report", dump + ".report.html"});
    }
    Finished finished = gcnweave::run(command, {.input = from});
    ownMessages += finished.errors + finished.output;
    if ((fs::exists(report) && findLdsLimit(readFile(report).text())) ||
        (settings.isStrict() && finished.status != 0))
      return Rewrite::Refused;
    if (finished.status == 0 && !dump.empty())
      writeFile(dump + ".after" + extension, readFile(to).text());
    if (finished.status == 0)
      return Rewrite::Done;
  } catch (const InputError &error) {
    ownMessages += error.what();
    if (settings.isStrict())
      return Rewrite::Refused;
  }
  warn(name + " was not rewritten; the compiler's code stays", "");
  return Rewrite::Failed;
}

bool Build::assemble(const Job &like, const std::string &from, const std::string &to) {
  std::string clang = like.isDeviceLink()
                          ? fs::canonical(like.command[0]).replace_filename("clang").string()
                          : like.command[0];
  Command command = {clang,
                     "-cc1as",
                     "-triple",
                     like.isDeviceLink() ? "amdgcn-amd-amdhsa" : like.valueOf("-triple"),
                     "-filetype",
                     "obj",
                     "-target-cpu",
                     like.cpu(),
                     "-mrelocation-model",
                     "pic",
                     "-o",
                     to,
                     from};
  for (size_t i = 1; i < like.command.size(); ++i) {
    const std::string &word = like.command[i];
    if (like.command[i - 1] == "-target-feature" || contains(word, "-amdhsa-code-object-version="))
      command.insert(command.end(),
                     {like.command[i - 1] == "-target-feature" ? "-target-feature" : "-mllvm",
                      word.substr(word.starts_with("-plugin-opt=") ? 12 : 0)});
    else if (startsWithAny(word, {"-dwarf-version=", "--compress-debug-sections"}))
      command.push_back(word);
  }
  if (std::string features = like.valueAfter("-plugin-opt=-mattr="); !features.empty())
    command.insert(command.end(), {"-target-feature", features});
  Finished finished = findProgram(clang) ? gcnweave::run(command) : Finished{127};
  if (finished.status != 0)
    warn("the assembler refused the code, so the compiler's own object is rewritten",
         finished.errors);
  return finished.status == 0;
}

/// The front end with no passes, then the saved order, then code generation alone.
bool Build::applyPassOrder(const Job &job, const std::string &assembly) {
  constexpr int OurLlvm = 22;
  if (plan.clangVersion != OurLlvm || job.valueOf("-x") == "ir") {
    warn("--pass-order needs clang 22, and no -save-temps; the usual passes run", "");
    return false;
  }
  std::string raw = temporary(".bc"), tuned = temporary(".ll");
  Job front = job.replacing("-S", {"-emit-llvm-bc", "-disable-llvm-passes"}).withValue("-o", raw);
  Job back = job.replacing("-S", {"-S", "-disable-llvm-passes"})
                 .withValue("-o", assembly)
                 .withValue("-x", "ir");
  back = back.without("-mlink-builtin-bitcode", 1).without("-dependency-file", 1);
  back.command.back() = tuned;
  Finished compiled = gcnweave::run(front.command, {.input = input}), applied;
  if (compiled.status != 0)
    return false;
  applied =
      gcnweave::run({siblingProgram("gcnweave-upstream"), "apply", passOrder, raw, "-o", tuned});
  for (const std::string &flag : split(applied.output, "\n"))
    back.command.insert(back.command.end() - 1, {"-mllvm", flag});
  applied = applied.status == 0 ? gcnweave::run(back.command) : applied;
  if (applied.status != 0)
    warn("the saved pass order failed; the usual passes run", applied.errors);
  else
    compilerErrors += compiled.errors + applied.errors;
  ir = applied.status == 0 ? std::optional(tuned) : std::nullopt;
  return applied.status == 0;
}

bool Build::generateAssembly(const Job &job, const std::string &assembly) {
  Job toText = job.replacing("-emit-obj", {"-S"});
  return (!passOrder.empty() && applyPassOrder(toText, assembly)) ||
         runKeepingIr(toText.withValue("-o", assembly));
}

/// LLVM says only that local memory is over the limit. Our check names the allocations.
void Build::explainOversizedKernel(const Job &job) {
  std::string bitcode = temporary(".bc");
  Job toBitcode = job.replacing("-emit-obj", {"-S"})
                      .replacing("-S", {"-emit-llvm-bc"})
                      .withValue("-o", bitcode);
  if (!contains(compilerErrors, "local memory") || !runJob(toBitcode))
    return;
  Finished lint = gcnweave::run({siblingProgram("gcnweave"), "lint", "--format=json", bitcode});
  if (std::optional<Diagnostic> finding = findLdsLimit(lint.output)) {
    finding->at.file = job.valueOf("-main-file-name");
    ownMessages += render(*finding);
  }
}

Build::Outcome Build::compile(const Job &job) {
  std::string before = temporary(".s"), after = temporary(".s"), output = job.valueOf("-o");
  // A temporary file has a new name each time.
  source = job.command.back().starts_with(folder.path()) ? "" : job.command.back();
  if (!generateAssembly(job, before)) {
    explainOversizedKernel(job);
    return Outcome::JobFailed;
  }
  std::string name =
      fmt::format("{}-{}", fs::path(job.valueOf("-main-file-name")).stem().string(), job.cpu());
  Rewrite result = rewrite(name, before, after);
  if (result == Rewrite::Refused)
    return Outcome::Stopped;
  if (job.has("-S")) {
    std::string text = readFile(result == Rewrite::Done ? after : before).text();
    if (output == "-")
      compilerOutput += text;
    else
      writeFile(output, text);
    return Outcome::Done;
  }
  if (result == Rewrite::Done && assemble(job, after, output))
    return Outcome::Done;
  if (!runJob(job, /*quietly=*/true))
    return Outcome::JobFailed;
  return result == Rewrite::Done ? rewriteDeviceOutput(job) : Outcome::Done;
}

std::optional<Build::Outcome> Build::rewriteBinary(const std::string &path) {
  if (!holdsGfx9Code(path))
    return std::nullopt;
  std::string after = temporary(".hsaco"), name = fs::path(path).stem();
  // The driver's temporary names end in a random part.
  if (path.starts_with(environmentValue("TMPDIR") + "/"))
    name = name.substr(0, name.rfind('-'));
  Rewrite result = rewrite(name, path, after, ".hsaco");
  if (result == Rewrite::Done)
    writeFile(path, readFile(after).text());
  return result == Rewrite::Refused ? Outcome::Stopped : Outcome::Done;
}

Build::Outcome Build::rewriteDeviceOutput(const Job &job) {
  std::optional<Outcome> outcome = rewriteBinary(job.valueOf("-o"));
  if (outcome || !parseTarget(job.cpu()) || !settings.isStrict())
    return outcome.value_or(Outcome::Done);
  ownMessages +=
      "gcnweave-hipcc: error: the compiler made its gfx9 code where gcnweave cannot reach it\n";
  return Outcome::Stopped;
}

std::optional<std::string> Build::assemblyOfLink(const Job &job) {
  if (std::ranges::any_of(job.command, holdsThinModule))
    return std::nullopt;
  // Linkers differ in what they add to the name that they are given.
  std::string outputs = temporary("");
  fs::create_directory(outputs);
  Job toText = job.withValue("-o", outputs + "/linked.s");
  // A cache of thin LTO would keep the text as if it were an object.
  std::erase_if(toText.command,
                [](const std::string &word) { return contains(word, "cache-dir="); });
  toText.command.insert(toText.command.end(), {"--lto-emit-asm", "--lto-partitions=1"});
  std::string earlierErrors = compilerErrors;
  std::vector<std::string> files;
  if (runKeepingIr(toText))
    for (const fs::directory_entry &entry : fs::directory_iterator(outputs))
      if (entry.path().extension() == ".s")
        files.push_back(entry.path());
  if (files.size() == 1)
    return files[0];
  compilerErrors = earlierErrors;
  ir.reset();
  return std::nullopt;
}

Build::Outcome Build::link(const Job &job) {
  std::string after = temporary(".s"), object = temporary(".o");
  Job native;
  for (size_t i = 0; i < job.command.size(); ++i)
    if (i == 0 || job.command[i - 1] == "-o" || !isMergedByLinker(job.command[i]))
      native.command.push_back(job.command[i]);
  bool generatesCode =
      native.command.size() < job.command.size() && job.isDeviceLink() && parseTarget(job.cpu());
  if (std::optional<std::string> assembly = generatesCode ? assemblyOfLink(job) : std::nullopt) {
    Rewrite result = rewrite("linked-" + job.cpu(), *assembly, after);
    if (result == Rewrite::Refused)
      return Outcome::Stopped;
    native.command.push_back(object);
    if (result == Rewrite::Failed)
      return runJob(job) ? Outcome::Done : Outcome::JobFailed;
    if (assemble(job, after, object) && runJob(native))
      return Outcome::Done;
  }
  if (!runJob(job))
    return Outcome::JobFailed;
  return job.isDeviceLink() ? rewriteDeviceOutput(job) : Outcome::Done;
}

} // namespace gcnweave
