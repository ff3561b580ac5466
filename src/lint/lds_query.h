// What the shared-memory check on LLVM IR and MLIR needs to know besides the file.
#pragma once

#include "analysis/timing/occupancy.h"
#include "lint/findings.h"

#include <functional>

namespace gcnweave {

struct LdsQuery {
  /// `named` is the processor that the file names, if any.
  uint64_t limitFor(const std::string &named) const {
    return limit.value_or(
        Costs(parseTarget(mcpu.empty() ? named : mcpu).value_or(Target{}), settings).ldsBytes);
  }

  const Settings &settings;
  const Launches &launches;
  std::string mcpu;
  std::optional<int64_t> limit;
  std::function<bool(const std::string &)> selects;
};

/// Warns that a kernel's shared memory has a part whose size the file does not give.
inline void noteUncounted(const std::string &kernel, std::string_view why, Location at,
                          Findings &findings) {
  findings.add("not-checked",
               "the shared memory of '" + kernel + "' cannot all be counted: " + std::string(why),
               std::move(at));
}

constexpr std::string_view SizedAtLaunch = "its size is set at launch; give it with --dynamic-lds";

} // namespace gcnweave
