#include "specialize/kernel_builder.h"

#include "driver/cache.h"
#include "driver/cached_optimize.h"
#include "driver/clang.h"
#include "specialize/compiler_input.h"
#include "support/files.h"
#include "support/text.h"

#include <filesystem>
#include <fmt/format.h>
#include <sstream>

namespace gcnweave {
namespace {

namespace fs = std::filesystem;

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

Command KernelBuilder::prepareCompile(const Instance &instance,
                                      const TemporaryFolder &folder) const {
  std::string_view text = source.source.content();
  writeFile(folder / "kernel.hip", fmt::format("{}#line 1 {}\n{}", instance.prelude(),
                                               quoted(source.source.name()), text));
  Command compile = deviceCompileCommand(clang, config.request.mcpu, text);
  if (!folderOfSource.empty())
    compile.insert(compile.end(), {"-iquote", folderOfSource});
  compile.insert(compile.end(), flags.begin(), flags.end());
  compile.push_back(folder / "kernel.hip");
  return compile;
}

std::optional<std::string> KernelBuilder::keyOf(const Instance &instance) const {
  // A built-in template includes nothing, so only a user's text or flags can bring in a file.
  std::optional<std::string> input = "";
  if (!folderOfSource.empty() || !flags.empty()) {
    TemporaryFolder folder;
    input = digestOfCompilerInput(prepareCompile(instance, folder), folder);
  }
  if (!input)
    return std::nullopt;
  return digestOf({"specialize", config.fingerprint(), source.source.text(), instance.prelude(),
                   digestOfCompiler(clang), *input});
}

KernelBuilder::Shared KernelBuilder::loadOrBuild(const Instance &instance) {
  auto kernel = std::make_shared<Kernel>(Kernel{.name = source.kernel,
                                                .grid = instance.grid,
                                                .block = instance.block,
                                                .schedule = instance.schedule});
  std::array parts = {&kernel->codeObject, &kernel->assembly, &kernel->summary,
                      &kernel->diagnostics};
  // Also without the cache, since this records the files that the compiler reads.
  std::optional<std::string> key = keyOf(instance);
  bool usesCache = key && config.request.cache;
  Cache cache;
  if (auto entry = usesCache ? cache.load(*key) : std::nullopt;
      entry && entry->size() == parts.size()) {
    for (size_t i = 0; i < parts.size(); ++i)
      *parts[i] = (*entry)[i];
    return kernel;
  }
  // A file may have changed during the build.
  if (build(instance, *kernel) && usesCache && key == keyOf(instance))
    cache.store(*key, {*parts[0], *parts[1], *parts[2], *parts[3]});
  return kernel;
}

bool KernelBuilder::build(const Instance &instance, Kernel &kernel) {
  ++compiles;
  const std::string &name = source.source.name(), &mcpu = config.request.mcpu;
  TemporaryFolder folder;
  Command toIr = prepareCompile(instance, folder);
  toIr.emplace_back("-S");
  Command toAssembly = toIr;
  toAssembly.insert(toAssembly.end(), {"-o", folder / "before.s"});
  if (versionOfClang(clang) >= FirstLlvmToDumpIr)
    std::ranges::copy(flagsToDumpIr(folder / "ir"), std::back_inserter(toAssembly));
  kernel.diagnostics = runCompiler(toAssembly, name);
  std::optional<std::string> ir = findDumpedIr(folder / "ir");
  if (!ir) {
    toIr.insert(toIr.end(), {"-emit-llvm", "-o", ir.emplace(folder / "kernel.ll")});
    runCompiler(toIr, name);
  }

  Optimized optimized =
      optimize({name + ".s", readFile(folder / "before.s").text()},
               config.withIr(readFile(*ir)).withLaunch(instance.grid, instance.block));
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
  return !result.proofFailed && optimized.report.includedFiles.empty();
}

} // namespace gcnweave
