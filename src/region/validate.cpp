#include "region/webs.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

class Validator {
public:
  explicit Validator(const Body &body)
      : body(body), definitions(body.definitions()), defined(body.values.size()) {}

  std::vector<std::string> run() {
    for (const Binding &binding : body.entry) {
      entering.insert(binding.use);
      if (binding.use.distance != (definitions[binding.use.value] ? 1 : 0))
        fail("the entry", fmt::format("{} is bound at the wrong distance", binding.place.name()));
    }
    for (const SsaOp &op : body.hoisted)
      check(op);
    // The first round leaves in each place what the last iteration did.
    for (const SsaOp &op : body.ops)
      for (ValueId value : op.writes)
        if (body.values[value].pinned && !op.onlyBorrows(body.values[value].home.number))
          holds[body.values[value].home] = {value, 1};
    for (const SsaOp &op : body.ops)
      check(op);
    if (body.ops.empty() || body.ops.back().desc().kind() != Kind::Branch)
      fail("the end", "it is not a branch");
    return failures;
  }

private:
  void fail(const std::string &where, const std::string &what) {
    failures.push_back(where + ": " + what);
  }

  void checkUse(const std::string &where, Use use) {
    const Value &value = body.values[use.value];
    bool madeInside = definitions[use.value] || defined[use.value];
    if (use.distance == 0 && madeInside && !defined[use.value])
      fail(where, fmt::format("%{} is used before it is defined", indexOf(use.value)));
    if ((use.distance > 0 || !madeInside) && !entering.contains(use))
      fail(where, fmt::format("%{} has no value in the first iteration", indexOf(use.value)));
    if (auto held = holds.find(value.home);
        value.pinned && held != holds.end() && held->second != use)
      fail(where, fmt::format("{} no longer holds %{}", value.home.name(), indexOf(use.value)));
  }

  void checkShape(const std::string &where, const SsaOp &op) {
    std::vector<bool> readsVector, writesVector;
    for (const Operand &operand : op.instruction.operands) {
      readsVector.resize(readsVector.size() + (operand.reads ? operand.regs.count : 0),
                         operand.isVector());
      writesVector.resize(writesVector.size() + (operand.writes ? operand.regs.count : 0),
                          operand.isVector());
    }
    if (op.slots) {
      std::vector<bool> &side = op.desc().has(Stores) ? writesVector : readsVector;
      side.resize(side.size() + op.slots->count);
    }
    auto isVector = [&](ValueId value) { return body.values[value].home.isVectorRegister(); };
    if (!std::ranges::equal(readsVector, op.reads, {}, {},
                            [&](Use use) { return isVector(use.value); }) ||
        !std::ranges::equal(writesVector, op.writes, {}, {}, isVector))
      fail(where, "its values do not fit its operands");
    if (op.desc().isEvent() && !op.access && !op.slots)
      fail(where, "it is an event with no description");
  }

  void check(const SsaOp &op) {
    std::string where = op.instruction.describe();
    checkShape(where, op);
    for (Use use : op.reads)
      checkUse(where, use);
    if (op.exit)
      for (const Binding &binding : body.exits[*op.exit].live)
        checkUse("the exit at " + where, binding.use);
    for (ValueId id : op.writes) {
      const Value &value = body.values[id];
      if (defined[id])
        fail(where, fmt::format("%{} is defined twice", indexOf(id)));
      bool hasPool = !body.scalarPool.singles.empty() || !body.scalarPool.pairs.empty();
      if (!value.pinned && !value.home.isVectorRegister() && !hasPool)
        fail(where, fmt::format("{} is not pinned", value.home.name()));
      defined[id] = true;
      if (value.pinned && !op.onlyBorrows(value.home.number))
        holds[value.home] = {id};
    }
  }

  const Body &body;
  IndexedVector<ValueId, std::optional<int>> definitions;
  IndexedVector<ValueId, bool> defined;
  std::set<Use> entering;
  std::map<Place, Use> holds;
  std::vector<std::string> failures;
};

} // namespace

std::vector<std::string> validate(const Target &target, const Body &body) {
  std::vector<std::string> failures = Validator(body).run();
  if (failures.empty() && !Webs(target, body).isConsistent())
    failures.emplace_back("no choice of registers fits the operands without copies");
  return failures;
}

} // namespace gcnweave
