// Matches any other loop that has a wait to hide: streaming, scans, gathers, loops that store.
#include "rules/rule.h"

namespace gcnweave {

std::string declineStream(const Analyses &analyses, const Loop &loop, const Settings &) {
  if (loop.mfmas > 0)
    return "it has MFMAs";
  auto has = [&](auto predicate) {
    return std::ranges::any_of(loop.path,
                               [&](int i) { return predicate(*analyses.cfg.code[i].desc); });
  };
  // A retry of an atomic, or a spin on a flag, has only coherent accesses.
  bool hidesWait = has([](auto &desc) { return desc.isMemory() && !desc.memory().coherent; }) &&
                   has([](auto &desc) { return desc.kind() == Kind::Wait; });
  return hidesWait ? "" : "it waits for no plain access";
}

} // namespace gcnweave
