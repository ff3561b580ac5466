// A register's life is cut into segments, each within one block. Segments that an edge or an
// operand ties together form a group, which the allocator of loops then places. It leaves each
// group at home unless that is in the way, so few lines change.
#include "codegen/allocate/compact.h"

#include "analysis/sync/hazard_rules.h"
#include "analysis/sync/hazards.h"
#include "codegen/allocate/assignment.h"

#include <llvm/ADT/IntEqClasses.h>

#include <numeric>

namespace gcnweave {
namespace {

class Compactor {
public:
  Compactor(const FunctionContext &function, int vgprs)
      : function(function), cfg(function.analyses.cfg), used(function.resources.used.vgprs),
        vgprs(vgprs), end(readTime(static_cast<int>(cfg.code.size()))),
        entering(cfg.blocks.size(), std::vector<int>(used, None)), ofOperand(cfg.code.size()) {}

  std::optional<std::vector<Instruction>> run() {
    findSegments();
    if (mostLive() > vgprs || !makeGroups())
      return std::nullopt;
    std::optional<std::vector<int>> placeOf =
        assignRegisters({function.analyses.target, function.costs, {vgprs, 0}}, groups, ranges);
    return placeOf ? substitute(*placeOf) : std::nullopt;
  }

private:
  static constexpr int None = -1;

  /// The times [begin, end) at which a register holds one value.
  struct LiveSegment {
    int r, begin, end;
    bool isShiftAmount = false;
  };

  /// An instruction writes one later.
  static int readTime(int index) { return 2 * index; }

  int addSegment(int r, int begin) {
    segments.push_back({r, begin, begin + 1});
    tied.grow(segments.size());
    return static_cast<int>(segments.size()) - 1;
  }

  void findSegments() {
    // Spilled scalars lie in lanes that liveness knows nothing of.
    std::vector<int> forever(used, None);
    for (int r = 0; r < used; ++r)
      if (function.writtenByLane.has(r))
        segments[forever[r] = addSegment(r, 0)].end = end;
    for (int id : cfg.order) {
      RegSet live = function.liveness.before(cfg.blocks[id].begin);
      for (int r = 0; r < used; ++r)
        entering[id][r] = live.has(r) && forever[r] == None
                              ? addSegment(r, readTime(cfg.blocks[id].begin))
                              : forever[r];
    }
    for (int id : cfg.order)
      followBlock(id);
  }

  void extend(int segment, int until) {
    segments[segment].end = std::max(segments[segment].end, until);
  }

  void followBlock(int id) {
    const Block &block = cfg.blocks[id];
    std::vector<int> current = entering[id];
    std::vector<RegSet> live = function.liveness.fromOn(block.begin);
    for (int index = block.begin; index < block.end; ++index)
      followInstruction(index, live[index - block.begin], current);
    for (int next : block.successors)
      for (int r = 0; r < used; ++r)
        if (entering[next][r] != None && current[r] != None) {
          extend(current[r], readTime(block.end));
          tied.join(current[r], entering[next][r]);
        }
  }

  void followInstruction(int index, const RegSet &live, std::vector<int> &current) {
    const Instruction &instruction = cfg.code[index];
    const Operands &operands = instruction.operands;
    bool isMfma = instruction.kind() == Kind::Mfma;
    int writeTime = readTime(index) + (isMfma || instruction.desc->has(EarlyClobber) ? 0 : 1);
    // Results come last. One carries on what its register held if that matters in some lane, or if
    // it must not overlap a source in part.
    for (size_t i = operands.size(); i-- > 0;) {
      const Operand &operand = operands[i];
      if (!reg::isVgpr(operand.regs.first))
        continue;
      for (int r : operand.regs.numbers()) {
        bool carriesOn =
            operand.reads || function.writtenByLane.has(r) ||
            (live.has(r) && (!function.analyses.fullExec[index] || writeTime == readTime(index)));
        if (!carriesOn)
          current[r] = addSegment(r, writeTime);
        extend(current[r], readTime(index) + (operand.writes ? 2 : 1));
        tied.join(current[operand.regs.first], current[r]);
      }
      ofOperand[index][i] = current[operand.regs.first];
      if (&operand == shiftAmountOf(instruction))
        segments[ofOperand[index][i]].isShiftAmount = true;
    }
  }

