// An invariant holds a VGPR all through the loop, however seldom it is read. Here each of its few
// readers gets a short-lived value of its own. That is computed as the original was, if one
// instruction did that, and then again after the loop. Otherwise it is a copy, which splits the
// live range, so that the long part can be in an AGPR.
#include "analysis/values/recipes.h"
#include "mc/builder.h"
#include "region/editor.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

/// Each costs an instruction in every iteration.
constexpr size_t MostReaders = 1;

class Rematerializer {
public:
  Rematerializer(const LoopContext &context, const Body &original)
      : context(context), original(original), recipes(recipesFor(context.analyses, context.loop)),
        readers(readersOf(original)), leaving(leavingValues(original)), body(original) {}

  std::optional<Body> run() {
    RegSet byLane = registersUsedByLane(context.analyses.function);
    for (const auto &[place, use] : original.entry)
      if (use.distance == 0 && place.registerClass == RegisterClass::Vector &&
          !byLane.has(place.number) && context.function.writable.has(place.number) &&
          isSeldomRead(use) && !tryRecompute(place.number, use))
        trySplit(place.number, use);
    for (const auto &[time, op] : std::views::reverse(inserted))
      body.ops.insert(body.ops.begin() + time, op);
    bool changed = !inserted.empty() || !body.evictions.empty();
    if (!changed || !Webs(context.target(), body).isConsistent())
      return std::nullopt;
    return std::move(body);
  }

private:
  /// And only as an operand of its own that has to be a VGPR.
  bool isSeldomRead(Use use) const {
    const std::vector<int> &times = readers[use.value];
    auto readsItAlone = [&](int time) {
      const SsaOp &op = original.ops[time];
      const Operands &operands = op.instruction.operands;
      for (size_t i = 0; i < operands.size(); ++i)
        if (std::ranges::count(op.readsOf(i), use) > 0 &&
            (operands[i].regs.count > 1 || operands[i].eitherBank))
          return false;
      return op.standsAlone() && !op.isCopy();
    };
    return times.size() <= MostReaders && std::ranges::all_of(times, readsItAlone);
  }

  /// Puts a copy of `maker` ahead of each reader.
  void makeForReaders(Use use, SsaOp maker) {
    for (int time : readers[use.value]) {
      maker.writes = {addVector(body, use.value)};
      maker.issued = original.ops[time].issued;
      std::ranges::replace(body.ops[time].reads, use, Use{maker.writes[0]});
      inserted.emplace(time, maker);
    }
  }

  /// Empty if a source is not at hand all through the loop.
  std::optional<SsaOp> opFor(const Instruction &recipe) const {
    SsaOp op{{recipe}};
    op.instruction.span = {};
    for (const Operand &operand : recipe.operands)
      for (int r = operand.regs.first; operand.reads && r < operand.regs.end(); ++r) {
        std::optional<Use> source = invariantIn(original, r);
        if (!source || recomputed.contains(source->value))
          return std::nullopt;
        op.reads.push_back(*source);
      }
    return op;
  }

  bool tryRecompute(int r, Use use) {
    auto recipe = recipes.find(r);
    std::optional<SsaOp> op = recipe != recipes.end() ? opFor(*recipe->second) : std::nullopt;
    if (!op || sources.contains(use.value) ||
        (readers[use.value].empty() && !leaving.contains(use.value)))
      return false;
    recomputed.insert(use.value);
    for (Use source : op->reads)
      sources.insert(source.value);
    makeForReaders(use, *op);
    if (leaving.contains(use.value))
      restoreAtExits(use, *op);
    return true;
  }

  void restoreAtExits(Use use, const SsaOp &maker) {
    body.evictions.push_back({.restore = maker.instruction});
    for (Exit &exit : body.exits) {
      std::erase_if(exit.live, [&](const Binding &binding) { return binding.use == use; });
      for (Use source : maker.reads)
        if (Place home = body.values[source.value].home;
            std::ranges::count(exit.live, home, &Binding::place) == 0)
          exit.live.push_back({home, source});
    }
  }

  void trySplit(int r, Use use) {
    if (context.budget.agprs == 0 || sources.contains(use.value) || readers[use.value].empty())
      return;
    if (std::optional<SsaOp> copy = opFor(makeCopy(r, r, context.target()))) {
      body.values[use.value].pinned = false;
      makeForReaders(use, *copy);
    }
  }

  const LoopContext &context;
  const Body &original;
  Recipes recipes;
  IndexedVector<ValueId, std::vector<int>> readers;
  std::set<ValueId> leaving, recomputed;
  /// What the recomputed values are made of.
  std::set<ValueId> sources;
  /// By the index of the op that each goes ahead of.
  std::multimap<int, SsaOp> inserted;
  Body body;
};

} // namespace

std::optional<Body> rematerialize(const LoopContext &context, const Body &body) {
  return context.hasPlainEdges() ? Rematerializer(context, body).run() : std::nullopt;
}

} // namespace gcnweave
