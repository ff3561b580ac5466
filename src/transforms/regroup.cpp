// Compilers add a loop's scalar counter to each lane's offset first, and then scale that and add
// more, in every iteration. All of that is linear, so it can be done to the offset alone, once,
// ahead of the loop. The scalar unit scales the counter, and one sum joins the two. Both ways are
// the same modulo 2^32, or 2^64 for pointers. No sum crosses a sign extension, where a wrap would
// show.
#include "region/editor.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

/// Each reader that is regrouped holds an invariant in a register of its own.
constexpr size_t MostRegroupedReaders = 2;

/// An op that adds a multiple of a scalar, which varies, to an invariant in each lane.
struct SteppedSum {
  SsaOp op;
  /// Its operands.
  size_t counter, offset;
  /// The place in the original at which the counter is read.
  int time;
};

void replaceReads(SsaOp &op, std::span<const Use> old, std::span<const Use> fresh) {
  std::ranges::copy(fresh, std::ranges::search(op.reads, old).begin());
}

std::vector<Use> usesOf(std::span<const ValueId> values) {
  std::vector<Use> uses;
  uses.reserve(values.size());
  for (ValueId value : values)
    uses.push_back({value});
  return uses;
}

class Regrouper {
public:
  Regrouper(const LoopContext &context, const Body &original)
      : context(context), original(original), uses(original), body(original),
        ahead(original.ops.size()) {
    body.forEachUse([&](Use use) {
      if (use.distance > 0)
        carried.insert(use.value);
    });
  }

  std::optional<Body> run() {
    for (int time = 0; time < std::ssize(original.ops); ++time)
      if (std::optional<SteppedSum> sum = steppedSumAt(time))
        regroupReaders(*sum, time);
    if (dead.empty())
      return std::nullopt;
    body.ops.clear();
    for (int time = 0; time < std::ssize(original.ops); ++time) {
      std::ranges::move(ahead[time], std::back_inserter(body.ops));
      if (!dead.contains(time))
        body.ops.push_back(original.ops[time]);
    }
    return Webs(context.target(), body).isConsistent() ? std::optional(std::move(body))
                                                       : std::nullopt;
  }

private:
  bool isInvariant(Use use) const { return !uses.definitions[use.value]; }

  /// A sum of words, or of pointers, that may run anywhere in its iteration.
  bool mayMove(const SsaOp &op) const {
    const Meaning &meaning = op.desc().meaning;
    bool addsPointers = op.desc().is(Opcode::ShiftAdd64) && op.standsAlone() &&
                        meaning.nodes[meaning.results[0]].primitive == Primitive::Add;
    return (addsPointers || vectorResultOf(op)) && std::ranges::none_of(op.writes, [&](ValueId id) {
             return original.values[id].pinned || carried.contains(id);
           });
  }

  static std::optional<OpSource> slopeOfResult(const SsaOp &op, Use value) {
    return slopeOf(op, op.desc().meaning.results[0], value);
  }

  std::optional<SteppedSum> steppedSumAt(int time) const {
    const SsaOp &op = original.ops[time];
    if (dead.contains(time) || !mayMove(op))
      return std::nullopt;
    const std::vector<Argument> &arguments = op.desc().arguments;
    std::vector<size_t> scalars, vectors;
    for (const Argument &argument : arguments)
      if (argument.operand)
        (op.instruction.operands[*argument.operand].isVector() ? vectors : scalars)
            .push_back(*argument.operand);
    if (scalars.size() != 1 || vectors.size() != 1)
      return std::nullopt;
    std::span<const Use> counter = op.readsOf(scalars[0]), offset = op.readsOf(vectors[0]);
    const Meaning::Node &sum = op.desc().meaning.nodes[op.desc().meaning.results[0]];
    auto isOffset = [&](Meaning::NodeIndex node) {
      return sourceOf(op, node) == OpSource{offset[0]};
    };
    if (sum.primitive != Primitive::Add || std::ranges::none_of(sum.inputs, isOffset) ||
        isInvariant(counter[0]) ||
        !std::ranges::all_of(offset, [&](Use use) { return isInvariant(use); }) ||
        !isMultipleOf(op, sum.inputs[isOffset(sum.inputs[0]) ? 1 : 0], counter[0]))
      return std::nullopt;
    return SteppedSum{op, scalars[0], vectors[0], time};
  }

  /// With nothing added to it.
  static bool isMultipleOf(const SsaOp &op, Meaning::NodeIndex index, Use counter) {
    const Meaning::Node &node = op.desc().meaning.nodes[index];
    return sourceOf(op, index) == OpSource{counter} ||
           (node.primitive == Primitive::Shl && sourceOf(op, node.inputs[0]) == OpSource{counter} &&
            slopeOf(op, index, counter));
  }

