#include "analysis/sync/hazards.h"

#include <algorithm>

namespace gcnweave {

void RecentInstructions::pass(int waitStates) {
  if (waitStates == 0)
    return;
  for (Entry &entry : entries)
    entry = {entry.instruction, entry.distance + waitStates, entry.reach, false};
  std::erase_if(entries, [](const Entry &entry) { return entry.distance >= entry.reach; });
}

void RecentInstructions::step(const Instruction &instruction) {
  constexpr int LongestClause = 19;
  int waitStates = instruction.desc->waitStates;
  if (waitStates == 0)
    return;
  mostPasses = std::max(mostPasses, instruction.desc->matrix().passes);
  Kind kind = instruction.kind();
  for (Entry &entry : entries) {
    entry.distance += waitStates;
    entry.inClause =
        entry.inClause && entry.instruction->kind() == kind && entry.distance < LongestClause;
  }
  std::erase_if(entries, [](const Entry &e) { return e.distance >= e.reach && !e.inClause; });
  bool inClause = kind == Kind::VectorMemory || kind == Kind::ScalarMemory;
  if (int reach = hazardReach(instruction); reach > 0 || inClause)
    entries.push_back({&instruction, 0, reach, inClause});
}

bool RecentInstructions::join(const RecentInstructions &other) {
  bool changed = other.mostPasses > mostPasses;
  mostPasses = std::max(mostPasses, other.mostPasses);
  for (const Entry &theirs : other.entries) {
    auto ours = std::ranges::find_if(entries, [&](const Entry &e) {
      return e.instruction == theirs.instruction && e.distance <= theirs.distance &&
             (e.inClause || !theirs.inClause);
    });
    if (ours == entries.end()) {
      entries.push_back(theirs);
      changed = true;
    }
  }
  return changed;
}

int RecentInstructions::reach() const {
  int most = 0;
  for (const Entry &entry : entries)
    most = std::max({most, entry.reach - entry.distance, entry.inClause ? 1 : 0});
  return most;
}

bool RecentInstructions::isCoveredBy(const RecentInstructions &other) const {
  return std::ranges::all_of(entries, [&](const Entry &ours) {
    return std::ranges::any_of(other.entries, [&](const Entry &theirs) {
      return isSameOperation(*ours.instruction, *theirs.instruction) &&
             theirs.distance <= ours.distance && (theirs.inClause || !ours.inClause);
    });
  });
}

Hazard RecentInstructions::clauseHazard(const Instruction &next) const {
  const Instruction *load = nullptr;
  std::vector<const Instruction *> run{&next};
  for (const Entry &entry : entries)
    if (entry.inClause && entry.instruction->kind() == next.kind()) {
      run.push_back(entry.instruction);
      load = entry.instruction->find(Role::Result) ? entry.instruction : load;
    }
  bool broken = next.desc->memory().stores != 0;
  for (const Instruction *writer : run)
    if (const Operand *result = writer->find(Role::Result))
      for (const Instruction *reader : run)
        broken = broken || reader->reads(result->regs);
  return {load, &next, ReplayedClause.name, load && broken ? 1 : 0, true};
}

/// The two rules in which a VALU result reaches memory past a third instruction.
Hazard RecentInstructions::throughThird(const Entry &writer, const Instruction &next,
                                        Arch arch) const {
  const Operand &result = writer.instruction->operands[0];
  if (writer.instruction->kind() != Kind::Valu || !result.isVector() || !next.reads(result.regs))
    return {};
  for (const Entry &third : entries) {
    const InstructionDesc &desc = *third.instruction->desc;
    if (third.distance >= writer.distance)
      continue;
    if (arch == Arch::Gfx90a && desc.info.pipeline == Pipeline::Dgemm)
      return {writer.instruction, &next, ValuDgemmMemory.name, 2 - writer.distance, true};
    if (arch == Arch::Gfx908 && writer.distance < 2 && desc.isAgprMove())
      return {writer.instruction, &next, ValuAgprMoveMemory.name, 1, true};
  }
  return {};
}

/// LLVM looks only at the nearest MFMA that writes a register.
bool RecentInstructions::isShadowed(const Entry &entry) const {
  return entry.instruction->kind() == Kind::Mfma &&
         std::ranges::any_of(entries, [&](const Entry &nearer) {
           return nearer.distance < entry.distance && nearer.instruction->kind() == Kind::Mfma &&
                  nearer.instruction->writes(entry.instruction->operands[0].regs);
         });
}

int RecentInstructions::missingBefore(const Instruction &next, const Target &target,
                                      std::vector<Hazard> *found) const {
  int missing = 0;
  auto note = [&](const Hazard &hazard) {
    missing = std::max(missing, hazard.missing);
    if (found && hazard.missing > 0)
      found->push_back(hazard);
  };
  if (next.operands.size() == 0 && !next.desc->is(Opcode::SetRegister))
    return 0;
  Kind kind = next.kind();
  for (const Entry &entry : entries) {
    HazardNeed need = hazardBetween(*entry.instruction, next, target);
    // On gfx908 LLVM takes the passes of the longest MFMA that it meets on any way back.
    if (need.waitStates > 0 && entry.instruction->desc->matrix().onlyAgprResults &&
        kind == Kind::Valu)
      need.waitStates += mostPasses - entry.instruction->desc->matrix().passes;
    if (need.waitStates > entry.distance)
      note({entry.instruction, &next, need.rule, need.waitStates - entry.distance,
            need.confirmed > entry.distance && !isShadowed(entry)});
    if (kind == Kind::VectorMemory || kind == Kind::Lds)
      note(throughThird(entry, next, target.arch));
  }
  if (!target.xnackOff && (kind == Kind::VectorMemory || kind == Kind::ScalarMemory))
    note(clauseHazard(next));
  return missing;
}

BlockStates<RecentInstructions> solveHazards(const Cfg &cfg) {
  return solveForward(cfg, RecentInstructions{},
                      [&](RecentInstructions &state, int i) { state.step(cfg.code[i]); });
}

const HazardRule *brokenRegisterRule(const Instruction &instruction, const Target &target,
                                     const RegSet &used) {
  if (const Operand *amount = shiftAmountOf(instruction)) {
    int next = amount->regs.first + 1;
    if (isRiskyShiftAmount(amount->regs.first, target) && !(reg::isVgpr(next) && used.has(next)))
      return &ShiftAmountRegister;
  }
  if (!instruction.desc->has(EarlyClobber) || instruction.desc->isMemory())
    return nullptr;
  RegRange result = instruction.operands[0].regs;
  for (const Operand &source : instruction.operands)
    if (source.role != Role::Result && source.regs.overlaps(result) &&
        (source.role != Role::SrcC || source.regs != result))
      return &ResultOverlapsSource;
  return nullptr;
}

std::vector<Hazard> findHazards(const Cfg &cfg, const Target &target) {
  RegSet used;
  for (const Instruction &instruction : cfg.code)
    for (const Operand &operand : instruction.operands)
      used.add(operand.regs);
  std::vector<Hazard> found;
  visitForward(
      cfg, solveHazards(cfg), [&](RecentInstructions &state, int i) { state.step(cfg.code[i]); },
      [&](const RecentInstructions &state, int i) {
        const Instruction &next = cfg.code[i];
        state.missingBefore(next, target, &found);
        // LLVM 22 knows the shift fault on gfx90a alone.
        if (const HazardRule *rule = brokenRegisterRule(next, target, used))
          found.push_back({&next, &next, rule->name, 0,
                           rule == &ShiftAmountRegister && target.arch == Arch::Gfx90a});
      });
  return found;
}

} // namespace gcnweave
