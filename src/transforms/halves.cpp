// Before gfx950, rounding to bf16 ends in a shift, a select between that and a NaN, and a permute
// that packs two results. With SDWA the select reads the high half itself, and writes its own half
// of the pair: 4 instructions for each element, from 5.5. SDWA takes its mask only from VCC.
#include "transforms/transforms.h"

#include "mc/builder.h"
#include "region/editor.h"
#include "region/webs.h"

namespace gcnweave {
namespace {

/// A select, in the fields of SDWA.
struct HalfSelect {
  struct Arm {
    Use value;
    SubWord part = SubWord::Whole;
  };

  /// For a bit that is clear, and for one that is set.
  std::array<Arm, 2> arms;
  SubWord destination = SubWord::Whole;
  /// What fills the other half; else that is 0.
  std::optional<Use> rest = {};
  ValueId result{};
  bool hasChanged = false;
};

std::string_view nameOfSubWord(SubWord part) {
  return part == SubWord::Whole ? "DWORD" : part == SubWord::High ? "WORD_1" : "WORD_0";
}

class Halver {
public:
  Halver(const Target &target, const Body &original)
      : target(target), original(original), webs(target, original), uses(original) {}

  std::optional<Body> run() {
    for (int time = 0; time < std::ssize(original.ops); ++time) {
      if (std::optional<HalfSelect> select = asSelect(original.ops[time]))
        absorbSources(selects[time] = *select, time);
      else
        absorbPermute(time);
    }
    if (dead.empty())
      return std::nullopt;
    Body body = original;
    for (const auto &[time, select] : selects)
      if (select.hasChanged && !rebuild(body.ops[time], select))
        return std::nullopt;
    std::erase_if(body.ops, [&](const SsaOp &op) {
      return dead.contains(static_cast<int>(&op - body.ops.data()));
    });
    return Webs(target, body).isConsistent() ? std::optional(std::move(body)) : std::nullopt;
  }

private:
  std::optional<Use> vgprOf(const SsaOp &op, Meaning::NodeIndex index) const {
    const Meaning::Node &node = op.desc().meaning.nodes[index];
    if (node.primitive != Primitive::Source || !op.instruction.operands[node.operand].isVector())
      return std::nullopt;
    return op.readsOf(node.operand)[node.number];
  }

  std::optional<uint32_t> constantOf(const SsaOp &op, Meaning::NodeIndex index) const {
    std::optional<OpSource> source = sourceOf(op, index);
    if (const Use *use = source ? std::get_if<Use>(&*source) : nullptr)
      return constantIn(original, uses.definitions, op, *use);
    return source ? std::optional(std::get<uint32_t>(*source)) : std::nullopt;
  }

  /// The VGPR that a node applies that primitive to, with that constant.
  std::optional<Use> operandOf(const SsaOp &op, Meaning::NodeIndex index, Primitive primitive,
                               uint32_t constant) const {
    const Meaning::Node &node = op.desc().meaning.nodes[index];
    if (node.primitive != primitive)
      return std::nullopt;
    if (primitive == Primitive::And && constantOf(op, node.inputs[0]) == constant)
      return vgprOf(op, node.inputs[1]);
    return constantOf(op, node.inputs[1]) == constant ? vgprOf(op, node.inputs[0]) : std::nullopt;
  }

  std::optional<HalfSelect> asSelect(const SsaOp &op) const {
    const Meaning::Node *result = vectorResultOf(op);
    if (!result || result->primitive != Primitive::Select || !op.instruction.reads(VccPair))
      return std::nullopt;
    HalfSelect select{.result = op.writes[0]};
    for (size_t bit : {0, 1}) {
      Meaning::NodeIndex arm = result->inputs[2 - bit];
      if (std::optional<Use> whole = vgprOf(op, arm))
        select.arms[bit] = {*whole};
      else if (std::optional<Use> high = operandOf(op, arm, Primitive::Lshr, HalfWordBits))
        select.arms[bit] = {*high, SubWord::High};
      else
        return std::nullopt;
    }
    return select;
  }

  /// The op that makes a value, if only one read by the op at `time` needs it.
  std::optional<int> soleMakerOf(std::optional<Use> use, int time) const {
    std::optional<int> maker = uses.soleMakerOf(use);
    bool isPlain = maker && vectorResultOf(original.ops[*maker]) &&
                   coversLanesOf(original.ops[*maker], original.ops[time]);
    return isPlain ? maker : std::nullopt;
  }

