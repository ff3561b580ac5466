#include "analysis/sync/stale_vccz.h"

namespace gcnweave {

std::vector<StaleVccz> findStaleVccz(const Cfg &cfg) {
  struct Stale {
    std::optional<int> since;

    bool join(const Stale &other) {
      bool changes = !since && other.since;
      since = since ? since : other.since;
      return changes;
    }
  };
  auto step = [&](Stale &stale, int i) {
    for (const Operand &operand : cfg.code[i].operands)
      if (operand.writes && operand.regs.overlaps(VccPair))
        stale.since = operand.regs.count == 1 ? std::optional(i) : std::nullopt;
  };
  std::vector<StaleVccz> found;
  visitForward(cfg, solveForward(cfg, Stale{}, step), step, [&](const Stale &stale, int i) {
    if (stale.since && cfg.code[i].desc->branch().condition == Condition::Vcc)
      found.push_back({i, *stale.since});
  });
  return found;
}

} // namespace gcnweave
