// On one path through a kernel much is known that the compiler could not count on: an accumulator
// is still zero, or the copy that joins two paths has one source. Uses take those directly, and
// what is then left unused goes.
#include "transforms/transforms.h"

#include "ir/lowering.h"
#include "mc/builder.h"
#include "region/editor.h"
#include "region/webs.h"

namespace gcnweave {
namespace {

class Propagator {
public:
  Propagator(const Target &target, const Body &original)
      : target(target), webs(target, original), definitions(original.definitions()),
        body(original) {}

  std::optional<Body> run() {
    for (int time = 0; time < std::ssize(body.ops); ++time) {
      const SsaOp &op = body.ops[time];
      if (op.instruction.asmBlock != 0 || (op.desc().has(CrossesLanes) && !op.hasAllLanes()) ||
          op.desc().is(Opcode::ReadLane))
        continue;
      takeZeros(body.ops[time]);
      for (size_t operand = 0; operand < op.instruction.operands.size(); ++operand)
        takeSources(time, operand);
    }
    size_t size = body.ops.size();
    dropUnusedOps();
    if (body.ops.size() == size || !Webs(target, body).isConsistent())
      return std::nullopt;
    return std::move(body);
  }

private:
  static bool isOnlyRead(const Operand &operand) { return operand.isVector() && !operand.writes; }

  /// Elsewhere a constant need not mean what it does in a register.
  static bool takesConstant(const SsaOp &op, const Operand &operand) {
    const InstructionDesc &desc = op.desc();
    if (desc.kind() == Kind::Mfma)
      return operand.role == Role::SrcC && !desc.has(Sparse);
    return desc.kind() == Kind::Valu && isUnmodified(desc) && !desc.has(NarrowSource) &&
           !desc.has(CrossesLanes) && !desc.has(Exchanges);
  }

  void takeZeros(SsaOp &op) const {
    for (size_t i = op.instruction.operands.size(); op.standsAlone() && i-- > 0;) {
      const Operand &operand = op.instruction.operands[i];
      auto isZero = [&](Use use) { return constantIn(body, definitions, op, use) == 0; };
      if (isOnlyRead(operand) && takesConstant(op, operand) &&
          std::ranges::all_of(op.readsOf(i), isZero))
        if (std::optional<Instruction> simpler = withZeroFor(op.instruction, i, target))
          op = op.withInstruction(*simpler);
    }
  }

  std::optional<Use> sourceOfCopy(Use use, int time) const {
    if (!definitions[use.value])
      return std::nullopt;
    const SsaOp &copy = body.ops[*definitions[use.value]];
    std::optional<OpSource> passed =
        passedOn(copy, std::ranges::find(copy.writes, use.value) - copy.writes.begin());
    const Use *source = passed ? std::get_if<Use>(&*passed) : nullptr;
    auto classOf = [&](Use value) { return body.values[value.value].home.registerClass; };
    bool canTake = source && classOf(*source) == classOf(use) && webs.isAtHand(*source, time) &&
                   (copy.hasAllLanes() || coversLanesOf(copy, body.ops[time]));
    return canTake ? std::optional(*source) : std::nullopt;
  }

  void takeSources(int time, size_t index) {
    SsaOp &op = body.ops[time];
    const Operand &operand = op.instruction.operands[index];
    if (!isOnlyRead(operand) || (op.inPlace && operand.role == Role::SrcC))
      return;
    std::span<const Use> uses = op.readsOf(index);
    std::vector<Use> sources;
    for (Use use : uses)
      if (std::optional<Use> source = sourceOfCopy(use, time))
        sources.push_back(*source);
    if (sources.size() == uses.size() && (sources.size() == 1 || webs.formTuple(sources)))
      std::ranges::copy(sources, op.reads.begin() + (uses.data() - op.reads.data()));
  }

  void dropUnusedOps() {
    std::set<ValueId> used = leavingValues(body);
    std::vector<SsaOp> kept;
    for (SsaOp &op : std::views::reverse(body.ops)) {
      if (op.onlyComputes() &&
          std::ranges::none_of(op.writes, [&](ValueId id) { return used.contains(id); }))
        continue;
      for (Use use : op.reads)
        used.insert(use.value);
      kept.push_back(std::move(op));
    }
    body.ops.assign(kept.rbegin(), kept.rend());
  }

  const Target &target;
  Webs webs;
  IndexedVector<ValueId, std::optional<int>> definitions;
  Body body;
};

} // namespace

std::optional<Body> propagate(const Target &target, const Body &body) {
  return Propagator(target, body).run();
}

} // namespace gcnweave
