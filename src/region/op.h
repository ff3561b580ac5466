// An instruction of a loop or a stretch, with its place in the order of the original program.
#pragma once

#include "analysis/memory/memory_order.h"
#include "analysis/timing/costs.h"
#include "region/original_waits.h"

namespace gcnweave {

struct Op {
  Instruction instruction;
  /// The instruction of the input whose line, comments and source location it takes. Only the
  /// writer asks.
  std::optional<int> origin = {};
  /// When the original runs it, in its first iteration.
  PathTime issued = 0;
  /// Of an event: what the memory rules know of it, and when the original's waits complete it.
  /// Null for an access to slots that the rules need not order.
  const Access *access = nullptr;
  Completion completed = NotCounted;
  AccessShape shape = {};
  /// Of a load: the registers that the code after the loop expects it to land in, if it is pending.
  std::optional<RegRange> expectedResult = {};
  /// Of a spill or a reload: its words of scratch, if nothing else can reach them.
  std::optional<RegRange> slots = {};
  /// Of a conditional branch: its exit.
  std::optional<size_t> exit = {};
  /// Ops that stay together share a number. Those of a flattened guard that run under its mask
  /// share it with the two that narrow and restore EXEC, so to all other ops EXEC never changes.
  /// Those of an enclosed skip share it with their branch.
  int bundle = 0;
  /// Its bundle sets EXEC from a copy, and so does the same wherever it runs.
  bool bringsItsMask = false;
  /// In a stretch: some lanes may be off.
  bool isMasked = false;
  /// It runs under a mask, and its result also counts as read, for the sake of the other lanes.
  bool keepsLanes = false;
  /// By operand: the virtual register of a scalar temporary that has yet to be placed, or 0. The
  /// operand still names the original's SGPRs, which is what costs and hazards go by.
  std::array<int, Operands::Capacity> temporaries = {};

  const InstructionDesc &desc() const { return *instruction.desc; }
  /// These two take one of the operands of `instruction`.
  bool isTemporary(const Operand &operand) const {
    return temporaries[&operand - instruction.operands.begin()] != 0;
  }
  /// The registers that dependences and liveness go by.
  RegRange identityOf(const Operand &operand) const {
    int temporary = temporaries[&operand - instruction.operands.begin()];
    return temporary != 0 ? RegRange{temporary, 1} : operand.regs;
  }
  /// A transform may move it, split it or drop it, with no regard to its neighbours.
  bool standsAlone() const { return instruction.asmBlock == 0 && bundle == 0 && !keepsLanes; }
  /// It may go if nothing reads its results. No later write replaces a lane that has no thread.
  bool onlyComputes() const {
    return desc().isAlu() && standsAlone() && !instruction.writes(ExecPair) &&
           !desc().is(Opcode::WriteLane);
  }
  bool hasAllLanes() const { return bundle == 0 && !isMasked; }
  /// It is the branch of an enclosed skip.
  bool skips() const { return bundle != 0 && desc().kind() == Kind::Branch; }
  /// An exit, or the jump back to the top.
  bool steersLoop() const { return bundle == 0 && desc().kind() == Kind::Branch; }
  /// Its bundle puts back what it writes to that register.
  bool onlyBorrows(int r) const { return bundle != 0 && ExecPair.contains(r); }
  /// Of all lanes that are on in the loop.
  bool isCopy() const { return desc().valu().copy && bundle == 0 && !keepsLanes; }
};

/// A register is free while the loop runs. Its value waits in scratch, or is computed again.
struct Eviction {
  std::optional<Instruction> store;
  Instruction restore;
  /// How much the kernel then needs.
  int scratchBytes = 0;
};

/// The SGPRs that scalar temporaries may take.
struct ScalarPool {
  /// A pair goes by its first register.
  std::vector<int> singles, pairs;

  const std::vector<int> &of(int words) const { return words == 1 ? singles : pairs; }
};

/// Where a conditional branch leaves the loop's path for. That may be one of the loop's other
/// blocks, which stay as they are.
struct ExitEdge {
  int destination;
  Condition condition;
  bool leavesIfZero;
  /// The registers that are live there.
  RegSet needed = {};
};

} // namespace gcnweave
