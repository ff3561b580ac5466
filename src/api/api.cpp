// The public interface, in terms of the driver.
#include "driver/binaries/verify_parts.h"
#include "driver/cached_optimize.h"
#include "gcnweave/gcnweave.h"
#include "specialize/kernel_builder.h"
#include "support/version.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

template <class Work> auto publicly(Work work) {
  try {
    return work();
  } catch (const InputError &error) {
    throw Error(error.what());
  }
}

Request requestOf(const Options &options) { return {options}; }

} // namespace

std::string version() { return std::string(versionText()); }

Rewritten rewrite(std::string_view assembly, const Options &options) {
  return publicly([&] {
    OptimizedText text =
        optimizeCached({"<input>", std::string(assembly)}, Config(requestOf(options)), false);
    return Rewritten{text.assembly, text.reportJson, text.summary, text.diagnostics};
  });
}

Verdict verify(std::string_view before, std::string_view after, const Options &options) {
  return publicly([&] {
    Config config(requestOf(options));
    Verdict verdict{true};
    for (const Diagnostic &failure :
         verifyContents({"<before>", std::string(before)}, {"<after>", std::string(after)}, config))
      verdict = {false, verdict.diagnostics + render(failure)};
    return verdict;
  });
}

struct Specializer::State {
  State(const std::string &source, const SpecializerOptions &options)
      : config(requestOf(options)),
        builder(source, config, options.compiler, options.compilerFlags) {}

  Config config;
  KernelBuilder builder;
};

Specializer::Specializer(const std::string &source, const SpecializerOptions &options)
    : state(publicly([&] { return std::make_unique<State>(source, options); })) {}

Specializer::~Specializer() = default;

std::shared_ptr<const Kernel> Specializer::get(const std::string &shape) {
  return publicly([&] { return state->builder.get(state->builder.source.resolve(shape)); });
}

std::shared_ptr<const Kernel> Specializer::get(const std::map<std::string, int64_t> &shape) {
  std::string text;
  for (const auto &[name, value] : shape)
    text += fmt::format("{}={},", name, value);
  return get(text);
}

size_t Specializer::compileCount() const { return state->builder.compiles; }

} // namespace gcnweave
