// Compiles, lints, rewrites, proves and links instances of one template, each only once.
#pragma once

#include "driver/config.h"
#include "gcnweave/specializer.h"
#include "specialize/kernel_template.h"
#include "support/process.h"

#include <atomic>
#include <future>

namespace gcnweave {

class KernelBuilder {
public:
  /// Throws InputError.
  KernelBuilder(const std::string &name, const Config &config, const std::string &compiler,
                std::vector<std::string> flags);

  /// May be called from any thread. Throws InputError.
  std::shared_ptr<const Kernel> get(const Instance &instance);

  const KernelTemplate source;
  std::atomic<size_t> compiles = 0;

private:
  using Shared = std::shared_ptr<const Kernel>;

  Shared loadOrBuild(const Instance &instance);
  /// Writes the source, and returns the command but for its action and its output.
  Command prepareCompile(const Instance &instance, const TemporaryFolder &folder) const;
  /// Empty if it cannot be told what the compiler would read.
  std::optional<std::string> keyOf(const Instance &instance) const;
  /// Returns whether the result may be cached.
  bool build(const Instance &instance, Kernel &kernel);

  const Config &config;
  std::string clang, folderOfSource;
  std::vector<std::string> flags;
  std::mutex mutex;
  std::map<Dimensions, std::shared_future<Shared>> known;
};

} // namespace gcnweave
