// The shape is LLVM's:
//
//         s_mov_b64 outer, exec
//   loop: v_readfirstlane_b32, for each word
//         v_cmp_eq of those words with their vector registers, joined by s_and_b64
//         s_and_saveexec_b64 left, equal
//         the work
//         s_xor_b64 exec, exec, left
//         s_cbranch_execnz loop
//         s_mov_b64 exec, outer
#include "analysis/values/waterfalls.h"

#include "analysis/cfg/liveness.h"
#include "analysis/values/lanes.h"
#include "analysis/values/uniform_registers.h"
#include "support/text.h"

#include <map>

namespace gcnweave {
namespace {

/// The registers of a source, or none if it is a constant.
RegRange sourceRegisters(const Instruction &instruction, size_t source) {
  const Argument &argument = instruction.desc->arguments.at(source);
  return argument.type == Argument::Type::Register ? instruction.operands[*argument.operand].regs
                                                   : RegRange{0, 0};
}

bool isMove(const Instruction &instruction, RegRange to, RegRange from) {
  return instruction.desc->is(Opcode::Move64) && instruction.operands[0].regs == to &&
         sourceRegisters(instruction, 0) == from;
}

class Matcher {
public:
  Matcher(const Cfg &cfg, int block, const RegSet &uniform)
      : cfg(cfg), block(block), loop(cfg.blocks[block]), uniform(uniform) {}

  /// The idle instructions, or none if the block is no needless waterfall.
  std::vector<int> run(const Liveness &liveness) {
    int restore = loop.end, retire = loop.end - 2, index = loop.begin;
    while (index < retire && !cfg.code[index].desc->is(Opcode::AndSaveExec))
      if (!stepThroughTest(index++))
        return {};
    if (index >= retire || !holdsAllLanes(sourceRegisters(cfg.code[index], 0)))
      return {};
    RegRange left = cfg.code[index].operands[0].regs;
    noteIdle(index);
    for (++index; index < retire; ++index)
      if (!isPlainWork(cfg.code[index]))
        return {};
    if (left == ExecPair || !retiresLanes(cfg.code[retire], left) || !restoresExec(restore))
      return {};
    for (index = retire; index <= restore; ++index)
      noteIdle(index);
    RegSet live = liveness.before(restore + 1);
    live.intersect(masks);
    if (live != RegSet{})
      return {};
    return idle;
  }

private:
  bool stepThroughTest(int index) {
    const Instruction &instruction = cfg.code[index];
    const InstructionDesc &desc = *instruction.desc;
    if (desc.kind() == Kind::Nop || desc.kind() == Kind::Wait)
      return true;
    bool readsLane = desc.is(Opcode::ReadFirstLane);
    bool isTrue = comparesCopy(instruction) || joinsFullMasks(instruction);
    if ((!readsLane && !isTrue) || instruction.writes(ExecPair))
      return false;
    RegRange result = std::ranges::find_if(instruction.operands, &Operand::writes)->regs;
    if (readsLane) {
      RegRange source = sourceRegisters(instruction, 0);
      copyOf[result.first] = source.first;
      return source.count == 1 && uniform.has(source.first) && !masks.hasAny(result);
    }
    copyOf.erase(copyOf.lower_bound(result.first), copyOf.lower_bound(result.end()));
    fullMasks.insert(result.first);
    noteIdle(index);
    return true;
  }

  bool comparesCopy(const Instruction &instruction) const {
    const InstructionDesc &desc = *instruction.desc;
    bool isWhole = desc.encoding.format != Format::Sdwa && !desc.has(CrossesLanes);
    if (!isOneOf(desc.mnemonic, {"v_cmp_eq_u32", "v_cmp_eq_u64"}) || !isWhole)
      return false;
    RegRange scalar = sourceRegisters(instruction, 0), vector = sourceRegisters(instruction, 1);
    for (int word = 0; word < scalar.count; ++word)
      if (auto copy = copyOf.find(scalar.first + word);
          copy == copyOf.end() || copy->second != vector.first + word)
        return false;
    return scalar.count > 0 && scalar.count == vector.count;
  }

  bool holdsAllLanes(RegRange mask) const {
    return mask.count == 2 && fullMasks.contains(mask.first);
  }

