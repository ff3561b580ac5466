#include "analysis/memory/provenance.h"

#include "analysis/values/register_file.h"
#include "formats/assembly/resources.h"
#include "ir/lowering.h"
#include "support/text.h"

namespace gcnweave {
namespace {

constexpr int PointerBytes = 8;
/// The bits of a high word that belong to the address. A buffer's descriptor has its own above.
constexpr uint32_t AddressBitsOfHighWord = 0xffff;

/// What one register holds.
struct Provenance {
  static constexpr int16_t Integer = -1, Unknown = -2, ArgumentSegment = -3;

  /// One of those, or a pointer argument.
  int16_t base = Integer;
  bool isHighWord = false;

  bool isInteger() const { return base == Integer; }
  Provenance joined(Provenance other) const { return *this == other ? *this : Provenance{Unknown}; }
  /// For the sum of the two.
  Provenance plus(Provenance other) const {
    return other.isInteger() ? *this : isInteger() ? other : Provenance{Unknown};
  }
  bool operator==(const Provenance &) const = default;
};

Provenance ofArgumentWord(const Function &kernel, int64_t offset) {
  for (size_t i = 0; i < std::min<size_t>(kernel.arguments.size(), INT16_MAX); ++i)
    if (const KernelArgument &argument = kernel.arguments[i];
        argument.kind == "global_buffer" && argument.size == PointerBytes &&
        offset + WordBytes > argument.offset && offset < argument.offset + PointerBytes)
      return (offset - argument.offset) % WordBytes == 0
                 ? Provenance{static_cast<int16_t>(i), offset != argument.offset}
                 : Provenance{Provenance::Unknown};
  return {};
}

/// Lanes that are off keep what they held, so those have a file of their own.
class Provenances {
public:
  explicit Provenances(const Function &kernel) : kernel(&kernel) {
    if (std::optional<RegRange> pointer = userSgprs(kernel, "kernarg_segment_ptr"))
      for (int word : {0, 1})
        on.set(pointer->first + word, {Provenance::ArgumentSegment, word == 1});
    int64_t word = kernel.descriptorValue("user_sgpr_kernarg_preload_offset").value_or(0);
    RegRange preloaded = preloadedSgprs(kernel);
    for (int r = preloaded.first; r < std::min(preloaded.end(), AllSgprs.end()); ++r)
      on.set(r, ofArgumentWord(kernel, word++ * WordBytes));
  }

  bool join(const Provenances &other) {
    bool changed = joinInto(on, other.on);
    return joinInto(off, other.off) || changed;
  }

  void step(const Instruction &instruction, bool fullExec, bool mayBeScratch) {
    std::vector<Provenance> results = resultsOf(instruction, fullExec, mayBeScratch);
    size_t next = 0;
    for (const Operand &operand : instruction.operands)
      for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r) {
        Provenance result = results[next++];
        if (on[r] != result)
          on.set(r, result);
        if (operand.isVector() && instruction.desc->has(CrossesLanes))
          off.set(r, off[r].joined(result));
      }
    if (instruction.writes(ExecPair))
      changeLanes(onlyTurnsLanesOff(instruction), fullExec);
  }

  /// The argument that the operands of an access's address are based on.
  std::optional<int> baseOf(const Instruction &access) const {
    std::optional<int> found;
    for (const Operand &operand : access.operands) {
      if (operand.role != Role::Source)
        continue;
      int first = operand.regs.first;
      Provenance low = on[first];
      bool isPointer = operand.regs.count > 1 && low.base >= 0 && !low.isHighWord &&
                       on[first + 1] == Provenance{low.base, true};
      if (isPointer && !found)
        found = low.base;
      else if (!std::ranges::all_of(operand.regs.numbers(),
                                    [&](int r) { return on[r].isInteger(); }))
        return std::nullopt;
    }
    return found;
  }

private:
  static bool joinInto(RegisterFile<Provenance> &ours, const RegisterFile<Provenance> &theirs) {
    bool changed = false;
    for (int r = 0; r < reg::Count; ++r)
      if (!ours.sharesWith(theirs, r) && ours[r].joined(theirs[r]) != ours[r]) {
        ours.set(r, {Provenance::Unknown});
        changed = true;
      }
    return changed;
  }

  void changeLanes(bool onlyNarrows, bool wereAllOn) {
    for (int r = 0; r < reg::Sgpr0; ++r) {
      Provenance any = wereAllOn ? on[r] : on[r].joined(off[r]);
      if (off[r] != any)
        off.set(r, any);
      if (!onlyNarrows && on[r] != any)
        on.set(r, any);
    }
  }

  /// For work that is not followed: an integer only if all that it reads is.
  Provenance mixOf(const Instruction &instruction, bool fullExec) const {
    bool seesOtherLanes = !fullExec && instruction.desc->has(CrossesLanes);
    for (const Operand &operand : instruction.operands)
      for (int r = operand.regs.first; operand.reads && r < operand.regs.end(); ++r)
        if (!on[r].isInteger() || (seesOtherLanes && operand.isVector() && !off[r].isInteger()))
          return {Provenance::Unknown};
    return {};
  }

  Provenance wordOf(const Instruction &instruction, size_t source, int word) const {
    const Argument &argument = instruction.desc->arguments[source];
    if (argument.type != Argument::Type::Register)
      return {};
    return on[instruction.operands[*argument.operand].regs.first + word];
  }

