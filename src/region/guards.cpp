// Each bundle is `s_and_saveexec_b64`, work, and an instruction that restores EXEC. A new bundle
// starts where a load's result is first used. Between two of them, `s_or_saveexec_b64` keeps the
// mask in the pair that held EXEC. A masked write of a value that outlives the guard also reads it,
// for the sake of the lanes that are off.
#include "region/guards.h"

#include "analysis/cfg/idle_work.h"
#include "mc/builder.h"

namespace gcnweave {
namespace {

bool names(const Instruction &instruction, RegRange registers) {
  return instruction.reads(registers) || instruction.writes(registers);
}

class Flattener {
public:
  Flattener(const Analyses &analyses, const Liveness &liveness, std::span<const int> path,
            Guard guard)
      : analyses(analyses), path(path), guard(std::move(guard)),
        saved(at(this->guard.open).operands[0].regs),
        liveBefore(liveness.before(path[this->guard.open])),
        liveAfter(liveness.before(path[this->guard.close] + 1)) {}

  std::optional<Guard> run() {
    if (!isRestoredAtClose() || !collectWork())
      return std::nullopt;
    loadInPlaceOfCopies();
    if (!keepLanesThatAreOff())
      return std::nullopt;
    writeBundles();
    std::ranges::copy(trailing, std::back_inserter(guard.parts));
    return std::move(guard);
  }

private:
  const Instruction &at(int place) const { return analyses.cfg.code[path[place]]; }

  bool isRestoredAtClose() const {
    const Instruction &close = at(guard.close);
    return close.desc->is(Opcode::Or64) && close.operands[0].regs == ExecPair &&
           close.reads(ExecPair) && close.reads(saved) && !liveAfter.hasAny(saved) &&
           !liveAfter.has(reg::Scc) && close.asmBlock == 0 && at(guard.open).asmBlock == 0;
  }

  bool collectWork() {
    for (int place = guard.open + 1; place < guard.close; ++place) {
      const Instruction &instruction = at(place);
      if (instruction.desc->isConditionalBranch()) {
        if (!idleWorkSkippedBy(analyses.cfg, path[place]) ||
            instruction.successor(path[place], true) != path[guard.close] ||
            instruction.successor(path[place], false) != path[place + 1])
          return false;
      } else if (!instruction.desc->is(Opcode::Branch)) {
        if (!isIdleWithoutLanes(instruction) || instruction.asmBlock != 0 ||
            names(instruction, saved) || instruction.desc->has(Exchanges))
          return false;
        if (instruction.kind() != Kind::Wait && instruction.kind() != Kind::Nop)
          work.push_back({instruction, place});
      }
    }
    return !work.empty();
  }

  ptrdiff_t countWork(bool (Instruction::*uses)(RegRange) const, int r) const {
    return std::ranges::count_if(
        work, [&](const GuardPart &part) { return (part.instruction.*uses)({r, 1}); });
  }

  /// Whether the register gets one value in the guard, from a load ahead of `place`, and has no
  /// other use.
  bool onlyReceivesLoad(int r, int place) const {
    return !liveBefore.has(r) && !liveAfter.has(r) && countWork(&Instruction::writes, r) == 1 &&
           std::ranges::any_of(work, [&](const GuardPart &part) {
             return part.place < place && part.instruction.desc->isMemory() &&
                    part.instruction.writes({r, 1}) && !part.instruction.reads({r, 1});
           });
  }

  /// A masked copy of a loaded word needs no mask, if the load lands on the copy's old value.
  void loadInPlaceOfCopies() {
    for (size_t i = 0; i < work.size();) {
      const GuardPart &part = work[i];
      bool isCopy =
          part.instruction.desc->is(Opcode::VectorMove) && part.instruction.desc->valu().copy;
      int to = part.instruction.operands[0].regs.first;
      int from = isCopy ? part.instruction.operands[1].regs.first : to;
      if (!isCopy || !onlyReceivesLoad(from, part.place) || !liveAfter.has(to) ||
          countWork(&Instruction::writes, to) > 1 || countWork(&Instruction::reads, to) > 0) {
        ++i;
        continue;
      }
      guard.parts.push_back({makeCopy(from, to, analyses.target), part.place});
      trailing.push_back(part);
      liveBefore.add({from, 1});
      liveAfter.add({from, 1});
      work.erase(work.begin() + static_cast<ptrdiff_t>(i));
    }
  }

