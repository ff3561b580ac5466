// A value is uniform if every thread of the workgroup has the same. A branch on any other value is
// divergent, and so is all that is written before its two sides meet again. Waves pass different
// numbers of barriers only if one lies in such a region.
#include "analysis/values/divergence.h"

#include "formats/assembly/resources.h"
#include "ir/dominators.h"
#include "ir/lowering.h"

namespace gcnweave {
namespace {

struct Varying {
  RegSet registers;
  /// Lanes of VGPRs in which a uniform SGPR is parked.
  std::set<std::pair<int, int64_t>> uniformLanes;

  bool join(const Varying &other) {
    size_t lost =
        std::erase_if(uniformLanes, [&](auto lane) { return !other.uniformLanes.contains(lane); });
    return registers.merge(other.registers) || lost > 0;
  }
};

/// The blocks from which a marked instruction can be reached, their own included.
template <class Marked> std::vector<bool> blocksReaching(const Cfg &cfg, Marked marked) {
  std::vector<bool> reaches(cfg.blocks.size());
  std::vector<int> work;
  for (int i = 0; i < std::ssize(cfg.code); ++i)
    if (marked(i))
      work.push_back(cfg.blockOf[i]);
  while (!work.empty()) {
    int id = work.back();
    work.pop_back();
    if (reaches[id])
      continue;
    reaches[id] = true;
    std::ranges::copy(cfg.blocks[id].predecessors, std::back_inserter(work));
  }
  return reaches;
}

class Divergence {
public:
  Divergence(const Analyses &analyses, const std::vector<bool> &publishing,
             const std::vector<bool> &varyingLoads)
      : analyses(analyses), cfg(analyses.cfg), varyingLoads(varyingLoads),
        reachesStore(blocksReaching(cfg, [&](int i) { return publishing[i]; })),
        reachesBarrier(blocksReaching(cfg, [&](int i) { return isBarrier(i); })),
        inRegion(cfg.blocks.size()), divergent(cfg.blocks.size()) {
    findMeetingPoints();
  }

  bool run() {
    auto apply = [&](Varying &state, int i) { step(state, i); };
    for (bool grew = true; grew && !found;) {
      grew = false;
      visitForward(cfg, solveForward(cfg, atEntry(), apply), apply,
                   [&](const Varying &state, int i) {
                     int id = cfg.blockOf[i];
                     if (cfg.code[i].desc->isConditionalBranch() && successors[id].size() > 1 &&
                         !divergent[id] && readsVarying(state, i)) {
                       markRegion(id);
                       grew = true;
                     }
                   });
    }
    return found;
  }

private:
  bool isBarrier(int index) const { return cfg.code[index].desc->isHardwareBarrier(); }

  /// A wave that leaves for where no store and no barrier is left just drops out.
  void findMeetingPoints() {
    int end = static_cast<int>(cfg.blocks.size());
    successors.resize(end + 1);
    for (int id : cfg.order) {
      std::ranges::copy_if(cfg.blocks[id].successors, std::back_inserter(successors[id]),
                           [&](int next) { return reachesStore[next] || reachesBarrier[next]; });
      if (successors[id].empty())
        successors[id].push_back(end);
    }
    meetingPoint = immediateDominators(reversed(successors), end);
    // A loop that waves leave only by dropping out has no way to the end, and so no meeting points.
    Digraph withWaysOut = successors;
    for (int id : cfg.order)
      if (meetingPoint[id] < 0 && successors[id].size() < cfg.blocks[id].successors.size())
        withWaysOut[id].push_back(end);
    meetingPoint = immediateDominators(reversed(withWaysOut), end);
  }

  void markRegion(int branch) {
    divergent[branch] = true;
    std::set<int> seen{meetingPoint[branch], static_cast<int>(cfg.blocks.size())};
    for (std::vector<int> work = successors[branch]; !work.empty();) {
      int id = work.back();
      work.pop_back();
      if (!seen.insert(id).second)
        continue;
      inRegion[id] = true;
      for (int i = cfg.blocks[id].begin; i < cfg.blocks[id].end; ++i)
        found = found || (isBarrier(i) && reachesStore[branch]);
      std::ranges::copy(successors[id], std::back_inserter(work));
    }
  }