  /// Lets an arm read the high half of what its maker reads, if that op is of this form.
  bool absorb(HalfSelect::Arm &arm, int time, Primitive primitive, uint32_t constant) {
    std::optional<int> maker = soleMakerOf(arm.value, time);
    if (!maker || arm.part != SubWord::Whole)
      return false;
    const SsaOp &op = original.ops[*maker];
    std::optional<Use> source = operandOf(op, op.desc().meaning.results[0], primitive, constant);
    if (!source || !webs.isAtHand(*source, time))
      return false;
    arm = {*source, SubWord::High};
    dead.insert(*maker);
    return true;
  }

  /// A result that is widened again at once has been masked in place of the shift.
  void absorbSources(HalfSelect &select, int time) {
    for (size_t bit : {0, 1}) {
      HalfSelect::Arm &other = select.arms[1 - bit];
      std::optional<uint32_t> constant =
          constantIn(original, uses.definitions, original.ops[time], other.value);
      if (absorb(select.arms[bit], time, Primitive::Lshr, HalfWordBits)) {
        select.hasChanged = true;
      } else if (constant && (*constant & ~HighHalfMask) == 0 && other.part == SubWord::Whole &&
                 absorb(select.arms[bit], time, Primitive::And, HighHalfMask)) {
        other.part = select.destination = SubWord::High;
        select.hasChanged = true;
      }
    }
  }

  void absorbPermute(int time) {
    const SsaOp &op = original.ops[time];
    const Meaning::Node *result = vectorResultOf(op);
    if (!result || result->primitive != Primitive::Permute || !webs.isFree(op.writes[0]) ||
        !webs.hasRegisterToItself(op.writes[0]) ||
        constantOf(op, result->inputs[2]) != JoinsLowHalves)
      return;
    std::optional<int> high = soleMakerOf(vgprOf(op, result->inputs[0]), time),
                       low = soleMakerOf(vgprOf(op, result->inputs[1]), time);
    auto canWriteHalf = [&](std::optional<int> maker) {
      return maker && selects.contains(*maker) &&
             selects.at(*maker).destination == SubWord::Whole &&
             webs.isFree(selects.at(*maker).result);
    };
    if (!canWriteHalf(high) || !canWriteHalf(low))
      return;
    HalfSelect &first = selects.at(std::min(*high, *low)),
               &second = selects.at(std::max(*high, *low));
    selects.at(*high).destination = SubWord::High;
    first.hasChanged = first.hasChanged || high < low;
    second.destination = high < low ? SubWord::Low : SubWord::High;
    second.rest = {first.result};
    second.result = op.writes[0];
    second.hasChanged = true;
    dead.insert(time);
  }

  bool rebuild(SsaOp &op, const HalfSelect &select) const {
    constexpr RegRange AnyVgpr{reg::Vgpr0, 1};
    std::optional<Instruction> instruction =
        InstructionBuilder(target, "v_cndmask_b32_sdwa")
            .add(AnyVgpr)
            .add(AnyVgpr)
            .add(AnyVgpr)
            .add(VccPair)
            .addField("dst_sel", nameOfSubWord(select.destination))
            .addField("dst_unused", select.rest ? "UNUSED_PRESERVE" : "UNUSED_PAD")
            .addField("src0_sel", nameOfSubWord(select.arms[0].part))
            .addField("src1_sel", nameOfSubWord(select.arms[1].part))
            .build();
    if (!instruction)
      return false;
    std::vector<Use> reads;
    if (select.rest)
      reads.push_back(*select.rest);
    reads.insert(reads.end(), {select.arms[0].value, select.arms[1].value});
    for (const Operand &operand : instruction->operands)
      for (int r = operand.regs.first; !operand.isVector() && r < operand.regs.end(); ++r)
        reads.push_back(op.readOf(r));
    op.instruction = *instruction;
    op.reads = std::move(reads);
    op.writes = {select.result};
    return true;
  }

  const Target &target;
  const Body &original;
  Webs webs;
  ValueUses uses;
  /// Both by time.
  std::map<int, HalfSelect> selects;
  std::set<int> dead;
};

} // namespace

std::optional<Body> halves(const Target &target, const Body &body) {
  auto selects = [](const SsaOp &op) { return op.desc().is(Opcode::VectorSelect); };
  return std::ranges::any_of(body.ops, selects) ? Halver(target, body).run() : std::nullopt;
}

} // namespace gcnweave
