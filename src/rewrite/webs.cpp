// A value is one write of one register. An operand ties its values side by side into a cluster,
// where a slot is what becomes one register. Values share a slot if an instruction updates it in
// place, or if `tryShare` finds that no write would destroy a live value.
#include "rewrite/webs.h"

#include "support/text.h"

namespace gcnweave {

bool canRename(const Site &site) {
  return std::ranges::none_of(site.loop.path, [&](int i) {
    return site.code()[i].form->has(CrossesLanes) && !site.facts.fullExec[i];
  });
}

Webs::Webs(const Site &site, const Body &body) : body(body), named(body.ops.size()) {
  findValues();
  formClusters(site);
}

void Webs::findValues() {
  int size = static_cast<int>(body.ops.size());
  std::vector<int> current(reg::Sgpr0, -1);
  auto eachRegister = [&](int op, bool written, auto visit) {
    const Operands &operands = body.ops[op].instruction.operands;
    for (size_t o = 0; o < operands.size(); ++o)
      if (operands[o].isVector() && (written ? operands[o].writes : operands[o].reads))
        for (int r = operands[o].regs.first; r < operands[o].regs.end(); ++r)
          visit(named[op][o], r);
  };
  auto create = [&](int r, int op) {
    values.push_back({r, op});
    return current[r] = static_cast<int>(values.size()) - 1;
  };
  for (int op = 0; op < size; ++op)
    eachRegister(op, true, [&](Named &names, int r) { names.written.push_back(create(r, op)); });
  for (int r = 0; r < reg::Sgpr0; ++r)
    if (current[r] < 0)
      create(r, -1);
  atTop = current;
  for (int op = 0; op < size; ++op) {
    auto use = [&](int r) {
      Value &value = values[current[r]];
      (value.definition < op ? value.lastUse : value.carriedUntil) = op;
      return current[r];
    };
    eachRegister(op, false, [&](Named &names, int r) { names.read.push_back(use(r)); });
    if (int exit = body.ops[op].exit; exit >= 0) {
      for (const Binding &binding : body.exits[exit].live)
        values[use(binding.physical)].leaves = true;
      atExit.push_back(current);
    }
    for (const Named &names : named[op])
      for (int value : names.written)
        current[values[value].physical] = value;
    if (body.ops[op].instruction.form->valu().copy)
      values[named[op][0].written[0]].copyOf = named[op][1].read[0];
  }
}

void Webs::formClusters(const Site &site) {
  int size = static_cast<int>(body.ops.size());
  // Copies at the loop's edges would run often if it has side exits, and miss lanes if EXEC
  // changes.
  bool fixedBoundary = site.loop.blocks.size() > 1 || body.reserved != RegSet{};
  for (int id = 0; id < std::ssize(values); ++id) {
    Value &value = values[id];
    bool carried = value.carriedUntil >= 0;
    Slot slot{{id}, Bits(size)};
    if (value.definition >= 0)
      slot.live.add(value.definition,
                    carried ? size : std::max(value.lastUse, value.definition + 1));
    slot.live.add(0, value.carriedUntil);
    value.cluster = id;
    Cluster &cluster = clusters.emplace_back();
    cluster.slots.emplace(0, std::move(slot));
    cluster.pinned = value.definition < 0 || body.reserved.has(value.physical) ||
                     (fixedBoundary && (carried || value.leaves));
  }
  for (int op = 0; op < size; ++op)
    for (size_t o = 0; o < body.ops[op].instruction.operands.size(); ++o)
      if (body.ops[op].instruction.operands[o].isVector())
        constrain(site, op, o);
}

void Webs::constrain(const Site &site, int op, size_t index) {
  const Instruction &instruction = body.ops[op].instruction;
  const Operand &operand = instruction.operands[index];
  const Named &names = named[op][index];
  int first = valueAt(op, index, operand.writes);
  for (const std::vector<int> *list : {&names.read, &names.written})
    for (int i = 0; i < std::ssize(*list); ++i)
      merge(first, (*list)[i], i);
  if (instruction.kind() == Kind::Mfma && operand.role == Role::SrcC &&
      operand.regs == instruction.operands[0].regs)
    merge(first, valueAt(op, 0, true), 0);

  Cluster &cluster = clusters[values[first].cluster];
  if (!operand.eitherBank && !instruction.form->valu().copy)
    cluster.banks &= bankOf(operand.regs.first);
  if (operand.regs.count > 1 && site.target().unifiedRegisters())
    cluster.evenOffsets = (values[first].offset + operand.regs.first) & 1;
  cluster.pinned = cluster.pinned || operand.tokenLength == 0 ||
                   instruction.kind() == Kind::Fence || instruction.form->is(Opcode::ReadLane) ||
                   instruction.form->is(Opcode::WriteLane);
}

int Webs::valueAt(int op, size_t operand, bool written) const {
  return (written ? named[op][operand].written : named[op][operand].read).front();
}

/// Puts `b` that many registers above `a`.
void Webs::merge(int a, int b, int distance) {
  Cluster &into = clusters[values[a].cluster], &from = clusters[values[b].cluster];
  if (&into == &from)
    return;
  int shift = values[a].offset + distance - values[b].offset;
  for (auto &[offset, slot] : from.slots) {
    for (int id : slot.values) {
      values[id].cluster = values[a].cluster;
      values[id].offset += shift;
    }
    auto [place, added] = into.slots.try_emplace(offset + shift, slot);
    if (!added) {
      place->second.live.merge(slot.live);
      std::ranges::copy(slot.values, std::back_inserter(place->second.values));
    }
  }
  into.banks &= from.banks;
  into.pinned = into.pinned || from.pinned;
  if (from.evenOffsets >= 0)
    into.evenOffsets = (from.evenOffsets + shift) & 1;
  from = {};
}

bool Webs::clobbers(const Slot &writer, const Slot &holder) const {
  auto holds = [](const Slot &slot, int id) { return std::ranges::count(slot.values, id) > 0; };
  auto carried = [&](int id) { return values[id].carriedUntil >= 0; };
  if (std::ranges::any_of(writer.values, carried) && std::ranges::any_of(holder.values, carried))
    return true;
  return std::ranges::any_of(writer.values, [&](int id) {
    const Value &value = values[id];
    bool vanishes = holds(writer, value.copyOf) || holds(holder, value.copyOf);
    return !vanishes && holder.live.has(value.definition);
  });
}

bool Webs::tryShare(int a, int b) {
  const Cluster &x = clusters[values[a].cluster], &y = clusters[values[b].cluster];
  int shift = values[a].offset - values[b].offset;
  if (&x == &y)
    return shift == 0;
  if (x.pinned || y.pinned || (x.banks & y.banks) == 0 ||
      (x.evenOffsets >= 0 && y.evenOffsets >= 0 && x.evenOffsets != ((y.evenOffsets + shift) & 1)))
    return false;
  for (const auto &[offset, slot] : y.slots)
    if (auto other = x.slots.find(offset + shift);
        other != x.slots.end() && (clobbers(slot, other->second) || clobbers(other->second, slot)))
      return false;
  merge(a, b, 0);
  return true;
}

Group Webs::groupOf(const Cluster &cluster, int first) const {
  int lowest = cluster.slots.begin()->first;
  Group group{{first, cluster.slots.rbegin()->first - lowest + 1}, cluster.banks};
  group.parity = cluster.evenOffsets < 0 ? -1 : (lowest + cluster.evenOffsets) & 1;
  int bestClaim = -1;
  for (const auto &[offset, slot] : cluster.slots)
    for (int id : slot.values) {
      const Value &value = values[id];
      bool crosses = value.carriedUntil >= 0 || value.leaves;
      int claim = ((bankOf(value.physical) & cluster.banks) != 0 ? 2 : 0) + (crosses ? 1 : 0);
      group.crossesBoundary = group.crossesBoundary || crosses;
      if (claim > bestClaim)
        group.home = std::max(0, value.physical - (offset - lowest));
      bestClaim = std::max(bestClaim, claim);
    }
  return group;
}

Body Webs::renamed() const {
  Body result = body;
  std::vector<int> zeroOffset(clusters.size());
  for (size_t id = 0; id < clusters.size(); ++id) {
    if (clusters[id].slots.empty() || clusters[id].pinned)
      continue;
    zeroOffset[id] = result.registerLimit - clusters[id].slots.begin()->first;
    result.groups.push_back(groupOf(clusters[id], result.registerLimit));
    result.registerLimit = result.groups.back().regs.end();
  }
  auto registerOf = [&](int id) {
    const Value &value = values[id];
    return clusters[value.cluster].pinned ? value.physical
                                          : zeroOffset[value.cluster] + value.offset;
  };
  for (int op = 0; op < std::ssize(result.ops); ++op) {
    Operands &operands = result.ops[op].instruction.operands;
    for (size_t o = 0; o < operands.size(); ++o)
      if (operands[o].isVector())
        operands[o].regs.first = registerOf(valueAt(op, o, operands[o].writes));
  }
  // A register may be live at the top only in lanes that are off; the loop never touches those.
  std::erase_if(result.entry, [&](const Binding &binding) {
    const Value &value = values[atTop[binding.physical]];
    return value.definition >= 0 && value.carriedUntil < 0 && !clusters[value.cluster].pinned;
  });
  for (Binding &binding : result.entry)
    binding.inLoop = registerOf(atTop[binding.physical]);
  for (size_t exit = 0; exit < result.exits.size(); ++exit)
    for (Binding &binding : result.exits[exit].live)
      binding.inLoop = registerOf(atExit[exit][binding.physical]);
  return result;
}

} // namespace gcnweave
