#include "verify/symbolic.h"

namespace gcnweave {

Executor::Executor(const Analyses &analyses, std::vector<bool> fullExec,
                   const EmptyLanes &emptyLanes, Terms &terms)
    : analyses(analyses), code(analyses.function.code), fullExec(std::move(fullExec)),
      emptyLanes(emptyLanes), terms(terms) {}

std::string Executor::nameOf(int location) const {
  if (emptyLanes.locations().contains(location))
    return "a lane without a thread in " + registerName({emptyLanes.registerAt(location), 1});
  return location == Locations::VccZero ? "vccz" : registerName({location, 1});
}

/// Of an event.
bool Executor::reachesEmptyLanes(int index) const {
  const InstructionDesc &desc = *code[index].desc;
  return desc.kind() == Kind::Call || desc.is(Opcode::ReadLane) || desc.is(Opcode::WriteLane);
}

/// One for each node of an ALU instruction's meaning, or a single one for an event.
const std::vector<Terms::Head> &Executor::headsOf(const InstructionDesc &desc) {
  auto [entry, added] = heads.try_emplace(&desc);
  if (added && !desc.isAlu())
    entry->second = {terms.function(desc.signature)};
  for (size_t i = 0; added && i < desc.meaning.nodes.size(); ++i) {
    const Meaning::Node &node = desc.meaning.nodes[i];
    entry->second.push_back(node.primitive == Primitive::Opaque
                                ? terms.function(node.name)
                                : Terms::Head{node.primitive, node.number});
  }
  return entry->second;
}

bool Executor::touchesAllLanes(int index) const {
  return code[index].kind() == Kind::Call ||
         (code[index].desc->has(CrossesLanes) && !fullExec[index]);
}

/// A permute through LDS reads across lanes, but like a load it writes only those that are on.
bool Executor::writesAllLanes(int index) const {
  const InstructionDesc &desc = *code[index].desc;
  bool permutes = desc.kind() == Kind::Lds && desc.memory().spaces() == 0;
  return touchesAllLanes(index) && !permutes;
}

Term Executor::whole(int location, Locations locations) {
  Term on = locations.on(location), off = locations.off(location);
  return on == off ? on
                   : terms.blend(on, off, locations.on(reg::Exec), locations.on(reg::Exec + 1));
}

Term Executor::read(int index, Locations locations, int r) {
  if (r >= reg::Sgpr0 || fullExec[index] || !touchesAllLanes(index))
    return locations.on(r);
  // Always in one shape, so that the terms of one iteration match those of the next.
  return terms.blend(locations.on(r), locations.off(r), locations.on(reg::Exec),
                     locations.on(reg::Exec + 1));
}

std::vector<int> Executor::inputsOf(int index) const {
  const Instruction &instruction = code[index];
  std::vector<int> registers;
  auto add = [&](RegRange range) {
    for (int r = range.first; r < range.end(); ++r)
      registers.push_back(r);
  };
  const Operand *address = instruction.vectorAddress();
  if (address)
    add(address->regs);
  if (instruction.kind() == Kind::Call)
    add({0, reg::Count});
  for (bool vector : {false, true})
    for (const Operand &operand : instruction.operands)
      if (&operand != address && operand.isVector() == vector &&
          (operand.reads || (vector && writesAllLanes(index))))
        add(operand.regs);
  if (reachesEmptyLanes(index))
    add(emptyLanes.locations());
  return registers;
}

Term Executor::describeEvent(int index, Locations locations) {
  std::vector<Term> inputs;
  for (int r : inputsOf(index))
    inputs.push_back(read(index, locations, r));
  return terms.apply(headsOf(*code[index].desc)[0], inputs);
}

void Executor::assign(int index, Locations locations, int location, Term value) const {
  locations.on(location) = value;
  if (fullExec[index] || writesAllLanes(index) || !Locations::hasLanes(location))
    locations.off(location) = value;
}

/// The hardware sets the flag only when VCC is written as a whole.
void Executor::updateVccZero(const Instruction &instruction, Locations locations) {
  bool wholly = instruction.kind() == Kind::Call ||
                std::ranges::any_of(instruction.operands,
                                    [](const Operand &o) { return o.writes && o.regs == VccPair; });
  std::vector<Term> inputs = {locations.on(reg::Vcc), locations.on(reg::Vcc + 1)};
  if (!wholly)
    inputs.push_back(locations.on(Locations::VccZero));
  locations.on(Locations::VccZero) = locations.off(Locations::VccZero) =
      terms.apply(terms.function("vccz"), inputs);
}

/// A value that was blended by the mask that EXEC now holds again falls back into its two parts.
void Executor::partByExec(Locations locations) const {
  for (int location = 0; location < locations.count(); ++location) {
    Term value = locations.on(location);
    if (Locations::hasLanes(location) && value == locations.off(location) &&
        terms.isBlendBy(value, locations.on(reg::Exec), locations.on(reg::Exec + 1))) {
      locations.on(location) = terms.argument(value, 0);
      locations.off(location) = terms.argument(value, 1);
    }
  }
}

void Executor::write(int index, Locations locations, std::span<const Term> words) {
  const Instruction &instruction = code[index];
  // "On" and "off" are about to mean other lanes.
  if (instruction.writes(ExecPair))
    for (int location = 0; location < locations.count(); ++location)
      locations.on(location) = locations.off(location) = whole(location, locations);
  size_t next = 0;
  for (const Operand &operand : instruction.operands)
    for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r)
      assign(index, locations, r, words[next++]);
  if (instruction.writes(VccPair))
    updateVccZero(instruction, locations);
  if (instruction.writes(ExecPair))
    partByExec(locations);
}

