// LLVM adds the two halves of a difference of labels. Tensile puts a label, which the assembler
// counts from its own place, into a third register, and adds that, or subtracts its magnitude, or
// chooses between the two by its sign.
#include "formats/assembly/far_jumps.h"

#include "mc/builder.h"

#include <fmt/format.h>
#include <numeric>

namespace gcnweave {
namespace {

class Matcher {
public:
  Matcher(const Function &function, int getPc)
      : function(function), code(function.code), first(getPc), next(getPc + 1),
        low{code[getPc].operands[0].regs.first, 1}, high{low.first + 1, 1},
        base(code[getPc].address + code[getPc].desc->size()) {}

  /// Empty if the code after the `s_getpc_b64` is no such sequence.
  std::optional<FarJump> match() {
    if (!matchesLlvm() && !matchesTensile())
      return std::nullopt;
    return FarJump{first, next, *target, byNumber};
  }

  /// The one branch that may lead into the sequence, which is its own.
  std::optional<int> innerBranch;

private:
  /// Takes the next instruction if it is this one, and its first sources are these registers.
  const InstructionDesc *take(std::string_view mnemonic, std::optional<RegRange> result,
                              std::initializer_list<RegRange> sources) {
    if (std::cmp_greater_equal(next, code.size()) || code[next].desc->mnemonic != mnemonic ||
        (result && code[next].operands[0].regs != *result))
      return nullptr;
    const Argument *argument = code[next].desc->arguments.data();
    for (RegRange source : sources)
      if (std::optional<size_t> operand = argument++->operand;
          !operand || code[next].operands[*operand].regs != source)
        return nullptr;
    return code[next++].desc;
  }

  static bool isNumber(const Argument &argument, int64_t value) {
    return argument.type == Argument::Type::Constant && argument.value == value;
  }

  bool takeJump() { return take("s_setpc_b64", {}, {{low.first, 2}}) != nullptr; }

  const Label *labelNamed(std::string_view name) const {
    auto label = std::ranges::find(function.labels, name, &Label::name);
    return label == function.labels.end() ? nullptr : &*label;
  }

  void aimAt(int64_t distance) {
    byNumber = true;
    target = function.indexAt(base + distance);
  }

  bool matchesLlvm() {
    const InstructionDesc *addLow = take("s_add_u32", low, {low});
    const InstructionDesc *addHigh = addLow ? take("s_addc_u32", high, {high}) : nullptr;
    if (!addHigh || !takeJump())
      return false;
    const Argument &lowHalf = addLow->arguments[1], &highHalf = addHigh->arguments[1];
    if (lowHalf.type == Argument::Type::Constant && highHalf.type == Argument::Type::Constant) {
      auto distance = static_cast<int32_t>(lowHalf.value);
      if (static_cast<int32_t>(highHalf.value) == (distance < 0 ? -1 : 0))
        aimAt(distance);
      return target.has_value();
    }
    for (const Label &here :
         std::ranges::equal_range(function.labels, first + 1, {}, &Label::index)) {
      std::string lowEnd = fmt::format("-{})&4294967295", here.name);
      std::string_view name = lowHalf.name;
      if (!name.starts_with('(') || !name.ends_with(lowEnd))
        continue;
      name = name.substr(1, name.size() - 1 - lowEnd.size());
      if (labelNamed(name) && highHalf.name == fmt::format("({}-{})>>32", name, here.name))
        target = labelNamed(name)->index;
    }
    return target.has_value();
  }

  bool takeAddition(RegRange distance, std::string_view lowPart, std::string_view highPart) {
    const InstructionDesc *carry =
        take(lowPart, low, {low, distance}) ? take(highPart, high, {high}) : nullptr;
    return carry && isNumber(carry->arguments[1], 0) && takeJump();
  }
  bool takeForward(RegRange distance) { return takeAddition(distance, "s_add_u32", "s_addc_u32"); }
  bool takeBackward(RegRange distance) {
    return take("s_abs_i32", distance, {distance}) &&
           takeAddition(distance, "s_sub_u32", "s_subb_u32");
  }

  bool matchesTensile() {
    next = first + 1;
    const InstructionDesc *sum = take("s_add_i32", {}, {});
    // The label counts from its literal, which lies one word behind the base.
    if (!sum || !isNumber(sum->arguments[1], WordBytes) || code[first + 1].address != base)
      return false;
    if (sum->arguments[0].type == Argument::Type::Constant)
      aimAt(int64_t{static_cast<int32_t>(sum->arguments[0].value)} + WordBytes);
    else if (const Label *label = labelNamed(sum->arguments[0].name))
      target = label->index;
    RegRange distance = code[first + 1].operands[0].regs;
    if (!target || distance.overlaps({low.first, 2}))
      return false;
    const InstructionDesc *sign = take("s_cmp_ge_i32", {}, {distance});
    if (!sign)
      return *target > first ? takeForward(distance) : takeBackward(distance);
    innerBranch = next;
    return isNumber(sign->arguments[1], 0) && take("s_cbranch_scc1", {}, {}) &&
           takeBackward(distance) && code[*innerBranch].target == next && takeForward(distance);
  }

  const Function &function;
  const std::vector<Instruction> &code;
  int first, next;
  RegRange low, high;
  int base;
  std::optional<int> target;
  bool byNumber = false;
};

} // namespace

void resolveFarJumps(Function &function) {
  std::vector<Instruction> &code = function.code;
  std::vector<int> branchesTo(code.size() + 1);
  std::vector<std::pair<FarJump, std::optional<int>>> found;
  for (int i = 0; i < std::ssize(code); ++i) {
    if (code[i].target >= 0)
      ++branchesTo[code[i].target];
    if (!code[i].desc->is(Opcode::GetPc))
      continue;
    Matcher matcher(function, i);
    if (std::optional<FarJump> jump = matcher.match()) {
      found.emplace_back(*jump, matcher.innerBranch);
      ++branchesTo[jump->target];
    }
  }
  for (const auto &[jump, innerBranch] : found) {
    // Code that joins in the middle brings another address.
    if (std::reduce(&branchesTo[jump.begin + 1], &branchesTo[jump.end]) != (innerBranch ? 1 : 0))
      continue;
    function.farJumps.push_back(jump);
    for (int i = jump.begin; i < jump.end; ++i)
      if (code[i].kind() == Kind::Return) {
        code[i].desc = farJumpForm();
        code[i].target = jump.target;
      }
  }
}

} // namespace gcnweave