  /// What the reader multiplies those values by, if it only adds invariants besides.
  std::optional<OpSource> factorOf(const SsaOp &reader, std::span<const ValueId> values) const {
    std::vector<Use> words = usesOf(values);
    auto varies = [&](Use use) { return !isInvariant(use); };
    if (!mayMove(reader) || reader.writes.size() != words.size() ||
        std::ranges::search(reader.reads, words).empty() ||
        std::ranges::count_if(reader.reads, varies) != std::ssize(words))
      return std::nullopt;
    std::optional<OpSource> slope = slopeOfResult(reader, words[0]);
    const Use *factor = slope ? std::get_if<Use>(&*slope) : nullptr;
    return factor && original.values[factor->value].home.isVectorRegister() ? std::nullopt : slope;
  }

  std::set<int> readersOfAll(std::span<const ValueId> values) const {
    std::set<int> times;
    for (ValueId value : values)
      times.insert(uses.readers[value].begin(), uses.readers[value].end());
    return times;
  }

  /// The op is of no use once its readers are regrouped.
  bool canGo(const SsaOp &op) const {
    std::set<int> times = readersOfAll(op.writes);
    return !times.empty() && times.size() <= MostRegroupedReaders &&
           std::ranges::none_of(op.writes, [&](ValueId id) { return uses.leaving.contains(id); }) &&
           std::ranges::all_of(times, [&](int time) {
             return factorOf(original.ops[time], op.writes).has_value();
           });
  }

  /// `place` is that of the op in the original whose result the sum now makes.
  // NOLINTNEXTLINE(misc-no-recursion): along a chain of sums.
  void regroupReaders(const SteppedSum &sum, int place) {
    bool hasGone = canGo(sum.op);
    for (int time : readersOfAll(sum.op.writes)) {
      const SsaOp &reader = original.ops[time];
      std::optional<OpSource> factor = factorOf(reader, sum.op.writes);
      if (!factor || !(canGo(sum.op) || canGo(reader)))
        continue;
      if (std::optional<SteppedSum> next = regrouped(sum, reader, *factor)) {
        dead.insert(time);
        regroupReaders(*next, time);
      } else {
        hasGone = false;
      }
    }
    if (hasGone)
      dead.insert(place);
    else if (dead.contains(place))
      ahead[sum.time].push_back(sum.op);
  }

  std::optional<SteppedSum> regrouped(const SteppedSum &sum, const SsaOp &reader, OpSource factor) {
    SteppedSum next = sum;
    if (factor != OpSource{1U}) {
      std::span<const Use> counter = sum.op.readsOf(sum.counter);
      std::optional<Use> product = scaled(counter[0], factor, sum);
      if (!product)
        return std::nullopt;
      replaceReads(next.op, counter, std::array{*product});
    }
    SsaOp &once = body.hoisted.emplace_back(reader);
    replaceReads(once, usesOf(sum.op.writes), sum.op.readsOf(sum.offset));
    for (ValueId &value : once.writes)
      value = addVector(body, value);
    replaceReads(next.op, sum.op.readsOf(sum.offset), usesOf(once.writes));
    next.op.writes = reader.writes;
    next.op.origin = reader.origin;
    return next;
  }

  /// The product leaves SCC alone, so it can stand anywhere.
  std::optional<Use> scaled(Use counter, OpSource factor, const SteppedSum &sum) {
    if (auto known = products.find({counter, factor}); known != products.end())
      return known->second;
    std::optional<ValueId> product = addScalar(context, body);
    std::optional<SsaOp> op =
        product ? makeOp(context.target(), body, "s_mul_i32", *product, {counter, factor})
                : std::nullopt;
    if (!op)
      return std::nullopt;
    op->issued = sum.op.issued;
    ahead[sum.time].push_back(*op);
    return products[{counter, factor}] = {*product};
  }

  const LoopContext &context;
  const Body &original;
  ValueUses uses;
  /// What the next iteration needs.
  std::set<ValueId> carried;
  Body body;
  /// By an op of the original: the new ops that go ahead of it.
  std::vector<std::vector<SsaOp>> ahead;
  std::set<int> dead;
  std::map<std::pair<Use, OpSource>, Use> products;
};

} // namespace

std::optional<Body> regroup(const LoopContext &context, const Body &body) {
  return context.hasPlainEdges() ? Regrouper(context, body).run() : std::nullopt;
}

} // namespace gcnweave
