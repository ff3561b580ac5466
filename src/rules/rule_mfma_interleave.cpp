#include "rules/rule.h"
#include "support/settings.h"

#include <fmt/format.h>

namespace gcnweave {

std::string declineMfmaInterleave(const Analyses &, const Loop &loop, const Settings &settings) {
  int least = std::max(1, settings.number("rule.mfma-interleave.least-mfmas"));
  if (loop.mfmas == 0)
    return "it has no MFMA";
  return loop.mfmas < least ? fmt::format("it has fewer than {} MFMAs", least) : "";
}

} // namespace gcnweave