  Varying atEntry() const {
    Varying state;
    state.registers.add({reg::Vgpr0, reg::Sgpr0});
    // The launch gives the scalars from here on a value of the wave's own, or none.
    int first = perWaveSgprs(analyses.function).first;
    state.registers.add({first, reg::Exec - first});
    state.registers.add({reg::Scc, 1});
    return state;
  }

  bool readsVarying(const Varying &state, int index) const {
    const Instruction &instruction = cfg.code[index];
    const InstructionDesc &desc = *instruction.desc;
    return std::ranges::any_of(instruction.operands, [&](const Operand &operand) {
      // A last wave that is not full has other bits in EXEC, but the same in each of its lanes.
      if (operand.reads && operand.regs.overlaps(ExecPair))
        return !analyses.fullExec[index] || (operand.role != Role::Hidden && !maskLogicOf(desc));
      return operand.reads && state.registers.hasAny(operand.regs);
    });
  }

  bool resultVaries(const Varying &state, int index) const {
    const InstructionDesc &desc = *cfg.code[index].desc;
    bool unknown = (desc.kind() == Kind::Fence && !desc.is(Opcode::GetPc)) ||
                   (desc.has(CrossesLanes) && !desc.is(Opcode::ReadFirstLane));
    return unknown || desc.has(DependsOnLane) || varyingLoads[index] || readsVarying(state, index);
  }

  void step(Varying &state, int index) const {
    const Instruction &instruction = cfg.code[index];
    const InstructionDesc &desc = *instruction.desc;
    bool varies = resultVaries(state, index), apart = inRegion[cfg.blockOf[index]];
    bool fixedLane = (desc.is(Opcode::ReadLane) || desc.is(Opcode::WriteLane)) &&
                     desc.arguments[1].type == Argument::Type::Constant;
    if (fixedLane && desc.is(Opcode::WriteLane)) {
      std::pair lane{instruction.operands[0].regs.first, desc.arguments[1].value};
      std::optional<size_t> source = desc.arguments[0].operand;
      state.uniformLanes.erase(lane);
      if (!apart && !(source && state.registers.hasAny(instruction.operands[*source].regs)))
        state.uniformLanes.insert(lane);
      state.registers.add(instruction.operands[0].regs);
      return;
    }
    if (fixedLane)
      varies = !state.uniformLanes.contains(
          {instruction.operands[1].regs.first, desc.arguments[1].value});
    for (const Operand &result : instruction.operands) {
      if (!result.writes)
        continue;
      if (varies || apart)
        state.registers.add(result.regs);
      else
        state.registers.remove(result.regs);
      if (result.isVector())
        state.uniformLanes.erase(state.uniformLanes.lower_bound({result.regs.first, INT64_MIN}),
                                 state.uniformLanes.lower_bound({result.regs.end(), INT64_MIN}));
    }
  }

  const Analyses &analyses;
  const Cfg &cfg;
  const std::vector<bool> &varyingLoads;
  /// These are by block.
  std::vector<bool> reachesStore, reachesBarrier, inRegion, divergent;
  std::vector<int> meetingPoint;
  Digraph successors;
  bool found = false;
};

} // namespace

bool mayEndAheadOfBarrier(const Analyses &analyses, const std::vector<bool> &publishing,
                          const std::vector<bool> &varyingLoads) {
  bool hasBarrier = std::ranges::any_of(
      analyses.function.code, [](const Instruction &i) { return i.desc->isHardwareBarrier(); });
  return hasBarrier && Divergence(analyses, publishing, varyingLoads).run();
}

bool mayMeetAtDifferentBarriers(const Analyses &analyses, const std::vector<bool> &varyingLoads) {
  std::vector<bool> barriers;
  for (const Instruction &instruction : analyses.function.code)
    barriers.push_back(instruction.desc->isHardwareBarrier());
  return mayEndAheadOfBarrier(analyses, barriers, varyingLoads);
}

} // namespace gcnweave
