#include "codegen/schedule/pressure.h"

#include "codegen/schedule/register_load.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace gcnweave {

Pressure::Pressure(const MachineLimits &machine, const LoweredBody &body, const Graph &graph,
                   const Schedule &schedule, int reserve)
    : taken(schedule.order.size() + 1) {
  std::vector<RegisterLoad> loads = loadsOf(machine, body);
  RegisterLoad capacity = capacityOf(machine, body);
  auto addPool = [&](int RegisterLoad::*set, int keptBack) {
    std::vector<bool> counted(loads.size());
    for (size_t r = 0; r < loads.size(); ++r)
      counted[r] = loads[r].*set > 0;
    if (std::ranges::count(counted, true) > 0)
      pools.emplace_back(body, graph, schedule, counted, capacity.*set, keptBack);
  };
  addPool(&RegisterLoad::singles, 0);
  addPool(&RegisterLoad::pairs, 0);
  if (body.groups.empty())
    return;
  addPool(&RegisterLoad::vgprs, reserve);
  if (machine.target.unifiedRegisters() && machine.budget.agprs > 0)
    addPool(&RegisterLoad::all, reserve);
}

Pressure::Pool::Pool(const LoweredBody &body, const Graph &graph, const Schedule &schedule,
                     const std::vector<bool> &counted, int available, int reserve)
    : values(body.registerLimit), reads(graph.size()), makes(graph.size()), live(graph.size() + 1),
      change(graph.size() + 1), limit(available - reserve), hardLimit(std::max(available, limit)) {
  const std::vector<NodeId> &order = schedule.order;
  int size = graph.size();
  std::vector<int> current(body.registerLimit);
  std::iota(current.begin(), current.end(), 0);
  auto read = [&](int r, int position) {
    Value &value = values[current[r]];
    if (value.definition == position || (!value.uses.empty() && value.uses.back() == position))
      return;
    value.uses.push_back(position);
    reads[position].push_back(current[r]);
  };
  auto write = [&](int r, int position) {
    if (values[current[r]].definition == position)
      return;
    current[r] = static_cast<int>(values.size());
    values.push_back({{}, position});
    ++makes[position];
  };
  for (int position = 0; position < size; ++position) {
    const Node &node = graph.nodes[order[position]];
    for (const Op &op : std::span(body.ops).subspan(node.begin, node.end - node.begin)) {
      for (const Operand &operand : op.instruction.operands)
        if (RegRange regs = op.identityOf(operand); operand.reads && counted[regs.first])
          for (int r : regs.numbers())
            read(r, position);
      for (const Operand &operand : op.instruction.operands)
        if (RegRange regs = op.identityOf(operand); operand.writes && counted[regs.first])
          for (int r : regs.numbers())
            write(r, position);
    }
  }
  // What the code after the loop needs lives until the exit, unless the epilogue makes it anew.
  if (std::optional<size_t> exit = body.ops.back().exit)
    for (const RegisterBinding &binding : body.exits[*exit].live)
      if (int made = values[current[binding.inLoop]].definition;
          made >= 0 && schedule.stage[order[made]] == 0)
        read(binding.inLoop, size - 1);
  std::vector<bool> outlivesTrip(body.registerLimit);
  for (const LoweredExit &exit : body.exits)
    for (const RegisterBinding &binding : exit.live)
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
}

bool Pressure::fits() const {
  return std::ranges::all_of(
      pools, [&](const Pool &pool) { return std::ranges::max(pool.live) <= pool.hardLimit; });
}

bool Pressure::hasRoom(Pool &pool, int position) const {
  std::vector<int> &change = pool.change;
  std::fill(change.begin() + first, change.begin() + position, 0);
  change[first] = pool.makes[position];
  for (int id : pool.reads[position]) {
    int lastOtherUse = first;
    for (int use : std::views::reverse(pool.values[id].uses))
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
    if (extra > 0 && !taken[i] && pool.live[i] + extra > pool.limit)
      return false;
  }
  return true;
}

bool Pressure::tryTake(int position) {
  if (position > first &&
      !std::ranges::all_of(pools, [&](Pool &pool) { return hasRoom(pool, position); }))
    return false;
  for (Pool &pool : pools)
    for (int i = first; i < position; ++i)
      pool.live[i] += pool.change[i];
  taken[position] = true;
  while (taken[first])
    ++first;
  return true;
}

} // namespace gcnweave
