// Triton keeps an offset for each load, adds the same step to all of them in every iteration, and
// makes each address from its offset with one more instruction. That is linear, so it can be done
// once, ahead of the loop. One scalar counter then sums the steps for all, and an address is its
// first value plus that sum. Both ways are the same modulo 2^32.
#include "region/editor.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

/// A counter is an instruction too, and so has to replace more than one.
constexpr size_t FewestOffsets = 2;

/// An offset, and the one op that reads it besides its own update.
struct Offset {
  int update, user;
  /// The user's result changes by the step, shifted left by this.
  uint32_t shift;
};

/// Offsets can share a counter if they have one step, and are all read before it or all after it.
struct Stepping {
  OpSource step;
  bool isReadFirst;

  auto operator<=>(const Stepping &) const = default;
};

/// By how much `value` is shifted on its way to a node, if it is only added to and shifted.
std::optional<uint32_t> shiftOf(const SsaOp &op, Meaning::NodeIndex index, Use value) {
  constexpr uint32_t WordBits = 32;
  if (sourceOf(op, index) == OpSource{value})
    return 0;
  const std::vector<Meaning::Node> &nodes = op.desc().meaning.nodes;
  const Meaning::Node &node = nodes[index];
  if (node.primitive != Primitive::Add && node.primitive != Primitive::Shl)
    return std::nullopt;
  std::optional<uint32_t> shift = shiftOf(op, node.inputs[0], value);
  if (node.primitive == Primitive::Add)
    return shift ? shift : shiftOf(op, node.inputs[1], value);
  const Meaning::Node &amount = nodes[node.inputs[1]];
  if (!shift || amount.primitive != Primitive::Constant || amount.number >= WordBits - *shift)
    return std::nullopt;
  return *shift + amount.number;
}

class Scalarizer {
public:
  Scalarizer(const LoopContext &context, const Body &original)
      : context(context), original(original), definitions(original.definitions()),
        readers(readersOf(original)), leaving(leavingValues(original)), body(original) {}

  std::optional<Body> run() {
    for (int time = 0; time < std::ssize(original.ops); ++time)
      noteIfOffset(time);
    for (const auto &[stepping, sharers] : offsets)
      if (sharers.size() >= FewestOffsets && !tryReplace(stepping, sharers))
        return std::nullopt;
    for (int update : std::views::reverse(deadUpdates))
      body.ops.erase(body.ops.begin() + update);
    // SCC is free at the top.
    body.ops.insert(body.ops.begin(), counterUpdates.begin(), counterUpdates.end());
    if (counterUpdates.empty() || !Webs(context.target(), body).isConsistent())
      return std::nullopt;
    return std::move(body);
  }

private:
  bool isInvariant(Use use) const { return !definitions[use.value]; }
  bool isFree(ValueId id) const { return !original.values[id].pinned; }

  /// What the op adds to its own result of the iteration before, if all lanes always add that.
  std::optional<OpSource> stepOf(const SsaOp &op) const {
    const Meaning::Node *sum = vectorResultOf(op);
    for (int side = 0; sum && sum->primitive == Primitive::Add && side < 2; ++side) {
      std::optional<OpSource> step = sourceOf(op, sum->inputs[1 - side]);
      if (!step || sourceOf(op, sum->inputs[side]) != OpSource{Use{op.writes[0], 1}})
        continue;
      const Use *use = std::get_if<Use>(&*step);
      if (!use || (isInvariant(*use) && !original.values[use->value].home.isVectorRegister()))
        return step;
    }
    return std::nullopt;
  }

  void noteIfOffset(int update) {
    std::optional<OpSource> step = stepOf(original.ops[update]);
    if (!step)
      return;
    ValueId offset = original.ops[update].writes[0];
    const std::vector<int> &times = readers[offset];
    if (times.size() != 2 || leaving.contains(offset) || !isFree(offset))
      return;
    int time = times[times[0] == update ? 1 : 0];
    const SsaOp &user = original.ops[time];
    Use read = *std::ranges::find(user.reads, offset, &Use::value);
    if (!vectorResultOf(user) ||
        !std::ranges::all_of(user.reads, [&](Use use) { return use == read || isInvariant(use); }))
      return;
    if (std::optional<uint32_t> shift = shiftOf(user, user.desc().meaning.results[0], read))
      offsets[{*step, read.distance > 0}].push_back({update, time, *shift});
  }

  /// The sum of the steps so far. It is stepped at the top, and so may start one step back.
  std::optional<ValueId> addCounter(const Stepping &stepping) {
    constexpr uint32_t MinusOne = UINT32_MAX;
    std::optional<ValueId> first = addScalar(context, body);
    if (!first)
      return std::nullopt;
    Place home = body.values[*first].home;
    ValueId counter = body.values.add({home});
    body.entry.push_back({home, {counter, 1}});
    const Target &target = context.target();
    std::optional<SsaOp> start =
        stepping.isReadFirst ? makeOp(target, body, "s_mul_i32", *first, {stepping.step, MinusOne})
                             : makeOp(target, body, "s_mov_b32", *first, {0U});
    std::optional<SsaOp> update =
        makeOp(target, body, "s_add_u32", counter, {Use{counter, 1}, stepping.step});
    if (!start || !update)
      return std::nullopt;
    body.hoisted.push_back(*start);
    counterUpdates.push_back(*update);
    return counter;
  }

  /// Runs the user once, on the offset that the loop is entered with.
  ValueId hoistUser(const Offset &offset) {
    ValueId stepped = original.ops[offset.update].writes[0];
    Use entering{addVector(body, stepped)};
    for (Binding &binding : body.entry)
      if (binding.use.value == stepped)
        binding.use = entering;
    ValueId base = addVector(body, stepped);
    SsaOp &hoisted = body.hoisted.emplace_back(original.ops[offset.user]);
    *std::ranges::find(hoisted.reads, stepped, &Use::value) = entering;
    hoisted.writes = {base};
    return base;
  }

  bool tryReplace(const Stepping &stepping, std::span<const Offset> sharers) {
    std::optional<ValueId> counter = addCounter(stepping);
    if (!counter)
      return false;
    for (const Offset &offset : sharers) {
      const SsaOp &user = original.ops[offset.user];
      Use base{hoistUser(offset)}, steps{*counter};
      std::optional<SsaOp> sum =
          offset.shift == 0
              ? makeOp(context.target(), body, "v_add_u32", user.writes[0], {steps, base})
              : makeOp(context.target(), body, "v_lshl_add_u32", user.writes[0],
                       {steps, offset.shift, base});
      if (!sum)
        return false;
      sum->origin = user.origin;
      sum->issued = user.issued;
      body.ops[offset.user] = *sum;
      deadUpdates.insert(offset.update);
    }
    return true;
  }

  const LoopContext &context;
  const Body &original;
  IndexedVector<ValueId, std::optional<int>> definitions;
  IndexedVector<ValueId, std::vector<int>> readers;
  std::set<ValueId> leaving;
  std::map<Stepping, std::vector<Offset>> offsets;
  std::set<int> deadUpdates;
  std::vector<SsaOp> counterUpdates;
  Body body;
};

} // namespace

std::optional<Body> scalarize(const LoopContext &context, const Body &body) {
  // The proof relates the counter to the offsets only if the loop is entered once.
  if (!context.hasPlainEdges() || context.loop.depth > 0 ||
      context.function.liveness.before(context.loop.path.front()).has(reg::Scc))
    return std::nullopt;
  return Scalarizer(context, body).run();
}

} // namespace gcnweave