  bool keepLanesThatAreOff() {
    RegSet defined = liveBefore;
    for (GuardPart &part : work)
      for (Operand &operand : part.instruction.operands) {
        if (operand.writes && liveAfter.hasAny(operand.regs)) {
          if (!reg::isVgpr(operand.regs.first))
            return false;
          operand.reads = true;
          // The other words of a tuple are read with it, and so need some value.
          for (int r = operand.regs.first; r < operand.regs.end(); ++r)
            if (!defined.has(r))
              guard.parts.push_back({makeZero(r, analyses.target), part.place});
        }
        if (operand.writes)
          defined.add(operand.regs);
      }
    return true;
  }

  void writeBundles() {
    auto make = [&](Opcode opcode, std::initializer_list<RegRange> registers) {
      InstructionBuilder builder(analyses.target, opcode);
      for (RegRange range : registers)
        builder.add(range);
      return builder.build().value();
    };
    int bundle = bundleAt(guard.open);
    guard.parts.push_back({at(guard.open), guard.open, bundle});
    RegSet pending;
    for (const GuardPart &part : work) {
      const Operands &operands = part.instruction.operands;
      if (std::ranges::any_of(operands, [&](const Operand &o) { return pending.hasAny(o.regs); })) {
        guard.parts.push_back({make(Opcode::OrSaveExec, {saved, saved}), guard.close, bundle});
        bundle = bundleAt(part.place);
        guard.parts.push_back({make(Opcode::AndSaveExec, {saved, saved}), guard.open, bundle});
        pending = {};
      }
      guard.parts.push_back({part.instruction, part.place, bundle});
      if (part.instruction.desc->isMemory() && operands[0].writes)
        pending.add(operands[0].regs);
    }
    guard.parts.push_back({make(Opcode::Or64, {ExecPair, ExecPair, saved}), guard.close, bundle});
  }

  const Analyses &analyses;
  std::span<const int> path;
  Guard guard;
  /// Where the original keeps EXEC meanwhile.
  RegRange saved;
  RegSet liveBefore, liveAfter;
  /// What runs under the mask, and what follows it.
  std::vector<GuardPart> work, trailing;
};

} // namespace

std::optional<Guard> flattenGuard(const Analyses &analyses, const Liveness &liveness,
                                  std::span<const int> path, int open) {
  if (!analyses.cfg.code[path[open]].desc->is(Opcode::AndSaveExec) ||
      !analyses.fullExec[path[open]])
    return std::nullopt;
  auto close = std::find_if(path.begin() + open + 1, path.end(),
                            [&](int index) { return analyses.cfg.code[index].writes(ExecPair); });
  if (close == path.end())
    return std::nullopt;
  return Flattener(analyses, liveness, path, {open, static_cast<int>(close - path.begin())}).run();
}

std::vector<Guard> flattenGuards(const Analyses &analyses, const Liveness &liveness,
                                 const Loop &loop) {
  std::vector<Guard> guards;
  for (int place = 0; analyses.fullExec[loop.path.front()] && place < std::ssize(loop.path);
       ++place) {
    if (!analyses.cfg.code[loop.path[place]].writes(ExecPair) ||
        analyses.waterfalls.idle.contains(loop.path[place]))
      continue;
    std::optional<Guard> guard = flattenGuard(analyses, liveness, loop.path, place);
    if (!guard)
      return {};
    place = guards.emplace_back(std::move(*guard)).close;
  }
  return guards;
}

Guard workOfWaterfall(const Analyses &analyses, std::span<const int> path, int branch) {
  const Cfg &cfg = analyses.cfg;
  int length = path[branch] - cfg.code[path[branch]].target;
  Guard waterfall{branch - length, branch + 1};
  for (int place = waterfall.open; place < branch; ++place)
    if (!analyses.waterfalls.idle.contains(path[place]))
      waterfall.parts.push_back({cfg.code[path[place]], place});
  return waterfall;
}

std::vector<Guard> withWaterfalls(std::vector<Guard> guards, const Analyses &analyses,
                                  const Loop &loop) {
  for (int branch = 0; branch + 1 < std::ssize(loop.path); ++branch)
    if (analyses.waterfalls.branches.contains(loop.path[branch]))
      guards.push_back(workOfWaterfall(analyses, loop.path, branch));
  std::ranges::sort(guards, {}, &Guard::open);
  return guards;
}

} // namespace gcnweave
