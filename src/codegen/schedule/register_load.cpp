#include "codegen/schedule/register_load.h"

namespace gcnweave {

std::vector<RegisterLoad> loadsOf(const MachineLimits &machine, const LoweredBody &body) {
  bool spillsOver = machine.target.unifiedRegisters() && machine.budget.agprs > 0;
  std::vector<RegisterLoad> loads(body.registerLimit);
  for (int r = 0; r < reg::Sgpr0; ++r)
    loads[r] = {reg::isVgpr(r) ? 1 : 0, 1};
  for (const Group &group : body.groups) {
    bool inVgprs = group.banks == VgprBank ||
                   (group.banks == EitherBank && !spillsOver && reg::isVgpr(group.home));
    std::fill_n(loads.begin() + group.regs.first, group.regs.count,
                RegisterLoad{inVgprs ? 1 : 0, 1});
  }
  for (int r = body.firstTemporary(); int words : body.temporaryWords)
    loads[r++] = words == 1 ? RegisterLoad{.singles = 1} : RegisterLoad{.pairs = 1};
  return loads;
}

RegisterLoad capacityOf(const MachineLimits &machine, const LoweredBody &body) {
  return {machine.budget.vgprs, machine.budget.vgprs + machine.budget.agprs,
          static_cast<int>(body.scalarPool.singles.size()),
          static_cast<int>(body.scalarPool.pairs.size())};
}

} // namespace gcnweave
