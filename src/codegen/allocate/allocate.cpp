// Finds where each register is live in the expanded code, epilogues included, has the groups
// packed, and adds the copies that bring values in and out of the loop.
#include "codegen/allocate/allocate.h"

#include "codegen/allocate/assignment.h"
#include "codegen/allocate/parallel_copy.h"
#include "support/timed_phase.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace gcnweave {
namespace {

class Allocator {
public:
  Allocator(const FunctionContext &function, RegisterCounts budget, const LoweredBody &body,
            Code &code)
      : function(function), target(function.analyses.target), budget(budget), body(body),
        code(code), segments{&code.prologue, &code.steadyState} {
    for (Segment &epilogue : code.epilogues)
      segments.push_back(&epilogue);
  }

  bool run() {
    if (!body.groups.empty()) {
      findLiveRanges();
      if (isOverfull() && std::exchange(sparesClauses, false))
        findLiveRanges();
      if (isOverfull())
        return false;
      placeOf =
          assignRegisters({target, function.costs, budget}, body.groups, ranges).value_or(placeOf);
      if (placeOf.empty() || !substitute() || !addEdgeCopies())
        return false;
    }
    addEvictions();
    code.registers = function.resources.used;
    for (const Segment *segment : segments)
      for (const Item &item : segment->items) {
        code.registers.cover(item.op.instruction);
        // A shift that kept its register is safe only while the next one is in use elsewhere.
        if (brokenRegisterRule(item.op.instruction, target, function.usedOutside) ==
            &ShiftAmountRegister)
          return false;
      }
    return true;
  }

private:
  /// The places of the first segments. The epilogues follow.
  enum : uint8_t { Prologue, SteadyState, FirstEpilogue };
  /// A register's last use, while it is not live.
  static constexpr int Dead = -1;

  /// Marks where registers are live in a segment, and returns those that are live at its start.
  /// Item i reads at the segment's start + 2i + 1, and writes one later.
  std::vector<int> markLiveRanges(size_t index, const std::vector<int> &liveAtEnd) {
    const std::vector<Item> &items = segments[index]->items;
    int time = starts[index + 1] - 1, runEnd = 0;
    std::vector<int> until(body.registerLimit, Dead);
    auto use = [&](int r) { until[r] = until[r] == Dead ? time + 1 : until[r]; };
    std::ranges::for_each(liveAtEnd, use);
    for (const Item &item : std::views::reverse(items)) {
      const Instruction &instruction = item.op.instruction;
      time -= 2;
      if (item.epilogue)
        std::ranges::for_each(epilogueNeeds[*item.epilogue], use);
      for (const Operand &o : instruction.operands)
        for (int r = o.regs.first; o.writes && o.isVector() && r < o.regs.end(); ++r)
          ranges.busy[r].set(instruction.desc->has(EarlyClobber) ? time : time + 1,
                             std::max(std::exchange(until[r], Dead), time + 2));
      // A later load of the same run must not land on an address, or a nop has to part them.
      runEnd = instruction.kind() == Kind::VectorMemory && sparesClauses
                   ? std::max(runEnd, time + 1)
                   : 0;
      for (const Operand &o : instruction.operands)
        for (int r = o.regs.first; o.reads && o.isVector() && r < o.regs.end(); ++r) {
          use(r);
          until[r] = reg::isVirtual(r) ? std::max(until[r], runEnd) : until[r];
        }
      if (const Operand *amount = shiftAmountOf(instruction))
        ranges.isShiftAmount[amount->regs.first] = true;
    }
    std::vector<int> liveAtStart;
    for (int r = 0; r < body.registerLimit; ++r)
      if (until[r] != Dead) {
        ranges.busy[r].set(starts[index], std::max(starts[index], until[r]));
        liveAtStart.push_back(r);
      }
    return liveAtStart;
  }

  void findLiveRanges() {
    starts = {0};
    epilogueNeeds.clear();
    for (const Segment *segment : segments)
      starts.push_back(starts.back() + 2 * static_cast<int>(segment->items.size()) + 2);
    ranges.steadyState = starts[SteadyState];
    ranges.end = starts.back();
    ranges.isShiftAmount.resize(body.registerLimit);
    ranges.busy.assign(body.registerLimit, llvm::BitVector(starts.back()));
    for (int r = 0; r < reg::Sgpr0; ++r)
      if (body.reserved.has(r) || !mayWrite(r))
        ranges.busy[r].set(0, starts.back());
    for (size_t epilogue = 0; epilogue < code.epilogues.size(); ++epilogue) {
      std::vector<int> leaving;
      for (const RegisterBinding &binding : body.exits[code.epilogues[epilogue].exit].live)
        leaving.push_back(binding.inLoop);
      epilogueNeeds.push_back(markLiveRanges(FirstEpilogue + epilogue, leaving));
    }
    // The second walk knows what the next trip needs.
    std::vector<int> liveAtTop = markLiveRanges(SteadyState, {});
    if (!body.runsOnce)
      liveAtTop = markLiveRanges(SteadyState, liveAtTop);
    markLiveRanges(Prologue, liveAtTop);
    for (const RegisterBinding &binding : body.entry)
      ranges.busy[binding.inLoop].set(0, 1);
  }