  int mostLive() const {
    std::vector<int> live(end + 1);
    for (const LiveSegment &segment : segments) {
      ++live[segment.begin];
      --live[segment.end];
    }
    std::partial_sum(live.begin(), live.end(), live.begin());
    return std::ranges::max(live);
  }

  /// Returns false if something that has to stay lies too high.
  bool makeGroups() {
    tied.compress();
    std::vector<std::pair<int, int>> extents(tied.getNumClasses(), {used, 0});
    for (size_t id = 0; id < segments.size(); ++id) {
      auto &[lowest, highest] = extents[tied[id]];
      lowest = std::min(lowest, segments[id].r);
      highest = std::max(highest, segments[id].r);
    }
    // What the kernel starts with is in place already.
    std::set<unsigned> staying;
    for (int r = 0; r < used; ++r)
      if (entering[0][r] != None && !function.writtenByLane.has(r))
        staying.insert(tied[entering[0][r]]);
    int limit = reg::Virtual0;
    for (auto [lowest, highest] : extents) {
      bool stays = staying.contains(shifts.size());
      if (stays && highest >= vgprs)
        return false;
      shifts.push_back(stays ? 0 : limit - lowest);
      if (stays)
        continue;
      Group &group = groups.emplace_back(Group{.regs = {limit, highest - lowest + 1},
                                               .banks = VgprBank,
                                               .home = lowest,
                                               .prefersHome = true});
      if (highest > lowest && function.analyses.target.unifiedRegisters())
        group.parity = lowest % 2;
      limit = group.regs.end();
    }
    markLiveRanges(limit);
    return true;
  }

  void markLiveRanges(int limit) {
    ranges = {std::vector(limit, llvm::BitVector(end)), std::vector<bool>(limit), 0, end};
    for (int r = vgprs; r < reg::Sgpr0; ++r)
      ranges.busy[r].set();
    for (size_t id = 0; id < segments.size(); ++id) {
      int r = segments[id].r + shifts[tied[id]];
      ranges.busy[r].set(segments[id].begin, segments[id].end);
      ranges.isShiftAmount[r] = ranges.isShiftAmount[r] || segments[id].isShiftAmount;
    }
  }

  std::optional<std::vector<Instruction>> substitute(std::span<const int> placeOf) const {
    std::vector<Instruction> code(cfg.code.begin(), cfg.code.end());
    for (int index = 0; index < std::ssize(code); ++index) {
      Operands &operands = code[index].operands;
      for (size_t i = 0; i < operands.size(); ++i) {
        int &first = operands[i].regs.first;
        if (!reg::isVgpr(first))
          continue;
        if (!cfg.reaches(index) || code[index].expanded)
          return std::nullopt;
        first = placeOf[first + shifts[tied[ofOperand[index][i]]]];
      }
      if (brokenRegisterRule(code[index], function.analyses.target, RegSet::all()))
        return std::nullopt;
    }
    return code;
  }

  const FunctionContext &function;
  const Cfg &cfg;
  int used, vgprs, end;
  std::vector<LiveSegment> segments;
  llvm::IntEqClasses tied;
  /// Segments: by block and register, and by instruction and operand.
  std::vector<std::vector<int>> entering;
  std::vector<std::array<int, Operands::Capacity>> ofOperand;
  /// By class of segments: from its registers to its virtual ones.
  std::vector<int> shifts;
  std::vector<Group> groups;
  LiveRanges ranges;
};

} // namespace

std::optional<std::vector<Instruction>> compactRegisters(const FunctionContext &function,
                                                         int vgprs) {
  return Compactor(function, vgprs).run();
}

} // namespace gcnweave
