// A cache entry holds the kernel, then the path and the digest of each header. Headers are known
// only after a compile, so they are checked on a hit and are not part of the key.
#include "driver/kernel_builder.h"

#include "driver/cache.h"
#include "driver/cached_optimize.h"
#include "driver/clang.h"
#include "support/files.h"
#include "support/text.h"
#include "support/version.h"

#include <filesystem>
#include <fmt/format.h>
#include <sstream>

namespace gcnweave {
namespace {

namespace fs = std::filesystem;

constexpr size_t KernelParts = 4;

std::string digestOfFile(const std::string &path) {
  try {
    return digestOf({readFile(path).text()});
  } catch (const InputError &) {
    return "unreadable";
  }
}

bool headersAreUnchanged(const Cache::Entry &entry) {
  for (size_t i = KernelParts; i + 1 < entry.size(); i += 2)
    if (digestOfFile(entry[i]) != entry[i + 1])
      return false;
  return entry.size() >= KernelParts;
}

std::string runCompiler(const Command &command, const std::string &name) {
  Finished finished = run(command, {.input = "/dev/null"});
  if (finished.status != 0)
    throw InputError("compile", "the compiler failed:\n" + finished.errors, {name});
  return finished.errors;
}

std::string quoted(const std::string &path) {
  std::ostringstream text;
  text << fs::path(path);
  return text.str();
}

} // namespace

KernelBuilder::KernelBuilder(const std::string &name, const Config &config,
                             const std::string &compiler, std::vector<std::string> flags)
    : source(name), config(config), clang(findClang(compiler)),
      folderOfSource(name == source.source.name() ? fs::absolute(name).parent_path().string() : ""),
      flags(std::move(flags)) {
  if (!parseTarget(config.request.mcpu))
    throw InputError("target",
                     fmt::format("--mcpu: '{}' is not a gfx9 target", config.request.mcpu));
}

std::shared_ptr<const Kernel> KernelBuilder::get(const Instance &instance) {
  std::promise<Shared> promise;
  std::unique_lock lock(mutex);
  auto [entry, ours] = known.try_emplace(instance.values, promise.get_future());
  std::shared_future<Shared> result = entry->second;
  lock.unlock();
  if (!ours)
    return result.get();
  try {
    promise.set_value(loadOrBuild(instance));
  } catch (...) {
    promise.set_exception(std::current_exception());
    lock.lock();
    known.erase(instance.values);
  }
  return result.get();
}

KernelBuilder::Shared KernelBuilder::loadOrBuild(const Instance &instance) {
  std::string surroundings = flags.empty() ? "" : fs::current_path().string();
  for (const char *name : {"CPATH", "CPLUS_INCLUDE_PATH", "ROCM_PATH", "HIP_PATH"})
    surroundings += fmt::format("\n{}", std::getenv(name) ? std::getenv(name) : "");
  std::string key =
      digestOf({"specialize", config.fingerprint(), source.source.text(), folderOfSource,
                instance.prelude(), fileIdentity(clang), join(flags, "\n"), surroundings});
  auto kernel = std::make_shared<Kernel>(Kernel{.name = source.kernel,
                                                .grid = instance.grid,
                                                .block = instance.block,
                                                .schedule = instance.schedule});
  std::array parts = {&kernel->codeObject, &kernel->assembly, &kernel->summary,
                      &kernel->diagnostics};
  Cache cache;
  if (auto entry = config.request.cache ? cache.load(key) : std::nullopt;
      entry && headersAreUnchanged(*entry)) {
    for (size_t i = 0; i < KernelParts; ++i)
      *parts[i] = (*entry)[i];
    return kernel;
  }
  fs::file_time_type began = fs::file_time_type::clock::now();
  std::optional<std::vector<std::string>> headers = build(instance, *kernel);
  if (!headers || !config.request.cache)
    return kernel;
  Cache::Entry entry = {*parts[0], *parts[1], *parts[2], *parts[3]};
  for (const std::string &header : *headers) {
    entry.insert(entry.end(), {header, digestOfFile(header)});
    if (std::error_code gone; fs::last_write_time(header, gone) >= began || gone)
      return kernel; // It changed while it was being compiled.
  }
  cache.store(key, entry);
  return kernel;
}

std::optional<std::vector<std::string>> KernelBuilder::build(const Instance &instance,
                                                             Kernel &kernel) {
  ++compiles;
  const std::string &name = source.source.name(), &mcpu = config.request.mcpu;
  std::string_view text = source.source.content();
  TemporaryFolder folder;
  writeFile(folder / "kernel.hip",
            fmt::format("{}#line 1 {}\n{}", instance.prelude(), quoted(name), text));
  writeFile(folder / "headers", "");
  Command compile = deviceCompileCommand(clang, mcpu, text);
  if (!folderOfSource.empty())
    compile.insert(compile.end(), {"-iquote", folderOfSource});
  compile.insert(compile.end(), flags.begin(), flags.end());
  compile.insert(compile.end(), {"-S", folder / "kernel.hip"});
  Command toAssembly = compile, toIr = compile;
  toAssembly.insert(toAssembly.end(),
                    {"-Xclang", "-header-include-file", "-Xclang", folder / "headers", "-Xclang",
                     "-sys-header-deps", "-o", folder / "before.s"});
  if (versionOfClang(clang) >= FirstLlvmToDumpIr)
    std::ranges::copy(flagsToDumpIr(folder / "ir"), std::back_inserter(toAssembly));
  kernel.diagnostics = runCompiler(toAssembly, name);
  std::optional<std::string> ir = findDumpedIr(folder / "ir");
  if (!ir) {
    toIr.insert(toIr.end(), {"-emit-llvm", "-o", ir.emplace(folder / "kernel.ll")});
    runCompiler(toIr, name);
  }

  Optimized optimized =
      optimize({name + ".s", readFile(folder / "before.s").text()}, config.withIr(readFile(*ir)));
  OptimizedText result = toText(optimized, false);
  if (result.lintFailed)
    throw InputError("compile", "the kernel has errors:\n" + result.diagnostics, {name});
  if (result.proofFailed && config.request.strict)
    throw std::runtime_error(result.diagnostics);
  if (std::ranges::count(optimized.report.kernels, kernel.name, &KernelReport::name) == 0)
    throw InputError("template", fmt::format("it defines no extern \"C\" kernel '{}'", kernel.name),
                     {name});
  kernel.assembly = result.assembly;
  kernel.summary = result.summary;
  kernel.diagnostics += result.diagnostics;
  writeFile(folder / "after.s", kernel.assembly);
  runCompiler({clang, "--target=amdgcn-amd-amdhsa", "-mcpu=" + mcpu, "-mcode-object-version=5",
               "-nogpulib", folder / "after.s", "-o", folder / "kernel.hsaco"},
              name);
  kernel.codeObject = readFile(folder / "kernel.hsaco").text();
  if (result.proofFailed || !optimized.report.includedFiles.empty())
    return std::nullopt;

  std::set<std::string> headers;
  std::istringstream lines(readFile(folder / "headers").text());
  for (std::string line; std::getline(lines, line);)
    headers.insert(fs::absolute(line));
  return std::vector(headers.begin(), headers.end());
}

} // namespace gcnweave
