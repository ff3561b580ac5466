// Follows one lane. Its state is the set of values that its bit may have in each SGPR pair, kept
// as a few partial assignments, so that "off now, but on in the saved mask" is not lost.
#include "analysis/values/lanes.h"

#include "ir/lowering.h"

#include <algorithm>
#include <ranges>

namespace gcnweave {
namespace {

constexpr size_t MostCases = 16;
constexpr uint64_t bitOf(int r) { return uint64_t{1} << ((r - reg::Sgpr0) / 2); }
constexpr uint64_t ExecBit = bitOf(reg::Exec);

struct Case {
  uint64_t ones = 0;
  uint64_t zeros = 0;

  bool covers(const Case &other) const {
    return (ones & ~other.ones) == 0 && (zeros & ~other.zeros) == 0;
  }
  void set(uint64_t bit, bool value) {
    ones = value ? ones | bit : ones & ~bit;
    zeros = value ? zeros & ~bit : zeros | bit;
  }
  /// Narrows the case to this value; false if it has the other.
  bool assume(uint64_t bit, bool value) {
    bool possible = ((value ? zeros : ones) & bit) == 0;
    set(bit, value);
    return possible;
  }
};

struct Lane {
  std::vector<Case> cases;

  bool add(Case added) {
    if (std::ranges::any_of(cases, [&](const Case &c) { return c.covers(added); }))
      return false;
    if (cases.size() >= MostCases) {
      auto shared = [&](const Case &c) {
        uint64_t same = (c.ones & added.ones) | (c.zeros & added.zeros);
        return std::popcount(same) + ((same & ExecBit) != 0 ? 64 : 0);
      };
      const Case &nearest = *std::ranges::max_element(cases, {}, shared);
      added = {nearest.ones & added.ones, nearest.zeros & added.zeros};
    }
    std::erase_if(cases, [&](const Case &c) { return added.covers(c); });
    cases.push_back(added);
    return true;
  }
  bool join(const Lane &other) {
    bool changed = false;
    for (const Case &c : other.cases)
      changed = add(c) || changed;
    return changed;
  }
};

bool assumeArgument(Case &c, const Instruction &instruction, size_t index, bool value) {
  if (index >= instruction.desc->arguments.size())
    return true;
  const Argument &argument = instruction.desc->arguments[index];
  if (argument.type != Argument::Type::Register)
    return argument.type == Argument::Type::Named || argument.value != (value ? 0 : -1);
  RegRange regs = instruction.operands[*argument.operand].regs;
  return regs.count != 2 || c.assume(bitOf(regs.first), value);
}

uint64_t pairsOf(const Instruction &instruction, bool Operand::*role) {
  uint64_t pairs = 0;
  for (const Operand &operand : instruction.operands)
    if (operand.*role && !operand.isVector())
      for (int r = operand.regs.first; r < std::min(operand.regs.end(), reg::Scc); ++r)
        pairs |= bitOf(r);
  return pairs;
}

/// After each instruction, the pairs that can still reach EXEC. To know more would waste cases.
std::vector<uint64_t> pairsThatMatter(const Cfg &cfg) {
  std::vector<uint64_t> after(cfg.code.size()), atStart(cfg.blocks.size());
  for (bool changed = true; changed;) {
    changed = false;
    for (int id : std::views::reverse(cfg.order)) {
      uint64_t pairs = ExecBit;
      for (int next : cfg.blocks[id].successors)
        pairs |= atStart[next];
      for (int i = cfg.blocks[id].end; i-- > cfg.blocks[id].begin;) {
        after[i] = pairs;
        uint64_t written = pairsOf(cfg.code[i], &Operand::writes);
        if ((pairs & written) != 0)
          pairs = (pairs & ~written) | ExecBit |
                  (maskLogicOf(*cfg.code[i].desc) ? pairsOf(cfg.code[i], &Operand::reads) : 0);
      }
      changed = std::exchange(atStart[id], pairs) != pairs || changed;
    }
  }
  return after;
}

void step(Lane &lane, const Instruction &instruction, uint64_t matter) {
  uint64_t written =
      pairsOf(instruction, &Operand::writes) | (instruction.kind() == Kind::Call ? ~ExecBit : 0);
  if (written == 0)
    return;
  const InstructionDesc &desc = *instruction.desc;
  std::optional<int> table = maskLogicOf(desc);
  bool saves = desc.has(SavesExec);
  Lane next;
  auto add = [&](Case c) { next.add({c.ones & matter, c.zeros & matter}); };
  for (Case before : lane.cases) {
    if (!table) {
      bool comparesToZero =
          desc.kind() == Kind::Valu && desc.has(Decides) && (before.zeros & ExecBit) != 0;
      add({before.ones & ~written,
           comparesToZero ? before.zeros | written : before.zeros & ~written});
      continue;
    }
    for (int inputs = 0; inputs < 4; ++inputs) {
      Case c = before;
      bool a = inputs >= 2, b = inputs % 2 == 1, result = (*table >> inputs & 1) != 0;
      if (!assumeArgument(c, instruction, 0, a) ||
          !(saves ? c.assume(ExecBit, b) : assumeArgument(c, instruction, 1, b)))
        continue;
      c.set(bitOf(instruction.operands[0].regs.first), saves ? b : result);
      if (saves)
        c.set(ExecBit, result);
      add(c);
    }
  }
  lane = std::move(next);
}

Case laneThatIs(bool on) {
  Case lane;
  lane.set(ExecBit, on);
  return lane;
}

/// Where a lane that starts in one way is certainly in the other.
std::vector<bool> whereCertain(const Cfg &cfg, Case start, Case wanted) {
  std::vector<uint64_t> matter = pairsThatMatter(cfg);
  auto apply = [&](Lane &lane, int i) { step(lane, cfg.code[i], matter[i]); };
  std::vector<bool> certain(cfg.code.size() + 1, true);
  visitForward(cfg, solveForward(cfg, Lane{{start}}, apply), apply, [&](const Lane &lane, int i) {
    certain[i] = std::ranges::all_of(lane.cases, [&](const Case &c) { return wanted.covers(c); });
  });
  return certain;
}

} // namespace

std::vector<bool> findFullExec(const Cfg &cfg, bool isKernel) {
  if (std::ranges::none_of(cfg.code, [](auto &i) { return i.writes(ExecPair); })) {
    std::vector<bool> everywhere(cfg.code.size() + 1, isKernel);
    return everywhere;
  }
  Case on = laneThatIs(true), off = laneThatIs(false), either;
  // A partly filled wave has lanes that start off. Whole-wave code turns them on and reads them.
  bool keepsToItsThreads = isKernel && std::ranges::count(whereCertain(cfg, off, off), false) == 0;
  return whereCertain(cfg, keepsToItsThreads ? on : either, on);
}

} // namespace gcnweave
