// Triton keeps an offset for each load, adds the same step to all of them in every iteration, and
// makes each address from its offset with one more instruction. That is linear, so it can be done
// once, ahead of the loop. One scalar counter then sums the steps for all, and an address is its
// first value plus that sum. Both ways are the same modulo 2^32. An offset that only the code
// after the loop needs stays as it is, in its register or its slot, and gets the sum at the exit.
#include "region/editor.h"
#include "region/webs.h"
#include "transforms/transforms.h"

#include <bit>

namespace gcnweave {
namespace {

/// A counter is an instruction too, and so has to replace more than one.
constexpr size_t FewestOffsets = 2;

/// An offset, and the one op that reads it besides its own update.
struct Offset {
  int update, user;
  /// The user's result changes by the step, shifted left by this.
  uint32_t shift = 0;
  /// What the user adds to it, if that is no invariant. The counter is then a third summand.
  std::optional<Use> summand = {};
};

/// An offset that nothing in the loop needs, and the register in which it leaves.
struct IdleOffset {
  int update;
  Place place;
  /// Of one that goes through a slot in each iteration.
  std::optional<int> reload = {}, spill = {};
};

struct Sharers {
  std::vector<Offset> offsets;
  std::vector<IdleOffset> idle;
};

/// Offsets can share a counter if they have one step, and are all read before it or all after it.
struct Stepping {
  OpSource step;
  bool isReadFirst;

  auto operator<=>(const Stepping &) const = default;
};

class Scalarizer {
public:
  Scalarizer(const LoopContext &context, const Body &original)
      : context(context), original(original), uses(original), body(original) {}

  std::optional<Body> run() {
    for (int time = 0; time < std::ssize(original.ops); ++time) {
      noteIfOffset(time);
      noteIfIdle(time);
    }
    for (const auto &[stepping, sharers] : byStepping)
      if (sharers.offsets.size() + sharers.idle.size() >= FewestOffsets &&
          !tryReplace(stepping, sharers))
        return std::nullopt;
    for (int time : std::views::reverse(dead))
      body.ops.erase(body.ops.begin() + time);
    // These run last to first, so the reloads go out together.
    std::ranges::copy(reloadsAtExit, std::back_inserter(body.evictions));
    // SCC is free at the top.
    body.ops.insert(body.ops.begin(), counterUpdates.begin(), counterUpdates.end());
    if (counterUpdates.empty() || !Webs(context.target(), body).isConsistent())
      return std::nullopt;
    return std::move(body);
  }

private:
  bool isInvariant(Use use) const { return !uses.definitions[use.value]; }
  bool isFree(ValueId id) const { return !original.values[id].pinned; }

  /// What the op adds to `old`, if all lanes always add that.
  std::optional<OpSource> stepOf(const SsaOp &op, Use old) const {
    const Meaning::Node *sum = vectorResultOf(op);
    for (int side = 0; sum && sum->primitive == Primitive::Add && side < 2; ++side) {
      std::optional<OpSource> step = sourceOf(op, sum->inputs[1 - side]);
      if (!step || sourceOf(op, sum->inputs[side]) != OpSource{old})
        continue;
      const Use *use = std::get_if<Use>(&*step);
      if (!use || (isInvariant(*use) && !original.values[use->value].home.isVectorRegister()))
        return step;
    }
    return std::nullopt;
  }

  /// The other source, if the op is a sum of two vectors.
  std::optional<Use> vectorAddedTo(Use offset, const SsaOp &op) const {
    const Meaning::Node &sum = *vectorResultOf(op);
    for (int side = 0; sum.primitive == Primitive::Add && side < 2; ++side) {
      std::optional<OpSource> other = sourceOf(op, sum.inputs[1 - side]);
      const Use *use = other ? std::get_if<Use>(&*other) : nullptr;
      if (use && sourceOf(op, sum.inputs[side]) == OpSource{offset} &&
          original.values[use->value].home.isVectorRegister())
        return *use;
    }
    return std::nullopt;
  }

  void noteIfOffset(int update) {
    if (!vectorResultOf(original.ops[update]))
      return;
    ValueId offset = original.ops[update].writes[0];
    std::optional<OpSource> step = stepOf(original.ops[update], {offset, 1});
    if (!step)
      return;
    const std::vector<int> &times = uses.readers[offset];
    if (times.size() != 2 || uses.leaving.contains(offset) || !isFree(offset))
      return;
    int time = times[times[0] == update ? 1 : 0];
    const SsaOp &user = original.ops[time];
    Use read = *std::ranges::find(user.reads, offset, &Use::value);
    if (!vectorResultOf(user))
      return;
    if (!std::ranges::all_of(user.reads,
                             [&](Use use) { return use == read || isInvariant(use); })) {
      // Of two offsets in one sum, only one can go.
      if (std::optional<Use> summand = vectorAddedTo(read, user);
          summand && users.insert(time).second)
        byStepping[{*step, read.distance > 0}].offsets.push_back({update, time, 0, summand});
      return;
    }
    std::optional<OpSource> slope = slopeOf(user, user.desc().meaning.results[0], read);
    if (const uint32_t *factor = slope ? std::get_if<uint32_t>(&*slope) : nullptr;
        factor && std::has_single_bit(*factor))
      byStepping[{*step, read.distance > 0}].offsets.push_back(
          {update, time, static_cast<uint32_t>(std::countr_zero(*factor))});
  }

  /// It moves one word, and no memory rule orders it.
  static bool isPlainSlotAccess(const SsaOp &op) {
    return op.slots && op.slots->count == 1 && op.standsAlone() && !op.access;
  }