void Executor::writeResult(int index, Locations locations, Term result) {
  const Instruction &instruction = code[index];
  std::vector<Term> words;
  auto nextWord = [&] { return words.emplace_back(terms.part(result, int(words.size()))); };
  for (const Operand &operand : instruction.operands)
    for (int i = 0; operand.writes && i < operand.regs.count; ++i)
      nextWord();
  write(index, locations, words);
  if (instruction.desc->is(Opcode::SetRegister))
    assign(index, locations, reg::Mode, nextWord());
  for (int r = 0; instruction.kind() == Kind::Call && r < Locations::FirstSlot; ++r)
    assign(index, locations, r, nextWord());
  if (reachesEmptyLanes(index))
    for (int location : emptyLanes.locations().numbers())
      locations.on(location) = locations.off(location) = nextWord();
}

/// Follows the `values` of an ALU instruction's nodes.
void Executor::moveEmptyLanes(int index, Locations locations) {
  const Instruction &instruction = code[index];
  const InstructionDesc &desc = *instruction.desc;
  auto set = [&](int r, Term value) {
    if (std::optional<int> location = emptyLanes.locationOf(r))
      locations.on(*location) = locations.off(*location) = value;
  };
  auto heldBy = [&](const Operand &operand) {
    std::optional<int> location = emptyLanes.locationOf(operand.regs.first);
    return location ? locations.on(*location) : noData();
  };
  if (desc.kind() == Kind::Mfma)
    for (int r : instruction.operands[0].regs.numbers())
      set(r, noData());
  if (!desc.is(Opcode::WriteLane) && !desc.is(Opcode::ReadLane))
    return;
  Meaning::NodeIndex result = desc.meaning.results[0];
  const std::vector<Meaning::NodeIndex> &inputs = desc.meaning.nodes[result].inputs;
  Term lane = values[inputs[1]];
  if (desc.is(Opcode::WriteLane)) {
    const Operand &vector = instruction.operands[0];
    set(vector.regs.first,
        terms.apply(Primitive::WriteLane, {heldBy(vector), lane, values[inputs[2]]}));
    return;
  }
  Term ifEmpty = terms.apply(Primitive::ReadLane, {heldBy(instruction.operands[1]), lane});
  // The first lane always has a thread.
  if (!terms.same(ifEmpty, values[result]) && !terms.same(lane, terms.constant(0)))
    values[result] = terms.apply(terms.function("by lane"), std::array{values[result], ifEmpty});
}

void Executor::compute(int index, Locations locations) {
  const Instruction &instruction = code[index];
  const InstructionDesc &desc = *instruction.desc;
  const std::vector<Terms::Head> &nodeHeads = headsOf(desc);
  values.clear();
  for (const Meaning::Node &node : desc.meaning.nodes) {
    if (node.primitive == Primitive::State) {
      values.push_back(locations.on(static_cast<int>(node.number)));
    } else if (node.primitive == Primitive::Source) {
      int r = instruction.operands[node.operand].regs.first + static_cast<int>(node.number);
      values.push_back(read(index, locations, r));
    } else {
      arguments.clear();
      for (Meaning::NodeIndex input : node.inputs)
        arguments.push_back(values[input]);
      if (desc.valu().readsZeroFlag && node.primitive == Primitive::Opaque)
        arguments.push_back(locations.on(Locations::VccZero));
      values.push_back(terms.apply(nodeHeads[values.size()], arguments));
    }
  }
  if (emptyLanes.count() > 0)
    moveEmptyLanes(index, locations);
  arguments.clear();
  for (Meaning::NodeIndex result : desc.meaning.results)
    arguments.push_back(values[result]);
  write(index, locations, arguments);
}

void Executor::computeBothWays(int branch, const Skip &skip, Locations locations) {
  bool testsVcc = code[branch].desc->branch().condition == Condition::Vcc;
  Term tested = locations.on(reg::Scc);
  if (testsVcc)
    tested = terms.apply(terms.function("branch on vcc"),
                         std::array{locations.on(reg::Vcc), locations.on(reg::Vcc + 1),
                                    locations.on(Locations::VccZero)});
  std::vector<Term> skipped(locations.all().begin(), locations.all().end());
  for (int index : skip.work)
    if (code[index].desc->isAlu())
      compute(index, locations);
  Terms::Head choice = terms.function("if zero");
  for (size_t i = 0; i < skipped.size(); ++i)
    if (Term &term = locations.all()[i]; !terms.same(term, skipped[i]))
      term = terms.apply(choice, skip.ifZero ? std::array{tested, skipped[i], term}
                                             : std::array{tested, term, skipped[i]});
}

} // namespace gcnweave
