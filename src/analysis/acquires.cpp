// A backward analysis, like liveness, of the registers whose value goes on to decide something.
#include "analysis/acquires.h"

#include <ranges>

namespace gcnweave {
namespace {

struct Uses {
  /// A write under a partial EXEC replaces a value only in the lanes that are on.
  RegSet decidingOn, decidingOff;
  /// Scalar registers that anything reads. A comparison whose result is dead decides nothing.
  RegSet live;

  static Uses everything() { return {RegSet::all(), RegSet::all(), RegSet::all()}; }

  bool join(const Uses &other) {
    bool changed = decidingOn.merge(other.decidingOn);
    changed = decidingOff.merge(other.decidingOff) || changed;
    return live.merge(other.live) || changed;
  }
};

/// Floating-point instructions are those that read MODE.
bool passesIntegersOn(const Instruction &instruction) {
  const Form &form = *instruction.form;
  bool shuffles = form.kind() == Kind::Lds && form.memory().spaces() == 0;
  bool computes = !form.isMemory() && form.kind() != Kind::Mfma && !form.has(Dot);
  return shuffles || (computes && !instruction.reads({reg::Mode, 1}));
}

class AcquireFinder {
public:
  explicit AcquireFinder(const Facts &facts)
      : facts(facts), cfg(facts.cfg), atStart(cfg.blocks.size()), acquires(cfg.code.size()) {}

  std::vector<bool> run() {
    atStart[cfg.outside()] = Uses::everything();
    do {
      changed = false;
      for (int id : std::views::reverse(cfg.order))
        if (id != cfg.outside())
          walkBack(id);
    } while (changed);
    return acquires;
  }

private:
  void walkBack(int id) {
    Uses uses;
    for (int next : cfg.blocks[id].successors)
      uses.join(atStart[next]);
    for (int i = cfg.blocks[id].end - 1; i >= cfg.blocks[id].begin; --i)
      step(uses, i);
    changed = atStart[id].join(uses) || changed;
  }

  bool couldBeAtomic(int index) const {
    const Form &form = *cfg.code[index].form;
    const MemoryForm &memory = form.memory();
    if (memory.loads == 0 || facts.scratch[index])
      return false;
    if (form.has(Atomic))
      return true;
    // The scalar cache is not coherent, so a plain scalar load can see no flag.
    bool looksPlainAnyway =
        !facts.target.facts().marksWorkgroupAtomics && form.kind() == Kind::VectorMemory;
    int bytes = memory.laneBytes * std::max<int>(1, static_cast<int>(memory.offsets.size()));
    return bytes <= WidestAtomicBytes &&
           ((memory.loads & LdsSpace) != 0 || memory.coherent || looksPlainAnyway);
  }

  /// The words of scratch that a spill or a reload touches; none if its address is in a register.
  static std::vector<int> slotsOf(const Instruction &access) {
    std::vector<int> slots;
    const MemoryForm &memory = access.form->memory();
    bool computed = std::ranges::any_of(access.operands, [](const Operand &o) {
      return o.role == Role::Source && o.regs.count == 1;
    });
    for (int at = 0; !computed && at < memory.laneBytes; at += WordBytes)
      slots.push_back((memory.offsets.front() + at) / WordBytes);
    return slots;
  }

  void noteDecidingReload(const Instruction &load) {
    std::vector<int> slots = slotsOf(load);
    changed = (slots.empty() && !std::exchange(anySlotDecides, true)) || changed;
    for (int slot : slots)
      changed = decidingSlots.insert(slot).second || changed;
  }

  bool spillDecides(const Instruction &store) const {
    std::vector<int> slots = slotsOf(store);
    return anySlotDecides || (slots.empty() && !decidingSlots.empty()) ||
           std::ranges::any_of(slots, [&](int slot) { return decidingSlots.contains(slot); });
  }

  void step(Uses &uses, int index) {
    const Instruction &instruction = cfg.code[index];
    const Form &form = *instruction.form;
    if (form.kind() == Kind::Call || form.kind() == Kind::Return)
      uses = Uses::everything();
    bool setsExec = instruction.writes(ExecPair);
    if (setsExec) {
      uses.decidingOn.merge(uses.decidingOff);
      uses.decidingOff = uses.decidingOn;
    }
    bool resultDecides = setsExec || form.kind() == Kind::Branch, flagIsRead = false;
    for (const Operand &result : instruction.operands) {
      if (!result.writes)
        continue;
      resultDecides = resultDecides || uses.decidingOn.hasAny(result.regs) ||
                      (form.has(CrossesLanes) && uses.decidingOff.hasAny(result.regs));
      uses.decidingOn.remove(result.regs);
      if (result.isVector())
        continue;
      // SCC and a VALU's mask are conditions, whichever opcode sets them.
      bool isFlag =
          result.regs.first == reg::Scc || (form.kind() == Kind::Valu && result.regs.count == 2);
      flagIsRead = flagIsRead || (isFlag && form.has(Decides) && uses.live.hasAny(result.regs));
      uses.decidingOff.remove(result.regs);
      uses.live.remove(result.regs);
    }
    if (resultDecides && couldBeAtomic(index))
      acquires[index] = true;
    if (resultDecides && facts.scratch[index])
      noteDecidingReload(instruction);

    bool sourcesDecide = flagIsRead || setsExec ||
                         (resultDecides && (form.has(Decides) || passesIntegersOn(instruction)));
    bool dataDecides = facts.scratch[index] && form.has(Stores) && spillDecides(instruction);
    for (const Operand &source : instruction.operands) {
      if (!source.reads)
        continue;
      bool isCondition =
          form.has(Decides) &&
          (source.regs.first == reg::Scc ||
           (instruction.operands[0].isVector() && !source.isVector() && source.regs.count == 2));
      bool kept = source.writes && resultDecides;
      if (sourcesDecide || isCondition || kept || (dataDecides && source.role == Role::Data)) {
        uses.decidingOn.add(source.regs);
        if (form.has(CrossesLanes))
          uses.decidingOff.add(source.regs);
      }
      uses.live.add(source.regs);
    }
    if (facts.fullExec[index])
      uses.decidingOff = {};
  }

  const Facts &facts;
  const Cfg &cfg;
  std::vector<Uses> atStart;
  std::vector<bool> acquires;
  std::set<int> decidingSlots;
  bool anySlotDecides = false, changed = false;
};

} // namespace

std::vector<bool> findPossibleAcquires(const Facts &facts) { return AcquireFinder(facts).run(); }

} // namespace gcnweave