  /// The one VGPR in which the only exit wants this iteration's value.
  std::optional<Place> placeAtExit(ValueId value) const {
    auto isIt = [&](const Binding &binding) { return binding.use.value == value; };
    const std::vector<Binding> &live = original.exits[0].live;
    auto binding = std::ranges::find_if(live, isIt);
    if (original.exits.size() != 1 || std::ranges::count_if(live, isIt) != 1 ||
        binding->use.distance > 0 || binding->place.registerClass != RegisterClass::Vector)
      return std::nullopt;
    return binding->place;
  }

  /// The op that is alone in reading the value, if nothing after the loop does either.
  std::optional<int> soleReaderOf(ValueId value) const {
    if (uses.readers[value].size() != 1 || uses.leaving.contains(value))
      return std::nullopt;
    return uses.readers[value][0];
  }

  void noteIfIdle(int update) {
    if (!vectorResultOf(original.ops[update]))
      return;
    ValueId stepped = original.ops[update].writes[0];
    std::optional<Place> place = placeAtExit(stepped);
    if (!place || uses.readers[stepped].size() != 1 || !isFree(stepped))
      return;
    IdleOffset offset{update, *place};
    Use old{stepped, 1};
    if (int spill = uses.readers[stepped][0]; spill < update) {
      const SsaOp &store = original.ops[spill];
      offset.spill = spill;
      offset.reload = isPlainSlotAccess(store) ? soleReaderOf(store.writes[0]) : std::nullopt;
      if (offset.reload <= spill || !isPlainSlotAccess(original.ops[*offset.reload]))
        return;
      old = {original.ops[*offset.reload].writes[0]};
      if (soleReaderOf(old.value) != update)
        return;
    }
    if (std::optional<OpSource> step = stepOf(original.ops[update], old))
      byStepping[{*step, false}].idle.push_back(offset);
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

  /// The value that the loop is entered with.
  Use enteringValueOf(const Offset &offset) {
    ValueId stepped = original.ops[offset.update].writes[0];
    Use entering{addVector(body, stepped)};
    for (Binding &binding : body.entry)
      if (binding.use.value == stepped)
        binding.use = entering;
    return entering;
  }

  /// Runs the user once, on that value.
  ValueId hoistUser(const Offset &offset) {
    ValueId stepped = original.ops[offset.update].writes[0];
    Use entering = enteringValueOf(offset);
    ValueId base = addVector(body, stepped);
    SsaOp &hoisted = body.hoisted.emplace_back(original.ops[offset.user]);
    *std::ranges::find(hoisted.reads, stepped, &Use::value) = entering;
    hoisted.writes = {base};
    return base;
  }

  static Eviction atExit(Instruction instruction, Place place) {
    for (Operand &operand : instruction.operands)
      operand.regs.first = operand.isVector() ? place.number : operand.regs.first;
    instruction.span = {};
    return {.restore = instruction};
  }

  bool tryPutOff(const IdleOffset &offset, ValueId counter) {
    ValueId stepped = original.ops[offset.update].writes[0];
    std::optional<SsaOp> sum =
        makeOp(context.target(), body, "v_add_u32", stepped, {Use{counter}, Use{stepped}});
    if (!sum)
      return false;
    body.evictions.push_back(atExit(sum->instruction, offset.place));
    dead.insert(offset.update);
    auto stayAsEntered = [&](Use &use) { use.distance = use.value == stepped ? 0 : use.distance; };
    body.forEachUse(stayAsEntered);
    if (!offset.spill || !offset.reload)
      return true;
    SsaOp &spill = body.hoisted.emplace_back(body.ops[*offset.spill]);
    spill.completed = NotCounted;
    dead.insert({*offset.spill, *offset.reload});
    reloadsAtExit.push_back(atExit(original.ops[*offset.reload].instruction, offset.place));
    std::erase_if(body.exits[0].live,
                  [&](const Binding &binding) { return binding.use.value == stepped; });
    return true;
  }

  std::optional<SsaOp> newUserOf(const Offset &offset, Use steps) {
    const Target &target = context.target();
    ValueId result = original.ops[offset.user].writes[0];
    if (offset.summand)
      return makeOp(target, body, "v_add3_u32", result,
                    {steps, *offset.summand, enteringValueOf(offset)});
    Use base{hoistUser(offset)};
    return offset.shift == 0
               ? makeOp(target, body, "v_add_u32", result, {steps, base})
               : makeOp(target, body, "v_lshl_add_u32", result, {steps, offset.shift, base});
  }

  bool tryReplace(const Stepping &stepping, const Sharers &sharers) {
    std::optional<ValueId> counter = addCounter(stepping);
    if (!counter)
      return false;
    for (const IdleOffset &offset : sharers.idle)
      if (!tryPutOff(offset, *counter))
        return false;
    for (const Offset &offset : sharers.offsets) {
      const SsaOp &user = original.ops[offset.user];
      std::optional<SsaOp> sum = newUserOf(offset, {*counter});
      if (!sum)
        return false;
      sum->origin = user.origin;
      sum->issued = user.issued;
      body.ops[offset.user] = *sum;
      dead.insert(offset.update);
    }
    return true;
  }

  const LoopContext &context;
  const Body &original;
  ValueUses uses;
  std::map<Stepping, Sharers> byStepping;
  std::set<int> users, dead;
  std::vector<Eviction> reloadsAtExit;
  std::vector<SsaOp> counterUpdates;
  Body body;
};

} // namespace

std::optional<Body> scalarize(const LoopContext &context, const Body &body) {
  if (!context.hasPlainEdges() ||
      context.function.liveness.before(context.loop.path.front()).has(reg::Scc))
    return std::nullopt;
  return Scalarizer(context, body).run();
}

} // namespace gcnweave
