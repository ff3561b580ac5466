// Keeps spilled values in registers. A reload of a slot that the loop never writes moves ahead of
// the loop. One of a slot that this iteration wrote becomes copies, which `coalesce` removes.
#include "mc/builder.h"
#include "region/webs.h"
#include "transforms/transforms.h"

#include <climits>

namespace gcnweave {
namespace {

class Unspiller {
public:
  Unspiller(const Target &target, const Body &original, const std::set<int> &reloads)
      : target(target), reloads(reloads), original(original), webs(target, original),
        definitions(original.definitions()), body(original) {}

  std::optional<Body> run() {
    body.ops.clear();
    bool changed = false;
    for (const SsaOp &op : original.ops) {
      time = static_cast<int>(&op - original.ops.data());
      if (op.slots && op.desc().has(Stores))
        noteStore(op);
      if (reloads.contains(time) && (tryHoist(op) || tryForward(op)))
        changed = true;
      else
        body.ops.push_back(op);
    }
    dropUnreadStores();
    if (!changed || !Webs(target, body).isConsistent())
      return std::nullopt;
    for (size_t later = body.hoisted.size(); later-- > 0;)
      dropIfRepeated(later);
    return std::move(body);
  }

private:
  static std::span<const Use> slotsRead(const SsaOp &reload) {
    return std::span(reload.reads).last(reload.slots->count);
  }

  void noteStore(const SsaOp &store) {
    const Operands &operands = store.instruction.operands;
    std::span<const Use> data =
        store.readsOf(store.instruction.find(Role::Data) - operands.begin());
    for (size_t word = 0; word < data.size(); ++word)
      // A pinned register may hold something else by the time of the reload.
      if (webs.isFree(data[word].value))
        stored[{store.writes[word]}] = data[word];
  }

  bool tryHoist(const SsaOp &reload) {
    if (std::ranges::any_of(reload.reads,
                            [&](Use use) { return definitions[use.value].has_value(); }) ||
        !std::ranges::all_of(reload.writes, [&](ValueId id) { return webs.canLeaveLoop(id); }))
      return false;
    SsaOp &hoisted = body.hoisted.emplace_back(reload);
    hoisted.access = nullptr;
    hoisted.completed = NotCounted;
    hoisted.expectedResult.reset();
    std::erase_if(body.entry, [&](const Binding &binding) {
      return std::ranges::count(reload.writes, binding.use.value) > 0;
    });
    return true;
  }

  bool tryForward(const SsaOp &reload) {
    // A value of the iteration before is gone once this iteration has made its own.
    auto isAtHand = [&](Use slot) {
      auto source = stored.find(slot);
      return source != stored.end() &&
             (source->second.distance == 0 || definitions[source->second.value] > time);
    };
    if (!std::ranges::all_of(slotsRead(reload), isAtHand))
      return false;
    std::vector<SsaOp> copies;
    for (size_t word = 0; word < reload.writes.size(); ++word) {
      Use source = stored.at(slotsRead(reload)[word]);
      int to = body.values[reload.writes[word]].home.number;
      int from = body.values[source.value].home.number;
      if (!canCopy(to, from, target))
        return false;
      SsaOp &copy =
          copies.emplace_back(SsaOp{{makeCopy(to, from, target), reload.origin, reload.issued}});
      copy.writes = {reload.writes[word]};
      copy.reads = {source};
      // All that a copy reads besides is EXEC, as the reload does.
      for (const Operand &operand : copy.instruction.operands)
        for (int r = operand.regs.first; operand.role == Role::Hidden && r < operand.regs.end();
             ++r)
          copy.reads.push_back(reload.readOf(r));
    }
    std::ranges::move(copies, std::back_inserter(body.ops));
    return true;
  }

  /// Reloads of the same slots share their registers, unless their users need them apart.
  void dropIfRepeated(size_t index) {
    const SsaOp &reload = body.hoisted[index];
    const SsaOp &first = *std::ranges::find(body.hoisted, reload.reads, &SsaOp::reads);
    if (&first == &reload ||
        std::ranges::any_of(reload.writes, [&](ValueId id) { return webs.crossesBoundary(id); }))
      return;
    Body shared = body;
    shared.hoisted.erase(shared.hoisted.begin() + index);
    shared.forEachUse([&](Use &use) {
      if (auto word = std::ranges::find(reload.writes, use.value); word != reload.writes.end())
        use.value = first.writes[word - reload.writes.begin()];
    });
    if (Webs(target, shared).isConsistent())
      body = std::move(shared);
  }

  void dropUnreadStores() {
    std::set<ValueId> used;
    body.forEachUse([&](Use use) { used.insert(use.value); });
    std::erase_if(body.ops, [&](const SsaOp &op) {
      return op.slots && op.desc().has(Stores) &&
             std::ranges::none_of(op.writes, [&](ValueId slot) { return used.contains(slot); });
    });
  }

  const Target &target;
  /// The ops that may go.
  const std::set<int> &reloads;
  const Body &original;
  Webs webs;
  IndexedVector<ValueId, std::optional<int>> definitions;
  Body body;
  int time = 0;
  /// What went into each slot.
  std::map<Use, Use> stored;
};

/// Of the first reloads, as many as fit into so many registers.
std::optional<Body> unspillInto(int registers, const Target &target, const Body &body) {
  std::set<int> reloads;
  for (int time = 0; time < std::ssize(body.ops); ++time)
    if (const SsaOp &op = body.ops[time];
        op.slots && op.desc().has(Loads) && op.bundle == 0 && op.slots->count <= registers) {
      reloads.insert(time);
      registers -= op.slots->count;
    }
  if (reloads.empty())
    return std::nullopt;
  std::optional<Body> best = Unspiller(target, body, reloads).run();
  if (best)
    return best;
  // Some reload has a user that needs it in a register of its own.
  std::set<int> harmless;
  for (int reload : reloads) {
    harmless.insert(reload);
    if (std::optional<Body> next = Unspiller(target, body, harmless).run())
      best = std::move(next);
    else
      harmless.erase(reload);
  }
  return best;
}

} // namespace

std::optional<Body> unspill(const LoopContext &context, const Body &body) {
  return context.hasPlainEdges() ? unspillInto(INT_MAX, context.target(), body) : std::nullopt;
}

std::optional<Body> unspillSome(const LoopContext &context, const Body &body) {
  if (!context.hasPlainEdges() ||
      std::ranges::none_of(body.ops, [](const SsaOp &op) { return op.slots.has_value(); }))
    return std::nullopt;
  int spare = context.budget.vgprs + context.budget.agprs - Webs(context.target(), body).mostLive();
  // The schedule needs some too.
  return unspillInto(spare / 2, context.target(), body);
}

std::optional<Body> forwardSpills(const Target &target, const Body &body) {
  // A spill under a mask leaves part of what its slot held.
  if (std::ranges::any_of(body.ops, [](const SsaOp &op) { return op.slots && !op.hasAllLanes(); }))
    return std::nullopt;
  std::set<int> reloads;
  for (int time = 0; time < std::ssize(body.ops); ++time)
    if (body.ops[time].slots && body.ops[time].desc().has(Loads))
      reloads.insert(time);
  return reloads.empty() ? std::nullopt : Unspiller(target, body, reloads).run();
}

} // namespace gcnweave
