#include "rewrite/schedule/pressure.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace gcnweave {

Pressure::Pressure(const LoopContext &context, const LoweredBody &body, const Graph &graph,
                   std::span<const NodeId> order, int reserve)
    : reads(order.size()), makes(order.size()), live(order.size() + 1), taken(order.size() + 1),
      change(order.size() + 1), limited(!body.groups.empty()) {
  int size = static_cast<int>(order.size());
  bool unified = context.target().unifiedRegisters();
  // AGPRs that must be AGPRs are left out; spare ones add to the VGPRs.
  std::vector<bool> counted(body.registerLimit);
  std::fill_n(counted.begin(), reg::BankSize, true);
  for (const Group &group : body.groups)
    std::fill_n(counted.begin() + group.regs.first, group.regs.count,
                group.banks == VgprBank || (group.banks == EitherBank && reg::isVgpr(group.home)));
  available = context.budget.vgprs +
              (unified ? context.budget.agprs - context.function.resources.used.agprs : 0);

  values.resize(body.registerLimit);
  std::vector<int> current(body.registerLimit);
  std::iota(current.begin(), current.end(), 0);
  for (int position = 0; position < size; ++position) {
    const Node &node = graph.nodes[order[position]];
    for (bool writing : {false, true})
      for (const Op &op : std::span(body.ops).subspan(node.begin, node.end - node.begin))
        for (const Operand &operand : op.instruction.operands) {
          if (!counted[operand.regs.first] || !(writing ? operand.writes : operand.reads))
            continue;
          for (int r = operand.regs.first; r < operand.regs.end(); ++r) {
            if (writing) {
              current[r] = static_cast<int>(values.size());
              values.push_back({{}, position});
              ++makes[position];
            } else if (auto &uses = values[current[r]].uses;
                       uses.empty() || uses.back() != position) {
              uses.push_back(position);
              reads[position].push_back(current[r]);
            }
          }
        }
  }
  std::vector<bool> outlivesTrip(body.registerLimit);
  for (const RegisterBinding &binding : body.entry)
    outlivesTrip[binding.inLoop] = current[binding.inLoop] == binding.inLoop;
  for (int r = 0; r < body.registerLimit; ++r)
    if (counted[r] && (outlivesTrip[r] || !values[r].uses.empty()))
      values[current[r]].uses.push_back(size);
  for (const Value &value : values)
    if (value.definition >= 0 || !value.uses.empty()) {
      ++live[std::max(value.definition, 0)];
      --live[value.uses.empty() ? value.definition + 1 : value.uses.back()];
    }
  std::partial_sum(live.begin(), live.end(), live.begin());
  peak = std::ranges::max(live);
  limit = available - reserve;
  available -= std::min(reserve, 0);
}

bool Pressure::tryTake(int position) {
  if (limited && position > first) {
    std::fill(change.begin() + first, change.begin() + position, 0);
    change[first] = makes[position];
    for (int id : reads[position]) {
      int lastOtherUse = first;
      for (int use : std::views::reverse(values[id].uses))
        if (use != position && !taken[use]) {
          lastOtherUse = use;
          break;
        }
      if (lastOtherUse < position)
        --change[lastOtherUse];
    }
    int extra = 0;
    for (int i = first; i < position; ++i) {
      change[i] = extra += change[i];
      if (extra > 0 && !taken[i] && live[i] + extra > limit)
        return false;
    }
    for (int i = first; i < position; ++i)
      live[i] += change[i];
  }
  taken[position] = true;
  while (taken[first])
    ++first;
  return true;
}

} // namespace gcnweave
