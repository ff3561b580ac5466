// Every write gets its value first, so that a read at the top of a loop can name the last one of
// the iteration before.
#include "analysis/memory/scratch_slots.h"
#include "region/body.h"

namespace gcnweave {
namespace {

std::vector<Place> slotPlaces(const Op &op, Trait direction) {
  std::vector<Place> places;
  for (int word = 0; op.slots && op.desc().has(direction) && word < op.slots->count; ++word)
    places.push_back(Place::ofSlot(op.slots->first + word));
  return places;
}

class SsaBuilder {
public:
  SsaBuilder(const FunctionContext &function, int start, Body &body)
      : function(function), start(start), constants(function.constantsBefore(start)), body(body) {}

  void run() {
    for (SsaOp &op : body.ops)
      addWrites(op);
    if (body.runsOnce)
      current.clear();
    findSlotsReadElsewhere();
    body.entry = bindingsOf(function.liveness.before(start));
    for (SsaOp &op : body.ops)
      connect(op);
  }

private:
  void addWrites(SsaOp &op) {
    const Instruction &instruction = op.instruction;
    const Operand *accumulator =
        instruction.kind() == Kind::Mfma ? instruction.find(Role::SrcC) : nullptr;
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
  }

  void findSlotsReadElsewhere() {
    if (function.slots > 0)
      for (const Exit &exit : body.exits)
        for (int slot : slotsLiveAt(function.analyses, exit.destination))
          readElsewhere.insert(Place::ofSlot(slot));
  }

  Use contentOf(Place place) {
    auto [entry, added] = current.try_emplace(place);
    if (added) {
      bool isSlot = place.registerClass == RegisterClass::ScratchSlot;
      entry->second = {body.values.add(
          {.home = place, .constant = isSlot ? std::nullopt : constants[place.number]})};
    }
    return entry->second;
  }

  std::vector<Binding> bindingsOf(const RegSet &live) {
    std::vector<Binding> bindings;
    for (int r = 0; r < reg::Count; ++r)
      if (live.has(r))
        bindings.push_back({Place::ofRegister(r), contentOf(Place::ofRegister(r))});
    for (Place slot : readElsewhere)
      bindings.push_back({slot, contentOf(slot)});
    return bindings;
  }

  /// Liveness knows no slots, nor that an op which may be skipped keeps what a dead register held.
  Use read(Place place) {
    bool isBound = body.runsOnce && current.contains(place);
    Use use = contentOf(place);
    if (!isBound && !writtenSoFar.contains(place) &&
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
      body.exits[*op.exit].live = bindingsOf(body.exits[*op.exit].needed);
    for (ValueId value : op.writes)
      if (Place home = body.values[value].home; !op.onlyBorrows(home.number)) {
        current[home] = {value};
        writtenSoFar.insert(home);
      }
  }

  const FunctionContext &function;
  int start;
  Constants constants;
  Body &body;
  std::map<Place, Use> current;
  std::set<Place> writtenSoFar;
  /// The slots that are live at some exit.
  std::set<Place> readElsewhere;
};

} // namespace

void giveValues(const FunctionContext &function, int start, Body &body) {
  SsaBuilder(function, start, body).run();
}

} // namespace gcnweave
