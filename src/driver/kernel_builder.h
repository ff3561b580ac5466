// Compiles, lints, rewrites, proves and links instances of one template, each only once.
#pragma once

#include "driver/config.h"
#include "driver/kernel_template.h"
#include "gcnweave/specializer.h"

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
  /// Returns the headers that were read; nothing if the result must not be cached.
  std::optional<std::vector<std::string>> build(const Instance &instance, Kernel &kernel);

  const Config &config;
  std::string clang, folderOfSource;
  std::vector<std::string> flags;
  std::mutex mutex;
  std::map<Dimensions, std::shared_future<Shared>> known;
};

} // namespace gcnweave
