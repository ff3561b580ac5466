// One iteration along a loop's heaviest path, as a straight line with exits, in SSA form. A value
// is one word that one instruction writes. There are no phis: a use says how many iterations ago
// its value was made, and the entry says what stands in for that in the first one.
#pragma once

#include "region/context.h"
#include "region/op.h"
#include "support/index.h"

#include <memory>

namespace gcnweave {

enum class RegisterClass : uint8_t { Vector, Accumulator, Scalar, ScratchSlot };

/// A register, or a word of scratch.
struct Place {
  RegisterClass registerClass;
  int number;

  static Place ofRegister(int r);
  static Place ofSlot(int slot) { return {RegisterClass::ScratchSlot, slot}; }
  bool isVectorRegister() const { return registerClass <= RegisterClass::Accumulator; }
  std::string name() const;
  auto operator<=>(const Place &) const = default;
};

enum class ValueId : int {};

struct Value {
  /// Where the original keeps it.
  Place home;
  /// It must stay there.
  bool pinned = true;
  /// Of one that no op writes: what it is known to hold.
  std::optional<uint32_t> constant = {};
};

struct Use {
  ValueId value;
  /// 1 for the value of the iteration before.
  int distance = 0;

  auto operator<=>(const Use &) const = default;
};

/// The registers in `instruction` are the original's, and say only which bank an operand takes.
struct SsaOp : Op {
  /// One for each register of each operand that reads, or writes, and then one for each slot.
  std::vector<Use> reads;
  std::vector<ValueId> writes;
  /// Of an MFMA: its result takes the registers of its accumulator.
  bool inPlace = false;

  std::span<const Use> readsOf(size_t operand) const;
  std::span<const ValueId> writesOf(size_t operand) const;
  /// What it reads from one of the registers that `instruction` names.
  Use readOf(int r) const;
  /// Another instruction in its place, on some of its registers and so on their values.
  SsaOp withInstruction(const Instruction &other) const;
};

/// What a place holds as the code outside the loop sees it.
struct Binding {
  Place place;
  Use use;
};

struct Exit : ExitEdge {
  std::vector<Binding> live;
};

struct Body {
  /// For each value, the index of the op that writes it. One that has none is the same in every
  /// iteration.
  IndexedVector<ValueId, std::optional<int>> definitions() const;
  /// Calls `visit` with each use: in ops, at exits and at the entry.
  template <class Visit> void forEachUse(Visit visit) {
    for (std::vector<SsaOp> *list : {&hoisted, &ops})
      for (SsaOp &op : *list)
        std::ranges::for_each(op.reads, visit);
    for (Exit &exit : exits)
      for (Binding &binding : exit.live)
        visit(binding.use);
    for (Binding &binding : entry)
      visit(binding.use);
  }

  IndexedVector<ValueId, Value> values;
  /// What runs once, ahead of the loop.
  std::vector<SsaOp> hoisted;
  /// The last is the branch back to the top.
  std::vector<SsaOp> ops;
  std::vector<Exit> exits;
  /// What is live at the top.
  std::vector<Binding> entry;
  std::vector<Eviction> evictions;
  /// Keeps alive those that ops point to and that the original does not have.
  std::vector<std::shared_ptr<const Access>> madeAccesses;
  /// Live where EXEC changes, so lanes that are off hold values in them.
  RegSet reserved;
  ScalarPool scalarPool;
  /// The time that the original takes for the work of `ops`.
  PathTime period = 0;
  /// Its side exits start or end a tile, so copies on the way out and back in cost little.
  bool hasRareExits = false;
  /// It is a stretch, and no loop. Its last op is then the way out, and a value that no op writes
  /// is one that it is entered with.
  bool runsOnce = false;
};

/// Leaves out the waits and nops that a pass will recompute.
Body extractBody(const LoopContext &context);

/// Into SSA form, for a body that has only its ops and its exits' edges so far. `start` is the
/// instruction at which it is entered.
void giveValues(const FunctionContext &function, int start, Body &body);
/// Every way in which the body breaks the rules of its form.
std::vector<std::string> validate(const Target &target, const Body &body);

/// As assembly. A value that is free to move is `%7`, and `%7@1` from the iteration before.
std::string print(const Body &body);

} // namespace gcnweave
