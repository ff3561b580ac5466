// Compilers send most masks through VCC, and reuse a few SGPRs for other short-lived values, which
// chains work that has nothing in common. Each such value is made free to move. The SGPRs that
// then hold nothing else form a pool, in which the values are placed once the loop is scheduled.
#include "mc/builder.h"
#include "region/editor.h"
#include "transforms/transforms.h"

#include <numeric>

namespace gcnweave {
namespace {

/// A scalar operand's result, and its readers, which all take it as a whole.
struct Temporary {
  int definition;
  RegRange home;
  std::vector<ValueId> values;
  std::vector<int> readers;

  bool isLiveAfter(int time) const { return definition <= time && time < readers.back(); }
};

/// The most temporaries of one width that are live together, and when.
struct Peak {
  int count, time;
};

class ScalarRenamer {
public:
  ScalarRenamer(const LoopContext &context, const Body &original)
      : context(context), body(original), mustStay(original.values.size()),
        readers(readersOf(original)) {
    for (int r : spareScalars(context, original))
      spare.add({r, 1});
  }

  std::optional<Body> run() {
    findUses();
    for (int time = 0; time < std::ssize(body.ops); ++time)
      findTemporariesOf(time);
    std::optional<ScalarPool> pool;
    while (!temporaries.empty() && !(pool = poolThatFits()))
      leaveOneAtHome();
    if (std::ranges::none_of(temporaries, [&](const Temporary &t) { return sharesHome(t.home); }))
      return std::nullopt;
    body.scalarPool = *pool;
    for (const Temporary &temporary : temporaries)
      release(temporary);
    return std::move(body);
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

  bool sharesHome(RegRange home) const { return writesTo.at(Place::ofRegister(home.first)) > 1; }

  static std::set<int> timesOf(const Temporary &temporary) {
    std::set<int> times(temporary.readers.begin(), temporary.readers.end());
    times.insert(temporary.definition);
    return times;
  }

  void findTemporariesOf(int time) {
    const SsaOp &op = body.ops[time];
    const Operands &operands = op.instruction.operands;
    for (size_t i = 0; i < operands.size() && op.desc().isAlu(); ++i) {
      RegRange home = operands[i].regs;
      if (!operands[i].writes || operands[i].reads)
        continue;
      // To leave VCC takes longer instructions, so there has to be a reason.
      if (home == VccPair ? !sharesHome(home) : !AllSgprs.contains(home.first))
        continue;
      std::span<const ValueId> values = op.writesOf(i);
      Temporary temporary{time, home, {values.begin(), values.end()}, readers[values[0]]};
      auto goesWithTheOthers = [&](ValueId id) {
        return !mustStay[id] && readers[id] == temporary.readers;
      };
      auto takesAnySgpr = [&](int at) { return withAnySgpr(body.ops[at], temporary).has_value(); };
      if (!temporary.readers.empty() && std::ranges::all_of(values, goesWithTheOthers) &&
          std::ranges::all_of(timesOf(temporary), takesAnySgpr))
        temporaries.push_back(std::move(temporary));
    }
  }

  /// The op in an encoding that may name another register for the value, if it has one.
  std::optional<SsaOp> withAnySgpr(SsaOp op, const Temporary &temporary) const {
    auto names = [&](size_t i) {
      return std::ranges::any_of(temporary.values, [&](ValueId id) {
        return std::ranges::count(op.writesOf(i), id) > 0 ||
               std::ranges::count(op.readsOf(i), id, &Use::value) > 0;
      });
    };
    auto isHidden = [&] {
      for (size_t i = 0; i < op.instruction.operands.size(); ++i)
        if (names(i) && op.instruction.operands[i].role == Role::Hidden)
          return true;
      return false;
    };
    if (op.instruction.asmBlock != 0 || !(op.desc().isAlu() || op.desc().isMemory()) ||
        op.desc().valu().readsZeroFlag || op.desc().symbolUse != SymbolUse::None)
      return std::nullopt;
    if (isHidden()) {
      std::optional<Instruction> wide = inLongEncoding(op.instruction, context.target());
      if (!wide)
        return std::nullopt;
      op = op.withInstruction(*wide);
    }
    if (isHidden())
      return std::nullopt;
    for (size_t i = 0; i < op.instruction.operands.size(); ++i)
      if (const Operand &operand = op.instruction.operands[i];
          names(i) && (operand.regs != temporary.home || (operand.reads && operand.writes)))
        return std::nullopt;
    return op;
  }

  /// Those that are spare, and those that hold only temporaries.
  RegSet freeRegisters() const {
    RegSet free = spare;
    IndexedVector<ValueId, bool> moves(body.values.size());
    for (const Temporary &temporary : temporaries) {
      free.add(temporary.home);
      for (ValueId id : temporary.values)
        moves[id] = true;
    }
    auto occupy = [&](ValueId id) {
      if (Place home = body.values[id].home;
          !moves[id] && home.registerClass == RegisterClass::Scalar)
        free.remove({home.number, 1});
    };
    for (const std::vector<SsaOp> *ops : {&body.hoisted, &body.ops})
      for (const SsaOp &op : *ops)
        std::ranges::for_each(op.writes, occupy);
    for (const Binding &binding : body.entry)
      occupy(binding.use.value);
    return free;
  }

  Peak peakOf(int words) const {
    std::vector<int> live(body.ops.size());
    for (const Temporary &temporary : temporaries)
      if (temporary.home.count == words) {
        ++live[temporary.definition];
        --live[temporary.readers.back()];
      }
    std::partial_sum(live.begin(), live.end(), live.begin());
    auto highest = std::ranges::max_element(live);
    return {*highest, static_cast<int>(highest - live.begin())};
  }

  /// Empty unless the original order fits. Beyond that, both widths get their share of the pairs.
  std::optional<ScalarPool> poolThatFits() const {
    RegSet free = freeRegisters();
    ScalarPool pool;
    for (int r = AllSgprs.first; r < AllSgprs.end(); r += 2)
      if (free.has(r) && free.has(r + 1))
        pool.pairs.push_back(r);
      else if (free.has(r) || free.has(r + 1))
        pool.singles.push_back(free.has(r) ? r : r + 1);
    int vcc = free.has(reg::Vcc) && free.has(reg::Vcc + 1) ? 1 : 0;
    int toSplit = (std::max<int>(0, peakOf(1).count - std::ssize(pool.singles)) + 1) / 2;
    int surplus = std::ssize(pool.pairs) - toSplit - std::max(0, peakOf(2).count - vcc);
    if (surplus < 0)
      return std::nullopt;
    int singles = 0, words = 0;
    for (const Temporary &temporary : temporaries) {
      singles += temporary.home.count == 1 ? 1 : 0;
      words += temporary.home.count;
    }
    for (toSplit += surplus * singles / words; toSplit > 0; --toSplit) {
      pool.singles.insert(pool.singles.end(), {pool.pairs.back(), pool.pairs.back() + 1});
      pool.pairs.pop_back();
    }
    if (vcc > 0)
      pool.pairs.push_back(reg::Vcc);
    return pool;
  }

  /// One that is live at a peak. It is best if its home is of no use to the pool anyway.
  void leaveOneAtHome() {
    RegSet free = freeRegisters();
    std::array peaks = {peakOf(1), peakOf(2)};
    temporaries.erase(std::ranges::max_element(temporaries, {}, [&](const Temporary &t) {
      return std::tuple(t.isLiveAfter(peaks[t.home.count - 1].time), !free.hasAny(t.home),
                        t.readers.back() - t.definition);
    }));
  }

  void release(const Temporary &temporary) {
    for (int time : timesOf(temporary))
      body.ops[time] = withAnySgpr(body.ops[time], temporary).value();
    for (ValueId id : temporary.values)
      body.values[id].pinned = false;
  }

  const LoopContext &context;
  Body body;
  IndexedVector<ValueId, bool> mustStay;
  /// The times of the ops that read each value.
  IndexedVector<ValueId, std::vector<int>> readers;
  std::map<Place, int> writesTo;
  RegSet spare;
  std::vector<Temporary> temporaries;
};

} // namespace

std::optional<Body> renameScalars(const LoopContext &context, const Body &body) {
  return ScalarRenamer(context, body).run();
}

} // namespace gcnweave
