// Into SSA form. Every write gets its value first, so that a read at the top can name the last one
// of the iteration before.
#include "analysis/memory/scratch_slots.h"
#include "mc/builder.h"
#include "region/body.h"

namespace gcnweave {
namespace {

class Extractor {
public:
  explicit Extractor(const LoopContext &context)
      : context(context), liveness(context.function.liveness), path(context.loop.path),
        hasDrainedBarrier(std::ranges::any_of(path, [&](int index) {
          return context.function.memory.accessAt(index).drainedBarrier;
        })) {}

  Body run() {
    body.period = static_cast<PathTime>(path.size());
    int place = 0;
    auto addOpsUpTo = [&](int end) {
      for (; place < end; ++place)
        addOp(context.code()[path[place]], place);
    };
    std::vector<Guard> pieces;
    std::ranges::merge(context.guards, context.skips, std::back_inserter(pieces), {}, &Guard::open,
                       &Guard::open);
    for (const Guard &guard : pieces) {
      addOpsUpTo(guard.open);
      for (const GuardPart &part : guard.parts)
        addOp(part.instruction, part.place, part.bundle);
      place = guard.close + 1;
    }
    addOpsUpTo(body.period);
    if (!body.ops.back().exit)
      body.ops.push_back(
          {{.instruction = makeBranch(Condition::Always, false), .issued = body.period - 1}});
    findSlotsReadElsewhere();
    body.entry = bindingsAt(path.front());
    for (SsaOp &op : body.ops)
      connect(op);
    return std::move(body);
  }

private:
  bool isRecomputed(const Instruction &instruction) const {
    const PassSet &passes = context.rule.passes;
    return instruction.asmBlock == 0 &&
           ((instruction.kind() == Kind::Wait && passes.has(Pass::Waits)) ||
            (instruction.kind() == Kind::Nop && passes.has(Pass::Nops)));
  }

  static std::vector<Place> slotPlaces(const Op &op, Trait direction) {
    std::vector<Place> places;
    for (int word = 0; op.slots && op.desc().has(direction) && word < op.slots->count; ++word)
      places.push_back(Place::ofSlot(op.slots->first + word));
    return places;
  }

  void findSlotsReadElsewhere() {
    if (context.function.slots > 0)
      for (const Exit &exit : body.exits)
        for (int slot : slotsLiveAt(context.analyses, exit.destination))
          readElsewhere.insert(Place::ofSlot(slot));
  }

  void addOp(const Instruction &instruction, int place, int bundle = 0) {
    int index = path[place];
    const InstructionDesc &desc = *instruction.desc;
    bool jumps = desc.kind() == Kind::Branch && !desc.isConditionalBranch();
    bool swapsWithItself =
        desc.is(Opcode::Swap) && instruction.operands[0].regs == instruction.operands[1].regs;
    if (isRecomputed(instruction) || jumps || swapsWithItself)
      return;
    SsaOp &op = body.ops.emplace_back(SsaOp{{instruction, index, place}});
    op.bundle = bundle;
    if (desc.isEvent()) {
      op.access = &context.function.memory.accessAt(index);
      op.shape = context.shapes[place];
      op.completed = context.originalWaits.completion(place);
      op.slots = context.function.slots ? slotsOf(context.analyses, index) : std::nullopt;
      // No other wave sees a slot, so only its own spills and reloads need keep their order.
      if (op.slots && !hasDrainedBarrier)
        op.access = nullptr;
    }
    if (const Operand *result = instruction.find(Role::Result); result && desc.isEvent())
      op.expectedResult = result->regs;
    const Operand *accumulator = desc.kind() == Kind::Mfma ? instruction.find(Role::SrcC) : nullptr;
    op.inPlace = accumulator && accumulator->regs == instruction.operands[0].regs;
    for (const Operand &operand : instruction.operands)
      for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r) {
        op.writes.push_back(body.values.add({Place::ofRegister(r)}));
        if (!op.onlyBorrows(r))
          current[Place::ofRegister(r)] = {op.writes.back(), 1};
      }
    for (Place slot : slotPlaces(op, Stores)) {
      op.writes.push_back(body.values.add({slot}));
      current[slot] = {op.writes.back(), 1};
    }
    if (instruction.writes(ExecPair) && bundle == 0) {
      body.reserved.merge(liveness.before(index));
      body.reserved.merge(liveness.before(index + 1));
    }
    if (!op.steersLoop())
      return;
    bool staysIfTaken = instruction.target == path[(place + 1) % path.size()];
    op.exit = body.exits.size();
    body.exits.push_back({{staysIfTaken ? index + 1 : instruction.target, desc.branch().condition,
                           desc.branch().takenIfZero != staysIfTaken}});
  }

  Use contentOf(Place place) {
    auto [entry, added] = current.try_emplace(place);
    if (added)
      entry->second = {body.values.add({place})};
    return entry->second;
  }

  std::vector<Binding> bindingsAt(int index) {
    std::vector<Binding> bindings;
    RegSet live = liveness.before(index);
    for (int r = 0; r < reg::Count; ++r)
      if (live.has(r))
        bindings.push_back({Place::ofRegister(r), contentOf(Place::ofRegister(r))});
    for (Place slot : readElsewhere)
      bindings.push_back({slot, contentOf(slot)});
    return bindings;
  }

  /// Liveness knows no slots, nor that an op which may be skipped keeps what a dead register held.
  Use read(Place place) {
    Use use = contentOf(place);
    if (!writtenSoFar.contains(place) &&
        std::ranges::count(body.entry, place, &Binding::place) == 0)
      body.entry.push_back({place, use});
    return use;
  }

  void connect(SsaOp &op) {
    for (const Operand &operand : op.instruction.operands)
      for (int r = operand.regs.first; operand.reads && r < operand.regs.end(); ++r)
        op.reads.push_back(read(Place::ofRegister(r)));
    for (Place slot : slotPlaces(op, Loads))
      op.reads.push_back(read(slot));
    if (op.exit)
      body.exits[*op.exit].live = bindingsAt(body.exits[*op.exit].destination);
    for (ValueId value : op.writes)
      if (Place home = body.values[value].home; !op.onlyBorrows(home.number)) {
        current[home] = {value};
        writtenSoFar.insert(home);
      }
  }

  const LoopContext &context;
  const Liveness &liveness;
  const std::vector<int> &path;
  bool hasDrainedBarrier;
  Body body;
  std::map<Place, Use> current;
  std::set<Place> writtenSoFar;
  /// The slots that are live at some exit.
  std::set<Place> readElsewhere;
};

} // namespace

Body extractBody(const LoopContext &context) { return Extractor(context).run(); }

} // namespace gcnweave
