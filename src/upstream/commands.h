// The commands of gcnweave-upstream. Only `tune` is for users; the others serve gcnweave itself,
// its wrapper and its training script, and may change.
#pragma once

#include "driver/config.h"

namespace gcnweave {

struct UpstreamInvocation {
  Request request;
  std::string input, output, savedOrder, format = "text", policy = "search", pipeFormat = "json",
                                         compiler;
  std::vector<std::string> compilerFlags;
  std::optional<std::string> llvmPasses;
  std::optional<int> budget;
  std::optional<double> sizeWeight, timeWeight;
  int timeout = 30, policyFormat = 1;
  uint32_t seed = 1;
  bool quiet = false;
};

/// Each returns the exit status, or throws InputError.
int runTune(const UpstreamInvocation &invocation, const Config &config);
/// Prints findings as JSON; with status 2, the last one is why the file could not be read.
int runUpstreamLint(const UpstreamInvocation &invocation, const Config &config);
/// Runs a saved recipe on IR, and prints the flags that the code generator is to get.
int runApply(const UpstreamInvocation &invocation, const Config &config);
/// Prints the features of the kernel, and the reward of each choice by itself, as JSON.
int runSurvey(const UpstreamInvocation &invocation, const Config &config);

} // namespace gcnweave
