// Asks the proof about two versions of a few instructions.
#pragma once

#include "support/testing.h"

namespace gcnweave::test {

/// Ends a kernel, and makes v0 to v3 its result.
inline const std::string Use =
    "s_waitcnt vmcnt(0) lgkmcnt(0)|global_store_dwordx4 v0, v[0:3], s[4:5]|s_endpgm";

inline std::string firstOf(const std::vector<std::string> &rules) {
  return rules.empty() ? "proved" : rules[0];
}

/// The first rule that fails, or "proved".
inline std::string verdict(const std::string &before, const std::string &after,
                           const KernelShape &shape = {}, const Assumptions &assumptions = {}) {
  return firstOf(
      proofFailures(kernel(before + Use, shape), kernel(after + Use, shape), "", assumptions));
}

} // namespace gcnweave::test
