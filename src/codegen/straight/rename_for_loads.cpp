// Compilers reuse registers at once, so a load often must wait only for the last reader of what
// its registers held before. Going back from each load, its result and then the values that make
// its address move to registers that the stretch has no other use for.
#include "codegen/straight/stretch.h"

namespace gcnweave {
namespace {

/// How many instructions back from a load its address is followed.
constexpr int DeepestAddress = 4;

class LoadRenamer {
public:
  LoadRenamer(Stretch &stretch, int vgprs, int sgprs)
      : stretch(stretch), analyses(stretch.function.analyses), ops(stretch.body.ops),
        liveAtEnd(stretch.function.liveness.before(stretch.end)),
        taken(stretch.function.liveness.before(stretch.begin)), vgprs(vgprs), sgprs(sgprs) {
    taken.merge(liveAtEnd);
    for (const Op &op : ops)
      for (const Operand &operand : op.instruction.operands)
        taken.add(operand.regs);
    for (const Inherited &earlier : stretch.inherited)
      for (const Operand &operand : earlier.instruction->operands)
        taken.add(operand.regs);
  }

  void run() {
    for (const Guard &guard : stretch.guards)
      releaseTemporariesOf(guard);
    for (int place = 0; place < std::ssize(ops); ++place)
      if (ops[place].desc().isMemory() && !ops[place].desc().has(Stores))
        release(place, ops[place].desc().kind() == Kind::VectorMemory ? DeepestAddress : 0);
  }

private:
  /// Guards mostly share the pair that holds EXEC, and the registers that their loads land in.
  void releaseTemporariesOf(const Guard &guard) {
    auto first = std::ranges::find_if(ops, [&](const Op &op) { return guard.covers(op.issued); });
    std::span<Op> parts(first, guard.parts.size());
    RegSet outside = stretch.function.liveness.before(guard.open);
    outside.merge(stretch.function.liveness.before(guard.close + 1));
    std::vector<Operand *> operands;
    for (Op &op : parts)
      for (Operand &operand : op.instruction.operands)
        operands.push_back(&operand);
    for (const Operand *result : operands) {
      RegRange old = result->regs;
      auto straddles = [&](const Operand *other) {
        return other->regs.overlaps(old) &&
               (other->role == Role::Hidden || other->regs.first < old.first ||
                other->regs.end() > old.end());
      };
      if (!result->writes || outside.hasAny(old) ||
          !isReused(old, static_cast<int>(first - ops.begin())) ||
          std::ranges::any_of(operands, straddles))
        continue;
      std::optional<int> fresh = takeLike(old);
      for (Operand *operand : operands)
        if (fresh && operand->regs.overlaps(old))
          operand->regs.first += *fresh - old.first;
    }
  }

  void release(int place, int depth) {
    if (!visited.insert(place).second)
      return;
    const Instruction &instruction = ops[place].instruction;
    for (const Operand &source : instruction.operands)
      for (int r = source.regs.first;
           depth > 0 && source.reads && source.isVector() && r < source.regs.end(); ++r)
        if (std::optional<int> writer = lastWriterOf(r, place);
            writer && ops[*writer].desc().kind() == Kind::Valu)
          release(*writer, depth - 1);
    const Operand *result = instruction.find(Role::Result);
    if (!result || result->reads || ops[place].bundle != 0 || result->tokenLength == 0 ||
        instruction.desc->has(CrossesLanes))
      return;
    RegRange old = result->regs;
    std::optional<std::vector<Operand *>> uses =
        isReused(old, place) ? localUsesOf(place, old) : std::nullopt;
    std::optional<int> first = uses ? takeLike(old) : std::nullopt;
    if (!first)
      return;
    uses->push_back(&ops[place].instruction.operands[result - instruction.operands.begin()]);
    for (Operand *use : *uses)
      use->regs.first += *first - old.first;
  }

  std::optional<int> lastWriterOf(int r, int before) const {
    for (int place = before - 1; place >= 0; --place)
      if (ops[place].instruction.writes({r, 1}))
        return place;
    return std::nullopt;
  }

  bool isReused(RegRange range, int before) const {
    return std::ranges::any_of(std::span(ops).first(before), [&](const Op &op) {
      return op.instruction.reads(range) || op.instruction.writes(range);
    });
  }

  /// Empty unless the value dies in the stretch, and each reader takes nothing else with it.
  std::optional<std::vector<Operand *>> localUsesOf(int definition, RegRange range) {
    bool isForAllLanes = !reg::isVector(range.first) || analyses.fullExec[ops[definition].issued];
    RegSet alive = RegSet::of(range);
    std::vector<Operand *> uses;
    bool hasOtherMask = false;
    for (Op &op : std::span(ops).subspan(definition + 1)) {
      for (Operand &operand : op.instruction.operands) {
        if (!operand.reads || !alive.hasAny(operand.regs))
          continue;
        bool isWhole =
            std::ranges::all_of(operand.regs.numbers(), [&](int r) { return alive.has(r); });
        if (!isWhole || operand.writes || operand.tokenLength == 0 || operand.role == Role::SrcC ||
            &operand == shiftAmountOf(op.instruction) ||
            (!isForAllLanes && op.desc().has(CrossesLanes)))
          return std::nullopt;
        uses.push_back(&operand);
      }
      // A write under another mask would end the value in some lanes only.
      bool writesSameLanes = !reg::isVector(range.first) || !hasOtherMask ||
                             (isForAllLanes && op.bundle == 0 && analyses.fullExec[op.issued]);
      for (const Operand &operand : op.instruction.operands) {
        if (operand.writes && !writesSameLanes && alive.hasAny(operand.regs))
          return std::nullopt;
        if (operand.writes)
          alive.remove(operand.regs);
      }
      if (!alive.hasAny(range))
        return uses;
      hasOtherMask = hasOtherMask || op.instruction.writes(ExecPair);
      if (hasOtherMask && !isForAllLanes)
        return std::nullopt;
    }
    alive.intersect(liveAtEnd);
    return alive.hasAny(range) ? std::nullopt : std::optional(uses);
  }

  /// In the same bank, and as far from a multiple of any alignment.
  std::optional<int> takeLike(RegRange old) {
    constexpr int WidestAlignment = 4;
    bool isScalar = AllSgprs.contains(old.first);
    if (!isScalar && !reg::isVgpr(old.first))
      return std::nullopt;
    int alignment =
        std::min<int>(std::bit_ceil<unsigned>(old.count), isScalar ? WidestAlignment : 2);
    int bank = isScalar ? reg::Sgpr0 : reg::Vgpr0, limit = bank + (isScalar ? sgprs : vgprs);
    for (int first = bank + (old.first - bank) % alignment; first + old.count <= limit;
         first += alignment)
      if (!taken.hasAny({first, old.count})) {
        taken.add({first, old.count});
        return first;
      }
    return std::nullopt;
  }

  const Stretch &stretch;
  const Analyses &analyses;
  std::vector<Op> &ops;
  RegSet liveAtEnd, taken;
  int vgprs, sgprs;
  std::set<int> visited;
};

} // namespace

void renameForLoads(Stretch &stretch, int vgprs, int sgprs) {
  LoadRenamer(stretch, vgprs, sgprs).run();
}

} // namespace gcnweave
