// Compilers send most masks through VCC, and reuse a few SGPRs for other short-lived values, which
// chains work that has nothing in common. Each such value gets the spare SGPRs that have been free
// for longest, as long as there are any.
#include "isa/builder.h"
#include "rewrite/form/editor.h"
#include "rewrite/transforms/transforms.h"

namespace gcnweave {
namespace {

/// A scalar operand's result, and its readers, which all take it as a whole.
struct Temporary {
  int definition;
  RegRange home;
  std::vector<ValueId> values;
  std::vector<int> readers = {};
};

class ScalarRenamer {
public:
  ScalarRenamer(const LoopContext &context, const Body &original)
      : context(context), body(original), mustStay(original.values.size()),
        readers(readersOf(original)) {}

  std::optional<Body> run() {
    findUses();
    for (int r : spareScalars(context, body))
      lastRead[r] = -1;
    bool changed = false;
    for (int time = 0; time < std::ssize(body.ops); ++time)
      for (const Temporary &temporary : temporariesOf(time))
        changed = tryMove(temporary) || changed;
    return changed ? std::optional(std::move(body)) : std::nullopt;
  }

private:
  void findUses() {
    for (const SsaOp &op : body.ops) {
      for (Use use : op.reads)
        mustStay[use.value] = mustStay[use.value] || use.distance > 0;
      for (ValueId id : op.writes)
        ++writesTo[body.values[id].home];
    }
    for (ValueId id : leavingValues(body))
      mustStay[id] = true;
    for (const Binding &binding : body.entry)
      mustStay[binding.use.value] = true;
  }

  std::vector<Temporary> temporariesOf(int time) const {
    const SsaOp &op = body.ops[time];
    const Operands &operands = op.instruction.operands;
    std::vector<Temporary> found;
    for (size_t i = 0; i < operands.size() && op.form().isAlu(); ++i) {
      RegRange home = operands[i].regs;
      bool isGeneral = home == VccPair || RegRange{reg::Sgpr0, reg::SgprCount}.contains(home.first);
      if (!operands[i].writes || operands[i].reads || !isGeneral ||
          writesTo.at(Place::ofRegister(home.first)) == 1)
        continue;
      std::span<const ValueId> values = op.writesOf(i);
      if (!readers[values[0]].empty() && std::ranges::all_of(values, [&](ValueId id) {
            return !mustStay[id] && readers[id] == readers[values[0]];
          }))
        found.push_back({time, home, {values.begin(), values.end()}, readers[values[0]]});
    }
    return found;
  }

  /// A value that is made from one with no other use takes its place, which chains nothing new.
  std::optional<RegRange> placeFor(const Temporary &temporary) const {
    const SsaOp &op = body.ops[temporary.definition];
    for (size_t i = 0; i < op.instruction.operands.size(); ++i)
      if (const Operand &source = op.instruction.operands[i];
          source.reads && source.regs.count == temporary.home.count &&
          lastRead.contains(source.regs.first) && readers[op.readsOf(i)[0].value].size() == 1 &&
          lastRead.at(source.regs.first) == temporary.definition)
        return source.regs;
    std::optional<RegRange> best;
    int bestSince = temporary.definition;
    for (auto [first, since] : lastRead) {
      RegRange range{first, temporary.home.count};
      auto last = lastRead.find(range.end() - 1);
      if ((first - reg::Sgpr0) % range.count == 0 && last != lastRead.end() &&
          std::max(since, last->second) < bestSince) {
        best = range;
        bestSince = std::max(since, last->second);
      }
    }
    return best;
  }

  /// Empty if the op names the value in a way that allows no other register.
  std::optional<SsaOp> withPlace(SsaOp op, const Temporary &temporary, RegRange place) const {
    auto names = [&](size_t i) {
      return std::ranges::count(op.writesOf(i), temporary.values[0]) > 0 ||
             std::ranges::count(op.readsOf(i), temporary.values[0], &Use::value) > 0;
    };
    auto isHidden = [&] {
      for (size_t i = 0; i < op.instruction.operands.size(); ++i)
        if (names(i) && op.instruction.operands[i].role == Role::Hidden)
          return true;
      return false;
    };
    if (op.instruction.asmBlock != 0 || !(op.form().isAlu() || op.form().isMemory()) ||
        op.form().valu().readsZeroFlag || op.form().symbolUse != SymbolUse::None)
      return std::nullopt;
    if (isHidden()) {
      std::optional<Instruction> wide = inLongEncoding(op.instruction, context.target());
      if (!wide)
        return std::nullopt;
      // In a bundle, a result may also read its old value.
      for (Operand &result : wide->operands)
        if (result.writes)
          result.reads = std::ranges::any_of(op.instruction.operands, [&](const Operand &old) {
            return old.writes && old.reads && old.regs == result.regs;
          });
      int bundle = op.bundle;
      op = op.withInstruction(*wide);
      op.bundle = bundle;
    }
    if (isHidden())
      return std::nullopt;
    for (size_t i = 0; i < op.instruction.operands.size(); ++i) {
      Operand &operand = op.instruction.operands[i];
      if (!names(i))
        continue;
      if (operand.regs != temporary.home || (operand.reads && operand.writes))
        return std::nullopt;
      operand.regs = place;
    }
    return op;
  }

  bool tryMove(const Temporary &temporary) {
    std::optional<RegRange> place = placeFor(temporary);
    if (!place)
      return false;
    std::set<int> times(temporary.readers.begin(), temporary.readers.end());
    times.insert(temporary.definition);
    std::map<int, SsaOp> changed;
    for (int time : times) {
      std::optional<SsaOp> op = withPlace(body.ops[time], temporary, *place);
      if (!op)
        return false;
      changed.emplace(time, std::move(*op));
    }
    for (auto &[time, op] : changed)
      body.ops[time] = std::move(op);
    for (int word = 0; word < place->count; ++word) {
      body.values[temporary.values[word]].home = Place::ofRegister(place->first + word);
      lastRead[place->first + word] = temporary.readers.back();
    }
    return true;
  }

  const LoopContext &context;
  Body body;
  IndexedVector<ValueId, bool> mustStay;
  /// The times of the ops that read each value.
  IndexedVector<ValueId, std::vector<int>> readers;
  std::map<Place, int> writesTo;
  /// For each spare register, when the last value that it was given is last read.
  std::map<int, int> lastRead;
};

} // namespace

std::optional<Body> renameScalars(const LoopContext &context, const Body &body) {
  return ScalarRenamer(context, body).run();
}

} // namespace gcnweave
