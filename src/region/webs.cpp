// An operand ties its values side by side into a cluster of webs. Values share a web if an
// instruction updates one in place, or if `tryShare` finds that no write would destroy a live one.
#include "region/webs.h"

namespace gcnweave {
namespace {

/// Gives a virtual register to each scalar value that is free to move.
void numberTemporaries(const Body &body, LoweredBody &lowered) {
  IndexedVector<ValueId, int> numberOf(body.values.size());
  for (size_t time = 0; time < body.ops.size(); ++time) {
    const SsaOp &op = body.ops[time];
    for (size_t o = 0; o < op.instruction.operands.size(); ++o) {
      const Operand &operand = op.instruction.operands[o];
      ValueId id = operand.writes ? op.writesOf(o)[0] : op.readsOf(o)[0].value;
      if (operand.isVector() || body.values[id].pinned)
        continue;
      if (operand.writes) {
        numberOf[id] = lowered.registerLimit++;
        lowered.temporaryWords.push_back(operand.regs.count);
      }
      lowered.ops[time].temporaries[o] = numberOf[id];
    }
  }
}

} // namespace

Webs::Webs(const Target &target, const Body &body) : body(body), members(body.values.size()) {
  findLifetimes();
  int size = static_cast<int>(body.ops.size());
  for (ValueId id : members.ids()) {
    Member &member = members[id];
    Cluster cluster{.pinned = body.values[id].pinned};
    Web web{{id}, llvm::BitVector(size)};
    if (!member.definition)
      web.live.set(0, body.runsOnce ? member.lastUse.value_or(0) : size);
    else if (member.carriedUntil)
      web.live.set(*member.definition, size);
    else
      web.live.set(*member.definition,
                   std::max(*member.definition, member.lastUse.value_or(*member.definition + 1)));
    web.live.set(0, member.carriedUntil.value_or(0));
    if (body.values[id].home.isVectorRegister() &&
        (member.definition || member.lastUse || member.leaves))
      cluster.webs.emplace(0, std::move(web));
    consistent = consistent && member.carriedUntil <= member.definition;
    member.cluster = clusters.add(std::move(cluster));
  }
  for (const std::vector<SsaOp> *ops : {&body.hoisted, &body.ops})
    for (const SsaOp &op : *ops)
      for (size_t operand = 0; operand < op.instruction.operands.size(); ++operand)
        if (op.instruction.operands[operand].isVector())
          constrain(target, op, operand);
}

void Webs::findLifetimes() {
  for (const SsaOp &op : body.hoisted) {
    for (Use use : op.reads)
      members[use.value].lastUse = 0;
    for (ValueId value : op.writes)
      members[value].lastUse = 0;
  }
  for (int time = 0; time < std::ssize(body.ops); ++time) {
    const SsaOp &op = body.ops[time];
    auto note = [&](Use use) {
      (use.distance > 0 ? members[use.value].carriedUntil : members[use.value].lastUse) = time;
    };
    std::ranges::for_each(op.reads, note);
    for (const Binding &binding :
         op.exit ? std::span(body.exits[*op.exit].live) : std::span<const Binding>{}) {
      note(binding.use);
      members[binding.use.value].leaves = true;
      boundaryRegisters[binding.use.value] = binding.place.number;
    }
    for (ValueId value : op.writes)
      members[value].definition = time;
    if (op.isCopy())
      members[op.writes[0]].copyOf = op.reads[0].value;
  }
  std::map<ValueId, Place> entersFrom;
  for (const auto &[place, use] : body.entry) {
    if (isCarried(use.value) || (use.distance == 0 && place.isVectorRegister()))
      boundaryRegisters[use.value] = place.number;
    // Two places that are alike on the back edge may differ on the way in.
    if (isCarried(use.value) && entersFrom.try_emplace(use.value, place).first->second != place)
      consistent = false;
  }
}

void Webs::constrain(const Target &target, const SsaOp &op, size_t index) {
  const Operand &operand = op.instruction.operands[index];
  std::span<const Use> read = op.readsOf(index);
  std::span<const ValueId> written = op.writesOf(index);
  ValueId first = written.empty() ? read[0].value : written[0];
  for (int i = 0; i < std::ssize(read); ++i)
    tie(first, read[i].value, i);
  for (int i = 0; i < std::ssize(written); ++i)
    tie(first, written[i], i);
  if (op.inPlace && operand.role == Role::SrcC)
    tie(first, op.writes[0], 0);
  else if (operand.role == Role::SrcC && operand.eitherBank) {
    shareBank(first, op.writes[0]);
    clusters[leaderOf(first)].leads = true;
  }

  Cluster &cluster = clusters[members[first].cluster];
  if (!operand.eitherBank && !op.isCopy())
    clusters[leaderOf(first)].banks &= bankOf(operand.regs.first);
  if (operand.regs.count > 1 && target.unifiedRegisters()) {
    int even = (members[first].offset + operand.regs.first) & 1;
    consistent = consistent && cluster.evenOffsets.value_or(even) == even;
    cluster.evenOffsets = even;
  }
  consistent = consistent && banksOf(first) != 0;
}

Webs::ClusterId Webs::leaderOf(ValueId value) const {
  ClusterId id = members[value].cluster;
  while (clusters[id].bankLeader)
    id = *clusters[id].bankLeader;
  return id;
}

void Webs::shareBank(ValueId a, ValueId b) {
  ClusterId leader = leaderOf(a), other = leaderOf(b);
  if (leader == other)
    return;
  clusters[other].bankLeader = leader;
  clusters[leader].banks &= clusters[other].banks;
  clusters[leader].leads = clusters[leader].leads || clusters[other].leads;
  consistent = consistent && clusters[leader].banks != 0;
}

/// An operand needs `b` that many registers above `a`.
void Webs::tie(ValueId a, ValueId b, int distance) {
  const Cluster &x = clusters[members[a].cluster], &y = clusters[members[b].cluster];
  int shift = members[a].offset + distance - members[b].offset;
  if (&x == &y) {
    consistent = consistent && shift == 0;
    return;
  }
  for (const auto &[offset, web] : y.webs)
    if (auto other = x.webs.find(offset + shift); other != x.webs.end())
      consistent = consistent && !web.live.anyCommon(other->second.live);
  consistent = consistent && (!x.evenOffsets || !y.evenOffsets ||
                              x.evenOffsets == ((*y.evenOffsets + shift) & 1));
  merge(a, b, distance);
}

void Webs::merge(ValueId a, ValueId b, int distance) {
  shareBank(a, b);
  ClusterId id = members[a].cluster;
  Cluster &into = clusters[id], &from = clusters[members[b].cluster];
  int shift = members[a].offset + distance - members[b].offset;
  for (auto &[offset, web] : from.webs) {
    for (ValueId value : web.values) {
      members[value].cluster = id;
      members[value].offset += shift;
    }
    auto [place, added] = into.webs.try_emplace(offset + shift, web);
    if (!added) {
      place->second.live |= web.live;
      std::ranges::copy(web.values, std::back_inserter(place->second.values));
    }
  }
  into.pinned = into.pinned || from.pinned;
  if (from.evenOffsets)
    into.evenOffsets = (*from.evenOffsets + shift) & 1;
  from.webs.clear();
}

bool Webs::hasRegisterToItself(ValueId value) const {
  return clusters[members[value].cluster].webs.at(members[value].offset).values.size() == 1;
}

bool Webs::clobbers(const Web &writer, const Web &holder) const {
  auto holds = [](const Web &web, std::optional<ValueId> id) {
    return id && std::ranges::count(web.values, *id) > 0;
  };
  auto carried = [&](ValueId id) { return isCarried(id); };
  if (std::ranges::any_of(writer.values, carried) && std::ranges::any_of(holder.values, carried))
    return true;
  return std::ranges::any_of(writer.values, [&](ValueId id) {
    const Member &member = members[id];
    bool vanishes = holds(writer, member.copyOf) || holds(holder, member.copyOf);
    return !vanishes && (!member.definition || holder.live.test(*member.definition));
  });
}

bool Webs::share(ValueId a, ValueId b) const {
  return members[a].cluster == members[b].cluster && members[a].offset == members[b].offset;
}

bool Webs::formTuple(std::span<const Use> uses) const {
  ValueId first = uses[0].value;
  const Member &lowest = members[first];
  int home = body.values[first].home.number;
  for (int i = 0; i < std::ssize(uses); ++i) {
    ValueId id = uses[i].value;
    bool adjoins = isFree(first) ? members[id].cluster == lowest.cluster &&
                                       members[id].offset == lowest.offset + i
                                 : !isFree(id) && body.values[id].home.number == home + i;
    if (!adjoins)
      return false;
  }
  int parity =
      isFree(first) ? lowest.offset + clusters[lowest.cluster].evenOffsets.value_or(0) : home;
  return uses.size() == 1 || parity % 2 == 0;
}

bool Webs::tryPair(std::span<const std::pair<ValueId, ValueId>> pairs) {
  // By a cluster that is to be merged: its partner, and whether it is the low one.
  std::map<ClusterId, std::pair<ClusterId, bool>> partners;
  for (auto [low, high] : pairs) {
    if (formTuple(std::array{Use{low}, Use{high}}))
      continue;
    for (auto [one, other] : {std::pair{low, high}, std::pair{high, low}}) {
      ClusterId id = members[one].cluster;
      std::pair partner{members[other].cluster, one == low};
      if (!isFree(one) || clusters[id].webs.size() != 1 || partner.first == id ||
          (banksOf(one) & VgprBank) == 0 ||
          partners.try_emplace(id, partner).first->second != partner)
        return false;
    }
  }
  for (auto [low, high] : pairs)
    if (partners.contains(members[high].cluster) && members[low].cluster != members[high].cluster) {
      merge(low, high, 1);
      clusters[members[low].cluster].evenOffsets = members[low].offset & 1;
    }
  return true;
}

bool Webs::isAtHand(Use use, int time) const {
  const Member &member = members[use.value];
  int since = use.distance > 0 ? -1 : member.definition.value_or(-1);
  auto overwrites = [&](std::optional<int> write) { return since < write && write < time; };
  if (isFree(use.value) && body.values[use.value].home.isVectorRegister())
    return std::ranges::none_of(clusters[member.cluster].webs.at(member.offset).values,
                                [&](ValueId id) { return overwrites(members[id].definition); });
  if (!fixedWrites) {
    fixedWrites.emplace();
    for (int at = 0; at < std::ssize(body.ops); ++at)
      for (ValueId id : body.ops[at].writes)
        if (Place home = body.values[id].home;
            !isFree(id) && !body.ops[at].onlyBorrows(home.number))
          (*fixedWrites)[home].push_back(at);
  }
  const std::vector<int> &writes = (*fixedWrites)[body.values[use.value].home];
  auto next = std::ranges::upper_bound(writes, since);
  return next == writes.end() || !overwrites(*next);
}

bool Webs::tryShare(ValueId a, ValueId b) {
  const Cluster &x = clusters[members[a].cluster], &y = clusters[members[b].cluster];
  int shift = members[a].offset - members[b].offset;
  if (&x == &y)
    return shift == 0;
  if (x.pinned || y.pinned || (banksOf(a) & banksOf(b)) == 0 ||
      (x.evenOffsets && y.evenOffsets && x.evenOffsets != ((*y.evenOffsets + shift) & 1)))
    return false;
  for (const auto &[offset, web] : y.webs)
    if (auto other = x.webs.find(offset + shift);
        other != x.webs.end() && (clobbers(web, other->second) || clobbers(other->second, web)))
      return false;
  merge(a, b, 0);
  return true;
}

int Webs::mostLive() const {
  std::vector<int> live(body.ops.size());
  for (const Cluster &cluster : clusters)
    for (const auto &[offset, web] : cluster.webs)
      for (unsigned time : web.live.set_bits())
        ++live[time];
  return std::ranges::max(live);
}

/// Its home is best in a bank that it may use, and then where a value enters or leaves the loop.
Group Webs::groupOf(const Cluster &cluster, int first) const {
  int lowest = cluster.webs.begin()->first;
  ClusterId leader = leaderOf(cluster.webs.begin()->second.values[0]);
  uint8_t banks = clusters[leader].banks;
  // A cluster has the number of the value that it began with.
  if (banks == EitherBank && clusters[leader].leads)
    banks = bankOf(body.values[ValueId{indexOf(leader)}].home.number);
  Group group{{first, cluster.webs.rbegin()->first - lowest + 1}, banks};
  // A stretch is placed in the original's order, in which the original's places are known to fit.
  group.prefersHome = body.runsOnce;
  if (cluster.evenOffsets)
    group.parity = (lowest + *cluster.evenOffsets) & 1;
  std::optional<std::pair<bool, bool>> bestClaim;
  auto claim = [&](int physical, int offset, bool atBoundary) {
    std::pair strength{(bankOf(physical) & banks) != 0, atBoundary};
    if (strength > bestClaim) {
      group.home = std::max(0, physical - (offset - lowest));
      bestClaim = strength;
    }
  };
  for (const auto &[offset, web] : cluster.webs)
    for (ValueId id : web.values) {
      if (auto boundary = boundaryRegisters.find(id); boundary != boundaryRegisters.end()) {
        group.prefersHome = true;
        claim(boundary->second, offset, true);
      }
      claim(body.values[id].home.number, offset, false);
    }
  return group;
}

LoweredBody Webs::lower() const {
  LoweredBody lowered{.evictions = body.evictions,
                      .reserved = body.reserved,
                      .scalarPool = body.scalarPool,
                      .period = body.period,
                      .runsOnce = body.runsOnce};
  IndexedVector<ClusterId, int> zeroOffset(clusters.size());
  for (ClusterId id : clusters.ids()) {
    if (clusters[id].webs.empty() || clusters[id].pinned)
      continue;
    zeroOffset[id] = lowered.registerLimit - clusters[id].webs.begin()->first;
    lowered.groups.push_back(groupOf(clusters[id], lowered.registerLimit));
    lowered.registerLimit = lowered.groups.back().regs.end();
  }
  auto registerOf = [&](ValueId id) {
    Place home = body.values[id].home;
    return isFree(id) && home.isVectorRegister()
               ? zeroOffset[members[id].cluster] + members[id].offset
               : home.number;
  };
  auto lowerOps = [&](const std::vector<SsaOp> &ops, std::vector<Op> &into) {
    for (const SsaOp &op : ops) {
      Operands &operands = into.emplace_back(static_cast<const Op &>(op)).instruction.operands;
      for (size_t o = 0; o < operands.size(); ++o)
        operands[o].regs.first =
            registerOf(operands[o].writes ? op.writesOf(o)[0] : op.readsOf(o)[0].value);
    }
  };
  lowerOps(body.hoisted, lowered.hoisted);
  lowerOps(body.ops, lowered.ops);
  numberTemporaries(body, lowered);
  // A register may be live at the top only in lanes that are off; the loop never touches those.
  for (const auto &[place, use] : body.entry)
    if (place.isVectorRegister() &&
        (use.distance == 0 || isCarried(use.value) || !isFree(use.value)))
      lowered.entry.push_back({place.number, registerOf(use.value)});
  for (const Exit &exit : body.exits) {
    lowered.exits.push_back({exit});
    for (const auto &[place, use] : exit.live)
      if (place.isVectorRegister())
        lowered.exits.back().live.push_back({place.number, registerOf(use.value)});
  }
  return lowered;
}

} // namespace gcnweave
