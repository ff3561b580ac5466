// A counter that the exit test needs is stepped in the pipeline's first stage, which holds all that
// reads its old value there too. So vector and memory work reads a copy, and may run a trip later.
// Work that waits for a load runs much later than the rest, so each of the two gets its own copy.
#include "region/editor.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

/// The SGPR values that the loop makes, and that reach one of its branches in the same iteration.
std::set<ValueId> steeringValues(const Body &body) {
  std::set<ValueId> needed, made;
  for (const SsaOp &op : std::views::reverse(body.ops)) {
    auto isNeeded = [&](ValueId id) { return needed.contains(id); };
    if (!op.steersLoop() && std::ranges::none_of(op.writes, isNeeded))
      continue;
    for (Use use : op.reads)
      if (use.distance == 0)
        needed.insert(use.value);
    for (ValueId id : op.writes)
      if (Place home = body.values[id].home;
          home.registerClass == RegisterClass::Scalar && AllSgprs.contains(home.number))
        made.insert(id);
  }
  return made;
}

/// The reads of the counter's old value that could as well name another SGPR, in the ops that
/// depend on a load of the same iteration, or else in the others.
std::vector<Use *> readsToRedirect(Body &body, ValueId counter, bool afterLoad) {
  std::vector<Use *> found;
  std::set<Use> loaded;
  for (SsaOp &op : body.ops) {
    bool waits = std::ranges::any_of(op.reads, [&](Use use) { return loaded.contains(use); });
    for (ValueId id : op.writes)
      if (waits || op.desc().isMemory())
        loaded.insert({id});
    if (waits != afterLoad || op.instruction.asmBlock != 0 ||
        (op.desc().kind() != Kind::Valu && !op.desc().isMemory()))
      continue;
    std::vector<Use *> own;
    for (size_t i = 0; i < op.instruction.operands.size(); ++i)
      if (const Operand &operand = op.instruction.operands[i];
          operand.reads && !operand.writes && operand.regs.count == 1 &&
          operand.role != Role::Hidden && op.readsOf(i)[0] == Use{counter, 1})
        own.push_back(&op.reads[op.readsOf(i).data() - op.reads.data()]);
    // To name both the counter and its copy might be one scalar source too many.
    if (std::ranges::count(op.reads, Use{counter, 1}) == std::ssize(own))
      found.insert(found.end(), own.begin(), own.end());
  }
  return found;
}

void copyCounter(const LoopContext &context, Body &body, ValueId counter, bool afterLoad) {
  std::vector<Use *> reads = readsToRedirect(body, counter, afterLoad);
  std::optional<ValueId> copy = reads.empty() ? std::nullopt : addScalar(context, body);
  if (!copy)
    return;
  for (Use *read : reads)
    *read = {*copy};
  SsaOp op = makeOp(context.target(), body, "s_mov_b32", *copy, {Use{counter, 1}}).value();
  op.issued = body.ops.front().issued;
  body.ops.insert(body.ops.begin(), std::move(op));
}

} // namespace

std::optional<Body> copyCounters(const LoopContext &context, const Body &original) {
  if (context.keepsBlocksApart())
    return std::nullopt;
  Body body = original;
  std::set<Use> read;
  for (const SsaOp &op : original.ops)
    read.insert(op.reads.begin(), op.reads.end());
  for (ValueId counter : steeringValues(original))
    for (bool afterLoad : {false, true})
      if (read.contains({counter, 1}))
        copyCounter(context, body, counter, afterLoad);
  return body.ops.size() == original.ops.size() ? std::nullopt : std::optional(std::move(body));
}

} // namespace gcnweave
