// Rewrites the code outside a kernel's hot loops. Nothing here is trusted: the caller proves it.
#pragma once

#include "codegen/straight/find_stretches.h"
#include "model/launch_model.h"
#include "search/loop_decisions.h"

namespace gcnweave {

/// What the launch says of the code. It steers the search, and no result is right because of it.
struct StretchGuide {
  /// `work` is that of `original` as it is rewritten so far.
  StretchGuide(const LaunchModel &model, const Analyses &original, const KernelWork &work);

  /// Without them, a stretch ends with its block.
  std::optional<CommonWays> ways;
  /// By instruction.
  std::vector<AccessShape> shapes;
  /// By block.
  std::vector<bool> isRun;
  /// Another launch than the one that was assumed may run the other blocks.
  bool hasGuesses;
  int wavesPerGroup;
};

/// Those that the model calls faster.
std::vector<WovenStretch> weaveStretches(const AsmFile &file, const FunctionContext &function,
                                         const RewriteOptions &options, const StretchGuide &guide);

} // namespace gcnweave