  bool joinsFullMasks(const Instruction &instruction) const {
    return instruction.desc->mnemonic == "s_and_b64" &&
           holdsAllLanes(sourceRegisters(instruction, 0)) &&
           holdsAllLanes(sourceRegisters(instruction, 1));
  }

  bool isPlainWork(const Instruction &instruction) const {
    const InstructionDesc &desc = *instruction.desc;
    bool isKnown = desc.isMemory() || desc.isVectorAlu() || desc.kind() == Kind::Nop ||
                   desc.kind() == Kind::Wait;
    return isKnown && !instruction.writes(ExecPair) &&
           std::ranges::none_of(instruction.operands,
                                [&](const Operand &operand) { return masks.hasAny(operand.regs); });
  }

  static bool retiresLanes(const Instruction &instruction, RegRange left) {
    return instruction.desc->mnemonic == "s_xor_b64" && instruction.operands[0].regs == ExecPair &&
           sourceRegisters(instruction, 0) == ExecPair && sourceRegisters(instruction, 1) == left;
  }

  /// Whether the instruction gives EXEC the value that it had ahead of the loop.
  bool restoresExec(int restore) const {
    if (block == 0 || block + 1 == cfg.outside() || loop.predecessors.size() != 2 ||
        std::ranges::count(loop.predecessors, block - 1) == 0 ||
        cfg.blocks[block + 1].predecessors.size() != 1 ||
        !cfg.code[restore].desc->is(Opcode::Move64))
      return false;
    RegRange outer = sourceRegisters(cfg.code[restore], 0);
    if (outer.count != 2 || outer == ExecPair || !isMove(cfg.code[restore], ExecPair, outer))
      return false;
    for (int index = loop.end - 1; index >= cfg.blocks[block - 1].begin; --index) {
      const Instruction &instruction = cfg.code[index];
      bool isAhead = index < loop.begin;
      if (instruction.writes(outer) || (isAhead && instruction.writes(ExecPair)))
        return isAhead && isMove(instruction, outer, ExecPair);
    }
    return false;
  }

  void noteIdle(int index) {
    idle.push_back(index);
    for (const Operand &operand : cfg.code[index].operands)
      if (operand.writes && operand.regs != ExecPair)
        masks.add(operand.regs);
  }

  const Cfg &cfg;
  int block;
  const Block &loop;
  const RegSet &uniform;
  /// For an SGPR, the VGPR whose value it has.
  std::map<int, int> copyOf;
  /// The first registers of the pairs that equal EXEC.
  std::set<int> fullMasks;
  /// All that the idle instructions write, but for EXEC.
  RegSet masks;
  std::vector<int> idle;
};

bool branchesBackOnExec(const Instruction &instruction, int index) {
  return instruction.desc->is(Opcode::BranchIfExec) && instruction.target >= 0 &&
         instruction.target < index;
}

} // namespace

NeedlessWaterfalls::NeedlessWaterfalls(const Function &function) {
  std::vector<int> candidates;
  for (int index = 0; index < std::ssize(function.code); ++index)
    if (branchesBackOnExec(function.code[index], index) &&
        function.code[function.code[index].target].desc->is(Opcode::ReadFirstLane))
      candidates.push_back(index);
  if (candidates.empty() || !function.isKernel() || function.hasCalls() ||
      !function.whyUnchangeable().empty())
    return;
  Cfg cfg(function.code);
  if (cfg.rank[cfg.outside()] >= 0)
    return;
  std::vector<bool> fullExec = findFullExec(cfg, true);
  std::vector<RegSet> uniform = findUniformRegisters(function, cfg, fullExec);
  Liveness liveness(cfg, fullExec);
  for (int branch : candidates) {
    int block = cfg.blockOf[branch];
    bool isOneBlock = cfg.blocks[block].begin == function.code[branch].target;
    bool hasAssembly = std::ranges::any_of(cfg.codeOf(block), &Instruction::asmBlock);
    if (!isOneBlock || hasAssembly || !cfg.reaches(branch))
      continue;
    std::vector<int> found = Matcher(cfg, block, uniform[block]).run(liveness);
    if (!found.empty() && fullExec[found.back() + 1]) {
      branches.insert(branch);
      idle.insert(found.begin(), found.end());
    }
  }
}

} // namespace gcnweave