  bool mayWrite(int r) const {
    return function.writable.has(r) &&
           (reg::isVgpr(r) ? r < budget.vgprs : r - reg::Agpr0 < budget.agprs);
  }

  /// Whether more is live at some time than any packing could hold.
  bool isOverfull() const {
    std::vector<int> inVgprs(starts.back() + 1), inAll(starts.back() + 1);
    auto count = [&](int r, bool needsVgpr) {
      const llvm::BitVector &busy = ranges.busy[r];
      for (int begin = busy.find_first(); begin >= 0;) {
        int end = busy.find_next_unset(begin);
        end = end < 0 ? ranges.end : end;
        for (auto [time, change] : {std::pair{begin, 1}, {end, -1}}) {
          inAll[time] += change;
          inVgprs[time] += needsVgpr ? change : 0;
        }
        begin = busy.find_first_in(end, ranges.end);
      }
    };
    for (int r = 0; r < budget.vgprs; ++r)
      count(r, true);
    for (int r = 0; r < budget.agprs; ++r)
      count(reg::Agpr0 + r, false);
    for (const Group &group : body.groups)
      for (int r = group.regs.first; r < group.regs.end(); ++r)
        count(r, group.banks == VgprBank);
    auto peakOf = [](std::vector<int> &changes) {
      std::partial_sum(changes.begin(), changes.end(), changes.begin());
      return std::ranges::max(changes);
    };
    return peakOf(inVgprs) > budget.vgprs || peakOf(inAll) > budget.vgprs + budget.agprs;
  }

  bool substitute() {
    for (Segment *segment : segments)
      for (Item &item : segment->items) {
        Instruction &instruction = item.op.instruction;
        for (Operand &operand : instruction.operands)
          operand.regs.first = placeOf[operand.regs.first];
        if (!item.op.isCopy())
          continue;
        int to = instruction.operands[0].regs.first, from = instruction.operands[1].regs.first;
        if (!canCopy(to, from, target))
          return false;
        if (Instruction copy = makeCopy(to, from, target);
            !instruction.desc->is(copy.desc->info.opcode)) {
          copy.asmBlock = instruction.asmBlock;
          instruction = copy;
        }
      }
    return true;
  }

  std::optional<std::vector<Item>> copiesFor(const std::vector<RegisterBinding> &bindings,
                                             bool entering) {
    std::vector<Move> moves;
    RegSet taken = body.reserved;
    for (const RegisterBinding &binding : bindings) {
      Move move{binding.physical, placeOf[binding.inLoop]};
      moves.push_back(entering ? Move{move.from, move.to} : move);
      taken.add({move.to, 1});
      taken.add({move.from, 1});
    }
    std::optional<int> spare;
    for (int r = 0; !spare && r < budget.vgprs; ++r)
      if (!taken.has(r) && mayWrite(r))
        spare = r;
    std::optional<std::vector<Move>> sequence = sequenceMoves(moves, spare, target);
    if (!sequence)
      return std::nullopt;
    std::vector<Item> items;
    for (Move move : *sequence)
      items.push_back({{makeCopy(move.to, move.from, target)}});
    return items;
  }

  bool addEdgeCopies() {
    for (Segment *segment : segments) {
      if (segment == &code.steadyState)
        continue;
      bool entering = segment == &code.prologue;
      auto copies = copiesFor(entering ? body.entry : body.exits[segment->exit].live, entering);
      if (!copies)
        return false;
      segment->items.insert(entering ? segment->items.begin() : segment->items.end(),
                            copies->begin(), copies->end());
    }
    return true;
  }

  void addEvictions() {
    std::vector<Item> stores;
    // A value that is computed again may need one that was evicted after it.
    for (const Eviction &eviction : std::views::reverse(body.evictions)) {
      if (eviction.store)
        stores.push_back({{*eviction.store}});
      for (Segment &epilogue : code.epilogues)
        epilogue.items.push_back({{eviction.restore}});
      code.scratchBytes = std::max(code.scratchBytes, eviction.scratchBytes);
    }
    code.prologue.items.insert(code.prologue.items.begin(), stores.begin(), stores.end());
  }

  const FunctionContext &function;
  const Target &target;
  RegisterCounts budget;
  const LoweredBody &body;
  Code &code;
  std::vector<Segment *> segments;
  std::vector<int> starts, placeOf;
  std::vector<std::vector<int>> epilogueNeeds;
  LiveRanges ranges;
  /// Spends registers to save the nops between loads.
  bool sparesClauses = !target.xnackOff;
};

} // namespace

bool allocate(const FunctionContext &function, RegisterCounts budget, const LoweredBody &body,
              Code &code) {
  TimedPhase phase("register allocation");
  return Allocator(function, budget, body, code).run();
}

} // namespace gcnweave