  Provenance ofNode(const Instruction &instruction, Meaning::NodeIndex index,
                    Provenance mix) const {
    const std::vector<Meaning::Node> &nodes = instruction.desc->meaning.nodes;
    const Meaning::Node &node = nodes[index];
    auto input = [&](size_t i) { return ofNode(instruction, node.inputs[i], mix); };
    switch (node.primitive) {
    case Primitive::Source:
      return on[instruction.operands[node.operand].regs.first + static_cast<int>(node.number)];
    case Primitive::Constant:
    case Primitive::Carry:
    case Primitive::LaneBit:
    case Primitive::MaskLow:
    case Primitive::MaskHigh:
    case Primitive::Equal:
      return {};
    case Primitive::Add:
      return input(0).plus(input(1));
    case Primitive::Select:
      return input(1).joined(input(2));
    case Primitive::And:
    case Primitive::Or:
      for (size_t side : {0, 1})
        if (const Meaning::Node &mask = nodes[node.inputs[side]];
            mask.primitive == Primitive::Constant && input(1 - side).isHighWord &&
            (mask.number & AddressBitsOfHighWord) ==
                (node.primitive == Primitive::And ? AddressBitsOfHighWord : 0))
          return input(1 - side);
      return mix;
    default:
      return mix;
    }
  }

  Provenance ofAluWord(const Instruction &instruction, size_t result, int word,
                       Provenance mix) const {
    const InstructionDesc &desc = *instruction.desc;
    bool addsToThird = isOneOf(desc.mnemonic, {"v_lshl_add_u64", "v_mad_u64_u32", "v_mad_i64_i32"});
    if (mix.isInteger() || !isUnmodified(desc) || desc.has(CrossesLanes))
      return mix;
    if (!addsToThird || desc.meaning.nodes[desc.meaning.results[0]].primitive != Primitive::Opaque)
      return ofNode(instruction, desc.meaning.results[result], mix);
    for (size_t factor : {0, 1})
      for (int half = 0; half < desc.arguments[factor].words; ++half)
        if (!wordOf(instruction, factor, half).isInteger())
          return mix;
    return wordOf(instruction, 2, word);
  }

  /// Memory holds only integers, but for the arguments and for what was spilled.
  Provenance ofLoadedWord(const Instruction &load, int word, Provenance mix,
                          bool mayBeScratch) const {
    const InstructionDesc &desc = *load.desc;
    if (mayBeScratch)
      return {Provenance::Unknown};
    if (desc.has(KeepsDestination) || desc.has(CrossesLanes))
      return mix;
    if (mix.isInteger() || baseOf(load) || desc.kind() == Kind::Lds)
      return {};
    int sources = static_cast<int>(std::ranges::count(load.operands, Role::Source, &Operand::role));
    bool readsArguments = desc.kind() == Kind::ScalarMemory && sources == 1 &&
                          wordOf(load, 0, 0) == Provenance{Provenance::ArgumentSegment} &&
                          wordOf(load, 0, 1) == Provenance{Provenance::ArgumentSegment, true};
    return readsArguments
               ? ofArgumentWord(*kernel, desc.encoding.offset + int64_t{word} * WordBytes)
               : mix;
  }

  std::vector<Provenance> resultsOf(const Instruction &instruction, bool fullExec,
                                    bool mayBeScratch) const {
    const InstructionDesc &desc = *instruction.desc;
    Provenance mix = mixOf(instruction, fullExec);
    std::vector<Provenance> results;
    for (const Operand &operand : instruction.operands)
      for (int word = 0; operand.writes && word < operand.regs.count; ++word) {
        bool isFlag = operand.regs.first == reg::Scc ||
                      (desc.kind() == Kind::Valu && !operand.isVector() && operand.regs.count == 2);
        Provenance result = isFlag            ? Provenance{}
                            : desc.isAlu()    ? ofAluWord(instruction, results.size(), word, mix)
                            : desc.isMemory() ? ofLoadedWord(instruction, word, mix, mayBeScratch)
                                              : mix;
        // The offsets of the arguments are known only from the segment's very start.
        bool isMoved = result.base == Provenance::ArgumentSegment && !desc.is(Opcode::Move32) &&
                       !desc.is(Opcode::Move64) && desc.mnemonic != "s_and_b32";
        results.push_back(isMoved ? Provenance{Provenance::Unknown} : result);
      }
    return results;
  }

  const Function *kernel;
  RegisterFile<Provenance> on, off;
};

} // namespace

std::vector<std::optional<int>> findBaseArguments(const Analyses &analyses) {
  const Cfg &cfg = analyses.cfg;
  std::vector<std::optional<int>> bases(cfg.code.size());
  bool hasScratch = usesScratch(analyses.function);
  auto step = [&](Provenances &state, int i) {
    bool mayBeScratch = hasScratch && cfg.code[i].kind() == Kind::VectorMemory &&
                        (cfg.code[i].desc->memory().loads & ScratchSpace) != 0 &&
                        !state.baseOf(cfg.code[i]);
    state.step(cfg.code[i], analyses.fullExec[i], mayBeScratch);
  };
  visitForward(cfg, solveForward(cfg, Provenances(analyses.function), step), step,
               [&](const Provenances &state, int i) {
                 if (cfg.code[i].kind() == Kind::VectorMemory ||
                     cfg.code[i].kind() == Kind::ScalarMemory)
                   bases[i] = state.baseOf(cfg.code[i]);
               });
  return bases;
}

bool isRestricted(const Function &kernel, int argument) {
  return isOneOf(kernel.arguments[argument].actualAccess, {"read_only", "write_only"}) &&
         std::ranges::count(kernel.arguments, "read_write", &KernelArgument::actualAccess) == 0;
}

} // namespace gcnweave
